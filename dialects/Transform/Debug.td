// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_TRANSFORM_DEBUG_TD
#define MLIR_BUILDERS_TRANSFORM_DEBUG_TD

include "mlir/Dialect/Transform/DebugExtension/DebugExtensionOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<Transform_Dialect, [
  "mlir/Dialect/Transform/DebugExtension/DebugExtensionOps.h"]>;

#endif // MLIR_BUILDERS_TRANSFORM_DEBUG_TD
