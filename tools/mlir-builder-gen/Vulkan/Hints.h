// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The hints for -gen-vulkan-builders, as plain structs. They select the structs
// that get builders, and map Vulkan's enumerants to MLIR's. Their TableGen
// classes are in mlir-builders/Vulkan/Hints.td.

#ifndef MLIR_BUILDER_GEN_VULKAN_HINTS_H
#define MLIR_BUILDER_GEN_VULKAN_HINTS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/SMLoc.h"

#include <string>
#include <vector>

namespace llvm {
class RecordKeeper;
} // namespace llvm

namespace mlir::builders::gen::vulkan {

struct TextHint {
  llvm::ArrayRef<llvm::SMLoc> loc;
  std::string text;
};

struct EnumerantHint {
  llvm::ArrayRef<llvm::SMLoc> loc;
  std::string vulkanName, mlirName, extension;
};

struct Hints {
  std::vector<TextHint> structPatterns, requiredExtensions;
  std::vector<EnumerantHint> componentTypes, scopes;
};

Hints readHints(const llvm::RecordKeeper &records);

} // namespace mlir::builders::gen::vulkan

#endif // MLIR_BUILDER_GEN_VULKAN_HINTS_H
