// What the code leaves to the builders, and how it writes the rest. round-trip.test compiles it.

// REQUIRES: mlir-22-or-later
// RUN: %emit %s | tr -s ' \n' ' ' | sed 's/ [.]/./g; s/; /;\n/g' | FileCheck %s

// Headers are only those of what the code names: the body of a matmul needs none.
// CHECK-NOT: Math.h
// CHECK-NOT: AsmParser.h

// A type that repeats has a variable, and one that doesn't has none.
// CHECK: auto tensor4x4xf32 = RankedTensorType::get({4, 4}, f32);
func.func @linalg(%m: tensor<4x4xf32>, %n: index, %image: tensor<1x4x4x1xf32>,
                  %filter: tensor<1x1x1x1xf32>) -> tensor<4x4xf32> {
  // CHECK: .body([&](Value m, Value n, Value image, Value filter) {
  // CHECK-SAME: make<linalg::MatmulOp>(b, loc).inputs({m, m}).outputs(m).build();
  %0 = linalg.matmul ins(%m, %m : tensor<4x4xf32>, tensor<4x4xf32>) outs(%m : tensor<4x4xf32>)
      -> tensor<4x4xf32>
  // CHECK-NEXT: make<linalg::MatmulTransposeAOp>(b, loc).inputs({m, m}).outputs(m).build();
  %1 = linalg.matmul indexing_maps = [affine_map<(i, j, k) -> (k, i)>, affine_map<(i, j, k) -> (k, j)>,
                                      affine_map<(i, j, k) -> (i, j)>]
      ins(%m, %m : tensor<4x4xf32>, tensor<4x4xf32>) outs(%m : tensor<4x4xf32>) -> tensor<4x4xf32>
  // The verifier's cache of the maps is left out.
  // CHECK-NEXT: Conv2DNhwcHwcfOp>(b, loc).inputs({image, filter}).outputs(image).strides({1, 1}).build();
  %2 = linalg.conv_2d_nhwc_hwcf {strides = dense<1> : tensor<2xi64>}
      ins(%image, %filter : tensor<1x4x4x1xf32>, tensor<1x1x1x1xf32>)
      outs(%image : tensor<1x4x4x1xf32>) -> tensor<1x4x4x1xf32>
  // CHECK-NEXT: make<tensor::EmptyOp>(b, loc).mixedSizes({n, 8}).elementType(b.getF16Type()).build();
  %3 = tensor.empty(%n) : tensor<?x8xf16>
  // CHECK-NEXT: make<tensor::ExtractSliceOp>(b, loc).source(m).mixedSizes({n, 2}).build();
  %4 = tensor.extract_slice %m[0, 0] [%n, 2] [1, 1] : tensor<4x4xf32> to tensor<?x2xf32>
  // CHECK-NEXT: .mixedOffsets({n, 0}).mixedSizes({1, 4}).result(RankedTensorType::get({4}, f32)).build();
  %5 = tensor.extract_slice %m[%n, 0] [1, 4] [1, 1] : tensor<4x4xf32> to tensor<4xf32>
  // CHECK-NEXT: Value cast2 = make<tensor::CastOp>(b, loc).source(m).dest(tensor4x4xf32).build();
  %6 = tensor.cast %m : tensor<4x4xf32> to tensor<4x4xf32>
  %7 = tensor.cast %6 : tensor<4x4xf32> to tensor<4x4xf32>
  return %7 : tensor<4x4xf32>
}

func.func @others(%go: i1, %v: vector<4xf32>, %p: index) {
  // CHECK: Value answer = make<arith::ConstantIntOp>(b, loc).value(-42).width(32).build();
  %answer = arith.constant -42 : i32
  // CHECK-NEXT: make<arith::CmpIOp>(b, loc).predicate(arith::CmpIPredicate::ult).lhs(answer).rhs(answer).build();
  %0 = arith.cmpi ult, %answer, %answer : i32
  // CHECK-NEXT: make<scf::IfOp>(b, loc).condition(go).thenRegion([&] { make<gpu::BarrierOp>(b, loc).build();
  // CHECK-NEXT: }).build();
  scf.if %go {
    gpu.barrier
  }
  // CHECK-NEXT: make<gpu::WaitOp>(b, loc).asyncToken(true).build();
  %1 = gpu.wait async
  // CHECK-NEXT: make<vector::ExtractOp>(b, loc).source(v).mixedPosition({p}).build();
  %2 = vector.extract %v[%p] : f32 from vector<4xf32>
  return
}

// CHECK: make<spirv::EntryPointABIAttr>(b).workgroupSize(b.getDenseI32ArrayAttr({8, 1, 1})).build()
// CHECK: spirv::PointerType::get(f32, spirv::StorageClass::Workgroup)
// CHECK: gpu::AddressSpaceAttr::get(b.getContext(), gpu::AddressSpace::Private)
func.func private @constants() attributes {
  a = #spirv.entry_point_abi<workgroup_size = [8, 1, 1]>,
  b = !spirv.ptr<f32, Workgroup>,
  c = #gpu.address_space<private>
}

// The buffers give the block's arguments and their count.
// CHECK: make<gpu::GPUFuncOp>(b, loc)
// CHECK-SAME: .workgroupAttributions({MemRefType::get({4}, f32, MemRefLayoutAttrInterface(), b.getI64IntegerAttr(3))}).body([&] {
gpu.module @kernels {
  gpu.func @kernel() workgroup(%tile: memref<4xf32, 3>) kernel {
    gpu.return
  }
}

// A constant becomes a number if the builder would create it in the same place.
// CHECK: .symName("numbers")
func.func @numbers(%n: index, %x: f32, %v: vector<4xi8>, %m: memref<?x?xf32>) -> (f32, vector<4xi8>) {
  // CHECK-SAME: .body([&](Value n, Value x, Value v, Value m) {
  // CHECK-SAME: make<scf::ForOp>(b, loc).lowerBound(0).upperBound(n).step(1).initArgs(x)
  // CHECK-SAME: .region([&](Value i, Value total) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %sum = scf.for %i = %c0 to %n step %c1 iter_args(%total = %x) -> f32 {
    // CHECK-SAME: .memref(m).indices({i, 3}).build();
    %c3 = arith.constant 3 : index
    %element = memref.load %m[%i, %c3] : memref<?x?xf32>
    // CHECK-NEXT: .lhs(element).rhs(0.1).build();
    %tenth = arith.constant 0.1 : f32
    %scaled = arith.mulf %element, %tenth : f32
    // CHECK-NEXT: return make<arith::AddFOp>(b, loc).lhs(total).rhs(scaled).build();
    %next = arith.addf %total, %scaled : f32
    scf.yield %next : f32
  }
  // CHECK: make<arith::AddIOp>(b, loc).lhs(v).rhs(-2).build();
  %splat = arith.constant dense<-2> : vector<4xi8>
  %less = arith.addi %v, %splat : vector<4xi8>
  // One of two numbers must give the type, and a number in a mixed list is no operand.
  // CHECK: make<arith::SubIOp>(b, loc).lhs(five).rhs(6).build();
  %five = arith.constant 5 : i16
  %six = arith.constant 6 : i16
  %difference = arith.subi %five, %six : i16
  // CHECK: make<tensor::EmptyOp>(b, loc).mixedSizes({seven})
  %seven = arith.constant 7 : index
  %empty = tensor.empty(%seven) : tensor<?xf32>
  // CHECK-NEXT: return SmallVector<Value>{sum->getResult(0), less};
  return %sum, %less : f32, vector<4xi8>
}
