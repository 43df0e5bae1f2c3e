// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What a setter is given reaches the op as it was, or the build is refused.

#include "Fixture.h"

namespace mlir::builders::test {
namespace {

using Values = BuilderTest;

TEST_F(Values, AnIntegerConstantFitsItsWidthUnderOneReading) {
  auto constant = make<arith::ConstantIntOp>();
  for (unsigned width : {1, 7, 8, 32, 63}) {
    int64_t least = llvm::minIntN(width);
    uint64_t most = llvm::maxUIntN(width);
    auto bits = [&](auto given) {
      auto op = constant.value(given).width(width).build();
      return cast<IntegerAttr>(op.getValue()).getValue();
    };
    EXPECT_EQ(bits(least).getSExtValue(), least);
    EXPECT_EQ(bits(most).getZExtValue(), most);
    EXPECT_REFUSED(constant.value(least - 1).width(width), "doesn't fit i");
    EXPECT_REFUSED(constant.value(most + 1).width(width), "doesn't fit i");
  }
  EXPECT_REFUSED(constant.value(300).width(8), "the value 300 doesn't fit i8");
  EXPECT_REFUSED(constant.value(UINT64_MAX).width(32), "18446744073709551615");
  EXPECT_SAME_IR(constant.value(UINT64_MAX).width(128).build(),
                 parse("arith.constant 18446744073709551615 : i128"));
  EXPECT_SAME_IR(constant.value(UINT64_MAX).width(64).build(),
                 parse("arith.constant -1 : i64"));
  EXPECT_SAME_IR(constant.value(-1).width(128).build(),
                 parse("arith.constant -1 : i128"));
  EXPECT_REFUSED(constant.value(1).width(-1), "could not be inferred");
}

TEST_F(Values, AFloatIsRoundedButStaysFinite) {
  auto constant = make<arith::ConstantFloatOp>();
  EXPECT_REFUSED(constant.value(70000).result(type("f16")), "doesn't fit f16");
  EXPECT_REFUSED(constant.value(-1e39).result(f32), "doesn't fit f32");
#if LLVM_VERSION_MAJOR >= 22
  for (const char *small : {"f8E4M3FN", "f4E2M1FN", "f6E3M2FN"}) {
    EXPECT_REFUSED(constant.value(1000).result(type(small)), "doesn't fit");
    EXPECT_REFUSED(constant.value(HUGE_VAL).result(type(small)), "doesn't fit");
  }
  EXPECT_REFUSED(constant.value(-1).result(type("f8E8M0FNU")), "doesn't fit");
#endif
  EXPECT_SAME_IR(constant.value(65504.1).result(type("f16")).build(),
                 parse("arith.constant 65504.0 : f16"));
  EXPECT_SAME_IR(constant.value(HUGE_VAL).result(f32).build(),
                 parse("arith.constant 0x7F800000 : f32"));
}

TEST_F(Values, AnOperandThatIsMadeAConstantFitsItsType) {
  auto shuffle =
      make<gpu::ShuffleOp>().value(value("f32")).mode(gpu::ShuffleMode::XOR);
  EXPECT_REFUSED(shuffle.width(32).offset(int64_t(1) << 32),
                 "operand 'offset' was given the number 4294967296");
  EXPECT_REFUSED(shuffle.width(32).offset(UINT64_MAX), "doesn't fit i32");
  EXPECT_SAME_IR(shuffle.width(32).offset(UINT32_MAX).build(),
                 shuffle.width(32).offset(-1).build());
}

TEST_F(Values, AMixedListHasNoConstantThatMeansDynamic) {
  auto empty = make<tensor::EmptyOp>().elementType(f32);
  EXPECT_REFUSED(empty.mixedSizes({kDynamic}),
                 "an int64_t other than ShapedType::kDynamic");
  EXPECT_REFUSED(empty.mixedSizes({attribute("18446744073709551617 : i128")}),
                 "an int64_t other than ShapedType::kDynamic");
  EXPECT_SAME_IR(empty.mixedSizes({attribute("200 : ui8")}).build(),
                 parse("tensor.empty() : tensor<200xf32>"));
}

TEST_F(Values, ARequiredListIsNotNull) {
  Value n = value("index");
  auto loop = make<scf::ParallelOp>().upperBound(n).step(n).region();
  EXPECT_REFUSED(loop.lowerBound(Value()),
                 "operand 'lowerBound' is required, but is null");
}

TEST_F(Values, APadLeavesNoNegativeSize) {
  auto pad = make<tensor::PadOp>()
                 .source(value("tensor<8x8xf32>"))
                 .constantPadValue(value("f32"))
                 .mixedHighPad({1, 0});
  EXPECT_REFUSED(pad.mixedLowPad({-10, 0}), "could not be inferred");
  EXPECT_REFUSED(pad.mixedLowPad({INT64_MAX, 0}), "could not be inferred");
}

TEST_F(Values, AnExpansionsSizesFollowANewShape) {
  Value source = value("tensor<?xf32>");
  auto expansion =
      make<tensor::ExpandShapeOp>().src(source).reassociation({{0, 1}});
  auto old = expansion.result(type("tensor<?x4xf32>")).build();
  Type other = type("tensor<?x2xf32>");
  EXPECT_SAME_IR(from(b, old).result(other).build(),
                 expansion.result(other).build());
  EXPECT_EQ(from(b, old).build().getOutputShape()[0], old.getOutputShape()[0]);
  Value size = old.getOutputShape()[0];
  EXPECT_EQ(
      from(b, old).result(other).outputShape(size).build().getOutputShape()[0],
      size);
}

TEST_F(Values, AnExtraSetterIsNotIgnoredBesideAResultType) {
  auto old = make<tensor::EmptyOp>().mixedSizes({4}).elementType(f32).build();
  Type integers = type("tensor<8xi32>");
  EXPECT_REFUSED(
      from(b, old).result(integers).elementType(type("f16")),
      "attribute 'elementType' disagrees with the result type 'result'");
  EXPECT_REFUSED(
      make<tensor::EmptyOp>().result(integers).encoding(attribute("1")),
      "attribute 'encoding' disagrees");
  EXPECT_SAME_IR(from(b, old).result(integers).elementType(i32).build(),
                 parse("tensor.empty() : tensor<8xi32>"));
  EXPECT_SAME_IR(from(b, old).result(integers).build(),
                 parse("tensor.empty() : tensor<8xi32>"));
}

TEST_F(Values, SettingAListAgainLeavesTheOthers) {
  SmallVector<Value> values;
  for (int i = 0; i != 60; ++i)
    values.push_back(value("index"));
  ArrayRef<Value> all = values;
  auto loop = make<scf::ParallelOp>().lowerBound({}).upperBound({}).step({});
  auto editor = from(b, loop.region().build());
  for (size_t round = 0; round != 200; ++round) {
    ArrayRef<Value> lower = all.take_front(round * 7 % 60);
    ArrayRef<Value> upper = all.take_back(round * 11 % 60);
    round % 2 ? editor.lowerBound(lower).upperBound(upper)
              : editor.upperBound(upper).lowerBound(lower);
    scf::ParallelOp op = editor.build();
    EXPECT_TRUE(llvm::equal(op.getLowerBound(), lower));
    EXPECT_TRUE(llvm::equal(op.getUpperBound(), upper));
  }
}

} // namespace
} // namespace mlir::builders::test
