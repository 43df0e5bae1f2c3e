// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// A site is a call that creates an op, and finding the sites is the first thing
// that `adopt` does with a file. `Site` describes all four ways to write such a
// call in the same terms, so that the steps in Steps.h need not tell them
// apart.

#ifndef MLIR_BUILDERS_REFACTOR_ADOPT_SITES_H
#define MLIR_BUILDERS_REFACTOR_ADOPT_SITES_H

#include "Refactor/Adopt/Reasons.h"
#include "Refactor/Driver/Unit.h"
#include "clang/AST/ExprCXX.h"

namespace mlir::builders::refactor::adopt {

struct Site {
  enum class Form {
    /// `Op::create(b, loc, ...)`
    Static,
    /// `b.create<Op>(loc, ...)`
    Create,
    /// `b.createOrFold<Op>(loc, ...)`
    Fold,
    /// `rewriter.replaceOpWithNewOp<Op>(old, ...)`
    Replace
  };

  const clang::CallExpr *call;
  /// The function or other scope that contains the call.
  const clang::DeclContext *scope;
  /// Why the call can't be rewritten, if that is clear from the call alone. The
  /// members below may then be unset.
  const Reason *problem = nullptr;
  llvm::StringRef details = {};

  Form form = Form::Static;
  const clang::CXXRecordDecl *op = nullptr;
  /// Where the call names the op's class. The range is invalid for an
  /// unqualified `create` inside that class.
  clang::SourceRange opName = {};
  const clang::Expr *builder = nullptr;
  bool isBuilderPointer = false;
  /// The location argument, or the op to replace. It is null if an
  /// `ImplicitLocOpBuilder` provides the location.
  const clang::Expr *anchor = nullptr;
  /// The arguments after `anchor`, except for default arguments.
  std::vector<const clang::Expr *> arguments = {};
  /// The overload of the op's `create` or `build` that the call resolves to,
  /// and its parameters after the builder and the location.
  const clang::CXXMethodDecl *overload = nullptr;
  llvm::ArrayRef<clang::ParmVarDecl *> parameters = {};
};

/// Whether clang must parse the body of `function` for `findSites` to find the
/// sites and their overloads.
bool isNeededForSites(Parsed &parsed, const clang::Decl &function);

std::vector<Site> findSites(Parsed &parsed);

/// Returns an op's name in the IR, or "" if `record` is not an op's class.
llvm::StringRef operationNameOf(const clang::CXXRecordDecl *record);

/// Whether mlir-tblgen declared the site's overload. That includes the
/// overloads in `let builders`, but not those in `extraClassDeclaration`.
bool isFromTableGen(const Site &site);

} // namespace mlir::builders::refactor::adopt

#endif // MLIR_BUILDERS_REFACTOR_ADOPT_SITES_H
