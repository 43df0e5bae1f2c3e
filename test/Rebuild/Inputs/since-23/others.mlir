// The ops and fields that MLIR 23 added to the other core dialects.

func.func @arith(%x: f16, %a: vector<4xi32>, %b: vector<4xi32>) {
  %0 = arith.convertf %x : f16 to bf16
  %1 = arith.convertf %x toward_zero fastmath<nnan> : f16 to bf16
  %2 = arith.flush_denormals %x : f16
  %3:2 = arith.subui_extended %a, %b : vector<4xi32>, vector<4xi1>
  return
}

func.func @gpu(%p: i1, %members: i32) {
  %0 = gpu.ballot %p : i64
  %1 = gpu.initialize_named_barrier %members : i32 -> !gpu.named_barrier
  gpu.barrier named(%1 : !gpu.named_barrier)
  gpu.barrier memfence [#gpu.address_space<workgroup>]
  return
}

func.func @relayout_of_buffers(%plain: memref<8x6xf32>, %tiled: memref<2x3x4x2xf32>) {
  linalg.pack %plain inner_dims_pos = [0, 1] inner_tiles = [4, 2] into %tiled
      : memref<8x6xf32> -> memref<2x3x4x2xf32>
  linalg.unpack %tiled inner_dims_pos = [0, 1] inner_tiles = [4, 2] into %plain
      : memref<2x3x4x2xf32> -> memref<8x6xf32>
  return
}
