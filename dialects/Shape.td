// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_SHAPE_TD
#define MLIR_BUILDERS_SHAPE_TD

include "mlir/Dialect/Shape/IR/ShapeOps.td"
include "SharedHints.td"

def : DialectBuilders<ShapeDialect, [
  "mlir/Dialect/Shape/IR/Shape.h", "mlir-builders/detail/hints/Common.h"]>;

def : OpHints<Shape_FuncOp, FunctionArguments>;

def : OpHints<Shape_AssumingOp, [
  DefaultHint<"results", "mb::hints::yieldedTypes<AssumingYieldOp>($doRegion)">]>;

#endif // MLIR_BUILDERS_SHAPE_TD
