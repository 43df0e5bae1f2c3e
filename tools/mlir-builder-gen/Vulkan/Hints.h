// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The records of mlir-builders/Vulkan/Hints.td, as plain data.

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
