// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The Vulkan builders to emit: every name, and what is required.

#ifndef MLIR_BUILDER_GEN_VULKAN_MODEL_H
#define MLIR_BUILDER_GEN_VULKAN_MODEL_H

#include <cstdint>
#include <string>
#include <vector>

namespace mlir::builders::gen::vulkan {

struct Hints;
struct Registry;

struct Setter {
  enum class Kind { Value, Bool, Array, Next };
  Kind kind = Kind::Value;
  std::string name;
  /// The C member, its type, and its extents if it is an array.
  std::string member, type, extents;
  bool required = false;
};

/// A struct that can be in a `pNext` chain with one that has a builder.
struct ChainedStruct {
  std::string name;
  /// The macros of which any one means that the struct is declared.
  std::vector<std::string> guards;
  /// The structs that can head the chain.
  std::vector<std::string> roots;
};

struct StructBuilder {
  std::string name;
  std::vector<std::string> guards;
  /// Members that the user never sets, and their values: `sType`.
  std::vector<std::pair<std::string, std::string>> fixedMembers;
  std::vector<Setter> setters;
  /// What it extends, and itself if anything extends it.
  std::vector<std::string> chainRoots;
  bool mayRepeat = false;
};

struct Enumerant {
  int32_t value = 0;
  std::string vulkanName;
  /// Empty if MLIR has no match.
  std::string mlirName;
};

struct Model {
  std::string registryVersion;
  std::vector<StructBuilder> builders;
  std::vector<std::string> roots;
  std::vector<ChainedStruct> chainedStructs;
  std::vector<Enumerant> componentTypes, scopes;
};

/// Reports a fault in either input as TableGen does: fatally.
Model buildModel(const Registry &registry, const Hints &hints);

} // namespace mlir::builders::gen::vulkan

#endif // MLIR_BUILDER_GEN_VULKAN_MODEL_H
