// The named linalg ops, on tensors and on memrefs, with nothing but what they require. MLIR's
// parser supplies the bodies and the defaults.

func.func @batch_matvec(%t0: tensor<2x3x4xf32>, %t1: tensor<2x4xf32>, %tOut: tensor<2x3xf32>,
    %m0: memref<2x3x4xf32>, %m1: memref<2x4xf32>, %mOut: memref<2x3xf32>) {
  %0 = linalg.batch_matvec ins(%t0, %t1 : tensor<2x3x4xf32>, tensor<2x4xf32>)
      outs(%tOut : tensor<2x3xf32>) -> tensor<2x3xf32>
  linalg.batch_matvec ins(%m0, %m1 : memref<2x3x4xf32>, memref<2x4xf32>)
      outs(%mOut : memref<2x3xf32>)
  return
}

func.func @batch_mmt4d(%t0: tensor<2x3x5x6x8xf32>, %t1: tensor<2x4x5x7x8xf32>,
    %tOut: tensor<2x3x4x6x7xf32>, %m0: memref<2x3x5x6x8xf32>, %m1: memref<2x4x5x7x8xf32>,
    %mOut: memref<2x3x4x6x7xf32>) {
  %0 = linalg.batch_mmt4d ins(%t0, %t1 : tensor<2x3x5x6x8xf32>, tensor<2x4x5x7x8xf32>)
      outs(%tOut : tensor<2x3x4x6x7xf32>) -> tensor<2x3x4x6x7xf32>
  linalg.batch_mmt4d ins(%m0, %m1 : memref<2x3x5x6x8xf32>, memref<2x4x5x7x8xf32>)
      outs(%mOut : memref<2x3x4x6x7xf32>)
  return
}

func.func @batch_vecmat(%t0: tensor<2x4xf32>, %t1: tensor<2x4x3xf32>, %tOut: tensor<2x3xf32>,
    %m0: memref<2x4xf32>, %m1: memref<2x4x3xf32>, %mOut: memref<2x3xf32>) {
  %0 = linalg.batch_vecmat ins(%t0, %t1 : tensor<2x4xf32>, tensor<2x4x3xf32>)
      outs(%tOut : tensor<2x3xf32>) -> tensor<2x3xf32>
  linalg.batch_vecmat ins(%m0, %m1 : memref<2x4xf32>, memref<2x4x3xf32>)
      outs(%mOut : memref<2x3xf32>)
  return
}

func.func @conv_1d(%t0: tensor<4xf32>, %t1: tensor<3xf32>, %tOut: tensor<2xf32>, %m0: memref<4xf32>,
    %m1: memref<3xf32>, %mOut: memref<2xf32>) {
  %0 = linalg.conv_1d ins(%t0, %t1 : tensor<4xf32>, tensor<3xf32>)
      outs(%tOut : tensor<2xf32>) -> tensor<2xf32>
  linalg.conv_1d ins(%m0, %m1 : memref<4xf32>, memref<3xf32>) outs(%mOut : memref<2xf32>)
  return
}

func.func @conv_1d_ncw_fcw(%t0: tensor<2x5x9xf32>, %t1: tensor<3x5x6xf32>, %tOut: tensor<2x3x4xf32>,
    %m0: memref<2x5x9xf32>, %m1: memref<3x5x6xf32>, %mOut: memref<2x3x4xf32>) {
  %0 = linalg.conv_1d_ncw_fcw ins(%t0, %t1 : tensor<2x5x9xf32>, tensor<3x5x6xf32>)
      outs(%tOut : tensor<2x3x4xf32>) -> tensor<2x3x4xf32>
  linalg.conv_1d_ncw_fcw ins(%m0, %m1 : memref<2x5x9xf32>, memref<3x5x6xf32>)
      outs(%mOut : memref<2x3x4xf32>)
  return
}

func.func @conv_1d_nwc_wcf(%t0: tensor<2x7x6xf32>, %t1: tensor<5x6x4xf32>, %tOut: tensor<2x3x4xf32>,
    %m0: memref<2x7x6xf32>, %m1: memref<5x6x4xf32>, %mOut: memref<2x3x4xf32>) {
  %0 = linalg.conv_1d_nwc_wcf ins(%t0, %t1 : tensor<2x7x6xf32>, tensor<5x6x4xf32>)
      outs(%tOut : tensor<2x3x4xf32>) -> tensor<2x3x4xf32>
  linalg.conv_1d_nwc_wcf ins(%m0, %m1 : memref<2x7x6xf32>, memref<5x6x4xf32>)
      outs(%mOut : memref<2x3x4xf32>)
  return
}

func.func @conv_2d(%t0: tensor<5x7xf32>, %t1: tensor<4x5xf32>, %tOut: tensor<2x3xf32>,
    %m0: memref<5x7xf32>, %m1: memref<4x5xf32>, %mOut: memref<2x3xf32>) {
  %0 = linalg.conv_2d ins(%t0, %t1 : tensor<5x7xf32>, tensor<4x5xf32>)
      outs(%tOut : tensor<2x3xf32>) -> tensor<2x3xf32>
  linalg.conv_2d ins(%m0, %m1 : memref<5x7xf32>, memref<4x5xf32>) outs(%mOut : memref<2x3xf32>)
  return
}

func.func @conv_2d_nchw_fchw(%t0: tensor<2x6x10x12xf32>, %t1: tensor<3x6x7x8xf32>,
    %tOut: tensor<2x3x4x5xf32>, %m0: memref<2x6x10x12xf32>, %m1: memref<3x6x7x8xf32>,
    %mOut: memref<2x3x4x5xf32>) {
  %0 = linalg.conv_2d_nchw_fchw ins(%t0, %t1 : tensor<2x6x10x12xf32>, tensor<3x6x7x8xf32>)
      outs(%tOut : tensor<2x3x4x5xf32>) -> tensor<2x3x4x5xf32>
  linalg.conv_2d_nchw_fchw ins(%m0, %m1 : memref<2x6x10x12xf32>, memref<3x6x7x8xf32>)
      outs(%mOut : memref<2x3x4x5xf32>)
  return
}

func.func @conv_2d_nchw_fchw_q(%t0: tensor<2x6x10x12xi8>, %t1: tensor<3x6x7x8xi8>, %s2: i32,
    %s3: i32, %tOut: tensor<2x3x4x5xi32>, %m0: memref<2x6x10x12xi8>, %m1: memref<3x6x7x8xi8>,
    %mOut: memref<2x3x4x5xi32>) {
  %0 = linalg.conv_2d_nchw_fchw_q ins(%t0, %t1, %s2, %s3 : tensor<2x6x10x12xi8>, tensor<3x6x7x8xi8>, i32, i32)
      outs(%tOut : tensor<2x3x4x5xi32>) -> tensor<2x3x4x5xi32>
  linalg.conv_2d_nchw_fchw_q ins(%m0, %m1, %s2, %s3 : memref<2x6x10x12xi8>, memref<3x6x7x8xi8>, i32, i32)
      outs(%mOut : memref<2x3x4x5xi32>)
  return
}

func.func @conv_2d_ngchw_fgchw(%t0: tensor<2x3x7x12x14xf32>, %t1: tensor<4x3x7x8x9xf32>,
    %tOut: tensor<2x3x4x5x6xf32>, %m0: memref<2x3x7x12x14xf32>, %m1: memref<4x3x7x8x9xf32>,
    %mOut: memref<2x3x4x5x6xf32>) {
  %0 = linalg.conv_2d_ngchw_fgchw ins(%t0, %t1 : tensor<2x3x7x12x14xf32>, tensor<4x3x7x8x9xf32>)
      outs(%tOut : tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32>
  linalg.conv_2d_ngchw_fgchw ins(%m0, %m1 : memref<2x3x7x12x14xf32>, memref<4x3x7x8x9xf32>)
      outs(%mOut : memref<2x3x4x5x6xf32>)
  return
}

func.func @conv_2d_ngchw_gfchw(%t0: tensor<2x3x7x12x14xf32>, %t1: tensor<3x4x7x8x9xf32>,
    %tOut: tensor<2x3x4x5x6xf32>, %m0: memref<2x3x7x12x14xf32>, %m1: memref<3x4x7x8x9xf32>,
    %mOut: memref<2x3x4x5x6xf32>) {
  %0 = linalg.conv_2d_ngchw_gfchw ins(%t0, %t1 : tensor<2x3x7x12x14xf32>, tensor<3x4x7x8x9xf32>)
      outs(%tOut : tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32>
  linalg.conv_2d_ngchw_gfchw ins(%m0, %m1 : memref<2x3x7x12x14xf32>, memref<3x4x7x8x9xf32>)
      outs(%mOut : memref<2x3x4x5x6xf32>)
  return
}

func.func @conv_2d_ngchw_gfchw_q(%t0: tensor<2x3x7x12x14xi8>, %t1: tensor<3x4x7x8x9xi8>, %s2: i32,
    %s3: i32, %tOut: tensor<2x3x4x5x6xi32>, %m0: memref<2x3x7x12x14xi8>, %m1: memref<3x4x7x8x9xi8>,
    %mOut: memref<2x3x4x5x6xi32>) {
  %0 = linalg.conv_2d_ngchw_gfchw_q ins(%t0, %t1, %s2, %s3 : tensor<2x3x7x12x14xi8>, tensor<3x4x7x8x9xi8>, i32, i32)
      outs(%tOut : tensor<2x3x4x5x6xi32>) -> tensor<2x3x4x5x6xi32>
  linalg.conv_2d_ngchw_gfchw_q ins(%m0, %m1, %s2, %s3 : memref<2x3x7x12x14xi8>, memref<3x4x7x8x9xi8>, i32, i32)
      outs(%mOut : memref<2x3x4x5x6xi32>)
  return
}

func.func @conv_2d_nhwc_fhwc(%t0: tensor<2x8x10x8xf32>, %t1: tensor<5x6x7x8xf32>,
    %tOut: tensor<2x3x4x5xf32>, %m0: memref<2x8x10x8xf32>, %m1: memref<5x6x7x8xf32>,
    %mOut: memref<2x3x4x5xf32>) {
  %0 = linalg.conv_2d_nhwc_fhwc ins(%t0, %t1 : tensor<2x8x10x8xf32>, tensor<5x6x7x8xf32>)
      outs(%tOut : tensor<2x3x4x5xf32>) -> tensor<2x3x4x5xf32>
  linalg.conv_2d_nhwc_fhwc ins(%m0, %m1 : memref<2x8x10x8xf32>, memref<5x6x7x8xf32>)
      outs(%mOut : memref<2x3x4x5xf32>)
  return
}

func.func @conv_2d_nhwc_fhwc_q(%t0: tensor<2x8x10x8xi8>, %t1: tensor<5x6x7x8xi8>, %s2: i32,
    %s3: i32, %tOut: tensor<2x3x4x5xi32>, %m0: memref<2x8x10x8xi8>, %m1: memref<5x6x7x8xi8>,
    %mOut: memref<2x3x4x5xi32>) {
  %0 = linalg.conv_2d_nhwc_fhwc_q ins(%t0, %t1, %s2, %s3 : tensor<2x8x10x8xi8>, tensor<5x6x7x8xi8>, i32, i32)
      outs(%tOut : tensor<2x3x4x5xi32>) -> tensor<2x3x4x5xi32>
  linalg.conv_2d_nhwc_fhwc_q ins(%m0, %m1, %s2, %s3 : memref<2x8x10x8xi8>, memref<5x6x7x8xi8>, i32, i32)
      outs(%mOut : memref<2x3x4x5xi32>)
  return
}

func.func @conv_2d_nhwc_hwcf(%t0: tensor<2x8x10x8xf32>, %t1: tensor<6x7x8x5xf32>,
    %tOut: tensor<2x3x4x5xf32>, %m0: memref<2x8x10x8xf32>, %m1: memref<6x7x8x5xf32>,
    %mOut: memref<2x3x4x5xf32>) {
  %0 = linalg.conv_2d_nhwc_hwcf ins(%t0, %t1 : tensor<2x8x10x8xf32>, tensor<6x7x8x5xf32>)
      outs(%tOut : tensor<2x3x4x5xf32>) -> tensor<2x3x4x5xf32>
  linalg.conv_2d_nhwc_hwcf ins(%m0, %m1 : memref<2x8x10x8xf32>, memref<6x7x8x5xf32>)
      outs(%mOut : memref<2x3x4x5xf32>)
  return
}

func.func @conv_2d_nhwc_hwcf_q(%t0: tensor<2x8x10x8xi8>, %t1: tensor<6x7x8x5xi8>, %s2: i32,
    %s3: i32, %tOut: tensor<2x3x4x5xi32>, %m0: memref<2x8x10x8xi8>, %m1: memref<6x7x8x5xi8>,
    %mOut: memref<2x3x4x5xi32>) {
  %0 = linalg.conv_2d_nhwc_hwcf_q ins(%t0, %t1, %s2, %s3 : tensor<2x8x10x8xi8>, tensor<6x7x8x5xi8>, i32, i32)
      outs(%tOut : tensor<2x3x4x5xi32>) -> tensor<2x3x4x5xi32>
  linalg.conv_2d_nhwc_hwcf_q ins(%m0, %m1, %s2, %s3 : memref<2x8x10x8xi8>, memref<6x7x8x5xi8>, i32, i32)
      outs(%mOut : memref<2x3x4x5xi32>)
  return
}

func.func @conv_2d_nhwgc_gfhwc(%t0: tensor<2x9x11x5x9xf32>, %t1: tensor<5x6x7x8x9xf32>,
    %tOut: tensor<2x3x4x5x6xf32>, %m0: memref<2x9x11x5x9xf32>, %m1: memref<5x6x7x8x9xf32>,
    %mOut: memref<2x3x4x5x6xf32>) {
  %0 = linalg.conv_2d_nhwgc_gfhwc ins(%t0, %t1 : tensor<2x9x11x5x9xf32>, tensor<5x6x7x8x9xf32>)
      outs(%tOut : tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32>
  linalg.conv_2d_nhwgc_gfhwc ins(%m0, %m1 : memref<2x9x11x5x9xf32>, memref<5x6x7x8x9xf32>)
      outs(%mOut : memref<2x3x4x5x6xf32>)
  return
}

func.func @conv_2d_nhwgc_gfhwc_q(%t0: tensor<2x9x11x5x9xi8>, %t1: tensor<5x6x7x8x9xi8>, %s2: i32,
    %s3: i32, %tOut: tensor<2x3x4x5x6xi32>, %m0: memref<2x9x11x5x9xi8>, %m1: memref<5x6x7x8x9xi8>,
    %mOut: memref<2x3x4x5x6xi32>) {
  %0 = linalg.conv_2d_nhwgc_gfhwc_q ins(%t0, %t1, %s2, %s3 : tensor<2x9x11x5x9xi8>, tensor<5x6x7x8x9xi8>, i32, i32)
      outs(%tOut : tensor<2x3x4x5x6xi32>) -> tensor<2x3x4x5x6xi32>
  linalg.conv_2d_nhwgc_gfhwc_q ins(%m0, %m1, %s2, %s3 : memref<2x9x11x5x9xi8>, memref<5x6x7x8x9xi8>, i32, i32)
      outs(%mOut : memref<2x3x4x5x6xi32>)
  return
}

func.func @conv_3d(%t0: tensor<6x8x10xf32>, %t1: tensor<5x6x7xf32>, %tOut: tensor<2x3x4xf32>,
    %m0: memref<6x8x10xf32>, %m1: memref<5x6x7xf32>, %mOut: memref<2x3x4xf32>) {
  %0 = linalg.conv_3d ins(%t0, %t1 : tensor<6x8x10xf32>, tensor<5x6x7xf32>)
      outs(%tOut : tensor<2x3x4xf32>) -> tensor<2x3x4xf32>
  linalg.conv_3d ins(%m0, %m1 : memref<6x8x10xf32>, memref<5x6x7xf32>)
      outs(%mOut : memref<2x3x4xf32>)
  return
}

func.func @conv_3d_ncdhw_fcdhw(%t0: tensor<2x7x11x13x15xf32>, %t1: tensor<3x7x8x9x10xf32>,
    %tOut: tensor<2x3x4x5x6xf32>, %m0: memref<2x7x11x13x15xf32>, %m1: memref<3x7x8x9x10xf32>,
    %mOut: memref<2x3x4x5x6xf32>) {
  %0 = linalg.conv_3d_ncdhw_fcdhw ins(%t0, %t1 : tensor<2x7x11x13x15xf32>, tensor<3x7x8x9x10xf32>)
      outs(%tOut : tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32>
  linalg.conv_3d_ncdhw_fcdhw ins(%m0, %m1 : memref<2x7x11x13x15xf32>, memref<3x7x8x9x10xf32>)
      outs(%mOut : memref<2x3x4x5x6xf32>)
  return
}

func.func @conv_3d_ndhwc_dhwcf(%t0: tensor<2x9x11x13x10xf32>, %t1: tensor<7x8x9x10x6xf32>,
    %tOut: tensor<2x3x4x5x6xf32>, %m0: memref<2x9x11x13x10xf32>, %m1: memref<7x8x9x10x6xf32>,
    %mOut: memref<2x3x4x5x6xf32>) {
  %0 = linalg.conv_3d_ndhwc_dhwcf ins(%t0, %t1 : tensor<2x9x11x13x10xf32>, tensor<7x8x9x10x6xf32>)
      outs(%tOut : tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32>
  linalg.conv_3d_ndhwc_dhwcf ins(%m0, %m1 : memref<2x9x11x13x10xf32>, memref<7x8x9x10x6xf32>)
      outs(%mOut : memref<2x3x4x5x6xf32>)
  return
}

func.func @conv_3d_ndhwc_dhwcf_q(%t0: tensor<2x9x11x13x10xi8>, %t1: tensor<7x8x9x10x6xi8>, %s2: i32,
    %s3: i32, %tOut: tensor<2x3x4x5x6xi32>, %m0: memref<2x9x11x13x10xi8>,
    %m1: memref<7x8x9x10x6xi8>, %mOut: memref<2x3x4x5x6xi32>) {
  %0 = linalg.conv_3d_ndhwc_dhwcf_q ins(%t0, %t1, %s2, %s3 : tensor<2x9x11x13x10xi8>, tensor<7x8x9x10x6xi8>, i32, i32)
      outs(%tOut : tensor<2x3x4x5x6xi32>) -> tensor<2x3x4x5x6xi32>
  linalg.conv_3d_ndhwc_dhwcf_q ins(%m0, %m1, %s2, %s3 : memref<2x9x11x13x10xi8>, memref<7x8x9x10x6xi8>, i32, i32)
      outs(%mOut : memref<2x3x4x5x6xi32>)
  return
}

func.func @copy(%t0: tensor<4x?xf16>, %tOut: tensor<4x?xf32>, %m0: memref<4x?xf16>,
    %mOut: memref<4x?xf32>) {
  %0 = linalg.copy ins(%t0 : tensor<4x?xf16>) outs(%tOut : tensor<4x?xf32>) -> tensor<4x?xf32>
  linalg.copy ins(%m0 : memref<4x?xf16>) outs(%mOut : memref<4x?xf32>)
  return
}

func.func @depthwise_conv_1d_ncw_cw(%t0: tensor<2x4x7xf32>, %t1: tensor<4x5xf32>,
    %tOut: tensor<2x4x3xf32>, %m0: memref<2x4x7xf32>, %m1: memref<4x5xf32>,
    %mOut: memref<2x4x3xf32>) {
  %0 = linalg.depthwise_conv_1d_ncw_cw ins(%t0, %t1 : tensor<2x4x7xf32>, tensor<4x5xf32>)
      outs(%tOut : tensor<2x4x3xf32>) -> tensor<2x4x3xf32>
  linalg.depthwise_conv_1d_ncw_cw ins(%m0, %m1 : memref<2x4x7xf32>, memref<4x5xf32>)
      outs(%mOut : memref<2x4x3xf32>)
  return
}

func.func @depthwise_conv_1d_nwc_wc(%t0: tensor<2x7x4xf32>, %t1: tensor<5x4xf32>,
    %tOut: tensor<2x3x4xf32>, %m0: memref<2x7x4xf32>, %m1: memref<5x4xf32>,
    %mOut: memref<2x3x4xf32>) {
  %0 = linalg.depthwise_conv_1d_nwc_wc ins(%t0, %t1 : tensor<2x7x4xf32>, tensor<5x4xf32>)
      outs(%tOut : tensor<2x3x4xf32>) -> tensor<2x3x4xf32>
  linalg.depthwise_conv_1d_nwc_wc ins(%m0, %m1 : memref<2x7x4xf32>, memref<5x4xf32>)
      outs(%mOut : memref<2x3x4xf32>)
  return
}

func.func @depthwise_conv_1d_nwc_wcm(%t0: tensor<2x8x4xf32>, %t1: tensor<6x4x5xf32>,
    %tOut: tensor<2x3x4x5xf32>, %m0: memref<2x8x4xf32>, %m1: memref<6x4x5xf32>,
    %mOut: memref<2x3x4x5xf32>) {
  %0 = linalg.depthwise_conv_1d_nwc_wcm ins(%t0, %t1 : tensor<2x8x4xf32>, tensor<6x4x5xf32>)
      outs(%tOut : tensor<2x3x4x5xf32>) -> tensor<2x3x4x5xf32>
  linalg.depthwise_conv_1d_nwc_wcm ins(%m0, %m1 : memref<2x8x4xf32>, memref<6x4x5xf32>)
      outs(%mOut : memref<2x3x4x5xf32>)
  return
}

func.func @depthwise_conv_2d_nchw_chw(%t0: tensor<2x5x8x10xf32>, %t1: tensor<5x6x7xf32>,
    %tOut: tensor<2x5x3x4xf32>, %m0: memref<2x5x8x10xf32>, %m1: memref<5x6x7xf32>,
    %mOut: memref<2x5x3x4xf32>) {
  %0 = linalg.depthwise_conv_2d_nchw_chw ins(%t0, %t1 : tensor<2x5x8x10xf32>, tensor<5x6x7xf32>)
      outs(%tOut : tensor<2x5x3x4xf32>) -> tensor<2x5x3x4xf32>
  linalg.depthwise_conv_2d_nchw_chw ins(%m0, %m1 : memref<2x5x8x10xf32>, memref<5x6x7xf32>)
      outs(%mOut : memref<2x5x3x4xf32>)
  return
}

func.func @depthwise_conv_2d_nhwc_hwc(%t0: tensor<2x8x10x5xf32>, %t1: tensor<6x7x5xf32>,
    %tOut: tensor<2x3x4x5xf32>, %m0: memref<2x8x10x5xf32>, %m1: memref<6x7x5xf32>,
    %mOut: memref<2x3x4x5xf32>) {
  %0 = linalg.depthwise_conv_2d_nhwc_hwc ins(%t0, %t1 : tensor<2x8x10x5xf32>, tensor<6x7x5xf32>)
      outs(%tOut : tensor<2x3x4x5xf32>) -> tensor<2x3x4x5xf32>
  linalg.depthwise_conv_2d_nhwc_hwc ins(%m0, %m1 : memref<2x8x10x5xf32>, memref<6x7x5xf32>)
      outs(%mOut : memref<2x3x4x5xf32>)
  return
}

func.func @depthwise_conv_2d_nhwc_hwc_q(%t0: tensor<2x8x10x5xi8>, %t1: tensor<6x7x5xi8>, %s2: i32,
    %s3: i32, %tOut: tensor<2x3x4x5xi32>, %m0: memref<2x8x10x5xi8>, %m1: memref<6x7x5xi8>,
    %mOut: memref<2x3x4x5xi32>) {
  %0 = linalg.depthwise_conv_2d_nhwc_hwc_q ins(%t0, %t1, %s2, %s3 : tensor<2x8x10x5xi8>, tensor<6x7x5xi8>, i32, i32)
      outs(%tOut : tensor<2x3x4x5xi32>) -> tensor<2x3x4x5xi32>
  linalg.depthwise_conv_2d_nhwc_hwc_q ins(%m0, %m1, %s2, %s3 : memref<2x8x10x5xi8>, memref<6x7x5xi8>, i32, i32)
      outs(%mOut : memref<2x3x4x5xi32>)
  return
}

func.func @depthwise_conv_2d_nhwc_hwcm(%t0: tensor<2x9x11x5xf32>, %t1: tensor<7x8x5x6xf32>,
    %tOut: tensor<2x3x4x5x6xf32>, %m0: memref<2x9x11x5xf32>, %m1: memref<7x8x5x6xf32>,
    %mOut: memref<2x3x4x5x6xf32>) {
  %0 = linalg.depthwise_conv_2d_nhwc_hwcm ins(%t0, %t1 : tensor<2x9x11x5xf32>, tensor<7x8x5x6xf32>)
      outs(%tOut : tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32>
  linalg.depthwise_conv_2d_nhwc_hwcm ins(%m0, %m1 : memref<2x9x11x5xf32>, memref<7x8x5x6xf32>)
      outs(%mOut : memref<2x3x4x5x6xf32>)
  return
}

func.func @depthwise_conv_2d_nhwc_hwcm_q(%t0: tensor<2x9x11x5xi8>, %t1: tensor<7x8x5x6xi8>,
    %s2: i32, %s3: i32, %tOut: tensor<2x3x4x5x6xi32>, %m0: memref<2x9x11x5xi8>,
    %m1: memref<7x8x5x6xi8>, %mOut: memref<2x3x4x5x6xi32>) {
  %0 = linalg.depthwise_conv_2d_nhwc_hwcm_q ins(%t0, %t1, %s2, %s3 : tensor<2x9x11x5xi8>, tensor<7x8x5x6xi8>, i32, i32)
      outs(%tOut : tensor<2x3x4x5x6xi32>) -> tensor<2x3x4x5x6xi32>
  linalg.depthwise_conv_2d_nhwc_hwcm_q ins(%m0, %m1, %s2, %s3 : memref<2x9x11x5xi8>, memref<7x8x5x6xi8>, i32, i32)
      outs(%mOut : memref<2x3x4x5x6xi32>)
  return
}

func.func @depthwise_conv_3d_ncdhw_cdhw(%t0: tensor<2x9x8x10x12xf32>, %t1: tensor<9x6x7x8xf32>,
    %tOut: tensor<2x9x3x4x5xf32>, %m0: memref<2x9x8x10x12xf32>, %m1: memref<9x6x7x8xf32>,
    %mOut: memref<2x9x3x4x5xf32>) {
  %0 = linalg.depthwise_conv_3d_ncdhw_cdhw ins(%t0, %t1 : tensor<2x9x8x10x12xf32>, tensor<9x6x7x8xf32>)
      outs(%tOut : tensor<2x9x3x4x5xf32>) -> tensor<2x9x3x4x5xf32>
  linalg.depthwise_conv_3d_ncdhw_cdhw ins(%m0, %m1 : memref<2x9x8x10x12xf32>, memref<9x6x7x8xf32>)
      outs(%mOut : memref<2x9x3x4x5xf32>)
  return
}

func.func @depthwise_conv_3d_ndhwc_dhwc(%t0: tensor<2x8x10x12x9xf32>, %t1: tensor<6x7x8x9xf32>,
    %tOut: tensor<2x3x4x5x9xf32>, %m0: memref<2x8x10x12x9xf32>, %m1: memref<6x7x8x9xf32>,
    %mOut: memref<2x3x4x5x9xf32>) {
  %0 = linalg.depthwise_conv_3d_ndhwc_dhwc ins(%t0, %t1 : tensor<2x8x10x12x9xf32>, tensor<6x7x8x9xf32>)
      outs(%tOut : tensor<2x3x4x5x9xf32>) -> tensor<2x3x4x5x9xf32>
  linalg.depthwise_conv_3d_ndhwc_dhwc ins(%m0, %m1 : memref<2x8x10x12x9xf32>, memref<6x7x8x9xf32>)
      outs(%mOut : memref<2x3x4x5x9xf32>)
  return
}

func.func @depthwise_conv_3d_ndhwc_dhwcm(%t0: tensor<2x9x11x13x10xf32>, %t1: tensor<7x8x9x10x6xf32>,
    %tOut: tensor<2x3x4x5x10x6xf32>, %m0: memref<2x9x11x13x10xf32>, %m1: memref<7x8x9x10x6xf32>,
    %mOut: memref<2x3x4x5x10x6xf32>) {
  %0 = linalg.depthwise_conv_3d_ndhwc_dhwcm ins(%t0, %t1 : tensor<2x9x11x13x10xf32>, tensor<7x8x9x10x6xf32>)
      outs(%tOut : tensor<2x3x4x5x10x6xf32>) -> tensor<2x3x4x5x10x6xf32>
  linalg.depthwise_conv_3d_ndhwc_dhwcm ins(%m0, %m1 : memref<2x9x11x13x10xf32>, memref<7x8x9x10x6xf32>)
      outs(%mOut : memref<2x3x4x5x10x6xf32>)
  return
}

func.func @dot(%t0: tensor<2xf32>, %t1: tensor<2xf32>, %tOut: tensor<f32>, %m0: memref<2xf32>,
    %m1: memref<2xf32>, %mOut: memref<f32>) {
  %0 = linalg.dot ins(%t0, %t1 : tensor<2xf32>, tensor<2xf32>)
      outs(%tOut : tensor<f32>) -> tensor<f32>
  linalg.dot ins(%m0, %m1 : memref<2xf32>, memref<2xf32>) outs(%mOut : memref<f32>)
  return
}

func.func @fill(%s0: f32, %tOut: tensor<4x?xf32>, %mOut: memref<4x?xf32>) {
  %0 = linalg.fill ins(%s0 : f32) outs(%tOut : tensor<4x?xf32>) -> tensor<4x?xf32>
  linalg.fill ins(%s0 : f32) outs(%mOut : memref<4x?xf32>)
  return
}

func.func @fill_rng_2d(%s0: f64, %s1: f64, %s2: i32, %tOut: tensor<2x3xf32>,
    %mOut: memref<2x3xf32>) {
  %0 = linalg.fill_rng_2d ins(%s0, %s1, %s2 : f64, f64, i32)
      outs(%tOut : tensor<2x3xf32>) -> tensor<2x3xf32>
  linalg.fill_rng_2d ins(%s0, %s1, %s2 : f64, f64, i32) outs(%mOut : memref<2x3xf32>)
  return
}

func.func @matvec(%t0: tensor<2x3xf32>, %t1: tensor<3xf32>, %tOut: tensor<2xf32>,
    %m0: memref<2x3xf32>, %m1: memref<3xf32>, %mOut: memref<2xf32>) {
  %0 = linalg.matvec ins(%t0, %t1 : tensor<2x3xf32>, tensor<3xf32>)
      outs(%tOut : tensor<2xf32>) -> tensor<2xf32>
  linalg.matvec ins(%m0, %m1 : memref<2x3xf32>, memref<3xf32>) outs(%mOut : memref<2xf32>)
  return
}

func.func @mmt4d(%t0: tensor<2x4x5x7xf32>, %t1: tensor<3x4x6x7xf32>, %tOut: tensor<2x3x5x6xf32>,
    %m0: memref<2x4x5x7xf32>, %m1: memref<3x4x6x7xf32>, %mOut: memref<2x3x5x6xf32>) {
  %0 = linalg.mmt4d ins(%t0, %t1 : tensor<2x4x5x7xf32>, tensor<3x4x6x7xf32>)
      outs(%tOut : tensor<2x3x5x6xf32>) -> tensor<2x3x5x6xf32>
  linalg.mmt4d ins(%m0, %m1 : memref<2x4x5x7xf32>, memref<3x4x6x7xf32>)
      outs(%mOut : memref<2x3x5x6xf32>)
  return
}

func.func @pooling_nchw_max(%t0: tensor<2x3x9x11xf32>, %t1: tensor<6x7xf32>,
    %tOut: tensor<2x3x4x5xf32>, %m0: memref<2x3x9x11xf32>, %m1: memref<6x7xf32>,
    %mOut: memref<2x3x4x5xf32>) {
  %0 = linalg.pooling_nchw_max ins(%t0, %t1 : tensor<2x3x9x11xf32>, tensor<6x7xf32>)
      outs(%tOut : tensor<2x3x4x5xf32>) -> tensor<2x3x4x5xf32>
  linalg.pooling_nchw_max ins(%m0, %m1 : memref<2x3x9x11xf32>, memref<6x7xf32>)
      outs(%mOut : memref<2x3x4x5xf32>)
  return
}

func.func @pooling_nchw_sum(%t0: tensor<2x3x9x11xf32>, %t1: tensor<6x7xf32>,
    %tOut: tensor<2x3x4x5xf32>, %m0: memref<2x3x9x11xf32>, %m1: memref<6x7xf32>,
    %mOut: memref<2x3x4x5xf32>) {
  %0 = linalg.pooling_nchw_sum ins(%t0, %t1 : tensor<2x3x9x11xf32>, tensor<6x7xf32>)
      outs(%tOut : tensor<2x3x4x5xf32>) -> tensor<2x3x4x5xf32>
  linalg.pooling_nchw_sum ins(%m0, %m1 : memref<2x3x9x11xf32>, memref<6x7xf32>)
      outs(%mOut : memref<2x3x4x5xf32>)
  return
}

func.func @pooling_ncw_max(%t0: tensor<2x3x8xf32>, %t1: tensor<5xf32>, %tOut: tensor<2x3x4xf32>,
    %m0: memref<2x3x8xf32>, %m1: memref<5xf32>, %mOut: memref<2x3x4xf32>) {
  %0 = linalg.pooling_ncw_max ins(%t0, %t1 : tensor<2x3x8xf32>, tensor<5xf32>)
      outs(%tOut : tensor<2x3x4xf32>) -> tensor<2x3x4xf32>
  linalg.pooling_ncw_max ins(%m0, %m1 : memref<2x3x8xf32>, memref<5xf32>)
      outs(%mOut : memref<2x3x4xf32>)
  return
}

func.func @pooling_ncw_sum(%t0: tensor<2x3x8xf32>, %t1: tensor<5xf32>, %tOut: tensor<2x3x4xf32>,
    %m0: memref<2x3x8xf32>, %m1: memref<5xf32>, %mOut: memref<2x3x4xf32>) {
  %0 = linalg.pooling_ncw_sum ins(%t0, %t1 : tensor<2x3x8xf32>, tensor<5xf32>)
      outs(%tOut : tensor<2x3x4xf32>) -> tensor<2x3x4xf32>
  linalg.pooling_ncw_sum ins(%m0, %m1 : memref<2x3x8xf32>, memref<5xf32>)
      outs(%mOut : memref<2x3x4xf32>)
  return
}

func.func @pooling_ndhwc_max(%t0: tensor<2x9x11x13x6xf32>, %t1: tensor<7x8x9xf32>,
    %tOut: tensor<2x3x4x5x6xf32>, %m0: memref<2x9x11x13x6xf32>, %m1: memref<7x8x9xf32>,
    %mOut: memref<2x3x4x5x6xf32>) {
  %0 = linalg.pooling_ndhwc_max ins(%t0, %t1 : tensor<2x9x11x13x6xf32>, tensor<7x8x9xf32>)
      outs(%tOut : tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32>
  linalg.pooling_ndhwc_max ins(%m0, %m1 : memref<2x9x11x13x6xf32>, memref<7x8x9xf32>)
      outs(%mOut : memref<2x3x4x5x6xf32>)
  return
}

func.func @pooling_ndhwc_min(%t0: tensor<2x9x11x13x6xf32>, %t1: tensor<7x8x9xf32>,
    %tOut: tensor<2x3x4x5x6xf32>, %m0: memref<2x9x11x13x6xf32>, %m1: memref<7x8x9xf32>,
    %mOut: memref<2x3x4x5x6xf32>) {
  %0 = linalg.pooling_ndhwc_min ins(%t0, %t1 : tensor<2x9x11x13x6xf32>, tensor<7x8x9xf32>)
      outs(%tOut : tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32>
  linalg.pooling_ndhwc_min ins(%m0, %m1 : memref<2x9x11x13x6xf32>, memref<7x8x9xf32>)
      outs(%mOut : memref<2x3x4x5x6xf32>)
  return
}

func.func @pooling_ndhwc_sum(%t0: tensor<2x9x11x13x6xf32>, %t1: tensor<7x8x9xf32>,
    %tOut: tensor<2x3x4x5x6xf32>, %m0: memref<2x9x11x13x6xf32>, %m1: memref<7x8x9xf32>,
    %mOut: memref<2x3x4x5x6xf32>) {
  %0 = linalg.pooling_ndhwc_sum ins(%t0, %t1 : tensor<2x9x11x13x6xf32>, tensor<7x8x9xf32>)
      outs(%tOut : tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32>
  linalg.pooling_ndhwc_sum ins(%m0, %m1 : memref<2x9x11x13x6xf32>, memref<7x8x9xf32>)
      outs(%mOut : memref<2x3x4x5x6xf32>)
  return
}

func.func @pooling_nhwc_max(%t0: tensor<2x8x10x5xf32>, %t1: tensor<6x7xf32>,
    %tOut: tensor<2x3x4x5xf32>, %m0: memref<2x8x10x5xf32>, %m1: memref<6x7xf32>,
    %mOut: memref<2x3x4x5xf32>) {
  %0 = linalg.pooling_nhwc_max ins(%t0, %t1 : tensor<2x8x10x5xf32>, tensor<6x7xf32>)
      outs(%tOut : tensor<2x3x4x5xf32>) -> tensor<2x3x4x5xf32>
  linalg.pooling_nhwc_max ins(%m0, %m1 : memref<2x8x10x5xf32>, memref<6x7xf32>)
      outs(%mOut : memref<2x3x4x5xf32>)
  return
}

func.func @pooling_nhwc_max_unsigned(%t0: tensor<2x8x10x5xi32>, %t1: tensor<6x7xi32>,
    %tOut: tensor<2x3x4x5xi32>, %m0: memref<2x8x10x5xi32>, %m1: memref<6x7xi32>,
    %mOut: memref<2x3x4x5xi32>) {
  %0 = linalg.pooling_nhwc_max_unsigned ins(%t0, %t1 : tensor<2x8x10x5xi32>, tensor<6x7xi32>)
      outs(%tOut : tensor<2x3x4x5xi32>) -> tensor<2x3x4x5xi32>
  linalg.pooling_nhwc_max_unsigned ins(%m0, %m1 : memref<2x8x10x5xi32>, memref<6x7xi32>)
      outs(%mOut : memref<2x3x4x5xi32>)
  return
}

func.func @pooling_nhwc_min(%t0: tensor<2x8x10x5xf32>, %t1: tensor<6x7xf32>,
    %tOut: tensor<2x3x4x5xf32>, %m0: memref<2x8x10x5xf32>, %m1: memref<6x7xf32>,
    %mOut: memref<2x3x4x5xf32>) {
  %0 = linalg.pooling_nhwc_min ins(%t0, %t1 : tensor<2x8x10x5xf32>, tensor<6x7xf32>)
      outs(%tOut : tensor<2x3x4x5xf32>) -> tensor<2x3x4x5xf32>
  linalg.pooling_nhwc_min ins(%m0, %m1 : memref<2x8x10x5xf32>, memref<6x7xf32>)
      outs(%mOut : memref<2x3x4x5xf32>)
  return
}

func.func @pooling_nhwc_min_unsigned(%t0: tensor<2x8x10x5xi32>, %t1: tensor<6x7xi32>,
    %tOut: tensor<2x3x4x5xi32>, %m0: memref<2x8x10x5xi32>, %m1: memref<6x7xi32>,
    %mOut: memref<2x3x4x5xi32>) {
  %0 = linalg.pooling_nhwc_min_unsigned ins(%t0, %t1 : tensor<2x8x10x5xi32>, tensor<6x7xi32>)
      outs(%tOut : tensor<2x3x4x5xi32>) -> tensor<2x3x4x5xi32>
  linalg.pooling_nhwc_min_unsigned ins(%m0, %m1 : memref<2x8x10x5xi32>, memref<6x7xi32>)
      outs(%mOut : memref<2x3x4x5xi32>)
  return
}

func.func @pooling_nhwc_sum(%t0: tensor<2x8x10x5xf32>, %t1: tensor<6x7xf32>,
    %tOut: tensor<2x3x4x5xf32>, %m0: memref<2x8x10x5xf32>, %m1: memref<6x7xf32>,
    %mOut: memref<2x3x4x5xf32>) {
  %0 = linalg.pooling_nhwc_sum ins(%t0, %t1 : tensor<2x8x10x5xf32>, tensor<6x7xf32>)
      outs(%tOut : tensor<2x3x4x5xf32>) -> tensor<2x3x4x5xf32>
  linalg.pooling_nhwc_sum ins(%m0, %m1 : memref<2x8x10x5xf32>, memref<6x7xf32>)
      outs(%mOut : memref<2x3x4x5xf32>)
  return
}

func.func @pooling_nwc_max(%t0: tensor<2x7x4xf32>, %t1: tensor<5xf32>, %tOut: tensor<2x3x4xf32>,
    %m0: memref<2x7x4xf32>, %m1: memref<5xf32>, %mOut: memref<2x3x4xf32>) {
  %0 = linalg.pooling_nwc_max ins(%t0, %t1 : tensor<2x7x4xf32>, tensor<5xf32>)
      outs(%tOut : tensor<2x3x4xf32>) -> tensor<2x3x4xf32>
  linalg.pooling_nwc_max ins(%m0, %m1 : memref<2x7x4xf32>, memref<5xf32>)
      outs(%mOut : memref<2x3x4xf32>)
  return
}

func.func @pooling_nwc_max_unsigned(%t0: tensor<2x7x4xi32>, %t1: tensor<5xi32>,
    %tOut: tensor<2x3x4xi32>, %m0: memref<2x7x4xi32>, %m1: memref<5xi32>,
    %mOut: memref<2x3x4xi32>) {
  %0 = linalg.pooling_nwc_max_unsigned ins(%t0, %t1 : tensor<2x7x4xi32>, tensor<5xi32>)
      outs(%tOut : tensor<2x3x4xi32>) -> tensor<2x3x4xi32>
  linalg.pooling_nwc_max_unsigned ins(%m0, %m1 : memref<2x7x4xi32>, memref<5xi32>)
      outs(%mOut : memref<2x3x4xi32>)
  return
}

func.func @pooling_nwc_min(%t0: tensor<2x7x4xf32>, %t1: tensor<5xf32>, %tOut: tensor<2x3x4xf32>,
    %m0: memref<2x7x4xf32>, %m1: memref<5xf32>, %mOut: memref<2x3x4xf32>) {
  %0 = linalg.pooling_nwc_min ins(%t0, %t1 : tensor<2x7x4xf32>, tensor<5xf32>)
      outs(%tOut : tensor<2x3x4xf32>) -> tensor<2x3x4xf32>
  linalg.pooling_nwc_min ins(%m0, %m1 : memref<2x7x4xf32>, memref<5xf32>)
      outs(%mOut : memref<2x3x4xf32>)
  return
}

func.func @pooling_nwc_min_unsigned(%t0: tensor<2x7x4xi32>, %t1: tensor<5xi32>,
    %tOut: tensor<2x3x4xi32>, %m0: memref<2x7x4xi32>, %m1: memref<5xi32>,
    %mOut: memref<2x3x4xi32>) {
  %0 = linalg.pooling_nwc_min_unsigned ins(%t0, %t1 : tensor<2x7x4xi32>, tensor<5xi32>)
      outs(%tOut : tensor<2x3x4xi32>) -> tensor<2x3x4xi32>
  linalg.pooling_nwc_min_unsigned ins(%m0, %m1 : memref<2x7x4xi32>, memref<5xi32>)
      outs(%mOut : memref<2x3x4xi32>)
  return
}

func.func @pooling_nwc_sum(%t0: tensor<2x7x4xf32>, %t1: tensor<5xf32>, %tOut: tensor<2x3x4xf32>,
    %m0: memref<2x7x4xf32>, %m1: memref<5xf32>, %mOut: memref<2x3x4xf32>) {
  %0 = linalg.pooling_nwc_sum ins(%t0, %t1 : tensor<2x7x4xf32>, tensor<5xf32>)
      outs(%tOut : tensor<2x3x4xf32>) -> tensor<2x3x4xf32>
  linalg.pooling_nwc_sum ins(%m0, %m1 : memref<2x7x4xf32>, memref<5xf32>)
      outs(%mOut : memref<2x3x4xf32>)
  return
}

func.func @quantized_batch_matmul(%t0: tensor<2x3x5xi8>, %t1: tensor<2x5x4xi8>, %s2: i32, %s3: i32,
    %tOut: tensor<2x3x4xi32>, %m0: memref<2x3x5xi8>, %m1: memref<2x5x4xi8>,
    %mOut: memref<2x3x4xi32>) {
  %0 = linalg.quantized_batch_matmul ins(%t0, %t1, %s2, %s3 : tensor<2x3x5xi8>, tensor<2x5x4xi8>, i32, i32)
      outs(%tOut : tensor<2x3x4xi32>) -> tensor<2x3x4xi32>
  linalg.quantized_batch_matmul ins(%m0, %m1, %s2, %s3 : memref<2x3x5xi8>, memref<2x5x4xi8>, i32, i32)
      outs(%mOut : memref<2x3x4xi32>)
  return
}

func.func @quantized_matmul(%t0: tensor<2x4xi8>, %t1: tensor<4x3xi8>, %s2: i32, %s3: i32,
    %tOut: tensor<2x3xi32>, %m0: memref<2x4xi8>, %m1: memref<4x3xi8>, %mOut: memref<2x3xi32>) {
  %0 = linalg.quantized_matmul ins(%t0, %t1, %s2, %s3 : tensor<2x4xi8>, tensor<4x3xi8>, i32, i32)
      outs(%tOut : tensor<2x3xi32>) -> tensor<2x3xi32>
  linalg.quantized_matmul ins(%m0, %m1, %s2, %s3 : memref<2x4xi8>, memref<4x3xi8>, i32, i32)
      outs(%mOut : memref<2x3xi32>)
  return
}

func.func @vecmat(%t0: tensor<3xf32>, %t1: tensor<3x2xf32>, %tOut: tensor<2xf32>,
    %m0: memref<3xf32>, %m1: memref<3x2xf32>, %mOut: memref<2xf32>) {
  %0 = linalg.vecmat ins(%t0, %t1 : tensor<3xf32>, tensor<3x2xf32>)
      outs(%tOut : tensor<2xf32>) -> tensor<2xf32>
  linalg.vecmat ins(%m0, %m1 : memref<3xf32>, memref<3x2xf32>) outs(%mOut : memref<2xf32>)
  return
}

func.func @matmul(%t0: tensor<2x3xf32>, %t1: tensor<3x4xf32>, %tOut: tensor<2x4xf32>,
    %m0: memref<2x3xf32>, %m1: memref<3x4xf32>, %mOut: memref<2x4xf32>) {
  %0 = linalg.matmul ins(%t0, %t1 : tensor<2x3xf32>, tensor<3x4xf32>)
      outs(%tOut : tensor<2x4xf32>) -> tensor<2x4xf32>
  linalg.matmul ins(%m0, %m1 : memref<2x3xf32>, memref<3x4xf32>) outs(%mOut : memref<2x4xf32>)
  return
}

func.func @matmul_extending(%t0: tensor<2x3xf16>, %t1: tensor<3x4xf16>, %tOut: tensor<2x4xf32>,
    %m0: memref<2x3xf16>, %m1: memref<3x4xf16>, %mOut: memref<2x4xf32>) {
  %0 = linalg.matmul ins(%t0, %t1 : tensor<2x3xf16>, tensor<3x4xf16>)
      outs(%tOut : tensor<2x4xf32>) -> tensor<2x4xf32>
  linalg.matmul ins(%m0, %m1 : memref<2x3xf16>, memref<3x4xf16>) outs(%mOut : memref<2x4xf32>)
  return
}

func.func @matmul_integer(%t0: tensor<?x3xi8>, %t1: tensor<3x?xi8>, %tOut: tensor<?x?xi32>,
    %m0: memref<?x3xi8>, %m1: memref<3x?xi8>, %mOut: memref<?x?xi32>) {
  %0 = linalg.matmul ins(%t0, %t1 : tensor<?x3xi8>, tensor<3x?xi8>)
      outs(%tOut : tensor<?x?xi32>) -> tensor<?x?xi32>
  linalg.matmul ins(%m0, %m1 : memref<?x3xi8>, memref<3x?xi8>) outs(%mOut : memref<?x?xi32>)
  return
}

func.func @matmul_complex(%t0: tensor<2x3xcomplex<f32>>, %t1: tensor<3x4xcomplex<f32>>,
    %tOut: tensor<2x4xcomplex<f32>>, %m0: memref<2x3xcomplex<f32>>, %m1: memref<3x4xcomplex<f32>>,
    %mOut: memref<2x4xcomplex<f32>>) {
  %0 = linalg.matmul ins(%t0, %t1 : tensor<2x3xcomplex<f32>>, tensor<3x4xcomplex<f32>>)
      outs(%tOut : tensor<2x4xcomplex<f32>>) -> tensor<2x4xcomplex<f32>>
  linalg.matmul ins(%m0, %m1 : memref<2x3xcomplex<f32>>, memref<3x4xcomplex<f32>>)
      outs(%mOut : memref<2x4xcomplex<f32>>)
  return
}

func.func @batch_matmul(%t0: tensor<5x2x3xf32>, %t1: tensor<5x3x4xf32>, %tOut: tensor<5x2x4xf32>,
    %m0: memref<5x2x3xf32>, %m1: memref<5x3x4xf32>, %mOut: memref<5x2x4xf32>) {
  %0 = linalg.batch_matmul ins(%t0, %t1 : tensor<5x2x3xf32>, tensor<5x3x4xf32>)
      outs(%tOut : tensor<5x2x4xf32>) -> tensor<5x2x4xf32>
  linalg.batch_matmul ins(%m0, %m1 : memref<5x2x3xf32>, memref<5x3x4xf32>)
      outs(%mOut : memref<5x2x4xf32>)
  return
}

func.func @batch_reduce_matmul(%t0: tensor<5x2x3xf32>, %t1: tensor<5x3x4xf32>,
    %tOut: tensor<2x4xf32>, %m0: memref<5x2x3xf32>, %m1: memref<5x3x4xf32>,
    %mOut: memref<2x4xf32>) {
  %0 = linalg.batch_reduce_matmul ins(%t0, %t1 : tensor<5x2x3xf32>, tensor<5x3x4xf32>)
      outs(%tOut : tensor<2x4xf32>) -> tensor<2x4xf32>
  linalg.batch_reduce_matmul ins(%m0, %m1 : memref<5x2x3xf32>, memref<5x3x4xf32>)
      outs(%mOut : memref<2x4xf32>)
  return
}

func.func @contract(%t0: tensor<2x3xf32>, %t1: tensor<3xf32>, %tOut: tensor<2xf32>,
    %m0: memref<2x3xf32>, %m1: memref<3xf32>, %mOut: memref<2xf32>) {
  %0 = linalg.contract
      indexing_maps = [affine_map<(m, k) -> (m, k)>, affine_map<(m, k) -> (k)>,
                       affine_map<(m, k) -> (m)>]
      ins(%t0, %t1 : tensor<2x3xf32>, tensor<3xf32>)
      outs(%tOut : tensor<2xf32>) -> tensor<2xf32>
  linalg.contract
      indexing_maps = [affine_map<(m, k) -> (m, k)>, affine_map<(m, k) -> (k)>,
                       affine_map<(m, k) -> (m)>]
      ins(%m0, %m1 : memref<2x3xf32>, memref<3xf32>)
      outs(%mOut : memref<2xf32>)
  return
}

func.func @broadcast(%t0: tensor<3xf32>, %tOut: tensor<2x3x4xf32>, %m0: memref<3xf32>,
    %mOut: memref<2x3x4xf32>) {
  %0 = linalg.broadcast ins(%t0 : tensor<3xf32>)
      outs(%tOut : tensor<2x3x4xf32>) dimensions = [0, 2]
  linalg.broadcast ins(%m0 : memref<3xf32>) outs(%mOut : memref<2x3x4xf32>) dimensions = [0, 2]
  return
}

func.func @transpose(%t0: tensor<2x3x4xf32>, %tOut: tensor<4x2x3xf32>, %m0: memref<2x3x4xf32>,
    %mOut: memref<4x2x3xf32>) {
  %0 = linalg.transpose ins(%t0 : tensor<2x3x4xf32>)
      outs(%tOut : tensor<4x2x3xf32>) permutation = [2, 0, 1]
  linalg.transpose ins(%m0 : memref<2x3x4xf32>)
      outs(%mOut : memref<4x2x3xf32>) permutation = [2, 0, 1]
  return
}
