// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Each mistake gets one error, which names the struct and the member.

// REQUIRES: vulkan
// RUN: not %check-vulkan %s 2>&1 | grep 'error: ' > %t
// RUN: FileCheck %s --check-prefix=expected-error < %t
// RUN: count 11 < %t

// clang-format off
#include "mlir-builders/Vulkan/CooperativeMatrix.h"

using namespace mlir::builders;
using Features = VkPhysicalDeviceCooperativeMatrixFeaturesKHR;

constexpr auto f16 = VK_COMPONENT_TYPE_FLOAT16_KHR;
constexpr auto types = make<VkCooperativeMatrixPropertiesKHR>().aType(f16).bType(f16).cType(f16).resultType(f16);

// expected-error-DAG: VkCooperativeMatrixPropertiesKHR: missing required member 'kSize'
constexpr auto noK = types.mSize(16).nSize(16).scope(VK_SCOPE_SUBGROUP_KHR).build();

// expected-error-DAG: missing required member 'mSize'
// expected-error-DAG: missing required member 'scope'
auto noMNorScope = types.nSize(16).kSize(16).build();

// expected-error-DAG: VkCooperativeMatrixPropertiesKHR: required member 'nSize' is set twice
constexpr auto twice = types.mSize(8).nSize(8).kSize(8).scope(VK_SCOPE_SUBGROUP_KHR).nSize(4).build();

void chains(VkPhysicalDeviceSubgroupProperties &properties, Features &same,
            const VkPhysicalDeviceVulkan12Features &readOnly) {
  auto features = make<Features>();
  // expected-error-DAG: FeaturesKHR: 'pNext' takes only a struct that can share a chain with this one
  features.pNext(properties);
  // expected-error-DAG: FeaturesKHR: 'pNext' takes only a struct that can share a chain with this one
  features.pNext(&same);
  // expected-error-DAG: FeaturesKHR: 'pNext' would point to a temporary
  (void)make<Features>().pNext(blank<VkPhysicalDeviceCooperativeMatrixFeaturesNV>());
  // expected-error-DAG: FeaturesKHR: 'pNext' takes no const struct
  features.pNext(readOnly);
}

void dropped(VkCooperativeMatrixPropertiesKHR row) {
  // expected-error-DAG: mistakes.cpp:[[@LINE+1]]:{{.*}}ignoring return value
  types.kSize(16);
  // expected-error-DAG: mistakes.cpp:[[@LINE+1]]:{{.*}}ignoring return value
  from(row).kSize(16);
}

// expected-error-DAG: there is no Vulkan builder for this type
auto unknown = make<VkApplicationInfo>();
