// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Builds the `pNext` chain of the feature structs that a device supports.

#include "FeatureChain.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace mlir::builders::vulkan;

FeatureChain::FeatureChain(uint32_t apiVersion,
                           ArrayRef<VkExtensionProperties> available) {
  constexpr uint32_t neverCore = UINT32_MAX;
  head.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2;
  // Returns whether the device has the extension, or a version that includes
  // it.
  auto enable = [&](uint32_t coreSince, const char *extension) {
    if (apiVersion >= coreSince)
      return true;
    if (none_of(available, [&](const VkExtensionProperties &candidate) {
          return StringRef(candidate.extensionName) == extension;
        }))
      return false;
    extensions.push_back(extension);
    return true;
  };
  auto link = [&](auto &features, VkStructureType type, uint32_t coreSince,
                  const char *extension) {
    if (!enable(coreSince, extension))
      return;
    features.sType = type;
    features.pNext = head.pNext;
    head.pNext = &features;
  };

  // This extension has properties, but no feature struct.
  floatControls =
      enable(VK_API_VERSION_1_2, VK_KHR_SHADER_FLOAT_CONTROLS_EXTENSION_NAME);
  link(storage16, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_16BIT_STORAGE_FEATURES,
       VK_API_VERSION_1_1, VK_KHR_16BIT_STORAGE_EXTENSION_NAME);
  link(storage8, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_8BIT_STORAGE_FEATURES,
       VK_API_VERSION_1_2, VK_KHR_8BIT_STORAGE_EXTENSION_NAME);
  link(float16Int8,
       VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_FLOAT16_INT8_FEATURES,
       VK_API_VERSION_1_2, VK_KHR_SHADER_FLOAT16_INT8_EXTENSION_NAME);
  link(memoryModel,
       VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_MEMORY_MODEL_FEATURES,
       VK_API_VERSION_1_2, VK_KHR_VULKAN_MEMORY_MODEL_EXTENSION_NAME);
  link(
      extendedTypes,
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_SUBGROUP_EXTENDED_TYPES_FEATURES,
      VK_API_VERSION_1_2, VK_KHR_SHADER_SUBGROUP_EXTENDED_TYPES_EXTENSION_NAME);
  link(sizeControl,
       VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SUBGROUP_SIZE_CONTROL_FEATURES,
       VK_API_VERSION_1_3, VK_EXT_SUBGROUP_SIZE_CONTROL_EXTENSION_NAME);
  // Profiles don't record this feature, but kernels compiled from GLSL need it
  // for LocalSizeId.
  link(maintenance4, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MAINTENANCE_4_FEATURES,
       VK_API_VERSION_1_3, VK_KHR_MAINTENANCE_4_EXTENSION_NAME);
  link(cooperativeMatrix,
       VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_COOPERATIVE_MATRIX_FEATURES_KHR,
       neverCore, VK_KHR_COOPERATIVE_MATRIX_EXTENSION_NAME);
#ifdef VK_KHR_shader_bfloat16
  link(bfloat16, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_BFLOAT16_FEATURES_KHR,
       neverCore, VK_KHR_SHADER_BFLOAT16_EXTENSION_NAME);
#endif
}

DeviceFeatures FeatureChain::getFeatures() const {
  DeviceFeatures result;
#define COPY(source, feature) result.feature = (source).feature != VK_FALSE
  COPY(cooperativeMatrix, cooperativeMatrix);
  COPY(cooperativeMatrix, cooperativeMatrixRobustBufferAccess);
  COPY(memoryModel, vulkanMemoryModel);
  COPY(memoryModel, vulkanMemoryModelDeviceScope);
  COPY(float16Int8, shaderFloat16);
  COPY(float16Int8, shaderInt8);
  COPY(head.features, shaderFloat64);
  COPY(head.features, shaderInt16);
  COPY(head.features, shaderInt64);
  COPY(storage8, storageBuffer8BitAccess);
  COPY(storage16, storageBuffer16BitAccess);
  COPY(extendedTypes, shaderSubgroupExtendedTypes);
  COPY(sizeControl, subgroupSizeControl);
  COPY(sizeControl, computeFullSubgroups);
#ifdef VK_KHR_shader_bfloat16
  COPY(bfloat16, shaderBFloat16Type);
  COPY(bfloat16, shaderBFloat16CooperativeMatrix);
#endif
#undef COPY
  return result;
}
