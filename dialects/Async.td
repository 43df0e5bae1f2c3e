// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_ASYNC_TD
#define MLIR_BUILDERS_ASYNC_TD

include "mlir/Dialect/Async/IR/AsyncOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<AsyncDialect, ["mlir/Dialect/Async/IR/Async.h"]>;

#endif // MLIR_BUILDERS_ASYNC_TD
