// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Looks up the names of Vulkan's values.

#include "Names.h"

#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace mlir::builders::vulkan {

const Enumerant *findValue(ArrayRef<Enumerant> table, int32_t value) {
  for (const Enumerant &enumerant : table)
    if (enumerant.value == value)
      return &enumerant;
  return nullptr;
}

const Enumerant *findName(ArrayRef<Enumerant> table, StringRef name) {
  if (name.empty())
    return nullptr;
  for (const Enumerant &enumerant : table)
    if (name == enumerant.mlirName || name == enumerant.vulkanName)
      return &enumerant;
  return nullptr;
}

std::string nameOf(ArrayRef<Enumerant> table, int32_t value) {
  const Enumerant *enumerant = findValue(table, value);
  if (!enumerant)
    return formatv("unknown({0})", value);
  return *enumerant->mlirName ? enumerant->mlirName : enumerant->vulkanName;
}

std::string versionName(uint32_t version) {
  return formatv("{0}.{1}.{2}", VK_API_VERSION_MAJOR(version),
                 VK_API_VERSION_MINOR(version), VK_API_VERSION_PATCH(version));
}

Error resultError(const Twine &call, VkResult result) {
#define RESULT(name) Enumerant{name, #name, ""}
  static constexpr Enumerant results[] = {
      RESULT(VK_TIMEOUT),
      RESULT(VK_INCOMPLETE),
      RESULT(VK_ERROR_OUT_OF_HOST_MEMORY),
      RESULT(VK_ERROR_OUT_OF_DEVICE_MEMORY),
      RESULT(VK_ERROR_INITIALIZATION_FAILED),
      RESULT(VK_ERROR_DEVICE_LOST),
      RESULT(VK_ERROR_MEMORY_MAP_FAILED),
      RESULT(VK_ERROR_LAYER_NOT_PRESENT),
      RESULT(VK_ERROR_EXTENSION_NOT_PRESENT),
      RESULT(VK_ERROR_FEATURE_NOT_PRESENT),
      RESULT(VK_ERROR_INCOMPATIBLE_DRIVER),
      RESULT(VK_ERROR_TOO_MANY_OBJECTS),
      RESULT(VK_ERROR_UNKNOWN),
      RESULT(VK_ERROR_VALIDATION_FAILED_EXT)};
#undef RESULT
  return createStringError(call + " failed with " + nameOf(results, result));
}

} // namespace mlir::builders::vulkan
