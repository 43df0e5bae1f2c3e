// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// usage: plan-subgroups THREADS SIZE MAX_PINNED
// Prints how the runner would run a kernel made for subgroups of SIZE, or 0 if
// that isn't known, on a device that has 16 to 64 and prefers 32.

#include "Run/Vulkan/VulkanInstance.h"

#include <string>

using namespace mlir::builders;

int main(int argc, char **argv) {
  if (argc != 4)
    return 2;
  run::SpirvKernel kernel;
  kernel.name = "k";
  kernel.block = {uint32_t(std::stoi(argv[1])), 1, 1};
  kernel.usesSubgroups = true;
  std::optional<uint32_t> size = std::stoi(argv[2]);
  if (size == 0u)
    size.reset();
  vulkan::DeviceProfile device;
  device.name = "the device";
  device.minSubgroupSize = 16;
  device.subgroupSize = 32;
  device.maxSubgroupSize = 64;
  device.features.computeFullSubgroups = true;

  auto plan = run::planSubgroups(kernel, size, device, std::stoi(argv[3]));
  if (!plan)
    llvm::outs() << toString(plan.takeError()) << "\n";
  else
    llvm::outs() << "pinned " << plan->pinnedSize.value_or(0) << ", full "
                 << plan->requiresFullSubgroups << "\n";
  return 0;
}
