// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A file compiles no part of the engine that its ops don't need. Without
// optimization, each function that is instantiated has a symbol.

// REQUIRES: mlir-22-or-later
// clang-format off
// RUN: %compile-without-pch -O0 -c %s -o %t.o
// RUN: llvm-nm -C %t.o | FileCheck %s --check-prefix=PLAIN \
// RUN:   --implicit-check-not=createInGeneral --implicit-check-not=assembleWithRegions \
// RUN:   --implicit-check-not=cloneRegion --implicit-check-not=hints::
// RUN: %compile-without-pch -O0 -c -DRARE %s -o %t.o
// RUN: llvm-nm -C %t.o | FileCheck %s --check-prefix=RARE
// clang-format on

#include "mlir-builders/Arith.h"
#include "mlir-builders/SCF.h"

using namespace mlir;
using builders::make;

// PLAIN: mlir::builders::detail::create<void>
Value add(OpBuilder &b, Location loc, Value x) {
  return make<arith::AddFOp>(b, loc).lhs(x).rhs(x).build();
}

#ifdef RARE
// RARE-DAG: createInGeneral
// RARE-DAG: assembleWithRegions
// RARE-DAG: cloneRegion
// RARE-DAG: hints::
void rare(OpBuilder &b, Location loc, Value x, Region &region) {
  make<arith::AddUIExtendedOp>(b, loc).lhs(x).rhs(x).build();
  make<scf::ExecuteRegionOp>(b, loc).region(builders::clone(region)).build();
}
#endif
