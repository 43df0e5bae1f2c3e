// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Prints the machine's devices for a person to read.

#include "DeviceList.h"
#include "Cuda.h"
#include "Vulkan/Names.h"

#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace mlir::builders::vulkan;

namespace mlir::builders::run {

static void printProfile(const vulkan::DeviceProfile &profile,
                         raw_ostream &os) {
  os << profile.name << "\n";
  os << formatv("  {0}, Vulkan {1}, subgroup size {2}",
                nameOf(deviceTypes, profile.deviceType),
                versionName(profile.apiVersion), profile.subgroupSize);
  if (profile.minSubgroupSize != profile.maxSubgroupSize)
    os << formatv(" ({0} to {1})", profile.minSubgroupSize,
                  profile.maxSubgroupSize);
  os << "\n";
  if (profile.cooperativeMatrices.empty()) {
    os << "  " << vulkan::describeRows(profile) << "\n";
    return;
  }

  constexpr const char *line =
      "  {0,4} {1,4} {2,4}  {3,-8} {4,-8} {5,-8} {6,-8} {7,-11} {8}\n";
  os << formatv(line, "M", "N", "K", "A", "B", "C", "result", "scope",
                "saturating");
  for (const auto &row : profile.cooperativeMatrices)
    os << formatv(
        line, row.MSize, row.NSize, row.KSize,
        nameOf(componentTypes, row.AType), nameOf(componentTypes, row.BType),
        nameOf(componentTypes, row.CType),
        nameOf(componentTypes, row.ResultType), nameOf(scopes, row.scope),
        row.saturatingAccumulation ? "yes" : "no");
}

Error listDevices(VulkanInstance &instance, Validation validation,
                  raw_ostream &os) {
  if (Error error = instance.open(validation))
    os << "Vulkan: " << toString(std::move(error)) << "\n";
  else
    os << "Vulkan: the validation layer is "
       << (instance.isValidating() ? "on" : "off") << "\n";
  for (auto [index, device] : enumerate(instance.getDevices())) {
    os << "Vulkan device " << index << ": ";
    if (device.profile)
      printProfile(*device.profile, os);
    else
      os << device.fault << "\n";
  }

  std::vector<std::string> cudaDevices;
  if (Error error = listCudaDevices().moveInto(cudaDevices))
    os << "CUDA: " << toString(std::move(error)) << "\n";
  for (auto [index, name] : enumerate(cudaDevices))
    os << "CUDA device " << index << ": " << name << "\n";

  if (instance.getDevices().empty() && cudaDevices.empty())
    return createStringError("this machine has no Vulkan or CUDA device");
  return Error::success();
}

} // namespace mlir::builders::run
