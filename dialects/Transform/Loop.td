// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_TRANSFORM_LOOP_TD
#define MLIR_BUILDERS_TRANSFORM_LOOP_TD

include "mlir/Dialect/Transform/LoopExtension/LoopExtensionOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<Transform_Dialect, [
  "mlir/Dialect/Transform/LoopExtension/LoopExtensionOps.h"]>;

#endif // MLIR_BUILDERS_TRANSFORM_LOOP_TD
