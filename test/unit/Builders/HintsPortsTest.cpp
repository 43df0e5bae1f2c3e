// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Literal ports of the hand-written builders of tosa, affine and smt.

#include "Fixture.h"
#include "mlir-builders/Affine.h"
#include "mlir-builders/SMT.h"
#include "mlir-builders/Tosa.h"
#include "mlir/Dialect/Quant/IR/Quant.h"

namespace mlir::builders::test {
namespace {

class Ports : public BuilderTest {
protected:
  Ports() {
    context.loadDialect<affine::AffineDialect, quant::QuantDialect,
                        smt::SMTDialect, tosa::TosaDialect>();
  }

  Type tensorOf(StringRef shape, StringRef element) {
    return type(("tensor<" + shape + "x" + element + ">").str());
  }
  Value tensor(StringRef shape, StringRef element) {
    return body->addArgument(tensorOf(shape, element), loc);
  }
  DenseI64ArrayAttr repeated(size_t count, int64_t number) {
    return b.getDenseI64ArrayAttr(SmallVector<int64_t>(count, number));
  }

  Value n = value("index");
};

constexpr StringLiteral kQuantized8 = "!quant.uniform<i8:f32, 0.5:3>";
constexpr StringLiteral kQuantized16 = "!quant.uniform<i16:f32, 0.5>";

TEST_F(Ports, TosaProducts) {
  using Elements = std::array<StringRef, 3>;
  for (const Elements &each :
       {Elements{"f32", "f32", "f32"},
        Elements{kQuantized8, "!quant.uniform<i8:f32, 0.5:-2>", "i32"},
        Elements{kQuantized16, kQuantized8, "i48"}}) {
    Value input = tensor("1x4x4x1", each[0]);
    Value weight = tensor("1x1x1x1", each[1]);
    Value bias = tensor("1", each[2]);
    Type output = input.getType();
    TypeAttr sum = TypeAttr::get(type(each[2]));
    auto pad = repeated(4, 0);
    auto ones = repeated(2, 1);
    auto port = [&](auto start) {
      return start.outputType(output)
          .input(input)
          .weight(weight)
          .bias(bias)
          .stride(ones)
          .accType(sum);
    };
    EXPECT_SAME_IR(port(make<tosa::Conv2DOp>()).pad(pad).dilation(ones).build(),
                   create<tosa::Conv2DOp>(output, input, weight, bias, pad,
                                          ones, ones, sum));
    EXPECT_SAME_IR(port(make<tosa::DepthwiseConv2DOp>())
                       .pad(pad)
                       .dilation(ones)
                       .tryBuild(),
                   create<tosa::DepthwiseConv2DOp>(output, input, weight, bias,
                                                   pad, ones, ones, sum));
    EXPECT_SAME_IR(port(make<tosa::TransposeConv2DOp>()).outPad(pad).build(),
                   create<tosa::TransposeConv2DOp>(output, input, weight, bias,
                                                   pad, ones, sum));

    Value volume = tensor("1x1x1x1x1", each[0]);
    Value filter = tensor("1x1x1x1x1", each[1]);
    auto steps = repeated(3, 1);
    EXPECT_SAME_IR(make<tosa::Conv3DOp>()
                       .outputType(volume.getType())
                       .input(volume)
                       .weight(filter)
                       .bias(bias)
                       .pad(repeated(6, 0))
                       .stride(steps)
                       .dilation(steps)
                       .accType(sum)
                       .build(),
                   create<tosa::Conv3DOp>(volume.getType(), volume, filter,
                                          bias, repeated(6, 0), steps, steps,
                                          sum));
    Value matrix = tensor("1x2x2", each[0]);
    EXPECT_SAME_IR(make<tosa::MatMulOp>()
                       .outputType(matrix.getType())
                       .a(matrix)
                       .b(matrix)
                       .build(),
                   create<tosa::MatMulOp>(matrix.getType(), matrix, matrix));
  }
}

TEST_F(Ports, TosaZeroPoints) {
  Value padding = parse("tosa.const_shape {values = dense<0> : "
                        "tensor<8xindex>} : () -> !tosa.shape<8>")
                      ->getResult(0);
  // From 23 on, a pool can't change the zero point.
  StringRef pooled = LLVM_VERSION_MAJOR < 23 ? "!quant.uniform<i8:f32, 0.5:-2>"
                                             : StringRef(kQuantized8);
  using Elements = std::array<StringRef, 3>;
  for (const Elements &each :
       {Elements{"f32", "f32", "f32"}, Elements{"i8", "i8", "i32"},
        Elements{kQuantized8, pooled, "i32"}}) {
    Value input = tensor("1x4x4x1", each[0]);
    Type output = tensorOf("1x4x4x1", each[1]);
    TypeAttr sum = TypeAttr::get(type(each[2]));
    auto ones = repeated(2, 1);
    EXPECT_SAME_IR(make<tosa::AvgPool2dOp>()
                       .output(output)
                       .input(input)
                       .kernel(ones)
                       .stride(ones)
                       .pad(repeated(4, 0))
                       .accType(sum)
                       .build(),
                   create<tosa::AvgPool2dOp>(output, input, ones, ones,
                                             repeated(4, 0), sum));
    EXPECT_SAME_IR(
        make<tosa::NegateOp>().output(input.getType()).input1(input).build(),
        create<tosa::NegateOp>(input.getType(), input));
    EXPECT_SAME_IR(make<tosa::PadOp>()
                       .output(input.getType())
                       .input1(input)
                       .padding(padding)
                       .build(),
                   create<tosa::PadOp>(input.getType(), input, padding));
  }
  // The constants go again with the op.
  Value two = tensor("2", "f32");
  EXPECT_REFUSED(
      make<tosa::NegateOp>().output(tensorOf("3", "f32")).input1(two),
      "same shape");
}

TEST_F(Ports, TosaVariable) {
  b.setInsertionPointToEnd(module->getBody());
  Type shaped = tensorOf("2", "f32");
  Attribute zeros = b.getZeroAttr(shaped);
  EXPECT_SAME_IR(make<tosa::VariableOp>()
                     .symName("v")
                     .variableType(shaped)
                     .initialValue(zeros)
                     .build(),
                 create<tosa::VariableOp>("v", shaped, zeros));
  Type dynamic = tensorOf("?x2", "f32");
  EXPECT_EQ(
      tosa::getVariableType(
          make<tosa::VariableOp>().symName("v").variableType(dynamic).build()),
      dynamic);
}

TEST_F(Ports, TosaRegions) {
  Value flag = value("tensor<i1>");
  auto yield = yieldArgument<tosa::YieldOp>(0);
  auto branch = make<tosa::IfOp>()
                    .condition(flag)
                    .inputList(flag)
                    .thenGraph(yield)
                    .elseGraph(yield)
                    .tryBuild();
  ASSERT_TRUE(succeeded(branch)) << diagnostics;
  EXPECT_EQ(branch->getType(0), flag.getType());
  auto loop = make<tosa::WhileOp>()
                  .inputList(flag)
                  .condGraph(yield)
                  .bodyGraph(yield)
                  .tryBuild();
  ASSERT_TRUE(succeeded(loop)) << diagnostics;
  EXPECT_EQ(loop->getType(0), flag.getType());
}

TEST_F(Ports, AffineAccesses) {
  SmallVector<AffineExpr> sum = {b.getAffineDimExpr(0) +
                                 b.getAffineSymbolExpr(0)};
  SmallVector<Value> both = {n, n};
  EXPECT_SAME_IR(
      make<affine::AffineApplyOp>().map(sum).mapOperands(both).build(),
      create<affine::AffineApplyOp>(sum, both));
  EXPECT_SAME_IR(
      make<affine::AffineApplyOp>().map(sum[0]).mapOperands(both).build(),
      create<affine::AffineApplyOp>(sum[0], both));
  Value scalar = value("memref<f32>");
  Value matrix = value("memref<4x4xf32>");
  Value lanes = value("vector<2xf32>");
  EXPECT_SAME_IR(make<affine::AffineLoadOp>().memref(scalar).build(),
                 create<affine::AffineLoadOp>(scalar));
  EXPECT_SAME_IR(make<affine::AffineVectorLoadOp>()
                     .result(lanes.getType())
                     .memref(matrix)
                     .indices(both)
                     .build(),
                 create<affine::AffineVectorLoadOp>(
                     cast<VectorType>(lanes.getType()), matrix, both));
  EXPECT_SAME_IR(make<affine::AffineVectorStoreOp>()
                     .value(lanes)
                     .memref(matrix)
                     .indices(both)
                     .build(),
                 create<affine::AffineVectorStoreOp>(lanes, matrix, both));
  AffineMap identity = b.getMultiDimIdentityMap(2);
  EXPECT_SAME_IR(
      make<affine::AffinePrefetchOp>()
          .memref(matrix)
          .map(identity)
          .indices(both)
          .isWrite(true)
          .localityHint(2)
          .isDataCache(true)
          .build(),
      create<affine::AffinePrefetchOp>(matrix, identity, both, true, 2U, true));
}

TEST_F(Ports, AffineBases) {
  SmallVector<Value> basis = {create<arith::ConstantIndexOp>(4), n};
  for (bool outer : {false, true}) {
    auto theirs = [&] {
      return create<affine::AffineDelinearizeIndexOp>(n, ValueRange(basis),
                                                      outer);
    };
    EXPECT_SAME_IR(make<affine::AffineDelinearizeIndexOp>()
                       .linearIndex(n)
                       .basis(basis)
                       .hasOuterBound(outer)
                       .build(),
                   theirs());
    EXPECT_SAME_IR(make<affine::AffineDelinearizeIndexOp>()
                       .linearIndex(n)
                       .mixedBasis({4, n})
                       .hasOuterBound(outer)
                       .build(),
                   theirs());
    auto old = create<affine::AffineDelinearizeIndexOp>(
        n, ArrayRef<int64_t>{2, 2, 2}, outer);
    EXPECT_SAME_IR(from(b, old).basis(basis).build(), theirs());
    EXPECT_SAME_IR(make<affine::AffineLinearizeIndexOp>()
                       .multiIndex(basis)
                       .basis(basis)
                       .disjoint(outer)
                       .build(),
                   create<affine::AffineLinearizeIndexOp>(
                       basis, ValueRange(basis), outer));
  }
}

TEST_F(Ports, AffineLoops) {
  EXPECT_SAME_IR(make<affine::AffineForOp>()
                     .lowerBoundMap(1)
                     .upperBoundMap(9)
                     .step(2)
                     .region()
                     .build(),
                 create<affine::AffineForOp>(1, 9, 2));
  IntegerSet set = IntegerSet::get(1, 0, b.getAffineDimExpr(0), false);
  EXPECT_SAME_IR(make<affine::AffineIfOp>()
                     .condition(set)
                     .operand(n)
                     .thenRegion()
                     .elseRegion()
                     .build(),
                 create<affine::AffineIfOp>(set, n, true));

  ArrayRef<arith::AtomicRMWKind> none;
  SmallVector<int64_t> ranges = {4, 8};
  EXPECT_SAME_IR(make<affine::AffineParallelOp>()
                     .reductions(none)
                     .upperBoundsMap(ranges)
                     .region()
                     .build(),
                 create<affine::AffineParallelOp>(TypeRange(), none, ranges));
  auto square = create<affine::AffineParallelOp>(TypeRange(), none, ranges);
  EXPECT_SAME_IR(from(b, square).upperBoundsMap({2, 2, 2}).region().build(),
                 create<affine::AffineParallelOp>(TypeRange(), none,
                                                  ArrayRef<int64_t>{2, 2, 2}));
  SmallVector<AffineMap> lower = {map("() -> (0, 1)"), map("() -> (2)")};
  SmallVector<AffineMap> upper = {map("(i) -> (i)"), map("(i) -> (i, 9, 8)")};
  auto theirs = [&] {
    return create<affine::AffineParallelOp>(TypeRange(), none, lower,
                                            ValueRange(), upper, n, ranges);
  };
  auto ours = make<affine::AffineParallelOp>()
                  .lbMaps(lower)
                  .mapOperands(n)
                  .steps(ranges)
                  .region();
  EXPECT_SAME_IR(ours.ubMaps(upper).build(), theirs());
  EXPECT_REFUSED(ours.ubMaps({upper[0], lower[0]}),
                 "the same numbers of dimensions");
  affine::AffineParallelOp old = theirs();
  EXPECT_SAME_IR(from(b, old).build(), theirs());
  std::swap(upper[0], upper[1]);
  EXPECT_SAME_IR(from(b, old).ubMaps(upper).build(), theirs());
}

TEST_F(Ports, SMT) {
  APInt five(8, 5);
  EXPECT_SAME_IR(make<smt::BVConstantOp>().value(five).build(),
                 create<smt::BVConstantOp>(five));
  EXPECT_SAME_IR(make<smt::IntConstantOp>().value(five).build(),
                 create<smt::IntConstantOp>(b.getI8IntegerAttr(5)));
  Value bits = value("!smt.bv<8>");
  Value truth = value("!smt.bool");
  EXPECT_SAME_IR(make<smt::RepeatOp>().count(3).input(bits).build(),
                 create<smt::RepeatOp>(3U, bits));
  EXPECT_REFUSED(make<smt::RepeatOp>().count(0).input(bits),
                 "'result' could not be inferred");
  EXPECT_SAME_IR(make<smt::EqOp>().inputs({bits, bits}).build(),
                 create<smt::EqOp>(bits, bits));
  EXPECT_SAME_IR(make<smt::DeclareFunOp>().result(bits.getType()).build(),
                 create<smt::DeclareFunOp>(bits.getType()));

  auto yield = yieldArgument<smt::YieldOp>(0);
  SmallVector<StringRef> names = {"x"};
  EXPECT_SAME_IR(
      make<smt::ForallOp>()
          .body(truth.getType(), yield)
          .boundVarNames(names)
          .patterns(yield)
          .weight(0)
          .noPattern(false)
          .build(),
      create<smt::ForallOp>(
          TypeRange(truth.getType()),
          [](OpBuilder &, Location, ValueRange args) { return args[0]; },
          ArrayRef(names),
          [](OpBuilder &, Location, ValueRange args) { return args; }));
  auto solver =
      make<smt::SolverOp>()
          .inputs(n)
          .bodyRegion([](OpBuilder &b, Location loc, ValueRange args) {
            auto same = yieldValue<smt::YieldOp>(args[0]);
            auto check = builders::make<smt::CheckOp>(b, loc)
                             .satRegion(same)
                             .unknownRegion(same)
                             .unsatRegion(same)
                             .build();
            smt::YieldOp::create(b, loc, check.getResults());
          })
          .tryBuild();
  ASSERT_TRUE(succeeded(solver)) << diagnostics;
  EXPECT_EQ(solver->getType(0), index);
}

} // namespace
} // namespace mlir::builders::test
