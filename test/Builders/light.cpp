// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A light header is enough to build ops, and the dialect's own headers may come
// before or after it. A program gets the tables of only the ops that it builds.

// clang-format off
// DEFINE: %{compile} = %compile-without-pch -DMLIR_BUILDERS_USE_RUNTIME %s
// REQUIRES: mlir-22-or-later
// RUN: %{compile} -c -o %t.o -MD -MF %t.d
// RUN: not grep mlir/Dialect %t.d
// RUN: %{compile} -fsyntax-only -DALSO_FULL
// RUN: %build-cxx -w %t.o -o %t && %t | FileCheck %s
// RUN: llvm-nm -C %t | FileCheck %s --check-prefix=SYMBOLS --implicit-check-not=MulIOpSpec --implicit-check-not=spirv::builders_detail
// SYMBOLS: AddIOpSpec::kInfo
// clang-format on

#ifdef ALSO_FULL
#include "mlir/Dialect/Arith/IR/Arith.h"
#endif

#include "mlir-builders/Light/Arith.h"
#include "mlir-builders/Light/SCF.h"
#include "mlir/IR/Verifier.h"
#include "mlir/InitAllDialects.h"

#ifdef ALSO_FULL
#include "mlir-builders/SCF.h"
#endif

using namespace mlir;
using builders::make;

int main() {
  DialectRegistry registry;
  registerAllDialects(registry);
  MLIRContext context(registry);
  context.getOrLoadDialect("scf");
  OpBuilder b(&context);
  Location loc = b.getUnknownLoc();

  // CHECK: scf.execute_region -> i32
  // CHECK: %[[SUM:.*]] = arith.addi %c1_i32, %c2_i32
  // CHECK-NEXT: scf.yield %[[SUM]]
  Operation *op = make<scf::ExecuteRegionOp>(b, loc)
                      .region([&] {
                        return make<arith::AddIOp>(b, loc)
                            .result(b.getI32Type())
                            .lhs(1)
                            .rhs(2)
                            .build<Value>();
                      })
                      .build<Operation *>();
  op->print(llvm::outs());
  bool isValid = succeeded(verify(op));
  op->erase();
  return isValid ? 0 : 1;
}
