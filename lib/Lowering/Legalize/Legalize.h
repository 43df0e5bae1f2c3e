// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Declares the rewrites that several stages use. Each is defined in this
// folder, with the stage that it mainly belongs to.

#ifndef MLIR_BUILDERS_LIB_LOWERING_LEGALIZE_LEGALIZE_H
#define MLIR_BUILDERS_LIB_LOWERING_LEGALIZE_LEGALIZE_H

#include "Stage.h"

namespace mlir::builders::lowering {

/// Turns branches between blocks into `scf` ops, and inlines all calls but
/// recursive and external ones.
LogicalResult inlineCalls(Operation *root);
/// Rewrites `memref.copy` as `linalg.copy`, which can become a kernel and needs
/// no run-time library.
void expressCopiesInLinalg(Operation *root);
/// Rewrites accesses through subviews as accesses to the underlying buffer,
/// where that is safe.
LogicalResult foldSubviews(Operation *function);
/// Widens the arithmetic on types that the target lacks. Afterwards only casts,
/// constants, memory ops and control flow use those types.
void computeInTargetTypes(Operation *function, const Target &target);
/// Returns the identity value of a reduction, such as 0 for `add`.
Value getNeutralElement(ImplicitLocOpBuilder &b, vector::CombiningKind kind,
                        Type type);

/// Calls `expand` on each op that has operands and a single scalar result. If
/// it returns a value, that value replaces the op.
void rewriteScalarOps(
    Operation *function,
    function_ref<std::optional<Scalar>(Operation *, const Scalars &)> expand);

/// Maps a float to a signed integer, such that the integers have the same order
/// as the floats, with -0 before +0. Applying the function to its own result
/// gives the float's bits back.
Scalar toOrderedBits(Scalar x);
Scalar raiseToInteger(Scalar base, Scalar power);
/// Returns x * 2^power. `power` must be an integer as wide as `x`, and within
/// twice the exponent range of its type.
Scalar scaleByPowerOfTwo(Scalar x, Scalar power);

} // namespace mlir::builders::lowering

#endif // MLIR_BUILDERS_LIB_LOWERING_LEGALIZE_LEGALIZE_H
