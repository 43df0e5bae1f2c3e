// The mask of a permuted transfer is in the order of the memory's dimensions.

// RUN: %without-devices mlir-builder-check %s --target=ptx --entry=write | FileCheck %s
// RUN: mlir-builder-check %s --target=cpu --entry=write --reference=@by_hand | FileCheck %s
// CHECK: @write: {{ptx|cpu}}: right

func.func @write(%in: memref<2x3xf32>, %out: memref<4x2x3xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
             threads(%tx, %ty, %tz) in (%sx = %c1, %sy = %c1, %sz = %c1) {
    %v = vector.load %in[%c0, %c0] : memref<2x3xf32>, vector<2x3xf32>
    %mask = vector.constant_mask [2, 1] : vector<3x2xi1>
    vector.transfer_write %v, %out[%c1, %c1, %c1], %mask
        {permutation_map = affine_map<(i, j, k) -> (k, i)>} : vector<2x3xf32>, memref<4x2x3xf32>
    gpu.terminator
  }
  return
}

func.func @by_hand(%in: memref<2x3xf32>, %out: memref<4x2x3xf32>) {
  affine.for %i = 0 to 2 {
    %x = affine.load %in[0, %i] : memref<2x3xf32>
    affine.store %x, %out[%i + 1, 1, 1] : memref<4x2x3xf32>
  }
  return
}
