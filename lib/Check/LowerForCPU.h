// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Lowers a function to the LLVM dialect, with run-time checks for undefined
// behavior, so that CPUFunction.cpp can compile and run it.
//
// It uses MLIR's own passes rather than this project's lowering, so that a bug
// in that lowering can't affect both sides of a comparison.

#ifndef MLIR_BUILDERS_LIB_CHECK_LOWERFORCPU_H
#define MLIR_BUILDERS_LIB_CHECK_LOWERFORCPU_H

#include "mlir/IR/BuiltinOps.h"

namespace mlir::builders::check {

/// The lowered code calls `void (int64_t index, int64_t extent, int64_t site)`
/// for each of its checks.
constexpr StringLiteral checkIndexName = "mlir_builders_check_index";
/// The function `void (void *base, void *address, int64_t site)`, which checks
/// that `base` and `address` are in the same allocation.
constexpr StringLiteral checkAddressName = "mlir_builders_check_address";
/// `uint16_t (double)` rounds to bf16.
constexpr StringLiteral roundToBF16Name = "mlir_builders_round_to_bf16";

/// A check that an index is at least 0 and below an extent.
struct Site {
  Location loc;
  /// Empty for a real bounds check. Other conditions are encoded as an index
  /// and an extent too, and then this says what a failure means.
  std::string fault;
};

/// The name of the wrapper function that the checker calls. The wrapper has
/// MLIR's C interface, takes scalars and identity-layout buffers, and returns a
/// buffer for each result.
constexpr StringLiteral wrapperName = "mlir_builders_entry";

/// The order in which the iterations of a parallel loop run. If the two orders
/// give different results, the loop is not really parallel.
enum class LoopOrder { Forward, Backward };

/// Adds a wrapper for the function `entry`, and lowers the module. Returns the
/// run-time checks that were inserted, indexed by their `site` argument.
FailureOr<SmallVector<Site>> lowerForCPU(ModuleOp module, StringRef entry,
                                         LoopOrder order);

LogicalResult runPasses(ModuleOp module, StringRef pipeline);

/// Gives each unused result a use, so that the lowering can't remove the op
/// that defines it.
void keepUnusedOps(ModuleOp module);

// The steps that have files of their own.

void addWrapper(ModuleOp module, StringRef entry);

/// Turns each vector op that accesses a memref into a loop of scalar accesses.
void scalarizeVectorAccesses(ModuleOp module);

/// Inserts run-time checks for undefined behavior, such as an index out of
/// bounds. Seeded sizes and integers can trigger it, and then a device that
/// computes something else is not wrong. This runs before Linalg ops become
/// loops, because those loops need no checks of their own.
FailureOr<SmallVector<Site>> addChecks(ModuleOp module);

/// Checks that each load and store stays within its allocation, because a valid
/// index into a reinterpreted memref can still be outside it. The module must
/// already be in the LLVM dialect.
void addAddressChecks(ModuleOp module, SmallVectorImpl<Site> &sites);

/// Makes poison values and new stack memory depend on what `malloc` leaves in
/// new memory, so that two runs show whether a result depends on them.
void exposeUndefinedValues(ModuleOp module);

} // namespace mlir::builders::check

#endif // MLIR_BUILDERS_LIB_CHECK_LOWERFORCPU_H
