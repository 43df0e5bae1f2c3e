// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Linalg's header needs a .td file that MLIR's build generates.

#include "mlir-builders/Linalg.h"

using namespace mlir;

Operation *fill(OpBuilder &b, Location loc, Value value, Value output) {
  return builders::make<linalg::FillOp>(b, loc)
      .inputs(value)
      .outputs(output)
      .build();
}
