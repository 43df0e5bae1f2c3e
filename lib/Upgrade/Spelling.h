// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Sees through the different ways in which ODS spells the same C++.

#ifndef MLIR_BUILDERS_UPGRADE_SPELLING_H
#define MLIR_BUILDERS_UPGRADE_SPELLING_H

#include "llvm/ADT/StringRef.h"

#include <string>

namespace mlir::builders::upgrade {

/// Code without blanks, comments and namespaces.
std::string canonicalCode(llvm::StringRef code);

/// The same, and one spelling for all the ways to write an empty value.
std::string canonicalValue(llvm::StringRef code);

/// Whether whatever compiles as an argument of one type does for the other.
bool convertsTo(llvm::StringRef from, llvm::StringRef to);

/// Whether the two spell one type, apart from namespaces and blanks.
bool areSameType(llvm::StringRef lhs, llvm::StringRef rhs);

/// A name in lower case without underscores, so that `a_b` and `aB` are equal.
std::string lettersOf(llvm::StringRef name);

/// Code as a message shows it: without `::` in front of names.
std::string withoutRoots(llvm::StringRef code);

} // namespace mlir::builders::upgrade

#endif // MLIR_BUILDERS_UPGRADE_SPELLING_H
