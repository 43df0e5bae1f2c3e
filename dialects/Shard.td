// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Hints for the shard dialect: the former names of renamed ops and fields.

#ifndef MLIR_BUILDERS_SHARD_TD
#define MLIR_BUILDERS_SHARD_TD

include "mlir-builders/Ops/Shard.td"
include "ShippedHints.td"

def : DialectBuildersByName<"shard", []>;

def : RenamedOp<"mesh.mesh", "shard.grid">;
def : RenamedOp<"mesh.mesh_shape", "shard.grid_shape">;

foreach op = ["shard.reduce_scatter", "shard.scatter"] in
  def : RenamedIn<op, "scatter_axis", "scatter_dim">;

#endif // MLIR_BUILDERS_SHARD_TD
