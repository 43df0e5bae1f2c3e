// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Registers the dialects that mlir-builder-opt and the tests' sweeps can parse.
// Normally those are all of MLIR's. With MLIR_BUILDERS_CORE_ONLY they are the
// ten core dialects and the ones that their libraries link anyway.

#ifndef MLIR_BUILDERS_TOOLS_MLIR_BUILDER_OPT_DIALECTS_H
#define MLIR_BUILDERS_TOOLS_MLIR_BUILDER_OPT_DIALECTS_H

#include "mlir/IR/DialectRegistry.h"

#ifdef MLIR_BUILDERS_CORE_ONLY
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Complex/IR/Complex.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlow.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/SPIRV/IR/SPIRVDialect.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#else
#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"
#endif

namespace mlir::builders::support {

inline void registerDialects(DialectRegistry &registry) {
#ifdef MLIR_BUILDERS_CORE_ONLY
  registry.insert<affine::AffineDialect, arith::ArithDialect,
                  bufferization::BufferizationDialect, cf::ControlFlowDialect,
                  complex::ComplexDialect, func::FuncDialect, gpu::GPUDialect,
                  linalg::LinalgDialect, math::MathDialect,
                  memref::MemRefDialect, scf::SCFDialect, spirv::SPIRVDialect,
                  tensor::TensorDialect, vector::VectorDialect>();
#else
  registerAllDialects(registry);
  registerAllExtensions(registry);
#endif
}

} // namespace mlir::builders::support

#endif // MLIR_BUILDERS_TOOLS_MLIR_BUILDER_OPT_DIALECTS_H
