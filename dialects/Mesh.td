// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_MESH_TD
#define MLIR_BUILDERS_MESH_TD

include "mlir/Dialect/Mesh/IR/MeshOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<Mesh_Dialect, [
  "mlir/Dialect/Mesh/IR/MeshDialect.h",
  "mlir/Dialect/Mesh/IR/MeshOps.h"]>;

#endif // MLIR_BUILDERS_MESH_TD
