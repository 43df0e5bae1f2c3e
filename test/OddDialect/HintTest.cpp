// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// What each kind of hint does, as HintedHints.td uses it.

#include "Fixture.h"
#include "HintedBuilders.h"

using namespace mlir;
using namespace hinted;

namespace {

using Hints = Fixture;

Attribute constantOf(Value value) {
  return value.getDefiningOp<ConstantOp>().getValue();
}

TEST_F(Hints, SubclassWithPlainValueAndConversion) {
  TypedConstantOp op = make<TypedConstantOp>().value(5).result(i32).build();
  EXPECT_EQ(op.getValue(), builder.getI32IntegerAttr(5));
  EXPECT_EQ(finish(from(op).result(index).build()),
            R"("hinted.constant"() <{value = 5 : index}> : () -> index)");
}

TEST_F(Hints, SeveralPlainTypes) {
  auto literal = make<LiteralOp>();
  auto valueOf = [&](const auto &given) {
    return literal.value(given).build().getValue();
  };
  EXPECT_EQ(valueOf(-3), builder.getI8IntegerAttr(-3));
  EXPECT_EQ(valueOf(std::optional(3L)), builder.getI8IntegerAttr(3));
  EXPECT_EQ(valueOf(0.5F), builder.getF64FloatAttr(0.5));
  EXPECT_EQ(valueOf("a"), builder.getStringAttr("a"));
  EXPECT_EQ(valueOf(true), builder.getBoolAttr(true));
  EXPECT_EQ(valueOf(builder.getStringAttr("a")), builder.getStringAttr("a"));
  EXPECT_EQ(literal.value({1, 2}).build().getValue(),
            builder.getDenseI32ArrayAttr({1, 2}));
  EXPECT_EQ(failureOf(literal.value(300L)),
            "cannot build hinted.literal: attribute 'value' was given an "
            "integer that is too wide");
  EXPECT_EQ(failureOf(literal.value(std::nullopt)),
            "cannot build hinted.literal: attribute 'value' is required, but "
            "is null");
}

TEST_F(Hints, ListsAndIntegersOfAnyWidth) {
  auto literal = make<LiteralOp>().value(true);
  EXPECT_EQ(finish(literal.shape({}).bits(APInt(3, 2)).build()),
            R"("hinted.literal"() <{bits = 2 : i3, value = true}> : () -> ())");
  EXPECT_EQ(literal.shape({2, 3}).build().getShapeAttr(),
            builder.getDenseI64ArrayAttr({2, 3}));
  EXPECT_EQ(literal.shape(VectorType::get(4, f32)).build().getShapeAttr(),
            builder.getDenseI64ArrayAttr(4));
}

TEST_F(Hints, ResultFollowsADefault) {
  EXPECT_EQ(finish(make<ZeroOp>().build()),
            R"("hinted.zero"() <{value = 0 : i8}> : () -> i8)");
}

TEST_F(Hints, DefaultsFollowOneAnother) {
  EXPECT_EQ(finish(make<PackOp>().items({v0, real3}).build()),
            R"("hinted.pack"(%arg0, %arg3) <{count = 2 : i64, )"
            "twice = 4 : i64}> : (i32, f32) -> tuple<i32, f32>");
  EXPECT_EQ(finish(make<PackOp>().items({}).count(5).build()),
            R"("hinted.pack"() <{count = 5 : i64, twice = 10 : i64}> )"
            ": () -> tuple<>");
}

TEST_F(Hints, FromWorksDefaultsOutAgainAndDropsCaches) {
  PackOp old = make<PackOp>().items({v0, v1}).twice(7).build();
  old->setAttr("hinted.cache", builder.getUnitAttr());
  old->setAttr("hinted.kept", builder.getUnitAttr());
  EXPECT_EQ(finish(from(old).items(real3).build()),
            R"("hinted.pack"(%arg3) <{count = 1 : i64, twice = 7 : i64}> )"
            "{hinted.kept} : (f32) -> tuple<f32>");
}

TEST_F(Hints, CodeCanFailTheBuild) {
  EXPECT_EQ(failureOf(make<PackOp>().items({v0, v1, v2})),
            "hinted.pack costs $3 | cannot build hinted.pack: a hint failed; "
            "see the previous diagnostic");
}

TEST_F(Hints, FormerNames) {
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
  PackOp pack = make<PackOp>().oldItems({v0, v1}).build();
  WindowOp window = make<WindowOp>().axis(index4).extents({3}).build();
#pragma GCC diagnostic pop
  EXPECT_EQ(pack.getItems().size(), 2U);
  EXPECT_EQ(window.getStaticSizesAttr(), builder.getDenseI64ArrayAttr({3}));
}

TEST_F(Hints, MixedListAndOperandsThatBecomeConstants) {
  Value size = index4;
  WindowOp op = builders::make<WindowOp>(builder, loc)
                    .axis(1)
                    .mixedSizes({2, size})
                    .build();
  EXPECT_EQ(constantOf(op.getAxis()), builder.getIndexAttr(1));
  EXPECT_EQ(constantOf(op.getPadding()), builder.getF32FloatAttr(0));
  EXPECT_EQ(finish(op), R"("hinted.window"(%0, %1, %arg4) )"
                        "<{static_sizes = array<i64: 2, -9223372036854775808>}>"
                        " : (index, f32, index) -> ()");
}

TEST_F(Hints, ElementsDescriptionsAndTheParent) {
  auto vectorOf = [&](float element) {
    return createConstant(
        builder, loc, DenseElementsAttr::get(VectorType::get(2, f32), element));
  };
  PutOp op =
      make<PutOp>().element(2).container(vectorOf(0)).alignment(8).build();
  EXPECT_EQ(constantOf(op.getElement()), builder.getF32FloatAttr(2));
  EXPECT_EQ(op.getOwner(), op->getParentOp()->getName().getStringRef());

  Value other = vectorOf(1);
  EXPECT_EQ(from(op).element(real3).build().getAlignment(), 8U);
  EXPECT_FALSE(from(op).container(other).build().getAlignment());
  op.setAlignment(1);
  EXPECT_TRUE(
      StringRef(failureOf(from(op).container(other))).contains("'alignment'"));
}

TEST_F(Hints, FailureRemovesTheConstants) {
  EXPECT_NE(failureOf(make<WindowOp>().axis(1).mixedSizes({v0})), "");
}

TEST_F(Hints, UndeclaredAttributesAndExtraFields) {
  EXPECT_EQ(
      finish(make<NamedOp>().symName("f").result(i1).build()),
      R"("hinted.named"() {others = 1 : i32, sym_name = "f"} : () -> i1)");
  NamedOp old = make<NamedOp>().symName("f").width(4).build();
  EXPECT_EQ(old.getType(), builder.getI4Type());
  EXPECT_EQ(finish(from(old).width(8).exported().build()),
            R"("hinted.named"() {hinted.exported, others = 2 : i32, )"
            R"(sym_name = "f"} : () -> i8)");
}

TEST_F(Hints, SymbolGivenAsItsDefinition) {
  NamedOp named = make<NamedOp>().symName("f").width(1).others(6).build();
  EXPECT_EQ(finish(make<UseOp>().symbol(named).build()),
            R"("hinted.use"() <{seen = 6 : i32, symbol = @f}> : () -> ())");
  EXPECT_EQ(finish(make<UseOp>().symbol("g").build()),
            R"("hinted.use"() <{symbol = @g}> : () -> ())");
}

TEST_F(Hints, BodyIsFilledAndFilledAgain) {
  MapOp old = make<MapOp>().input(v0).build();
  EXPECT_EQ(old.getMapper().getArgument(0).getType(), i32);
  EXPECT_EQ(finish(from(old).input(real3).build()),
            R"("hinted.map"(%arg3) ({ ^bb0(%arg5: f32): "hinted.yield"(%arg5) )"
            ": (f32) -> () }) : (f32) -> f32");
}

TEST_F(Hints, EntryBlockAndVariadicRegions) {
  CasesOp op = make<CasesOp>().keys({v0, real3}).arms(filler(1)).arms().build();
  ASSERT_EQ(op->getNumRegions(), 3U);
  EXPECT_TRUE(op.getCommon().hasOneBlock());
  for (auto [position, arm] : llvm::enumerate(op.getArms())) {
    EXPECT_EQ(arm.getArgument(0).getType(), op.getKeys()[position].getType());
    EXPECT_EQ(constantOf(arm.front().back().getResult(0)),
              builder.getI8IntegerAttr(position));
  }
  finish(op);
}

TEST_F(Hints, YieldOfAnOpWithoutAnImplicitTerminator) {
  CasesOp op = make<CasesOp>().common([&] { return v0; }).build();
  EXPECT_EQ(cast<YieldOp>(op.getCommon().front().back()).getOperand(0), v0);
}

TEST_F(Hints, YieldOfAnUnknownTerminatorNamesIt) {
  EXPECT_EQ(failureOf(make<CasesOp>().keys(v0).arms([&] { return v0; })),
            "cannot build hinted.cases: its terminator 'hinted.misspelt' is "
            "not a registered op; load that op's dialect, or correct the name "
            "in the YieldHint");
}

TEST_F(Hints, AttributesFollowARegion) {
  MeasureOp op =
      make<MeasureOp>()
          .content([](OpBuilder &inside, Location where, ValueRange) {
            filler(2)(inside, where, {});
            createYield(inside, where, {});
          })
          .build();
  EXPECT_EQ(op.getLength(), 3U);
  EXPECT_EQ(op.getTwice(), 6U);
  finish(op);
  EXPECT_EQ(failureOf(make<MeasureOp>().content()),
            "cannot build hinted.measure: attribute 'length' could not be "
            "inferred");
}

TEST_F(Hints, NoImplicitTerminator) {
  EXPECT_TRUE(make<MeasureOp>().length(0).content().build().getBody()->empty());
}

TEST_F(Hints, LaterAndNarrowerHintsWin) {
  EXPECT_EQ(make<ByClassOp>().build().getRank(), 1U);
  EXPECT_EQ(make<ByTraitOp>().build().getRank(), 2U);
  EXPECT_EQ(make<ByOpOp>().build().getRank(), 3U);
  EXPECT_EQ(make<ExceptedOp>().build().getRank(), std::nullopt);
}

} // namespace
