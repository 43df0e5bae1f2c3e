// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The interface of the runner's Vulkan back end, which Perform.cpp calls.
// Backend.cpp implements it, or Absent.cpp in a build without Vulkan. A
// function that loads Vulkan returns a KernelFault if the validation layer
// reports an error.

#ifndef MLIR_BUILDERS_LIB_RUN_VULKAN_BACKEND_H
#define MLIR_BUILDERS_LIB_RUN_VULKAN_BACKEND_H

#include "Run/Machine.h"
#include "Run/Request.h"

namespace mlir::builders::run {

/// Fills in the Vulkan part of `machine`. Having no device is not an error.
llvm::Error findVulkanDevices(const Job &job, Machine &machine);

/// Prints the profile that the request names, or else that of its device.
llvm::Error dumpVulkanProfile(const Request &request, llvm::raw_ostream &os);

/// Prints the shipped profiles.
llvm::Error listVulkanProfiles(llvm::raw_ostream &os);

/// Runs the request's SPIR-V. Names the device on `os`.
llvm::Error runOnVulkan(Request &request, llvm::raw_ostream &os);

} // namespace mlir::builders::run

#endif // MLIR_BUILDERS_LIB_RUN_VULKAN_BACKEND_H
