// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The IR that the four reference builders make, with every one of their
// setters.

// RUN: %build-cxx %s -o %t && %t | FileCheck %s

#include "Inputs/ReferenceOps.h"
#include "mlir-builders/Func.h"
#include "mlir-builders/Linalg.h"
#include "mlir-builders/Tensor.h"
#include "mlir-builders/Testing/TestModule.h"
#include "mlir-builders/Vector.h"
#include "mlir/AsmParser/AsmParser.h"

using namespace mlir;
using builders::make;

static void function(OpBuilder &b, Location loc, StringRef name,
                     ArrayRef<StringRef> argumentTypes,
                     void (*fill)(OpBuilder &, Location, ValueRange)) {
  SmallVector<Type> types;
  for (StringRef type : argumentTypes)
    types.push_back(parseType(type, b.getContext()));
  make<func::FuncOp>(b, loc)
      .symName(name)
      .functionType(b.getFunctionType(types, {}))
      .body([fill](OpBuilder &b, Location loc, ValueRange args) {
        fill(b, loc, args);
        make<func::ReturnOp>(b, loc).build();
      })
      .build();
}

// clang-format off
// CHECK-LABEL: func @sddmm
// CHECK-NEXT: {{^ *}}gpu.sddmm %arg0, %arg1, %arg2, %arg3 : memref<?xi8> into f32
// CHECK-NEXT: {{^ *}}gpu.sddmm %arg0{{[{] ?}}TRANSPOSE}, %arg1{{[{] ?}}CONJUGATE_TRANSPOSE}, %arg2, %arg3 : memref<?xi8> into f64
// CHECK-NEXT: %[[TOKEN:.*]] = gpu.sddmm async [%arg4] %arg0, %arg1, %arg2, %arg3 : memref<?xi8> into f32
// CHECK-NEXT: {{^ *}}gpu.sddmm [%arg4, %[[TOKEN]]] %arg0, %arg1{{[{] ?}}TRANSPOSE}, %arg2, %arg3 : memref<?xi8> into f32
// CHECK-NEXT: return
// clang-format on
static void sddmm(OpBuilder &b, Location loc, ValueRange args) {
  auto plain = make<gpu::SDDMMOp>(b, loc)
                   .dnmatA(args[0])
                   .dnmatB(args[1])
                   .spmatC(args[2])
                   .buffer(args[3])
                   .computeType(b.getF32Type());
  plain.build();

  make<gpu::SDDMMOp>(b, loc)
      .computeType(TypeAttr::get(b.getF64Type()))
      .modeB(gpu::TransposeMode::CONJUGATE_TRANSPOSE)
      .buffer(args[3])
      .spmatC(args[2])
      .dnmatB(args[1])
      .modeA(gpu::TransposeMode::TRANSPOSE)
      .dnmatA(args[0])
      .build();

  plain.asyncDependencies({args[4]}).asyncToken(true);
  Value token = plain.build().getAsyncToken();

  plain.asyncToken(false).asyncDependencies({args[4], token});
  plain.modeB(gpu::TransposeMode::TRANSPOSE).build();
}

// clang-format off
// CHECK-LABEL: func @mma
// CHECK-NEXT: %[[D:.*]] = gpu.subgroup_mma_compute %arg0, %arg1, %arg2 : !gpu.mma_matrix<16x8xf16, "AOp">, !gpu.mma_matrix<8x32xf16, "BOp"> -> !gpu.mma_matrix<16x32xf32, "COp">
// CHECK-NEXT: gpu.subgroup_mma_compute %arg0, %arg1, %[[D]] {{[{]?b_transpose[}]?}} :
// CHECK-NEXT: gpu.subgroup_mma_compute %arg0, %arg1, %arg2 {{[{]?a_transpose[}]?}} :
// CHECK-NEXT: gpu.subgroup_mma_compute %arg0, %arg1, %arg2 {{[{]?a_transpose,? b_transpose[}]?}} :
// CHECK-NEXT: return
// clang-format on
static void mma(OpBuilder &b, Location loc, ValueRange args) {
  auto product =
      make<gpu::SubgroupMmaComputeOp>(b, loc).opB(args[1]).opA(args[0]);
  Value first = product.opC(args[2]).build();
  product.opC(first).bTranspose().build();
  product.opC(args[2]).aTranspose(true).bTranspose(false).build();
  product.opC(args[2])
      .res(args[2].getType())
      .aTranspose(b.getUnitAttr())
      .bTranspose()
      .build();
}

// clang-format off
// CHECK-LABEL: func @unpack
// CHECK-NEXT: .unpack %arg0 inner_dims_pos = [0, 1] inner_tiles = [8, 4] into %arg2 : tensor<2x8x8x4xf32> -> tensor<16x32xf32>
// CHECK-NEXT: .unpack %arg1 outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [8, %arg3] into %arg2 : tensor<?x2x8x?xf32> -> tensor<16x32xf32>
// CHECK-NEXT: .unpack %arg1 outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [8, %arg3] into %arg2 : tensor<?x2x8x?xf32> -> tensor<16x32xf32>
// CHECK-NEXT: .unpack %arg0 inner_dims_pos = [0, 1] inner_tiles = [8, 4] into %arg2 : tensor<2x8x8x4xf32> -> tensor<16x32xf32>
// CHECK-NEXT: return
// clang-format on
static void unpack(OpBuilder &b, Location loc, ValueRange args) {
  auto into = make<UnPackOp>(b, loc).dest(args[2]).innerDimsPos({0, 1});
  into.source(args[0]).staticInnerTiles({8, 4}).build();
  into.source(args[1])
      .mixedInnerTiles({8, args[3]})
      .outerDimsPerm({1, 0})
      .build();
  into.outerDimsPerm({1, 0})
      .source(args[1])
      .innerTiles(args[3])
      .staticInnerTiles({8, ShapedType::kDynamic})
      .result(args[2].getType())
      .build();
  SmallVector<OpFoldResult> tiles = {b.getIndexAttr(8), b.getIndexAttr(4)};
  into.source(args[0]).mixedInnerTiles(tiles).outerDimsPerm({}).build();
}

// clang-format off
// CHECK-LABEL: func @warp
// CHECK-NEXT: .warp_execute_on_lane_0(%arg0)[32] {
// CHECK-NEXT: }
// CHECK-NEXT: .warp_execute_on_lane_0(%arg0)[8] args(%arg1 : f32) -> (f32) {
// CHECK-NEXT: ^bb0(%[[UNIFORM:.*]]: f32):
// CHECK-NEXT:   .yield %[[UNIFORM]] : f32
// CHECK-NEXT: }
// CHECK-NEXT: .warp_execute_on_lane_0(%arg0)[32] args(%arg2 : vector<2xf32>) -> (vector<2xf32>) {
// CHECK-NEXT: ^bb0(%[[WHOLE:.*]]: vector<64xf32>):
// CHECK-NEXT:   .yield %[[WHOLE]] : vector<64xf32>
// CHECK-NEXT: }
// CHECK-NEXT: return
// clang-format on
static void warp(OpBuilder &b, Location loc, ValueRange args) {
  auto yieldArguments = [](OpBuilder &b, Location loc, ValueRange values) {
#ifdef WARP_OP_IS_IN_GPU
    make<gpu::YieldOp>(b, loc).values(values).build();
#else
    make<vector::YieldOp>(b, loc).operands(values).build();
#endif
  };
  auto onLane = make<WarpOp>(b, loc).laneid(args[0]);
  onLane.warpSize(32).warpRegion().build();
  onLane.warpRegion(yieldArguments)
      .results({b.getF32Type()})
      .args({args[1]})
      .warpSize(8)
      .build();
  onLane.warpSize(b.getI64IntegerAttr(32))
      .args(args[2])
      .results(args[2].getType())
      .warpRegion({VectorType::get({64}, b.getF32Type())}, yieldArguments)
      .build();
}

int main() {
  builders::TestModule<func::FuncDialect, gpu::GPUDialect,
                       linalg::LinalgDialect, tensor::TensorDialect,
                       vector::VectorDialect>
      test;
  OpBuilder &b = test.getBuilder();
  function(b, test.getLoc(), "sddmm",
           {"!gpu.sparse.dntensor_handle", "!gpu.sparse.dntensor_handle",
            "!gpu.sparse.spmat_handle", "memref<?xi8>", "!gpu.async.token"},
           sddmm);
  function(b, test.getLoc(), "mma",
           {R"(!gpu.mma_matrix<16x8xf16, "AOp">)",
            R"(!gpu.mma_matrix<8x32xf16, "BOp">)",
            R"(!gpu.mma_matrix<16x32xf32, "COp">)"},
           mma);
  function(b, test.getLoc(), "unpack",
           {"tensor<2x8x8x4xf32>", "tensor<?x2x8x?xf32>", "tensor<16x32xf32>",
            "index"},
           unpack);
  function(b, test.getLoc(), "warp", {"index", "f32", "vector<2xf32>"}, warp);
  return test.verifyAndPrint();
}
