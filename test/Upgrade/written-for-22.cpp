// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// MLIR 23 put in ODS, or renamed, much of what these setters' hints had added.
// The same source still makes what the parser of the MLIR in use makes.

// REQUIRES: mlir-22-or-later
// RUN: %build-cxx %s %other-tables -Wno-deprecated-declarations -o %t
// RUN: %t | FileCheck %s
// CHECK: built as parsed

#include "mlir-builders/Affine.h"
#include "mlir-builders/Func.h"
#include "mlir-builders/GPU.h"
#include "mlir-builders/Linalg.h"
#include "mlir-builders/Testing/TestModule.h"
#include "mlir-builders/Vector.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Parser/Parser.h"

using namespace mlir;
using builders::make;

constexpr StringLiteral expected = R"(
  gpu.module @m {
    gpu.func @k(%n: index) workgroup(%tile: memref<8xf32, 3>) private(%own: memref<8xf32, 5>) kernel {
      gpu.return
    }
    gpu.func @counted(%n: index) workgroup(%tile: memref<8xf32, 3>) {
      gpu.return
    }
    gpu.func @plain(%n: index) {
      gpu.return
    }
  }
  func.func @f(%n: index, %far: memref<8xf32>, %near: memref<8xf32, 3>, %tag: memref<1xi32>,
               %plain: tensor<8xf32>, %tiled: tensor<2x4xf32>) {
    gpu.launch blocks(%b0, %b1, %b2) in (%g0 = %n, %g1 = %n, %g2 = %n)
               threads(%t0, %t1, %t2) in (%s0 = %n, %s1 = %n, %s2 = %n)
               workgroup(%tile: memref<8xf32, 3>) {
      gpu.terminator
    }
    %two = arith.constant 2 : index
    %0 = vector.create_mask %n, %two : vector<4x4xi1>
    %1 = vector.create_mask %n, %n : vector<4x4xi1>
    affine.dma_start %far[%n], %near[%n + 1], %tag[%n], %n, %two, %n
        : memref<8xf32>, memref<8xf32, 3>, memref<1xi32>
    affine.dma_wait %tag[%n], %two : memref<1xi32>
    %2 = linalg.pack %plain inner_dims_pos = [0] inner_tiles = [4] into %tiled
        : tensor<8xf32> -> tensor<2x4xf32>
    %3 = linalg.unpack %2 inner_dims_pos = [0] inner_tiles = [4] into %plain
        : tensor<2x4xf32> -> tensor<8xf32>
    return
  })";

static void makeKernels(OpBuilder &b, Location loc, ValueRange) {
  Type index = b.getIndexType();
  Type shared = MemRefType::get({8}, b.getF32Type(), {}, 3U);
  Type own = MemRefType::get({8}, b.getF32Type(), {}, 5U);
  auto finish = [](OpBuilder &b, Location loc, ValueRange) {
    make<gpu::ReturnOp>(b, loc).build();
  };
  auto function =
      make<gpu::GPUFuncOp>(b, loc).functionType(b.getFunctionType(index, {}));
  function.symName("k")
      .kernel()
      .workgroupAttributions({shared})
      .privateAttributions({own})
      .body(finish)
      .build();
  function.symName("counted")
      .numWorkgroupAttributions(1)
      .body({index, shared}, finish)
      .build();
  function.symName("plain").body(finish).build();
}

static void makeHostCode(OpBuilder &b, Location loc, ValueRange args) {
  Value n = args[0], far = args[1], near = args[2], tag = args[3],
        plain = args[4], tiled = args[5];
  make<gpu::LaunchOp>(b, loc)
      .gridSizeX(n)
      .gridSizeY(n)
      .gridSizeZ(n)
      .blockSizeX(n)
      .blockSizeY(n)
      .blockSizeZ(n)
      .workgroupAttributions({near.getType()})
      .body([](OpBuilder &b, Location loc, ValueRange) {
        make<gpu::TerminatorOp>(b, loc).build();
      })
      .build();

  Type mask = VectorType::get({4, 4}, b.getI1Type());
  Value two = make<vector::CreateMaskOp>(b, loc)
                  .result(mask)
                  .mixedOperands({n, 2})
                  .build()
                  ->getOperand(1);
  // NOLINTNEXTLINE(clang-diagnostic-deprecated-declarations): it is the point.
  make<vector::CreateMaskOp>(b, loc).result(mask).operands({n, n}).build();

  // The parser takes a function's argument for a dimension.
  make<affine::AffineDmaStartOp>(b, loc)
      .srcMemRef(far)
      .srcIndices(n)
      .dstMemRef(near)
      .dstIndices(n)
      .dstMap(AffineMap::get(1, 0, b.getAffineDimExpr(0) + 1))
      .tagMemRef(tag)
      .tagIndices(n)
      .numElements(n)
      .stride(two)
      .numElementsPerStride(n)
      .build();
  make<affine::AffineDmaWaitOp>(b, loc)
      .tagMemRef(tag)
      .tagIndices(n)
      .numElements(two)
      .build();

  auto pack = make<linalg::PackOp>(b, loc)
                  .source(plain)
                  .dest(tiled)
                  .innerDimsPos({0})
                  .mixedInnerTiles({4})
                  .build();
  make<linalg::UnPackOp>(b, loc)
      .source(pack.getResult())
      .dest(plain)
      .innerDimsPos({0})
      .mixedInnerTiles({4})
      .build();
  make<func::ReturnOp>(b, loc).build();
}

static std::string genericText(Operation *op) {
  std::string text;
  llvm::raw_string_ostream os(text);
  op->print(os, OpPrintingFlags().printGenericOpForm());
  return text;
}

int main() {
  builders::TestModule<affine::AffineDialect, arith::ArithDialect,
                       func::FuncDialect, gpu::GPUDialect,
                       linalg::LinalgDialect, vector::VectorDialect>
      test;
  OpBuilder &b = test.getBuilder();
  auto parsed = parseSourceString<ModuleOp>(expected, test.getContext());
  if (!parsed)
    return 1;
  // MLIR 23's parser adds segment sizes that the op doesn't have.
  parsed->walk([](linalg::UnPackOp op) {
    op->removeDiscardableAttr("operandSegmentSizes");
  });

  make<gpu::GPUModuleOp>(b, test.getLoc())
      .symName("m")
      .bodyRegion(makeKernels)
      .build();
  make<func::FuncOp>(b, test.getLoc())
      .symName("f")
      .functionType(parsed->lookupSymbol<func::FuncOp>("f").getFunctionType())
      .body(makeHostCode)
      .build();

  std::string built = genericText(test.getModule());
  if (built != genericText(*parsed)) {
    llvm::errs() << "parsed:\n" << genericText(*parsed) << "built:\n" << built;
    return 1;
  }
  llvm::outs() << "built as parsed\n";
  return failed(verify(test.getModule()));
}
