// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Finds which of a manifest's builders a positional call ends in.

#ifndef MLIR_BUILDER_FIX_UPGRADE_OVERLOADS_H
#define MLIR_BUILDER_FIX_UPGRADE_OVERLOADS_H

#include "Upgrade/Sites.h"
#include "clang/AST/Expr.h"

namespace mlir::builder_fix::upgrade {

/// The call of the class's own `create`, `build` or `get` that `call` is, or
/// that MLIR's `create<Op>` and its like pass it on to. Null if there is none.
const clang::CallExpr *findBuilderCall(const clang::CallExpr &call);

/// The signatures that fit that call's overload best.
std::vector<Calls> matchBuilder(const clang::CallExpr &builderCall,
                                const Class &subject);

} // namespace mlir::builder_fix::upgrade

#endif // MLIR_BUILDER_FIX_UPGRADE_OVERLOADS_H
