// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Tests the query against a fake driver.

#include "mlir-builders/Vulkan/Query.h"
#include "Helpers.h"

#include "llvm/ADT/StringSwitch.h"

#include <cstring>

namespace mlir::builders::vulkan::test {
namespace {

struct FakeDevice {
  uint32_t apiVersion = VK_API_VERSION_1_3;
  bool hasExtension = true, hasFeature = true;
  std::string absentFunction;
  std::vector<Row> rows = {row(16, 8, 16, f16, f32), row(8, 8, 32, si8, si32)};
  /// How many more times a row appears between the count and the fetch.
  int growth = 0;
  /// How many rows the count promises that the fetch doesn't deliver.
  uint32_t shortfall = 0;
  VkResult countResult = VK_SUCCESS, fetchResult = VK_SUCCESS;
  int numFetches = 0;
};

// The handles are the address of the FakeDevice.
FakeDevice &fakeOf(void *handle) { return *static_cast<FakeDevice *>(handle); }

template <typename Struct>
Struct *findIn(void *chain, VkStructureType type) {
  auto *link = static_cast<VkBaseOutStructure *>(chain);
  while (link && link->sType != type)
    link = link->pNext;
  return reinterpret_cast<Struct *>(link);
}

void getProperties(VkPhysicalDevice device, VkPhysicalDeviceProperties2 *out) {
  std::strcpy(out->properties.deviceName, "Fake");
  out->properties.apiVersion = fakeOf(device).apiVersion;
  out->properties.limits.maxComputeWorkGroupSize[2] = 48;
  if (auto *subgroups = findIn<VkPhysicalDeviceSubgroupProperties>(
          out, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SUBGROUP_PROPERTIES))
    subgroups->subgroupSize = 32;
  if (auto *range = findIn<VkPhysicalDeviceSubgroupSizeControlProperties>(
          out,
          VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SUBGROUP_SIZE_CONTROL_PROPERTIES)) {
    range->minSubgroupSize = 16;
    range->maxSubgroupSize = 64;
  }
  if (auto *controls = findIn<VkPhysicalDeviceFloatControlsProperties>(
          out, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FLOAT_CONTROLS_PROPERTIES))
    controls->shaderSignedZeroInfNanPreserveFloat32 = VK_TRUE;
}

void getFeatures(VkPhysicalDevice device, VkPhysicalDeviceFeatures2 *out) {
  out->features.shaderInt64 = VK_TRUE;
  auto *matrix = findIn<VkPhysicalDeviceCooperativeMatrixFeaturesKHR>(
      out, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_COOPERATIVE_MATRIX_FEATURES_KHR);
  EXPECT_EQ(matrix != nullptr, fakeOf(device).hasExtension);
  if (matrix)
    matrix->cooperativeMatrix = fakeOf(device).hasFeature;
}

VkResult getExtensions(VkPhysicalDevice device, const char *, uint32_t *count,
                       VkExtensionProperties *out) {
  *count = fakeOf(device).hasExtension;
  if (out)
    *out = {VK_KHR_COOPERATIVE_MATRIX_EXTENSION_NAME, 1};
  return VK_SUCCESS;
}

VkResult getRows(VkPhysicalDevice device, uint32_t *count, Row *out) {
  FakeDevice &fake = fakeOf(device);
  if (!out) {
    *count = fake.rows.size() + fake.shortfall;
    return fake.countResult;
  }
  ++fake.numFetches;
  if (fake.growth-- > 0)
    fake.rows.push_back(row(4, 4, 4, f32, f32));
  *count = std::min<size_t>(*count, fake.rows.size());
  for (uint32_t i = 0; i < *count; ++i) {
    EXPECT_EQ(out[i].sType,
              VK_STRUCTURE_TYPE_COOPERATIVE_MATRIX_PROPERTIES_KHR);
    EXPECT_EQ(out[i].pNext, nullptr);
    out[i] = fake.rows[i];
  }
  return *count < fake.rows.size() ? VK_INCOMPLETE : fake.fetchResult;
}

PFN_vkVoidFunction getProcAddr(VkInstance instance, const char *name) {
  auto erased = [](auto *f) { return reinterpret_cast<PFN_vkVoidFunction>(f); };
  return llvm::StringSwitch<PFN_vkVoidFunction>(
             fakeOf(instance).absentFunction == name ? "" : name)
      .Case("vkGetPhysicalDeviceProperties2", erased(getProperties))
      .Case("vkGetPhysicalDeviceFeatures2", erased(getFeatures))
      .Case("vkEnumerateDeviceExtensionProperties", erased(getExtensions))
      .Case("vkGetPhysicalDeviceCooperativeMatrixPropertiesKHR",
            erased(getRows))
      .Default(nullptr);
}

struct VulkanQuery : testing::Test {
  llvm::Expected<DeviceProfile> query() {
    return queryProfile(getProcAddr, reinterpret_cast<VkInstance>(&fake),
                        reinterpret_cast<VkPhysicalDevice>(&fake));
  }
  void expectAllRows() {
    std::vector<Row> rows = valueOf(query()).cooperativeMatrices;
    ASSERT_EQ(rows.size(), fake.rows.size());
    for (size_t i = 0; i < rows.size(); ++i)
      EXPECT_EQ(members(rows[i]), members(fake.rows[i]));
  }
  FakeDevice fake;
};

TEST_F(VulkanQuery, ReadsSizesFeaturesAndRows) {
  DeviceProfile p = valueOf(query());
  EXPECT_EQ(p.name, "Fake");
  EXPECT_EQ(std::tuple(p.subgroupSize, p.minSubgroupSize, p.maxSubgroupSize),
            std::tuple(32u, 16u, 64u));
  EXPECT_EQ(p.maxComputeWorkGroupSize[2], 48u);
  EXPECT_TRUE(p.features.shaderInt64);
  EXPECT_FALSE(p.features.shaderInt16);
  EXPECT_TRUE(p.features.shaderSignedZeroInfNanPreserveFloat32);
  EXPECT_FALSE(p.features.shaderSignedZeroInfNanPreserveFloat16);
  expectAllRows();
}

TEST_F(VulkanQuery, RetriesWhileIncomplete) {
  fake.growth = 2;
  expectAllRows();
  EXPECT_EQ(fake.numFetches, 3);
}

TEST_F(VulkanQuery, GivesUpOnADriverThatIsNeverComplete) {
  fake.fetchResult = VK_INCOMPLETE;
  EXPECT_CONTAINS(errorOf(query()), "failed with VK_INCOMPLETE");
}

TEST_F(VulkanQuery, DropsRowsThatWereOnlyPromised) {
  fake.shortfall = 3;
  expectAllRows();
}

TEST_F(VulkanQuery, NamesErrors) {
  fake.fetchResult = VK_ERROR_OUT_OF_HOST_MEMORY;
  EXPECT_EQ(errorOf(query()), "vkGetPhysicalDeviceCooperativeMatrixPropertiesKH"
                              "R failed with VK_ERROR_OUT_OF_HOST_MEMORY");
  fake.countResult = VkResult(-77);
  EXPECT_CONTAINS(errorOf(query()), "failed with unknown(-77)");
  for (const char *name : {"vkGetPhysicalDeviceCooperativeMatrixPropertiesKHR",
                           "vkGetPhysicalDeviceFeatures2"}) {
    fake.absentFunction = name;
    EXPECT_EQ(errorOf(query()),
              "the Vulkan instance has no " + fake.absentFunction);
  }
  EXPECT_CONTAINS(errorOf(queryProfile(getProcAddr, nullptr, nullptr)),
                  "is null");
}

TEST_F(VulkanQuery, ZeroRows) {
  fake.rows.clear();
  EXPECT_CONTAINS(describeRows(valueOf(query())),
                  "lists no cooperative matrices");
}

TEST_F(VulkanQuery, NeedsTheFeatureAndTheExtension) {
  for (bool hasExtension : {true, false}) {
    fake.hasExtension = hasExtension;
    fake.hasFeature = !hasExtension;
    EXPECT_EQ(describeRows(valueOf(query())),
              "'Fake' lacks the cooperativeMatrix feature");
    EXPECT_EQ(fake.numFetches, 0);
  }
}

TEST_F(VulkanQuery, KeepsUnknownEnumerants) {
  fake.rows[0] =
      from(fake.rows[0]).bType(futureType).scope(VkScopeKHR(9)).build();
  expectAllRows();
  EXPECT_EQ(describe(fake.rows[0]),
            "16x8x16 f16 * unknown(1000999000) + f32 -> f32, unknown(9)");
}

TEST_F(VulkanQuery, AsksAnOldDeviceOnlyWhatItKnows) {
  fake.apiVersion = VK_API_VERSION_1_1;
  EXPECT_EQ(valueOf(query()).maxSubgroupSize, 0u);
  EXPECT_FALSE(valueOf(query()).features.shaderSignedZeroInfNanPreserveFloat32);
  fake.apiVersion = VK_API_VERSION_1_0;
  EXPECT_CONTAINS(errorOf(query()), "'Fake' has Vulkan 1.0.0");
}

} // namespace
} // namespace mlir::builders::vulkan::test
