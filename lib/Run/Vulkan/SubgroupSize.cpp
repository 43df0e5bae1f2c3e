// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A kernel is correct for one subgroup size, but a device may have several.
// This file decides whether the pipeline must require that size ("pin" it), and
// refuses a kernel whose size the device can't guarantee.

#include "VulkanInstance.h"

#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace mlir::builders::run {

Expected<SubgroupPlan> planSubgroups(const SpirvKernel &kernel,
                                     std::optional<uint32_t> size,
                                     const vulkan::DeviceProfile &device,
                                     uint32_t maxPinnedSubgroups) {
  SubgroupPlan plan;
  if (!kernel.usesSubgroups)
    return plan;
  uint32_t wanted = size.value_or(device.subgroupSize);
  uint32_t least = device.minSubgroupSize, most = device.maxSubgroupSize;
  if (most == 0)
    least = most = device.subgroupSize;
  auto fault = [&](const Twine &text) {
    return createStringError("kernel '" + kernel.name +
                             "' is made for subgroups of " + Twine(wanted) +
                             ", and " + device.name + " " + text +
                             "; lower it with this device's profile");
  };
  if (wanted < least || wanted > most)
    return fault("has only " + Twine(least) +
                 (least == most ? "" : " to " + utostr(most)));

  // A device with one size needs no pin, which would only limit the workgroup.
  if (least != most) {
    Dim3 block = kernel.block.value_or(Dim3{1, 1, 1});
    uint64_t limit = uint64_t(maxPinnedSubgroups) * wanted;
    if (uint64_t(block[0]) * block[1] * block[2] <= limit)
      plan.pinnedSize = wanted;
    else if (!size)
      return plan;
    else if (limit != 0)
      return fault("guarantees that size only in workgroups of up to " +
                   Twine(limit));
    else if (wanted != device.subgroupSize)
      return fault("cannot guarantee that size");
  }
  // Full subgroups need a workgroup that is a multiple of the pinned size, or
  // without a pin, of the device's largest size.
  plan.requiresFullSubgroups =
      device.features.computeFullSubgroups && kernel.block &&
      (*kernel.block)[0] % plan.pinnedSize.value_or(most) == 0;
  return plan;
}

} // namespace mlir::builders::run
