// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// NumPy's .npy format, versions 1 to 3.

#ifndef MLIR_BUILDERS_LIB_RUN_NPY_H
#define MLIR_BUILDERS_LIB_RUN_NPY_H

#include "Array.h"

namespace mlir::builders::run {

/// Whether the name ends as one of NumPy's files does.
bool hasNpyName(llvm::StringRef path);
/// Whether a file claims to be NumPy's, by its name or by its first bytes.
bool isNpy(llvm::StringRef path, llvm::StringRef contents);

/// The values come out little-endian and row-major, however they were saved.
llvm::Expected<Array> decodeNpy(llvm::StringRef contents);
std::string encodeNpy(const ArrayType &type, llvm::StringRef bytes);

/// Whether a file of `saved` values can stand for `wanted` ones. NumPy has no
/// bf16, so that is also taken as 16-bit integers.
bool canReadAs(const ElementType &saved, const ElementType &wanted);

} // namespace mlir::builders::run

#endif // MLIR_BUILDERS_LIB_RUN_NPY_H
