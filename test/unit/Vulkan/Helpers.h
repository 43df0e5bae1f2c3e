// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Rows, a profile and ways to unwrap results, for the Vulkan tests.

#ifndef MLIR_BUILDERS_TEST_UNIT_VULKAN_HELPERS_H
#define MLIR_BUILDERS_TEST_UNIT_VULKAN_HELPERS_H

#include "mlir-builders/Vulkan/CooperativeMatrix.h"
#include "mlir-builders/Vulkan/DeviceProfile.h"

#include <gtest/gtest.h>

#define EXPECT_CONTAINS(text, part)                                            \
  EXPECT_PRED_FORMAT2(testing::IsSubstring, std::string(part), text)

namespace mlir::builders::vulkan::test {

using Row = VkCooperativeMatrixPropertiesKHR;

constexpr auto f16 = VK_COMPONENT_TYPE_FLOAT16_KHR;
constexpr auto f32 = VK_COMPONENT_TYPE_FLOAT32_KHR;
constexpr auto si8 = VK_COMPONENT_TYPE_SINT8_KHR;
constexpr auto ui8 = VK_COMPONENT_TYPE_UINT8_KHR;
constexpr auto si32 = VK_COMPONENT_TYPE_SINT32_KHR;
constexpr auto ui32 = VK_COMPONENT_TYPE_UINT32_KHR;
constexpr auto futureType = VkComponentTypeKHR(1000999000);

constexpr Row row(uint32_t m, uint32_t n, uint32_t k, VkComponentTypeKHR input,
                  VkComponentTypeKHR accumulator) {
  return make<Row>()
      .mSize(m)
      .nSize(n)
      .kSize(k)
      .aType(input)
      .bType(input)
      .cType(accumulator)
      .resultType(accumulator)
      .scope(VK_SCOPE_SUBGROUP_KHR)
      .build();
}

inline auto members(const Row &r) {
  return std::tuple(r.sType, r.pNext, r.MSize, r.NSize, r.KSize, r.AType,
                    r.BType, r.CType, r.ResultType, r.saturatingAccumulation,
                    r.scope);
}

inline DeviceProfile profileOf(std::vector<Row> rows) {
  DeviceProfile profile;
  profile.name = "Imagined GPU";
  profile.subgroupSize = 32;
  profile.features.cooperativeMatrix = true;
  profile.cooperativeMatrices = std::move(rows);
  return profile;
}

inline std::string toText(const DeviceProfile &profile) {
  std::string text;
  llvm::raw_string_ostream os(text);
  writeProfile(profile, os);
  return text;
}

template <typename T>
T valueOf(llvm::Expected<T> result) {
  if (!result)
    llvm::report_fatal_error(result.takeError(), /*gen_crash_diag=*/false);
  return std::move(*result);
}

template <typename T>
std::string errorOf(llvm::Expected<T> result) {
  return result ? "(no error)" : toString(result.takeError());
}

} // namespace mlir::builders::vulkan::test

#endif // MLIR_BUILDERS_TEST_UNIT_VULKAN_HELPERS_H
