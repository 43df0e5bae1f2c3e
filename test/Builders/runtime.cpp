// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// One program of a header-only file and a file that uses the runtime. Builders
// pass between them, and a callback in one verifies against a parent in the
// other.

// clang-format off
// RUN: %compile-without-pch -DHEADER_ONLY -c %s -o %t.header-only.o
// RUN: %compile-without-pch -DMLIR_BUILDERS_USE_RUNTIME -c %s -o %t.runtime.o
// RUN: %build-cxx -w %t.header-only.o %t.runtime.o -o %t && %t | FileCheck %s

// The one has the engine, less what it doesn't use, and the other has none of it.
// RUN: llvm-nm -C %t.header-only.o | FileCheck %s --check-prefix=INLINE --implicit-check-not=buildOrFold
// RUN: llvm-nm -C %t.runtime.o | FileCheck %s --check-prefix=LINKED --implicit-check-not=assemble
// INLINE: W mlir::builders::detail::tryBuild(
// LINKED: U mlir::builders::detail::newState(
// clang-format on

#include "mlir-builders/SCF.h"
#include "mlir-builders/Testing/TestModule.h"

using namespace mlir;
using builders::make;

using YieldBuilder = decltype(make<scf::YieldOp>(std::declval<OpBuilder &>(),
                                                 std::declval<Location>()));

bool finish(YieldBuilder yield, Value value);

#ifdef HEADER_ONLY
bool finish(YieldBuilder yield, Value value) {
  return succeeded(std::move(yield).results(value).tryBuild());
}
#else
int main() {
  builders::TestModule<scf::SCFDialect> test;
  Value x = test.makeValue(test.getBuilder().getF32Type());
  // CHECK: scf.execute_region -> f32 {
  // CHECK-NEXT: scf.yield {{.*}} : f32
  // CHECK-NEXT: {a}
  bool isFinished = false;
  make<scf::ExecuteRegionOp>(test.getBuilder(), test.getLoc())
      .region([&](OpBuilder &b, Location loc, ValueRange) {
        isFinished = finish(make<scf::YieldOp>(b, loc), x);
      })
      .discardableAttr("a", test.getBuilder().getUnitAttr())
      .build();
  return isFinished ? test.verifyAndPrint() : 1;
}
#endif
