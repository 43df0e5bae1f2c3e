// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// With no hints, a mistake is refused: it neither crashes nor changes a value.

#include "Fixture.h"
#include "HintedBuilders.h"
#include "OddBuilders.h"

using namespace mlir;

namespace {

class Refusal : public Fixture {
protected:
  Value tensorOf(Type element) {
    return builder.getBlock()->addArgument(RankedTensorType::get({4}, element),
                                           loc);
  }
  template <typename Builder>
  void expectRefused(const Builder &op, StringRef message) {
    std::string said = failureOf(op);
    EXPECT_TRUE(StringRef(said).contains(message)) << said;
  }
};

TEST_F(Refusal, InferenceSeesNoOperandThatBreaksItsConstraint) {
  expectRefused(make<odd::LadleOp>().soup(real3),
                "odd.ladle: operand 'soup' must be a soup, but is f32");
  EXPECT_EQ(make<odd::LadleOp>().soup(tensorOf(i1)).tryBuild()->getType(), i1);
}

TEST_F(Refusal, InferenceSeesNoRegionThatIsLeftToFill) {
  expectRefused(make<odd::StewOp>().recipe(),
                "region 'recipe' has no terminator yet, so the result type "
                "must be given");
  odd::StewOp unfinished = make<odd::StewOp>().recipe().dish(i32).build();
  EXPECT_EQ(from(unfinished).build().getType(), i32);
}

TEST_F(Refusal, InferenceReadsTheOperandThatOdsNames) {
  Value other = tensorOf(i1);
  auto element = make<odd::ElementOp>().whole(tensorOf(f32));
  for (size_t count : {0, 1, 3})
    EXPECT_EQ(
        element.before(SmallVector<Value>(count, other)).build().getType(),
        f32);
  EXPECT_EQ(make<odd::TupleOp>().parts(v0).build().getType(),
            builder.getTupleType(i32));
  expectRefused(make<odd::TupleOp>().parts({v0, real3}),
                "operand 'parts' doesn't hold exactly one value, so the result "
                "type must be given");
}

TEST_F(Refusal, APreconditionIsForTryBuildAlone) {
  auto yield = make<hinted::YieldOp>().values(SmallVector<Value>(9, v0));
  expectRefused(yield, "cannot build hinted.yield: it yields too much");
  EXPECT_EQ(yield.build()->getNumOperands(), 9U);
}

TEST_F(Refusal, ANumberFitsItsAttributesType) {
  const auto op = make<odd::NumbersOp>();
  expectRefused(op.sig(200),
                "attribute 'sig' was given an integer that is too wide");
  expectRefused(op.sig(-129), "too wide");
  expectRefused(op.uns(-1), "too wide");
  expectRefused(op.any(256), "too wide");
  expectRefused(op.wide(UINT64_MAX), "too wide");
  expectRefused(op.nibble(16), "too wide");
  expectRefused(op.sigs({1, 200}), "too wide");
  expectRefused(op.real(1e39),
                "attribute 'real' was given a number that is out of range");
  expectRefused(op.reals({1.0, 1e39}), "out of range");
  EXPECT_EQ(finish(op.sig(-128).uns(255).any(-1).nibble(15).real(0.5).build()),
            "\"odd.numbers\"() <{any = -1 : i8, nibble = -1 : i4, real = "
            "5.000000e-01 "
            ": f32, sig = -128 : si8, uns = 255 : ui8}> : () -> ()");
}

} // namespace
