// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Queries about a single argument or parameter of a call, which all of the
// steps in Steps.h use: whether it is a placeholder, what its elements are, and
// whether a setter would read it as the parameter does.

#ifndef MLIR_BUILDERS_REFACTOR_ADOPT_ARGUMENTS_H
#define MLIR_BUILDERS_REFACTOR_ADOPT_ARGUMENTS_H

#include "clang/AST/ExprCXX.h"

namespace mlir::builders::refactor::adopt {

/// Returns the argument without the conversions that the compiler added.
const clang::Expr *asWritten(const clang::Expr *argument);

/// Whether it is a list in braces with no type in front.
bool isBraced(const clang::Expr *argument);

/// Whether it makes a null or empty `parameter` and says nothing else, as `{}`,
/// `nullptr`, `0`, `Value()` and `ValueRange{}` do.
bool isPlaceholder(const clang::Expr *argument, clang::QualType parameter);

/// Whether it is a placeholder or a literal, and the parameter's default is the
/// same.
bool repeatsDefault(const clang::Expr *argument,
                    const clang::ParmVarDecl &parameter);

/// Whether `type` is a range, an `ArrayRef` or a `SmallVector`.
bool isList(clang::QualType type);

/// Whether the argument is written with that type, and needs no conversion.
bool hasType(const clang::Expr *argument, clang::QualType type);

/// Whether a setter is known to read the argument as `parameter` does. It may
/// not if a conversion is involved: `0` is a null attribute to a parameter, and
/// a number to a setter.
bool meansTheSameToSetter(const clang::Expr *argument,
                          clang::QualType parameter);

/// The elements of `{a, b}`, of `ValueRange{a, b}` or of one value that stands
/// for a range. None if only the running program knows them.
std::optional<std::vector<const clang::Expr *>>
elementsOf(const clang::Expr *argument);

/// Whether `.` or `->` can follow it without parentheses.
bool isPostfix(const clang::Expr *argument);

/// A parameter's type and default, as its declaration spells them.
llvm::StringRef spelledType(const clang::ParmVarDecl &parameter);
llvm::StringRef spelledDefault(const clang::ParmVarDecl &parameter);

/// Whether mlir-tblgen wrote "optional" in a comment in front of it.
bool isMarkedOptional(const clang::ParmVarDecl &parameter);

/// Whether two spellings of types differ only in their spaces and comments.
bool isSameSpelling(llvm::StringRef first, llvm::StringRef second);

} // namespace mlir::builders::refactor::adopt

#endif // MLIR_BUILDERS_REFACTOR_ADOPT_ARGUMENTS_H
