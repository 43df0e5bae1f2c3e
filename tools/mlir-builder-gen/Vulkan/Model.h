// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Describes the Vulkan builders to emit. The names of the setters, and which of
// them are required, are decided when the model is built, so the emitter only
// formats text.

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
  /// Vulkan's headers declare the struct if any of these macros is defined.
  std::vector<std::string> guards;
  /// The structs that can head the chain.
  std::vector<std::string> roots;
};

struct StructBuilder {
  std::string name;
  std::vector<std::string> guards;
  /// Members with a fixed value, such as `sType`, which get no setter.
  std::vector<std::pair<std::string, std::string>> fixedMembers;
  std::vector<Setter> setters;
  /// The structs that this one extends, and itself if others extend it.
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

/// Calls `PrintFatalError` if the registry or the hints are invalid.
Model buildModel(const Registry &registry, const Hints &hints);

} // namespace mlir::builders::gen::vulkan

#endif // MLIR_BUILDER_GEN_VULKAN_MODEL_H
