// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_TRANSFORM_IRDL_TD
#define MLIR_BUILDERS_TRANSFORM_IRDL_TD

include "mlir/Dialect/Transform/IRDLExtension/IRDLExtensionOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<Transform_Dialect, [
  "mlir/Dialect/Transform/IRDLExtension/IRDLExtensionOps.h"]>;

#endif // MLIR_BUILDERS_TRANSFORM_IRDL_TD
