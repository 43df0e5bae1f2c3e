// Every tensor op.

func.func @create(%m: index, %n: index, %x: f32, %y: f32) {
  %0 = tensor.empty() : tensor<4x8xf32>
  %1 = tensor.empty(%m, %n) : tensor<?x3x?xi8>
  %2 = tensor.empty() : tensor<f16>
  %3 = tensor.empty(%m) : tensor<?xf32, "encoded">
  %4 = tensor.from_elements %x, %y : tensor<2xf32>
  %5 = tensor.from_elements %x, %y, %y, %x : tensor<2x2xf32>
  %6 = tensor.from_elements %x : tensor<f32>
  %7 = tensor.splat %x : tensor<5xf32>
  %8 = tensor.splat %y[%m, %n] : tensor<?x2x?xf32>
  %9 = tensor.generate {
  ^bb0(%i: index):
    tensor.yield %i : index
  } : tensor<6xindex>
  %10 = tensor.generate %m, %n {
  ^bb0(%i: index, %j: index, %k: index):
    tensor.yield %x : f32
  } : tensor<?x7x?xf32>
  return
}

func.func @elements(%t: tensor<4x?xf32>, %scalar: tensor<f32>, %any: tensor<*xf32>, %i: index,
                    %j: index) {
  %0 = tensor.dim %t, %i : tensor<4x?xf32>
  %1 = tensor.dim %any, %j : tensor<*xf32>
  %2 = tensor.rank %any : tensor<*xf32>
  %3 = tensor.extract %t[%i, %j] : tensor<4x?xf32>
  %4 = tensor.extract %scalar[] : tensor<f32>
  %5 = tensor.insert %4 into %t[%j, %i] : tensor<4x?xf32>
  %6 = tensor.insert %3 into %scalar[] : tensor<f32>
  return
}

func.func @shapes(%t: tensor<2x3x4xf32>, %d: tensor<?x6xf32>, %one: tensor<1x1xf32>,
                  %shape: tensor<2xindex>, %anyShape: tensor<?xi32>, %n: index) {
  %0 = tensor.cast %t : tensor<2x3x4xf32> to tensor<?x3x?xf32>
  %1 = tensor.cast %d : tensor<?x6xf32> to tensor<*xf32>
  %2 = tensor.bitcast %t : tensor<2x3x4xf32> to tensor<2x3x4xi32>
  %3 = tensor.collapse_shape %t [[0, 1], [2]] : tensor<2x3x4xf32> into tensor<6x4xf32>
  %4 = tensor.collapse_shape %d [[0, 1]] : tensor<?x6xf32> into tensor<?xf32>
  %5 = tensor.collapse_shape %one [] : tensor<1x1xf32> into tensor<f32>
  %6 = tensor.expand_shape %3 [[0], [1, 2]] output_shape [6, 2, 2]
      : tensor<6x4xf32> into tensor<6x2x2xf32>
  %7 = tensor.expand_shape %d [[0, 1], [2]] output_shape [5, %n, 6]
      : tensor<?x6xf32> into tensor<5x?x6xf32>
  %8 = tensor.expand_shape %5 [] output_shape [1] : tensor<f32> into tensor<1xf32>
  %9 = tensor.reshape %t(%shape) : (tensor<2x3x4xf32>, tensor<2xindex>) -> tensor<?x?xf32>
  %10 = tensor.reshape %1(%anyShape) : (tensor<*xf32>, tensor<?xi32>) -> tensor<*xf32>
  %11 = tensor.concat dim(1) %t, %t : (tensor<2x3x4xf32>, tensor<2x3x4xf32>) -> tensor<2x6x4xf32>
  %12 = tensor.concat dim(0) %t, %0 : (tensor<2x3x4xf32>, tensor<?x3x?xf32>) -> tensor<?x3x4xf32>
  // A result that is less static than it could be.
  %13 = tensor.concat dim(0) %3 : (tensor<6x4xf32>) -> tensor<?x4xf32>
  return
}

func.func @slices(%t: tensor<8x16x4xf32>, %o: index, %n: index, %s: index) {
  %0 = tensor.extract_slice %t[1, 2, 0] [3, 5, 2] [1, 2, 3]
      : tensor<8x16x4xf32> to tensor<3x5x2xf32>
  %1 = tensor.extract_slice %t[%o, 2, 0] [3, %n, 2] [1, 1, %s]
      : tensor<8x16x4xf32> to tensor<3x?x2xf32>
  // Rank-reducing: all unit dimensions dropped, and just one.
  %2 = tensor.extract_slice %t[%o, 0, 3] [1, %n, 1] [1, 1, 1] : tensor<8x16x4xf32> to tensor<?xf32>
  %3 = tensor.extract_slice %t[0, 0, 3] [1, 6, 1] [1, 1, 1] : tensor<8x16x4xf32> to tensor<1x6xf32>
  %4 = tensor.insert_slice %0 into %t[2, 1, 0] [3, 5, 2] [2, 3, 1]
      : tensor<3x5x2xf32> into tensor<8x16x4xf32>
  %5 = tensor.insert_slice %1 into %4[0, %o, 1] [3, %n, 2] [%s, 1, 1]
      : tensor<3x?x2xf32> into tensor<8x16x4xf32>
  %6 = tensor.insert_slice %2 into %5[7, 0, %o] [1, %n, 1] [1, 1, 1]
      : tensor<?xf32> into tensor<8x16x4xf32>
  %7 = scf.forall (%i) in (2) shared_outs(%out = %6) -> (tensor<8x16x4xf32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %1 into %out[%i, 0, 1] [3, %n, 2] [1, %s, 1]
          : tensor<3x?x2xf32> into tensor<8x16x4xf32>
      tensor.parallel_insert_slice %3 into %out[7, 8, %i] [1, 6, 1] [1, 1, 1]
          : tensor<1x6xf32> into tensor<8x16x4xf32>
    }
  }
  return
}

func.func @pad(%t: tensor<4x5xf32>, %low: index, %high: index, %x: f32) {
  %0 = tensor.pad %t low[1, 0] high[2, 3] {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : f32
  } : tensor<4x5xf32> to tensor<7x8xf32>
  %1 = tensor.pad %t nofold low[%low, 1] high[0, %high] {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : f32
  } : tensor<4x5xf32> to tensor<?x?xf32>
  // A result that is more static than its padding.
  %2 = tensor.pad %t low[0, 0] high[%high, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : f32
  } : tensor<4x5xf32> to tensor<16x5xf32>
  return
}

func.func @gather_scatter(%t: tensor<5x6x7xf32>, %at: tensor<3x2xindex>) {
  %0 = tensor.gather %t[%at] gather_dims([0, 2])
      : (tensor<5x6x7xf32>, tensor<3x2xindex>) -> tensor<3x1x6x1xf32>
  %1 = tensor.gather %t[%at] gather_dims([0, 1]) unique
      : (tensor<5x6x7xf32>, tensor<3x2xindex>) -> tensor<3x7xf32>
  %2 = tensor.scatter %0 into %t[%at] scatter_dims([0, 2]) unique
      : (tensor<3x1x6x1xf32>, tensor<5x6x7xf32>, tensor<3x2xindex>) -> tensor<5x6x7xf32>
  return
}
