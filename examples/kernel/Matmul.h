// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Declares the function that builds the example's kernel: a matmul for a GPU's
// matrix units.

#ifndef MLIR_BUILDERS_EXAMPLES_KERNEL_MATMUL_H
#define MLIR_BUILDERS_EXAMPLES_KERNEL_MATMUL_H

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"

/// The sizes of the product of an MxK matrix and a KxN matrix.
struct Sizes {
  int64_t m, n, k;
};

/// Builds the kernel `@matmul::@matmul(A: f16, B: f16, C: f32)`, which sets C
/// to A * B. Each block has one subgroup, and block (x, y) computes the tile in
/// column x and row y. `tile` must divide `problem`.
mlir::OwningOpRef<mlir::ModuleOp> buildMatmul(mlir::MLIRContext &context,
                                              Sizes problem, Sizes tile);

#endif // MLIR_BUILDERS_EXAMPLES_KERNEL_MATMUL_H
