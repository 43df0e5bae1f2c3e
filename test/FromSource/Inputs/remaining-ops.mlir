// The core dialects' ops that are in no other input that MLIR 19 parses with only those dialects.

func.func private @declared(f32) -> f32

func.func @indirect(%x: f32) {
  %callee = func.constant @declared : (f32) -> f32
  %0 = func.call_indirect %callee(%x) : (f32) -> f32
  return
}

// -----

gpu.binary @binary [#gpu.object<#spirv.target_env<#spirv.vce<v1.0, [Shader], []>,
                                                  #spirv.resource_limits<>>, "code">]

// -----

func.func @gpu(%any: memref<*xf32>, %x: f32) {
  gpu.host_register %any : memref<*xf32>
  gpu.host_unregister %any : memref<*xf32>
  %0 = gpu.cluster_block_id x
  %1 = gpu.cluster_dim y
  %2 = gpu.cluster_dim_blocks z
  %3 = gpu.cluster_id x
  %4 = gpu.lane_id
  %5 = gpu.all_reduce %x {
  ^bb0(%lhs: f32, %rhs: f32):
    gpu.yield %rhs : f32
  } : (f32) -> f32
  return
}

// -----

func.func @quantized(%a2: memref<4x4xi8>, %c2: memref<4x4xi32>, %a3: memref<1x4x4xi8>,
                     %c3: memref<1x4x4xi32>, %w3: memref<1x1x1xi8>, %a4: memref<1x1x1x1xi8>,
                     %c4: memref<1x1x1x1xi32>, %a5: memref<1x1x1x1x1xi8>,
                     %c5: memref<1x1x1x1x1xi32>, %zero: i32) {
  linalg.quantized_matmul ins(%a2, %a2, %zero, %zero : memref<4x4xi8>, memref<4x4xi8>, i32, i32)
      outs(%c2 : memref<4x4xi32>)
  linalg.quantized_batch_matmul
      ins(%a3, %a3, %zero, %zero : memref<1x4x4xi8>, memref<1x4x4xi8>, i32, i32)
      outs(%c3 : memref<1x4x4xi32>)
  linalg.conv_2d_nhwc_fhwc_q
      ins(%a4, %a4, %zero, %zero : memref<1x1x1x1xi8>, memref<1x1x1x1xi8>, i32, i32)
      outs(%c4 : memref<1x1x1x1xi32>)
  linalg.conv_2d_nhwc_hwcf_q
      ins(%a4, %a4, %zero, %zero : memref<1x1x1x1xi8>, memref<1x1x1x1xi8>, i32, i32)
      outs(%c4 : memref<1x1x1x1xi32>)
  linalg.depthwise_conv_2d_nhwc_hwc_q
      ins(%a4, %w3, %zero, %zero : memref<1x1x1x1xi8>, memref<1x1x1xi8>, i32, i32)
      outs(%c4 : memref<1x1x1x1xi32>)
  linalg.conv_3d_ndhwc_dhwcf_q
      ins(%a5, %a5, %zero, %zero : memref<1x1x1x1x1xi8>, memref<1x1x1x1x1xi8>, i32, i32)
      outs(%c5 : memref<1x1x1x1x1xi32>)
  return
}

// -----

func.func @dma(%from: memref<8xf32>, %to: memref<8xf32, 1>, %tag: memref<1xi32>, %i: index) {
  memref.dma_start %from[%i], %to[%i], %i, %tag[%i]
      : memref<8xf32>, memref<8xf32, 1>, memref<1xi32>
  memref.dma_wait %tag[%i], %i : memref<1xi32>
  return
}

// -----

func.func @spirv(%x: f32, %n: i32) {
  %0 = spirv.CL.round %x : f32
  %1 = spirv.CL.tanh %x : f32
  %2 = spirv.GL.FSign %x : f32
  %3 = spirv.GL.SAbs %n : i32
  %4 = spirv.GL.SSign %n : i32
  return
}

// -----

func.func @vector(%flat: vector<4xf32>) {
  %0 = vector.matrix_multiply %flat, %flat
      {lhs_rows = 2 : i32, lhs_columns = 2 : i32, rhs_columns = 2 : i32}
      : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
  return
}
