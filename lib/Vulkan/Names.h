// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Tables that map Vulkan's enumerants and features to their names. The readers
// and the writer of device profiles use them, and so do error messages.

#ifndef MLIR_BUILDERS_LIB_VULKAN_NAMES_H
#define MLIR_BUILDERS_LIB_VULKAN_NAMES_H

#include "mlir-builders/Vulkan/CooperativeMatrix.h"
#include "mlir-builders/Vulkan/DeviceProfile.h"
#include "llvm/ADT/ArrayRef.h"

namespace mlir::builders::vulkan {

// These tables are generated from vk.xml, beside the struct builders.
using detail::vulkan::componentTypes;
using detail::vulkan::Enumerant;
using detail::vulkan::scopes;

// MLIR has no names for these values, so `mlirName` holds the short name that
// this project's profile format uses.
#define NAMED(value, shortName)                                                \
  Enumerant { value, #value, shortName }
inline constexpr Enumerant deviceTypes[] = {
    NAMED(VK_PHYSICAL_DEVICE_TYPE_OTHER, "other"),
    NAMED(VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU, "integrated-gpu"),
    NAMED(VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU, "discrete-gpu"),
    NAMED(VK_PHYSICAL_DEVICE_TYPE_VIRTUAL_GPU, "virtual-gpu"),
    NAMED(VK_PHYSICAL_DEVICE_TYPE_CPU, "cpu")};

inline constexpr Enumerant subgroupOperations[] = {
    NAMED(VK_SUBGROUP_FEATURE_BASIC_BIT, "basic"),
    NAMED(VK_SUBGROUP_FEATURE_VOTE_BIT, "vote"),
    NAMED(VK_SUBGROUP_FEATURE_ARITHMETIC_BIT, "arithmetic"),
    NAMED(VK_SUBGROUP_FEATURE_BALLOT_BIT, "ballot"),
    NAMED(VK_SUBGROUP_FEATURE_SHUFFLE_BIT, "shuffle"),
    NAMED(VK_SUBGROUP_FEATURE_SHUFFLE_RELATIVE_BIT, "shuffleRelative"),
    NAMED(VK_SUBGROUP_FEATURE_CLUSTERED_BIT, "clustered"),
    NAMED(VK_SUBGROUP_FEATURE_QUAD_BIT, "quad"),
#ifdef VK_KHR_shader_subgroup_rotate
    NAMED(VK_SUBGROUP_FEATURE_ROTATE_BIT_KHR, "rotate"),
    NAMED(VK_SUBGROUP_FEATURE_ROTATE_CLUSTERED_BIT_KHR, "rotateClustered"),
#endif
    // Older headers have only the first of these names.
    {0x100, "VK_SUBGROUP_FEATURE_PARTITIONED_BIT_NV", ""},
    {0x100, "VK_SUBGROUP_FEATURE_PARTITIONED_BIT_EXT", ""}};
#undef NAMED

struct FeatureName {
  llvm::StringLiteral name;
  bool DeviceFeatures::*member;
};

#define FEATURE(name)                                                          \
  FeatureName { #name, &DeviceFeatures::name }
inline constexpr FeatureName featureNames[] = {
    FEATURE(cooperativeMatrix),
    FEATURE(cooperativeMatrixRobustBufferAccess),
    FEATURE(vulkanMemoryModel),
    FEATURE(vulkanMemoryModelDeviceScope),
    FEATURE(shaderFloat16),
    FEATURE(shaderFloat64),
    FEATURE(shaderInt8),
    FEATURE(shaderInt16),
    FEATURE(shaderInt64),
    FEATURE(storageBuffer8BitAccess),
    FEATURE(storageBuffer16BitAccess),
    FEATURE(shaderSubgroupExtendedTypes),
    FEATURE(subgroupSizeControl),
    FEATURE(computeFullSubgroups),
    FEATURE(shaderBFloat16Type),
    FEATURE(shaderBFloat16CooperativeMatrix),
    FEATURE(shaderSignedZeroInfNanPreserveFloat16),
    FEATURE(shaderSignedZeroInfNanPreserveFloat32),
    FEATURE(shaderSignedZeroInfNanPreserveFloat64)};
#undef FEATURE
static_assert(std::size(featureNames) == sizeof(DeviceFeatures) / sizeof(bool),
              "every feature needs a name");

/// These two return null if there is no such enumerant.
const Enumerant *findValue(llvm::ArrayRef<Enumerant> table, int32_t value);
const Enumerant *findName(llvm::ArrayRef<Enumerant> table,
                          llvm::StringRef name);

/// MLIR's name, or else Vulkan's, or else "unknown(<value>)".
std::string nameOf(llvm::ArrayRef<Enumerant> table, int32_t value);

/// Formats a packed Vulkan version, as in "1.3.255".
std::string versionName(uint32_t version);

/// Returns an error such as "<call> failed with VK_ERROR_DEVICE_LOST".
llvm::Error resultError(const llvm::Twine &call, VkResult result);

} // namespace mlir::builders::vulkan

#endif // MLIR_BUILDERS_LIB_VULKAN_NAMES_H
