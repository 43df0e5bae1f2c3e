// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_TRANSFORM_TUNE_TD
#define MLIR_BUILDERS_TRANSFORM_TUNE_TD

include "mlir/Dialect/Transform/TuneExtension/TuneExtensionOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<Transform_Dialect, [
  "mlir/Dialect/Transform/IR/TransformDialect.h",
  "mlir/Dialect/Transform/TuneExtension/TuneExtensionOps.h"]>;

#endif // MLIR_BUILDERS_TRANSFORM_TUNE_TD
