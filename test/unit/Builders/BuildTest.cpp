// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The four ways to build: when they act, and how they fail.

#include "Fixture.h"

namespace mlir::builders::test {
namespace {

using Build = BuilderTest;
using BuildDeathTest = BuilderTest;

TEST_F(Build, ReadsTheInsertionPointOnlyWhenItBuilds) {
  auto dim = make<tensor::DimOp>().source(value("tensor<?xf32>")).index(0);
  EXPECT_TRUE(body->empty());
  b.setInsertionPoint(create<gpu::BarrierOp>());
  dim.build();
  create<gpu::LaneIdOp>(nullptr);
  EXPECT_EQ(opNames(*body),
            "arith.constant tensor.dim gpu.lane_id gpu.barrier");
}

TEST_F(Build, WithNoInsertionPointTheOpIsInNoBlock) {
  b.clearInsertionPoint();
  OwningOpRef<ModuleOp> built = make<ModuleOp>().build();
  EXPECT_EQ(built.get()->getBlock(), nullptr);
  EXPECT_TRUE(succeeded(verify(*built)));
  FailureOr<ModuleOp> tried = make<ModuleOp>().tryBuild();
  ASSERT_TRUE(succeeded(tried));
  tried->erase();
}

TEST_F(Build, Locations) {
  Location other = FileLineColLoc::get(&context, "there", 2, 2);
  EXPECT_EQ(make<gpu::BarrierOp>().build().getLoc(), loc);
  EXPECT_EQ(make<gpu::BarrierOp>().loc(other).build().getLoc(), other);

  ImplicitLocOpBuilder located(other, b);
  auto dim = builders::make<tensor::DimOp>(located)
                 .source(value("tensor<?xf32>"))
                 .index(0)
                 .build();
  EXPECT_EQ(dim.getLoc(), other);
  EXPECT_EQ(dim.getIndex().getLoc(), other);
}

TEST_F(Build, AnOptionalResultIsNeverMadeUnasked) {
  auto wait = make<gpu::WaitOp>();
  Type token = type("!gpu.async.token");
  EXPECT_EQ(wait.build()->getNumResults(), 0U);
  EXPECT_EQ(wait.asyncToken(true).build().getAsyncToken().getType(), token);
  EXPECT_EQ(wait.asyncToken(false).build()->getNumResults(), 0U);
  EXPECT_EQ(wait.asyncToken(token).build().getAsyncToken().getType(), token);
  EXPECT_EQ(wait.asyncToken(Type()).build()->getNumResults(), 0U);
}

TEST_F(Build, OneResultTypeCanBeSetAndTheOthersInferred) {
  auto op = make<memref::ExtractStridedMetadataOp>()
                .source(value("memref<?x4xf32>"))
                .offset(i32)
                .build();
  EXPECT_EQ(op.getBaseBuffer().getType(), type("memref<f32>"));
  EXPECT_EQ(op->getResult(1).getType(), i32);
  EXPECT_EQ(op.getStrides().size(), 2U);
}

TEST_F(BuildDeathTest, NullValues) {
  Value x = value("f32");
  EXPECT_DEATH(
      make<arith::AddFOp>().lhs(x).rhs(Value()).build(),
      "cannot build arith.addf: operand 'rhs' is required, but is null");
  EXPECT_DEATH(make<func::ReturnOp>().operands({x, Value()}).build(),
               "func.return: operand 'operands' has a null element");
  EXPECT_DEATH(make<arith::ConstantOp>().value(IntegerAttr()).buildOrFold(),
               "arith.constant: attribute 'value' is required, but is null");
  EXPECT_DEATH(make<arith::ExtFOp>().in(x).out(Type()).build(),
               "arith.extf: result type 'out' is required, but is null");
  EXPECT_DEATH(make<spirv::BranchOp>().target(nullptr).build(),
               "spirv.Branch: successor 'target' is required, but is null");
  EXPECT_DEATH(make<scf::ExecuteRegionOp>().region(std::nullopt).build(),
               "scf.execute_region: region 'region' is required, but is null");
  EXPECT_DEATH((void)from(b, arith::AddFOp()),
               "arith.addf: the op given to from\\(\\) is null");
}

TEST_F(BuildDeathTest, FailedInference) {
  Value pointer = value("!spirv.ptr<f32, Function>");
  EXPECT_DEATH(
      make<spirv::AccessChainOp>()
          .basePtr(pointer)
          .indices(value("i32"))
          .build(),
      "spirv.AccessChain: result type 'componentPtr' could not be inferred");
}

TEST_F(BuildDeathTest, UnloadedDialect) {
  MLIRContext bare(MLIRContext::Threading::DISABLED);
  OpBuilder builder(&bare);
  Location unknown = builder.getUnknownLoc();
  EXPECT_DEATH(builders::make<gpu::BarrierOp>(builder, unknown).build(),
               "gpu.barrier: its dialect is not loaded");
  // These setters make an attribute and a type of that dialect.
  EXPECT_DEATH(builders::make<gpu::ThreadIdOp>(builder, unknown)
                   .dimension(gpu::Dimension::x)
                   .build(),
               "gpu.thread_id: its dialect is not loaded");
  EXPECT_DEATH(
      builders::make<gpu::WaitOp>(builder, unknown).asyncToken(true).build(),
      "gpu.wait: its dialect is not loaded");
}

TEST_F(BuildDeathTest, OwnNameAsDiscardable) {
  EXPECT_DEATH(make<gpu::LaneIdOp>()
                   .discardableAttr("upper_bound", b.getIndexAttr(4))
                   .build(),
               "gpu.lane_id: 'upper_bound' is an inherent attribute");
}

TEST_F(Build, TryBuildKeepsAValidOp) {
  Value source = value("tensor<?xf32>");
  EXPECT_SAME_IR(make<tensor::DimOp>().source(source).index(0).tryBuild(),
                 create<tensor::DimOp>(source, 0));
  FailureOr<gpu::BarrierOp> barrier = make<gpu::BarrierOp>().tryBuild();
  ASSERT_TRUE(succeeded(barrier));
  EXPECT_EQ(barrier->getOperation(), &body->back());
  EXPECT_EQ(diagnostics, "");
}

TEST_F(Build, TryBuildReportsWhatBuildWouldDieOf) {
  Value x = value("f32");
  EXPECT_REFUSED(make<arith::AddFOp>().lhs(x).rhs(Value()),
                 "cannot build arith.addf: operand 'rhs' is required");
  Value source = value("tensor<4xf32>");
  EXPECT_REFUSED(
      make<tensor::CollapseShapeOp>().src(source).reassociation({{0, 1}}),
      "result type 'result' could not be inferred");
}

TEST_F(Build, TryBuildVerifiesInPlace) {
  Value x = value("f32");
  EXPECT_REFUSED(make<arith::AddIOp>().lhs(x).rhs(x), "must be signless");
  EXPECT_REFUSED(make<scf::YieldOp>(), "expects parent op");
  EXPECT_TRUE(succeeded(make<func::ReturnOp>().tryBuild()));
}

TEST_F(Build, FailedTryBuildRemovesItsConstants) {
  Value scalar = value("f32");
  EXPECT_REFUSED(make<tensor::DimOp>().source(scalar).index(0),
                 "operand 'source'");
}

TEST_F(Build, FailedTryBuildKeepsWhatACallbackDidOutside) {
  auto region = make<scf::ExecuteRegionOp>().region(
      [&](OpBuilder &b, Location loc, ValueRange) {
        OpBuilder::InsertionGuard guard(b);
        b.setInsertionPointToStart(body);
        createAt<gpu::BarrierOp>(b, loc);
      });
  EXPECT_TRUE(failed(region.tryBuild()));
  EXPECT_EQ(opNames(*body), "gpu.barrier");
}

TEST_F(Build, FoldsToAnOperand) {
  Value x = value("i32");
  Value zero = create<arith::ConstantIntOp>(0, 32);
  EXPECT_EQ(make<arith::AddIOp>().lhs(x).rhs(zero).buildOrFold(), x);
  EXPECT_EQ(opNames(*body), "arith.constant");
}

TEST_F(Build, FoldsAsCreateOrFoldDoes) {
  Value x = value("i32");
  Value two = create<arith::ConstantIntOp>(2, 32);
  // To a new constant, in place by swapping the operands, and not at all.
  for (auto [lhs, rhs] : {std::pair(two, two), {two, x}, {x, x}}) {
    auto ours = make<arith::MulIOp>().lhs(lhs).rhs(rhs);
    SmallVector<Value> operands = {lhs, rhs};
    EXPECT_SAME_IR(ours.buildOrFold(), b.createOrFold<arith::MulIOp>(
                                           loc, operands[0], operands[1]));
  }
}

TEST_F(Build, FoldingLeavesNoUnusedIndexBehind) {
  Value size = make<tensor::DimOp>()
                   .source(value("tensor<7xf32>"))
                   .index(0)
                   .buildOrFold();
  EXPECT_EQ(getConstantIntValue(size), 7);
  EXPECT_EQ(opNames(*body), "arith.constant");
}

TEST_F(Build, FoldsSeveralResultsOrNone) {
  Value x = value("i32");
  Value zero = create<arith::ConstantIntOp>(0, 32);
  SmallVector<Value> sum =
      make<arith::AddUIExtendedOp>().lhs(x).rhs(zero).buildOrFold();
  ASSERT_EQ(sum.size(), 2U);
  EXPECT_EQ(sum[0], x);
  EXPECT_EQ(getConstantIntValue(sum[1]), 0);
  EXPECT_TRUE(make<gpu::BarrierOp>().buildOrFold().empty());
  EXPECT_TRUE(isa<gpu::BarrierOp>(body->back()));
}

TEST_F(Build, Replaces) {
  Value x = value("f32");
  auto old = create<arith::AddFOp>(x, x);
  auto user = create<arith::NegFOp>(old.getResult());
  IRRewriter rewriter(old);
  auto product = builders::make<arith::MulFOp>(rewriter, loc)
                     .lhs(x)
                     .rhs(x)
                     .buildAndReplace(rewriter, old);
  EXPECT_EQ(user.getOperand(), product.getResult());
  EXPECT_EQ(opNames(*body), "arith.mulf arith.negf");
}

TEST_F(BuildDeathTest, ReplacingWithAnotherNumberOfResults) {
  Operation *old = parse("arith.constant 1 : i32");
  IRRewriter rewriter(old);
  EXPECT_DEATH(make<gpu::BarrierOp>().buildAndReplace(rewriter, old),
               "gpu.barrier: it has 0 results, but the op to replace has 1");
}

} // namespace
} // namespace mlir::builders::test
