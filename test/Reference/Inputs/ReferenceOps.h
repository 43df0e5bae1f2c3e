// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The reference ops, in whichever dialect this MLIR keeps them. The version
// number is no guide: Upgrade/mid-cycle-build.test makes it wrong.

#ifndef MLIR_BUILDERS_TEST_REFERENCE_REFERENCEOPS_H
#define MLIR_BUILDERS_TEST_REFERENCE_REFERENCEOPS_H

#include "mlir-builders/GPU.h"

#if __has_include("mlir/Dialect/Linalg/IR/LinalgRelayoutOps.h.inc")
#include "mlir-builders/Linalg.h"
using UnPackOp = mlir::linalg::UnPackOp;
#else
#include "mlir-builders/Tensor.h"
using UnPackOp = mlir::tensor::UnPackOp;
#endif

#if __has_include("mlir/Dialect/GPU/Utils/DistributionUtils.h")
#define WARP_OP_IS_IN_GPU
using WarpOp = mlir::gpu::WarpExecuteOnLane0Op;
#else
#include "mlir-builders/Vector.h"
using WarpOp = mlir::vector::WarpExecuteOnLane0Op;
#endif

#endif // MLIR_BUILDERS_TEST_REFERENCE_REFERENCEOPS_H
