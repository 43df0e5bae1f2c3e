// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_TRANSFORM_PDL_TD
#define MLIR_BUILDERS_TRANSFORM_PDL_TD

include "mlir/Dialect/Transform/PDLExtension/PDLExtensionOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<Transform_Dialect, [
  "mlir/Dialect/Transform/PDLExtension/PDLExtensionOps.h"]>;

#endif // MLIR_BUILDERS_TRANSFORM_PDL_TD
