// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The six forms of a region's setter, implicit terminators, and timing.

#include "Fixture.h"

namespace mlir::builders::test {
namespace {

class Regions : public BuilderTest {
protected:
  auto loop() { return make<scf::ForOp>().lowerBound(n).upperBound(n).step(n); }
  scf::ExecuteRegionOp twoBlocks() {
    return parseAs<scf::ExecuteRegionOp>(R"(
      scf.execute_region -> index {
        spirv.Branch ^next
      ^next:
        %sum = arith.addi %a0, %a0 : index
        scf.yield %sum : index
      })");
  }

  Value n = value("index");
  Value flag = value("i1");
  Value x = value("f32");
};
using RegionsDeathTest = Regions;

TEST_F(Regions, CallbackWithHintedArguments) {
  EXPECT_SAME_IR(
      loop().initArgs(x).region(yieldArgument<scf::YieldOp>(1)).build(),
      parse("scf.for %i = %a0 to %a0 step %a0 iter_args(%v = %a2) -> f32 {"
            "  scf.yield %v : f32 }"));
}

TEST_F(Regions, CallbackWithGivenArguments) {
  SmallVector<Type> seen;
  auto op = make<scf::ExecuteRegionOp>()
                .region({i32, f32},
                        [&](OpBuilder &, Location given, ValueRange args) {
                          EXPECT_EQ(given, loc);
                          llvm::append_range(seen, args.getTypes());
                        })
                .build();
  EXPECT_EQ(seen, SmallVector<Type>({i32, f32}));
  EXPECT_EQ(op.getRegion().getArgument(1).getLoc(), loc);
}

TEST_F(Regions, AnyNumberOfArguments) {
  for (unsigned count = 0; count < 130; count += 3) {
    SmallVector<Value> inits(count, x);
    scf::ForOp op = loop().initArgs(inits).region().build();
    ASSERT_EQ(op.getRegion().getNumArguments(), count + 1);
    EXPECT_EQ(op.getRegion().getArgument(count).getLoc(), loc);
    EXPECT_TRUE(llvm::equal(op.getInitArgs(), inits));
    EXPECT_EQ(op.getResultTypes(), TypeRange(inits));
  }
}

TEST_F(Regions, EntryBlockToFillLater) {
  EXPECT_SAME_IR(loop().region().build(), create<scf::ForOp>(n, n, n));
  auto argumentsOf = [](scf::ForOp op) {
    return llvm::to_vector(op.getRegion().getArgumentTypes());
  };
  using Types = SmallVector<Type>;
  EXPECT_EQ(argumentsOf(loop().region({i32, f32}).build()), Types({i32, f32}));
  EXPECT_EQ(argumentsOf(loop().region(i32).build()), Types({i32}));
  EXPECT_EQ(argumentsOf(loop().region(Types{f32}).build()), Types({f32}));
  EXPECT_EQ(argumentsOf(loop().region({}).build()), Types());
}

TEST_F(Regions, AnyKindOfCallable) {
  auto expected = [&] {
    parse("scf.for %i = %a0 to %a0 step %a0 { gpu.barrier }");
  };
  using Signature = void(OpBuilder &, Location, ValueRange);
  EXPECT_SAME_IR(loop().region(barrier).build(), expected());
  EXPECT_SAME_IR(loop().region(std::function<Signature>(barrier)).build(),
                 expected());
  EXPECT_SAME_IR(loop().region(function_ref<Signature>(barrier)).build(),
                 expected());
  EXPECT_SAME_IR(
      loop()
          .region([owned = std::make_unique<int>()](
                      auto &b, auto loc, auto args) { barrier(b, loc, args); })
          .build(),
      expected());
  EXPECT_SAME_IR(loop().region(function_ref<Signature>()).build(),
                 loop().region().build());
}

TEST_F(Regions, CloneLeavesItsSourceAndCanBeBuiltAgain) {
  scf::ExecuteRegionOp source = twoBlocks();
  auto copy = make<scf::ExecuteRegionOp>().region(clone(source.getRegion()));
  EXPECT_SAME_IR(copy.build(), twoBlocks());
  EXPECT_SAME_IR(copy.build(), twoBlocks());
}

TEST_F(Regions, TakeMovesTheBlocksWhenItBuilds) {
  scf::ExecuteRegionOp source = twoBlocks();
  Block *last = &source.getRegion().back();
  auto taker = make<scf::ExecuteRegionOp>().region(take(source.getRegion()));
  EXPECT_EQ(last->getParentOp(), source);
  scf::ExecuteRegionOp op = taker.build();
  EXPECT_TRUE(source.getRegion().empty());
  EXPECT_EQ(&op.getRegion().back(), last);
  EXPECT_EQ(op->getResult(0).getType(), index);
  EXPECT_TRUE(succeeded(verify(op)));
}

TEST_F(RegionsDeathTest, TakingTwice) {
  auto taker =
      make<scf::ExecuteRegionOp>().region(take(twoBlocks().getRegion()));
  auto copy = taker.loc(loc);
  taker.build();
  const char *message =
      "scf.execute_region: region 'region' was taken by an earlier build";
  EXPECT_DEATH(taker.build(), message);
  EXPECT_DEATH(copy.build(), message);
}

TEST_F(Regions, FailedTryBuildGivesTakenBlocksBack) {
  scf::ExecuteRegionOp source = twoBlocks();
  auto taker = make<scf::ExecuteRegionOp>().region(take(source.getRegion()));
  EXPECT_REFUSED(taker.result(f32), "along control flow edge");
  EXPECT_TRUE(succeeded(taker.result(index).tryBuild()));
  EXPECT_TRUE(source.getRegion().empty());
}

TEST_F(Regions, AnOptionalRegionStaysEmptyAndCanBeUnset) {
  auto branch = make<scf::IfOp>().condition(flag).thenRegion();
  EXPECT_SAME_IR(branch.build(), create<scf::IfOp>(flag, false));
  EXPECT_SAME_IR(branch.elseRegion().build(), create<scf::IfOp>(flag, true));
  EXPECT_SAME_IR(branch.elseRegion(std::nullopt).build(),
                 create<scf::IfOp>(flag, false));
}

TEST_F(Regions, AVariadicRegionGrowsAtEachCall) {
  auto oneCase =
      make<scf::IndexSwitchOp>().arg(n).defaultRegion().caseRegions(barrier);
  auto twoCases = oneCase;
  twoCases.caseRegions();
  EXPECT_SAME_IR(twoCases.cases({3, 5}).build(), parse(R"(
    scf.index_switch %a0 case 3 { gpu.barrier scf.yield } case 5 { scf.yield }
    default {})"));
  EXPECT_EQ(oneCase.cases({3}).build().getCaseRegions().size(), 1U);
}

TEST_F(Regions, ImplicitTerminatorOnlyWhereValid) {
  EXPECT_EQ(opNames(*loop().region(barrier).build().getBody()),
            "gpu.barrier scf.yield");
  EXPECT_EQ(opNames(*loop().initArgs(x).region(barrier).build().getBody()),
            "gpu.barrier");
  auto ownYield = [](OpBuilder &b, Location loc, ValueRange) {
    createAt<scf::YieldOp>(b, loc);
  };
  EXPECT_EQ(opNames(*loop().region(ownYield).build().getBody()), "scf.yield");

  // The other branch shows that this op has a result.
  auto branch = make<scf::IfOp>()
                    .condition(flag)
                    .thenRegion(yieldValue<scf::YieldOp>(x))
                    .elseRegion()
                    .build();
  EXPECT_TRUE(branch.elseBlock()->empty());

  // These terminators need operands.
  auto generate =
      make<tensor::GenerateOp>().result(type("tensor<4xf32>")).body().build();
  EXPECT_TRUE(generate.getBody().front().empty());
  auto map = make<linalg::MapOp>().init(value("memref<f32>")).mapper().build();
  EXPECT_TRUE(map.getMapper().front().empty());
}

TEST_F(Regions, NoTerminatorForTakenOrClonedBlocks) {
  Region source;
  source.emplaceBlock().addArgument(index, loc);
  EXPECT_TRUE(loop().region(clone(source)).build().getBody()->empty());
  EXPECT_TRUE(loop().region(take(source)).build().getBody()->empty());
}

TEST_F(Regions, CallbacksRunInODSOrderOnUnattachedRegions) {
  std::string order;
  auto noting = [&](char mark) {
    return [&, mark](OpBuilder &given, Location loc, ValueRange) {
      order += mark;
      EXPECT_EQ(&given, &b);
      EXPECT_EQ(given.getBlock()->getParentOp(), nullptr);
      EXPECT_TRUE(body->empty());
      createAt<scf::YieldOp>(given, loc, x);
    };
  };
  auto branch = make<scf::IfOp>()
                    .elseRegion(noting('e'))
                    .thenRegion(noting('t'))
                    .condition(flag);
  EXPECT_EQ(order, "");
  scf::IfOp op = branch.build();
  EXPECT_EQ(order, "te");
  EXPECT_EQ(op->getResult(0).getType(), f32);
}

TEST_F(Regions, TheInsertionPointIsRestored) {
  b.setInsertionPoint(create<gpu::BarrierOp>());
  auto wandering = loop().region(
      [](OpBuilder &b, Location, ValueRange) { b.clearInsertionPoint(); });
  wandering.build();
  EXPECT_TRUE(succeeded(wandering.tryBuild()));
  create<arith::NegFOp>(x);
  EXPECT_EQ(opNames(*body), "scf.for scf.for arith.negf gpu.barrier");
}

TEST_F(Regions, TryBuildInsideACallback) {
  auto outer = loop().region([&](OpBuilder &, Location, ValueRange args) {
    auto inner = make<scf::ForOp>().lowerBound(args[0]).upperBound(n).region(
        [&](OpBuilder &, Location, ValueRange inner) {
          create<arith::AddIOp>(args[0], inner[0]);
          create<arith::NegFOp>(x);
        });
    EXPECT_TRUE(failed(inner.step(x).tryBuild()));
    auto broken = make<scf::ExecuteRegionOp>();
    EXPECT_TRUE(failed(broken.region(barrier).tryBuild()));
    auto invalid = [&](OpBuilder &, Location, ValueRange) {
      create<arith::NegFOp>(n);
      create<scf::YieldOp>();
    };
    EXPECT_TRUE(failed(broken.region(invalid).tryBuild()));
    diagnostics.clear();
    EXPECT_TRUE(succeeded(inner.step(n).tryBuild())) << diagnostics;
  });
  EXPECT_EQ(opNames(*outer.build().getBody()), "scf.for scf.yield");
}

} // namespace
} // namespace mlir::builders::test
