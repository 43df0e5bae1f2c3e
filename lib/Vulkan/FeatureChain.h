// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The Vulkan structs that hold a profile's features. Query.cpp uses them to ask
// a device for its features, and mlir-builder-run to enable those features.

#ifndef MLIR_BUILDERS_LIB_VULKAN_FEATURECHAIN_H
#define MLIR_BUILDERS_LIB_VULKAN_FEATURECHAIN_H

#include "Names.h"

namespace mlir::builders::vulkan {

/// A `pNext` chain of only those feature structs that the device knows. The
/// others stay zero.
class FeatureChain {
public:
  FeatureChain(uint32_t apiVersion,
               llvm::ArrayRef<VkExtensionProperties> available);
  FeatureChain(const FeatureChain &) = delete;
  FeatureChain &operator=(const FeatureChain &) = delete;

  VkPhysicalDeviceFeatures2 &getHead() { return head; }

  /// The extensions that a device must enable to be given this chain.
  llvm::ArrayRef<const char *> getExtensions() const { return extensions; }

  bool hasSubgroupSizeControl() const { return sizeControl.sType != 0; }
  bool hasFloatControls() const { return floatControls; }

  DeviceFeatures getFeatures() const;

private:
  VkPhysicalDeviceFeatures2 head = {};
  VkPhysicalDevice16BitStorageFeatures storage16 = {};
  VkPhysicalDevice8BitStorageFeatures storage8 = {};
  VkPhysicalDeviceShaderFloat16Int8Features float16Int8 = {};
  VkPhysicalDeviceVulkanMemoryModelFeatures memoryModel = {};
  VkPhysicalDeviceShaderSubgroupExtendedTypesFeatures extendedTypes = {};
  VkPhysicalDeviceSubgroupSizeControlFeatures sizeControl = {};
  VkPhysicalDeviceMaintenance4Features maintenance4 = {};
  VkPhysicalDeviceCooperativeMatrixFeaturesKHR cooperativeMatrix = {};
#ifdef VK_KHR_shader_bfloat16
  VkPhysicalDeviceShaderBfloat16FeaturesKHR bfloat16 = {};
#endif
  bool floatControls = false;
  std::vector<const char *> extensions;
};

} // namespace mlir::builders::vulkan

#endif // MLIR_BUILDERS_LIB_VULKAN_FEATURECHAIN_H
