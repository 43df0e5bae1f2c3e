// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What a compiler must know of a Vulkan device, and its JSON form.

#ifndef MLIR_BUILDERS_VULKAN_DEVICEPROFILE_H
#define MLIR_BUILDERS_VULKAN_DEVICEPROFILE_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

#include <vulkan/vulkan_core.h>

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace mlir::builders::vulkan {

/// The features that decide which SPIR-V capabilities a kernel may use. Each
/// has the name that Vulkan gives it.
struct DeviceFeatures {
  bool cooperativeMatrix = false;
  bool cooperativeMatrixRobustBufferAccess = false;
  bool vulkanMemoryModel = false;
  bool vulkanMemoryModelDeviceScope = false;
  bool shaderFloat16 = false;
  bool shaderFloat64 = false;
  bool shaderInt8 = false;
  bool shaderInt16 = false;
  bool shaderInt64 = false;
  bool storageBuffer8BitAccess = false;
  bool storageBuffer16BitAccess = false;
  bool shaderSubgroupExtendedTypes = false;
  bool subgroupSizeControl = false;
  bool computeFullSubgroups = false;
  bool shaderBFloat16Type = false;
  bool shaderBFloat16CooperativeMatrix = false;
};

/// A device, present or not. The limits default to the least that Vulkan
/// guarantees; `name` and `subgroupSize` have no default.
struct DeviceProfile {
  std::string name;
  uint32_t apiVersion = VK_API_VERSION_1_3;
  uint32_t vendorID = 0;
  uint32_t deviceID = 0;
  VkPhysicalDeviceType deviceType = VK_PHYSICAL_DEVICE_TYPE_OTHER;

  uint32_t subgroupSize = 0;
  /// Both are 0 if the device doesn't report a range.
  uint32_t minSubgroupSize = 0;
  uint32_t maxSubgroupSize = 0;
  VkSubgroupFeatureFlags subgroupOperations = VK_SUBGROUP_FEATURE_BASIC_BIT;

  uint32_t maxComputeSharedMemorySize = 16384;
  uint32_t maxComputeWorkGroupInvocations = 128;
  std::array<uint32_t, 3> maxComputeWorkGroupSize = {128, 128, 64};

  DeviceFeatures features;

  /// The rows of the device's table, in its order. Empty unless
  /// `features.cooperativeMatrix` is set.
  std::vector<VkCooperativeMatrixPropertiesKHR> cooperativeMatrices;
};

/// Checks that every field is in range and agrees with the others.
llvm::Error verifyProfile(const DeviceProfile &profile);

/// Parses and verifies a profile's JSON.
llvm::Expected<DeviceProfile> parseProfile(llvm::StringRef json);

/// As `parseProfile`, from a file. Errors name the file.
llvm::Expected<DeviceProfile> readProfile(llvm::StringRef path);

/// Writes the JSON that `parseProfile` reads.
void writeProfile(const DeviceProfile &profile, llvm::raw_ostream &os);

/// One line for a person: "16x8x16 f16 * f16 + f32 -> f32, Subgroup".
std::string describe(const VkCooperativeMatrixPropertiesKHR &row);

/// A sentence that lists the device's rows, or says why it has none, to end an
/// error message with.
std::string describeRows(const DeviceProfile &profile);

} // namespace mlir::builders::vulkan

#endif // MLIR_BUILDERS_VULKAN_DEVICEPROFILE_H
