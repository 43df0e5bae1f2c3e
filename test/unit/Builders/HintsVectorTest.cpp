// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The hints of vector, against MLIR's own builders and its parser.

#include "Fixture.h"

namespace mlir::builders::test {
namespace {

class VectorHints : public BuilderTest {
protected:
  Value n = value("index");
  Value x = value("f32");
  Value row = value("vector<4xf32>");
  Value matrix = value("vector<4x4xf32>");
  Value mask = value("vector<4xi1>");
  Value buffer = value("memref<?xf32>");
  VectorType rowType = cast<VectorType>(row.getType());
  const char *noResult = "could not be inferred";
};

#if LLVM_VERSION_MAJOR >= 22
TEST_F(VectorHints, Transfers) {
  SmallVector<Value> at = {n, n};
  for (Value base : {value("memref<8x8xf32>"), value("tensor<?x?xf32>")}) {
    auto read =
        make<vector::TransferReadOp>().base(base).indices(at).padding(x);
    EXPECT_SAME_IR(read.vector(rowType).build(),
                   create<vector::TransferReadOp>(rowType, base, at, x));
    AffineMap column = map("(i, j) -> (i)");
    EXPECT_SAME_IR(
        read.vector(rowType).permutationMap(column).inBounds({true}).build(),
        create<vector::TransferReadOp>(rowType, base, at, x, column,
                                       ArrayRef<bool>{true}));
    EXPECT_REFUSED(read.vector(type("vector<2x2x2xf32>")), noResult);

    EXPECT_SAME_IR(make<vector::TransferWriteOp>()
                       .valueToStore(matrix)
                       .base(base)
                       .indices(at)
                       .build(),
                   create<vector::TransferWriteOp>(matrix, base, at));
  }
}

TEST_F(VectorHints, TheDefaultPermutationMapIsMLIRs) {
  for (auto [base, vector] : {
           std::pair("memref<f32>", "vector<f32>"),
           std::pair("memref<f32>", "vector<1xf32>"),
           std::pair("memref<4x4xf32>", "vector<f32>"),
           std::pair("tensor<4x4x4xf32>", "vector<2x2xf32>"),
           std::pair("memref<4x4xvector<2xf32>>", "vector<2xf32>"),
           std::pair("memref<4x4xvector<2xf32>>", "vector<3x2xf32>"),
       }) {
    auto read = make<vector::TransferReadOp>().base(value(base)).padding(x);
    EXPECT_EQ(read.vector(type(vector)).build().getPermutationMap(),
              vector::getTransferMinorIdentityMap(typeAs<ShapedType>(base),
                                                  typeAs<VectorType>(vector)))
        << base << " to " << vector;
  }
  auto read = make<vector::TransferReadOp>().padding(x).vector(rowType);
  Value ofMatrices = value("memref<4xvector<2x2xf32>>");
  EXPECT_REFUSED(read.base(ofMatrices), noResult);
}

TEST_F(VectorHints, MixedPositions) {
  SmallVector<OpFoldResult> position = {b.getIndexAttr(1), n};
  EXPECT_SAME_IR(
      make<vector::ExtractOp>().source(matrix).mixedPosition({1, n}).build(),
      create<vector::ExtractOp>(matrix, position));
  EXPECT_SAME_IR(make<vector::InsertOp>()
                     .valueToStore(x)
                     .dest(matrix)
                     .mixedPosition({1, n})
                     .build(),
                 create<vector::InsertOp>(x, matrix, position));
}

TEST_F(VectorHints, MaskedLoadsFollowPassThru) {
  auto load = [&](auto builder) {
    builder.base(buffer).mask(mask).passThru(row).build();
  };
  EXPECT_SAME_IR(load(make<vector::MaskedLoadOp>().indices(n)),
                 create<vector::MaskedLoadOp>(rowType, buffer, n, mask, row));
  EXPECT_SAME_IR(load(make<vector::ExpandLoadOp>().indices(n)),
                 create<vector::ExpandLoadOp>(rowType, buffer, n, mask, row));
  Value at = value("vector<4xindex>");
  EXPECT_SAME_IR(load(make<vector::GatherOp>().offsets(n).indices(at)),
                 create<vector::GatherOp>(rowType, buffer, n, at, mask, row));
}

TEST_F(VectorHints, ScatterHasAResultOnTensors) {
  Value at = value("vector<4xindex>");
  Value tensor = value("tensor<?xf32>");
  auto scatter =
      make<vector::ScatterOp>().offsets(n).indices(at).mask(mask).valueToStore(
          row);
  EXPECT_SAME_IR(scatter.base(buffer).build(),
                 create<vector::ScatterOp>(Type(), buffer, n, at, mask, row));
  EXPECT_SAME_IR(
      scatter.base(tensor).build(),
      create<vector::ScatterOp>(tensor.getType(), tensor, n, at, mask, row));
}
#endif

TEST_F(VectorHints, Contraction) {
  AffineMap each = map("(i) -> (i)");
  SmallVector<AffineMap> maps = {each, each, map("(i) -> ()")};
  auto dot =
      make<vector::ContractionOp>().lhs(row).rhs(row).acc(x).iteratorTypes(
          {vector::IteratorType::reduction});
  auto expected = [&] {
    create<vector::ContractionOp>(
        row, row, x, b.getAffineMapArrayAttr(maps),
        cast<ArrayAttr>(attribute("[#vector.iterator_type<reduction>]")));
  };
  EXPECT_SAME_IR(dot.indexingMaps({each, each, maps[2]}).build(), expected());
  EXPECT_SAME_IR(dot.indexingMaps(maps).build(), expected());
  EXPECT_SAME_IR(dot.indexingMaps(b.getAffineMapArrayAttr(maps)).build(),
                 expected());
}

TEST_F(VectorHints, ReductionAndOuterProduct) {
  auto kind = vector::CombiningKind::MUL;
  EXPECT_SAME_IR(make<vector::ReductionOp>().kind(kind).vector(row).build(),
                 create<vector::ReductionOp>(kind, row));

  auto outer = make<vector::OuterProductOp>().lhs(row);
  EXPECT_SAME_IR(outer.rhs(row).acc(matrix).build(),
                 create<vector::OuterProductOp>(row, row, matrix));
  Value scalable = value("vector<[2]xf32>");
  EXPECT_SAME_IR(
      outer.rhs(scalable).build(),
      parse("vector.outerproduct %a2, %a6 : vector<4xf32>, vector<[2]xf32>"));
  EXPECT_SAME_IR(outer.rhs(x).build(),
                 parse("vector.outerproduct %a2, %a1 : vector<4xf32>, f32"));
}

#if LLVM_VERSION_MAJOR >= 22
TEST_F(VectorHints, ShapesOfSlicesAndTransposes) {
  Value source = value("vector<4x[8]x2xf32>");
  using List = ArrayRef<int64_t>;
  auto slice =
      make<vector::ExtractStridedSliceOp>().source(source).offsets({1}).strides(
          {1});
  EXPECT_SAME_IR(
      slice.sizes({3}).build(),
      create<vector::ExtractStridedSliceOp>(source, List{1}, List{3}, List{1}));
  EXPECT_REFUSED(slice.sizes({0}), noResult);

  auto transpose = make<vector::TransposeOp>().vector(source);
  EXPECT_SAME_IR(transpose.permutation({1, 2, 0}).build(),
                 create<vector::TransposeOp>(source, List{1, 2, 0}));
  EXPECT_REFUSED(transpose.permutation({1, 3, 0}), noResult);
}
#endif

TEST_F(VectorHints, TypeCast) {
  for (Value source :
       {value("memref<2x3xf32, 1>"), value("memref<2xvector<3xf32>>")})
    EXPECT_SAME_IR(make<vector::TypeCastOp>().memref(source).build(),
                   create<vector::TypeCastOp>(source));
  EXPECT_REFUSED(make<vector::TypeCastOp>().memref(buffer),
                 "must be statically shaped");
}

#if LLVM_VERSION_MAJOR >= 22
TEST_F(VectorHints, Masks) {
  auto shape = typeAs<VectorType>("vector<2x[3]xi1>");
  auto constant = make<vector::ConstantMaskOp>().result(shape);
  using Kind = vector::ConstantMaskKind;
  EXPECT_SAME_IR(constant.allTrue(true).build(),
                 create<vector::ConstantMaskOp>(shape, Kind::AllTrue));
  EXPECT_SAME_IR(constant.allTrue(false).build(),
                 create<vector::ConstantMaskOp>(shape, Kind::AllFalse));
  EXPECT_SAME_IR(constant.maskDimSizes({1, 3}).build(),
                 parse("vector.constant_mask [1, 3] : vector<2x[3]xi1>"));

  SmallVector<OpFoldResult> sizes = {n, b.getIndexAttr(2)};
  auto dynamic = make<vector::CreateMaskOp>().result(shape);
#if LLVM_VERSION_MAJOR >= 23
  auto ofValues = dynamic.maskDimSizes({n, n});
  auto cleared = dynamic.maskDimSizes(std::nullopt);
#else
  auto ofValues = dynamic.operands({n, n});
  auto cleared = dynamic.operands(std::nullopt);
#endif
  EXPECT_SAME_IR(ofValues.build(),
                 create<vector::CreateMaskOp>(shape, ValueRange{n, n}));
  EXPECT_SAME_IR(
      cleared.mixedOperands({n, 2}).build(),
      create<vector::CreateMaskOp>(shape, ArrayRef<OpFoldResult>(sizes)));
}
#endif

TEST_F(VectorHints, MaskYieldsWhatItMasks) {
  auto masked = make<vector::MaskOp>().mask(mask);
  auto reduce = [&](OpBuilder &, Location, ValueRange) {
    create<vector::ReductionOp>(vector::CombiningKind::ADD, row);
  };
  EXPECT_SAME_IR(masked.maskRegion(reduce).build(), parse(R"(
    vector.mask %a4 { vector.reduction <add>, %a2 : vector<4xf32> into f32 }
      : vector<4xi1> -> f32)"));
  EXPECT_SAME_IR(masked.maskRegion().build(),
                 parse("vector.mask %a4 {} : vector<4xi1>"));
}

TEST_F(VectorHints, PrintTakesAString) {
  EXPECT_SAME_IR(make<vector::PrintOp>().stringLiteral("done").build(),
                 create<vector::PrintOp>(StringRef("done")));
}

} // namespace
} // namespace mlir::builders::test
