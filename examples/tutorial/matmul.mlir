// The kernel that the tutorial checks. It runs on the tensor cores.
func.func @matmul(%a: tensor<16x16xf16>, %b: tensor<16x32xf16>, %c: tensor<16x32xf32>)
    -> tensor<16x32xf32> {
  %sum = linalg.matmul ins(%a, %b : tensor<16x16xf16>, tensor<16x32xf16>)
      outs(%c : tensor<16x32xf32>) -> tensor<16x32xf32>
  return %sum : tensor<16x32xf32>
}
