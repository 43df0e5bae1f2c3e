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
  // CHECK: Value m = args[0];
  // CHECK: make<linalg::MatmulOp>(b, loc).inputs({m, m}).outputs(m).build();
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
  return %6 : tensor<4x4xf32>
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
