// Kernels whose lanes or threads pass data through memory. The simulator reports a race unless the
// lowering orders their accesses.

// REQUIRES: mlir-builder-check
// RUN-IF lavapipe: %launches %s 8 8 | mlir-builder-check - --target=spirv
// RUN-IF simulator: %launches %s 32 16 | mlir-builder-check - --target=ptx

!row = memref<80xf32>
!tile = memref<$Tx$Txf16>
!shared = memref<80xf32, #gpu.address_space<workgroup>>

func.func private @move(%from: !row, %start: index, %to: !row, %place: index) {
  %x = vector.load %from[%start] : !row, vector<$Wxf32>
  vector.store %x, %to[%place] : !row, vector<$Wxf32>
  return
}
func.func @in_place_on_cpu(%a: !row) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %x = vector.load %a[%c0] : !row, vector<$Wxf32>
  vector.store %x, %a[%c1] : !row, vector<$Wxf32>
  vector.store %x, %a[%c3] : !row, vector<$Wxf32>
  return
}
func.func @read_first_on_cpu(%a: !row, %out: !row) {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %zero = arith.constant 0.0 : f32
  call @move(%a, %c0, %out, %c0) : (!row, index, !row, index) -> ()
  memref.store %zero, %a[%c3] : !row
  return
}
func.func @one_warp_on_cpu(%a: !row, %out: !row) {
  %c0 = arith.constant 0 : index
  %w = arith.constant $W : index
  call @move(%a, %c0, %out, %c0) : (!row, index, !row, index) -> ()
  call @move(%a, %c0, %out, %w) : (!row, index, !row, index) -> ()
  return
}
func.func @last_sums_on_cpu(%in: memref<64xi32>, %parts: memref<64xi32>, %count: memref<i32>, %sum: memref<i32>) {
  %all = arith.constant 64 : i32
  memref.copy %in, %parts : memref<64xi32> to memref<64xi32>
  memref.store %all, %count[] : memref<i32>
  %c0 = arith.constant 0 : index
  %x = vector.load %in[%c0] : memref<64xi32>, vector<64xi32>
  %total = vector.reduction <add>, %x : vector<64xi32> into i32
  memref.store %total, %sum[] : memref<i32>
  return
}
func.func @bias_on_cpu(%bias: memref<2x32xf16>, %out: memref<2x$Tx$Txf16>) {
  affine.parallel (%g, %i, %j) = (0, 0, 0) to (2, $T, $T) {
    %x = affine.load %bias[%g, %i + 16] : memref<2x32xf16>
    affine.store %x, %out[%g, %i, %j] : memref<2x$Tx$Txf16>
  }
  return
}
func.func @turn_on_cpu(%a: !tile, %between: !tile) {
  memref.copy %a, %between : !tile to !tile
  linalg.transpose ins(%between : !tile) outs(%a : !tile) permutation = [1, 0]
  return
}
func.func @agreed_on_cpu(%limit: memref<i32>, %out: memref<24xi32>) {
  %all = arith.constant 576 : i32
  linalg.fill ins(%all : i32) outs(%out : memref<24xi32>)
  return
}

gpu.module @m {
  // Each lane overwrites what its neighbor reads, and then what another has written.
  gpu.func @in_place(%a: !row) kernel attributes {mlir_builders.reference = @in_place_on_cpu} {
    %lane = gpu.lane_id
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %zero = arith.constant 0.0 : f32
    gpu.warp_execute_on_lane_0(%lane)[$W] {
      %x = vector.transfer_read %a[%c0], %zero : !row, vector<$Wxf32>
      vector.transfer_write %x, %a[%c1] : vector<$Wxf32>, !row
      vector.transfer_write %x, %a[%c3] : vector<$Wxf32>, !row
    }
    gpu.return
  }

  // The read must not be moved out of the region, past the store.
  gpu.func @read_first(%a: !row, %out: !row) kernel attributes {mlir_builders.reference = @read_first_on_cpu} {
    %lane = gpu.lane_id
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %zero = arith.constant 0.0 : f32
    %mine = gpu.warp_execute_on_lane_0(%lane)[$W] -> (vector<1xf32>) {
      %x = vector.transfer_read %a[%c0], %zero : !row, vector<$Wxf32>
      memref.store %zero, %a[%c3] : !row
      gpu.yield %x : vector<$Wxf32>
    }
    vector.store %mine, %out[%lane] : !row, vector<1xf32>
    gpu.return
  }

  // Only the second warp runs the regions, which pass data through workgroup memory.
  gpu.func @one_warp(%a: !row, %out: !row) workgroup(%s: !shared, %r: !shared) kernel
      attributes {known_block_size = array<i32: $W, 2, 1>, mlir_builders.reference = @one_warp_on_cpu} {
    %lane = gpu.thread_id x
    %warp = gpu.thread_id y
    %c0 = arith.constant 0 : index
    %zero = arith.constant 0.0 : f32
    %second = arith.index_cast %warp : index to i1
    scf.if %second {
      gpu.warp_execute_on_lane_0(%lane)[$W] {
        %x = vector.transfer_read %a[%c0], %zero : !row, vector<64xf32>
        vector.transfer_write %x, %s[%c0] : vector<64xf32>, !shared
      }
      gpu.warp_execute_on_lane_0(%lane)[$W] {
        %x = vector.transfer_read %s[%c0], %zero : !shared, vector<$Wxf32>
        vector.transfer_write %x, %r[%c0] : vector<$Wxf32>, !shared
      }
    }
    gpu.barrier
    %x = memref.load %r[%lane] : !shared
    %at = affine.apply affine_map<(w, l) -> (w * $W + l)>(%warp, %lane)
    memref.store %x, %out[%at] : !row
    gpu.return
  }

  // The thread that counts last, in any block, sees what the others stored before they counted.
  gpu.func @last_sums(%in: memref<64xi32>, %parts: memref<64xi32>, %count: memref<i32> {mlir_builders.input = "0"}, %sum: memref<i32>) kernel
      attributes {known_block_size = array<i32: 16, 1, 1>, known_grid_size = array<i32: 4, 1, 1>, mlir_builders.reference = @last_sums_on_cpu} {
    %t = gpu.global_id x
    %c0 = arith.constant 0 : index
    %one = arith.constant 1 : i32
    %others = arith.constant 63 : i32
    %x = memref.load %in[%t] : memref<64xi32>
    memref.store %x, %parts[%t] : memref<64xi32>
    %before = memref.atomic_rmw addi %one, %count[] : (i32, memref<i32>) -> i32
    %last = arith.cmpi eq, %before, %others : i32
    scf.if %last {
      %all = vector.load %parts[%c0] : memref<64xi32>, vector<64xi32>
      %total = vector.reduction <add>, %all : vector<64xi32> into i32
      memref.store %total, %sum[] : memref<i32>
    }
    gpu.return
  }

  // All threads take the same trips, though that depends on a load and on a reduction.
  gpu.func @agreed(%limit: memref<i32> {mlir_builders.input = "100"}, %out: memref<24xi32>) kernel
      attributes {known_block_size = array<i32: 24, 1, 1>, mlir_builders.reference = @agreed_on_cpu} {
    %t = gpu.thread_id x
    %one = arith.constant 1 : i32
    %end = memref.load %limit[] : memref<i32>
    %r = scf.while (%x = %one) : (i32) -> i32 {
      %more = arith.cmpi slt, %x, %end : i32
      scf.condition(%more) %x : i32
    } do {
    ^bb0(%x: i32):
      %sum = gpu.all_reduce add %x {} : (i32) -> i32
      scf.yield %sum : i32
    }
    memref.store %r, %out[%t] : memref<24xi32>
    gpu.return
  }
}

// Vulkan requires whole subgroups of every kernel in a module that has matrices, and some of the
// blocks above are smaller than a GPU's subgroup.
gpu.module @matrices {
  // Each of two subgroups broadcasts a column of its own.
  gpu.func @bias(%bias: memref<2x32xf16>, %out: memref<2x$Tx$Txf16>) kernel
      attributes {known_block_size = array<i32: $W, 2, 1>, mlir_builders.reference = @bias_on_cpu} {
    %warp = gpu.thread_id y
    %c0 = arith.constant 0 : index
    %c16 = arith.constant 16 : index
    %x = gpu.subgroup_mma_load_matrix %bias[%warp, %c16] {leadDimension = 0 : index, transpose} : memref<2x32xf16> -> !gpu.mma_matrix<$Tx$Txf16, "COp">
    gpu.subgroup_mma_store_matrix %x, %out[%warp, %c0, %c0] {leadDimension = $T : index} : !gpu.mma_matrix<$Tx$Txf16, "COp">, memref<2x$Tx$Txf16>
    gpu.return
  }

  // A matrix is stored, and loaded again with another layout.
  gpu.func @turn(%a: !tile, %between: !tile) kernel attributes {mlir_builders.reference = @turn_on_cpu} {
    %c0 = arith.constant 0 : index
    %x = gpu.subgroup_mma_load_matrix %a[%c0, %c0] {leadDimension = $T : index} : !tile -> !gpu.mma_matrix<$Tx$Txf16, "COp">
    gpu.subgroup_mma_store_matrix %x, %between[%c0, %c0] {leadDimension = $T : index} : !gpu.mma_matrix<$Tx$Txf16, "COp">, !tile
    %y = gpu.subgroup_mma_load_matrix %between[%c0, %c0] {leadDimension = $T : index, transpose} : !tile -> !gpu.mma_matrix<$Tx$Txf16, "COp">
    gpu.subgroup_mma_store_matrix %y, %a[%c0, %c0] {leadDimension = $T : index} : !gpu.mma_matrix<$Tx$Txf16, "COp">, !tile
    gpu.return
  }
}
