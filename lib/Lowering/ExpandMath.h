// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What the expansions of arith and math ops share.

#ifndef MLIR_BUILDERS_LIB_LOWERING_EXPANDMATH_H
#define MLIR_BUILDERS_LIB_LOWERING_EXPANDMATH_H

#include "Scalar.h"

#include <cmath>
#include <optional>

namespace mlir::builders::detail {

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

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_LIB_LOWERING_EXPANDMATH_H
