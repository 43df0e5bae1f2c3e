// Every linalg op that linalg-named.mlir lacks, and named ops with their optional parts set.

#id = affine_map<(i, j) -> (i, j)>
#row = affine_map<(i, j) -> (i)>
#scalar = affine_map<(i, j) -> ()>

func.func @generic(%a: tensor<4x8xf32>, %b: tensor<4xf16>, %x: f32, %n: tensor<4x8xindex>,
                   %in: memref<4x8xf32>, %out: memref<4xf32>) {
  %0:2 = linalg.generic {indexing_maps = [#row, #scalar, #id, #id],
                         iterator_types = ["parallel", "parallel"]}
      ins(%b, %x : tensor<4xf16>, f32) outs(%a, %n : tensor<4x8xf32>, tensor<4x8xindex>) {
  ^bb0(%half: f16, %float: f32, %oldA: f32, %oldN: index):
    %j = linalg.index 1 : index
    linalg.yield %float, %j : f32, index
  } -> (tensor<4x8xf32>, tensor<4x8xindex>)
  linalg.generic {indexing_maps = [#id, #row], iterator_types = ["parallel", "reduction"],
                  doc = "row sums", library_call = "row_sums"}
      ins(%in : memref<4x8xf32>) outs(%out : memref<4xf32>) attrs = {test.note = 1 : i32} {
  ^bb0(%element: f32, %sum: f32):
    %next = arith.addf %element, %sum : f32
    linalg.yield %next : f32
  }
  %1 = linalg.generic {indexing_maps = [#id], iterator_types = ["parallel", "parallel"]}
      outs(%n : tensor<4x8xindex>) {
  ^bb0(%old: index):
    %i = linalg.index 0 : index
    linalg.yield %i : index
  } -> tensor<4x8xindex>
  return
}

func.func @map_reduce(%a: tensor<4x8xf32>, %b: tensor<4x8xf32>, %c: tensor<4x8xf32>,
                      %n: tensor<4x8xi32>, %sums: tensor<4xf32>, %counts: tensor<4xi32>,
                      %in: memref<4x8xf32>, %out: memref<4x8xf32>, %total: memref<f32>, %x: f32) {
  %0 = linalg.map { arith.subf } ins(%a, %b : tensor<4x8xf32>, tensor<4x8xf32>)
      outs(%c : tensor<4x8xf32>)
  linalg.map { arith.negf } ins(%in : memref<4x8xf32>) outs(%out : memref<4x8xf32>)
  %1 = linalg.map outs(%c : tensor<4x8xf32>) (%old: f32) {
    linalg.yield %x : f32
  }
  %2:2 = linalg.reduce ins(%a, %n : tensor<4x8xf32>, tensor<4x8xi32>)
      outs(%sums, %counts : tensor<4xf32>, tensor<4xi32>) dimensions = [1]
      (%float: f32, %int: i32, %sum: f32, %count: i32) {
    %nextSum = arith.addf %float, %sum : f32
    %nextCount = arith.addi %int, %count : i32
    linalg.yield %nextSum, %nextCount : f32, i32
  }
  linalg.reduce { arith.addf } ins(%in : memref<4x8xf32>) outs(%total : memref<f32>)
      dimensions = [0, 1]
  return
}

func.func @softmax(%a: tensor<4x8xf32>, %b: tensor<4x8xf32>, %in: memref<4x8xf32>,
                   %out: memref<4x8xf32>) {
  %0 = linalg.softmax dimension(1) ins(%a : tensor<4x8xf32>) outs(%b : tensor<4x8xf32>)
      -> tensor<4x8xf32>
  linalg.softmax dimension(0) ins(%in : memref<4x8xf32>) outs(%out : memref<4x8xf32>)
  return
}

func.func @winograd(%filter: tensor<7x3x3x5xf32>, %filterTiles: tensor<6x6x5x7xf32>,
                    %image: tensor<2x10x10x5xf32>, %imageTiles: tensor<6x6x2x2x2x5xf32>,
                    %products: tensor<4x4x3x3x2x7xf32>, %out: tensor<2x6x6x7xf32>) {
  %0 = linalg.winograd_filter_transform fmr(F_4_3) ins(%filter : tensor<7x3x3x5xf32>)
      outs(%filterTiles : tensor<6x6x5x7xf32>) -> tensor<6x6x5x7xf32>
  %1 = linalg.winograd_input_transform fmr(F_4_3) ins(%image : tensor<2x10x10x5xf32>)
      outs(%imageTiles : tensor<6x6x2x2x2x5xf32>) -> tensor<6x6x2x2x2x5xf32>
  %2 = linalg.winograd_output_transform fmr(F_2_3) ins(%products : tensor<4x4x3x3x2x7xf32>)
      outs(%out : tensor<2x6x6x7xf32>) -> tensor<2x6x6x7xf32>
  return
}

func.func @relayout(%even: tensor<16x12xf32>, %tiles: tensor<2x3x8x4xf32>, %odd: tensor<13x?xf32>,
                    %swapped: tensor<?x2x?x8xf32>, %tile: index, %pad: f32) {
  %0 = linalg.pack %even inner_dims_pos = [0, 1] inner_tiles = [8, 4] into %tiles
      : tensor<16x12xf32> -> tensor<2x3x8x4xf32>
  %1 = linalg.pack %odd padding_value(%pad : f32) outer_dims_perm = [1, 0]
      inner_dims_pos = [1, 0] inner_tiles = [%tile, 8] into %swapped
      : tensor<13x?xf32> -> tensor<?x2x?x8xf32>
  %2 = linalg.unpack %0 inner_dims_pos = [0, 1] inner_tiles = [8, 4] into %even
      : tensor<2x3x8x4xf32> -> tensor<16x12xf32>
  %3 = linalg.unpack %1 outer_dims_perm = [1, 0] inner_dims_pos = [1, 0] inner_tiles = [%tile, 8]
      into %odd : tensor<?x2x?x8xf32> -> tensor<13x?xf32>
  return
}

func.func @casts(%a: tensor<2x3xi8>, %b: tensor<3x4xi8>, %c: tensor<2x4xi32>,
                 %wide: tensor<2x3xi32>) {
  %0 = linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%a : tensor<2x3xi8>)
      outs(%wide : tensor<2x3xi32>) -> tensor<2x3xi32>
  %1 = linalg.matmul {cast = #linalg.type_fn<cast_unsigned>}
      ins(%a, %b : tensor<2x3xi8>, tensor<3x4xi8>) outs(%c : tensor<2x4xi32>) -> tensor<2x4xi32>
  %2 = linalg.matmul {cast = #linalg.type_fn<cast_signed>}
      ins(%a, %b : tensor<2x3xi8>, tensor<3x4xi8>) outs(%c : tensor<2x4xi32>) -> tensor<2x4xi32>
  %3 = linalg.contract
      indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>,
                       affine_map<(m, n, k) -> (m, n)>] {cast = #linalg.type_fn<cast_unsigned>}
      ins(%a, %b : tensor<2x3xi8>, tensor<3x4xi8>) outs(%c : tensor<2x4xi32>) -> tensor<2x4xi32>
  return
}

func.func @indexing_maps(%a: tensor<3x2xf32>, %b: tensor<3x4xf32>, %c: tensor<2x4xf32>,
                         %batchA: tensor<5x2x3xf32>, %batchB: tensor<5x4x3xf32>,
                         %batchC: tensor<5x2x4xf32>) {
  %0 = linalg.matmul
      indexing_maps = [affine_map<(m, n, k) -> (k, m)>, affine_map<(m, n, k) -> (k, n)>,
                       affine_map<(m, n, k) -> (m, n)>]
      ins(%a, %b : tensor<3x2xf32>, tensor<3x4xf32>) outs(%c : tensor<2x4xf32>) -> tensor<2x4xf32>
  %1 = linalg.batch_matmul
      indexing_maps = [affine_map<(b, m, n, k) -> (b, m, k)>, affine_map<(b, m, n, k) -> (k, n)>,
                       affine_map<(b, m, n, k) -> (b, m, n)>]
      ins(%batchA, %b : tensor<5x2x3xf32>, tensor<3x4xf32>) outs(%batchC : tensor<5x2x4xf32>)
      -> tensor<5x2x4xf32>
  %2 = linalg.batch_reduce_matmul
      indexing_maps = [affine_map<(b, m, n, k) -> (b, m, k)>, affine_map<(b, m, n, k) -> (b, n, k)>,
                       affine_map<(b, m, n, k) -> (m, n)>]
      ins(%batchA, %batchB : tensor<5x2x3xf32>, tensor<5x4x3xf32>) outs(%c : tensor<2x4xf32>)
      -> tensor<2x4xf32>
  return
}

func.func @windows(%image: tensor<1x12x16x3xf32>, %filter: tensor<3x2x3x5xf32>,
                   %out: tensor<1x5x5x5xf32>, %signal: memref<1x9x3xf32>, %window: memref<3xf32>,
                   %pooled: memref<1x4x3xf32>, %dilated: memref<1x5x3xf32>) {
  %0 = linalg.conv_2d_nhwc_hwcf
      {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>}
      ins(%image, %filter : tensor<1x12x16x3xf32>, tensor<3x2x3x5xf32>)
      outs(%out : tensor<1x5x5x5xf32>) -> tensor<1x5x5x5xf32>
  linalg.pooling_nwc_max {strides = dense<2> : tensor<1xi64>}
      ins(%signal, %window : memref<1x9x3xf32>, memref<3xf32>) outs(%pooled : memref<1x4x3xf32>)
  linalg.pooling_nwc_sum {dilations = dense<2> : vector<1xi64>}
      ins(%signal, %window : memref<1x9x3xf32>, memref<3xf32>) outs(%dilated : memref<1x5x3xf32>)
  return
}
