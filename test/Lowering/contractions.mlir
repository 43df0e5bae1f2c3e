// A contraction goes to the matrix units only where that keeps its meaning.

// RUN: rm -rf %t
// RUN: mlir-builder-opt %s --lower-to-ptx=output-dir=%t --verify-diagnostics -o /dev/null
// RUN: FileCheck %s --implicit-check-not=wmma < %t/m.ptx

#matmul = {
  indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>,
                   affine_map<(m, n, k) -> (m, n)>],
  iterator_types = ["parallel", "parallel", "reduction"]
}
#largest = {
  indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>,
                   affine_map<(m, n, k) -> (m, n)>],
  iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<maxnumf>
}
!memory = memref<64x16xf16>
!tile = vector<2x2xf16>
!full = vector<16x16xf16>

gpu.module @m {
  // CHECK: .entry per_thread(
  gpu.func @per_thread(%m: !memory, %i: index, %pad: f16) kernel {
    %thread = gpu.thread_id x
    %x = vector.transfer_read %m[%thread, %i], %pad {in_bounds = [true, true]} : !memory, !tile
    // expected-remark @+1 {{each thread may have operands of its own}}
    %y = vector.contract #matmul %x, %x, %x : !tile, !tile into !tile
    vector.transfer_write %y, %m[%thread, %i] {in_bounds = [true, true]} : !tile, !memory
    gpu.return
  }
  // CHECK: .entry one_thread(
  gpu.func @one_thread(%m: !memory, %i: index, %pad: f16) kernel attributes {known_block_size = array<i32: 1, 1, 1>} {
    %x = vector.transfer_read %m[%i, %i], %pad {in_bounds = [true, true]} : !memory, !tile
    // expected-remark @+1 {{the kernel's blocks aren't whole subgroups}}
    %y = vector.contract #matmul %x, %x, %x : !tile, !tile into !tile
    vector.transfer_write %y, %m[%i, %i] {in_bounds = [true, true]} : !tile, !memory
    gpu.return
  }
  // CHECK: .entry no_sum(
  // CHECK: selp
  gpu.func @no_sum(%m: !memory, %i: index, %pad: f16) kernel {
    %x = vector.transfer_read %m[%i, %i], %pad {in_bounds = [true, true]} : !memory, !tile
    // expected-remark @+1 {{it isn't a plain matmul}}
    %y = vector.contract #largest %x, %x, %x : !tile, !tile into !tile
    vector.transfer_write %y, %m[%i, %i] {in_bounds = [true, true]} : !tile, !memory
    gpu.return
  }
  // A sum can't become the A of the next multiplication.
  // CHECK: .entry chain(
  gpu.func @chain(%m: !memory, %i: index, %pad: f16) kernel {
    %x = vector.transfer_read %m[%i, %i], %pad {in_bounds = [true, true]} : !memory, !tile
    // expected-remark @+1 {{a vector serves as more than one of A, B and C}}
    %y = vector.contract #matmul %x, %x, %x : !tile, !tile into !tile
    %z = vector.contract #matmul %y, %x, %x : !tile, !tile into !tile
    vector.transfer_write %z, %m[%i, %i] {in_bounds = [true, true]} : !tile, !memory
    gpu.return
  }
  // CHECK: .entry small(
  // CHECK: .maxntid 1, 1, 1
  gpu.func @small(%a: !memory, %b: !memory, %c: !memory, %i: index, %pad: f16) kernel {
    %x = vector.transfer_read %a[%i, %i], %pad {in_bounds = [true, true]} : !memory, !tile
    %y = vector.transfer_read %b[%i, %i], %pad {in_bounds = [true, true]} : !memory, !tile
    %z = vector.transfer_read %c[%i, %i], %pad {in_bounds = [true, true]} : !memory, !tile
    // expected-remark @+1 {{needs the tile 2x2x2 f16 * f16 + f16, but sm_80 offers}}
    %sum = vector.contract #matmul %x, %y, %z : !tile, !tile into !tile
    vector.transfer_write %sum, %c[%i, %i] {in_bounds = [true, true]} : !tile, !memory
    gpu.return
  }
}

// A vector from memory can be all three operands, as it is loaded three times.
// RUN: FileCheck %s --check-prefix=SQUARE < %t/square.ptx
// SQUARE: wmma.mma.sync
gpu.module @square {
  gpu.func @square(%m: !memory, %pad: f16) kernel {
    %i = arith.constant 0 : index
    %x = vector.transfer_read %m[%i, %i], %pad {in_bounds = [true, true]} : !memory, !full
    %y = vector.contract #matmul %x, %x, %x : !full, !full into !full
    vector.transfer_write %y, %m[%i, %i] {in_bounds = [true, true]} : !full, !memory
    gpu.return
  }
}
