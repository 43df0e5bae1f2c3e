// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Code from before the builders, written for MLIR 22.

#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/Dialect/X86Vector/X86VectorDialect.h"

using namespace mlir;

Value loadSome(OpBuilder &b, Location loc, Value memory, Value index,
               Value mask, Value fallback) {
  return vector::MaskedLoadOp::create(b, loc, fallback.getType(), memory, index,
                                      mask, fallback);
}

bool isDot(Operation *op) { return isa<x86vector::DotOp>(op); }
