// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A chain that is used without `build()` gets one error, which says so.

// clang-format off
// DEFINE: %{flags} = -DMLIR_BUILDERS_USE_RUNTIME
// DEFINE: %{one-error} = FileCheck %s --implicit-check-not=error:
// RUN: not %check-cxx %{flags} -DVARIABLE %s 2>&1 | %{one-error}
// RUN: not %check-cxx %{flags} -DOPERAND %s 2>&1 | %{one-error}
// RUN: not %check-cxx %{flags} -DYIELDED %s 2>&1 | %{one-error}
// RUN: %if other-cxx %{ not %check-other-cxx %{flags} -DYIELDED %s 2>&1 | %{one-error} %}
// CHECK: error: {{.*}}this is a builder, not an op or a Value: end the chain with .build()

#include "mlir-builders/Light/Arith.h"
#include "mlir-builders/Light/SCF.h"

using namespace mlir;
using builders::make;

Value mistake(OpBuilder &b, Location loc, Value x) {
  auto square = [&] { return make<arith::MulFOp>(b, loc).lhs(x).rhs(x); };
#if defined(VARIABLE)
  return square();
#elif defined(OPERAND)
  return make<arith::NegFOp>(b, loc).operand(square()).build<Value>();
#elif defined(YIELDED)
  return make<scf::ExecuteRegionOp>(b, loc).region(square).build<Value>();
#else
  return square().build<Value>();
#endif
}
