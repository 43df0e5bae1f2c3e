// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Loads Vulkan at run time, and listens to its validation layer.

#ifndef MLIR_BUILDER_RUN_VULKANINSTANCE_H
#define MLIR_BUILDER_RUN_VULKANINSTANCE_H

#include "mlir-builders/Vulkan/DeviceProfile.h"
#include "llvm/ADT/STLFunctionalExtras.h"

#include <atomic>
#include <memory>
#include <optional>

// vulkan_raii.hpp takes seconds to parse, so only its users include it.
namespace vk::raii {
class Instance;
} // namespace vk::raii

namespace mlir::builders::run {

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
  explicit VulkanInstance(std::atomic<unsigned> &numMessages);
  ~VulkanInstance();

  /// No loader, no driver and no device are errors.
  llvm::Error open(Validation validation);

  const vk::raii::Instance &getHandle() const;
  const std::vector<VulkanDevice> &getDevices() const { return devices; }
  bool isValidating() const { return validating; }

  /// A device that has a profile. Without an index, the first one, preferring
  /// one with cooperative matrices.
  llvm::Expected<const VulkanDevice &>
  chooseDevice(std::optional<unsigned> index) const;

  /// Runs calls of Vulkan-Hpp, which throws. Gives an error that names `what`
  /// if one fails, or if the layer has objected to anything yet.
  llvm::Error attempt(llvm::StringRef what,
                      llvm::function_ref<void()> calls) const;

private:
  struct Handles;

  llvm::Error createInstance(Validation validation);
  llvm::Error findDevices(PFN_vkGetInstanceProcAddr getProcAddr);

  std::atomic<unsigned> &numMessages;
  std::unique_ptr<Handles> handles;
  std::vector<VulkanDevice> devices;
  bool validating = false;
};

} // namespace mlir::builders::run

#endif // MLIR_BUILDER_RUN_VULKANINSTANCE_H
