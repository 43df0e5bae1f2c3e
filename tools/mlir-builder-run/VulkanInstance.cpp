// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Loads Vulkan at run time, and listens to its validation layer.

#include "VulkanInstance.h"
#include "Vulkan/Enumerate.h"
#include "mlir-builders/Vulkan/Query.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/DynamicLibrary.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

#include <cstdlib>

using namespace llvm;
using mlir::builders::detail::vulkan::enumerateAll;
using mlir::builders::detail::vulkan::resultError;

namespace mlir::builders::run {

static constexpr const char *layerName = "VK_LAYER_KHRONOS_validation";

/// A Vulkan installation outside the system's folders, or "". A build tree has
/// a link to the one that it was configured with.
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
  // Lavapipe has cooperative matrices at this width alone.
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
  // Keeps an invalid call from the driver, which may crash on it.
  return severity == VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT;
}

Error VulkanInstance::check(StringRef call, VkResult result) const {
  if (numMessages != 0)
    return createStringError("the validation layer objects to " + call);
  return result == VK_SUCCESS ? Error::success() : resultError(call, result);
}

Error VulkanInstance::createInstance(Validation validation) {
#define LOAD(name) load<PFN_##name>(#name)
  auto layers =
      enumerateAll("vkEnumerateInstanceLayerProperties", VkLayerProperties{},
                   LOAD(vkEnumerateInstanceLayerProperties));
  if (!layers)
    return layers.takeError();
  validating = validation != Validation::Off &&
               any_of(*layers, [](const VkLayerProperties &layer) {
                 return StringRef(layer.layerName) == layerName;
               });

  // General messages are the loader's remarks on what else is installed.
  auto listener = tagged<VkDebugUtilsMessengerCreateInfoEXT>(
      VK_STRUCTURE_TYPE_DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT);
  listener.messageSeverity = VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT |
                             VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT;
  listener.messageType = VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT |
                         VK_DEBUG_UTILS_MESSAGE_TYPE_PERFORMANCE_BIT_EXT;
  listener.pfnUserCallback = onMessage;
  listener.pUserData = &numMessages;

  auto application =
      tagged<VkApplicationInfo>(VK_STRUCTURE_TYPE_APPLICATION_INFO);
  application.pApplicationName = "mlir-builder-run";
  application.apiVersion = VK_API_VERSION_1_3;
  auto info =
      tagged<VkInstanceCreateInfo>(VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO);
  info.pApplicationInfo = &application;
  const char *extension = VK_EXT_DEBUG_UTILS_EXTENSION_NAME;
  if (validating) {
    info.pNext = &listener;
    info.enabledLayerCount = info.enabledExtensionCount = 1;
    info.ppEnabledLayerNames = &layerName;
    info.ppEnabledExtensionNames = &extension;
  }
  VkResult result = LOAD(vkCreateInstance)(&info, nullptr, &instance);
  if (result == VK_ERROR_INCOMPATIBLE_DRIVER)
    return createStringError(
        "no Vulkan driver: the loader finds none that works; install one "
        "(lavapipe needs no GPU), or set VK_LOADER_DEBUG=error to see why");
  if (result != VK_SUCCESS)
    return resultError("vkCreateInstance", result);

#define LOAD_OR_FAIL(name)                                                     \
  vk.name = LOAD(name);                                                        \
  if (!vk.name)                                                                \
    return createStringError("the Vulkan loader has no " #name);
  MLIR_BUILDER_RUN_VULKAN_FUNCTIONS(LOAD_OR_FAIL)
#undef LOAD_OR_FAIL
  cleanup.add(vk.vkDestroyInstance, instance, nullptr);
  if (!validating)
    return Error::success();

  VkDebugUtilsMessengerEXT messenger = VK_NULL_HANDLE;
  result = LOAD(vkCreateDebugUtilsMessengerEXT)(instance, &listener, nullptr,
                                                &messenger);
  cleanup.add(LOAD(vkDestroyDebugUtilsMessengerEXT), instance, messenger,
              nullptr);
  return check("vkCreateDebugUtilsMessengerEXT", result);
#undef LOAD
}

Error VulkanInstance::findDevices() {
  auto handles = enumerateAll("vkEnumeratePhysicalDevices", VkPhysicalDevice{},
                              vk.vkEnumeratePhysicalDevices, instance);
  // The loader reports a failure when each of its drivers has no device.
  if (!handles)
    return createStringError("no Vulkan device: " +
                             toString(handles.takeError()));
  if (handles->empty())
    return createStringError("no Vulkan device: the drivers find none");
  for (VkPhysicalDevice handle : *handles) {
    VulkanDevice &device = devices.emplace_back();
    device.handle = handle;
    if (Error error = vulkan::queryProfile(getProcAddr, instance, handle)
                          .moveInto(device.profile))
      device.fault = toString(std::move(error));
  }
  return check("the query of the devices", VK_SUCCESS);
}

Error VulkanInstance::open(Validation validation) {
  if (Error error = loadLoader().moveInto(getProcAddr))
    return error;
  if (Error error = createInstance(validation))
    return error;
  if (Error error = findDevices())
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
