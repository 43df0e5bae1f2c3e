// Every vector op.

func.func @shapes(%x: f32, %y: f32, %a: vector<4xf32>, %b: vector<4xf32>, %m: vector<2x4xf32>,
                  %zero: vector<f32>, %long: vector<[8]xf32>) {
  %0 = vector.broadcast %x : f32 to vector<3xf32>
  %1 = vector.broadcast %a : vector<4xf32> to vector<5x4xf32>
  %2 = vector.bitcast %m : vector<2x4xf32> to vector<2x8xi16>
  %3 = vector.shape_cast %m : vector<2x4xf32> to vector<8xf32>
  %4 = vector.transpose %m, [1, 0] : vector<2x4xf32> to vector<4x2xf32>
  %5 = vector.shuffle %a, %0 [6, 0, -1, 4, 2] : vector<4xf32>, vector<3xf32>
  %6 = vector.shuffle %m, %1 [5, 1, 0] : vector<2x4xf32>, vector<5x4xf32>
  %7 = vector.interleave %a, %b : vector<4xf32> -> vector<8xf32>
  %8 = vector.interleave %zero, %zero : vector<f32> -> vector<2xf32>
  %9:2 = vector.deinterleave %m : vector<2x4xf32> -> vector<2x2xf32>
  %10 = vector.from_elements %x, %y : vector<2xf32>
  %11 = vector.from_elements %x, %y, %y, %x : vector<2x2xf32>
  %12:4 = vector.to_elements %a : vector<4xf32>
  %13 = vector.step : vector<6xindex>
  %14 = vector.vscale
  %15 = vector.scalable.extract %long[4] : vector<4xf32> from vector<[8]xf32>
  %16 = vector.scalable.insert %a, %long[0] : vector<4xf32> into vector<[8]xf32>
  return
}

func.func @positions(%v: vector<2x3x4xf32>, %zero: vector<f32>, %i: index, %j: index) {
  %0 = vector.extract %v[1, 2, 3] : f32 from vector<2x3x4xf32>
  %1 = vector.extract %v[1] : vector<3x4xf32> from vector<2x3x4xf32>
  %2 = vector.extract %v[%i, 2, %j] : f32 from vector<2x3x4xf32>
  %3 = vector.extract %zero[] : f32 from vector<f32>
  %4 = vector.insert %0, %v[0, 1, 2] : f32 into vector<2x3x4xf32>
  %5 = vector.insert %1, %4[%i] : vector<3x4xf32> into vector<2x3x4xf32>
  %6 = vector.insert %3, %5[%j, 0, %i] : f32 into vector<2x3x4xf32>
  %7 = vector.insert %2, %zero[] : f32 into vector<f32>
  %8 = "vector.extract_strided_slice"(%v) <{offsets = [0, 1], sizes = [1, 2], strides = [1, 1]}>
      : (vector<2x3x4xf32>) -> vector<1x2x4xf32>
  %9 = "vector.insert_strided_slice"(%1, %v) <{offsets = [1, 0, 0], strides = [1, 1]}>
      : (vector<3x4xf32>, vector<2x3x4xf32>) -> vector<2x3x4xf32>
  return
}

func.func @arithmetic(%x: f32, %a: vector<4xf32>, %b: vector<4xf32>, %c: vector<4xf32>,
                      %short: vector<2xf32>, %m: vector<2x4xf32>, %lhs: vector<2x3xf16>,
                      %rhs: vector<3x4xf16>) {
  %0 = vector.fma %a, %b, %c : vector<4xf32>
  %1 = vector.reduction <add>, %a : vector<4xf32> into f32
  %2 = vector.reduction <maximumf>, %b, %x fastmath<nnan,ninf> : vector<4xf32> into f32
  %3 = vector.multi_reduction <mul>, %m, %short [1] : vector<2x4xf32> to vector<2xf32>
  %4 = vector.multi_reduction <add>, %m, %x [0, 1] : vector<2x4xf32> to f32
  %5 = vector.outerproduct %short, %a : vector<2xf32>, vector<4xf32>
  %6 = vector.outerproduct %short, %a, %m {kind = #vector.kind<minnumf>}
      : vector<2xf32>, vector<4xf32>
  %7 = vector.outerproduct %a, %x, %b : vector<4xf32>, f32
  %8:2 = "vector.scan"(%m, %short)
      <{inclusive = true, kind = #vector.kind<add>, reduction_dim = 1 : i64}>
      : (vector<2x4xf32>, vector<2xf32>) -> (vector<2x4xf32>, vector<2xf32>)
  %9:2 = "vector.scan"(%m, %a)
      <{inclusive = false, kind = #vector.kind<mul>, reduction_dim = 0 : i64}>
      : (vector<2x4xf32>, vector<4xf32>) -> (vector<2x4xf32>, vector<4xf32>)
  %10 = vector.contract {
    indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>,
                     affine_map<(m, n, k) -> (m, n)>],
    iterator_types = ["parallel", "parallel", "reduction"]
  } %lhs, %rhs, %m : vector<2x3xf16>, vector<3x4xf16> into vector<2x4xf32>
  %11 = vector.contract {
    indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>],
    iterator_types = ["reduction"], kind = #vector.kind<maxnumf>
  } %a, %b, %x : vector<4xf32>, vector<4xf32> into f32
  return
}

func.func @masks(%i: index, %j: index, %v: vector<4xf32>, %other: vector<4xf32>, %x: f32,
                 %buffer: memref<?xf32>) {
  %0 = vector.constant_mask [2, 3] : vector<4x8xi1>
  %1 = vector.create_mask %i, %j : vector<4x8xi1>
  %mask = vector.create_mask %i : vector<4xi1>
  %2 = vector.mask %mask { vector.reduction <add>, %v : vector<4xf32> into f32 }
      : vector<4xi1> -> f32
  %3 = vector.mask %mask, %other { vector.yield %v : vector<4xf32> }
      : vector<4xi1> -> vector<4xf32>
  vector.mask %mask { vector.transfer_write %v, %buffer[%j] : vector<4xf32>, memref<?xf32> }
      : vector<4xi1>
  return
}

func.func @memory(%buffer: memref<8x16xf32>, %t: tensor<8x16xf32>, %i: index, %j: index,
                  %mask: vector<4xi1>, %v: vector<4xf32>, %at: vector<4xi32>) {
  %0 = vector.load %buffer[%i, %j] : memref<8x16xf32>, vector<4xf32>
  %1 = "vector.load"(%buffer, %j, %i) <{alignment = 16 : i64, nontemporal = true}>
      : (memref<8x16xf32>, index, index) -> vector<2x4xf32>
  vector.store %0, %buffer[%j, %i] : memref<8x16xf32>, vector<4xf32>
  "vector.store"(%1, %buffer, %i, %j) <{alignment = 32 : i64, nontemporal = true}>
      : (vector<2x4xf32>, memref<8x16xf32>, index, index) -> ()
  %2 = vector.maskedload %buffer[%i, %j], %mask, %v
      : memref<8x16xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  %3 = "vector.maskedload"(%buffer, %j, %i, %mask, %2) <{alignment = 8 : i64}>
      : (memref<8x16xf32>, index, index, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
  vector.maskedstore %buffer[%i, %j], %mask, %2 : memref<8x16xf32>, vector<4xi1>, vector<4xf32>
  "vector.maskedstore"(%buffer, %j, %i, %mask, %3) <{alignment = 4 : i64}>
      : (memref<8x16xf32>, index, index, vector<4xi1>, vector<4xf32>) -> ()
  %4 = vector.expandload %buffer[%i, %j], %mask, %v
      : memref<8x16xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  %5 = "vector.expandload"(%buffer, %j, %i, %mask, %4) <{alignment = 8 : i64}>
      : (memref<8x16xf32>, index, index, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
  vector.compressstore %buffer[%i, %j], %mask, %4 : memref<8x16xf32>, vector<4xi1>, vector<4xf32>
  "vector.compressstore"(%buffer, %j, %i, %mask, %5) <{alignment = 4 : i64}>
      : (memref<8x16xf32>, index, index, vector<4xi1>, vector<4xf32>) -> ()
  %6 = "vector.gather"(%buffer, %i, %j, %at, %mask, %v) <{alignment = 8 : i64}>
      : (memref<8x16xf32>, index, index, vector<4xi32>, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
  %7 = vector.gather %t[%j, %i] [%at], %mask, %6
      : tensor<8x16xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  "vector.scatter"(%buffer, %i, %j, %at, %mask, %6) <{alignment = 4 : i64}>
      : (memref<8x16xf32>, index, index, vector<4xi32>, vector<4xi1>, vector<4xf32>) -> ()
  %8 = vector.scatter %t[%j, %i] [%at], %mask, %7
      : tensor<8x16xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> -> tensor<8x16xf32>
  %9 = vector.type_cast %buffer : memref<8x16xf32> to memref<vector<8x16xf32>>
  return
}

func.func @transfers(%buffer: memref<?x?xf32>, %t: tensor<8x16xf32>, %scalar: tensor<f32>,
                     %rows: memref<?xvector<4xf32>>, %i: index, %j: index, %pad: f32,
                     %mask: vector<4xi1>) {
  %0 = vector.transfer_read %buffer[%i, %j], %pad : memref<?x?xf32>, vector<4xf32>
  %1 = vector.transfer_read %t[%j, %i], %pad {in_bounds = [true, false]}
      : tensor<8x16xf32>, vector<2x4xf32>
  %2 = vector.transfer_read %buffer[%i, %j], %pad, %mask
      {permutation_map = affine_map<(i, j) -> (i)>} : memref<?x?xf32>, vector<4xf32>
  %3 = vector.transfer_read %t[%i, %j], %pad
      {in_bounds = [true, true], permutation_map = affine_map<(i, j) -> (j, 0)>}
      : tensor<8x16xf32>, vector<4x2xf32>
  %4 = vector.transfer_read %scalar[], %pad : tensor<f32>, vector<f32>
  %5 = vector.transfer_read %rows[%i], %0 : memref<?xvector<4xf32>>, vector<2x4xf32>
  vector.transfer_write %0, %buffer[%j, %i] : vector<4xf32>, memref<?x?xf32>
  vector.transfer_write %2, %buffer[%i, %j], %mask {in_bounds = [true]}
      : vector<4xf32>, memref<?x?xf32>
  %6 = vector.transfer_write %1, %t[%i, %j] : vector<2x4xf32>, tensor<8x16xf32>
  %7 = vector.transfer_write %3, %6[%j, %i]
      {in_bounds = [false, true], permutation_map = affine_map<(i, j) -> (j, i)>}
      : vector<4x2xf32>, tensor<8x16xf32>
  %8 = vector.transfer_write %4, %scalar[] : vector<f32>, tensor<f32>
  vector.transfer_write %5, %rows[%j] : vector<2x4xf32>, memref<?xvector<4xf32>>
  return
}

func.func @print(%v: vector<4xf32>, %n: i32) {
  vector.print %v : vector<4xf32>
  vector.print %n : i32 punctuation <comma>
  vector.print str "text"
  vector.print punctuation <open>
  return
}
