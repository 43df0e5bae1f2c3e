// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Runs SPIR-V kernels on a Vulkan device.

#ifndef MLIR_BUILDER_RUN_VULKANRUN_H
#define MLIR_BUILDER_RUN_VULKANRUN_H

#include "SpirvKernels.h"
#include "VulkanInstance.h"

namespace mlir::builders::run {

/// Runs a job that `prepareSpirv` has accepted. Names the device on `os`.
llvm::Error runOnVulkan(const VulkanInstance &instance,
                        const SpirvModule &module, Job &job,
                        llvm::raw_ostream &os);

} // namespace mlir::builders::run

#endif // MLIR_BUILDER_RUN_VULKANRUN_H
