// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Ops of awkward shapes, built from their ODS alone.

#include "BareBuilders.h"
#include "Fixture.h"
#include "OddBuilders.h"

using namespace mlir;

namespace {

using Shapes = Fixture;

TEST_F(Shapes, OptionalsAroundVariadics) {
  for (unsigned present = 0; present != 32; ++present) {
    auto has = [&](unsigned bit) { return (present >> bit & 1) != 0; };
    SmallVector<Value> first(has(1) ? 2 : 0, v1);
    SmallVector<Value> second(has(3) ? 7 : 0, v0);
    Value before = has(0) ? v0 : Value();
    Value between = has(2) ? v2 : Value();
    Value after = has(4) ? index4 : Value();
    std::string ours = finish(make<odd::InterleavedOp>()
                                  .after(after)
                                  .second(second)
                                  .single(real3)
                                  .between(between)
                                  .first(first)
                                  .before(before)
                                  .build());
    EXPECT_EQ(ours,
              finish(builders::detail::createWithMLIR<odd::InterleavedOp>(
                  builder, loc, before, first, between, real3, second, after)));
  }
}

TEST_F(Shapes, MoreFieldsThanTheUsualBlockHolds) {
  auto original = make<odd::CrowdedOp>().flag0().rest({v0, v1});
  auto copy = original;
  original.flag99().rest(v2);
  EXPECT_EQ(finish(copy.build()),
            R"("odd.crowded"(%arg0, %arg1) <{flag0}> : (i32, i32) -> ())");
  EXPECT_EQ(finish(from(original.build()).flag0(false).build()),
            R"("odd.crowded"(%arg2) <{flag99}> : (i32) -> ())");
}

TEST_F(Shapes, FromMovesSegments) {
  auto old = make<odd::InterleavedOp>().before(v0).single(v1).after(v2).build();
  EXPECT_EQ(
      finish(from(old).before(std::nullopt).second({real3, real3}).build()),
      R"("odd.interleaved"(%arg1, %arg3, %arg3, %arg2) )"
      "<{operandSegmentSizes = array<i32: 0, 0, 0, 1, 2, 1>}> "
      ": (i32, f32, f32, i32) -> ()");
}

TEST_F(Shapes, VariadicsOfTheSameSize) {
  auto op = make<odd::SameSizeOp>().middle(real3).left({v0, v1}).low({i1});
  EXPECT_EQ(failureOf(op),
            "cannot build odd.same_size: operand 'right' must have as many "
            "elements as the variadic fields before it");
  op.right({v2, v2});
  EXPECT_EQ(failureOf(op),
            "cannot build odd.same_size: result type 'high' must have as many "
            "elements as the variadic fields before it");
  EXPECT_EQ(finish(op.high({f32}).build()),
            R"("odd.same_size"(%arg0, %arg1, %arg3, %arg2, %arg2) )"
            ": (i32, i32, f32, i32, i32) -> (i1, f32)");
}

TEST_F(Shapes, EmptyGroups) {
  EXPECT_EQ(
      finish(make<odd::GroupsOp>().groups({{}, {v0, v1}, {}, {v2}}).build()),
      R"("odd.groups"(%arg0, %arg1, %arg2) )"
      "<{operandSegmentSizes = array<i32: 0, 3>, "
      "sizes = array<i32: 0, 2, 0, 1>}> : (i32, i32, i32) -> ()");
  EXPECT_EQ(finish(make<odd::GroupsOp>().groups({ValueRange()}).build()),
            R"("odd.groups"() <{operandSegmentSizes = array<i32: 0, 0>, )"
            "sizes = array<i32: 0>}> : () -> ()");
  EXPECT_EQ(finish(make<odd::GroupsOp>().lead(v0).build()),
            R"("odd.groups"(%arg0) <{operandSegmentSizes = array<i32: 1, 0>, )"
            "sizes = array<i32>}> : (i32) -> ()");
}

TEST_F(Shapes, ResultSegments) {
  EXPECT_EQ(finish(make<odd::ResultSegmentsOp>().build()),
            R"("odd.result_segments"() )"
            "<{resultSegmentSizes = array<i32: 0, 1, 0, 0>}> : () -> i1");
  EXPECT_EQ(finish(make<odd::ResultSegmentsOp>()
                       .tail(f32)
                       .count(true)
                       .head({i32, i32})
                       .build()),
            R"("odd.result_segments"() )"
            "<{resultSegmentSizes = array<i32: 2, 1, 1, 1>}> "
            ": () -> (i32, i32, i1, index, f32)");
}

TEST_F(Shapes, UnnamedFields) {
  EXPECT_EQ(finish(make<odd::UnnamedOp>()
                       .operand1({v1, v2})
                       .operand0(v0)
                       .result0(f32)
                       .result0_(i1)
                       .region(filler(1))
                       .build()),
            R"("odd.unnamed"(%arg0, %arg1, %arg2) ({ "odd.nothing"() )"
            ": () -> () }) : (i32, i32, i32) -> (i1, f32)");
}

TEST_F(Shapes, NoFields) {
  EXPECT_EQ(finish(make<odd::NothingOp>().build()),
            R"("odd.nothing"() : () -> ())");
  EXPECT_EQ(finish(make<odd::NothingOp>()
                       .discardableAttr("a.b", builder.getUnitAttr())
                       .build()),
            R"("odd.nothing"() {a.b} : () -> ())");
}

TEST_F(Shapes, SixtyFourRequiredFields) {
  SmallVector<Value> v;
  for (unsigned i = 0; i != 64; ++i)
    v.push_back(builder.getBlock()->addArgument(i32, loc));
#define SET(n) v##n(v[n])
#define SET_TEN(t)                                                             \
  SET(t##0)                                                                    \
      .SET(t##1)                                                               \
      .SET(t##2)                                                               \
      .SET(t##3)                                                               \
      .SET(t##4)                                                               \
      .SET(t##5)                                                               \
      .SET(t##6)                                                               \
      .SET(t##7)                                                               \
      .SET(t##8)                                                               \
      .SET(t##9)
  auto sixties = make<odd::WidestOp>().SET(63).SET(62).SET(61).SET(60);
  auto op =
      sixties.SET_TEN(5).SET_TEN(4).SET_TEN(3).SET_TEN(2).SET_TEN(1).SET_TEN();
  odd::WidestOp built = op.build();
  EXPECT_TRUE(llvm::equal(built->getOperands(), v));
  finish(built);
}

TEST_F(Shapes, InferenceReadsSegmentSizes) {
  auto op = make<odd::InferFromSegmentsOp>().skipped({v0, v1});
  EXPECT_EQ(failureOf(op),
            "nothing is chosen | cannot build odd.infer_from_segments: its "
            "result types could not be inferred");
  auto built = op.chosen({real3, v2}).build();
  EXPECT_EQ(built.getType(), f32);
  EXPECT_EQ(from(built).chosen(index4).build().getType(), index);
  finish(built);
}

TEST_F(Shapes, InferenceReadsPropertiesAndDefaults) {
  auto two = make<odd::InferFromPropertiesOp>().count(2).build();
  EXPECT_EQ(finish(from(two).count(3).width(4).build()),
            R"("odd.infer_from_properties"() <{count = 3 : i64, )"
            "width = 4 : i32}> : () -> (i4, i4, i4)");
  EXPECT_EQ(finish(make<odd::InferFromPropertiesOp>().count(1).build()),
            R"("odd.infer_from_properties"() <{count = 1 : i64, )"
            "width = 8 : i32}> : () -> i8");
  EXPECT_EQ(finish(make<odd::InferFromPropertiesOp>().count(0).build()),
            R"("odd.infer_from_properties"() <{count = 0 : i64, )"
            "width = 8 : i32}> : () -> ()");
}

TEST_F(Shapes, InferenceGivesAnyNumberOfResults) {
  for (unsigned count : {47, 90, 96, 97, 1000}) {
    auto op = make<odd::InferFromPropertiesOp>().count(count).width(32).build();
    EXPECT_EQ(llvm::count(op->getResultTypes(), i32), count);
    EXPECT_EQ(op->getNumResults(), count);
    finish(op);
  }
}

TEST_F(Shapes, ResultFollowsAnOperandAfterAVariadic) {
  // The inference that mlir-tblgen writes takes `last` to be the second
  // operand, so only an op with one of `leading` verifies.
  for (unsigned count : {0, 2}) {
    SmallVector<Value> leading(count, v0);
    auto op = make<odd::FollowsOp>().leading(leading).last(real3).build();
    EXPECT_EQ(op.getType(), f32);
    op.erase();
  }
  auto old = make<odd::FollowsOp>().leading(v0).last(real3).build();
  EXPECT_EQ(finish(from(old).last(index4).build()),
            R"("odd.follows"(%arg0, %arg4) : (i32, index) -> index)");
}

TEST_F(Shapes, ResultsFollowOneAnother) {
  EXPECT_EQ(finish(make<odd::TransformsOp>()
                       .input(real3)
                       .seed(builder.getI8IntegerAttr(1))
                       .build()),
            R"("odd.transforms"(%arg3) <{seed = 1 : i8}> )"
            ": (f32) -> (tuple<f32>, tuple<f32>, i8)");
}

TEST_F(Shapes, OptionalResult) {
  EXPECT_EQ(finish(make<odd::MaybeTokenOp>().input(v0).build()),
            R"("odd.maybe_token"(%arg0) : (i32) -> i32)");
  EXPECT_EQ(finish(make<odd::MaybeTokenOp>().input(v0).token(true).build()),
            R"("odd.maybe_token"(%arg0) : (i32) -> (i32, index))");
}

TEST_F(Shapes, PlainValues) {
  EXPECT_EQ(finish(make<odd::AttributesOp>()
                       .bits({true, false})
                       .confined(0)
                       .either(builder.getStringAttr("s"))
                       .elements({1, -2})
                       .huge(UINT64_MAX)
                       .nested({{0}, {}, {1, 2}})
                       .real(0.5)
                       .shade(odd::Shade::Dark)
                       .signless(-1)
                       .symbols({"f"})
                       .texts({"a", std::string("b")})
                       .tiny(-128)
                       .build()),
            R"("odd.attributes"() <{bits = array<i1: true, false>, )"
            R"(confined = 0 : index, either = "s", )"
            "elements = dense<[1, -2]> : tensor<2xi32>, "
            "huge = 18446744073709551615 : ui64, "
            "nested = [[0], [], [1, 2]], "
            "real = 5.000000e-01 : f32, shade = 1 : i32, "
            R"(signless = -1 : i32, symbols = [@f], texts = ["a", "b"], )"
            "tiny = -128 : si8}> : () -> ()");
}

TEST_F(Shapes, AnIntegerThatWouldLoseBitsIsRefused) {
  auto expectTooWide = [&](const auto &opBuilder, const std::string &field) {
    std::string failure = failureOf(opBuilder);
    EXPECT_TRUE(StringRef(failure).contains(
        "'" + field + "' was given an integer that is too wide"))
        << failure;
  };
  const int64_t limit = int64_t(1) << 32;
  expectTooWide(make<odd::AttributesOp>().tiny(256), "tiny");
  expectTooWide(make<odd::AttributesOp>().tiny(-129), "tiny");
  expectTooWide(make<odd::AttributesOp>().signless(limit), "signless");
  expectTooWide(make<odd::AttributesOp>().signless(UINT64_MAX), "signless");
  expectTooWide(make<odd::AttributesOp>().elements({1, limit}), "elements");
  expectTooWide(make<odd::AttributesOp>().elements(limit), "elements");
#if LLVM_VERSION_MAJOR >= 20
  expectTooWide(make<odd::PropertiesOp>().small(limit).text("").numbers({}),
                "small");
#endif
  for (int64_t allOnes : {int64_t(-1), limit - 1})
    EXPECT_EQ(finish(make<odd::AttributesOp>().signless(allOnes).build()),
              R"("odd.attributes"() <{signless = -1 : i32}> : () -> ())");
}

TEST_F(Shapes, Defaults) {
  auto elements = builder.getI32TensorAttr({1});
  EXPECT_EQ(finish(make<odd::DefaultsOp>().list({}).build()),
            R"("odd.defaults"() <{opaque, stored = 7 : i32, text = "*/"}> )"
            ": () -> ()");
  EXPECT_EQ(finish(make<odd::DefaultsOp>()
                       .implied(9)
                       .list({0})
                       .stored(0)
                       .text("")
                       .opaque(elements)
                       .build()),
            R"("odd.defaults"() <{implied = 9 : i32, list = array<i64: 0>, )"
            "opaque = dense<1> : tensor<1xi32>, stored = 0 : i32, "
            R"(text = ""}> : () -> ())");
}

TEST_F(Shapes, PropertiesInCArrays) {
  EXPECT_EQ(
      finish(make<odd::ArraysOp>().fitsInWord({1}).larger({3, 4, 5}).build()),
      R"("odd.arrays"() <{fits_in_word = array<i64: 1>, )"
      "larger = array<i64: 3, 4, 5>}> : () -> ()");
}

#if LLVM_VERSION_MAJOR >= 20
TEST_F(Shapes, PropertyDefaults) {
  auto op = make<odd::PropertiesOp>().small(0).text("").numbers({}).build();
  EXPECT_EQ(op.getSmall(), 0);
  EXPECT_EQ(op.getText(), "");
  EXPECT_TRUE(op.getNumbers().empty());
  EXPECT_TRUE(op.getWords().empty());
  EXPECT_EQ(op.getMaybe(), std::nullopt);
  EXPECT_EQ(op.getMaybeText(), std::nullopt);
  EXPECT_FALSE(op.getUnit());
  EXPECT_EQ(op.getFive(), 5);
  EXPECT_TRUE(op.getYes());
  finish(op);
}

TEST_F(Shapes, Properties) {
  auto kept = make<odd::PropertiesOp>()
                  .small(-1)
                  .text(std::string(100, 'x'))
                  .numbers(SmallVector<int64_t>{1, 2})
                  .words({"a", "b"})
                  .maybe(0)
                  .maybeText("y")
                  .unit()
                  .five(0)
                  .yes(false);
  odd::PropertiesOp op = kept.build();
  EXPECT_EQ(op.getSmall(), -1);
  EXPECT_EQ(op.getText(), std::string(100, 'x'));
  EXPECT_EQ(op.getNumbers().vec(), std::vector<int64_t>({1, 2}));
  EXPECT_EQ(op.getWords().vec(), std::vector<std::string>({"a", "b"}));
  EXPECT_EQ(op.getMaybe(), 0);
  EXPECT_EQ(op.getMaybeText(), "y");
  EXPECT_TRUE(op.getUnit());
  EXPECT_EQ(op.getFive(), 0);
  EXPECT_FALSE(op.getYes());

  odd::PropertiesOp changed =
      from(op).maybe(std::nullopt).five(std::nullopt).numbers({0}).build();
  EXPECT_EQ(changed.getMaybe(), std::nullopt);
  EXPECT_EQ(changed.getFive(), 5);
  EXPECT_EQ(changed.getNumbers().vec(), std::vector<int64_t>({0}));
  EXPECT_EQ(changed.getMaybeText(), "y");
  finish(op);
}
#endif

TEST_F(Shapes, RegionsNamedAsKeywords) {
  EXPECT_EQ(
      finish(make<odd::KeywordsOp>().if_().build()),
      R"("odd.keywords"() ({ "odd.stop"() : () -> () }, { }) : () -> ())");
  auto op = make<odd::KeywordsOp>()
                .case_(filler(2))
                .else_(filler(1))
                .case_({f32}, filler(3))
                .if_(filler(0))
                .build();
  SmallVector<size_t> sizes;
  for (Region &region : op->getRegions())
    sizes.push_back(region.front().getOperations().size());
  EXPECT_EQ(sizes, SmallVector<size_t>({1, 2, 3, 4}));
  EXPECT_EQ(op.getCase()[1].getArgument(0).getType(), f32);
  finish(op);
}

TEST_F(Shapes, VariadicSuccessors) {
  Block *entry = builder.getBlock();
  Region &region = scope->getContent();
  SmallVector<Block *> blocks;
  for (unsigned i = 0; i != 2; ++i) {
    blocks.push_back(builder.createBlock(&region, region.end()));
    make<odd::StopOp>().build();
  }
  builder.setInsertionPointToEnd(entry);
  EXPECT_EQ(finish(make<odd::JumpOp>().fallback(blocks[1]).build()),
            R"("odd.jump"()[^bb2] : () -> ())");
  EXPECT_EQ(
      finish(make<odd::JumpOp>().targets(blocks).fallback(blocks[1]).build()),
      R"("odd.jump"()[^bb2, ^bb1, ^bb2] : () -> ())");
}

TEST_F(Shapes, ReservedNames) {
  EXPECT_EQ(finish(make<odd::ReservedOp>()
                       .allOperands_(v2)
                       .tryBuild_(v1)
                       .build_(v0)
                       .buildOrFold_(1)
                       .buildAndReplace_()
                       .discardableAttr_()
                       .allResultTypes_()
                       .build()),
            R"("odd.reserved"(%arg0, %arg1, %arg2) <{all_result_types, )"
            "buildAndReplace, build_or_fold = 1 : i32, discardable_attr}> "
            ": (i32, i32, i32) -> ()");
}

TEST_F(Shapes, NamesThatTheBuildersUseThemselves) {
  auto op = make<odd::ClashOp>().clash(v0).clashOp(v1).spec(v2).missing(v0);
  auto more = op.editing(v1).next(v2).value(v0).copy(v1).store(v2).words(v0);
  auto all = more.complete(v1).mb(v2).std(v0).rebuild(v1);
  odd::ClashOp built = all.odsDraft().check().kInfo().fields().op().build();
  for (auto [position, operand] : llvm::enumerate(built->getOperands()))
    EXPECT_EQ(operand, builder.getBlock()->getArgument(position % 3));
  EXPECT_EQ(built->getAttrDictionary().size(), 5U);
  finish(built);
}

TEST_F(Shapes, OpsInOtherNamespaces) {
  EXPECT_EQ(finish(make<outer::elsewhere::ElsewhereOp>().build()),
            R"("odd.elsewhere"() : () -> ())");
  EXPECT_EQ(finish(make<::GlobalOp>().build()), R"("odd.global"() : () -> ())");
}

TEST_F(Shapes, DigitsAndProse) {
  EXPECT_EQ(finish(make<odd::ThreeDOp>().x_3d(v0).is_2D().build()),
            R"("odd.3d.point"(%arg0) <{is_2D}> : (i32) -> ())");
}

TEST_F(Shapes, AttributesOutOfProperties) {
  if (LLVM_VERSION_MAJOR >= 23)
    GTEST_SKIP() << "every dialect has its attributes in properties";
  EXPECT_EQ(finish(make<bare::GroupsOp>()
                       .label("l")
                       .flag()
                       .groups({{v0}, {}})
                       .discardableAttr("a.b", builder.getUnitAttr())
                       .build()),
            R"("bare.groups"(%arg0) {a.b, flag, label = "l", )"
            "sizes = array<i32: 1, 0>, stored = 7 : i32} : (i32) -> ()");
}

TEST_F(Shapes, InferenceReadsAttributesOutOfProperties) {
  if (LLVM_VERSION_MAJOR >= 23)
    GTEST_SKIP() << "every dialect has its attributes in properties";
  auto old = make<bare::InferOp>().counted({v1, v2}).build();
  EXPECT_EQ(old.getType(), builder.getIntegerType(16));
  EXPECT_EQ(finish(from(old).counted(v1).build()),
            R"("bare.infer"(%arg1) {width = 8 : i32} : (i32) -> i8)");
}

TEST_F(Shapes, NativePropertyTakesAttributesAlong) {
  EXPECT_EQ(finish(make<bare::NativeOp>().count(2).width(3).build()),
            R"("bare.native"() <{count = 2 : i64, width = 3 : i32}> )"
            ": () -> i6");
}

#if LLVM_VERSION_MAJOR < 22
TEST_F(Shapes, SegmentsOutOfProperties) {
  EXPECT_EQ(
      finish(make<bare::SegmentsOp>().rest(v0).tail({f32, f32}).build()),
      R"("bare.segments"(%arg0) {operandSegmentSizes = array<i32: 0, 1>, )"
      "resultSegmentSizes = array<i32: 0, 2>} : (i32) -> (f32, f32)");
}
#endif

} // namespace
