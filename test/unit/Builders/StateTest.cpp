// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Builders reuse memory and remember where ops' names are. Neither may show.

#include "Fixture.h"

#include <thread>

namespace mlir::builders::test {
namespace {

using Reuse = BuilderTest;
using ReuseDeathTest = BuilderTest;

TEST_F(Reuse, CopiesAreIndependentWithListsOfAnyLength) {
  Value token = value("!gpu.async.token");
  Value other = value("!gpu.async.token");
  for (size_t length = 0; length != 120; ++length) {
    SmallVector<Value> tokens(length, token);
    std::optional original = make<gpu::WaitOp>().asyncDependencies(tokens);
    auto copy = *original;
    original.reset();
    // This one gets the memory that the original had.
    auto next = make<gpu::WaitOp>();
    next.asyncDependencies(SmallVector<Value>(length, other));
    copy.asyncToken(true);
    gpu::WaitOp built = copy.build();
    EXPECT_TRUE(llvm::equal(built.getAsyncDependencies(), tokens)) << length;
    EXPECT_EQ(built->getNumResults(), 1U);
    EXPECT_EQ(next.build()->getNumResults(), 0U);
  }
}

TEST_F(Reuse, AssignmentReplacesEveryField) {
  Value token = value("!gpu.async.token");
  auto target = make<gpu::WaitOp>().asyncToken(true);
  auto source = make<gpu::WaitOp>().asyncDependencies({token});
  target = source.discardableAttr("a", b.getUnitAttr());
  source.asyncDependencies({token, token});
  EXPECT_SAME_IR(target.build(), parse("gpu.wait [%a0] {a}"));
}

TEST_F(Reuse, ANewBuilderKeepsNothingOfAnOldOne) {
  Value token = value("!gpu.async.token");
  (void)make<gpu::WaitOp>()
      .asyncDependencies({token, Value()})
      .asyncToken(true)
      .discardableAttr("a", b.getUnitAttr());
  EXPECT_SAME_IR(make<gpu::WaitOp>().build(), parse("gpu.wait"));
}

TEST_F(Reuse, AnyNumberOfBuildersLiveAtOnce) {
  std::vector<decltype(make<arith::ConstantIndexOp>().value(0))> constants;
  for (int round = 0; round != 2; ++round) {
    constants.clear();
    for (int number = 0; number != 100; ++number)
      constants.push_back(make<arith::ConstantIndexOp>().value(number));
    for (int number = 0; number != 100; ++number)
      EXPECT_EQ(constants[number].build().value(), number);
  }
}

TEST_F(Reuse, AnErrorOutlivesTheBuilderThatMetIt) {
  Value token = value("!gpu.async.token");
  std::optional original =
      make<gpu::WaitOp>().asyncDependencies({token, Value()});
  auto copy = *original;
  original.reset();
  // This one writes over the memory that the original had.
  (void)make<gpu::WaitOp>().asyncDependencies(SmallVector<Value>(90, token));
  EXPECT_REFUSED(copy, "operand 'asyncDependencies' has a null element");
}

TEST_F(ReuseDeathTest, ABuilderThatWasMovedFromIsNotUsed) {
  auto first = make<gpu::BarrierOp>();
  auto second = std::move(first);
  // NOLINTBEGIN(bugprone-use-after-move,clang-analyzer-cplusplus.Move)
  EXPECT_DEATH(first.build(), "a builder is used after it was moved from");
  EXPECT_DEATH(std::move(first).build(), "used after it was moved from");
  EXPECT_DEATH(first.loc(loc), "used after it was moved from");
  EXPECT_DEATH((void)std::move(first).loc(loc), "used after it was moved from");
  // NOLINTEND(bugprone-use-after-move,clang-analyzer-cplusplus.Move)
  first = second;
  EXPECT_SAME_IR(first.build(), second.build());
}

/// Whether many `gpu.barrier`s all come out right in a new context that has
/// these dialects, or are all refused if it lacks gpu.
template <typename... Dialects>
bool buildsRightlyWith() {
  MLIRContext context(MLIRContext::Threading::DISABLED);
  context.loadDialect<Dialects...>();
  ScopedDiagnosticHandler quiet(&context, [](Diagnostic &) {});
  auto expected = RegisteredOperationName::lookup("gpu.barrier", &context);
  OpBuilder builder(&context);
  Block block;
  builder.setInsertionPointToEnd(&block);
  for (int i = 0; i != 100; ++i) {
    auto op = make<gpu::BarrierOp>(builder, builder.getUnknownLoc()).tryBuild();
    if (expected ? failed(op) || (*op)->getName() != *expected : succeeded(op))
      return false;
  }
  return true;
}

/// The op is somewhere else in each context, and some have none at that place.
void buildInChangingContexts() {
  for (int round = 0; round != 3; ++round) {
    EXPECT_TRUE(buildsRightlyWith<gpu::GPUDialect>());
    EXPECT_TRUE((buildsRightlyWith<func::FuncDialect, gpu::GPUDialect>()));
    EXPECT_TRUE(buildsRightlyWith<func::FuncDialect>());
    EXPECT_TRUE(buildsRightlyWith<tensor::TensorDialect>());
  }
}

TEST(Contexts, OneAfterAnother) { buildInChangingContexts(); }

TEST(Contexts, OnSeveralThreads) {
  std::thread other(buildInChangingContexts);
  buildInChangingContexts();
  other.join();
}

} // namespace
} // namespace mlir::builders::test
