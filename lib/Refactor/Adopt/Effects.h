// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Computes what evaluating an expression may read and change. Order.cpp uses
// this to decide whether the arguments of a call can be evaluated in any order.

#ifndef MLIR_BUILDERS_REFACTOR_ADOPT_EFFECTS_H
#define MLIR_BUILDERS_REFACTOR_ADOPT_EFFECTS_H

#include "Refactor/Adopt/Bodies.h"
#include "Refactor/Adopt/Library.h"
#include "llvm/ADT/SetVector.h"

namespace mlir::builders::refactor::adopt {

struct Effects {
  /// Bit masks of `Resource` values.
  unsigned reads = 0, writes = 0;
  /// The local variables that are named directly.
  llvm::SetVector<const clang::VarDecl *> readVariables, writtenVariables;
};

/// Returns the effects of `expression`, or no effects if it is null.
Effects effectsOf(const clang::Expr *expression, Parsed &parsed,
                  Bodies &bodies);

} // namespace mlir::builders::refactor::adopt

#endif // MLIR_BUILDERS_REFACTOR_ADOPT_EFFECTS_H
