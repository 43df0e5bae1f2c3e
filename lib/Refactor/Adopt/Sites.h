// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// A site is a call that creates an op. `Site` describes all four ways to write
// one in the same terms, so that the later steps need not tell them apart.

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
  /// Why it can't be rewritten, if that is plain from the call alone. The rest
  /// may then be unset.
  const Reason *problem = nullptr;
  llvm::StringRef details = {};

  Form form = Form::Static;
  const clang::CXXRecordDecl *op = nullptr;
  /// How the call names the op. Invalid inside the op's own class.
  clang::SourceRange opName = {};
  const clang::Expr *builder = nullptr;
  bool isBuilderPointer = false;
  /// The location, or the op to replace. Null if the builder has the location.
  const clang::Expr *anchor = nullptr;
  /// The arguments after `anchor`, except for default arguments.
  std::vector<const clang::Expr *> arguments = {};
  /// The op's `create` or `build` that the call ends in, and those of its
  /// parameters that `arguments` are for.
  const clang::CXXMethodDecl *overload = nullptr;
  llvm::ArrayRef<clang::ParmVarDecl *> parameters = {};
};

/// Whether a function's body is needed to find a site, or its overload.
bool isNeededForSites(Parsed &parsed, const clang::Decl &function);

std::vector<Site> findSites(Parsed &parsed);

/// An op's name in the IR. Empty if `record` is not an op's class.
llvm::StringRef operationNameOf(const clang::CXXRecordDecl *record);

/// Whether mlir-tblgen declared the site's overload, as it does for those in
/// `let builders` too.
bool isFromTableGen(const Site &site);

} // namespace mlir::builders::refactor::adopt

#endif // MLIR_BUILDERS_REFACTOR_ADOPT_SITES_H
