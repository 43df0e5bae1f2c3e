// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The dialects, builders and utilities of MLIR that most stages use. Parsing
// them takes longer than compiling the stages, so this header is precompiled.

#ifndef MLIR_BUILDERS_LIB_LOWERING_DIALECTS_H
#define MLIR_BUILDERS_LIB_LOWERING_DIALECTS_H

#include "mlir-builders/Bufferization.h"
#include "mlir-builders/GPU.h"
#include "mlir-builders/LLVM.h"
#include "mlir-builders/Linalg.h"
#include "mlir-builders/Math.h"
#include "mlir-builders/MemRef.h"
#include "mlir-builders/NVVM.h"
#include "mlir-builders/SCF.h"
#include "mlir-builders/SPIRV.h"
#include "mlir-builders/Tensor.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Linalg/Transforms/Transforms.h"
#include "mlir/Dialect/SPIRV/IR/TargetAndABI.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Transforms/DialectConversion.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"
#include "mlir/Transforms/Passes.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/TypeSwitch.h"
#include "llvm/Support/FormatVariadic.h"

#endif // MLIR_BUILDERS_LIB_LOWERING_DIALECTS_H
