// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What rewrite patterns use: `transaction`, `replace` and `tryBuild(quiet)`.

#include "Fixture.h"

#include "mlir/Parser/Parser.h"
#include "mlir/Transforms/DialectConversion.h"

#include <thread>

namespace mlir::builders::test {
namespace {

struct EventCounter final : RewriterBase::Listener {
  void notifyOperationInserted(Operation *, OpBuilder::InsertPoint) override {
    ++events;
  }
  void notifyBlockInserted(Block *, Region *, Region::iterator) override {
    ++events;
  }
  void notifyOperationErased(Operation *) override { ++events; }
  void notifyMatchFailure(Location,
                          function_ref<void(Diagnostic &)> reason) override {
    Diagnostic diagnostic(*loc, DiagnosticSeverity::Remark);
    reason(diagnostic);
    reasons += diagnostic.str();
  }

  std::optional<Location> loc;
  unsigned events = 0;
  std::string reasons;
};

class Transactions : public BuilderTest {
protected:
  Transactions() {
    counter.loc = loc;
    rewriter.setListener(&counter);
  }

  auto sum() { return builders::make<arith::AddIOp>(rewriter, loc).lhs(x); }
  /// Runs `action` in a transaction that fails.
  void expectUndone(function_ref<void()> action) {
    std::string before = genericText(*module);
    EXPECT_TRUE(failed(transaction(rewriter, [&] {
      action();
      return failure();
    })));
    EXPECT_EQ(genericText(*module), before);
    EXPECT_EQ(counter.events, 0U);
  }

  Value x = value("i32");
  EventCounter counter;
  IRRewriter rewriter{b};
};
using TransactionsDeathTest = Transactions;

TEST_F(Transactions, SuccessKeepsAndAnnouncesEverything) {
  FailureOr<Value> result = transaction(rewriter, [&] {
    createAt<arith::MulIOp>(rewriter, loc, x, x);
    return sum().rhs(1).tryBuild<Value>();
  });
  EXPECT_EQ(*result, body->back().getResult(0));
  EXPECT_EQ(opNames(*body), "arith.muli arith.constant arith.addi");
  EXPECT_EQ(counter.events, 3U);
}

TEST_F(Transactions, FailureUndoesOpsBlocksAndMoves) {
  Operation *first = parse("arith.muli %a0, %a0 : i32");
  Operation *second = parse("arith.subi %a0, %a0 : i32");
  expectUndone([&] { sum().rhs(sum().rhs(1).build()).build(); });
  expectUndone([&] { rewriter.eraseOp(sum().rhs(x).build()); });
  expectUndone([&] { rewriter.splitBlock(body, second->getIterator()); });
  expectUndone([&] { rewriter.moveOpBefore(second, first); });
  expectUndone([&] {
    auto loop = createAt<scf::ForOp>(rewriter, loc, x, x, x);
    rewriter.moveOpBefore(first, loop.getBody()->getTerminator());
    rewriter.moveOpBefore(second, first);
    rewriter.setInsertionPointToStart(loop.getBody());
    rewriter.clone(*first);
  });
  EXPECT_EQ(rewriter.getInsertionBlock(), body);
}

TEST_F(Transactions, Nest) {
  auto inner = [&](bool succeeds) {
    return transaction(rewriter, [&] {
      sum().rhs(x).build();
      return success(succeeds);
    });
  };
  expectUndone([&] { EXPECT_TRUE(succeeded(inner(true))); });
  EXPECT_TRUE(succeeded(transaction(rewriter, [&] {
    createAt<arith::MulIOp>(rewriter, loc, x, x);
    return success(failed(inner(false)));
  })));
  EXPECT_EQ(opNames(*body), "arith.muli");
  EXPECT_EQ(counter.events, 1U);
}

TEST_F(Transactions, APlainBuilderMayEraseWithoutNotifying) {
  EXPECT_TRUE(failed(transaction(b, [&] {
    create<arith::MulIOp>(x, x)->erase();
    create<arith::SubIOp>(x, x);
    return failure();
  })));
  EXPECT_TRUE(body->empty());
}

TEST_F(Transactions, AFailedTryBuildMovesOpsBack) {
  Operation *moved = parse("arith.muli %a0, %a0 : i32");
  create<arith::SubIOp>(x, moved->getResult(0));
  auto branch = builders::make<scf::IfOp>(rewriter, loc).condition(x);
  EXPECT_REFUSED(branch.thenRegion([&] {
    rewriter.moveOpBefore(moved, rewriter.getInsertionBlock(),
                          rewriter.getInsertionPoint());
  }),
                 "'condition' must be");
  EXPECT_EQ(counter.events, 0U);
}

TEST_F(Transactions, AFailedTryBuildDropsAClonedRegion) {
  Value flag = value("i1");
  auto old = builders::make<scf::IfOp>(b, loc)
                 .condition(flag)
                 .thenRegion([&] { create<arith::SubIOp>(x, x); })
                 .build();
  EXPECT_REFUSED(from(rewriter, old).condition(x), "'condition' must be");
  EXPECT_EQ(counter.events, 0U);
}

TEST_F(TransactionsDeathTest, WhatCannotBeUndoneIsFatal) {
  Operation *old = parse("arith.muli %a0, %a0 : i32");
  EXPECT_DEATH(expectUndone([&] { rewriter.eraseOp(old); }),
               "cannot be undone, because an existing 'arith.muli' was erased");
  EXPECT_DEATH(expectUndone([&] { rewriter.modifyOpInPlace(old, [] {}); }),
               "an existing 'arith.muli' was modified");
  EXPECT_DEATH(expectUndone([&] { old->setOperand(0, sum().rhs(x).build()); }),
               "a 'arith.muli' that is kept uses a value or block");
  EXPECT_DEATH((void)make<scf::IfOp>()
                   .condition(x)
                   .thenRegion([&] {
                     old->moveBefore(b.getBlock(), b.getInsertionPoint());
                   })
                   .tryBuild(),
               "'arith.muli' was not created or moved through the builder");
}

TEST_F(Transactions, Replace) {
  Operation *old = parse("arith.muli %a0, %a0 : i32");
  old->setLoc(NameLoc::get(b.getStringAttr("old")));
  auto user = create<arith::SubIOp>(x, old->getResult(0));
  rewriter.setInsertionPoint(old);
  EXPECT_REFUSED(replace<arith::AddFOp>(rewriter, old).lhs(x).rhs(x), "'lhs'");
  EXPECT_REFUSED(replace<gpu::BarrierOp>(rewriter, old),
                 "it has 0 results, but the op to replace has 1");
  Location where = old->getLoc();
  auto shift = replace<arith::ShLIOp>(rewriter, old).lhs(x).rhs(3);
  arith::ShLIOp op = shift.build();
  EXPECT_EQ(op.getLoc(), where);
  EXPECT_EQ(user.getRhs(), op.getResult());
  EXPECT_EQ(opNames(*body), "arith.constant arith.shli arith.subi");

  rewriter.setInsertionPoint(op);
  EXPECT_REFUSED(shift, "was replaced by an earlier build");
  replace<arith::AddIOp>(rewriter, op).lhs(x).rhs(0).buildOrFold();
  EXPECT_EQ(user.getRhs(), x);
}

TEST_F(Transactions, AnOperandMustDominate) {
  Operation *late = parse("arith.muli %a0, %a0 : i32");
  auto loop = create<scf::ForOp>(x, x, x);
  EXPECT_REFUSED(sum().rhs(loop.getInductionVar()), "doesn't contain the op");
  rewriter.setInsertionPoint(late);
  EXPECT_REFUSED(sum().rhs(late->getResult(0)), "is defined later");
  // A module's body is a graph region.
  rewriter.setInsertionPointToStart(module->getBody());
  Value constant = createAt<arith::ConstantIntOp>(rewriter, loc, 1, 32);
  rewriter.setInsertionPointToStart(module->getBody());
  EXPECT_TRUE(succeeded(builders::make<arith::AddIOp>(rewriter, loc)
                            .lhs(constant)
                            .rhs(constant)
                            .tryBuild()));
}

TEST_F(Transactions, QuietGivesTheReasonToTheListener) {
  EXPECT_TRUE(failed(sum().rhs(value("i8")).tryBuild(quiet)));
  EXPECT_EQ(diagnostics, "");
  EXPECT_TRUE(StringRef(counter.reasons).contains("requires the same type"))
      << counter.reasons;
}

TEST_F(Transactions, QuietHidesNothingOfAnotherThread) {
  EXPECT_TRUE(
      failed(make<scf::ExecuteRegionOp>()
                 .region([&] {
                   emitError(loc, "ours");
                   std::thread([&] { emitError(loc, "theirs"); }).join();
                   return failure();
                 })
                 .tryBuild(quiet)));
  EXPECT_EQ(diagnostics, "theirs\n");
}

//===----------------------------------------------------------------------===//
// Under the drivers
//===----------------------------------------------------------------------===//

/// Tries a rewrite that fails after it has made ops, and then maybe one that
/// works. `Static` is the type by which the builders know the rewriter.
template <typename Static>
struct TryThenAdd final : OpRewritePattern<arith::MulIOp> {
  TryThenAdd(MLIRContext *context, bool givesUp, unsigned &visits)
      : OpRewritePattern(context), givesUp(givesUp), visits(visits) {}

  LogicalResult matchAndRewrite(arith::MulIOp op,
                                PatternRewriter &rewriter) const override {
    ++visits;
    Static &b = rewriter;
    Location loc = op.getLoc();
    EXPECT_TRUE(failed(transaction(b, [&] {
      rewriter.eraseOp(createAt<arith::ConstantIndexOp>(b, loc, 0));
      EXPECT_TRUE(failed(transaction(b, [&] {
        createAt<gpu::BarrierOp>(b, loc);
        return failure();
      })));
      Value x = make<scf::ExecuteRegionOp>(b, loc)
                    .region([&] { return op.getLhs(); })
                    .template build<Value>();
      return make<arith::AddFOp>(b, loc).lhs(x).rhs(x).tryBuild(quiet);
    })));
    if (givesUp)
      return failure();
    return transaction(b, [&] {
      return replace<arith::AddIOp>(rewriter, op)
          .lhs(op.getLhs())
          .rhs(2)
          .tryBuild(quiet);
    });
  }

  bool givesUp;
  unsigned &visits;
};

template <typename Static>
class UnderDrivers : public BuilderTest {
protected:
  /// The ops of the function afterwards.
  template <typename Driver>
  std::string opsAfter(bool givesUp, Driver driver) {
    auto ir = parseSourceString<ModuleOp>(R"(
      func.func @f(%x: i32) -> i32 {
        %0 = arith.muli %x, %x : i32
        return %0 : i32
      })",
                                          &context);
    RewritePatternSet patterns(&context);
    patterns.add<TryThenAdd<Static>>(&context, givesUp, visits = 0);
    driver(*ir, std::move(patterns));
    EXPECT_TRUE(succeeded(verify(*ir)));
    EXPECT_EQ(visits, 1U);
    return opNames(ir->getBody()->front().getRegion(0).front());
  }
  template <typename Driver>
  void expectNoTraceOfTheFailure(Driver driver) {
    EXPECT_EQ(opsAfter(true, driver), "arith.muli func.return");
    EXPECT_EQ(opsAfter(false, driver), "arith.constant arith.addi func.return");
  }
  void expectNoTraceInAConversion(const ConversionConfig &config) {
    ConversionTarget target(context);
    target.addLegalOp<arith::AddIOp, arith::ConstantOp>();
    expectNoTraceOfTheFailure([&](ModuleOp ir, RewritePatternSet patterns) {
      EXPECT_TRUE(succeeded(
          applyPartialConversion(ir, target, std::move(patterns), config)));
    });
  }

  unsigned visits = 0;
};
using StaticTypes = ::testing::Types<PatternRewriter, RewriterBase, OpBuilder>;
TYPED_TEST_SUITE(UnderDrivers, StaticTypes, );

TYPED_TEST(UnderDrivers, Greedy) {
  this->expectNoTraceOfTheFailure([](ModuleOp ir, RewritePatternSet patterns) {
    EXPECT_TRUE(succeeded(applyGreedily(ir, std::move(patterns))));
  });
}

TYPED_TEST(UnderDrivers, ConversionWithRollback) {
  this->expectNoTraceInAConversion(ConversionConfig());
}

#if LLVM_VERSION_MAJOR >= 22
TYPED_TEST(UnderDrivers, ConversionWithoutRollback) {
  ConversionConfig config;
  config.allowPatternRollback = false;
  this->expectNoTraceInAConversion(config);
}
#endif

} // namespace
} // namespace mlir::builders::test
