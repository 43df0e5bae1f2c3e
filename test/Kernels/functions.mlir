// Functions as front ends write them, against themselves on the CPU.

// REQUIRES: mlir-builder-check
// RUN-IF vulkan-run: mlir-builder-check %s --target=spirv
// RUN-IF libdevice: mlir-builder-check %s --target=ptx

#id = affine_map<(i) -> (i)>

func.func @constants(%x: tensor<2x3xf32>) -> (tensor<2x3xf32>, tensor<4xbf16>, tensor<3xi1>) {
  %weights = arith.constant dense<[[1.0, -2.0, 3.5], [0.25, 5.0, -6.0]]> : tensor<2x3xf32>
  %half = arith.constant dense<0.5> : tensor<2x3xf32>
  %narrow = arith.constant dense<[1.5, -2.0, 0.0, 7.0]> : tensor<4xbf16>
  %bits = arith.constant dense<[true, false, true]> : tensor<3xi1>
  %0 = arith.mulf %x, %weights : tensor<2x3xf32>
  %1 = arith.addf %0, %half : tensor<2x3xf32>
  return %1, %narrow, %bits : tensor<2x3xf32>, tensor<4xbf16>, tensor<3xi1>
}

func.func @returned_twice(%x: tensor<8xf32>) -> (tensor<8xf32>, tensor<8xf32>, tensor<8xf32>) {
  %r = arith.negf %x : tensor<8xf32>
  return %r, %r, %x : tensor<8xf32>, tensor<8xf32>, tensor<8xf32>
}

func.func private @gelu(%x: tensor<3x7xf32>) -> tensor<3x7xf32> {
  %0 = math.erf %x : tensor<3x7xf32>
  %1 = arith.mulf %0, %x : tensor<3x7xf32>
  return %1 : tensor<3x7xf32>
}
func.func @helper_and_softmax(%x: tensor<3x7xf32>) -> tensor<3x7xf32> {
  %g = call @gelu(%x) : (tensor<3x7xf32>) -> tensor<3x7xf32>
  %e = tensor.empty() : tensor<3x7xf32>
  %r = linalg.softmax dimension(1) ins(%g : tensor<3x7xf32>) outs(%e : tensor<3x7xf32>) -> tensor<3x7xf32>
  return %r : tensor<3x7xf32>
}

// A number passes between kernels, and is a result.
func.func @mean(%x: tensor<9xf32>) -> (f32, tensor<9xf32>) {
  %zero = arith.constant dense<0.0> : tensor<f32>
  %nine = arith.constant 9.0 : f32
  %sum = linalg.reduce { arith.addf } ins(%x : tensor<9xf32>) outs(%zero : tensor<f32>) dimensions = [0]
  %s = tensor.extract %sum[] : tensor<f32>
  %mean = arith.divf %s, %nine : f32
  %all = tensor.splat %mean : tensor<9xf32>
  %r = arith.subf %x, %all : tensor<9xf32>
  return %mean, %r : f32, tensor<9xf32>
}

func.func @reshaped_matmul(%x: tensor<2x16x32xf16>, %w: tensor<512xf16>) -> tensor<2x16x16xf32> {
  %zero = arith.constant dense<0.0> : tensor<32x16xf32>
  %a = tensor.collapse_shape %x [[0, 1], [2]] : tensor<2x16x32xf16> into tensor<32x32xf16>
  %b = tensor.expand_shape %w [[0, 1]] output_shape [32, 16] : tensor<512xf16> into tensor<32x16xf16>
  %m = linalg.matmul ins(%a, %b : tensor<32x32xf16>, tensor<32x16xf16>) outs(%zero : tensor<32x16xf32>) -> tensor<32x16xf32>
  %r = tensor.expand_shape %m [[0, 1], [2]] output_shape [2, 16, 16] : tensor<32x16xf32> into tensor<2x16x16xf32>
  return %r : tensor<2x16x16xf32>
}

// The matmul's subviews have steps, and its neighbours run in one thread.
func.func @matmul_among_others(%x: tensor<16x32xf16>, %c: tensor<16x16xf32>, %v: f32) -> tensor<16x16xf32> {
  %one = arith.constant 1 : index
  %a = tensor.extract_slice %x[0, 0] [16, 16] [1, 2] : tensor<16x32xf16> to tensor<16x16xf16>
  %n = arith.negf %a : tensor<16x16xf16>
  %m = linalg.matmul ins(%n, %n : tensor<16x16xf16>, tensor<16x16xf16>) outs(%c : tensor<16x16xf32>) -> tensor<16x16xf32>
  %r = tensor.insert %v into %m[%one, %one] : tensor<16x16xf32>
  return %r : tensor<16x16xf32>
}

func.func @constant_weights(%x: tensor<16x16xf16>, %c: tensor<16x16xf32>) -> tensor<16x16xf32> {
  %w = arith.constant dense<0.25> : tensor<16x16xf16>
  %m = linalg.matmul ins(%x, %w : tensor<16x16xf16>, tensor<16x16xf16>) outs(%c : tensor<16x16xf32>) -> tensor<16x16xf32>
  return %m : tensor<16x16xf32>
}

func.func @time_steps(%x: tensor<6xf32>) -> tensor<6xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %r = scf.for %i = %c0 to %c3 step %c1 iter_args(%state = %x) -> tensor<6xf32> {
    %t = math.tanh %state : tensor<6xf32>
    %next = arith.addf %t, %x : tensor<6xf32>
    scf.yield %next : tensor<6xf32>
  }
  return %r : tensor<6xf32>
}

func.func @branch(%x: tensor<6xf32>, %y: tensor<6xf32>, %limit: f32) -> tensor<6xf32> {
  %c0 = arith.constant 0 : index
  %first = tensor.extract %x[%c0] : tensor<6xf32>
  %is = arith.cmpf olt, %first, %limit : f32
  %r = scf.if %is -> tensor<6xf32> {
    %n = arith.negf %x : tensor<6xf32>
    scf.yield %n : tensor<6xf32>
  } else {
    scf.yield %y : tensor<6xf32>
  }
  return %r : tensor<6xf32>
}

func.func @tiles_with_a_tail(%x: tensor<10x3xf32>) -> tensor<10x3xf32> {
  %e = tensor.empty() : tensor<10x3xf32>
  %r = scf.forall (%i) = (0) to (10) step (4) shared_outs(%o = %e) -> tensor<10x3xf32> {
    %n = affine.min affine_map<(i) -> (4, 10 - i)>(%i)
    %a = tensor.extract_slice %x[%i, 0] [%n, 3] [1, 1] : tensor<10x3xf32> to tensor<?x3xf32>
    %b = tensor.extract_slice %o[%i, 0] [%n, 3] [1, 1] : tensor<10x3xf32> to tensor<?x3xf32>
    %s = linalg.mul ins(%a, %a : tensor<?x3xf32>, tensor<?x3xf32>) outs(%b : tensor<?x3xf32>) -> tensor<?x3xf32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %s into %o[%i, 0] [%n, 3] [1, 1] : tensor<?x3xf32> into tensor<10x3xf32>
    }
  }
  return %r : tensor<10x3xf32>
}

!row = memref<100xf32, #gpu.address_space<workgroup>>
func.func @blocks_and_threads(%x: memref<3x100xf32>, %y: memref<3x100xf32>) {
  scf.forall (%i) in (3) {
    %row = memref.alloc() : !row
    scf.forall (%j) in (100) {
      %v = memref.load %x[%i, %j] : memref<3x100xf32>
      memref.store %v, %row[%j] : !row
    } {mapping = [#gpu.thread<x>]}
    scf.forall (%j) in (100) {
      %k = affine.apply affine_map<(j) -> (99 - j)>(%j)
      %v = memref.load %row[%k] : !row
      memref.store %v, %y[%i, %j] : memref<3x100xf32>
    } {mapping = [#gpu.thread<x>]}
  } {mapping = [#gpu.block<x>]}
  return
}

func.func @parallel(%x: memref<5x4xi32>, %y: memref<5xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %c5 = arith.constant 5 : index
  %zero = arith.constant 0 : i32
  scf.parallel (%i) = (%c0) to (%c5) step (%c1) {
    %sum = scf.parallel (%j) = (%c0) to (%c4) step (%c1) init (%zero) -> i32 {
      %v = memref.load %x[%i, %j] : memref<5x4xi32>
      scf.reduce(%v : i32) {
      ^bb0(%a: i32, %b: i32):
        %s = arith.addi %a, %b : i32
        scf.reduce.return %s : i32
      }
    }
    memref.store %sum, %y[%i] : memref<5xi32>
  }
  return
}

// An odd number of halves doesn't fill its last word.
func.func @dynamic_length(%x: tensor<?xf16>) -> tensor<?xf16> {
  %0 = arith.mulf %x, %x : tensor<?xf16>
  %1 = arith.subf %0, %x : tensor<?xf16>
  return %1 : tensor<?xf16>
}

func.func @row_sums(%x: memref<?xf32>, %rows: index, %y: memref<?xf32>) {
  affine.for %i = 0 to 12 {
    %v = affine.load %x[%i] : memref<?xf32>
    %sum = affine.load %y[%i floordiv 4] : memref<?xf32>
    %next = arith.addf %sum, %v : f32
    affine.store %next, %y[%i floordiv 4] : memref<?xf32>
  }
  return
}
func.func @dynamic_reshape(%x: memref<?xf32> {mlir_builders.shape = "12"}, %rows: index {mlir_builders.input = "3"},
                           %y: memref<?xf32> {mlir_builders.shape = "3"})
    attributes {mlir_builders.reference = @row_sums} {
  %c0 = arith.constant 0 : index
  %n = memref.dim %x, %c0 : memref<?xf32>
  %columns = arith.divui %n, %rows : index
  %table = memref.expand_shape %x [[0, 1]] output_shape [%rows, %columns] : memref<?xf32> into memref<?x?xf32>
  linalg.reduce { arith.addf } ins(%table : memref<?x?xf32>) outs(%y : memref<?xf32>) dimensions = [1]
  return
}

func.func @dynamic_batch(%x: tensor<?x5xf32>, %w: tensor<5x3xf32>) -> tensor<?x3xf32> {
  %c0 = arith.constant 0 : index
  %z = arith.constant 0.0 : f32
  %n = tensor.dim %x, %c0 : tensor<?x5xf32>
  %e = tensor.empty(%n) : tensor<?x3xf32>
  %f = linalg.fill ins(%z : f32) outs(%e : tensor<?x3xf32>) -> tensor<?x3xf32>
  %m = linalg.matmul ins(%x, %w : tensor<?x5xf32>, tensor<5x3xf32>) outs(%f : tensor<?x3xf32>) -> tensor<?x3xf32>
  %r = math.tanh %m : tensor<?x3xf32>
  return %r : tensor<?x3xf32>
}

func.func @launch_on_a_view(%x: memref<8x8xf32>) {
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %row = memref.subview %x[2, 0] [1, 8] [1, 1] : memref<8x8xf32> to memref<8xf32, strided<[1], offset: 16>>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1) threads(%t, %ty, %tz) in (%sx = %c8, %sy = %c1, %sz = %c1) {
    %v = memref.load %row[%t] : memref<8xf32, strided<[1], offset: 16>>
    %n = arith.negf %v : f32
    memref.store %n, %row[%t] : memref<8xf32, strided<[1], offset: 16>>
    gpu.terminator
  }
  return
}

func.func @dynamic_matmul(%a: memref<?x?xf32>, %b: memref<?x5xf32>, %c: memref<?x5xf32>) {
  linalg.matmul ins(%a, %b : memref<?x?xf32>, memref<?x5xf32>) outs(%c : memref<?x5xf32>)
  return
}

func.func @narrow_buffers(%x: tensor<7xi4>, %m: tensor<7xi1>, %h: tensor<7xbf16>, %flag: i1, %n: index)
    -> (tensor<7xi4>, tensor<7xbf16>, tensor<7xindex>) {
  %0 = arith.muli %x, %x : tensor<7xi4>
  %1 = arith.select %m, %0, %x : tensor<7xi1>, tensor<7xi4>
  %2 = arith.mulf %h, %h : tensor<7xbf16>
  %e = tensor.empty() : tensor<7xindex>
  %3 = linalg.generic {indexing_maps = [#id], iterator_types = ["parallel"]} outs(%e : tensor<7xindex>) {
  ^bb0(%o: index):
    %i = linalg.index 0 : index
    %k = arith.constant 2654435761 : index
    %c = arith.select %flag, %i, %n : index
    %p = arith.muli %c, %k : index
    linalg.yield %p : index
  } -> tensor<7xindex>
  return %1, %2, %3 : tensor<7xi4>, tensor<7xbf16>, tensor<7xindex>
}

func.func @long_sum(%x: tensor<70000xi32>) -> tensor<i32> {
  %zero = arith.constant dense<0> : tensor<i32>
  %sum = linalg.reduce { arith.addi } ins(%x : tensor<70000xi32>) outs(%zero : tensor<i32>) dimensions = [0]
  return %sum : tensor<i32>
}

func.func @softmax_of_tensors(%x: tensor<2x8xf32>) -> tensor<2x8xf32> {
  %e = tensor.empty() : tensor<2x8xf32>
  %r = linalg.softmax dimension(1) ins(%x : tensor<2x8xf32>) outs(%e : tensor<2x8xf32>) -> tensor<2x8xf32>
  return %r : tensor<2x8xf32>
}
func.func @softmax_of_memrefs(%x: memref<2x8xf32>, %y: memref<2x8xf32>)
    attributes {mlir_builders.reference = @softmax_of_tensors} {
  linalg.softmax dimension(1) ins(%x : memref<2x8xf32>) outs(%y : memref<2x8xf32>)
  return
}

// Neither addition overflows, but the one that MLIR folds them into would.
func.func @merged_additions(%x: tensor<4xi8> {mlir_builders.input = "-1"},
                            %limit: tensor<4xi8> {mlir_builders.input = "-1"}) -> tensor<4xi1> {
  %result = tensor.generate {
  ^bb0(%i: index):
    %a = tensor.extract %x[%i] : tensor<4xi8>
    %b = tensor.extract %limit[%i] : tensor<4xi8>
    %k = arith.constant -1 : i8
    %l = arith.constant -2 : i8
    %y = arith.subi %a, %k overflow<nsw, nuw> : i8
    %z = arith.addi %y, %l overflow<nsw, nuw> : i8
    %reaches = arith.cmpi sge, %z, %b : i8
    tensor.yield %reaches : i1
  } : tensor<4xi1>
  return %result : tensor<4xi1>
}
