// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Checks that a device profile is consistent, and describes its cooperative
// matrices for error messages. A profile records the features and limits of a
// Vulkan device, so that kernels can be lowered without the device present.

#include "mlir-builders/Vulkan/DeviceProfile.h"
#include "Names.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MathExtras.h"

using namespace llvm;

namespace mlir::builders::vulkan {

/// The largest subgroup size that Vulkan allows.
static constexpr uint32_t largestSubgroup = 128;
/// The limit on a tile's size in each dimension. It is far above what any
/// device offers, and low enough that M*N*K can't overflow.
static constexpr uint32_t largestTile = 65536;

Error verifyProfile(const DeviceProfile &profile) {
  std::string fault;
  auto require = [&](bool holds, const Twine &field, const Twine &rule) {
    if (!holds && fault.empty())
      fault = ("'" + field + "' " + rule).str();
  };
  auto requireRange = [&](const Twine &field, uint32_t value, uint32_t most) {
    require(value >= 1 && value <= most, field,
            "is " + Twine(value) + ", but must be from 1 to " + Twine(most));
  };
  auto requireSubgroupSize = [&](StringRef field, uint32_t size) {
    require(isPowerOf2_32(size) && size <= largestSubgroup, field,
            "is " + Twine(size) + ", but must be a power of two from 1 to " +
                Twine(largestSubgroup));
  };

  require(!profile.name.empty(), "name", "is empty");
  require(profile.apiVersion >= VK_API_VERSION_1_1, "apiVersion",
          "is " + versionName(profile.apiVersion) +
              ", but subgroups need 1.1 or later");
  requireSubgroupSize("subgroupSize", profile.subgroupSize);
  if (profile.minSubgroupSize || profile.maxSubgroupSize) {
    requireSubgroupSize("minSubgroupSize", profile.minSubgroupSize);
    requireSubgroupSize("maxSubgroupSize", profile.maxSubgroupSize);
    require(profile.minSubgroupSize <= profile.subgroupSize &&
                profile.subgroupSize <= profile.maxSubgroupSize,
            "subgroupSize",
            formatv("is {0}, outside 'minSubgroupSize' to 'maxSubgroupSize' "
                    "({1} to {2})",
                    profile.subgroupSize, profile.minSubgroupSize,
                    profile.maxSubgroupSize));
  }
  requireRange("maxComputeSharedMemorySize", profile.maxComputeSharedMemorySize,
               UINT32_MAX);
  requireRange("maxComputeWorkGroupInvocations",
               profile.maxComputeWorkGroupInvocations, UINT32_MAX);
  for (auto [axis, size] : enumerate(profile.maxComputeWorkGroupSize))
    requireRange("maxComputeWorkGroupSize[" + Twine(axis) + "]", size,
                 UINT32_MAX);

  require(profile.cooperativeMatrices.empty() ||
              profile.features.cooperativeMatrix,
          "cooperativeMatrices",
          "has rows, but the feature 'cooperativeMatrix' is off");
  for (auto [index, row] : enumerate(profile.cooperativeMatrices)) {
    std::string prefix = formatv("cooperativeMatrices[{0}].", index);
    requireRange(prefix + "mSize", row.MSize, largestTile);
    requireRange(prefix + "nSize", row.NSize, largestTile);
    requireRange(prefix + "kSize", row.KSize, largestTile);
  }
  return fault.empty() ? Error::success() : createStringError(fault);
}

std::string describe(const VkCooperativeMatrixPropertiesKHR &row) {
  return formatv(
      "{0}x{1}x{2} {3} * {4} + {5} -> {6}, {7}{8}", row.MSize, row.NSize,
      row.KSize, nameOf(componentTypes, row.AType),
      nameOf(componentTypes, row.BType), nameOf(componentTypes, row.CType),
      nameOf(componentTypes, row.ResultType), nameOf(scopes, row.scope),
      row.saturatingAccumulation ? ", saturating" : "");
}

std::string describeRows(const DeviceProfile &profile) {
  std::string text = "'" + profile.name + "' ";
  if (!profile.features.cooperativeMatrix)
    return text + "lacks the cooperativeMatrix feature";
  if (profile.cooperativeMatrices.empty())
    return text +
           "has the cooperativeMatrix feature, but its profile lists no "
           "cooperative matrices. JSON exports and older versions of "
           "vulkaninfo leave them out. To get them, run `mlir-builder-run "
           "--dump-profile` or `vulkaninfo --show-all` (1.4.341 or later) on "
           "the device, or use a shipped profile: " +
           join(getShippedProfileNames(), ", ");
  text += "offers (MxNxK):";
  for (const auto &row : profile.cooperativeMatrices)
    text += "\n  " + describe(row);
  return text;
}

} // namespace mlir::builders::vulkan
