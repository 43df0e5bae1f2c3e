// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Reads raw little-endian bytes as numbers, and compares them.

#ifndef MLIR_BUILDER_RUN_ELEMENTS_H
#define MLIR_BUILDER_RUN_ELEMENTS_H

#include "llvm/ADT/APFloat.h"
#include "llvm/Support/Error.h"

namespace mlir::builders::run {

struct ElementType {
  std::string name;
  unsigned numBytes = 0;
  /// Null for an integer.
  const llvm::fltSemantics *semantics = nullptr;
  bool isSigned = false;
};

llvm::Expected<ElementType> parseElementType(llvm::StringRef name);

/// The bytes of the number written in `text`.
llvm::Expected<std::string> parseScalar(const ElementType &type,
                                        llvm::StringRef text);

/// Floats match if |actual - expected| <= absolute + relative * |expected|.
struct Tolerance {
  double absolute = 0, relative = 0;
};

struct Comparison {
  bool matches = false;
  /// The count, the largest error and the first difference.
  std::string summary;
};

/// Integers must be equal. A NaN matches only a NaN, and an infinity only
/// itself. Both buffers must have the same whole number of elements.
Comparison compare(const ElementType &type, llvm::StringRef actual,
                   llvm::StringRef expected, Tolerance tolerance);

} // namespace mlir::builders::run

#endif // MLIR_BUILDER_RUN_ELEMENTS_H
