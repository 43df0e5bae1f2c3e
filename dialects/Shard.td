// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_SHARD_TD
#define MLIR_BUILDERS_SHARD_TD

include "mlir/Dialect/Shard/IR/ShardOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<Shard_Dialect, [
  "mlir/Dialect/Shard/IR/ShardDialect.h",
  "mlir/Dialect/Shard/IR/ShardOps.h"]>;

#endif // MLIR_BUILDERS_SHARD_TD
