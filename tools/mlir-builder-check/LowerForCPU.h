// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Takes a reference to the LLVM dialect.
//
// It uses MLIR's own passes and none of this project's lowering, so that a
// fault of that lowering can't be in both sides of a comparison.

#ifndef MLIR_BUILDER_CHECK_LOWERFORCPU_H
#define MLIR_BUILDER_CHECK_LOWERFORCPU_H

#include "mlir/IR/BuiltinOps.h"

namespace mlir::builders::check {

/// The lowered code calls `void (int64_t index, int64_t extent, int64_t site)`
/// before a load or store, and `uint16_t (double)` to round to bf16.
constexpr StringLiteral checkIndexName = "mlir_builders_check_index";
constexpr StringLiteral roundToBF16Name = "mlir_builders_round_to_bf16";

/// Gives the function `entry` a C interface, and makes each of its results a
/// memref. Returns the place of each load and store, by `site`.
FailureOr<SmallVector<Location>> lowerForCPU(ModuleOp module, StringRef entry);

} // namespace mlir::builders::check

#endif // MLIR_BUILDER_CHECK_LOWERFORCPU_H
