// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Compares each builder's result with a struct filled without it.

#include "Helpers.h"

#include <cstring>

namespace mlir::builders::vulkan::test {
namespace {

// A structured binding names every member, or doesn't compile.
#define EXPECT_MEMBERS(built, expected, ...)                                   \
  do {                                                                         \
    auto all = [](const decltype(expected) &value) {                           \
      const auto &[sType, pNext, __VA_ARGS__] = value;                         \
      return std::tuple(sType, pNext, __VA_ARGS__);                            \
    };                                                                         \
    EXPECT_EQ(all(built), all(expected));                                      \
  } while (false)

constexpr auto unsized = make<Row>()
                             .scope(VK_SCOPE_WORKGROUP_KHR)
                             .resultType(ui32)
                             .cType(si32)
                             .bType(ui8)
                             .aType(si8);
constexpr Row distinct =
    unsized.kSize(32).saturatingAccumulation(true).nSize(8).mSize(16).build();
static_assert(distinct.KSize == 32 &&
              from(distinct).kSize(4).build().KSize == 4);

template <typename Builder>
constexpr bool isLikeARow =
    sizeof(Builder) == sizeof(Row) && std::is_trivially_copyable_v<Builder>;
static_assert(isLikeARow<decltype(make<Row>())>);
static_assert(isLikeARow<decltype(unsized.mSize(1))>);
static_assert(isLikeARow<decltype(from(distinct))>);

TEST(VulkanBuilder, Row) {
  Row expected = {VK_STRUCTURE_TYPE_COOPERATIVE_MATRIX_PROPERTIES_KHR,
                  nullptr,
                  16,
                  8,
                  32,
                  si8,
                  ui8,
                  si32,
                  ui32,
                  VK_TRUE,
                  VK_SCOPE_WORKGROUP_KHR};
  EXPECT_MEMBERS(distinct, expected, m, n, k, a, b, c, d, saturating, scope);
}

TEST(VulkanBuilder, BlankHasOnlyItsType) {
  Row expected;
  std::memset(&expected, 0, sizeof(expected));
  expected.sType = VK_STRUCTURE_TYPE_COOPERATIVE_MATRIX_PROPERTIES_KHR;
  EXPECT_EQ(members(blank<Row>()), members(expected));
}

TEST(VulkanBuilder, OptionalSettersChangeAVariableInPlace) {
  auto builder = unsized.mSize(1).nSize(2).kSize(3);
  EXPECT_EQ(builder.build().saturatingAccumulation, VK_FALSE);
  builder.saturatingAccumulation();
  auto copy = builder;
  builder.saturatingAccumulation(true).saturatingAccumulation(false);
  EXPECT_EQ(copy.build().saturatingAccumulation, VK_TRUE);
  EXPECT_EQ(builder.build().saturatingAccumulation, VK_FALSE);
}

TEST(VulkanBuilder, FromMakesEverySetterOptionalAndMendsTheType) {
  Row start = distinct, expected = distinct;
  start.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO;
  auto builder = from(start);
  builder.kSize(1);
  builder.kSize(64).aType(f16);
  expected.KSize = 64;
  expected.AType = f16;
  EXPECT_EQ(members(builder.build()), members(expected));
  EXPECT_EQ(start.KSize, 32u);
}

TEST(VulkanBuilder, NextTakesAnyStructOfTheSameChain) {
  VkPhysicalDeviceVulkan12Features core = {};
  auto builder = make<VkPhysicalDeviceCooperativeMatrixFeaturesKHR>();
  EXPECT_EQ(builder.pNext(core).build().pNext, &core);
  EXPECT_EQ(from(builder.build()).build().pNext, &core);
  EXPECT_EQ(builder.pNext(nullptr).build().pNext, nullptr);
  // This one shares only one of the two roots.
  VkDeviceGroupDeviceCreateInfo group = {};
  EXPECT_EQ(builder.pNext(&group).build().pNext, &group);
}

TEST(VulkanBuilder, KHRFeaturesAndProperties) {
  VkPhysicalDeviceCooperativeMatrixFeaturesKHR features = {
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_COOPERATIVE_MATRIX_FEATURES_KHR,
      nullptr, VK_TRUE, VK_FALSE};
  EXPECT_MEMBERS(make<decltype(features)>().cooperativeMatrix(true).build(),
                 features, a, b);

  VkPhysicalDeviceCooperativeMatrixPropertiesKHR properties = {
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_COOPERATIVE_MATRIX_PROPERTIES_KHR,
      nullptr, VK_SHADER_STAGE_COMPUTE_BIT};
  EXPECT_MEMBERS(
      make<decltype(properties)>()
          .cooperativeMatrixSupportedStages(VK_SHADER_STAGE_COMPUTE_BIT)
          .build(),
      properties, stages);
}

TEST(VulkanBuilder, NVMatrix) {
  VkCooperativeMatrixPropertiesNV tile = {
      VK_STRUCTURE_TYPE_COOPERATIVE_MATRIX_PROPERTIES_NV,
      nullptr,
      1,
      2,
      3,
      si8,
      ui8,
      si32,
      ui32,
      VK_SCOPE_DEVICE_KHR};
  EXPECT_MEMBERS(make<decltype(tile)>()
                     .mSize(1)
                     .nSize(2)
                     .kSize(3)
                     .aType(si8)
                     .bType(ui8)
                     .cType(si32)
                     .dType(ui32)
                     .scope(VK_SCOPE_DEVICE_KHR)
                     .build(),
                 tile, m, n, k, a, b, c, d, scope);

  VkPhysicalDeviceCooperativeMatrixFeaturesNV features = {
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_COOPERATIVE_MATRIX_FEATURES_NV, nullptr,
      VK_FALSE, VK_TRUE};
  EXPECT_MEMBERS(make<decltype(features)>()
                     .cooperativeMatrixRobustBufferAccess(true)
                     .build(),
                 features, a, b);

  VkPhysicalDeviceCooperativeMatrixPropertiesNV properties = {
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_COOPERATIVE_MATRIX_PROPERTIES_NV,
      nullptr, 5};
  EXPECT_MEMBERS(
      make<decltype(properties)>().cooperativeMatrixSupportedStages(5).build(),
      properties, stages);
}

#ifdef VK_NV_cooperative_matrix2
TEST(VulkanBuilder, NVMatrix2) {
  VkCooperativeMatrixFlexibleDimensionsPropertiesNV tile = {
      VK_STRUCTURE_TYPE_COOPERATIVE_MATRIX_FLEXIBLE_DIMENSIONS_PROPERTIES_NV,
      nullptr,
      1,
      2,
      3,
      si8,
      ui8,
      si32,
      ui32,
      VK_TRUE,
      VK_SCOPE_WORKGROUP_KHR,
      64};
  EXPECT_MEMBERS(make<decltype(tile)>()
                     .mGranularity(1)
                     .nGranularity(2)
                     .kGranularity(3)
                     .aType(si8)
                     .bType(ui8)
                     .cType(si32)
                     .resultType(ui32)
                     .saturatingAccumulation(true)
                     .scope(VK_SCOPE_WORKGROUP_KHR)
                     .workgroupInvocations(64)
                     .build(),
                 tile, m, n, k, a, b, c, d, saturating, scope, invocations);

  VkPhysicalDeviceCooperativeMatrix2FeaturesNV features = {
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_COOPERATIVE_MATRIX_2_FEATURES_NV,
      nullptr,
      1,
      0,
      1,
      1,
      0,
      0,
      1};
  EXPECT_MEMBERS(make<decltype(features)>()
                     .cooperativeMatrixWorkgroupScope(true)
                     .cooperativeMatrixFlexibleDimensions(false)
                     .cooperativeMatrixReductions(true)
                     .cooperativeMatrixConversions(true)
                     .cooperativeMatrixPerElementOperations(false)
                     .cooperativeMatrixTensorAddressing(false)
                     .cooperativeMatrixBlockLoads(true)
                     .build(),
                 features, a, b, c, d, e, f, g);

  VkPhysicalDeviceCooperativeMatrix2PropertiesNV properties = {
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_COOPERATIVE_MATRIX_2_PROPERTIES_NV,
      nullptr, 1, 2, 3};
  EXPECT_MEMBERS(make<decltype(properties)>()
                     .cooperativeMatrixWorkgroupScopeMaxWorkgroupSize(1)
                     .cooperativeMatrixFlexibleDimensionsMaxDimension(2)
                     .cooperativeMatrixWorkgroupScopeReservedSharedMemory(3)
                     .build(),
                 properties, a, b, c);
}
#endif

#ifdef VK_NV_cooperative_vector
TEST(VulkanBuilder, NVVector) {
  VkCooperativeVectorPropertiesNV vector = {
      VK_STRUCTURE_TYPE_COOPERATIVE_VECTOR_PROPERTIES_NV,
      nullptr,
      f32,
      si8,
      ui8,
      si32,
      ui32,
      VK_TRUE};
  EXPECT_MEMBERS(make<decltype(vector)>()
                     .inputType(f32)
                     .inputInterpretation(si8)
                     .matrixInterpretation(ui8)
                     .biasInterpretation(si32)
                     .resultType(ui32)
                     .transpose(true)
                     .build(),
                 vector, a, b, c, d, e, f);

  VkPhysicalDeviceCooperativeVectorFeaturesNV features = {
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_COOPERATIVE_VECTOR_FEATURES_NV, nullptr,
      VK_FALSE, VK_TRUE};
  EXPECT_MEMBERS(
      make<decltype(features)>().cooperativeVectorTraining(true).build(),
      features, a, b);

  VkPhysicalDeviceCooperativeVectorPropertiesNV properties = {
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_COOPERATIVE_VECTOR_PROPERTIES_NV,
      nullptr,
      5,
      VK_FALSE,
      VK_TRUE,
      7};
  EXPECT_MEMBERS(make<decltype(properties)>()
                     .cooperativeVectorSupportedStages(5)
                     .cooperativeVectorTrainingFloat32Accumulation(true)
                     .maxCooperativeVectorComponents(7)
                     .build(),
                 properties, a, b, c, d);
}

TEST(VulkanBuilder, NVVectorConversionHasUnionsAndAPointer) {
  constexpr auto rowMajor = VK_COOPERATIVE_VECTOR_MATRIX_LAYOUT_ROW_MAJOR_NV;
  constexpr auto columnMajor =
      VK_COOPERATIVE_VECTOR_MATRIX_LAYOUT_COLUMN_MAJOR_NV;
  size_t size = 0;
  auto info = make<VkConvertCooperativeVectorMatrixInfoNV>()
                  .srcSize(1)
                  .srcData({2})
                  .pDstSize(&size)
                  .dstData({3})
                  .srcComponentType(f32)
                  .dstComponentType(si8)
                  .numRows(4)
                  .numColumns(5)
                  .srcLayout(rowMajor)
                  .srcStride(6)
                  .dstLayout(columnMajor)
                  .dstStride(7)
                  .build();
  EXPECT_EQ(
      std::tuple(
          info.sType, info.pNext, info.srcSize, info.srcData.deviceAddress,
          info.pDstSize, info.dstData.deviceAddress, info.srcComponentType,
          info.dstComponentType, info.numRows, info.numColumns, info.srcLayout,
          info.srcStride, info.dstLayout, info.dstStride),
      std::tuple(VK_STRUCTURE_TYPE_CONVERT_COOPERATIVE_VECTOR_MATRIX_INFO_NV,
                 nullptr, 1u, 2u, &size, 3u, f32, si8, 4u, 5u, rowMajor, 6u,
                 columnMajor, 7u));
}
#endif

} // namespace
} // namespace mlir::builders::vulkan::test
