// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What the lowering records in a binary for mlir-builder-run, because neither
// SPIR-V nor PTX has a place for it. A note is the text of an OpSourceExtension
// in SPIR-V, and a comment in PTX. Drivers ignore both.

#ifndef MLIR_BUILDERS_LIB_LOWERING_NOTES_H
#define MLIR_BUILDERS_LIB_LOWERING_NOTES_H

#include "llvm/ADT/StringRef.h"

#include <optional>

namespace mlir::builders::lowering {

/// Followed by the subgroup size that a SPIR-V binary was lowered for.
inline constexpr llvm::StringLiteral kSubgroupSizeNote =
    "mlir_builders.subgroup_size=";

inline std::optional<uint32_t> parseSubgroupSizeNote(llvm::StringRef text) {
  uint32_t size = 0;
  if (!text.consume_front(kSubgroupSizeNote) || text.getAsInteger(10, size))
    return std::nullopt;
  return size;
}

/// Followed by the types of a kernel's arguments, a space and the kernel's
/// name: "2x3xf32,-,?xi8 scale". The dynamic sizes and the temporaries are not
/// listed.
inline constexpr llvm::StringLiteral kArgumentsNote =
    "mlir_builders.arguments=";
inline constexpr llvm::StringLiteral kNotABuffer = "-";

/// An attribute with which mlir-builder-check asks for a module's PTX without
/// LLVM's optimizations.
inline constexpr llvm::StringLiteral kUnoptimizedMark =
    "mlir_builders.unoptimized";

} // namespace mlir::builders::lowering

#endif // MLIR_BUILDERS_LIB_LOWERING_NOTES_H
