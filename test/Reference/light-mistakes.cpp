// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// With only a light header, each mistake still gets one error. The precompiled
// header has no index or cf ops, so their classes are incomplete here.

// clang-format off
// RUN: %expect-diagnostics %s %check-cxx
// RUN: %if other-cxx %{ %expect-diagnostics %s %check-other-cxx -DMLIR_BUILDERS_USE_RUNTIME %}

#include "mlir-builders/Light/ControlFlow.h"
#include "mlir-builders/Light/Index.h"

using namespace mlir;
using builders::make;

Value mistakes(OpBuilder &b, Location loc, Value v, Block *block) {
  // expected-error@*:* {{index.add: missing required operand 'rhs'}}
  make<index::AddOp>(b, loc).lhs(v).build<Value>();
  // expected-error@*:* {{cf.br: a Value was asked for, but the op has no result}}
  make<cf::BranchOp>(b, loc).dest(block).build<Value>();
  // expected-error@*:* {{use build<Value>() or build<Operation *>(), or include the full header}}
  return make<index::SubOp>(b, loc).lhs(v).rhs(1).build();
}
