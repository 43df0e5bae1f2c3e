// Every memref op.

memref.global @external : memref<4xi32>
memref.global "private" @scratch : memref<8xf32> = uninitialized
"memref.global"()
    <{alignment = 64 : i64, constant, initial_value = dense<[3, 1, 2]> : tensor<3xi8>,
      sym_name = "table", sym_visibility = "private", type = memref<3xi8>}>
    : () -> ()

func.func @allocate(%m: index, %n: index, %offset: index) {
  %0 = memref.alloc() : memref<8xf32>
  %1 = "memref.alloc"(%m, %n, %offset)
      <{alignment = 32 : i64, operandSegmentSizes = array<i32: 2, 1>}>
      : (index, index, index) -> memref<?x?xf32, affine_map<(d0, d1)[s0] -> (d0 + s0, d1)>>
  %2 = memref.alloca() : memref<f32>
  %3 = "memref.alloca"(%n, %offset) <{alignment = 8 : i64, operandSegmentSizes = array<i32: 1, 1>}>
      : (index, index) -> memref<?xi8, strided<[1], offset: ?>>
  %4 = memref.realloc %0 : memref<8xf32> to memref<16xf32>
  %5 = "memref.realloc"(%4, %m) <{alignment = 16 : i64}> : (memref<16xf32>, index) -> memref<?xf32>
  %6 = memref.get_global @table : memref<3xi8>
  memref.alloca_scope {
  }
  %7:2 = memref.alloca_scope -> (index, memref<f32>) {
    memref.alloca_scope.return %n, %2 : index, memref<f32>
  }
  memref.dealloc %5 : memref<?xf32>
  return
}

func.func @access(%a: memref<4x8xf32>, %b: memref<4x8xf32>, %scalar: memref<f32>, %i: index,
                  %j: index) {
  %0 = memref.load %a[%i, %j] : memref<4x8xf32>
  %1 = "memref.load"(%scalar) <{alignment = 4 : i64, nontemporal = true}> : (memref<f32>) -> f32
  memref.store %1, %b[%j, %i] : memref<4x8xf32>
  "memref.store"(%0, %scalar) <{alignment = 8 : i64, nontemporal = true}> : (f32, memref<f32>) -> ()
  memref.copy %a, %b : memref<4x8xf32> to memref<4x8xf32>
  memref.prefetch %a[%i, %j], read, locality<3>, data : memref<4x8xf32>
  memref.prefetch %b[%j, %i], write, locality<0>, instr : memref<4x8xf32>
  %2 = memref.atomic_rmw maximumf %0, %a[%i, %j] : (f32, memref<4x8xf32>) -> f32
  %3 = memref.generic_atomic_rmw %a[%j, %i] : memref<4x8xf32> {
  ^bb0(%old: f32):
    %new = arith.subf %old, %1 : f32
    memref.atomic_yield %new : f32
  }
  %4 = memref.assume_alignment %a, 16 : memref<4x8xf32>
  %5:2 = memref.distinct_objects %b, %scalar : memref<4x8xf32>, memref<f32>
  return
}

func.func @dma(%from: memref<4x8xf32>, %to: memref<32xf32, 1>, %tag: memref<2xi32>, %i: index,
               %j: index, %k: index, %slot: index, %count: index, %stride: index, %run: index) {
  memref.dma_start %from[%i, %j], %to[%k], %count, %tag[%slot]
      : memref<4x8xf32>, memref<32xf32, 1>, memref<2xi32>
  memref.dma_start %to[%k], %from[%i, %j], %count, %tag[%slot], %stride, %run
      : memref<32xf32, 1>, memref<4x8xf32>, memref<2xi32>
  memref.dma_wait %tag[%slot], %count : memref<2xi32>
  return
}

func.func @query(%a: memref<4x?xf32>, %any: memref<*xf32>, %i: index) {
  %0 = memref.dim %a, %i : memref<4x?xf32>
  %1 = memref.rank %any : memref<*xf32>
  %2 = memref.extract_aligned_pointer_as_index %a : memref<4x?xf32> -> index
  %3:6 = memref.extract_strided_metadata %a
      : memref<4x?xf32> -> memref<f32>, index, index, index, index, index
  return
}

func.func @views(%a: memref<4x6x8xf32>, %flat: memref<?xf32>, %bytes: memref<512xi8>,
                 %shape: memref<2xindex>, %o: index, %n: index, %s: index) {
  %0 = memref.cast %a : memref<4x6x8xf32> to memref<?x6x?xf32>
  %1 = memref.memory_space_cast %flat : memref<?xf32> to memref<?xf32, 3>
  %2 = memref.collapse_shape %a [[0], [1, 2]] : memref<4x6x8xf32> into memref<4x48xf32>
  %3 = memref.expand_shape %2 [[0, 1], [2]] output_shape [2, 2, 48]
      : memref<4x48xf32> into memref<2x2x48xf32>
  %4 = memref.expand_shape %flat [[0, 1]] output_shape [%n, 5] : memref<?xf32> into memref<?x5xf32>
  %5 = memref.reshape %a(%shape) : (memref<4x6x8xf32>, memref<2xindex>) -> memref<?x?xf32>
  %6 = memref.transpose %a (i, j, k) -> (k, i, j)
      : memref<4x6x8xf32> to memref<8x4x6xf32, strided<[1, 48, 8]>>
  %7 = memref.view %bytes[%o][] : memref<512xi8> to memref<4x4xf32>
  %8 = memref.view %bytes[%o][%n, %s] : memref<512xi8> to memref<?x?xf16>
  %9 = memref.reinterpret_cast %flat to offset: [0], sizes: [3, 5], strides: [5, 1]
      : memref<?xf32> to memref<3x5xf32>
  %10 = memref.reinterpret_cast %flat to offset: [%o], sizes: [3, %n], strides: [%s, 1]
      : memref<?xf32> to memref<3x?xf32, strided<[?, 1], offset: ?>>
  %11 = memref.subview %a[1, 2, 0] [2, 3, 4] [1, 1, 2]
      : memref<4x6x8xf32> to memref<2x3x4xf32, strided<[48, 8, 2], offset: 64>>
  %12 = memref.subview %a[%o, 0, 0] [2, %n, 4] [1, 1, %s]
      : memref<4x6x8xf32> to memref<2x?x4xf32, strided<[48, 8, ?], offset: ?>>
  // Rank-reducing.
  %13 = memref.subview %a[3, 0, 0] [1, 6, 1] [1, 1, 1]
      : memref<4x6x8xf32> to memref<6xf32, strided<[8], offset: 144>>
  %14 = memref.collapse_shape %11 [[0], [1, 2]]
      : memref<2x3x4xf32, strided<[48, 8, 2], offset: 64>>
      into memref<2x12xf32, strided<[48, 2], offset: 64>>
  return
}
