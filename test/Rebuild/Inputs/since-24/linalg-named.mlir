// The named linalg ops that main adds, or spells its own way.

func.func @elementwise_unary(%t0: tensor<2x3xf32>, %tOut: tensor<2x3xf32>, %m0: memref<2x3xf32>,
    %mOut: memref<2x3xf32>) {
  %0 = linalg.elementwise <exp> ins(%t0 : tensor<2x3xf32>)
      outs(%tOut : tensor<2x3xf32>) -> tensor<2x3xf32>
  linalg.elementwise <exp> ins(%m0 : memref<2x3xf32>)
      outs(%mOut : memref<2x3xf32>)
  return
}

func.func @elementwise_binary(%t0: tensor<2x3xf32>, %t1: tensor<2x3xf32>, %tOut: tensor<2x3xf32>,
    %m0: memref<2x3xf32>, %m1: memref<2x3xf32>, %mOut: memref<2x3xf32>) {
  %0 = linalg.elementwise <sub> ins(%t0, %t1 : tensor<2x3xf32>, tensor<2x3xf32>)
      outs(%tOut : tensor<2x3xf32>) -> tensor<2x3xf32>
  linalg.elementwise <sub> ins(%m0, %m1 : memref<2x3xf32>, memref<2x3xf32>)
      outs(%mOut : memref<2x3xf32>)
  return
}

func.func @elementwise_ternary(%t0: tensor<2x3xi1>, %t1: tensor<2x3xf32>, %t2: tensor<2x3xf32>,
    %tOut: tensor<2x3xf32>, %m0: memref<2x3xi1>, %m1: memref<2x3xf32>, %m2: memref<2x3xf32>,
    %mOut: memref<2x3xf32>) {
  %0 = linalg.elementwise <select> ins(%t0, %t1, %t2 : tensor<2x3xi1>, tensor<2x3xf32>, tensor<2x3xf32>)
      outs(%tOut : tensor<2x3xf32>) -> tensor<2x3xf32>
  linalg.elementwise <select> ins(%m0, %m1, %m2 : memref<2x3xi1>, memref<2x3xf32>, memref<2x3xf32>)
      outs(%mOut : memref<2x3xf32>)
  return
}

#a = affine_map<(m, n, k) -> (m, k)>
#a_scale = affine_map<(m, n, k) -> (m)>
#b = affine_map<(m, n, k) -> (k, n)>
#b_scale = affine_map<(m, n, k) -> (n)>
#c = affine_map<(m, n, k) -> (m, n)>

func.func @scaled(%a: tensor<2x8xf8E5M2>, %as: tensor<2xf8E8M0FNU>, %b: tensor<8x4xf8E5M2>,
                  %bs: tensor<4xf8E8M0FNU>, %c: tensor<2x4xf32>) {
  %0 = linalg.scaled_contract indexing_maps = [#a, #a_scale, #b, #b_scale, #c]
      ins(%a, %as, %b, %bs
          : tensor<2x8xf8E5M2>, tensor<2xf8E8M0FNU>, tensor<8x4xf8E5M2>, tensor<4xf8E8M0FNU>)
      outs(%c : tensor<2x4xf32>) -> tensor<2x4xf32>
  return
}
