// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The hints of tensor and memref, against MLIR's own builders and its parser.

#include "Fixture.h"

namespace mlir::builders::test {
namespace {

class ShapeHints : public BuilderTest {
protected:
  Value n = value("index");
  Value x = value("f32");
  SmallVector<OpFoldResult> mixed = {b.getIndexAttr(2), n};
  SmallVector<OpFoldResult> zeros{2, b.getIndexAttr(0)};
  SmallVector<OpFoldResult> ones{2, b.getIndexAttr(1)};
  SmallVector<ReassociationIndices> groups = {{0}, {1, 2}};
  const char *noResult = "could not be inferred";
};
using TensorHints = ShapeHints;
using MemRefHints = ShapeHints;

TEST_F(TensorHints, Empty) {
  auto empty = make<tensor::EmptyOp>().elementType(f32);
  EXPECT_SAME_IR(empty.mixedSizes({2, n}).build(),
                 create<tensor::EmptyOp>(mixed, f32));
  EXPECT_SAME_IR(empty.staticShape({}).build(),
                 create<tensor::EmptyOp>(ArrayRef<int64_t>(), f32));
  EXPECT_SAME_IR(make<tensor::EmptyOp>()
                     .result(type("tensor<2x?xf32>"))
                     .dynamicSizes(n)
                     .build(),
                 create<tensor::EmptyOp>(mixed, f32));
  EXPECT_REFUSED(empty.staticShape({-3}), noResult);
  Attribute tag = b.getStringAttr("tag");
  EXPECT_SAME_IR(empty.mixedSizes(mixed).encoding(tag).build(),
                 create<tensor::EmptyOp>(mixed, f32, tag));
}

TEST_F(TensorHints, SplatAndFromElements) {
  EXPECT_SAME_IR(make<tensor::SplatOp>().input(x).mixedSizes({2, n}).build(),
                 create<tensor::SplatOp>(x, mixed));
  EXPECT_SAME_IR(make<tensor::FromElementsOp>().elements({x, x, x}).build(),
                 create<tensor::FromElementsOp>(ValueRange{x, x, x}));
  EXPECT_REFUSED(make<tensor::FromElementsOp>(), noResult);
}

TEST_F(TensorHints, Dim) {
  Value source = value("tensor<?x?xf32>");
  auto dim = make<tensor::DimOp>().source(source);
  EXPECT_SAME_IR(dim.index(1).build(), create<tensor::DimOp>(source, 1));
  EXPECT_SAME_IR(dim.index(n).build(), create<tensor::DimOp>(source, n));
}

TEST_F(TensorHints, Slices) {
  Value whole = value(R"(tensor<8x8xf32, "tag">)");
  Value part = value(R"(tensor<2x?xf32, "tag">)");
  auto extract = make<tensor::ExtractSliceOp>().source(whole).mixedSizes(mixed);
  EXPECT_SAME_IR(extract.build(),
                 create<tensor::ExtractSliceOp>(whole, zeros, mixed, ones));
  EXPECT_SAME_IR(extract.mixedOffsets({2, n}).mixedStrides({2, n}).build(),
                 create<tensor::ExtractSliceOp>(whole, mixed, mixed, mixed));
  EXPECT_SAME_IR(
      make<tensor::InsertSliceOp>()
          .source(part)
          .dest(whole)
          .mixedSizes(mixed)
          .build(),
      create<tensor::InsertSliceOp>(part, whole, zeros, mixed, ones));

  auto loop = create<scf::ForallOp>(ones, whole, std::nullopt);
  b.setInsertionPointToEnd(loop.getTerminator().getBody());
  Value shared = loop.getRegionOutArgs()[0];
  EXPECT_SAME_IR(
      make<tensor::ParallelInsertSliceOp>()
          .source(part)
          .dest(shared)
          .mixedSizes(mixed)
          .mixedOffsets(ones)
          .build(),
      create<tensor::ParallelInsertSliceOp>(part, shared, ones, mixed, ones));
}

TEST_F(TensorHints, Concat) {
  Value fixed = value("tensor<2x3xf32>");
  Value dynamic = value("tensor<?x4xf32>");
  auto concat = make<tensor::ConcatOp>().inputs({fixed, dynamic});
  EXPECT_SAME_IR(concat.dim(1).build(),
                 create<tensor::ConcatOp>(1, ValueRange{fixed, dynamic}));
  EXPECT_REFUSED(concat.dim(0), noResult);
  EXPECT_REFUSED(concat.dim(2), noResult);
}

TEST_F(TensorHints, Reshapes) {
  Value flat = value("tensor<?x?xf32>");
  Value deep = value("tensor<?x?x4xf32>");
  EXPECT_SAME_IR(
      make<tensor::CollapseShapeOp>().src(deep).reassociation(groups).build(),
      create<tensor::CollapseShapeOp>(deep, groups));

  auto expand = make<tensor::ExpandShapeOp>().src(flat).reassociation(groups);
  EXPECT_SAME_IR(expand.result(deep.getType()).build(),
                 create<tensor::ExpandShapeOp>(deep.getType(), flat, groups));
  SmallVector<OpFoldResult> shape = {n, n, b.getIndexAttr(4)};
  EXPECT_SAME_IR(
      expand.result(deep.getType()).mixedOutputShape({n, n, 4}).build(),
      create<tensor::ExpandShapeOp>(deep.getType(), flat, groups, shape));
  EXPECT_REFUSED(expand.result(type("tensor<?x?x?xf32>")), "dynamic dims");
}

TEST_F(TensorHints, GenerateAndPad) {
  Value source = value("tensor<3x3xf32>");
  auto yield = yieldValue<tensor::YieldOp>(x);
  Type generated = type("tensor<2x?xf32>");
  EXPECT_SAME_IR(make<tensor::GenerateOp>()
                     .result(generated)
                     .dynamicExtents(n)
                     .body(yield)
                     .build(),
                 create<tensor::GenerateOp>(generated, n, yield));

  auto pad = make<tensor::PadOp>().source(source).mixedLowPad({2, n});
  auto expected = [&] {
    create<tensor::PadOp>(Type(), source, mixed, ones, x);
  };
  EXPECT_SAME_IR(pad.mixedHighPad({1, 1}).constantPadValue(x).build(),
                 expected());
  EXPECT_SAME_IR(pad.mixedHighPad({1, 1}).region(yield).build(), expected());
  EXPECT_REFUSED(pad.mixedHighPad({1}).region(yield), noResult);
  EXPECT_REFUSED(pad.mixedHighPad({1, 1}).constantPadValue(Value()),
                 "'constantPadValue' is required, but is null");
}

TEST_F(MemRefHints, Allocations) {
  Attribute space = b.getI64IntegerAttr(3);
  EXPECT_SAME_IR(make<memref::AllocOp>()
                     .mixedSizes({2, n})
                     .elementType(f32)
                     .memorySpace(space)
                     .build(),
                 create<memref::AllocOp>(mixed, f32, space));
  auto alloca = make<memref::AllocaOp>().staticShape({4}).elementType(f32);
  EXPECT_SAME_IR(alloca.build(), parse("memref.alloca() : memref<4xf32>"));
  EXPECT_SAME_IR(alloca.layout(attribute("strided<[2]>")).build(),
                 parse("memref.alloca() : memref<4xf32, strided<[2]>>"));
  EXPECT_REFUSED(alloca.layout(space), noResult);
}

TEST_F(MemRefHints, Views) {
  Value source = value("memref<8x8xf32, strided<[16, 2], offset: 5>, 1>");
  EXPECT_SAME_IR(make<memref::DimOp>().source(source).index(1).build(),
                 create<memref::DimOp>(source, 1));

  auto view = make<memref::SubViewOp>().mixedOffsets(ones).mixedStrides(mixed);
  EXPECT_SAME_IR(view.source(source).mixedSizes({2, n}).build(),
                 create<memref::SubViewOp>(source, ones, mixed, mixed));
  EXPECT_REFUSED(view.source(source).mixedSizes({2}), noResult);
  EXPECT_REFUSED(view.source(x).mixedSizes(mixed), "must be memref");

#if LLVM_VERSION_MAJOR >= 22
  EXPECT_SAME_IR(make<memref::ReinterpretCastOp>()
                     .source(source)
                     .mixedOffsets({n})
                     .mixedSizes(mixed)
                     .mixedStrides(ones)
                     .build(),
                 create<memref::ReinterpretCastOp>(source, n, mixed, ones));
#endif
}

TEST_F(MemRefHints, ASubViewOfAnIdentityLayoutHasMLIRsType) {
  const int64_t sizes[] = {0, 1, 5, kDynamic};
  for (unsigned rank = 0; rank != 4; ++rank) {
    SmallVector<OpFoldResult> ones(rank, b.getIndexAttr(1));
    for (unsigned choice = 0; choice != 1U << 2 * rank; ++choice) {
      SmallVector<int64_t> shape;
      for (unsigned dimension = 0; dimension != rank; ++dimension)
        shape.push_back(sizes[choice >> 2 * dimension & 3]);
      auto source = MemRefType::get(shape, f32, AffineMap(), b.getIndexAttr(3));
      auto view =
          make<memref::SubViewOp>().source(body->addArgument(source, loc));
      EXPECT_EQ(view.mixedOffsets(ones)
                    .mixedSizes(ones)
                    .mixedStrides(ones)
                    .build()
                    .getType(),
                memref::SubViewOp::inferResultType(source, ones, ones, ones));
    }
  }
}

TEST_F(MemRefHints, Transpose) {
  Value source = value("memref<2x?x5xf32, 1>");
  AffineMap rotation = map("(i, j, k) -> (k, i, j)");
  auto transpose = make<memref::TransposeOp>().in(source);
  EXPECT_SAME_IR(
      transpose.permutation(rotation).build(),
      create<memref::TransposeOp>(source, AffineMapAttr::get(rotation)));
  EXPECT_REFUSED(transpose.permutation(map("(i, j) -> (j, i)")), noResult);
}

TEST_F(MemRefHints, Reshapes) {
  auto collapse = make<memref::CollapseShapeOp>().reassociation(groups);
  for (Value source : {value("memref<2x?x4xf32>"),
                       value("memref<2x3x4xf32, strided<[99, 8, 2]>>"),
                       value("memref<2x3x1xf32, strided<[99, 8, 5]>>")})
    EXPECT_SAME_IR(collapse.src(source).build(),
                   create<memref::CollapseShapeOp>(source, groups));
  Value gaps = value("memref<2x3x4xf32, strided<[99, 9, 1]>>");
  EXPECT_REFUSED(collapse.src(gaps), noResult);

  Value flat = value("memref<2x?xf32, strided<[?, 2]>>");
  SmallVector<int64_t> shape = {2, kDynamic, 4};
  auto expand = make<memref::ExpandShapeOp>().src(flat).reassociation(groups);
  EXPECT_SAME_IR(expand.resultShape(shape).build(),
                 create<memref::ExpandShapeOp>(shape, flat, groups));
  SmallVector<OpFoldResult> sizes = {mixed[0], n, b.getIndexAttr(4)};
  EXPECT_SAME_IR(expand.resultShape(shape).mixedOutputShape(sizes).build(),
                 create<memref::ExpandShapeOp>(shape, flat, groups, sizes));
}

TEST_F(MemRefHints, Regions) {
  Value cell = value("memref<f32>");
  EXPECT_SAME_IR(make<memref::AllocaScopeOp>()
                     .bodyRegion(yieldValue<memref::AllocaScopeReturnOp>(x))
                     .build(),
                 parse("memref.alloca_scope -> f32 { "
                       "memref.alloca_scope.return %a1 : f32 }"));
  auto atomic = make<memref::GenericAtomicRMWOp>().memref(cell);
  EXPECT_SAME_IR(
      atomic.atomicBody(yieldArgument<memref::AtomicYieldOp>(0)).build(),
      parse(R"(memref.generic_atomic_rmw %a2[] : memref<f32> {
               ^bb(%old: f32): memref.atomic_yield %old : f32 })"));
  EXPECT_TRUE(atomic.atomicBody().build().getAtomicBody().front().empty());
}

TEST_F(MemRefHints, DmaStart) {
  Value source = value("memref<4x4xf32>");
  Value target = value("memref<16xf32, 1>");
  Value tag = value("memref<1xi32>");
  Value count = value("index");
  auto dma = make<memref::DmaStartOp>()
                 .srcMemRef(source)
                 .srcIndices({n, n})
                 .dstMemRef(target)
                 .dstIndices(n)
                 .numElements(count)
                 .tagMemRef(tag)
                 .tagIndices(n);
  auto expected = [&](Value stride, Value run) {
    return create<memref::DmaStartOp>(source, ValueRange{n, n}, target, n,
                                      count, tag, n, stride, run);
  };
  EXPECT_SAME_IR(dma.build(), expected(nullptr, nullptr));
  auto old = dma.build();
  EXPECT_SAME_IR(from(b, old).stride(n).numElementsPerStride(count).build(),
                 expected(n, count));
  EXPECT_REFUSED(dma.stride(n), "null element");
}

} // namespace
} // namespace mlir::builders::test
