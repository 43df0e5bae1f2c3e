// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The element types of buffers, and conversions of single elements between
// text, APInt and raw little-endian bytes. The runner links no MLIR, so it uses
// ElementType in place of mlir::Type.

#ifndef MLIR_BUILDERS_LIB_RUN_ELEMENTS_H
#define MLIR_BUILDERS_LIB_RUN_ELEMENTS_H

#include "llvm/ADT/APFloat.h"
#include "llvm/Support/Error.h"

namespace mlir::builders::run {

struct ElementType {
  std::string name;
  unsigned numBits = 0;
  /// Null for an integer.
  const llvm::fltSemantics *semantics = nullptr;
  bool isSigned = false;

  /// An i1 or an i4 has a byte to itself, as in MLIR's memrefs.
  unsigned getNumBytes() const {
    return llvm::PowerOf2Ceil(llvm::divideCeil(numBits, 8));
  }
  bool isIndex() const { return name == "index"; }
  /// Returns whether both types have the same float format, or are both
  /// integers that take the same number of bytes.
  bool isStoredAs(const ElementType &other) const {
    return semantics == other.semantics && getNumBytes() == other.getNumBytes();
  }
};

/// Parses an MLIR type name, such as "f32". Signless integers other than i1 are
/// treated as signed.
llvm::Expected<ElementType> parseElementType(llvm::StringRef name);

/// The bits of the number written in `text`.
llvm::Expected<llvm::APInt> parseElement(const ElementType &type,
                                         llvm::StringRef text);
/// Prints a number with enough digits for `parseElement` to read it back
/// exactly.
std::string printElement(const ElementType &type, const llvm::APInt &bits);

llvm::APInt loadElement(const ElementType &type, llvm::StringRef buffer,
                        size_t index);
void appendElement(const ElementType &type, const llvm::APInt &bits,
                   std::string &buffer);

/// `type` must be a float.
double toDouble(const ElementType &type, const llvm::APInt &bits);
llvm::APInt fromDouble(const ElementType &type, double value);

} // namespace mlir::builders::run

#endif // MLIR_BUILDERS_LIB_RUN_ELEMENTS_H
