// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Decides how a Vulkan device is to give a kernel its subgroup size.

#ifndef MLIR_BUILDER_RUN_SUBGROUPSIZE_H
#define MLIR_BUILDER_RUN_SUBGROUPSIZE_H

#include "SpirvReflection.h"
#include "mlir-builders/Vulkan/DeviceProfile.h"

namespace mlir::builders::run {

struct SubgroupPlan {
  /// The size to require of the pipeline, if any.
  std::optional<uint32_t> pinnedSize;
  bool requiresFullSubgroups = false;
};

/// `size` is what the kernel was made for, if that is known. A workgroup may
/// have up to `maxPinnedSubgroups` of a required size: 0 if the device can't
/// require one.
llvm::Expected<SubgroupPlan> planSubgroups(const SpirvKernel &kernel,
                                           std::optional<uint32_t> size,
                                           const vulkan::DeviceProfile &device,
                                           uint32_t maxPinnedSubgroups);

} // namespace mlir::builders::run

#endif // MLIR_BUILDER_RUN_SUBGROUPSIZE_H
