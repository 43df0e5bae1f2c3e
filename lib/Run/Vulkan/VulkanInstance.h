// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What the files of the Vulkan back end share: the instance, which loads Vulkan
// and listens to its validation layer, and the steps of a run.

#ifndef MLIR_BUILDERS_LIB_RUN_VULKAN_VULKANINSTANCE_H
#define MLIR_BUILDERS_LIB_RUN_VULKAN_VULKANINSTANCE_H

#include "SpirvReflection.h"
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

struct SubgroupPlan {
  /// The size to require of the pipeline, if any.
  std::optional<uint32_t> pinnedSize;
  bool requiresFullSubgroups = false;
};

/// `size` is what the kernel was made for, if that is known. A workgroup may
/// have up to `maxPinnedSubgroups` of a required size: 0 if the device can't
/// require one.
llvm::Expected<SubgroupPlan> planSubgroups(const SpirvKernel &kernel,
                                           std::optional<uint32_t> size,
                                           const vulkan::DeviceProfile &device,
                                           uint32_t maxPinnedSubgroups);

/// Runs a job that `prepareSpirv` has accepted.
llvm::Error runOnDevice(const VulkanInstance &instance,
                        const VulkanDevice &device, const SpirvModule &module,
                        Job &job);

} // namespace mlir::builders::run

#endif // MLIR_BUILDERS_LIB_RUN_VULKAN_VULKANINSTANCE_H
