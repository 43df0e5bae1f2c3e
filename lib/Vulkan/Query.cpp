// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Implements `queryProfile`, which builds the profile of a live Vulkan device.
// The caller supplies the instance and vkGetInstanceProcAddr, so this library
// does not link against Vulkan.

#include "mlir-builders/Vulkan/Query.h"
#include "Enumerate.h"
#include "FeatureChain.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace mlir::builders::vulkan {

static Error missingFunction(StringRef name) {
  return createStringError("the Vulkan instance has no " + name);
}

static void copyProperties(const VkPhysicalDeviceProperties &properties,
                           DeviceProfile &profile) {
  profile.name = properties.deviceName;
  profile.apiVersion = properties.apiVersion;
  profile.vendorID = properties.vendorID;
  profile.deviceID = properties.deviceID;
  profile.deviceType = properties.deviceType;
  const VkPhysicalDeviceLimits &limits = properties.limits;
  profile.maxComputeSharedMemorySize = limits.maxComputeSharedMemorySize;
  profile.maxComputeWorkGroupInvocations =
      limits.maxComputeWorkGroupInvocations;
  copy(limits.maxComputeWorkGroupSize, profile.maxComputeWorkGroupSize.begin());
}

/// Fills one struct that extends VkPhysicalDeviceProperties2.
template <typename Struct>
static Struct queryProperties(PFN_vkGetPhysicalDeviceProperties2 getProperties,
                              VkPhysicalDevice device, VkStructureType type) {
  Struct properties = {};
  properties.sType = type;
  VkPhysicalDeviceProperties2 head = {
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2, &properties, {}};
  getProperties(device, &head);
  return properties;
}

static void querySubgroups(PFN_vkGetPhysicalDeviceProperties2 getProperties,
                           VkPhysicalDevice device, bool hasSizeControl,
                           DeviceProfile &profile) {
  auto subgroups = queryProperties<VkPhysicalDeviceSubgroupProperties>(
      getProperties, device,
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SUBGROUP_PROPERTIES);
  profile.subgroupSize = subgroups.subgroupSize;
  profile.subgroupOperations = subgroups.supportedOperations;
  if (!hasSizeControl)
    return;
  auto range = queryProperties<VkPhysicalDeviceSubgroupSizeControlProperties>(
      getProperties, device,
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SUBGROUP_SIZE_CONTROL_PROPERTIES);
  profile.minSubgroupSize = range.minSubgroupSize;
  profile.maxSubgroupSize = range.maxSubgroupSize;
}

static void queryFloatControls(PFN_vkGetPhysicalDeviceProperties2 getProperties,
                               VkPhysicalDevice device,
                               DeviceFeatures &features) {
  auto controls = queryProperties<VkPhysicalDeviceFloatControlsProperties>(
      getProperties, device,
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FLOAT_CONTROLS_PROPERTIES);
  features.shaderSignedZeroInfNanPreserveFloat16 =
      controls.shaderSignedZeroInfNanPreserveFloat16;
  features.shaderSignedZeroInfNanPreserveFloat32 =
      controls.shaderSignedZeroInfNanPreserveFloat32;
  features.shaderSignedZeroInfNanPreserveFloat64 =
      controls.shaderSignedZeroInfNanPreserveFloat64;
}

Expected<DeviceProfile>
queryProfile(PFN_vkGetInstanceProcAddr getInstanceProcAddr, VkInstance instance,
             VkPhysicalDevice device) {
  if (!getInstanceProcAddr || !instance || !device)
    return createStringError("queryProfile needs vkGetInstanceProcAddr, an "
                             "instance and a device, and one of them is null");
#define LOAD(function)                                                         \
  auto const function = reinterpret_cast<PFN_##function>(                      \
      getInstanceProcAddr(instance, #function));                               \
  if (!(function))                                                             \
  return missingFunction(#function)

  LOAD(vkGetPhysicalDeviceProperties2);
  LOAD(vkGetPhysicalDeviceFeatures2);
  LOAD(vkEnumerateDeviceExtensionProperties);

  DeviceProfile profile;
  VkPhysicalDeviceProperties2 properties = {
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2, nullptr, {}};
  vkGetPhysicalDeviceProperties2(device, &properties);
  copyProperties(properties.properties, profile);
  if (profile.apiVersion < VK_API_VERSION_1_1)
    return createStringError("'" + profile.name + "' has Vulkan " +
                             versionName(profile.apiVersion) +
                             ", but subgroups need 1.1 or later");

  auto extensions = enumerateAll(
      "vkEnumerateDeviceExtensionProperties", VkExtensionProperties{},
      vkEnumerateDeviceExtensionProperties, device, /*layer=*/nullptr);
  if (!extensions)
    return extensions.takeError();
  FeatureChain chain(profile.apiVersion, *extensions);
  vkGetPhysicalDeviceFeatures2(device, &chain.getHead());
  profile.features = chain.getFeatures();
  querySubgroups(vkGetPhysicalDeviceProperties2, device,
                 chain.hasSubgroupSizeControl(), profile);
  if (chain.hasFloatControls())
    queryFloatControls(vkGetPhysicalDeviceProperties2, device,
                       profile.features);

  // A driver may list cooperative matrices that it can't run, so ask for them
  // only if the feature is supported.
  if (!profile.features.cooperativeMatrix)
    return profile;
  LOAD(vkGetPhysicalDeviceCooperativeMatrixPropertiesKHR);
#undef LOAD
  auto rows =
      enumerateAll("vkGetPhysicalDeviceCooperativeMatrixPropertiesKHR",
                   blank<VkCooperativeMatrixPropertiesKHR>(),
                   vkGetPhysicalDeviceCooperativeMatrixPropertiesKHR, device);
  if (!rows)
    return rows.takeError();
  // Clear `pNext`, so that no row keeps a pointer that the driver left there.
  for (const VkCooperativeMatrixPropertiesKHR &row : *rows)
    profile.cooperativeMatrices.push_back(from(row).pNext(nullptr).build());
  return profile;
}

} // namespace mlir::builders::vulkan
