// RUN: mlir-builder-opt %s --builders-lower-vector-ops | FileCheck %s

// CHECK-COUNT-2: arith.addf {{.*}} : vector<4xf32>
// CHECK-NOT: vector.multi_reduction
func.func @f(%x: vector<2x4xf32>, %start: vector<4xf32>) -> vector<4xf32> {
  %r = vector.multi_reduction <add>, %x, %start [0] : vector<2x4xf32> to vector<4xf32>
  return %r : vector<4xf32>
}
