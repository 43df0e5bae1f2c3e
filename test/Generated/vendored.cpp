// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// A copy of include/ and generated/include/ is all that a project needs.

// REQUIRES: mlir-22
// RUN: rm -rf %t && cp -r %source_root/include %t
// RUN: cp -r %source_root/generated/include/mlir-builders %t
// RUN: %plain-cxx -I%t %s %if full %{ -c -o %t/a.o %} %else %{ -fsyntax-only %}
// RUN: %if full %{ %build-cxx -w %t/a.o -o %t/a && %t/a | FileCheck %s %}

#include "mlir-builders/GPU.h"
#include "mlir-builders/Linalg.h"
#include "mlir-builders/SPIRV.h"
#include "mlir-builders/Tensor.h"
#include "mlir-builders/Testing/TestModule.h"
#include "mlir-builders/Vector.h"
#include "mlir/Dialect/SPIRV/IR/SPIRVDialect.h"

using namespace mlir;
using builders::make;

int main() {
  builders::TestModule<gpu::GPUDialect, linalg::LinalgDialect,
                       spirv::SPIRVDialect, tensor::TensorDialect,
                       vector::VectorDialect>
      test;
  OpBuilder &b = test.getBuilder();
  Location loc = test.getLoc();
  Type f32 = b.getF32Type();

  // CHECK: %[[ID:.*]] = gpu.thread_id x
  Value id = make<gpu::ThreadIdOp>(b, loc).dimension(gpu::Dimension::x).build();
  // CHECK: %[[EMPTY:.*]] = tensor.empty(%[[ID]]) : tensor<4x?xf32>
  Value empty = make<tensor::EmptyOp>(b, loc)
                    .mixedSizes({4, id})
                    .elementType(f32)
                    .build();
  // CHECK: %[[ANY:.*]] = spirv.Undef : f32
  Value any = make<spirv::UndefOp>(b, loc).result(f32).build();
  // CHECK: linalg.fill ins(%[[ANY]] : f32) outs(%[[EMPTY]] : tensor<4x?xf32>)
  make<linalg::FillOp>(b, loc).inputs(any).outputs(empty).build();
  // CHECK: vector.broadcast %[[ANY]] : f32 to vector<4xf32>
  make<vector::BroadcastOp>(b, loc)
      .source(any)
      .vector(VectorType::get({4}, f32))
      .build();
  return test.verifyAndPrint();
}
