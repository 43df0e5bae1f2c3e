// The allocations and atomics that PTX has and SPIR-V lacks, against the CPU.

// REQUIRES: mlir-builder-check
// RUN-IF simulator: %launches %s | mlir-builder-check - --target=ptx

// Each thread allocates another size, on the stack and on the heap.
kernel @dynamic_sizes(%at: memref<8xindex>, %data: memref<8xi32>) [8] {
  %size = arith.addi %t, %c2 : index
  %stack = memref.alloca(%size) : memref<?xi32>
  %heap = memref.alloc(%size) {alignment = 64} : memref<?xi32>
  %x = memref.load %data[%t] : memref<8xi32>
  scf.for %i = %c0 to %size step %c1 {
    %n = arith.index_cast %i : index to i32
    %y = arith.addi %x, %n : i32
    memref.store %y, %stack[%i] : memref<?xi32>
  }
  memref.copy %stack, %heap : memref<?xi32> to memref<?xi32>
  %any = memref.load %at[%t] : memref<8xindex>
  %j = arith.remui %any, %size : index
  %r = memref.load %heap[%j] : memref<?xi32>
  memref.store %r, %data[%t] : memref<8xi32>
  memref.dealloc %heap : memref<?xi32>
}

kernel @atomics(%in: memref<4xf32>, %half: memref<2xf16>, %brain: memref<1xbf16>, %double: memref<2xf64>, %long: memref<2xi64>, %bytes: memref<3xi8>) [4] {
  %x = memref.load %in[%t] : memref<4xf32>
  %h = arith.truncf %x : f32 to f16
  %b = arith.truncf %x : f32 to bf16
  %d = arith.extf %x : f32 to f64
  %n = arith.addi %t, %c2 : index
  %l = arith.index_cast %n : index to i64
  %i = arith.index_cast %n : index to i8
  %0 = memref.atomic_rmw addf %h, %half[%c0] : (f16, memref<2xf16>) -> f16
  %1 = memref.atomic_rmw maximumf %h, %half[%c1] : (f16, memref<2xf16>) -> f16
  %2 = memref.atomic_rmw addf %b, %brain[%c0] : (bf16, memref<1xbf16>) -> bf16
  %3 = memref.atomic_rmw mulf %d, %double[%c0] : (f64, memref<2xf64>) -> f64
  %4 = memref.generic_atomic_rmw %double[%c1] : memref<2xf64> {
  ^bb0(%old: f64):
    %less = arith.subf %old, %d : f64
    memref.atomic_yield %less : f64
  }
  %5 = memref.atomic_rmw maxs %l, %long[%c0] : (i64, memref<2xi64>) -> i64
  %6 = memref.atomic_rmw xori %l, %long[%c1] : (i64, memref<2xi64>) -> i64
  %7 = memref.atomic_rmw muli %i, %bytes[%c1] : (i8, memref<3xi8>) -> i8
  %8 = memref.atomic_rmw mins %i, %bytes[%c2] : (i8, memref<3xi8>) -> i8
}
