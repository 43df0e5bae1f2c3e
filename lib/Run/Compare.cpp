// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Compares a buffer with what it should hold.

#include "Compare.h"

#include "llvm/Support/Format.h"
#include "llvm/Support/FormatVariadic.h"

#include <cmath>

using namespace llvm;

namespace mlir::builders::run {

Error verifyTolerance(Tolerance tolerance) {
  for (auto [name, value] : {std::pair("--abs-tolerance", tolerance.absolute),
                             std::pair("--rel-tolerance", tolerance.relative)})
    if (!std::isfinite(value) || value < 0)
      return createStringError(Twine(name) +
                               " must be finite and not negative");
  return Error::success();
}

/// Returns the absolute difference, and the largest difference that is allowed.
static std::pair<double, double> measure(const ElementType &type,
                                         const APInt &actual,
                                         const APInt &expected,
                                         Tolerance tolerance) {
  if (actual == expected)
    return {0, 0};
  if (!type.semantics) {
    bool isLess = type.isSigned ? actual.slt(expected) : actual.ult(expected);
    APInt distance = isLess ? expected - actual : actual - expected;
    return {distance.getZExtValue(), 0};
  }
  double got = toDouble(type, actual), want = toDouble(type, expected);
  if (got == want || (std::isnan(got) && std::isnan(want)))
    return {0, 0};
  if (!std::isfinite(got) || !std::isfinite(want))
    return {HUGE_VAL, 0};
  return {std::abs(got - want),
          tolerance.absolute + tolerance.relative * std::abs(want)};
}

Comparison compare(StringRef actual, const Array &expected,
                   Tolerance tolerance) {
  constexpr size_t mostShown = 5;
  const ElementType &type = expected.type.element;
  uint64_t count = expected.type.getNumElements();
  Comparison result;
  std::string first;
  for (uint64_t i = 0; i < count; ++i) {
    APInt got = loadElement(type, actual, i),
          want = loadElement(type, expected.bytes, i);
    auto [error, allowed] = measure(type, got, want, tolerance);
    result.largestError = std::max(result.largestError, error);
    if (error <= allowed || result.numWrong++ >= mostShown)
      continue;
    std::string values = "got " + printElement(type, got) + ", expected " +
                         printElement(type, want);
    result.differences.push_back(expected.type.printPosition(i) + ": " +
                                 values);
    if (first.empty())
      first = formatv("the first is at index {0}: {1}", i, values);
  }
  auto largest = format("%g", result.largestError);
  if (result.numWrong == 0)
    result.summary = formatv("{0} {1} values match, largest error {2}", count,
                             type.name, largest);
  else
    result.summary =
        formatv("{0} of {1} {2} values differ, largest error {3}; {4}",
                result.numWrong, count, type.name, largest, first);
  return result;
}

} // namespace mlir::builders::run
