// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Each hint that derives a shaped type gives what MLIR's own builder does, on
// types with encodings, layouts, memory spaces and scalable dimensions.

#include "Fixture.h"

namespace mlir::builders::test {
namespace {

class AgainstMLIR : public BuilderTest,
                    public ::testing::WithParamInterface<const char *> {
protected:
  Value x = value(GetParam());
  Value scalar = value("f32");
  Value n = value("index");
  SmallVector<OpFoldResult> ones{b.getIndexAttr(1), b.getIndexAttr(1)};
  SmallVector<OpFoldResult> sizes{b.getIndexAttr(2), n};
  SmallVector<ReassociationIndices> together{{0, 1}};
  SmallVector<ReassociationIndices> split{{0}, {1, 2}};
  VectorType row = typeAs<VectorType>("vector<[2]xf32>");

  void compareTransfers() {
#if LLVM_VERSION_MAJOR >= 22
    Value vector = value("vector<[2]xf32>");
    SmallVector<Value> indices(2, n);
    EXPECT_SAME_IR(make<vector::TransferReadOp>()
                       .base(x)
                       .indices(indices)
                       .padding(scalar)
                       .vector(row)
                       .build(),
                   create<vector::TransferReadOp>(row, x, indices, scalar));
    EXPECT_SAME_IR(make<vector::TransferWriteOp>()
                       .base(x)
                       .indices(indices)
                       .valueToStore(vector)
                       .build(),
                   create<vector::TransferWriteOp>(vector, x, indices));
#endif
  }
  void compareLinalg() {
    EXPECT_SAME_IR(make<linalg::FillOp>().inputs(scalar).outputs(x).build(),
                   create<linalg::FillOp>(scalar, x));
    EXPECT_SAME_IR(make<linalg::TransposeOp>()
                       .input(x)
                       .init(x)
                       .permutation({0, 1})
                       .build(),
                   create<linalg::TransposeOp>(x, x, ArrayRef<int64_t>{0, 1}));
  }
};

using Tensors = AgainstMLIR;
using MemRefs = AgainstMLIR;
using Vectors = AgainstMLIR;

TEST_P(Tensors, Hints) {
  auto type = cast<RankedTensorType>(x.getType());
  Attribute encoding = type.getEncoding();
  EXPECT_SAME_IR(
      make<tensor::CollapseShapeOp>().src(x).reassociation(together).build(),
      create<tensor::CollapseShapeOp>(x, together));
  Type expanded =
      RankedTensorType::get({type.getDimSize(0), 2, 3}, f32, encoding);
  EXPECT_SAME_IR(make<tensor::ExpandShapeOp>()
                     .src(x)
                     .reassociation(split)
                     .result(expanded)
                     .build(),
                 create<tensor::ExpandShapeOp>(expanded, x, split));
  EXPECT_SAME_IR(make<tensor::ExtractSliceOp>()
                     .source(x)
                     .mixedOffsets(ones)
                     .mixedSizes(sizes)
                     .build(),
                 create<tensor::ExtractSliceOp>(x, ones, sizes, ones));
  EXPECT_SAME_IR(make<tensor::ConcatOp>().dim(0).inputs({x, x}).build(),
                 create<tensor::ConcatOp>(0, ValueRange{x, x}));
  EXPECT_SAME_IR(make<tensor::PadOp>()
                     .source(x)
                     .mixedLowPad(ones)
                     .mixedHighPad(sizes)
                     .constantPadValue(scalar)
                     .build(),
                 create<tensor::PadOp>(Type(), x, ones, sizes, scalar));
  EXPECT_SAME_IR(make<tensor::EmptyOp>()
                     .mixedSizes(sizes)
                     .elementType(f32)
                     .encoding(encoding)
                     .build(),
                 create<tensor::EmptyOp>(sizes, f32, encoding));
  Type integers = type.clone(i32);
  Value counts = body->addArgument(integers, loc);
  EXPECT_SAME_IR(make<arith::AddUIExtendedOp>().lhs(counts).rhs(counts).build(),
                 create<arith::AddUIExtendedOp>(counts, counts));
  compareTransfers();
  compareLinalg();
}

INSTANTIATE_TEST_SUITE_P(AgainstMLIR, Tensors,
                         ::testing::Values("tensor<4x6xf32>", "tensor<?x6xf32>",
                                           "tensor<4x6xf32, \"tag\">",
                                           "tensor<?x6xf32, 7>"));

TEST_P(MemRefs, Hints) {
  Attribute space = cast<MemRefType>(x.getType()).getMemorySpace();
  EXPECT_SAME_IR(
      make<memref::CollapseShapeOp>().src(x).reassociation(together).build(),
      create<memref::CollapseShapeOp>(x, together));
  SmallVector<int64_t> shape{4, 2, 3};
  EXPECT_SAME_IR(make<memref::ExpandShapeOp>()
                     .src(x)
                     .reassociation(split)
                     .resultShape(shape)
                     .build(),
                 create<memref::ExpandShapeOp>(shape, x, split));
  EXPECT_SAME_IR(make<memref::SubViewOp>()
                     .source(x)
                     .mixedOffsets(ones)
                     .mixedSizes(sizes)
                     .mixedStrides(ones)
                     .build(),
                 create<memref::SubViewOp>(x, ones, sizes, ones));
#if LLVM_VERSION_MAJOR >= 22
  EXPECT_SAME_IR(
      make<memref::ReinterpretCastOp>()
          .source(x)
          .mixedOffsets({n})
          .mixedSizes(sizes)
          .mixedStrides(ones)
          .build(),
      create<memref::ReinterpretCastOp>(x, OpFoldResult(n), sizes, ones));
#endif
  auto swap = AffineMapAttr::get(map("(i, j) -> (j, i)"));
  EXPECT_SAME_IR(make<memref::TransposeOp>().in(x).permutation(swap).build(),
                 create<memref::TransposeOp>(x, swap));
  EXPECT_SAME_IR(make<memref::AllocOp>()
                     .mixedSizes(sizes)
                     .elementType(f32)
                     .memorySpace(space)
                     .build(),
                 create<memref::AllocOp>(sizes, f32, space));
  if (cast<MemRefType>(x.getType()).getLayout().isIdentity()) {
    EXPECT_SAME_IR(make<vector::TypeCastOp>().memref(x).build(),
                   create<vector::TypeCastOp>(x));
  }
  compareTransfers();
  compareLinalg();
}

INSTANTIATE_TEST_SUITE_P(
    AgainstMLIR, MemRefs,
    ::testing::Values(
        "memref<4x6xf32>", "memref<4x6xf32, 3>",
        "memref<4x6xf32, #gpu.address_space<workgroup>>",
        "memref<4x6xf32, strided<[6, 1], offset: ?>, 1>",
        "memref<4x6xf32, strided<[12, 2], offset: 5>>",
        "memref<4x6xf32, affine_map<(i, j) -> (6 * i + j + 2)>>"));

TEST_P(Vectors, Hints) {
  auto type = cast<VectorType>(x.getType());
  SmallVector<int64_t> swap{1, 0}, zero{0}, all{4}, one{1};
  EXPECT_SAME_IR(
      make<vector::TransposeOp>().vector(x).permutation(swap).build(),
      create<vector::TransposeOp>(x, swap));
#if LLVM_VERSION_MAJOR >= 22
  EXPECT_SAME_IR(make<vector::ExtractStridedSliceOp>()
                     .source(x)
                     .offsets(zero)
                     .sizes(all)
                     .strides(one)
                     .build(),
                 create<vector::ExtractStridedSliceOp>(x, zero, all, one));
#endif
  Value counts = body->addArgument(type.clone(i32), loc);
  EXPECT_SAME_IR(make<arith::AddUIExtendedOp>().lhs(counts).rhs(counts).build(),
                 create<arith::AddUIExtendedOp>(counts, counts));
#if LLVM_VERSION_MAJOR >= 22
  VectorType mask = type.clone(b.getI1Type());
  EXPECT_SAME_IR(
      make<vector::ConstantMaskOp>().result(mask).allTrue(true).build(),
      create<vector::ConstantMaskOp>(mask, vector::ConstantMaskKind::AllTrue));
#endif
  if (type.getScalableDims()[0] && !type.getScalableDims()[1])
    return; // No outer product has that type.
  Value lhs =
      body->addArgument(VectorType(VectorType::Builder(type).dropDim(1)), loc);
  Value rhs =
      body->addArgument(VectorType(VectorType::Builder(type).dropDim(0)), loc);
  EXPECT_EQ(make<vector::OuterProductOp>().lhs(lhs).rhs(rhs).build().getType(),
            type);
}

INSTANTIATE_TEST_SUITE_P(AgainstMLIR, Vectors,
                         ::testing::Values("vector<4x6xf32>",
                                           "vector<[4]x6xf32>",
                                           "vector<4x[6]xf32>",
                                           "vector<[4]x[6]xf32>"));

} // namespace
} // namespace mlir::builders::test
