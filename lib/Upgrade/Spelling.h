// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Normalizes the C++ types and expressions that ODS holds as text, so that the
// comparisons don't report a different spelling, such as `::mlir::Value` for
// `Value`, as a change. These are heuristics on text, not a C++ parser.

#ifndef MLIR_BUILDERS_UPGRADE_SPELLING_H
#define MLIR_BUILDERS_UPGRADE_SPELLING_H

#include "llvm/ADT/StringRef.h"

#include <string>

namespace mlir::builders::upgrade {

/// Code without blanks, comments and namespaces.
std::string canonicalCode(llvm::StringRef code);

/// Like `canonicalCode`, but also turns each way to write an empty value, such
/// as `nullptr`, `0` or `Type()`, into `{}`.
std::string canonicalValue(llvm::StringRef code);

/// Whether an argument that compiles for a parameter of type `from` also
/// compiles for one of type `to`.
bool convertsTo(llvm::StringRef from, llvm::StringRef to);

/// Whether the two spell one type, apart from namespaces and blanks.
bool areSameType(llvm::StringRef lhs, llvm::StringRef rhs);

/// A name in lower case without underscores, so that `a_b` and `aB` are equal.
std::string lettersOf(llvm::StringRef name);

/// Code as a message shows it: without `::` in front of names.
std::string withoutRoots(llvm::StringRef code);

} // namespace mlir::builders::upgrade

#endif // MLIR_BUILDERS_UPGRADE_SPELLING_H
