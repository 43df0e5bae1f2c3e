// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A matmul for a GPU's matrix units, made with generated builders alone.

#ifndef MLIR_BUILDERS_EXAMPLES_KERNEL_MATMUL_H
#define MLIR_BUILDERS_EXAMPLES_KERNEL_MATMUL_H

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"

/// An MxK matrix times a KxN one.
struct Sizes {
  int64_t m, n, k;
};

/// Builds the kernel `@matmul::@matmul(A: f16, B: f16, C: f32)`, which sets C
/// to A * B. Block (x, y), of one subgroup, computes the tile in column x and
/// row y. `tile` must divide `problem`.
mlir::OwningOpRef<mlir::ModuleOp> buildMatmul(mlir::MLIRContext &context,
                                              Sizes problem, Sizes tile);

#endif // MLIR_BUILDERS_EXAMPLES_KERNEL_MATMUL_H
