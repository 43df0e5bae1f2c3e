// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A buffer's bytes, with the type and shape to read them by.

#ifndef MLIR_BUILDERS_LIB_RUN_ARRAY_H
#define MLIR_BUILDERS_LIB_RUN_ARRAY_H

#include "Elements.h"

#include <vector>

namespace mlir::builders::run {

using Shape = std::vector<uint64_t>;

/// An extent that a type leaves open: MLIR's `?`.
constexpr uint64_t dynamicExtent = UINT64_MAX;

/// Whether each extent of `general` is open, or is that of `specific`.
bool admits(const Shape &general, const Shape &specific);

/// Row-major, as MLIR's default layout is.
struct ArrayType {
  ElementType element;
  Shape shape;

  /// Both saturate, so an absurd shape never passes for a small one.
  uint64_t getNumElements() const;
  uint64_t getNumBytes() const;
  /// As "4x8xf32".
  std::string str() const;
  /// Where an element is, as "[1, 7]".
  std::string printPosition(uint64_t index) const;
};

struct Array {
  ArrayType type;
  std::string bytes;
};

/// Takes "4x8xf32". For "f32" the shape is empty.
llvm::Expected<ArrayType> parseArrayType(llvm::StringRef text);

/// Prints a line for each row, which starts with the row's position.
void printArray(const ArrayType &type, llvm::StringRef bytes,
                llvm::raw_ostream &os);

} // namespace mlir::builders::run

#endif // MLIR_BUILDERS_LIB_RUN_ARRAY_H
