// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Reads and writes numbers as raw little-endian bytes.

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
  /// Whether the two are the same but for an integer's sign.
  bool isStoredAs(const ElementType &other) const {
    return semantics == other.semantics && getNumBytes() == other.getNumBytes();
  }
};

/// Takes MLIR's names. A signless integer is signed, but for i1.
llvm::Expected<ElementType> parseElementType(llvm::StringRef name);

/// The bits of the number written in `text`.
llvm::Expected<llvm::APInt> parseElement(const ElementType &type,
                                         llvm::StringRef text);
/// With enough digits for `parseElement` to give the same number.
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
