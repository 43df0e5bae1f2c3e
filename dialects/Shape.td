// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Hints for the shape dialect: block arguments, and result types that follow from a region.

#ifndef MLIR_BUILDERS_SHAPE_TD
#define MLIR_BUILDERS_SHAPE_TD

include "mlir-builders/Ops/Shape.td"
include "SharedHints.td"

def : DialectBuildersByName<"shape", ["mlir-builders/Hints/Common.h"]>;

def : HintsFor<"shape.func", FunctionArguments>;

def : HintsFor<"shape.assuming", [
  DefaultHint<"results", "mb::hints::yieldedTypes<AssumingYieldOp>($doRegion)">]>;

#endif // MLIR_BUILDERS_SHAPE_TD
