// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The parts of the Vulkan registry, vk.xml, that the builders need, as plain
// structs: Vulkan's structs and enums, and the versions and extensions that
// declare them.

#ifndef MLIR_BUILDER_GEN_VULKAN_REGISTRY_H
#define MLIR_BUILDER_GEN_VULKAN_REGISTRY_H

#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Error.h"

#include <string>
#include <vector>

namespace mlir::builders::gen::vulkan {

struct RegistryMember {
  std::string name;
  /// What precedes the name in C, such as "const void *".
  std::string type;
  /// What follows it in an array, such as "[3][4]".
  std::string extents;
  /// The only value that the member may have, as for `sType`.
  std::string fixedValue;
  bool optional = false;
};

struct RegistryStruct {
  std::string name;
  std::vector<RegistryMember> members;
  std::vector<std::string> extends;
  /// The extensions and core versions that declare it. Vulkan's headers define
  /// a macro of each name.
  std::vector<std::string> providers;
  bool mayRepeat = false;
};

struct RegistryEnumerant {
  std::string name;
  int32_t value = 0;
  /// Other names of the same enumerant.
  std::vector<std::string> aliases;
};

/// Holds only what Vulkan's headers declare, so it omits disabled extensions
/// and Vulkan SC.
struct Registry {
  /// Such as "1.4.341".
  std::string version;
  llvm::StringSet<> extensions;
  std::vector<RegistryStruct> structs;
  /// The enumerants of each enum that isn't a bit mask.
  llvm::StringMap<std::vector<RegistryEnumerant>> enums;
};

llvm::Expected<Registry> readRegistry(llvm::StringRef path);

} // namespace mlir::builders::gen::vulkan

#endif // MLIR_BUILDER_GEN_VULKAN_REGISTRY_H
