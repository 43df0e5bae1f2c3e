// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The ops of two dialects, so that the generator must be told which to take.

include "mlir/Dialect/Arith/IR/ArithOps.td"
include "mlir/Dialect/Func/IR/FuncOps.td"
