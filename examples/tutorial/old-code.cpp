// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Code from before the builders, written for MLIR 22.

#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/X86Vector/X86VectorDialect.h"

using namespace mlir;

void copy(OpBuilder &b, Location loc, Value source, Value target) {
  gpu::MemcpyOp::create(b, loc, Type(), ValueRange(), target, source);
}

bool isDot(Operation *op) { return isa<x86vector::DotOp>(op); }
