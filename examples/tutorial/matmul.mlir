// The kernel that the tutorial checks.
func.func @matmul(%a: tensor<4x8xf32>, %b: tensor<8x32xf32>, %c: tensor<4x32xf32>) -> tensor<4x32xf32> {
  %sum = linalg.matmul ins(%a, %b : tensor<4x8xf32>, tensor<8x32xf32>) outs(%c : tensor<4x32xf32>)
      -> tensor<4x32xf32>
  return %sum : tensor<4x32xf32>
}
