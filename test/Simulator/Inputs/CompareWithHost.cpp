// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The host side of cuda.test: runs each kernel of Kernels.cu on the simulator,
// and compares its results with those of ordinary C++.

#include "Functions.h"
#include "Simulator/Simulator.h"

#include "llvm/ADT/APFloat.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/raw_ostream.h"

#include <cfenv>
#include <cmath>
#include <numeric>
#include <random>

using namespace llvm;
using namespace mlir::builders::simulator;

static StringRef ptx;
// NOLINTNEXTLINE(bugprone-random-generator-seed): runs must repeat.
static std::mt19937_64 generator(1);
static unsigned numAgreeing, numDiffering;

template <typename T>
static T pickInput() {
  using Limits = std::numeric_limits<T>;
  const T corners[] = {0,
                       1,
                       T(-1),
                       Limits::max(),
                       Limits::lowest(),
                       Limits::min(),
                       Limits::denorm_min(),
                       Limits::infinity(),
                       Limits::quiet_NaN()};
  if (generator() % 5 == 0)
    return corners[generator() % std::size(corners)];
  int64_t bits = int64_t(generator());
  if constexpr (std::is_integral_v<T>)
    return T(bits >> generator() % 64);
  int range = generator() % 4 == 0 ? 120 : 6;
  return T(std::ldexp(double(bits),
                      int(generator() % (size_t(2) * range)) - range - 63));
}

template <typename T>
static bool isClose(T actual, T expected, unsigned ulps) {
  if constexpr (std::is_floating_point_v<T>) {
    if (std::isnan(expected))
      return std::isnan(actual);
    if (std::signbit(actual) != std::signbit(expected))
      return false;
    for (; ulps != 0; --ulps)
      actual = std::nextafter(actual, expected);
  }
  return actual == expected;
}

template <typename T>
static Argument asBuffer(std::vector<T> &values) {
  Argument buffer;
  buffer.bytes = {reinterpret_cast<char *>(values.data()),
                  values.size() * sizeof(T)};
  return buffer;
}

template <typename In, typename Out>
static void compare(const std::string &kernel, std::vector<In> in,
                    const std::vector<Out> &expected, unsigned ulps = 0) {
  std::vector<Out> out(expected.size());
  std::vector<Argument> arguments = {asBuffer(in), asBuffer(out)};
  Launch launch{kernel, {uint32_t(out.size() / 64), 1, 1}, {64, 1, 1}};
  if (Error error = simulate(ptx, launch, arguments).takeError()) {
    outs() << toString(std::move(error)) << "\n";
    ++numDiffering;
    return;
  }
  for (size_t i = 0; i < out.size(); ++i)
    if (!isClose(out[i], expected[i], ulps)) {
      outs() << kernel << ": result " << i << " is " << out[i] << " instead of "
             << expected[i] << "\n";
      ++numDiffering;
      return;
    }
  ++numAgreeing;
}

template <typename In, typename Out>
static void compareExpression(const std::string &name,
                              Out (*onHost)(In, In, In), unsigned ulps) {
  std::vector<Out> expected(1024);
  std::vector<In> in(3 * expected.size());
  std::generate(in.begin(), in.end(), pickInput<In>);
  for (size_t i = 0; i < expected.size(); ++i)
    expected[i] = onHost(in[3 * i], in[3 * i + 1], in[3 * i + 2]);
  compare("test_" + name, in, expected, ulps);
}

/// The volatile call keeps the compiler from moving `fn` across the changes.
template <typename Fn>
static auto computeRounded(int mode, Fn fn) {
  auto (*volatile call)(Fn &) = +[](Fn &f) { return f(); };
  std::fesetround(mode);
  auto result = call(fn);
  std::fesetround(FE_TONEAREST);
  return result;
}
#define ROUNDED(mode, expression)                                              \
  computeRounded(mode, [&] { return expression; })

static float fuseIn(const fltSemantics &semantics, float a, float b, float c) {
  APFloat values[] = {APFloat(a), APFloat(b), APFloat(c)};
  bool losesInfo = false;
  for (APFloat &value : values)
    value.convert(semantics, APFloat::rmNearestTiesToEven, &losesInfo);
  values[0].fusedMultiplyAdd(values[1], values[2],
                             APFloat::rmNearestTiesToEven);
  return values[0].convertToFloat();
}

static void compareExpressions() {
#define PAIR(name, In, Out, onDevice, onHost, ulps)                            \
  compareExpression<In, Out>(                                                  \
      #name,                                                                   \
      [](In a, [[maybe_unused]] In b, [[maybe_unused]] In c) -> Out {          \
        return onHost;                                                         \
      },                                                                       \
      ulps);
#include "Expressions.def"
}

static void compareCooperativeKernels() {
  std::vector<int> in(256);
  for (int &value : in)
    value = generator() % 64;
  auto check = [&](const std::string &kernel,
                   function_ref<int(int)> getResult) {
    std::vector<int> expected(in.size());
    for (size_t i = 0; i < in.size(); ++i)
      expected[i] = getResult(i);
    compare(kernel, in, expected);
  };
  auto sum = [&](int begin, int end) {
    return std::accumulate(in.begin() + begin, in.begin() + end, 0);
  };
  check("scanWarps", [&](int i) { return sum(i / 16 * 16, i + 1); });
  check("shuffle", [&](int i) {
    return in[i % 8 < 5 ? i + 3 : i] + 100 * in[i ^ 5] +
           10000 * in[i / 4 * 4 + 2];
  });
  check("vote", [&](int i) {
    int result = 0;
    for (int other : ArrayRef(in).slice(i - i % 32, 32))
      result += in[i] % 2 ? other % 2 * other : other == in[i];
    return result;
  });
  check("sumAll", [&](int i) { return i == 0 ? sum(0, 256) : 0; });
  check("histogram", [&](int i) { return count(in, i); });

  auto checkProduct = [&](const std::string &kernel, int m, int n, int k) {
    check(kernel, [&](int i) {
      int result = 1;
      for (int j = 0; j < k; ++j)
        result +=
            in[(i / n * k + j) % 256] % 8 * (in[(i % n * k + j) % 256] % 8);
      return i < m * n ? 2 * result : 0;
    });
  };
  checkProduct("multiplyHalves", 16, 16, 16);
  checkProduct("multiplyTall", 32, 8, 16);
  checkProduct("multiplyWide", 8, 32, 16);
  checkProduct("multiplyBytes", 16, 16, 16);
  checkProduct("multiplyDoubles", 8, 8, 4);
}

int main(int argc, char **argv) {
  auto file = MemoryBuffer::getFile(argc == 2 ? argv[1] : "");
  if (!file) {
    errs() << "usage: compare-with-host FILE.ptx\n";
    return 2;
  }
  ptx = (*file)->getBuffer();
  Options options;
  options.output = &outs();
  Launch print{"print", {1, 1, 1}, {4, 1, 1}};
  Error assertion = simulate(ptx, print, {}, options).takeError();
  outs() << toString(std::move(assertion)) << "\n";

  compareExpressions();
  compareCooperativeKernels();
  outs() << numAgreeing << " kernels agree with the host, and " << numDiffering
         << " do not\n";
  return numDiffering != 0;
}
