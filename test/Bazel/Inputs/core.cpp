// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Builds an op of each core dialect, through the one target :Core.

#include "mlir-builders/Arith.h"
#include "mlir-builders/Builtin.h"
#include "mlir-builders/Func.h"
#include "mlir-builders/GPU.h"
#include "mlir-builders/Linalg.h"
#include "mlir-builders/MemRef.h"
#include "mlir-builders/SCF.h"
#include "mlir-builders/SPIRV.h"
#include "mlir-builders/Tensor.h"
#include "mlir-builders/Testing/TestModule.h"
#include "mlir-builders/Vector.h"

using namespace mlir;
using builders::make;

int main() {
  builders::TestModule<func::FuncDialect, gpu::GPUDialect,
                       linalg::LinalgDialect, scf::SCFDialect,
                       spirv::SPIRVDialect, vector::VectorDialect>
      test;
  OpBuilder &b = test.getBuilder();
  Location loc = test.getLoc();
  Type f32 = b.getF32Type();

  // CHECK: module @inner
  make<ModuleOp>(b, loc).symName("inner").build();
  // CHECK: func.func @core(%[[X:.*]]: f32)
  auto body = [&](Value x) {
    // CHECK-NEXT: %[[N:.*]] = gpu.thread_id x
    Value n =
        make<gpu::ThreadIdOp>(b, loc).dimension(gpu::Dimension::x).build();
    // CHECK-NEXT: arith.addi %[[N]], %[[N]]
    make<arith::AddIOp>(b, loc).lhs(n).rhs(n).build();
    // CHECK-NEXT: %[[EMPTY:.*]] = tensor.empty(%[[N]]) : tensor<?xf32>
    Value empty =
        make<tensor::EmptyOp>(b, loc).mixedSizes({n}).elementType(f32).build();
    // CHECK-NEXT: linalg.fill ins(%[[X]] : f32) outs(%[[EMPTY]]
    make<linalg::FillOp>(b, loc).inputs(x).outputs(empty).build();
    // CHECK-NEXT: memref.alloca() : memref<4xf32>
    make<memref::AllocaOp>(b, loc).memref(MemRefType::get({4}, f32)).build();
    // CHECK-NEXT: vector.broadcast %[[X]] : f32 to vector<4xf32>
    make<vector::BroadcastOp>(b, loc)
        .source(x)
        .vector(VectorType::get({4}, f32))
        .build();
    // CHECK-NEXT: spirv.FNegate %[[X]]
    make<spirv::FNegateOp>(b, loc).operand(x).build();
    // CHECK-NEXT: scf.for {{.*}} = %[[N]] to %[[N]] step %[[N]]
    make<scf::ForOp>(b, loc)
        .lowerBound(n)
        .upperBound(n)
        .step(n)
        .region([](Value) {})
        .build();
    make<func::ReturnOp>(b, loc).build();
  };
  make<func::FuncOp>(b, loc)
      .symName("core")
      .functionType(b.getFunctionType(f32, {}))
      .body(body)
      .build();
  return test.verifyAndPrint();
}
