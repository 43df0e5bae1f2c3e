// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A matmul of signed bytes in the SPIR-V dialect, made with builders alone.

#ifndef MLIR_BUILDERS_EXAMPLES_COOPERATIVE_MATRIX_KERNEL_H
#define MLIR_BUILDERS_EXAMPLES_COOPERATIVE_MATRIX_KERNEL_H

#include "mlir-builders/Vulkan/Bridge.h"
#include "mlir/IR/BuiltinOps.h"

/// The problem: A is MxK, B is KxN and C is MxN, all in row-major order.
constexpr int32_t sizeM = 32, sizeN = 48, sizeK = 64;

/// The types of one tile of each matrix.
using TileTypes =
    mlir::builders::vulkan::MatrixTypes<mlir::spirv::CooperativeMatrixType>;

/// Builds the kernel "matmul", which adds A * B to C. The three buffers have
/// the bindings 0 to 2. Each workgroup is one subgroup, and workgroup (x, y)
/// computes the tile of C in column x and row y.
mlir::OwningOpRef<mlir::ModuleOp> buildKernel(const TileTypes &tiles,
                                              int32_t subgroupSize);

#endif // MLIR_BUILDERS_EXAMPLES_COOPERATIVE_MATRIX_KERNEL_H
