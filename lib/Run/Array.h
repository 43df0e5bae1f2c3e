// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Arrays as mlir-builder-run and mlir-builder-check hold them in host memory:
// raw bytes, with the element type and the shape needed to interpret them.

#ifndef MLIR_BUILDERS_LIB_RUN_ARRAY_H
#define MLIR_BUILDERS_LIB_RUN_ARRAY_H

#include "Elements.h"

#include <vector>

namespace mlir::builders::run {

using Shape = std::vector<uint64_t>;

/// Marks a dynamic extent, which MLIR writes as `?`.
constexpr uint64_t dynamicExtent = UINT64_MAX;

/// Returns whether the ranks are equal, and each extent of `general` is either
/// dynamic or equal to that of `specific`.
bool admits(const Shape &general, const Shape &specific);

/// Row-major, as MLIR's default layout is.
struct ArrayType {
  ElementType element;
  Shape shape;

  /// Both counts saturate on overflow, so a huge shape is never mistaken for a
  /// small one.
  uint64_t getNumElements() const;
  uint64_t getNumBytes() const;
  /// Returns the type as text, such as "4x8xf32".
  std::string str() const;
  /// Converts a linear index to coordinates, such as "[1, 7]".
  std::string printPosition(uint64_t index) const;
};

struct Array {
  ArrayType type;
  std::string bytes;
};

/// Parses text such as "4x8xf32". For "f32" the shape is empty.
llvm::Expected<ArrayType> parseArrayType(llvm::StringRef text);

/// Prints a line for each row, which starts with the row's position.
void printArray(const ArrayType &type, llvm::StringRef bytes,
                llvm::raw_ostream &os);

} // namespace mlir::builders::run

#endif // MLIR_BUILDERS_LIB_RUN_ARRAY_H
