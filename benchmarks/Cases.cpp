// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The cases of create-benchmark. Each creates the same op once with its
// builder, and once with each equivalent overload of `Op::create`. main.cpp
// times them.

#include "Cases.h"

#include "mlir-builders/Arith.h"
#include "mlir-builders/GPU.h"
#include "mlir-builders/Linalg.h"
#include "mlir-builders/SPIRV.h"
#include "mlir-builders/Tensor.h"
#include "mlir-builders/Vector.h"
#include "mlir/Dialect/SPIRV/IR/SPIRVDialect.h"

namespace mlir::builders::benchmarks {

static Value valueOf(OpBuilder &setup, Type type) {
  return UnrealizedConversionCastOp::create(setup, setup.getUnknownLoc(), type,
                                            ValueRange())
      .getResult(0);
}

static void addGPUCases(OpBuilder &setup, std::vector<Case> &cases) {
  MLIRContext *context = setup.getContext();
  Type f32 = setup.getF32Type();
  Value index = valueOf(setup, setup.getIndexType());
  Value buffer = valueOf(setup, MemRefType::get({64}, setup.getI8Type()));

  Value dense = valueOf(setup, gpu::SparseDnTensorHandleType::get(context));
  Value sparse = valueOf(setup, gpu::SparseSpMatHandleType::get(context));
  cases.push_back({"gpu.sddmm",
                   [=](OpBuilder &b, Location loc) {
                     return make<gpu::SDDMMOp>(b, loc)
                         .dnmatA(dense)
                         .dnmatB(dense)
                         .spmatC(sparse)
                         .buffer(buffer)
                         .computeType(f32)
                         .build();
                   },
                   {[=](OpBuilder &b, Location loc) {
                      return gpu::SDDMMOp::create(b, loc, Type(), ValueRange(),
                                                  dense, dense, sparse, f32,
                                                  buffer);
                    },
                    [=](OpBuilder &b, Location loc) {
                      return gpu::SDDMMOp::create(
                          b, loc, Type(), ValueRange(),
                          gpu::TransposeModeAttr(), gpu::TransposeModeAttr(),
                          dense, dense, sparse, TypeAttr::get(f32), buffer);
                    }}});

  auto tile = [&](StringRef role) {
    return valueOf(setup, gpu::MMAMatrixType::get({16, 16}, f32, role));
  };
  Value lhs = tile("AOp");
  Value rhs = tile("BOp");
  Value acc = tile("COp");
  cases.push_back({"gpu.subgroup_mma_compute",
                   [=](OpBuilder &b, Location loc) {
                     return make<gpu::SubgroupMmaComputeOp>(b, loc)
                         .opA(lhs)
                         .opB(rhs)
                         .opC(acc)
                         .bTranspose()
                         .build();
                   },
                   {[=](OpBuilder &b, Location loc) {
                     return gpu::SubgroupMmaComputeOp::create(
                         b, loc, lhs, rhs, acc, UnitAttr(), b.getUnitAttr());
                   }}});

  cases.push_back({"gpu.warp_execute_on_lane_0",
                   [=](OpBuilder &b, Location loc) {
                     return make<gpu::WarpExecuteOnLane0Op>(b, loc)
                         .laneid(index)
                         .warpSize(32)
                         .results({f32})
                         .warpRegion()
                         .build();
                   },
                   {[=](OpBuilder &b, Location loc) {
                     return gpu::WarpExecuteOnLane0Op::create(
                         b, loc, TypeRange(f32), index, 32);
                   }}});

  auto kernel = SymbolRefAttr::get(setup.getStringAttr("kernels"),
                                   {FlatSymbolRefAttr::get(context, "main")});
  cases.push_back({"gpu.launch_func",
                   [=](OpBuilder &b, Location loc) {
                     return make<gpu::LaunchFuncOp>(b, loc)
                         .kernel(kernel)
                         .gridSizeX(index)
                         .gridSizeY(index)
                         .gridSizeZ(index)
                         .blockSizeX(index)
                         .blockSizeY(index)
                         .blockSizeZ(index)
                         .kernelOperands({buffer, index})
                         .build();
                   },
                   {[=](OpBuilder &b, Location loc) {
                     gpu::KernelDim3 size{index, index, index};
                     return gpu::LaunchFuncOp::create(
                         b, loc, kernel, size, size, Value(),
                         ValueRange{buffer, index}, Value());
                   }}});
}

static void multiplyAdd(OpBuilder &b, Location loc, ValueRange args) {
  Value product = arith::MulFOp::create(b, loc, args[0], args[1]);
  Value sum = arith::AddFOp::create(b, loc, args[2], product);
  linalg::YieldOp::create(b, loc, sum);
}

static void buildMultiplyAdd(OpBuilder &b, Location loc, ValueRange args) {
  Value product = make<arith::MulFOp>(b, loc).lhs(args[0]).rhs(args[1]).build();
  Value sum = make<arith::AddFOp>(b, loc).lhs(args[2]).rhs(product).build();
  make<linalg::YieldOp>(b, loc).values(sum).build();
}

static void addTensorCases(OpBuilder &setup, std::vector<Case> &cases) {
  Type f32 = setup.getF32Type();
  Value index = valueOf(setup, setup.getIndexType());
  Type matrixType = RankedTensorType::get({64, 64}, f32);
  Value matrix = valueOf(setup, matrixType);
  Value packed = valueOf(setup, RankedTensorType::get({8, 8, 8, 8}, f32));

  SmallVector<OpFoldResult> tiles(2, setup.getIndexAttr(8));
  cases.push_back({"linalg.unpack",
                   [=](OpBuilder &b, Location loc) {
                     return make<linalg::UnPackOp>(b, loc)
                         .source(packed)
                         .dest(matrix)
                         .innerDimsPos({0, 1})
                         .mixedInnerTiles(tiles)
                         .build();
                   },
                   {[=](OpBuilder &b, Location loc) {
                     return linalg::UnPackOp::create(b, loc, packed, matrix,
                                                     {0, 1}, tiles);
                   }}});

  cases.push_back({"linalg.matmul",
                   [=](OpBuilder &b, Location loc) {
                     return make<linalg::MatmulOp>(b, loc)
                         .inputs({matrix, matrix})
                         .outputs({matrix})
                         .build();
                   },
                   {[=](OpBuilder &b, Location loc) {
                     return linalg::MatmulOp::create(b, loc,
                                                     ValueRange{matrix, matrix},
                                                     ValueRange{matrix});
                   }}});

  SmallVector<AffineMap> maps(3, setup.getMultiDimIdentityMap(2));
  SmallVector<utils::IteratorType> iterators(2, utils::IteratorType::parallel);
  cases.push_back({"linalg.generic",
                   [=](OpBuilder &b, Location loc) {
                     return make<linalg::GenericOp>(b, loc)
                         .resultTensors(matrixType)
                         .inputs({matrix, matrix})
                         .outputs({matrix})
                         .indexingMaps(maps)
                         .iteratorTypes(iterators)
                         .region(buildMultiplyAdd)
                         .build();
                   },
                   {[=](OpBuilder &b, Location loc) {
                     return linalg::GenericOp::create(
                         b, loc, TypeRange(matrixType),
                         ValueRange{matrix, matrix}, ValueRange{matrix}, maps,
                         iterators, multiplyAdd);
                   }}});

  SmallVector<OpFoldResult> offsets = {index, setup.getIndexAttr(0)};
  SmallVector<OpFoldResult> strides(2, setup.getIndexAttr(1));
  cases.push_back({"tensor.extract_slice",
                   [=](OpBuilder &b, Location loc) {
                     return make<tensor::ExtractSliceOp>(b, loc)
                         .source(matrix)
                         .mixedOffsets(offsets)
                         .mixedSizes(tiles)
                         .mixedStrides(strides)
                         .build();
                   },
                   {[=](OpBuilder &b, Location loc) {
                     return tensor::ExtractSliceOp::create(
                         b, loc, matrix, offsets, tiles, strides);
                   }}});
}

static void addVectorCases(OpBuilder &setup, std::vector<Case> &cases) {
  Type f32 = setup.getF32Type();
  Value index = valueOf(setup, setup.getIndexType());
  Value zero = valueOf(setup, f32);
  Value memory = valueOf(setup, MemRefType::get({64, 64}, f32));
  auto tileType = VectorType::get({8, 8}, f32);
  cases.push_back({"vector.transfer_read",
                   [=](OpBuilder &b, Location loc) {
                     return make<vector::TransferReadOp>(b, loc)
                         .vector(tileType)
                         .base(memory)
                         .indices({index, index})
                         .padding(zero)
                         .build();
                   },
                   {[=](OpBuilder &b, Location loc) {
                     return vector::TransferReadOp::create(
                         b, loc, tileType, memory, ValueRange{index, index},
                         zero);
                   }}});

  Value tile = valueOf(setup, tileType);
  ArrayAttr maps = setup.getAffineMapArrayAttr(
      linalg::MatmulOp::getDefaultIndexingMaps(setup.getContext()));
  SmallVector<Attribute> kinds;
  for (auto kind :
       {vector::IteratorType::parallel, vector::IteratorType::parallel,
        vector::IteratorType::reduction})
    kinds.push_back(vector::IteratorTypeAttr::get(setup.getContext(), kind));
  ArrayAttr iterators = setup.getArrayAttr(kinds);
  cases.push_back({"vector.contract",
                   [=](OpBuilder &b, Location loc) {
                     return make<vector::ContractionOp>(b, loc)
                         .lhs(tile)
                         .rhs(tile)
                         .acc(tile)
                         .indexingMaps(maps)
                         .iteratorTypes(iterators)
                         .build();
                   },
                   {[=](OpBuilder &b, Location loc) {
                     return vector::ContractionOp::create(
                         b, loc, tile, tile, tile, maps, iterators);
                   }}});
}

static void addScalarCases(OpBuilder &setup, std::vector<Case> &cases) {
  Value real = valueOf(setup, setup.getF32Type());
  cases.push_back(
      {"arith.addf",
       [=](OpBuilder &b, Location loc) {
         return make<arith::AddFOp>(b, loc).lhs(real).rhs(real).build();
       },
       {[=](OpBuilder &b, Location loc) {
          return arith::AddFOp::create(b, loc, real, real);
        },
        [=](OpBuilder &b, Location loc) {
          return arith::AddFOp::create(b, loc, real, real,
                                       arith::FastMathFlagsAttr());
        }}});

  Value integer = valueOf(setup, setup.getI32Type());
  cases.push_back({"spirv.IAdd",
                   [=](OpBuilder &b, Location loc) {
                     return make<spirv::IAddOp>(b, loc)
                         .operand1(integer)
                         .operand2(integer)
                         .build();
                   },
                   {[=](OpBuilder &b, Location loc) {
                     return spirv::IAddOp::create(b, loc, integer, integer);
                   }}});
}

/// These cases use `builders::create` instead of `builders::make`.
static void addCasesByName(OpBuilder &setup, std::vector<Case> &cases) {
  Type f32 = setup.getF32Type();
  Value matrix = valueOf(setup, RankedTensorType::get({8, 8}, f32));
  Value row = valueOf(setup, VectorType::get({8}, f32));
  SmallVector<OpFoldResult> ones(2, setup.getIndexAttr(1));
  cases.push_back({"by name: tensor.extract_slice",
                   [=](OpBuilder &b, Location loc) {
                     return create<tensor::ExtractSliceOp>(b, loc)
                         .source(matrix)
                         .offsets(ones)
                         .sizes(ones)
                         .strides(ones)
                         .build();
                   },
                   {[=](OpBuilder &b, Location loc) {
                     return tensor::ExtractSliceOp::create(b, loc, matrix, ones,
                                                           ones, ones);
                   }}});
  cases.push_back({"by name: linalg.matmul",
                   [=](OpBuilder &b, Location loc) {
                     return create<linalg::MatmulOp>(b, loc)
                         .inputs({matrix, matrix})
                         .outputs(matrix)
                         .build();
                   },
                   {[=](OpBuilder &b, Location loc) {
                     return linalg::MatmulOp::create(
                         b, loc, ValueRange{matrix, matrix}, matrix);
                   }}});
  cases.push_back({"by name: vector.reduction",
                   [=](OpBuilder &b, Location loc) {
                     return create<vector::ReductionOp>(b, loc)
                         .kind(vector::CombiningKind::ADD)
                         .vector(row)
                         .build();
                   },
                   {[=](OpBuilder &b, Location loc) {
                     return vector::ReductionOp::create(
                         b, loc, vector::CombiningKind::ADD, row);
                   }}});
}

std::vector<Case> makeCases(OpBuilder &setup) {
  setup.getContext()
      ->loadDialect<arith::ArithDialect, gpu::GPUDialect, linalg::LinalgDialect,
                    spirv::SPIRVDialect, tensor::TensorDialect,
                    vector::VectorDialect>();
  std::vector<Case> cases;
  addGPUCases(setup, cases);
  addTensorCases(setup, cases);
  addVectorCases(setup, cases);
  addScalarCases(setup, cases);
  addCasesByName(setup, cases);
  return cases;
}

} // namespace mlir::builders::benchmarks
