// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What setters take: plain values, lists, optionals and nulls.

#include "Fixture.h"

namespace mlir::builders::test {
namespace {

using Attributes = BuilderTest;

TEST_F(Attributes, PlainValuesEqualTheirAttributes) {
  b.setInsertionPointToEnd(module->getBody());
  Type buffer = type("memref<4xf32>");
  std::string name = "table";
  EXPECT_SAME_IR(make<memref::GlobalOp>()
                     .symName(name)
                     .symVisibility("private")
                     .type(buffer)
                     .alignment(64)
                     .constant()
                     .build(),
                 make<memref::GlobalOp>()
                     .symName(b.getStringAttr("table"))
                     .symVisibility(b.getStringAttr("private"))
                     .type(TypeAttr::get(buffer))
                     .alignment(b.getI64IntegerAttr(64))
                     .constant(b.getUnitAttr())
                     .build());
}

TEST_F(Attributes, IntegersGetTheTypeThatODSGivesThem) {
  Value buffer = value("memref<f32>");
  EXPECT_SAME_IR(make<memref::PrefetchOp>()
                     .memref(buffer)
                     .isWrite(false)
                     .localityHint(0)
                     .isDataCache(true)
                     .build(),
                 parse("memref.prefetch %a0[], read, locality<0>, data"
                       " : memref<f32>"));
  EXPECT_SAME_IR(make<gpu::ThreadIdOp>()
                     .dimension(gpu::Dimension::y)
                     .upperBound(size_t(128))
                     .build(),
                 parse("gpu.thread_id y upper_bound 128"));
}

#if LLVM_VERSION_MAJOR >= 22
TEST_F(Attributes, BracesAndZerosAreNeverAmbiguous) {
  Value source = value("vector<4xf32>");
  auto extract = make<vector::ExtractOp>().source(source);
  using Position = ArrayRef<int64_t>;
  EXPECT_EQ(extract.staticPosition({}).build().getStaticPosition(), Position());
  EXPECT_EQ(extract.staticPosition({0}).build().getStaticPosition(),
            Position{0});
  EXPECT_EQ(extract.staticPosition(0).build().getStaticPosition(), Position{0});
  EXPECT_EQ(extract.mixedPosition({}).build().getStaticPosition(), Position());
  EXPECT_EQ(extract.mixedPosition({0}).build().getStaticPosition(),
            Position{0});

  auto slice = make<vector::ExtractStridedSliceOp>().source(source);
  auto first = slice.offsets({0}).sizes({2}).strides({1}).build();
  EXPECT_EQ(first.getOffsets(), b.getI64ArrayAttr({0}));
  auto whole = slice.offsets({}).sizes({}).strides({}).build();
  EXPECT_EQ(whole.getOffsets(), b.getArrayAttr({}));

  auto lane = make<gpu::LaneIdOp>();
  EXPECT_EQ(lane.upperBound(0).build().getUpperBoundAttr(), b.getIndexAttr(0));
  EXPECT_EQ(lane.upperBound({1}).build().getUpperBoundAttr(),
            b.getIndexAttr(1));
  EXPECT_EQ(lane.upperBound({0}).build().getUpperBoundAttr(),
            b.getIndexAttr(0));
  EXPECT_FALSE(lane.upperBound({}).build().getUpperBoundAttr());
}
#endif

TEST_F(Attributes, ListsTakeAnyRange) {
  auto transpose = make<vector::TransposeOp>().vector(value("vector<2x3xf32>"));
  auto expected = [&] {
    parse("vector.transpose %a0, [1, 0] : vector<2x3xf32> to vector<3x2xf32>");
  };
  int array[] = {1, 0};
  unsigned one = 1;
  EXPECT_SAME_IR(transpose.permutation(array).build(), expected());
  EXPECT_SAME_IR(transpose.permutation({one, 0}).build(), expected());
  EXPECT_SAME_IR(transpose.permutation(std::vector<unsigned>{1, 0}).build(),
                 expected());
  EXPECT_SAME_IR(transpose.permutation(llvm::reverse(llvm::seq(0, 2))).build(),
                 expected());
  EXPECT_SAME_IR(transpose.permutation(b.getDenseI64ArrayAttr({1, 0})).build(),
                 expected());
}

TEST_F(Attributes, NestedLists) {
  Value source = value("tensor<2x3x4xf32>");
  auto collapse = make<tensor::CollapseShapeOp>().src(source);
  SmallVector<ReassociationIndices> groups = {{0}, {1, 2}};
  auto expected = [&] {
    return create<tensor::CollapseShapeOp>(source, groups);
  };
  EXPECT_SAME_IR(collapse.reassociation({{0}, {1, 2}}).build(), expected());
  EXPECT_SAME_IR(collapse.reassociation(groups).build(), expected());
  EXPECT_SAME_IR(collapse.reassociation({groups[0], groups[1]}).build(),
                 expected());
  EXPECT_SAME_IR(
      collapse.reassociation(cast<ArrayAttr>(attribute("[[0], [1, 2]]")))
          .build(),
      expected());

  groups = {{0, 1, 2}};
  EXPECT_SAME_IR(collapse.reassociation({{0, 1, 2}}).build(), expected());

  auto withOneGroup = make<tensor::ExpandShapeOp>()
                          .src(value("tensor<2xf32>"))
                          .result(type("tensor<2xf32>"));
  EXPECT_EQ(withOneGroup.reassociation({{0}}).build().getReassociation(),
            attribute("[[0]]"));
}

TEST_F(Attributes, NullsAndNulloptUnset) {
  Value size = value("index");
  auto plain = make<memref::ReallocOp>()
                   .source(value("memref<4xf32>"))
                   .result(type("memref<8xf32>"));
  auto full = plain;
  full.dynamicResultSize(size).alignment(16);
  auto unset = [&](auto operand, auto alignment) {
    auto copy = full;
    copy.dynamicResultSize(operand).alignment(alignment).build();
  };
  EXPECT_SAME_IR(unset(Value(), IntegerAttr()), plain.build());
  EXPECT_SAME_IR(unset(std::nullopt, std::nullopt), plain.build());
  EXPECT_SAME_IR(unset(std::optional<Value>(), std::optional<uint64_t>()),
                 plain.build());
  EXPECT_SAME_IR(unset(TypedValue<IndexType>(), std::optional<IntegerAttr>()),
                 plain.build());

  auto op = plain.dynamicResultSize(std::optional<Value>(size))
                .alignment(std::optional<int>(8))
                .build();
  EXPECT_EQ(op.getDynamicResultSize(), size);
  EXPECT_EQ(op.getAlignment(), 8U);
}

TEST_F(Attributes, NullResultTypeIsInferredAgain) {
  Value x = value("i32");
  auto add = make<arith::AddIOp>().lhs(x).rhs(x);
  EXPECT_EQ(add.result(f32).build().getType(), f32);
  EXPECT_EQ(add.result(Type()).build().getType(), i32);
}

TEST_F(Attributes, TheLastCallWins) {
  Value first = value("!gpu.async.token");
  Value second = value("!gpu.async.token");
  auto wait = make<gpu::WaitOp>();
  // More than a builder holds without the heap.
  for (int i = 0; i != 20; ++i)
    wait.asyncDependencies({first, first}).asyncToken(i % 2 == 0);
  EXPECT_SAME_IR(wait.asyncDependencies(second).build(),
                 parse("gpu.wait [%a1]"));
}

TEST_F(Attributes, DefaultsEndUpAsWithMLIR) {
  Value x = value("i32");
  auto add = make<arith::AddIOp>().lhs(x).rhs(x);
  EXPECT_SAME_IR(add.build(), create<arith::AddIOp>(x, x));
  auto flags =
      arith::IntegerOverflowFlags::nsw | arith::IntegerOverflowFlags::nuw;
  EXPECT_SAME_IR(add.overflowFlags(flags).build(),
                 create<arith::AddIOp>(x, x, flags));
  EXPECT_SAME_IR(add.overflowFlags(std::nullopt).build(),
                 create<arith::AddIOp>(x, x));
}

#if LLVM_VERSION_MAJOR >= 22
TEST_F(Attributes, OnlyAPlainEmptyListIsLeftUnset) {
  auto unpack = make<linalg::UnPackOp>()
                    .source(value("tensor<2x4xf32>"))
                    .dest(value("tensor<8xf32>"))
                    .innerDimsPos({0})
                    .staticInnerTiles({4});
  EXPECT_FALSE(unpack.outerDimsPerm({}).build().getOuterDimsPermAttr());
  EXPECT_FALSE(
      unpack.outerDimsPerm(ArrayRef<int64_t>()).build().getOuterDimsPermAttr());
  DenseI64ArrayAttr empty = b.getDenseI64ArrayAttr({});
  EXPECT_EQ(unpack.outerDimsPerm(empty).build().getOuterDimsPermAttr(), empty);
}
#endif

TEST_F(Attributes, MixedListsSetBothHalves) {
  Value source = value("tensor<8x8x8xf32>");
  Value size = value("index");
  auto two = make<arith::ConstantIndexOp>().value(2).build();
  auto slice = make<tensor::ExtractSliceOp>().source(source);
  auto halves = [&](ArrayRef<int64_t> constants, ValueRange values) {
    slice.staticSizes(constants).sizes(values).build();
  };
  EXPECT_SAME_IR(slice.mixedSizes({4, size, b.getIndexAttr(3)}).build(),
                 halves({4, kDynamic, 3}, {size}));
  EXPECT_SAME_IR(slice.mixedSizes({two, OpFoldResult(size), 1}).build(),
                 halves({kDynamic, kDynamic, 1}, {two, size}));
  EXPECT_SAME_IR(slice.mixedSizes(SmallVector<int64_t>{1, 2, 3}).build(),
                 halves({1, 2, 3}, {}));
  SmallVector<Value> values(3, size);
  EXPECT_SAME_IR(slice.mixedSizes(ValueRange(values)).build(),
                 halves({kDynamic, kDynamic, kDynamic}, values));

  auto shifted = slice.mixedSizes({1, 1, 1}).mixedOffsets({size, size, 0});
  EXPECT_TRUE(shifted.mixedOffsets({1, 1, 1}).build().getOffsets().empty());

  EXPECT_REFUSED(slice.mixedSizes({1, Value(), 1}),
                 "each must be a Value, or an int64_t");
  EXPECT_REFUSED(slice.mixedSizes({1, b.getStringAttr("2"), 1}),
                 "each must be a Value, or an int64_t");
}

TEST_F(Attributes, MixedListsOfAnyLengthAndKindOfRange) {
  Value size = value("index");
  auto empty = make<tensor::EmptyOp>().elementType(f32);
  SmallVector<OpFoldResult> sizes;
  EXPECT_SAME_IR(empty.mixedSizes({}).build(),
                 create<tensor::EmptyOp>(sizes, f32));
  for (int64_t rank = 1; rank != 60; ++rank) {
    sizes.push_back(rank % 3 ? OpFoldResult(b.getIndexAttr(rank)) : size);
    // Its iterators only go forward, and one step at a time.
    auto all = llvm::make_filter_range(sizes, [](auto) { return true; });
    EXPECT_SAME_IR(empty.mixedSizes(all).build(),
                   create<tensor::EmptyOp>(sizes, f32));
  }
}

TEST_F(Attributes, Discardable) {
  Attribute one = b.getI32IntegerAttr(1);
  Attribute unit = b.getUnitAttr();
  auto barrier = make<gpu::BarrierOp>();
  barrier.discardableAttr("z", one).discardableAttrs(
      {b.getNamedAttr("a", one), b.getNamedAttr("z", unit)});
  EXPECT_SAME_IR(barrier.build(), parse("gpu.barrier {a = 1 : i32, z}"));
  EXPECT_SAME_IR(barrier.discardableAttr("a", nullptr).build(),
                 parse("gpu.barrier {z}"));

  Operation *old = barrier.build();
  auto fresh = make<gpu::BarrierOp>();
  EXPECT_SAME_IR(fresh.discardableAttrs(old->getDiscardableAttrs()).build(),
                 parse("gpu.barrier {z}"));
  EXPECT_SAME_IR(
      fresh.discardableAttrs(old->getDiscardableAttrDictionary()).build(),
      parse("gpu.barrier {z}"));
}

TEST_F(Attributes, OwnNamesAreNotDiscardable) {
  auto alloc = make<memref::AllocOp>().memref(type("memref<f32>"));
  for (const char *name : {"alignment", "operandSegmentSizes"})
    EXPECT_REFUSED(
        decltype(alloc)(alloc).discardableAttr(name, b.getUnitAttr()),
        "'" + std::string(name) + "' is an inherent attribute");
}

} // namespace
} // namespace mlir::builders::test
