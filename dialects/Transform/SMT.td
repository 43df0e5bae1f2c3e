// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_TRANSFORM_SMT_TD
#define MLIR_BUILDERS_TRANSFORM_SMT_TD

include "mlir/Dialect/Transform/SMTExtension/SMTExtensionOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<Transform_Dialect, [
  "mlir/Dialect/Transform/SMTExtension/SMTExtensionOps.h"]>;

#endif // MLIR_BUILDERS_TRANSFORM_SMT_TD
