// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Takes a reference to the LLVM dialect.
//
// It uses MLIR's own passes and none of this project's lowering, so that a
// fault of that lowering can't be in both sides of a comparison.

#ifndef MLIR_BUILDERS_LIB_CHECK_LOWERFORCPU_H
#define MLIR_BUILDERS_LIB_CHECK_LOWERFORCPU_H

#include "mlir/IR/BuiltinOps.h"

namespace mlir::builders::check {

/// The lowered code calls `void (int64_t index, int64_t extent, int64_t site)`
/// for each of its checks, and `uint16_t (double)` to round to bf16.
constexpr StringLiteral checkIndexName = "mlir_builders_check_index";
constexpr StringLiteral roundToBF16Name = "mlir_builders_round_to_bf16";

/// A check that an index is at least 0 and below an extent.
struct Site {
  Location loc;
  /// If the two numbers only stand for a condition: what its failure means.
  std::string fault;
};

/// Gives the function `entry` a C interface, and makes each of its results a
/// memref. Returns its checks, by `site`.
FailureOr<SmallVector<Site>> lowerForCPU(ModuleOp module, StringRef entry);

/// Seeded sizes and integers can make a function undefined, and then no device
/// is wrong to differ. The loops of Linalg ops aren't there yet, and need no
/// checks of their own.
FailureOr<SmallVector<Site>> addChecks(ModuleOp module);

} // namespace mlir::builders::check

#endif // MLIR_BUILDERS_LIB_CHECK_LOWERFORCPU_H
