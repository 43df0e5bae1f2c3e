// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The reference ops, in whichever dialect this MLIR keeps them.

#ifndef MLIR_BUILDERS_TEST_REFERENCE_REFERENCEOPS_H
#define MLIR_BUILDERS_TEST_REFERENCE_REFERENCEOPS_H

#include "mlir-builders/GPU.h"

#if LLVM_VERSION_MAJOR >= 21
#include "mlir-builders/Linalg.h"
using UnPackOp = mlir::linalg::UnPackOp;
#else
#include "mlir-builders/Tensor.h"
using UnPackOp = mlir::tensor::UnPackOp;
#endif

#if LLVM_VERSION_MAJOR >= 20
using WarpOp = mlir::gpu::WarpExecuteOnLane0Op;
#else
#include "mlir-builders/Vector.h"
using WarpOp = mlir::vector::WarpExecuteOnLane0Op;
#endif

#endif // MLIR_BUILDERS_TEST_REFERENCE_REFERENCEOPS_H
