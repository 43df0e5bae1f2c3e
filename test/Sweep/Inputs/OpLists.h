// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Lists the classes of all ops of the core dialects. The light headers declare
// them, so a file that includes only this has none of their definitions.

#ifndef MLIR_BUILDERS_TEST_SWEEP_INPUTS_OPLISTS_H
#define MLIR_BUILDERS_TEST_SWEEP_INPUTS_OPLISTS_H

#include "mlir-builders/Light/Arith.h"
#include "mlir-builders/Light/Builtin.h"
#include "mlir-builders/Light/Func.h"
#include "mlir-builders/Light/GPU.h"
#include "mlir-builders/Light/Linalg.h"
#include "mlir-builders/Light/MemRef.h"
#include "mlir-builders/Light/SCF.h"
#include "mlir-builders/Light/SPIRV.h"
#include "mlir-builders/Light/Tensor.h"
#include "mlir-builders/Light/Vector.h"

namespace mlir::builders::test {

template <typename... Ops>
struct OpList {};

using CoreOps = OpList<
#define GET_OP_LIST
#include "mlir/Dialect/Arith/IR/ArithOps.cpp.inc"
    ,
#define GET_OP_LIST
#include "mlir/IR/BuiltinOps.cpp.inc"
    ,
#define GET_OP_LIST
#include "mlir/Dialect/Func/IR/FuncOps.cpp.inc"
    ,
#define GET_OP_LIST
#include "mlir/Dialect/GPU/IR/GPUOps.cpp.inc"
    ,
#define GET_OP_LIST
#include "mlir/Dialect/Linalg/IR/LinalgOps.cpp.inc"
    ,
#if __has_include("mlir/Dialect/Linalg/IR/LinalgRelayoutOps.cpp.inc")
#define GET_OP_LIST
#include "mlir/Dialect/Linalg/IR/LinalgRelayoutOps.cpp.inc"
    ,
#endif
#define GET_OP_LIST
#include "mlir/Dialect/Linalg/IR/LinalgStructuredOps.cpp.inc"
    ,
#define GET_OP_LIST
#include "mlir/Dialect/MemRef/IR/MemRefOps.cpp.inc"
    ,
#define GET_OP_LIST
#include "mlir/Dialect/SCF/IR/SCFOps.cpp.inc"
    ,
#define GET_OP_LIST
#include "mlir/Dialect/SPIRV/IR/SPIRVOps.cpp.inc"
    ,
#define GET_OP_LIST
#include "mlir/Dialect/Tensor/IR/TensorOps.cpp.inc"
    ,
#define GET_OP_LIST
#include "mlir/Dialect/Vector/IR/VectorOps.cpp.inc"
    >;

} // namespace mlir::builders::test

#endif // MLIR_BUILDERS_TEST_SWEEP_INPUTS_OPLISTS_H
