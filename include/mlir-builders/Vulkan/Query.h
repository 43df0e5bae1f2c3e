// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Declares `queryProfile`, which reads a `DeviceProfile` from an installed
// Vulkan device. DeviceProfile.h has the functions that read one from a file.

#ifndef MLIR_BUILDERS_VULKAN_QUERY_H
#define MLIR_BUILDERS_VULKAN_QUERY_H

#include "mlir-builders/Vulkan/DeviceProfile.h"

namespace mlir::builders::vulkan {

/// Reads the limits, subgroup sizes, features and cooperative-matrix rows of
/// `device`. Every function is loaded through `getInstanceProcAddr`, so nothing
/// links against the loader. `instance` must have been created for Vulkan 1.3.
///
/// If the device lacks the cooperative-matrix extension, or has that feature
/// off, the profile has no rows. Rows with component types or scopes that this
/// build doesn't know are kept.
llvm::Expected<DeviceProfile>
queryProfile(PFN_vkGetInstanceProcAddr getInstanceProcAddr, VkInstance instance,
             VkPhysicalDevice device);

} // namespace mlir::builders::vulkan

#endif // MLIR_BUILDERS_VULKAN_QUERY_H
