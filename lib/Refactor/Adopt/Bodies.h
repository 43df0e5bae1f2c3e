// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Answers questions about the code around a call: which statement contains an
// expression, and how a variable is used. `adopt` needs this to decide whether
// a rewrite is safe. Clang's own parent map would index all of MLIR's headers,
// so this indexes one function at a time.

#ifndef MLIR_BUILDERS_REFACTOR_ADOPT_BODIES_H
#define MLIR_BUILDERS_REFACTOR_ADOPT_BODIES_H

#include "Refactor/Driver/Classes.h"
#include "clang/AST/ParentMap.h"

namespace mlir::builders::refactor::adopt {

/// An index of a function's body, including the bodies of its lambdas.
class FunctionBody {
public:
  explicit FunctionBody(clang::Stmt *body);

  /// Returns null for the body itself, and for a statement outside the body.
  const clang::Stmt *parentOf(const clang::Stmt *statement) const {
    return isEmpty ? nullptr : parents.getParent(statement);
  }
  llvm::ArrayRef<const clang::DeclRefExpr *>
  usesOf(const clang::ValueDecl *variable) const;

  /// The innermost statement that `expression` is a part of. The condition of
  /// an `if` or of a loop counts as a statement.
  const clang::Stmt *statementOf(const clang::Expr *expression) const;

private:
  void addUses(const clang::Stmt *statement);

  bool isEmpty;
  clang::ParentMap parents;
  llvm::DenseMap<const clang::ValueDecl *,
                 llvm::SmallVector<const clang::DeclRefExpr *>>
      uses;
};

/// How a local variable may change. Each kind includes the previous ones.
enum class Access {
  OnlyRead,
  /// It is changed only by direct assignments in the function that declares it.
  Assigned,
  /// It may also be changed through a reference or a pointer, or by a lambda.
  Exposed
};

class Bodies {
public:
  explicit Bodies(Parsed &parsed) : parsed(parsed) {}

  /// Returns the body of the function that contains `scope`, or an empty body
  /// if `scope` is outside any function.
  const FunctionBody &of(const clang::DeclContext *scope);

  Access accessOf(const clang::VarDecl &variable);

private:
  Access accessBy(const clang::DeclRefExpr &use, const FunctionBody &body);

  Parsed &parsed;
  llvm::DenseMap<const clang::Stmt *, std::unique_ptr<FunctionBody>> known;
};

} // namespace mlir::builders::refactor::adopt

#endif // MLIR_BUILDERS_REFACTOR_ADOPT_BODIES_H
