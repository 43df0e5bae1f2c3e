// What the threads of a subgroup or block do together, against loops on the CPU.

// REQUIRES: mlir-builder-check
// RUN-IF lavapipe: %launches %s 8 8 | mlir-builder-check - --target=spirv
// RUN-IF libdevice: %launches %s 32 16 | mlir-builder-check - --target=ptx

!floats = memref<3x64xf32>
// Each of the 64 gets the result of those that differ from it only in `bits`.
func.func private @reduce(%in: !floats, %out: !floats, %row: index, %bits: index, %count: index, %largest: i1) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0.0 : f32
  %least = arith.constant 0xFF800000 : f32
  %start = arith.select %largest, %least, %zero : f32
  scf.for %t = %c0 to %count step %c1 {
    %r = scf.for %u = %c0 to %count step %c1 iter_args(%a = %start) -> f32 {
      %v = memref.load %in[%row, %u] : !floats
      %sum = arith.addf %a, %v : f32
      %max = arith.maximumf %a, %v : f32
      %next = arith.select %largest, %max, %sum : f32
      %mine = arith.ori %t, %bits : index
      %theirs = arith.ori %u, %bits : index
      %together = arith.cmpi eq, %mine, %theirs : index
      %kept = arith.select %together, %next, %a : f32
      scf.yield %kept : f32
    }
    memref.store %r, %out[%row, %t] : !floats
  }
  return
}

func.func @subgroups_on_cpu(%in: !floats, %out: !floats) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c6 = arith.constant 6 : index
  %c21 = arith.constant 21 : index
  %c64 = arith.constant 64 : index
  %w = arith.constant $W : index
  %lanes = arith.subi %w, %c1 : index
  %no = arith.constant false
  %yes = arith.constant true
  call @reduce(%in, %out, %c0, %c3, %c64, %yes) : (!floats, !floats, index, index, index, i1) -> ()
  call @reduce(%in, %out, %c1, %c6, %c64, %no) : (!floats, !floats, index, index, index, i1) -> ()
  call @reduce(%in, %out, %c2, %lanes, %c21, %no) : (!floats, !floats, index, index, index, i1) -> ()
  return
}

func.func @block_on_cpu(%in: !floats, %out: !floats) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c21 = arith.constant 21 : index
  %c63 = arith.constant 63 : index
  %no = arith.constant false
  %yes = arith.constant true
  call @reduce(%in, %out, %c0, %c63, %c21, %no) : (!floats, !floats, index, index, index, i1) -> ()
  call @reduce(%in, %out, %c1, %c63, %c21, %yes) : (!floats, !floats, index, index, index, i1) -> ()
  return
}

!wide = memref<$Wxi64>
!narrow = memref<$Wxf16>
func.func @lanes_on_cpu(%a: !wide, %h: !narrow, %swapped: !wide, %turned: !narrow, %third: !wide) {
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  affine.for %t = 0 to $W {
    %partner = arith.xori %t, %c1 : index
    %0 = memref.load %a[%partner] : !wide
    memref.store %0, %swapped[%t] : !wide
    %1 = affine.load %h[(%t + 3) mod $W] : !narrow
    memref.store %1, %turned[%t] : !narrow
    %2 = memref.load %a[%c3] : !wide
    memref.store %2, %third[%t] : !wide
  }
  return
}

!rows = memref<2x64xf32>
func.func @warps_on_cpu(%in: !rows, %out: !rows) {
  affine.for %i = 0 to 2 {
    affine.for %j = 0 to 64 {
      %v = affine.load %in[%i, 63 - %j] : !rows
      %own = affine.load %in[%i, %j] : !rows
      %r = arith.mulf %v, %own : f32
      affine.store %r, %out[%i, %j] : !rows
    }
  }
  return
}

func.func @pool_on_cpu(%x: memref<32xf32>, %n: memref<32xi16>) {
  %own = memref.alloca() : memref<32xf32>
  %numbers = memref.alloca() : memref<32xi16>
  memref.copy %x, %own : memref<32xf32> to memref<32xf32>
  memref.copy %n, %numbers : memref<32xi16> to memref<32xi16>
  affine.for %t = 0 to 32 {
    %0 = affine.load %own[31 - %t] : memref<32xf32>
    affine.store %0, %x[%t] : memref<32xf32>
    %1 = affine.load %numbers[31 - %t] : memref<32xi16>
    affine.store %1, %n[%t] : memref<32xi16>
  }
  return
}

#shared = #gpu.address_space<workgroup>
gpu.module @m {
  // A cluster, a cluster with gaps, and a subgroup of which some lanes are elsewhere.
  gpu.func @subgroups(%in: !floats, %out: !floats) kernel
      attributes {known_block_size = array<i32: 64, 1, 1>, mlir_builders.reference = @subgroups_on_cpu} {
    %t = gpu.thread_id x
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c21 = arith.constant 21 : index
    %0 = memref.load %in[%c0, %t] : !floats
    %max = gpu.subgroup_reduce maximumf %0 cluster(size = 4) : (f32) -> f32
    memref.store %max, %out[%c0, %t] : !floats
    %1 = memref.load %in[%c1, %t] : !floats
    %sum = gpu.subgroup_reduce add %1 cluster(size = 4, stride = 2) : (f32) -> f32
    memref.store %sum, %out[%c1, %t] : !floats
    %some = arith.cmpi ult, %t, %c21 : index
    scf.if %some {
      %2 = memref.load %in[%c2, %t] : !floats
      %part = gpu.subgroup_reduce add %2 : (f32) -> f32
      memref.store %part, %out[%c2, %t] : !floats
    }
    gpu.return
  }

  gpu.func @block(%in: !floats, %out: !floats) kernel
      attributes {known_block_size = array<i32: 7, 3, 1>, mlir_builders.reference = @block_on_cpu} {
    %x = gpu.thread_id x
    %y = gpu.thread_id y
    %t = affine.linearize_index [%y, %x] by (3, 7) : index
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = memref.load %in[%c0, %t] : !floats
    %sum = gpu.all_reduce add %0 {} : (f32) -> f32
    memref.store %sum, %out[%c0, %t] : !floats
    %1 = memref.load %in[%c1, %t] : !floats
    %max = gpu.all_reduce %1 {
    ^bb0(%a: f32, %b: f32):
      %r = arith.maximumf %a, %b : f32
      gpu.yield %r : f32
    } : (f32) -> f32
    memref.store %max, %out[%c1, %t] : !floats
    gpu.return
  }

  gpu.func @lanes(%a: !wide, %h: !narrow, %swapped: !wide, %turned: !narrow, %third: !wide) kernel
      attributes {known_block_size = array<i32: $W, 1, 1>, mlir_builders.reference = @lanes_on_cpu} {
    %t = gpu.lane_id
    %one = arith.constant 1 : i32
    %three = arith.constant 3 : i32
    %width = arith.constant $W : i32
    %x = memref.load %a[%t] : !wide
    %0, %valid = gpu.shuffle xor %x, %one, %width : i64
    memref.store %0, %swapped[%t] : !wide
    %y = memref.load %h[%t] : !narrow
    %1, %inside = gpu.rotate %y, 3, $W : f16
    memref.store %1, %turned[%t] : !narrow
    %2 = gpu.subgroup_broadcast %x, specific_lane %three : i64
    memref.store %2, %third[%t] : !wide
    gpu.return
  }

  // Two warps, each with a region that reads what it wrote.
  gpu.func @warps(%in: !rows, %out: !rows) kernel
      attributes {known_block_size = array<i32: $W, 2, 1>, mlir_builders.reference = @warps_on_cpu} {
    %lane = gpu.thread_id x
    %row = gpu.thread_id y
    affine.for %part = 0 to 64 step $W {
      %at = arith.addi %part, %lane : index
      %own = vector.load %in[%row, %at] : !rows, vector<1xf32>
      %r = gpu.warp_execute_on_lane_0(%lane)[$W] args(%own : vector<1xf32>) -> (vector<1xf32>) {
      ^bb0(%all: vector<$Wxf32>):
        scf.forall (%j) in ($W) {
          %to = arith.addi %part, %j : index
          %from = affine.apply affine_map<(j) -> (63 - j)>(%to)
          %v = memref.load %in[%row, %from] : !rows
          memref.store %v, %out[%row, %to] : !rows
        }
        %back = vector.load %out[%row, %part] : !rows, vector<$Wxf32>
        %product = arith.mulf %back, %all : vector<$Wxf32>
        gpu.yield %product : vector<$Wxf32>
      }
      vector.store %r, %out[%row, %at] : !rows, vector<1xf32>
    }
    gpu.return
  }

  gpu.func @pool(%x: memref<32xf32>, %n: memref<32xi16>) kernel
      attributes {known_block_size = array<i32: 32, 1, 1>, mlir_builders.reference = @pool_on_cpu} {
    %t = gpu.thread_id x
    %c0 = arith.constant 0 : index
    %c128 = arith.constant 128 : index
    %pool = gpu.dynamic_shared_memory : memref<?xi8, #shared>
    %own = memref.view %pool[%c0][] : memref<?xi8, #shared> to memref<32xf32, #shared>
    %numbers = memref.view %pool[%c128][] : memref<?xi8, #shared> to memref<32xi16, #shared>
    %0 = memref.load %x[%t] : memref<32xf32>
    memref.store %0, %own[%t] : memref<32xf32, #shared>
    %1 = memref.load %n[%t] : memref<32xi16>
    memref.store %1, %numbers[%t] : memref<32xi16, #shared>
    gpu.barrier
    %mirror = affine.apply affine_map<(t) -> (31 - t)>(%t)
    %2 = memref.load %own[%mirror] : memref<32xf32, #shared>
    memref.store %2, %x[%t] : memref<32xf32>
    %3 = memref.load %numbers[%mirror] : memref<32xi16, #shared>
    memref.store %3, %n[%t] : memref<32xi16>
    gpu.return
  }
}
