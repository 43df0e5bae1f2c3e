// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// tryBuild gives an op or a diagnostic, wherever it is called and whatever it
// is given. test/Sweep does the same for every op.

#include "Fixture.h"

#include "mlir-builders/Affine.h"
#include "mlir-builders/ControlFlow.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Transforms/DialectConversion.h"

namespace mlir::builders::test {
namespace {

using TryBuild = BuilderTest;
using TryBuildDeathTest = BuilderTest;

TEST_F(TryBuild, NamesTheFieldThatBreaksItsConstraint) {
  Value x = value("f32"), n = value("index"), buffer = value("memref<4xf32>");
  EXPECT_REFUSED(
      make<tensor::ExtractOp>().tensor(x),
      "tensor.extract: operand 'tensor' must be ranked tensor of any");
  EXPECT_TRUE(StringRef(diagnostics).ends_with(" values, but is f32\n"));
  EXPECT_REFUSED(make<memref::LoadOp>().memref(n).indices(buffer),
                 "operand 'memref' must be memref of any");
  EXPECT_REFUSED(make<memref::LoadOp>().memref(buffer).indices({n, x}),
                 "operand 'indices' must be index, but is f32");
#if LLVM_VERSION_MAJOR >= 22
  EXPECT_REFUSED(make<vector::ExtractOp>().source(x).mixedPosition({0}),
                 "operand 'source' must be vector");
#endif
  EXPECT_REFUSED(make<vector::ShuffleOp>().v1(x).v2(x).mask({0}),
                 "operand 'v1' must be");
  EXPECT_REFUSED(make<arith::ExtFOp>().in(x).out(index),
                 "result type 'out' must be floating-point-like, but is index");
  EXPECT_REFUSED(make<memref::AllocOp>().memref(buffer.getType()).alignment(-8),
                 "attribute 'alignment' must be ");
}

TEST_F(TryBuild, ChecksOperandsBeforeHintsWorkOutAttributes) {
  Value x = value("f32");
#if LLVM_VERSION_MAJOR >= 22
  EXPECT_REFUSED(make<vector::TransferReadOp>().base(x).padding(x).vector(
                     type("vector<4xf32>")),
                 "operand 'base' must be shaped");
#endif
  EXPECT_REFUSED(make<tensor::ExtractSliceOp>().source(x).mixedSizes({1}),
                 "operand 'source' must be ranked tensor");
}

#ifndef NDEBUG
TEST_F(TryBuildDeathTest, BuildSaysTheSameWithAssertions) {
  EXPECT_DEATH(make<tensor::ExtractOp>().tensor(value("f32")).build(),
               "operand 'tensor' must be ranked tensor");
}
#endif

TEST_F(TryBuild, FromTakesAnOpThatBreaksItsConstraints) {
  Value tensor = value("tensor<f32>");
  auto broken = create<tensor::ExtractOp>(f32, value("f32"), ValueRange());
  EXPECT_REFUSED(from(b, broken), "operand 'tensor' must be ranked tensor");
  EXPECT_TRUE(succeeded(from(b, broken).tensor(tensor).tryBuild()));
}

TEST_F(TryBuild, RefusesElementTypesThatLinalgCannotCombine) {
  Value reals = value("tensor<4x4xf32>");
  Value complex = value("tensor<4x4xcomplex<f32>>");
#if LLVM_VERSION_MAJOR >= 22
  Value integers = value("tensor<4x4xi32>");
  auto op = make<linalg::ElementwiseOp>().outputs(integers);
  EXPECT_REFUSED(
      op.kind(linalg::ElementwiseKind::add).inputs({reals, integers}),
      "cannot apply 'add' to the element types f32, i32, i32");
  EXPECT_REFUSED(op.kind(linalg::ElementwiseKind::exp).inputs(integers),
                 "cannot apply 'exp' to the element types i32, i32");
#endif
  EXPECT_REFUSED(
      make<linalg::MatmulOp>().inputs({complex, reals}).outputs(reals),
      "cannot combine the element types complex<f32>, f32, f32");
  Value vectors = value("memref<4xvector<2xf32>>");
  EXPECT_TRUE(succeeded(
      make<linalg::CopyOp>().inputs(vectors).outputs(vectors).tryBuild()));
}

TEST_F(TryBuild, KeepsFromAVerifierWhatItWouldCrashOn) {
  Value x = value("f32"), mask = value("vector<2xi1>"), n = value("index");
  EXPECT_REFUSED(
      make<arith::SelectOp>().condition(mask).trueValue(x).falseValue(x),
      "a shaped condition needs a shaped result");
  Value unranked = value("tensor<*xf32>");
  EXPECT_REFUSED(make<arith::ExtFOp>().in(unranked).out(unranked.getType()),
                 "a cast of tensors needs ranked types");
#if LLVM_VERSION_MAJOR >= 22
  Value tiles = value("tensor<2x?xf32>"), whole = value("tensor<?xf32>");
  EXPECT_REFUSED(make<linalg::UnPackOp>()
                     .source(tiles)
                     .dest(whole)
                     .innerDimsPos({0})
                     .staticInnerTiles({kDynamic}),
                 "it needs one of 'innerTiles' for each dynamic one");
#endif
  auto launch = make<gpu::LaunchOp>().gridSizeX(n).gridSizeY(n).gridSizeZ(n);
  EXPECT_REFUSED(
      launch.blockSizeX(n).blockSizeY(n).blockSizeZ(n).body(TypeRange()),
      "its body has too few arguments");
}

// Without assertions, MLIR reads garbage for most of these and goes on.
TEST_F(TryBuild, KeepsFromAVerifierWhatItAssertsOn) {
  Value n = value("index"), row = value("tensor<4xf32>");
  Value unranked = value("tensor<*xf32>");
  EXPECT_REFUSED(make<arith::BitcastOp>().in(n).out(f32), "no fixed width");
  EXPECT_REFUSED(
      make<tensor::BitcastOp>().source(row).dest(type("tensor<4xindex>")),
      "integers or floats");
  EXPECT_REFUSED(
      make<tensor::ExtractSliceOp>().source(row).staticSizes({kDynamic}),
      "one operand for each dynamic entry");
  EXPECT_REFUSED(
      make<linalg::TransposeOp>().input(row).init(row).permutation({-1}),
      "an index that is out of range");
  EXPECT_REFUSED(
      make<linalg::PoolingNwcSumOp>().inputs({row, unranked}).outputs(row),
      "its operands must be ranked");
  EXPECT_REFUSED(make<tensor::ConcatOp>()
                     .inputs(row)
                     .dim(b.getI64IntegerAttr(-1))
                     .result(row.getType()),
                 "its 'dim' must not be negative");
  Value gaussian = value("tensor<4xcomplex<i32>>");
  EXPECT_REFUSED(make<linalg::CopyOp>().inputs(row).outputs(gaussian),
                 "cannot cast between the element types f32, complex<i32>");
  Value complex = value("tensor<1x1x1xcomplex<f32>>");
  EXPECT_REFUSED(
      make<linalg::PoolingNwcMaxOp>().inputs({complex, row}).outputs(complex),
      "cannot combine the element types complex<f32>, f32, complex<f32>");
}

TEST_F(TryBuild, VerifiesATerminatorAgainstTheOpAroundItsCallback) {
  Value x = value("tensor<4xf32>"), n = value("index");
  auto yield = [&](OpBuilder &, Location, ValueRange args) {
    EXPECT_TRUE(failed(make<linalg::YieldOp>().values(n).tryBuild()));
    EXPECT_TRUE(failed(make<scf::YieldOp>().tryBuild()));
    EXPECT_TRUE(succeeded(make<linalg::YieldOp>().values(args[0]).tryBuild()));
  };
  EXPECT_TRUE(succeeded(
      make<linalg::MapOp>().inputs(x).init(x).mapper(yield).tryBuild()))
      << diagnostics;
  EXPECT_TRUE(StringRef(diagnostics).contains("type of yield operand 1"));
}

TEST_F(TryBuild, SeesTheLoopsAroundItsCallback) {
  context.loadDialect<affine::AffineDialect>();
  Value buffer = value("memref<4x4xf32>"), start = value("f32");
  auto outer = [&](OpBuilder &, Location, ValueRange i) {
    auto inner = [&](OpBuilder &, Location, ValueRange j) {
      auto load = make<affine::AffineLoadOp>().memref(buffer);
      Value noDimension = create<arith::AddIOp>(i[0], j[0]);
      EXPECT_TRUE(failed(load.indices({noDimension, j[0]}).tryBuild()));
      auto loaded = load.indices({i[0], j[0]}).tryBuild();
      ASSERT_TRUE(succeeded(loaded)) << diagnostics;
      auto yield = make<affine::AffineYieldOp>();
      EXPECT_TRUE(failed(yield.tryBuild()));
      EXPECT_TRUE(succeeded(yield.operands(*loaded).tryBuild())) << diagnostics;
    };
    make<affine::AffineForOp>()
        .upperBoundMap(4)
        .inits(start)
        .region(inner)
        .build();
  };
  EXPECT_TRUE(succeeded(
      make<affine::AffineForOp>().upperBoundMap(4).region(outer).tryBuild()))
      << diagnostics;
  EXPECT_EQ(opNames(*body), "affine.for");
}

TEST_F(TryBuild, NeedsNoInsertionPoint) {
  Value n = value("index");
  b.clearInsertionPoint();
  auto loop = make<scf::ForOp>().lowerBound(n).upperBound(n).step(n);
  FailureOr<scf::ForOp> built =
      loop.region([&](OpBuilder &, Location, ValueRange i) {
            EXPECT_TRUE(
                succeeded(make<arith::AddIOp>().lhs(n).rhs(i[0]).tryBuild()));
          })
          .tryBuild();
  ASSERT_TRUE(succeeded(built)) << diagnostics;
  EXPECT_EQ((*built)->getBlock(), nullptr);
  built->erase();
  EXPECT_REFUSED(make<linalg::YieldOp>(), "expected parent op");

  Block loose;
  b.setInsertionPointToEnd(&loose);
  EXPECT_REFUSED(make<linalg::YieldOp>(), "expected parent op");
  EXPECT_TRUE(succeeded(make<arith::AddIOp>().lhs(n).rhs(n).tryBuild()));
  EXPECT_EQ(loose.getParent(), nullptr);
}

TEST_F(TryBuild, ReplacesATerminator) {
  context.loadDialect<cf::ControlFlowDialect>();
  Value condition = value("i1");
  Block *next = &body->getParent()->emplaceBlock();
  Operation *barrier = create<gpu::BarrierOp>();
  auto old = create<cf::CondBranchOp>(condition, next, next);
  b.setInsertionPoint(barrier);
  EXPECT_REFUSED(make<cf::BranchOp>().dest(next), "must be the last operation");
  b.setInsertionPoint(old);
  EXPECT_TRUE(succeeded(make<cf::BranchOp>().dest(next).tryBuild()))
      << diagnostics;
  EXPECT_EQ(opNames(*body), "gpu.barrier cf.br cf.cond_br");
}

#ifdef __cpp_exceptions
TEST_F(TryBuild, SurvivesACallbackThatThrows) {
  struct : OpBuilder::Listener {
    void notifyOperationInserted(Operation *, OpBuilder::InsertPoint) override {
      ++count;
    }
    int count = 0;
  } listener;
  b.setListener(&listener);
  auto op = make<scf::ExecuteRegionOp>().region(
      [&](OpBuilder &, Location, ValueRange) {
        create<gpu::BarrierOp>();
        throw std::runtime_error("no");
      });
  EXPECT_THROW((void)op.tryBuild(), std::runtime_error);
  EXPECT_THROW(op.buildOrFold(), std::runtime_error);
  EXPECT_EQ(b.getListener(), &listener);
  EXPECT_EQ(b.getBlock(), body);
  EXPECT_EQ(listener.count, 0);
  EXPECT_TRUE(body->empty());
  EXPECT_TRUE(succeeded(make<gpu::BarrierOp>().tryBuild()));
  b.setListener(nullptr);
}
#endif

enum class Action { Merge, Move, Erase, Modify };
enum class Outcome { Kept, Invalid, RolledBack };

/// Wraps a "t.src" in an `scf.execute_region`, whose callback uses the
/// rewriter.
struct Wrap final : RewritePattern {
  Wrap(MLIRContext *context, Action action, Outcome outcome, bool tries)
      : RewritePattern("t.src", 1, context), action(action), outcome(outcome),
        tries(tries) {}

  LogicalResult matchAndRewrite(Operation *op,
                                PatternRewriter &rewriter) const override {
    auto fill = [&](OpBuilder &b, Location loc, ValueRange) {
      Block *block = b.getInsertionBlock();
      Block &source = op->getRegion(0).front();
      Operation *fresh = createAt<arith::ConstantIndexOp>(b, loc, 7);
      if (action == Action::Merge)
        rewriter.mergeBlocks(&source, block);
      else if (action == Action::Move)
        rewriter.moveOpBefore(&source.front(), block, block->end());
      else if (action == Action::Erase)
        rewriter.eraseOp(fresh);
      else
        rewriter.modifyOpInPlace(fresh,
                                 [&] { fresh->setAttr("a", b.getUnitAttr()); });
      b.setInsertionPointToEnd(block);
      createAt<scf::YieldOp>(b, loc);
    };
    auto fillWithAnother = [&](ImplicitLocOpBuilder &copy, ValueRange) {
      auto inner = make<scf::ExecuteRegionOp>(copy).region(fill);
      if (outcome == Outcome::Invalid)
        inner.result(copy.getF32Type());
      if (succeeded(inner.tryBuild()))
        createAt<scf::YieldOp>(copy, copy.getLoc());
    };
    auto start = make<scf::ExecuteRegionOp>(rewriter, op->getLoc());
    auto wrapper =
        isNested ? start.region(fillWithAnother) : start.region(fill);
    if (outcome == Outcome::Invalid && !isNested)
      wrapper.result(rewriter.getF32Type());
    if (!tries)
      wrapper.build();
    else if (failed(wrapper.tryBuild()))
      return failure();
    rewriter.eraseOp(op);
    return success();
  }

  Action action;
  Outcome outcome;
  bool tries;
  /// It is made in another, with the copy of the builder that that one gives.
  bool isNested = false;
};

class CallbackWithRewriter : public BuilderTest,
                             public ::testing::WithParamInterface<Action> {
protected:
  OwningOpRef<ModuleOp> input() {
    context.allowUnregisteredDialects();
    return parseSourceString<ModuleOp>(
        R"("t.src"() ({ "t.work"() : () -> () }) : () -> ())", &context);
  }
  RewritePatternSet patterns(Outcome outcome, bool tries) {
    RewritePatternSet all(&context);
    auto wrap = std::make_unique<Wrap>(&context, GetParam(), outcome, tries);
    wrap->isNested = isNested;
    all.add(std::move(wrap));
    return all;
  }
  std::string converted(Outcome outcome, bool tries) {
    OwningOpRef<ModuleOp> ir = input();
    ConversionTarget target(context);
    target.markUnknownOpDynamicallyLegal([&](Operation *op) {
      return op->getName().getStringRef() != "t.src" &&
             !(outcome == Outcome::RolledBack && isa<scf::ExecuteRegionOp>(op));
    });
    EXPECT_EQ(succeeded(applyPartialConversion(*ir, target,
                                               patterns(outcome, tries))),
              outcome == Outcome::Kept);
    return genericText(*ir);
  }

  bool isNested = false;
};

TEST_P(CallbackWithRewriter, InAConversion) {
  EXPECT_EQ(converted(Outcome::Kept, true), converted(Outcome::Kept, false));
  EXPECT_EQ(converted(Outcome::RolledBack, true), genericText(*input()));
  EXPECT_EQ(converted(Outcome::Invalid, true), genericText(*input()));
}

TEST_P(CallbackWithRewriter, InsideOneWithAnImplicitLocation) {
  isNested = true;
  EXPECT_EQ(converted(Outcome::Kept, true), converted(Outcome::Kept, false));
  EXPECT_EQ(converted(Outcome::RolledBack, true), genericText(*input()));
  EXPECT_EQ(converted(Outcome::Invalid, true), genericText(*input()));
}

TEST_P(CallbackWithRewriter, InTheGreedyDriver) {
  auto rewritten = [&](Outcome outcome, bool tries) {
    OwningOpRef<ModuleOp> ir = input();
    (void)applyGreedily(
        *ir, patterns(outcome, tries),
        {/*listener=*/nullptr, /*folds=*/true, /*stopsAfterOneRewrite=*/true});
    return genericText(*ir);
  };
  EXPECT_EQ(rewritten(Outcome::Kept, true), rewritten(Outcome::Kept, false));
  if (GetParam() == Action::Merge)
    EXPECT_DEATH(rewritten(Outcome::Invalid, true),
                 "cannot be undone, because an existing block was erased");
  else
    EXPECT_EQ(rewritten(Outcome::Invalid, true), genericText(*input()));
}

INSTANTIATE_TEST_SUITE_P(Actions, CallbackWithRewriter,
                         ::testing::Values(Action::Merge, Action::Move,
                                           Action::Erase, Action::Modify));

} // namespace
} // namespace mlir::builders::test
