// linalg.elementwise with maps of its own.

#id = affine_map<(i, j) -> (i, j)>
#row = affine_map<(i, j) -> (i)>

func.func @indexing_maps(%a: tensor<2x4xf32>, %column: tensor<2xf32>, %c: tensor<2x4xf32>) {
  %0 = linalg.elementwise <div> indexing_maps = [#id, #row, #id]
      ins(%a, %column : tensor<2x4xf32>, tensor<2xf32>) outs(%c : tensor<2x4xf32>)
      -> tensor<2x4xf32>
  return
}
