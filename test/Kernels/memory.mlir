// Views, masks, private memory and atomics, against the CPU.

// REQUIRES: mlir-builder-check
// RUN-IF vulkan-run: %launches %s | mlir-builder-check - --target=spirv
// RUN-IF libdevice: %launches %s | mlir-builder-check - --target=ptx

!m = memref<8x12xf32>

kernel @views(%in: !m, %out: memref<8x4xf32>) [8] {
  %turned = memref.transpose %in (i, j) -> (j, i) : !m to memref<12x8xf32, strided<[1, 12]>>
  %column = memref.subview %turned[1, %t] [4, 1] [3, 1] : memref<12x8xf32, strided<[1, 12]>> to memref<4xf32, strided<[3], offset: ?>>
  %flat = memref.collapse_shape %out [[0, 1]] : memref<8x4xf32> into memref<32xf32>
  %start = arith.muli %t, %c4 : index
  %row = memref.subview %flat[%start] [4] [1] : memref<32xf32> to memref<4xf32, strided<[1], offset: ?>>
  %own = memref.alloca() : memref<4xf32>
  memref.copy %column, %own : memref<4xf32, strided<[3], offset: ?>> to memref<4xf32>
  memref.copy %own, %row : memref<4xf32> to memref<4xf32, strided<[1], offset: ?>>
}

// The two buffers change places on each trip.
kernel @double_buffer(%in: !m, %out: !m) [8] {
  %first = memref.alloca() : memref<2xf32>
  %second = memref.alloca() : memref<2xf32>
  %v = vector.load %in[%t, %c0] : !m, vector<2xf32>
  vector.store %v, %first[%c0] : memref<2xf32>, vector<2xf32>
  %r:2 = scf.for %i = %c0 to %t step %c1 iter_args(%from = %first, %to = %second) -> (memref<2xf32>, memref<2xf32>) {
    %a = memref.load %from[%c0] : memref<2xf32>
    %b = memref.load %from[%c1] : memref<2xf32>
    %s = arith.addf %a, %b : f32
    memref.store %b, %to[%c0] : memref<2xf32>
    memref.store %s, %to[%c1] : memref<2xf32>
    scf.yield %to, %from : memref<2xf32>, memref<2xf32>
  }
  %last = memref.load %r#0[%c1] : memref<2xf32>
  memref.store %last, %out[%t, %c0] : !m
}

kernel @chosen_buffer(%a: !m, %b: !m, %out: !m) [8] {
  %low = arith.cmpi ult, %t, %c3 : index
  %from = arith.select %low, %a, %b : !m
  %row = memref.subview %from[%t, 2] [1, 4] [1, 2] : !m to memref<4xf32, strided<[2], offset: ?>>
  %v = memref.load %row[%c1] : memref<4xf32, strided<[2], offset: ?>>
  memref.store %v, %out[%t, %c0] : !m
}

memref.global "private" constant @table : memref<2x4xi16> = dense<[[3, -1, 4, -1], [5, -9, 2, -6]]>
kernel @lookup(%out: memref<8xi16>) [8] {
  %table = memref.get_global @table : memref<2x4xi16>
  %i = arith.remui %t, %c2 : index
  %j = arith.divui %t, %c2 : index
  %v = memref.load %table[%i, %j] : memref<2x4xi16>
  memref.store %v, %out[%t] : memref<8xi16>
}

kernel @masks(%in: !m, %at: memref<8x4xi32> {mlir_builders.input = "0..11"}, %out: memref<8x3x12xf32>) [8] {
  %pad = arith.constant 9.0 : f32
  %other = arith.constant dense<[1.0, 2.0, 3.0, 4.0]> : vector<4xf32>
  %mask = vector.create_mask %t : vector<4xi1>
  %steps = vector.load %at[%t, %c0] : memref<8x4xi32>, vector<4xi32>
  %g = vector.gather %in[%t, %c0] [%steps], %mask, %other : !m, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  %large = arith.cmpf ogt, %g, %other : vector<4xf32>
  %small = arith.xori %large, %mask : vector<4xi1>
  vector.compressstore %out[%t, %c0, %c0], %small, %g : memref<8x3x12xf32>, vector<4xi1>, vector<4xf32>
  %e = vector.expandload %in[%t, %c1], %small, %other : !m, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.maskedstore %out[%t, %c0, %c8], %mask, %e : memref<8x3x12xf32>, vector<4xi1>, vector<4xf32>
  // The mask's dimensions are in the order of the memref's.
  %corner = vector.create_mask %c3, %c1 : vector<4x2xi1>
  %turned = vector.transfer_read %in[%t, %c2], %pad, %corner {permutation_map = affine_map<(i, j) -> (j, i)>} : !m, vector<2x4xf32>
  vector.transfer_write %turned, %out[%t, %c1, %c0] : vector<2x4xf32>, memref<8x3x12xf32>
}

kernel @integer_atomics(%in: memref<64xi32>, %out: memref<10xi32>) [64] {
  %c5 = arith.constant 5 : index
  %c6 = arith.constant 6 : index
  %c7 = arith.constant 7 : index
  %c9 = arith.constant 9 : index
  %one32 = arith.constant 1 : i32
  %v = memref.load %in[%t] : memref<64xi32>
  %odd = arith.ori %v, %one32 : i32
  %0 = memref.atomic_rmw addi %v, %out[%c0] : (i32, memref<10xi32>) -> i32
  %1 = memref.atomic_rmw maxs %v, %out[%c1] : (i32, memref<10xi32>) -> i32
  %2 = memref.atomic_rmw maxu %v, %out[%c2] : (i32, memref<10xi32>) -> i32
  %3 = memref.atomic_rmw mins %v, %out[%c3] : (i32, memref<10xi32>) -> i32
  %4 = memref.atomic_rmw minu %v, %out[%c4] : (i32, memref<10xi32>) -> i32
  %5 = memref.atomic_rmw andi %odd, %out[%c5] : (i32, memref<10xi32>) -> i32
  %6 = memref.atomic_rmw ori %v, %out[%c6] : (i32, memref<10xi32>) -> i32
  %7 = memref.atomic_rmw xori %v, %out[%c7] : (i32, memref<10xi32>) -> i32
  %8 = memref.generic_atomic_rmw %out[%c8] : memref<10xi32> {
  ^bb0(%old: i32):
    %new = arith.muli %old, %odd : i32
    memref.atomic_yield %new : i32
  }
  %9 = memref.atomic_rmw assign %one32, %out[%c9] : (i32, memref<10xi32>) -> i32
}

kernel @float_atomics(%in: memref<64xf32>, %out: memref<2x2xf32>) [64] {
  %v = memref.load %in[%t] : memref<64xf32>
  %row = arith.remui %t, %c2 : index
  %0 = memref.atomic_rmw addf %v, %out[%row, %c0] : (f32, memref<2x2xf32>) -> f32
  %1 = memref.atomic_rmw maximumf %v, %out[%row, %c1] : (f32, memref<2x2xf32>) -> f32
}

kernel @own_atomics(%in: memref<8xi32>) [8] {
  %own = memref.alloca() : memref<4xi32>
  %start = arith.constant dense<[3, 5, 7, 9]> : vector<4xi32>
  vector.store %start, %own[%c0] : memref<4xi32>, vector<4xi32>
  %at = arith.andi %t, %c3 : index
  %v = memref.load %in[%t] : memref<8xi32>
  %old = memref.atomic_rmw addi %v, %own[%at] : (i32, memref<4xi32>) -> i32
  %new = memref.load %own[%at] : memref<4xi32>
  %r = arith.muli %old, %new : i32
  memref.store %r, %in[%t] : memref<8xi32>
}

// A counter of an odd width starts below zero.
kernel @odd_loop(%in: memref<8xi32>) [8] {
  %v = memref.load %in[%t] : memref<8xi32>
  %from = arith.trunci %v : i32 to i24
  %to = arith.constant 7 : i24
  %step = arith.constant 3 : i24
  %r = scf.for %i = %from to %to step %step iter_args(%sum = %from) -> i24 : i24 {
    %next = arith.addi %sum, %i : i24
    scf.yield %next : i24
  }
  %wide = arith.extsi %r : i24 to i32
  memref.store %wide, %in[%t] : memref<8xi32>
}
