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
  /// `numMessages`. Some messages arrive only when the instance is destroyed.
  explicit VulkanInstance(std::atomic<unsigned> &numMessages);
  ~VulkanInstance();

  /// Creates the instance. Fails if there is no loader, no driver or no device.
  llvm::Error open(Validation validation);

  const vk::raii::Instance &getHandle() const;
  const std::vector<VulkanDevice> &getDevices() const { return devices; }
  bool isValidating() const { return validating; }

  /// Returns the device at `index`, and fails if it could not be queried.
  /// Without an index, picks the first usable device, preferring one with
  /// cooperative matrices.
  llvm::Expected<const VulkanDevice &>
  chooseDevice(std::optional<unsigned> index) const;

  /// Runs `calls`, and catches the exceptions of Vulkan-Hpp. Returns an error
  /// that names `what` if a call fails, or if the validation layer has reported
  /// anything so far.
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

/// Decides whether a kernel's pipeline must require a subgroup size. `size` is
/// the size that the kernel was lowered for, if known. `maxPinnedSubgroups` is
/// how many subgroups a workgroup may have when their size is required, or 0 if
/// the device can't require a size.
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
