// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The hints of linalg, against MLIR's own builders and its parser.
// test/Rebuild/linalg-named.test covers each named op.

#include "Fixture.h"

namespace mlir::builders::test {
namespace {

class LinalgHints : public BuilderTest {
protected:
  template <typename Op>
  void expectSameProduct(Value lhs, Value output) {
    SmallVector<Value> inputs = {lhs, lhs};
    EXPECT_SAME_IR(make<Op>().inputs(inputs).outputs(output).build(),
                   create<Op>(ValueRange(inputs), ValueRange(output)));
  }

  Value matrix = value("tensor<4x4xf32>");
  Value row = value("tensor<4xf32>");
  Value batch = value("tensor<2x4x4xf32>");
  Value buffer = value("memref<4x4xf32>");
  Value scalar = value("f32");
};

TEST_F(LinalgHints, Products) {
  expectSameProduct<linalg::MatmulOp>(matrix, matrix);
  expectSameProduct<linalg::MatmulOp>(buffer, buffer);
  expectSameProduct<linalg::BatchMatmulOp>(batch, batch);
  expectSameProduct<linalg::BatchReduceMatmulOp>(batch, matrix);
  expectSameProduct<linalg::MatmulTransposeAOp>(matrix, matrix);
  expectSameProduct<linalg::MatmulTransposeBOp>(matrix, matrix);
  expectSameProduct<linalg::BatchMatmulTransposeAOp>(batch, batch);
  expectSameProduct<linalg::BatchMatmulTransposeBOp>(batch, batch);
}

TEST_F(LinalgHints, TheBodyReadsTheAttributes) {
  Value bytes = value("tensor<4xi8>");
  EXPECT_SAME_IR(make<linalg::CopyOp>()
                     .inputs(bytes)
                     .outputs(row)
                     .cast(linalg::TypeFn::cast_unsigned)
                     .build(),
                 parse(R"(linalg.copy {cast = #linalg.type_fn<cast_unsigned>}
                   ins(%a5 : tensor<4xi8>) outs(%a1 : tensor<4xf32>)
                   -> tensor<4xf32>)"));
}

TEST_F(LinalgHints, ANamedBodyThatCannotBeMadeIsAnError) {
  auto dot = make<linalg::DotOp>().outputs(value("tensor<f32>"));
  EXPECT_REFUSED(dot.inputs(row),
                 "expected 3 inputs and outputs in total, but got 2");
  EXPECT_DEATH(dot.inputs({}).build(), "cannot build linalg.dot");
}

TEST_F(LinalgHints, ANamedBodyThatMLIRRefusesIsAnError) {
  // Its body subtracts the zero points, which Linalg refuses for booleans.
  Value flags = value("tensor<4x4xi1>"), zero = value("i1");
  auto product = make<linalg::QuantizedMatmulOp>().outputs(flags);
  EXPECT_REFUSED(product.inputs({flags, flags, zero, zero}),
                 "its body cannot combine the element types i1");
}

TEST_F(LinalgHints, Generic) {
  SmallVector<AffineMap> maps = {map("(i, j) -> ()"), map("(i, j) -> (i, j)"),
                                 map("(i, j) -> (i)")};
  SmallVector<utils::IteratorType> iterators = {utils::IteratorType::parallel,
                                                utils::IteratorType::reduction};
  auto yield = yieldArgument<linalg::YieldOp>(1);
  auto generic = make<linalg::GenericOp>()
                     .inputs({scalar, matrix})
                     .outputs(row)
                     .region(yield);
  auto expected = [&] {
    create<linalg::GenericOp>(row.getType(), ValueRange{scalar, matrix}, row,
                              maps, iterators, yield);
  };
  EXPECT_SAME_IR(generic.indexingMaps(maps).iteratorTypes(iterators).build(),
                 expected());
  EXPECT_SAME_IR(generic.indexingMaps({maps[0], maps[1], maps[2]})
                     .iteratorTypes({iterators[0], iterators[1]})
                     .build(),
                 expected());
}

TEST_F(LinalgHints, MapAndReduce) {
  auto yield = yieldArgument<linalg::YieldOp>(0);
  for (Value x : {matrix, buffer})
    EXPECT_SAME_IR(
        make<linalg::MapOp>().inputs(x).init(x).mapper(yield).build(),
        create<linalg::MapOp>(x, x, yield));
  EXPECT_SAME_IR(
      make<linalg::ReduceOp>()
          .inputs(matrix)
          .inits(row)
          .dimensions({0})
          .combiner(yield)
          .build(),
      create<linalg::ReduceOp>(matrix, row, ArrayRef<int64_t>{0}, yield));
}

TEST_F(LinalgHints, TransposeAndBroadcast) {
  for (Value x : {matrix, buffer})
    EXPECT_SAME_IR(make<linalg::TransposeOp>()
                       .input(x)
                       .init(x)
                       .permutation({1, 0})
                       .build(),
                   create<linalg::TransposeOp>(x, x, ArrayRef<int64_t>{1, 0}));
  EXPECT_SAME_IR(
      make<linalg::BroadcastOp>().input(row).init(matrix).dimensions(0).build(),
      create<linalg::BroadcastOp>(row, matrix, ArrayRef<int64_t>{0}));
}

#if LLVM_VERSION_MAJOR >= 22
TEST_F(LinalgHints, Contract) {
  AffineMap each = map("(i, j) -> (i, j)");
  AffineMap first = map("(i, j) -> (i)");
  EXPECT_SAME_IR(
      make<linalg::ContractOp>()
          .inputs({matrix, matrix})
          .outputs(row)
          .indexingMaps({each, each, first})
          .build(),
      create<linalg::ContractOp>(ValueRange{matrix, matrix}, row,
                                 b.getAffineMapArrayAttr({each, each, first})));
}

TEST_F(LinalgHints, Elementwise) {
  auto op = make<linalg::ElementwiseOp>().outputs(row);
  auto subtract = op.kind(linalg::ElementwiseKind::sub);
  std::string kind =
      LLVM_VERSION_MAJOR >= 24 ? "<sub>" : "kind=#linalg.elementwise_kind<sub>";
  EXPECT_SAME_IR(subtract.inputs({row, row}).build(),
                 parse("linalg.elementwise " + kind + R"(
      ins(%a1, %a1 : tensor<4xf32>, tensor<4xf32>) outs(%a1 : tensor<4xf32>)
      -> tensor<4xf32>)"));
  EXPECT_REFUSED(subtract.inputs(row), "expected 3 inputs and outputs");

  auto old = subtract.inputs({row, row}).build();
  EXPECT_SAME_IR(
      from(b, old).kind(linalg::ElementwiseKind::negf).inputs(row).build(),
      op.kind(linalg::ElementwiseKind::negf).inputs(row).build());
}
#endif

TEST_F(LinalgHints, Softmax) {
  auto softmax = make<linalg::SoftmaxOp>().dimension(1);
  EXPECT_SAME_IR(
      softmax.input(matrix).output(matrix).build(),
      create<linalg::SoftmaxOp>(matrix.getType(), matrix, matrix, 1));
  EXPECT_SAME_IR(softmax.input(buffer).output(buffer).build(),
                 create<linalg::SoftmaxOp>(TypeRange(), buffer, buffer, 1));
}

#if LLVM_VERSION_MAJOR >= 22
TEST_F(LinalgHints, Pack) {
  Value tile = value("index");
  Value packed = value("tensor<?x2x2x?xf32>");
  SmallVector<OpFoldResult> tiles = {b.getIndexAttr(2), tile};
  SmallVector<int64_t> positions = {1, 0};
  EXPECT_SAME_IR(
      make<linalg::PackOp>()
          .source(matrix)
          .dest(packed)
          .innerDimsPos(positions)
          .mixedInnerTiles({2, tile})
          .paddingValue(scalar)
          .build(),
      create<linalg::PackOp>(matrix, packed, positions, tiles, scalar));
}
#endif

} // namespace
} // namespace mlir::builders::test
