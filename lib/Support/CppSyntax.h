// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// C++'s rules for names and string literals, for the programs that write C++.

#ifndef MLIR_BUILDERS_LIB_SUPPORT_CPPSYNTAX_H
#define MLIR_BUILDERS_LIB_SUPPORT_CPPSYNTAX_H

#include "llvm/ADT/StringRef.h"

#include <string>

namespace mlir::builders::support {

/// Whether `name` is a keyword of C++17.
bool isKeyword(llvm::StringRef name);

/// Whether C++17 allows `text` as a name.
bool isIdentifier(llvm::StringRef text);

/// Whether `name` is a keyword of any C++ standard, or a common macro such as
/// `errno`. Code that we generate doesn't declare such names.
bool isReservedWord(llvm::StringRef name);

/// `name` with its first letter in upper case.
inline std::string capitalized(llvm::StringRef name) {
  return name.take_front().upper() + name.drop_front().str();
}

/// Appends `byte` to an unfinished string literal, escaping it unless it is
/// printable ASCII with no special meaning.
void appendToLiteral(std::string &literal, char byte);

/// A string literal, with its quotes, that holds `bytes`.
std::string stringLiteral(llvm::StringRef bytes);

} // namespace mlir::builders::support

#endif // MLIR_BUILDERS_LIB_SUPPORT_CPPSYNTAX_H
