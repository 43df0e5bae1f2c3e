// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Takes a function to the LLVM dialect, to be run on the CPU.
//
// It uses MLIR's own passes and none of this project's lowering, so that a
// fault of that lowering can't be in both sides of a comparison.

#ifndef MLIR_BUILDERS_LIB_CHECK_LOWERFORCPU_H
#define MLIR_BUILDERS_LIB_CHECK_LOWERFORCPU_H

#include "mlir/IR/BuiltinOps.h"

namespace mlir::builders::check {

/// The lowered code calls `void (int64_t index, int64_t extent, int64_t site)`
/// for each of its checks.
constexpr StringLiteral checkIndexName = "mlir_builders_check_index";
/// `void (void *base, void *address, int64_t site)` checks that both are in the
/// same allocation.
constexpr StringLiteral checkAddressName = "mlir_builders_check_address";
/// `uint16_t (double)` rounds to bf16.
constexpr StringLiteral roundToBF16Name = "mlir_builders_round_to_bf16";

/// A check that an index is at least 0 and below an extent.
struct Site {
  Location loc;
  /// If the two numbers only stand for a condition: what its failure means.
  std::string fault;
};

/// What the checker calls. It has the C interface, takes buffers of the default
/// layout and numbers, and returns a buffer for each result.
constexpr StringLiteral wrapperName = "mlir_builders_entry";

/// The order in which the iterations of a parallel loop take turns. If the two
/// give different results, the loop is not parallel.
enum class LoopOrder { Forward, Backward };

/// Adds the wrapper of the function `entry`, and lowers the module. Returns its
/// checks, by `site`.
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

/// Seeded sizes and integers can make a function undefined, and then no device
/// is wrong to differ. The loops of Linalg ops aren't there yet, and need no
/// checks of their own.
FailureOr<SmallVector<Site>> addChecks(ModuleOp module);

/// An index within a reinterpreted memref can still be outside its allocation.
/// This takes the LLVM dialect.
void addAddressChecks(ModuleOp module, SmallVectorImpl<Site> &sites);

/// Makes poison values and new stack memory depend on what `malloc` leaves in
/// new memory, so that two runs show whether a result depends on them.
void exposeUndefinedValues(ModuleOp module);

} // namespace mlir::builders::check

#endif // MLIR_BUILDERS_LIB_CHECK_LOWERFORCPU_H
