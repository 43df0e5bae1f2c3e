// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A whole test in one file: it builds an echo, and checks the IR.

// RUN: %build-audio %s -o %t && %t | FileCheck %s

#include "AudioBuilders.h"
#include "mlir-builders/Arith.h"
#include "mlir-builders/Testing/TestModule.h"

using namespace mlir;
using builders::make;

int main() {
  builders::TestModule<audio::AudioDialect, arith::ArithDialect> test;
  OpBuilder &b = test.getBuilder();
  Location loc = test.getLoc();
  // CHECK: %[[DRY:.*]] = {{.*}} to tensor<4096xf32>
  Value dry = test.makeValue(RankedTensorType::get({4096}, b.getF32Type()));

  // CHECK: %[[WET:.*]] = audio.delay %[[DRY]] by 480 gain 2.5{{0*}}e-01 :
  // CHECK-SAME: -> tensor<4096xf32>
  Value wet =
      make<audio::DelayOp>(b, loc).input(dry).samples(480).gain(0.25).build();

  // CHECK: audio.mix clip %[[DRY]], %[[WET]] : {{.*}} -> tensor<4096xf32>
  // CHECK-NEXT: ^bb0(%[[X:.*]]: f32, %[[Y:.*]]: f32):
  // CHECK-NEXT: %[[SUM:.*]] = arith.addf %[[X]], %[[Y]]
  // CHECK-NEXT: audio.yield %[[SUM]]
  make<audio::MixOp>(b, loc)
      .inputs({dry, wet})
      .clip()
      .combiner([&](Value x, Value y) {
        return make<arith::AddFOp>(b, loc).lhs(x).rhs(y).build();
      })
      .build();

  return test.verifyAndPrint();
}
