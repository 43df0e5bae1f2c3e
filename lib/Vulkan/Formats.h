// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The three formats that a device profile is read from. ReadProfile.cpp tells
// them apart.
//
// This project's own JSON maps directly to a DeviceProfile. The other two,
// vulkaninfo's text and Vulkan Profiles JSON, both list the members of Vulkan's
// structs. Their readers only collect those members in a `Report`, and
// `toProfile` interprets them.

#ifndef MLIR_BUILDERS_LIB_VULKAN_FORMATS_H
#define MLIR_BUILDERS_LIB_VULKAN_FORMATS_H

#include "Field.h"

#include "llvm/ADT/StringMap.h"

namespace mlir::builders::vulkan {

/// The value of the field "format" in this project's JSON.
inline constexpr llvm::StringLiteral storedFormatName =
    "mlir-builders-device-profile";

/// Reads this project's JSON.
DeviceProfile readStoredProfile(const Field &root);

/// What a file says about one device, or about one set of requirements.
struct Report {
  /// Adds the members of a Vulkan struct. Structs that are irrelevant to a
  /// profile are ignored.
  void addStruct(llvm::StringRef name, const Field &contents);

  /// The device's name, for reports that have no `deviceName`.
  std::string name;
  /// Whether the report states requirements instead of describing a device.
  /// Requirements give minimum values, and may leave out any of them.
  bool isRequirements = false;
  bool hasCooperativeMatrixExtension = false;
  /// A member may have several values, because Vulkan repeats the members of a
  /// promoted extension in a core struct.
  llvm::StringMap<std::vector<Field>> members;
  std::vector<Field> rows;
};

/// Interprets a report. Errors go to `root`, and the caller verifies the
/// result. Its subgroup size is 0 if the report doesn't settle it.
DeviceProfile toProfile(const Report &report, const Field &root);

/// Turns vulkaninfo's text into a tree, with one field for each device, such as
/// "GPU0". The tree is empty if the text has no devices.
llvm::Expected<llvm::json::Value> parseVulkanInfoText(llvm::StringRef text);
/// Reads one device of that tree.
Report readVulkanInfoDevice(const Field &device);

/// The names of the profiles in a Vulkan Profiles file.
std::vector<llvm::StringRef> listVulkanProfiles(const Field &root);
/// Reads one of those profiles.
Report readVulkanProfile(const Field &root, llvm::StringRef name);

} // namespace mlir::builders::vulkan

#endif // MLIR_BUILDERS_LIB_VULKAN_FORMATS_H
