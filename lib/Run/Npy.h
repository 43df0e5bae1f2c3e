// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Reads and writes NumPy's .npy format, of which versions 1 to 3 can be read.
// Users pass buffers to mlir-builder-run in this format, and so does
// mlir-builder-check.

#ifndef MLIR_BUILDERS_LIB_RUN_NPY_H
#define MLIR_BUILDERS_LIB_RUN_NPY_H

#include "Array.h"

namespace mlir::builders::run {

/// Returns whether the path ends in ".npy", ignoring case.
bool hasNpyName(llvm::StringRef path);
/// Whether a file claims to be NumPy's, by its name or by its first bytes.
bool isNpy(llvm::StringRef path, llvm::StringRef contents);

/// The values come out little-endian and row-major, however they were saved.
llvm::Expected<Array> decodeNpy(llvm::StringRef contents);
std::string encodeNpy(const ArrayType &type, llvm::StringRef bytes);

/// Returns whether a file of `saved` elements can be used where `wanted` ones
/// are needed. NumPy has no bf16, so 16-bit integers are accepted for it.
bool canReadAs(const ElementType &saved, const ElementType &wanted);

} // namespace mlir::builders::run

#endif // MLIR_BUILDERS_LIB_RUN_NPY_H
