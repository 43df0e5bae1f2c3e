// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Defines the notes in which the lowering passes facts to mlir-builder-run that
// neither SPIR-V nor PTX has a place for. A note is stored in the binary: as
// the text of an OpSourceExtension in SPIR-V, and as a comment in PTX. Drivers
// ignore both.

#ifndef MLIR_BUILDERS_LIB_LOWERING_NOTES_H
#define MLIR_BUILDERS_LIB_LOWERING_NOTES_H

#include "llvm/ADT/StringRef.h"

#include <optional>

namespace mlir::builders::lowering {

/// The prefix of the note that gives the subgroup size that a SPIR-V binary was
/// lowered for.
inline constexpr llvm::StringLiteral kSubgroupSizeNote =
    "mlir_builders.subgroup_size=";

inline std::optional<uint32_t> parseSubgroupSizeNote(llvm::StringRef text) {
  uint32_t size = 0;
  if (!text.consume_front(kSubgroupSizeNote) || text.getAsInteger(10, size))
    return std::nullopt;
  return size;
}

/// The prefix of the note that describes a kernel's arguments. It is followed
/// by their types, a space and the kernel's name: "2x3xf32,-,?xi8 scale". The
/// arguments that the lowering adds for dynamic sizes and temporary buffers are
/// not listed.
inline constexpr llvm::StringLiteral kArgumentsNote =
    "mlir_builders.arguments=";
inline constexpr llvm::StringLiteral kNotABuffer = "-";

/// An attribute with which mlir-builder-check asks for a module's PTX without
/// LLVM's optimizations.
inline constexpr llvm::StringLiteral kUnoptimizedMark =
    "mlir_builders.unoptimized";

} // namespace mlir::builders::lowering

#endif // MLIR_BUILDERS_LIB_LOWERING_NOTES_H
