// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Loads Vulkan at run time, and listens to its validation layer.

#ifndef MLIR_BUILDER_RUN_VULKANINSTANCE_H
#define MLIR_BUILDER_RUN_VULKANINSTANCE_H

#include "Cleanup.h"
#include "mlir-builders/Vulkan/DeviceProfile.h"

#include <atomic>
#include <optional>

#define MLIR_BUILDER_RUN_VULKAN_FUNCTIONS(X)                                   \
  X(vkAllocateCommandBuffers)                                                  \
  X(vkAllocateDescriptorSets)                                                  \
  X(vkAllocateMemory)                                                          \
  X(vkBeginCommandBuffer)                                                      \
  X(vkBindBufferMemory)                                                        \
  X(vkCmdBindDescriptorSets)                                                   \
  X(vkCmdBindPipeline)                                                         \
  X(vkCmdDispatch)                                                             \
  X(vkCmdPipelineBarrier)                                                      \
  X(vkCreateBuffer)                                                            \
  X(vkCreateCommandPool)                                                       \
  X(vkCreateComputePipelines)                                                  \
  X(vkCreateDescriptorPool)                                                    \
  X(vkCreateDescriptorSetLayout)                                               \
  X(vkCreateDevice)                                                            \
  X(vkCreatePipelineLayout)                                                    \
  X(vkCreateShaderModule)                                                      \
  X(vkDestroyBuffer)                                                           \
  X(vkDestroyCommandPool)                                                      \
  X(vkDestroyDescriptorPool)                                                   \
  X(vkDestroyDescriptorSetLayout)                                              \
  X(vkDestroyDevice)                                                           \
  X(vkDestroyInstance)                                                         \
  X(vkDestroyPipeline)                                                         \
  X(vkDestroyPipelineLayout)                                                   \
  X(vkDestroyShaderModule)                                                     \
  X(vkEndCommandBuffer)                                                        \
  X(vkEnumerateDeviceExtensionProperties)                                      \
  X(vkEnumeratePhysicalDevices)                                                \
  X(vkFreeMemory)                                                              \
  X(vkGetBufferMemoryRequirements)                                             \
  X(vkGetDeviceQueue)                                                          \
  X(vkGetPhysicalDeviceFeatures2)                                              \
  X(vkGetPhysicalDeviceMemoryProperties)                                       \
  X(vkGetPhysicalDeviceProperties2)                                            \
  X(vkGetPhysicalDeviceQueueFamilyProperties)                                  \
  X(vkMapMemory)                                                               \
  X(vkQueueSubmit)                                                             \
  X(vkQueueWaitIdle)                                                           \
  X(vkUpdateDescriptorSets)

namespace mlir::builders::run {

struct VulkanFunctions {
#define DECLARE(name) PFN_##name name = nullptr;
  MLIR_BUILDER_RUN_VULKAN_FUNCTIONS(DECLARE)
#undef DECLARE
};

/// A zeroed struct with its `sType`.
template <typename Struct>
Struct tagged(VkStructureType type) {
  // NOLINTNEXTLINE(bugprone-invalid-enum-default-initialization)
  Struct result = {};
  result.sType = type;
  return result;
}

struct VulkanDevice {
  VkPhysicalDevice handle = VK_NULL_HANDLE;
  /// If the device can't be queried, `fault` says why.
  std::optional<vulkan::DeviceProfile> profile;
  std::string fault;
};

enum class Validation { Off, IfInstalled, Required };

class VulkanInstance {
public:
  /// Prints each message of the validation layer, and counts it in
  /// `numMessages`. Some come only when this is destroyed.
  explicit VulkanInstance(std::atomic<unsigned> &numMessages)
      : numMessages(numMessages) {}

  /// No loader, no driver and no device are errors.
  llvm::Error open(Validation validation);

  const VulkanFunctions &getFunctions() const { return vk; }
  const std::vector<VulkanDevice> &getDevices() const { return devices; }
  bool isValidating() const { return validating; }

  /// A device that has a profile. Without an index, the first one, preferring
  /// one with cooperative matrices.
  llvm::Expected<const VulkanDevice &>
  chooseDevice(std::optional<unsigned> index) const;

  /// An error if a call failed, or if the layer has objected to anything yet.
  llvm::Error check(llvm::StringRef call, VkResult result) const;

private:
  llvm::Error createInstance(Validation validation);
  llvm::Error findDevices();

  template <typename Function>
  Function load(const char *name) const {
    return reinterpret_cast<Function>(getProcAddr(instance, name));
  }

  std::atomic<unsigned> &numMessages;
  PFN_vkGetInstanceProcAddr getProcAddr = nullptr;
  VkInstance instance = VK_NULL_HANDLE;
  VulkanFunctions vk;
  std::vector<VulkanDevice> devices;
  bool validating = false;
  Cleanup cleanup;
};

} // namespace mlir::builders::run

#endif // MLIR_BUILDER_RUN_VULKANINSTANCE_H
