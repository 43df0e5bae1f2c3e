// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Implements Device.h by calling mlir-builder-run. Without Vulkan support, both
// functions return an error.

#include "Device.h"

using llvm::createStringError;
using llvm::Error;
using llvm::Expected;

#ifdef MLIR_BUILDER_RUN

#include "mlir-builders/Vulkan/Bridge.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Program.h"

#include <random>

using namespace mlir;
namespace vulkan = builders::vulkan;

static bool callRunner(ArrayRef<StringRef> arguments,
                       std::optional<StringRef> output = std::nullopt) {
  SmallVector<StringRef> command = {MLIR_BUILDER_RUN};
  llvm::append_range(command, arguments);
  llvm::outs().flush();
  return llvm::sys::ExecuteAndWait(command[0], command, std::nullopt,
                                   {std::nullopt, output, std::nullopt}) == 0;
}

Expected<Device> findDevice(MLIRContext &context, Sizes problem,
                            const std::string &folder) {
  // Redirecting output doesn't truncate an existing file, so remove it first.
  std::string path = folder + "/device.json";
  if (std::error_code error = llvm::sys::fs::remove(path))
    return llvm::createFileError(path, error);
  if (!callRunner({"--dump-profile"}, path))
    return createStringError("there is no Vulkan device");
  Expected<vulkan::DeviceProfile> profile = vulkan::readProfile(path);
  if (!profile)
    return profile.takeError();

  Type f16 = Float16Type::get(&context), f32 = Float32Type::get(&context);
  Expected<VkCooperativeMatrixPropertiesKHR> row = vulkan::chooseRow(
      *profile, {problem.m, problem.n, problem.k, f16, f16, f32});
  if (!row)
    return row.takeError();
  return Device{path, {row->MSize, row->NSize, row->KSize}};
}

namespace {
/// A row-major matrix, both as doubles for the CPU and as bytes for the device.
struct Matrix {
  void append(double value, const llvm::fltSemantics &format) {
    APFloat rounded(value);
    bool isInexact = false;
    rounded.convert(format, APFloat::rmNearestTiesToEven, &isInexact);
    values.push_back(rounded.convertToDouble());
    APInt bits = rounded.bitcastToAPInt();
    for (unsigned bit = 0; bit < bits.getBitWidth(); bit += 8)
      bytes += char(bits.extractBitsAsZExtValue(8, bit));
  }

  std::vector<double> values;
  std::string bytes;
};
} // namespace

Error runMatmul(const Device &device, Sizes problem,
                const std::string &folder) {
  // NOLINTNEXTLINE(bugprone-random-generator-seed): runs must repeat.
  std::mt19937 generator(1);
  auto makeRandom = [&](int64_t count) {
    Matrix matrix;
    while (count-- > 0)
      matrix.append(std::uniform_real_distribution(-1.0, 1.0)(generator),
                    APFloat::IEEEhalf());
    return matrix;
  };
  Matrix a = makeRandom(problem.m * problem.k);
  Matrix b = makeRandom(problem.k * problem.n), c;
  for (int64_t i = 0; i < problem.m; ++i) {
    for (int64_t j = 0; j < problem.n; ++j) {
      double sum = 0;
      for (int64_t k = 0; k < problem.k; ++k)
        sum += a.values[i * problem.k + k] * b.values[k * problem.n + j];
      c.append(sum, APFloat::IEEEsingle());
    }
  }

  std::string aPath = folder + "/a.f16", bPath = folder + "/b.f16",
              cPath = folder + "/expected.f32";
  for (const auto &file :
       {std::pair(aPath, &a), std::pair(bPath, &b), std::pair(cPath, &c)})
    if (Error error = llvm::writeToOutput(file.first, [&](raw_ostream &os) {
          os << file.second->bytes;
          return Error::success();
        }))
      return error;

  std::string grid = llvm::formatv("--grid={0},{1}", problem.n / device.tile.n,
                                   problem.m / device.tile.m);
  if (!callRunner({folder + "/matmul.spv", grid, "--buffer=" + aPath,
                   "--buffer=" + bPath,
                   "--zeros=" + std::to_string(c.bytes.size()),
                   "--expect=2:f32:" + cPath, "--abs-tolerance=0.001"}))
    return createStringError("the kernel failed on the device");
  return Error::success();
}

#else

constexpr char noVulkan[] = "this was built without Vulkan";

Expected<Device> findDevice(mlir::MLIRContext &, Sizes, const std::string &) {
  return createStringError(noVulkan);
}

Error runMatmul(const Device &, Sizes, const std::string &) {
  return createStringError(noVulkan);
}

#endif
