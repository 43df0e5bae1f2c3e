// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A device profile holds what a compiler must know about a Vulkan device. This
// header declares it, with the functions that read, check and write one.
// Query.h gets a profile from a device, and Bridge.h converts it to MLIR
// attributes.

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
  // Vulkan reports these as properties, since they need not be enabled.
  bool shaderSignedZeroInfNanPreserveFloat16 = false;
  bool shaderSignedZeroInfNanPreserveFloat32 = false;
  bool shaderSignedZeroInfNanPreserveFloat64 = false;
};

/// Describes a device, which need not be installed. The limits default to the
/// minimums that Vulkan guarantees. `name` and `subgroupSize` must be set.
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

  /// The matrix multiplications that the device supports, called rows, in the
  /// order that it lists them. Empty unless `features.cooperativeMatrix` is
  /// set, and also if the profile was read from a format that has no rows.
  std::vector<VkCooperativeMatrixPropertiesKHR> cooperativeMatrices;

  /// Where the values came from, for a person to read. May be empty.
  std::string source = {};
};

/// Checks that every field is in range and agrees with the others.
llvm::Error verifyProfile(const DeviceProfile &profile);

/// Parses and verifies a profile. `text` is the JSON that `writeProfile`
/// writes, the output of `vulkaninfo --show-all`, or Vulkan Profiles JSON.
///
/// If the text describes several devices, `choice` must name one, as in "GPU1".
/// If it has no subgroup size, `choice` must give one: "subgroupSize=32". Join
/// the two with '#'.
llvm::Expected<DeviceProfile> parseProfile(llvm::StringRef text,
                                           llvm::StringRef choice = "");

/// Reads a file with `parseProfile`. A choice follows the path after a '#', as
/// in "report.txt#GPU1". If there is no such file, `nameOrFile` may be the name
/// of a shipped profile.
llvm::Expected<DeviceProfile> readProfile(llvm::StringRef nameOrFile);

/// The names of the profiles that are built into this library.
std::vector<llvm::StringRef> getShippedProfileNames();

/// The shipped profile with this name, such as "amd-rdna3". Reads no file.
llvm::Expected<DeviceProfile> getShippedProfile(llvm::StringRef name);

/// Writes the profile in this project's JSON format.
void writeProfile(const DeviceProfile &profile, llvm::raw_ostream &os);

/// Formats `row` for messages, as in "16x8x16 f16 * f16 + f32 -> f32,
/// Subgroup".
std::string describe(const VkCooperativeMatrixPropertiesKHR &row);

/// A sentence to end an error message with. It lists the profile's rows, or
/// says why it has none and how to get them.
std::string describeRows(const DeviceProfile &profile);

} // namespace mlir::builders::vulkan

#endif // MLIR_BUILDERS_VULKAN_DEVICEPROFILE_H
