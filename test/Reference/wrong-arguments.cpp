// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A wrong argument or callback gets one error. clang's names the op, the setter
// and what it takes. g++'s shows the setter's declaration, which has the same.

// clang-format off
// DEFINE: %{clang} = FileCheck %s --check-prefix=CLANG --implicit-check-not=error:
// After an error, g++ no longer knows that `build` is a template, and says so too.
// DEFINE: %{gcc} = grep -v 'expected primary-expression' | FileCheck %s --check-prefix=GCC --implicit-check-not=error:
// DEFINE: %{flags} = -DMLIR_BUILDERS_USE_RUNTIME
// RUN: not %check-cxx %{flags} %s 2>&1 | %if cxx-clang %{ %{clang} %} %else %{ %{gcc} %}
// RUN: %if other-cxx %{ not %check-other-cxx %{flags} %s 2>&1 | %if cxx-clang %{ %{gcc} %} %else %{ %{clang} %} %}

#include "mlir-builders/Light/Arith.h"
#include "mlir-builders/Light/SCF.h"

using namespace mlir;
using builders::make;

void mistakes(OpBuilder &b, Location loc, Value v, Type type) {
  // This op shares its builder with others.
  // CLANG: error: {{.*}}arith.subf: 'rhs' takes ::mlir::Value or number
  // GCC: error: {{.*}}Takes<{{.*}}ValueOr<true> >{{.*}}AddFOpLikeBuilder<{{.*}}>::rhs(...){{.*}}SubFOpSpec
  make<arith::SubFOp>(b, loc).lhs(v).rhs(type).build<Value>();

  // CLANG: error: {{.*}}arith.addi: 'rhs' takes ::mlir::Value or integer
  // GCC: error: {{.*}}Takes<{{.*}}ValueOr<false> >{{.*}}AddIOpLikeBuilder<{{.*}}>::rhs(...){{.*}}AddIOpSpec
  make<arith::AddIOp>(b, loc).lhs(v).rhs(0.5).build<Value>();

  // Nothing could give the number a type, and 0 is not a null Value.
  // CLANG: error: {{.*}}arith.extf: 'in' takes ::mlir::Value{{$}}
  // GCC: error: {{.*}}Takes<{{.*}}OneValue>{{.*}}ExtFOpBuilder<{{.*}}>::in(...){{.*}}ExtFOpSpec
  make<arith::ExtFOp>(b, loc).in(0).out(type).build<Value>();

  // CLANG: error: {{.*}}scf.execute_region: 'region' takes a callback such as
  // GCC: error: {{.*}}Takes<{{.*}}Body>{{.*}}ExecuteRegionOpBuilder<{{.*}}>::region(...)
  make<scf::ExecuteRegionOp>(b, loc).region([](OpBuilder &, Block *) {}).build<Value>();

  // CLANG: error: {{.*}}scf.execute_region: 'region' takes a callback such as
  // GCC: error: {{.*}}Takes<{{.*}}Body>{{.*}}ExecuteRegionOpBuilder<{{.*}}>::region(...)
  make<scf::ExecuteRegionOp>(b, loc).region([] { return true; }).build<Value>();
}
