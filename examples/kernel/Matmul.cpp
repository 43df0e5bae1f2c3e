// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Builds a matmul kernel from `gpu.subgroup_mma_*` ops, using only generated
// builders. Each subgroup accumulates one tile of the result in a loop over K.

#include "Matmul.h"
#include "mlir-builders/Arith.h"
#include "mlir-builders/Builtin.h"
#include "mlir-builders/GPU.h"
#include "mlir-builders/SCF.h"

using namespace mlir;
using builders::make;

static Value makeIndex(OpBuilder &b, Location loc, int64_t value) {
  return make<arith::ConstantIndexOp>(b, loc).value(value).build();
}

static Value getTileOffset(OpBuilder &b, Location loc, gpu::Dimension dimension,
                           int64_t extent) {
  Value block = make<gpu::BlockIdOp>(b, loc).dimension(dimension).build();
  Value scale = makeIndex(b, loc, extent);
  return make<arith::MulIOp>(b, loc).lhs(block).rhs(scale).build();
}

static void buildKernelBody(OpBuilder &b, Location loc, ValueRange matrices,
                            Sizes problem, Sizes tile) {
  auto aType = gpu::MMAMatrixType::get({tile.m, tile.k}, b.getF16Type(), "AOp");
  auto bType = gpu::MMAMatrixType::get({tile.k, tile.n}, b.getF16Type(), "BOp");
  auto cType = gpu::MMAMatrixType::get({tile.m, tile.n}, b.getF32Type(), "COp");

  Value row = getTileOffset(b, loc, gpu::Dimension::y, tile.m);
  Value column = getTileOffset(b, loc, gpu::Dimension::x, tile.n);
  Value zero =
      make<arith::ConstantOp>(b, loc).value(b.getF32FloatAttr(0)).build();
  Value zeros = make<gpu::SubgroupMmaConstantMatrixOp>(b, loc)
                    .value(zero)
                    .res(cType)
                    .build();

  auto addOneProduct = [&](OpBuilder &b, Location loc, ValueRange args) {
    Value k = args[0], sum = args[1];
    Value lhs = make<gpu::SubgroupMmaLoadMatrixOp>(b, loc)
                    .srcMemref(matrices[0])
                    .indices({row, k})
                    .leadDimension(problem.k)
                    .res(aType)
                    .build();
    Value rhs = make<gpu::SubgroupMmaLoadMatrixOp>(b, loc)
                    .srcMemref(matrices[1])
                    .indices({k, column})
                    .leadDimension(problem.n)
                    .res(bType)
                    .build();
    Value next = make<gpu::SubgroupMmaComputeOp>(b, loc)
                     .opA(lhs)
                     .opB(rhs)
                     .opC(sum)
                     .build();
    make<scf::YieldOp>(b, loc).results({next}).build();
  };
  scf::ForOp loop = make<scf::ForOp>(b, loc)
                        .lowerBound(makeIndex(b, loc, 0))
                        .upperBound(makeIndex(b, loc, problem.k))
                        .step(makeIndex(b, loc, tile.k))
                        .initArgs({zeros})
                        .region(addOneProduct)
                        .build();

  make<gpu::SubgroupMmaStoreMatrixOp>(b, loc)
      .src(loop.getResult(0))
      .dstMemref(matrices[2])
      .indices({row, column})
      .leadDimension(problem.n)
      .build();
  make<gpu::ReturnOp>(b, loc).build();
}

OwningOpRef<ModuleOp> buildMatmul(MLIRContext &context, Sizes problem,
                                  Sizes tile) {
  context.loadDialect<arith::ArithDialect, gpu::GPUDialect, scf::SCFDialect>();
  OpBuilder b(&context);
  Location loc = NameLoc::get(b.getStringAttr("matmul"));
  FunctionType signature = b.getFunctionType(
      {MemRefType::get({problem.m, problem.k}, b.getF16Type()),
       MemRefType::get({problem.k, problem.n}, b.getF16Type()),
       MemRefType::get({problem.m, problem.n}, b.getF32Type())},
      {});

  ModuleOp module = make<ModuleOp>(b, loc).bodyRegion().build();
  b.setInsertionPointToEnd(module.getBody());
  gpu::GPUModuleOp kernels =
      make<gpu::GPUModuleOp>(b, loc).symName("matmul").bodyRegion().build();
  b.setInsertionPointToEnd(kernels.getBody());
  make<gpu::GPUFuncOp>(b, loc)
      .symName("matmul")
      .functionType(signature)
      .kernel()
      .body([&](OpBuilder &b, Location loc, ValueRange matrices) {
        buildKernelBody(b, loc, matrices, problem, tile);
      })
      .build();
  return module;
}
