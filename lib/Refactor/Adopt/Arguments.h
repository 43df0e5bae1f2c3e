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

/// Whether the argument is a braced list with no type in front, like `{a, b}`.
bool isBraced(const clang::Expr *argument);

/// Whether the argument only gives `parameter` a null or empty value, as `{}`,
/// `nullptr`, `0`, `Value()` and `ValueRange{}` do.
bool isPlaceholder(const clang::Expr *argument, clang::QualType parameter);

/// Whether the argument and the parameter's default are both placeholders, or
/// both the literal `false`.
bool repeatsDefault(const clang::Expr *argument,
                    const clang::ParmVarDecl &parameter);

/// Whether `type` is a range, an `ArrayRef` or a `SmallVector`.
bool isList(clang::QualType type);

/// Whether the argument is written with that type, and needs no conversion.
bool hasType(const clang::Expr *argument, clang::QualType type);

/// Whether a setter is known to interpret the argument as `parameter` does. An
/// implicit conversion can make them differ: a parameter takes `0` as a null
/// attribute, but a setter takes it as a number.
bool meansTheSameToSetter(const clang::Expr *argument,
                          clang::QualType parameter);

/// Returns the elements of `{a, b}`, of `ValueRange{a, b}`, or of a single
/// value that is passed as a range. Returns `std::nullopt` if the elements are
/// only known at run time.
std::optional<std::vector<const clang::Expr *>>
elementsOf(const clang::Expr *argument);

/// Whether `.` or `->` can follow the argument without parentheses around it.
bool isPostfix(const clang::Expr *argument);

/// These return the source text of a parameter's type and default argument.
llvm::StringRef spelledType(const clang::ParmVarDecl &parameter);
llvm::StringRef spelledDefault(const clang::ParmVarDecl &parameter);

/// Whether mlir-tblgen wrote the comment `/*optional*/` before the parameter.
bool isMarkedOptional(const clang::ParmVarDecl &parameter);

/// Whether two spellings of types differ only in their spaces and comments.
bool isSameSpelling(llvm::StringRef first, llvm::StringRef second);

} // namespace mlir::builders::refactor::adopt

#endif // MLIR_BUILDERS_REFACTOR_ADOPT_ARGUMENTS_H
