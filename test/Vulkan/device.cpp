// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Passes built structs to and from the C API and Vulkan-Hpp, on a real driver.

// REQUIRES: lavapipe
// RUN: %build-vulkan %s -o %t
// RUN: %with-vulkan %t 2>&1 \
// RUN:   | FileCheck %s --match-full-lines --implicit-check-not=Validation

// CHECK:      feature 1, chained 1
// CHECK-NEXT: 8x8x8 Float16 Float16
// CHECK-NEXT: 8x8x8 Float16 Float32
// CHECK-NEXT: 8x8x8 Uint8 Uint32
// CHECK-NEXT: 8x8x8 Sint8 Sint32
// CHECK-NEXT: C and C++ agree 1, built 1, edited 8x8x4
// CHECK-NEXT: device created

#define VULKAN_HPP_DISPATCH_LOADER_DYNAMIC 1
#include "mlir-builders/Vulkan/CooperativeMatrix.h"

#include <vulkan/vulkan.hpp>

#include <cstdio>
#include <dlfcn.h>

VULKAN_HPP_DEFAULT_DISPATCH_LOADER_DYNAMIC_STORAGE

using namespace mlir;
using Row = VkCooperativeMatrixPropertiesKHR;
using Features = VkPhysicalDeviceCooperativeMatrixFeaturesKHR;

int main() {
  auto &api = VULKAN_HPP_DEFAULT_DISPATCHER;
  api.init(reinterpret_cast<PFN_vkGetInstanceProcAddr>(
      dlsym(dlopen("libvulkan.so.1", RTLD_NOW), "vkGetInstanceProcAddr")));
  const char *layer = "VK_LAYER_KHRONOS_validation";
  vk::ApplicationInfo application("test", 0, nullptr, 0, VK_API_VERSION_1_3);
  vk::Instance instance = vk::createInstance({{}, &application, 1, &layer});
  api.init(instance);
  vk::PhysicalDevice physical;
  for (vk::PhysicalDevice candidate : instance.enumeratePhysicalDevices())
    if (candidate.getProperties().vendorID == VK_VENDOR_ID_MESA)
      physical = candidate;

  vk::PhysicalDeviceVulkanMemoryModelFeatures memoryModel;
  Features features = builders::make<Features>().pNext(memoryModel).build();
  VkPhysicalDeviceFeatures2 head = {
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2, &features, {}};
  api.vkGetPhysicalDeviceFeatures2(physical, &head);
  std::printf("feature %u, chained %u\n", features.cooperativeMatrix,
              memoryModel.vulkanMemoryModel);

  auto rows = physical.getCooperativeMatrixPropertiesKHR();
  uint32_t count = rows.size();
  std::vector<Row> cRows(count, builders::blank<Row>());
  api.vkGetPhysicalDeviceCooperativeMatrixPropertiesKHR(physical, &count,
                                                        cRows.data());
  bool agree = true;
  for (uint32_t i = 0; i < count; ++i) {
    vk::CooperativeMatrixPropertiesKHR row = builders::from(cRows[i]).build();
    agree &= row == rows[i];
    std::printf("%ux%ux%u %s %s\n", row.MSize, row.NSize, row.KSize,
                vk::to_string(row.AType).c_str(),
                vk::to_string(row.CType).c_str());
  }
  vk::CooperativeMatrixPropertiesKHR built =
      builders::make<Row>()
          .mSize(8)
          .nSize(8)
          .kSize(8)
          .aType(VK_COMPONENT_TYPE_FLOAT16_KHR)
          .bType(VK_COMPONENT_TYPE_FLOAT16_KHR)
          .cType(VK_COMPONENT_TYPE_FLOAT32_KHR)
          .resultType(VK_COMPONENT_TYPE_FLOAT32_KHR)
          .scope(VK_SCOPE_SUBGROUP_KHR)
          .build();
  Row edited = builders::from(rows[0]).kSize(4).build();
  std::printf("C and C++ agree %d, built %d, edited %ux%ux%u\n", agree,
              built == rows[1], edited.MSize, edited.NSize, edited.KSize);

  vk::PhysicalDeviceCooperativeMatrixFeaturesKHR wanted =
      builders::make<Features>()
          .cooperativeMatrix(true)
          .pNext(&memoryModel)
          .build();
  float priority = 1;
  vk::DeviceQueueCreateInfo queue({}, 0, 1, &priority);
  const char *extension = VK_KHR_COOPERATIVE_MATRIX_EXTENSION_NAME;
  physical
      .createDevice(vk::DeviceCreateInfo()
                        .setQueueCreateInfos(queue)
                        .setPEnabledExtensionNames(extension)
                        .setPNext(&wanted))
      .destroy();
  instance.destroy();
  std::puts("device created");
}
