// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The rewrites that several stages use.

#ifndef MLIR_BUILDERS_LIB_LOWERING_LEGALIZE_LEGALIZE_H
#define MLIR_BUILDERS_LIB_LOWERING_LEGALIZE_LEGALIZE_H

#include "Stage.h"

namespace mlir::builders::lowering {

/// Turns branches between blocks into `scf` ops, and inlines all calls but
/// recursive and external ones.
LogicalResult inlineCalls(Operation *root);
/// A `linalg.copy` can become a kernel, and needs no run-time library.
void expressCopiesInLinalg(Operation *root);
/// Makes accesses through subviews ones into the whole buffer, where it can.
LogicalResult foldSubviews(Operation *function);
/// Leaves missing types only to casts, constants, memory and control flow.
void computeInTargetTypes(Operation *function, const Target &target);
/// The value that leaves any other as it is when combined with it.
Value getNeutralElement(ImplicitLocOpBuilder &b, vector::CombiningKind kind,
                        Type type);

/// Replaces each op of one scalar result by what `expand` makes of it, if
/// anything.
void rewriteScalarOps(
    Operation *function,
    function_ref<std::optional<Scalar>(Operation *, const Scalars &)> expand);

/// Signed integers in the order of the floats, with -0 before +0. Applied to
/// its own result, it gives the float's bits back.
Scalar toOrderedBits(Scalar x);
Scalar raiseToInteger(Scalar base, Scalar power);
/// `power` is an integer as wide as `x`, and within twice its exponent's range.
Scalar scaleByPowerOfTwo(Scalar x, Scalar power);

} // namespace mlir::builders::lowering

#endif // MLIR_BUILDERS_LIB_LOWERING_LEGALIZE_LEGALIZE_H
