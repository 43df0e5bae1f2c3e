// Loops and branches at their edges, against the CPU. Each thread has bounds of its own.

// REQUIRES: mlir-builder-check
// RUN-IF vulkan-run: %launches %s | mlir-builder-check - --target=spirv
// RUN-IF libdevice: %launches %s | mlir-builder-check - --target=ptx

!in = memref<64x3xi32>
!out = memref<64x3xi32>

// No trip, one trip and several; the carried values change places.
kernel @trips(%in: !in {mlir_builders.input = "-3..3"}, %out: !out) [64] {
  %low = memref.load %in[%t, %c0] : !in
  %high = memref.load %in[%t, %c1] : !in
  %seed = memref.load %in[%t, %c2] : !in
  %two = arith.constant 2 : i32
  %r:3 = scf.for %i = %low to %high step %two iter_args(%a = %seed, %b = %two, %last = %high) -> (i32, i32, i32) : i32 {
    %sum = arith.addi %a, %i : i32
    scf.yield %b, %sum, %i : i32, i32, i32
  }
  memref.store %r#0, %out[%t, %c0] : !out
  memref.store %r#1, %out[%t, %c1] : !out
  memref.store %r#2, %out[%t, %c2] : !out
}

// An inner loop that runs no trip must not give what it gave the time before.
kernel @nested(%in: !in, %out: !out) [64] {
  %seed = memref.load %in[%t, %c0] : !in
  %n = arith.remui %t, %c4 : index
  %r = scf.for %i = %c0 to %c4 step %c1 iter_args(%a = %seed) -> i32 {
    %inner = scf.for %j = %i to %n step %c1 iter_args(%b = %seed) -> i32 {
      %next = arith.addi %b, %a : i32
      scf.yield %next : i32
    }
    %next = arith.subi %inner, %a : i32
    scf.yield %next : i32
  }
  memref.store %r, %out[%t, %c0] : !out
}

// The bounds lie on both sides of the sign bit.
kernel @unsigned_and_narrow(%in: memref<64xi8> {mlir_builders.input = "0..9"}, %out: memref<64xi8>) [64] {
  %x = memref.load %in[%t] : memref<64xi8>
  %low = arith.constant 125 : i8
  %start = arith.constant 122 : i8
  %step = arith.constant 1 : i8
  %high = arith.addi %start, %x : i8
  %r = scf.for unsigned %i = %low to %high step %step iter_args(%a = %x) -> i8 : i8 {
    %next = arith.addi %a, %i : i8
    scf.yield %next : i8
  }
  memref.store %r, %out[%t] : memref<64xi8>
}

kernel @narrow_counter(%in: memref<64xi4>, %out: memref<64xi4>) [64] {
  %x = memref.load %in[%t] : memref<64xi4>
  %high = arith.constant 3 : i4
  %step = arith.constant 1 : i4
  %r = scf.for %i = %x to %high step %step iter_args(%a = %step) -> i4 : i4 {
    %next = arith.addi %a, %i : i4
    scf.yield %next : i4
  }
  memref.store %r, %out[%t] : memref<64xi4>
}

// Collatz's steps, with a branch in the loop's test and results unlike its state.
kernel @while(%in: !in {mlir_builders.input = "1..30"}, %out: !out) [64] {
  %x = memref.load %in[%t, %c0] : !in
  %i0 = arith.constant 0 : i32
  %i1 = arith.constant 1 : i32
  %i3 = arith.constant 3 : i32
  %r:3 = scf.while (%n = %x, %count = %i0) : (i32, i32) -> (i32, i1, i32) {
    %odd = arith.trunci %n : i32 to i1
    %next = scf.if %odd -> i32 {
      %triple = arith.muli %n, %i3 : i32
      %more = arith.addi %triple, %i1 : i32
      scf.yield %more : i32
    } else {
      %half = arith.shrui %n, %i1 : i32
      memref.store %half, %out[%t, %c2] : !out
      scf.yield %half : i32
    }
    %go = arith.cmpi ne, %n, %i1 : i32
    scf.condition(%go) %count, %odd, %next : i32, i1, i32
  } do {
  ^bb0(%count: i32, %odd: i1, %n: i32):
    %more = arith.addi %count, %i1 : i32
    scf.yield %n, %more : i32, i32
  }
  memref.store %r#0, %out[%t, %c0] : !out
  memref.store %r#2, %out[%t, %c1] : !out
}

kernel @switch(%in: !in, %out: !out) [64] {
  %n = arith.remui %t, %c4 : index
  %r = scf.index_switch %n -> i32
  case 0 {
    %v = memref.load %in[%t, %c0] : !in
    scf.yield %v : i32
  }
  case 2 {
    %v = memref.load %in[%t, %c1] : !in
    scf.yield %v : i32
  }
  default {
    %v = arith.constant -5 : i32
    scf.yield %v : i32
  }
  memref.store %r, %out[%t, %c0] : !out
}

// A loop of blocks with two exits, in a helper.
func.func private @find_negative(%in: !in, %row: index) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %zero = arith.constant 0 : i32
  cf.br ^test(%c0 : index)
^test(%i: index):
  %more = arith.cmpi ult, %i, %c3 : index
  cf.cond_br %more, ^look, ^none
^look:
  %v = memref.load %in[%row, %i] : !in
  %found = arith.cmpi slt, %v, %zero : i32
  %next = arith.addi %i, %c1 : index
  cf.cond_br %found, ^done, ^test(%next : index)
^done:
  return %v : i32
^none:
  return %zero : i32
}
kernel @blocks(%in: !in, %out: !out) [64] {
  scf.for %j = %c0 to %c2 step %c1 {
    %r = func.call @find_negative(%in, %t) : (!in, index) -> i32
    memref.store %r, %out[%t, %j] : !out
  }
}

kernel @carried_vector(%in: !in, %out: !out) [64] {
  %v = vector.load %in[%t, %c0] : !in, vector<3xi32>
  %n = arith.remui %t, %c3 : index
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%a = %v) -> vector<3xi32> {
    %x = vector.extract %a[%i] : i32 from vector<3xi32>
    %turned = vector.shuffle %a, %v [1, 5, 0] : vector<3xi32>, vector<3xi32>
    %next = vector.insert %x, %turned[%n] : i32 into vector<3xi32>
    scf.yield %next : vector<3xi32>
  }
  vector.store %r, %out[%t, %c0] : !out, vector<3xi32>
}

kernel @affine(%in: !in, %out: !out) [64] {
  %zero = arith.constant 0 : i32
  %r = affine.for %i = 0 to 3 iter_args(%a = %zero) -> i32 {
    %v = memref.load %in[%t, %i] : !in
    %s = affine.if affine_set<(i) : (i - 1 >= 0)>(%i) -> i32 {
      %sum = arith.addi %a, %v : i32
      affine.yield %sum : i32
    } else {
      affine.yield %a : i32
    }
    affine.yield %s : i32
  }
  %at:2 = affine.delinearize_index %t into (32, 2) : index, index
  %row = affine.linearize_index [%at#1, %at#0] by (2, 32) : index
  memref.store %r, %out[%row, %c0] : !out
}

// The condition forwards one result of a branch twice, which MLIR's canonicalizer gets wrong.
kernel @forwarded_twice(%data: memref<8xi32>) [8] {
  %limit = memref.load %data[%t] : memref<8xi32>
  %zero = arith.constant 0 : i32
  %stride = arith.constant 7 : i32
  %done = arith.constant 1000 : i32
  %r:3 = scf.while (%x = %zero) : (i32) -> (i32, i32, i32) {
    %more = arith.cmpi slt, %x, %limit : i32
    %next = scf.if %more -> i32 {
      %sum = arith.addi %x, %stride : i32
      scf.yield %sum : i32
    } else {
      scf.yield %done : i32
    }
    scf.condition(%more) %next, %next, %x : i32, i32, i32
  } do {
  ^bb0(%unused: i32, %again: i32, %old: i32):
    scf.yield %again : i32
  }
  memref.store %r#2, %data[%t] : memref<8xi32>
}
