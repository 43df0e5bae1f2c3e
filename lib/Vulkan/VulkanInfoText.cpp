// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Reads the text that vulkaninfo prints. A device's part of it looks like this:
//
//   GPU0:
//   VkPhysicalDeviceLimits:
//   -----------------------
//       maxComputeWorkGroupInvocations = 1024
//       maxComputeWorkGroupSize: count = 3
//           1024
//
// Indentation is ignored, since it rarely survives being pasted somewhere.

#include "Formats.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace mlir::builders::vulkan {

/// The heading of each cooperative matrix in the text. In the parsed tree, it
/// is the key of the array of all of them.
static constexpr StringLiteral rowHeading = "VkCooperativeMatrixPropertiesKHR";

/// A field that is added to a device when another device follows it, which
/// shows that its report was not cut short.
static constexpr StringLiteral endMark = "end";

static bool isIdentifier(StringRef text) {
  return !text.empty() &&
         all_of(text, [](char c) { return isAlnum(c) || c == '_'; });
}

/// A number may be followed by another spelling of it: "1.4.354 (4211042)".
static json::Value parseValue(StringRef text) {
  if (text == "true" || text == "false")
    return text == "true";
  text = text.split(" (").first;
  if (uint32_t number = 0;
      !text.getAsInteger(text.starts_with("0x") ? 0 : 10, number))
    return number;
  return toJSONString(text);
}

Expected<json::Value> parseVulkanInfoText(StringRef text) {
  json::Object devices;
  // Where the following lines belong.
  json::Object *device = nullptr, *currentStruct = nullptr;
  json::Array *list = nullptr;
  SmallVector<StringRef> lines;
  SplitString(text, lines, "\r\n");
  for (StringRef line : lines) {
    line = line.trim();
    if (list && isIdentifier(line)) {
      list->push_back(parseValue(line));
      continue;
    }
    if (line.empty())
      continue;
    list = nullptr;

    size_t end = line.find_first_of(":=");
    std::string key = line.substr(0, end).rtrim().str();
    if (end == StringRef::npos || !isIdentifier(key))
      continue;
    StringRef rest = line.substr(end + 1).ltrim();
    bool isHeading = line[end] == ':' && rest.empty();

    if (StringRef index = key;
        isHeading && index.consume_front("GPU") && all_of(index, isDigit)) {
      if (device)
        (*device)[endMark] = true;
      auto [entry, isNew] = devices.try_emplace(key, json::Object());
      if (!isNew)
        return createStringError(
            "the file has '" + key +
            ":' twice; save each report of vulkaninfo in a file of its own");
      device = entry->second.getAsObject();
      currentStruct = nullptr;
    } else if (!device) {
      continue;
    } else if (key == VK_KHR_COOPERATIVE_MATRIX_EXTENSION_NAME) {
      (*device)[key] = true;
      currentStruct = nullptr;
    } else if (isHeading && key == rowHeading) {
      json::Array &rows =
          *device->try_emplace(key, json::Array()).first->second.getAsArray();
      rows.emplace_back(json::Object());
      currentStruct = rows.back().getAsObject();
    } else if (isHeading && StringRef(key).starts_with_insensitive("vk")) {
      if (key == "VkPhysicalDeviceProperties" && device->get(key))
        return createStringError(
            "the file has a second device without a heading such as 'GPU1:'");
      currentStruct = ((*device)[key] = json::Object()).getAsObject();
    } else if (currentStruct && line[end] == ':') {
      list = ((*currentStruct)[key] = json::Array()).getAsArray();
    } else if (currentStruct) {
      (*currentStruct)[key] =
          key == "deviceName" ? toJSONString(rest) : parseValue(rest);
    }
  }
  return json::Value(std::move(devices));
}

/// Returns whether the device's report is complete. One that was cut short
/// would otherwise look like a device with fewer features.
static bool hasAllFeatures(const Field &device) {
  if (!device["VkPhysicalDeviceProperties"].exists())
    return false;
  // vulkaninfo prints the properties, then the features, and then the rows.
  if (device[rowHeading].exists() || device[endMark].exists())
    return true;
  auto reaches = [&](const std::string &prefix, StringRef lastNeeded) {
    return !device[prefix + "Properties"].exists() ||
           device[prefix + "Features"][lastNeeded].exists();
  };
  return reaches("VkPhysicalDevice", "shaderInt16") &&
         reaches("VkPhysicalDeviceVulkan12", "vulkanMemoryModelDeviceScope") &&
         reaches("VkPhysicalDeviceVulkan13", "computeFullSubgroups");
}

Report readVulkanInfoDevice(const Field &device) {
  Report report;
  report.name = device.getPath().str();
  report.hasCooperativeMatrixExtension =
      device[VK_KHR_COOPERATIVE_MATRIX_EXTENSION_NAME].exists();
  for (StringRef name : device.keys())
    report.addStruct(name, device[name]);
  if (device[rowHeading].exists())
    report.rows = device[rowHeading].elements();
  if (!hasAllFeatures(device))
    device.fail("the report of " + report.name +
                " lacks the device's features, so it is a "
                "summary or was cut short; save the whole output of "
                "`vulkaninfo --show-all`");
  return report;
}

} // namespace mlir::builders::vulkan
