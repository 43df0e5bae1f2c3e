// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Loads Vulkan at run time, and listens to its validation layer.

#include "VulkanInstance.h"
#include "Vulkan/Names.h"
#include "mlir-builders/Vulkan/Query.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/DynamicLibrary.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

#include <vulkan/vulkan_raii.hpp>

#include <cstdlib>

using namespace llvm;
using mlir::builders::vulkan::resultError;

namespace mlir::builders::run {

static constexpr const char *layerName = "VK_LAYER_KHRONOS_validation";

/// Returns the prefix of a Vulkan installation outside the system directories,
/// or "". A build tree links to the installation that it was configured with.
static std::string findPrefix() {
  if (const char *prefix = std::getenv("MLIR_BUILDERS_VULKAN_PREFIX"))
    return prefix;
  static int anchor;
  std::string self = sys::fs::getMainExecutable("mlir-builder-run", &anchor);
  StringRef root = sys::path::parent_path(sys::path::parent_path(self));
  SmallString<128> prefix;
  if (root.empty() || sys::fs::real_path(root + "/vulkan-prefix", prefix))
    return "";
  return std::string(prefix);
}

static Expected<PFN_vkGetInstanceProcAddr> loadLoader() {
  // Lavapipe supports cooperative matrices only at this vector width.
  setenv("LP_NATIVE_VECTOR_WIDTH", "256", /*overwrite=*/0);

  std::string loader = "libvulkan.so.1";
  if (std::string prefix = findPrefix(); !prefix.empty()) {
    setenv("VK_ADD_DRIVER_FILES", (prefix + "/share/vulkan/icd.d").c_str(),
           /*overwrite=*/0);
    setenv("VK_ADD_LAYER_PATH",
           (prefix + "/share/vulkan/explicit_layer.d").c_str(),
           /*overwrite=*/0);
    if (sys::fs::exists(prefix + "/lib/" + loader))
      loader = prefix + "/lib/" + loader;
  }

  std::string why = loader + " has no vkGetInstanceProcAddr";
  auto library = sys::DynamicLibrary::getPermanentLibrary(loader.c_str(), &why);
  if (void *address = library.getAddressOfSymbol("vkGetInstanceProcAddr"))
    return reinterpret_cast<PFN_vkGetInstanceProcAddr>(address);
  return createStringError("no Vulkan loader: " + why +
                           "; install one, or set MLIR_BUILDERS_VULKAN_PREFIX");
}

static VKAPI_ATTR VkBool32 VKAPI_CALL
onMessage(VkDebugUtilsMessageSeverityFlagBitsEXT severity,
          VkDebugUtilsMessageTypeFlagsEXT,
          const VkDebugUtilsMessengerCallbackDataEXT *data, void *numMessages) {
  ++*static_cast<std::atomic<unsigned> *>(numMessages);
  errs() << formatv("validation: {0}: {1}\n",
                    data->pMessageIdName ? data->pMessageIdName : "message",
                    data->pMessage);
  // Returning true aborts the invalid call, which might crash the driver.
  return severity == VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT;
}

/// Uses the C struct, because Vulkan-Hpp's type for the callback differs
/// between versions.
static vk::DebugUtilsMessengerCreateInfoEXT
describeListener(std::atomic<unsigned> &numMessages) {
  // Leave out general messages, which are only the loader's remarks about other
  // installed software.
  return VkDebugUtilsMessengerCreateInfoEXT{
      VK_STRUCTURE_TYPE_DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT,
      /*pNext=*/nullptr,
      /*flags=*/0,
      VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT |
          VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT,
      VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT |
          VK_DEBUG_UTILS_MESSAGE_TYPE_PERFORMANCE_BIT_EXT,
      onMessage,
      &numMessages};
}

struct VulkanInstance::Handles {
  explicit Handles(PFN_vkGetInstanceProcAddr getProcAddr)
      : context(getProcAddr) {}

  vk::raii::Context context;
  vk::raii::Instance instance = nullptr;
  vk::raii::DebugUtilsMessengerEXT messenger = nullptr;
};

VulkanInstance::VulkanInstance(std::atomic<unsigned> &numMessages)
    : numMessages(numMessages) {}

VulkanInstance::~VulkanInstance() = default;

const vk::raii::Instance &VulkanInstance::getHandle() const {
  return handles->instance;
}

Error VulkanInstance::attempt(StringRef what,
                              function_ref<void()> calls) const {
  VkResult result = VK_SUCCESS;
  try {
    calls();
  } catch (const vk::SystemError &error) {
    result = VkResult(error.code().value());
  }
  if (numMessages != 0)
    return createStringError("the validation layer reports an error in " +
                             what);
  for (const char *variable : {"VK_DRIVER_FILES", "VK_ICD_FILENAMES"})
    if (const char *files = std::getenv(variable);
        files && result == VK_ERROR_INCOMPATIBLE_DRIVER)
      return createStringError(
          formatv("no Vulkan driver: {0} restricts the loader to '{1}', which "
                  "names no working driver",
                  variable, files));
  if (result == VK_ERROR_INCOMPATIBLE_DRIVER)
    return createStringError(
        "no Vulkan driver: the loader finds no working one; install one "
        "(lavapipe needs no GPU), or set VK_LOADER_DEBUG=error to see why");
  return result == VK_SUCCESS ? Error::success() : resultError(what, result);
}

Error VulkanInstance::createInstance(Validation validation) {
  return attempt("vkCreateInstance", [&] {
    validating = validation != Validation::Off &&
                 any_of(handles->context.enumerateInstanceLayerProperties(),
                        [](const vk::LayerProperties &layer) {
                          return StringRef(layer.layerName.data()) == layerName;
                        });
    auto application = vk::ApplicationInfo()
                           .setPApplicationName("mlir-builder-run")
                           .setApiVersion(VK_API_VERSION_1_3);
    vk::InstanceCreateInfo info({}, &application);
    vk::DebugUtilsMessengerCreateInfoEXT listener =
        describeListener(numMessages);
    const char *extension = VK_EXT_DEBUG_UTILS_EXTENSION_NAME;
    if (validating)
      info.setPNext(&listener)
          .setPEnabledLayerNames(layerName)
          .setPEnabledExtensionNames(extension);
    handles->instance = handles->context.createInstance(info);
    if (validating)
      handles->messenger =
          handles->instance.createDebugUtilsMessengerEXT(listener);
  });
}

Error VulkanInstance::findDevices(PFN_vkGetInstanceProcAddr getProcAddr) {
  std::vector<vk::raii::PhysicalDevice> found;
  // The loader reports a failure when each of its drivers has no device.
  if (Error error = attempt("vkEnumeratePhysicalDevices", [&] {
        found = handles->instance.enumeratePhysicalDevices();
      }))
    return createStringError("no Vulkan device: " + toString(std::move(error)));
  if (found.empty())
    return createStringError("no Vulkan device: the drivers find none");
  return attempt("the query of the devices", [&] {
    for (const vk::raii::PhysicalDevice &physical : found) {
      VulkanDevice &device = devices.emplace_back();
      device.handle = *physical;
      if (Error error = vulkan::queryProfile(getProcAddr, *handles->instance,
                                             device.handle)
                            .moveInto(device.profile))
        device.fault = toString(std::move(error));
    }
  });
}

Error VulkanInstance::open(Validation validation) {
  Expected<PFN_vkGetInstanceProcAddr> getProcAddr = loadLoader();
  if (!getProcAddr)
    return getProcAddr.takeError();
  handles = std::make_unique<Handles>(*getProcAddr);
  if (Error error = createInstance(validation))
    return error;
  if (Error error = findDevices(*getProcAddr))
    return error;
  if (validation == Validation::Required && !validating)
    return createStringError("the validation layer " + Twine(layerName) +
                             " is not installed; install it, or pass "
                             "--no-validation");
  return Error::success();
}

Expected<const VulkanDevice &>
VulkanInstance::chooseDevice(std::optional<unsigned> index) const {
  if (index && *index >= devices.size())
    return createStringError(
        formatv("there is no Vulkan device {0}: {1} found, counted from 0",
                *index, devices.size()));
  auto rank = [](const VulkanDevice &device) {
    return device.profile ? 1 + device.profile->features.cooperativeMatrix : 0;
  };
  const VulkanDevice &device =
      index ? devices[*index] : *max_element(devices, [&](auto &a, auto &b) {
        return rank(a) < rank(b);
      });
  if (!device.profile)
    return createStringError(device.fault);
  return device;
}

} // namespace mlir::builders::run
