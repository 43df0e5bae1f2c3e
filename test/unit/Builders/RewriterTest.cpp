// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Builders in rewriters, drivers and passes: listeners hear what they hear with
// Op::create, and no builder keeps anything of a context.

#include "Fixture.h"

#include "mlir/Pass/Pass.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Transforms/DialectConversion.h"
#include "llvm/Support/ThreadPool.h"

#include <thread>

namespace mlir::builders::test {
namespace {

struct Recorder final : RewriterBase::Listener {
  void notifyOperationInserted(Operation *op,
                               OpBuilder::InsertPoint previous) override {
    note(previous.isSet() ? "move" : "insert", op);
  }
  void notifyBlockInserted(Block *, Region *previous,
                           Region::iterator) override {
    log += previous ? "move block\n" : "insert block\n";
  }
  void notifyBlockErased(Block *) override { log += "erase block\n"; }
  void notifyOperationModified(Operation *op) override { note("modify", op); }
  void notifyOperationReplaced(Operation *op, ValueRange) override {
    note("replace", op);
  }
  void notifyOperationErased(Operation *op) override { note("erase", op); }
  void note(StringRef event, Operation *op) {
    log += (event + " " + op->getName().getStringRef() + "\n").str();
  }

  std::string log;
};

/// Makes the replacement of a loop, or returns null.
using Rewrite = function_ref<Operation *(PatternRewriter &, scf::ForOp)>;

struct ReplaceLoop final : OpRewritePattern<scf::ForOp> {
  ReplaceLoop(MLIRContext *context, Rewrite rewrite, unsigned benefit)
      : OpRewritePattern(context, benefit), rewrite(rewrite) {}
  LogicalResult matchAndRewrite(scf::ForOp old,
                                PatternRewriter &rewriter) const override {
    Operation *op = old->hasAttr("old") ? rewrite(rewriter, old) : nullptr;
    if (op)
      rewriter.replaceOp(old, op);
    return success(op);
  }

  Rewrite rewrite;
};

auto loopLike(OpBuilder &b, scf::ForOp old) {
  return make<scf::ForOp>(b, old.getLoc())
      .lowerBound(old.getLowerBound())
      .upperBound(old.getUpperBound())
      .step(old.getStep());
}

scf::ForOp emptyLoopLike(PatternRewriter &rewriter, scf::ForOp old) {
  OperationState state(old.getLoc(), old->getName(), old->getOperands(), {});
  state.addRegion();
  return cast<scf::ForOp>(rewriter.create(state));
}

Operation *createWithMLIR(PatternRewriter &rewriter, scf::ForOp old) {
  return createAt<scf::ForOp>(
      rewriter, old.getLoc(), old.getLowerBound(), old.getUpperBound(),
      old.getStep(), ValueRange(),
      [](OpBuilder &b, Location loc, Value, ValueRange) {
        createAt<gpu::BarrierOp>(b, loc);
        createAt<scf::YieldOp>(b, loc);
      });
}
Operation *buildWithCallback(PatternRewriter &rewriter, scf::ForOp old) {
  return loopLike(rewriter, old).region(barrier).build();
}
Operation *tryWithCallback(PatternRewriter &rewriter, scf::ForOp old) {
  return *loopLike(rewriter, old).region(barrier).tryBuild();
}

FailureOr<scf::ForOp> loopByName(PatternRewriter &rewriter, scf::ForOp old,
                                 ValueRange initial) {
  return create<scf::ForOp>(rewriter, old.getLoc())
      .lowerBound(old.getLowerBound())
      .upperBound(old.getUpperBound())
      .step(old.getStep())
#if LLVM_VERSION_MAJOR >= 22
      .initArgs(initial)
#else
      .iterArgs(initial)
#endif
      .bodyBuilder([](OpBuilder &b, Location loc, Value, ValueRange) {
        createAt<gpu::BarrierOp>(b, loc);
        createAt<scf::YieldOp>(b, loc);
      })
      .tryBuild();
}
Operation *tryByName(PatternRewriter &rewriter, scf::ForOp old) {
  return *loopByName(rewriter, old, {});
}
Operation *tryByNameAndFail(PatternRewriter &rewriter, scf::ForOp old) {
  EXPECT_TRUE(failed(loopByName(rewriter, old, old.getStep())));
  return nullptr;
}

Operation *inlineWithMLIR(PatternRewriter &rewriter, scf::ForOp old) {
  scf::ForOp op = emptyLoopLike(rewriter, old);
  rewriter.inlineRegionBefore(old.getRegion(), op.getRegion(),
                              op.getRegion().end());
  return op;
}
Operation *buildTaking(PatternRewriter &rewriter, scf::ForOp old) {
  return loopLike(rewriter, old).region(take(old.getRegion())).build();
}
Operation *tryTaking(PatternRewriter &rewriter, scf::ForOp old) {
  return *loopLike(rewriter, old).region(take(old.getRegion())).tryBuild();
}

Operation *cloneWithMLIR(PatternRewriter &rewriter, scf::ForOp old) {
  scf::ForOp op = emptyLoopLike(rewriter, old);
  rewriter.cloneRegionBefore(old.getRegion(), op.getRegion(),
                             op.getRegion().end());
  return op;
}
Operation *buildFrom(PatternRewriter &rewriter, scf::ForOp old) {
  return from(rewriter, old).discardableAttr("old", nullptr).build();
}

/// Fails in each way that makes IR first: a result that nothing yields.
Operation *tryAndFail(PatternRewriter &rewriter, scf::ForOp old) {
  auto loop = loopLike(rewriter, old).results(rewriter.getF32Type());
  EXPECT_TRUE(failed(loop.region(barrier).tryBuild()));
  EXPECT_TRUE(failed(loop.region(take(old.getRegion())).tryBuild()));
  EXPECT_TRUE(failed(loop.region(clone(old.getRegion())).tryBuild()));
  EXPECT_TRUE(failed(make<tensor::DimOp>(rewriter, old.getLoc())
                         .source(old.getStep())
                         .index(0)
                         .tryBuild()));
  return nullptr;
}
Operation *decline(PatternRewriter &, scf::ForOp) { return nullptr; }

class Drivers : public BuilderTest {
protected:
  Drivers() {
    value("index");
    value("memref<?xindex>");
    parse(R"(scf.for %i = %a0 to %a0 step %a0 {
               memref.store %i, %a1[%i] : memref<?xindex>
             } {old})");
    create<func::ReturnOp>();
    cast<func::FuncOp>(body->getParentOp())
        .setType(b.getFunctionType(body->getArgumentTypes(), {}));
  }

  /// What the listener heard, and then the IR.
  std::string greedily(Rewrite rewrite) {
    OwningOpRef<ModuleOp> copy = module->clone();
    RewritePatternSet patterns(&context);
    patterns.add<ReplaceLoop>(&context, rewrite, 1);
    Recorder recorder;
    EXPECT_TRUE(succeeded(applyGreedily(*copy, std::move(patterns),
                                        {&recorder, /*folds=*/false})));
    EXPECT_TRUE(succeeded(verify(*copy)));
    return recorder.log + genericText(*copy);
  }

  /// If `isRolledBack`, the first pattern's result is illegal, so the driver
  /// undoes it and goes on to the second.
  std::string converting(Rewrite rewrite, bool isRolledBack) {
    OwningOpRef<ModuleOp> copy = module->clone();
    bool isLegal = !isRolledBack;
    auto fallback = [&](PatternRewriter &rewriter, scf::ForOp old) {
      isLegal = true;
      return inlineWithMLIR(rewriter, old);
    };
    RewritePatternSet patterns(&context);
    patterns.add<ReplaceLoop>(&context, rewrite, 2);
    patterns.add<ReplaceLoop>(&context, fallback, 1);
    ConversionTarget target(context);
    target.markUnknownOpDynamicallyLegal([&](Operation *op) {
      return !isa<scf::ForOp>(op) || (isLegal && !op->hasAttr("old"));
    });
    Recorder recorder;
    ConversionConfig config;
    config.listener = &recorder;
    EXPECT_TRUE(succeeded(
        applyFullConversion(*copy, target, std::move(patterns), config)));
    EXPECT_TRUE(succeeded(verify(*copy)));
    return recorder.log + genericText(*copy);
  }

  void expectSameEverywhere(Rewrite ours, Rewrite theirs) {
    EXPECT_EQ(greedily(ours), greedily(theirs));
    EXPECT_EQ(converting(ours, false), converting(theirs, false));
    EXPECT_EQ(converting(ours, true), converting(decline, true));
  }
};

TEST_F(Drivers, Callbacks) {
  EXPECT_TRUE(StringRef(greedily(buildWithCallback))
                  .starts_with("insert block\ninsert gpu.barrier\n"
                               "insert scf.yield\ninsert scf.for\n"));
  expectSameEverywhere(buildWithCallback, createWithMLIR);
  expectSameEverywhere(tryWithCallback, createWithMLIR);
}

TEST_F(Drivers, HandWrittenBuilders) {
  expectSameEverywhere(tryByName, createWithMLIR);
  EXPECT_EQ(greedily(tryByNameAndFail), greedily(decline));
  EXPECT_EQ(converting(tryByNameAndFail, true), converting(decline, true));
}

TEST_F(Drivers, TakenRegions) {
  expectSameEverywhere(buildTaking, inlineWithMLIR);
  expectSameEverywhere(tryTaking, inlineWithMLIR);
}

TEST_F(Drivers, ClonedRegions) {
  expectSameEverywhere(buildFrom, cloneWithMLIR);
}

TEST_F(Drivers, FailedTryBuildLeavesNothing) {
  expectSameEverywhere(tryAndFail, decline);
}

class Listeners : public BuilderTest {
protected:
  std::string heard(function_ref<void()> action) {
    Recorder recorder;
    b.setListener(&recorder);
    action();
    b.setListener(nullptr);
    return recorder.log;
  }
};

TEST_F(Listeners, HearOfConstantsAndBodiesThatHintsMake) {
  Value x = value("tensor<?xf32>");
  auto dim = make<tensor::DimOp>().source(x).index(0);
  std::string expected = heard([&] { create<tensor::DimOp>(x, 0); });
  EXPECT_EQ(heard([&] { dim.build(); }), expected);
  EXPECT_EQ(heard([&] { (void)dim.tryBuild(); }), expected);
  EXPECT_EQ(heard([&] { dim.buildOrFold(); }), expected);

  EXPECT_EQ(heard([&] { make<linalg::CopyOp>().inputs(x).outputs(x).build(); }),
            heard([&] { create<linalg::CopyOp>(x, x); }));
}

TEST_F(Listeners, DoNotHearOfAnOpThatFoldsAway) {
  Value two = create<arith::ConstantIndexOp>(2);
  EXPECT_EQ(
      heard([&] { make<arith::AddIOp>().lhs(two).rhs(two).buildOrFold(); }),
      heard([&] { b.createOrFold<arith::AddIOp>(loc, two, two); }));
}

TEST_F(Listeners, HearOfAReplacement) {
  Value x = value("f32");
  auto replacing = [&](function_ref<void(RewriterBase &, Operation *)> action) {
    auto old = create<arith::AddFOp>(x, x);
    create<arith::NegFOp>(old.getResult());
    Recorder recorder;
    IRRewriter rewriter(old, &recorder);
    action(rewriter, old);
    return recorder.log;
  };
  EXPECT_EQ(replacing([&](RewriterBase &rewriter, Operation *old) {
              builders::make<arith::MulFOp>(rewriter, loc)
                  .lhs(x)
                  .rhs(x)
                  .buildAndReplace(rewriter, old);
            }),
            replacing([&](RewriterBase &rewriter, Operation *old) {
              rewriter.replaceOpWithNewOp<arith::MulFOp>(old, x, x);
            }));
}

/// Uses defaults, dictionary attributes, hints' constants and bodies.
void fillFunction(func::FuncOp function) {
  auto b = ImplicitLocOpBuilder::atBlockEnd(function.getLoc(),
                                            function.addEntryBlock());
  Value n = make<gpu::ThreadIdOp>(b).dimension(gpu::Dimension::x).build();
  for (int i = 1; i != 20; ++i) {
    Value x = make<tensor::EmptyOp>(b)
                  .mixedSizes({n, n})
                  .elementType(b.getIntegerType(i + 1))
                  .build();
    make<linalg::MatmulOp>(b).inputs({x, x}).outputs(x).build();
    Value size = make<tensor::DimOp>(b).source(x).index(i % 2).build();
    n = make<arith::AddIOp>(b).lhs(n).rhs(size).build();
  }
  make<func::ReturnOp>(b).build();
}

struct FillPass : PassWrapper<FillPass, OperationPass<func::FuncOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(FillPass)
  void runOnOperation() override { fillFunction(getOperation()); }
};

std::string filledInANewContext(unsigned numThreads) {
  llvm::DefaultThreadPool pool(llvm::hardware_concurrency(numThreads));
  MLIRContext context(MLIRContext::Threading::DISABLED);
  if (numThreads > 1)
    context.setThreadPool(pool);
  loadCoreDialects(context);
  ImplicitLocOpBuilder b(UnknownLoc::get(&context), &context);
  OwningOpRef<ModuleOp> module = make<ModuleOp>(b).build();
  b.setInsertionPointToEnd(module->getBody());
  for (int i = 0; i != 16; ++i)
    make<func::FuncOp>(b)
        .symName("f" + std::to_string(i))
        .functionType(b.getFunctionType({}, {}))
        .build();
  PassManager passes(&context);
  passes.addNestedPass<func::FuncOp>(std::make_unique<FillPass>());
  EXPECT_TRUE(succeeded(passes.run(*module)));
  return genericText(*module);
}

TEST(Contexts, OneAfterAnotherWithPassesOnSeveralThreads) {
  std::string expected = filledInANewContext(1);
  EXPECT_EQ(StringRef(expected).count("linalg.matmul"), size_t(16) * 19);
  for (unsigned numThreads : {4, 1, 8})
    EXPECT_TRUE(filledInANewContext(numThreads) == expected);
}

TEST(Contexts, SeveralAtOnce) {
  std::string expected = filledInANewContext(1);
  std::vector<std::thread> threads(4);
  for (std::thread &thread : threads)
    thread =
        std::thread([&] { EXPECT_TRUE(filledInANewContext(1) == expected); });
  for (std::thread &thread : threads)
    thread.join();
}

} // namespace
} // namespace mlir::builders::test
