// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The forms of a region's callback, and its block arguments' locations.

#include "Fixture.h"

namespace mlir::builders::test {
namespace {

class Callbacks : public BuilderTest {
protected:
  auto loop() { return make<scf::ForOp>().lowerBound(n).upperBound(n).step(n); }

  Value n = value("index");
  Location first = NameLoc::get(b.getStringAttr("first"));
};

void implicitBarrier(ImplicitLocOpBuilder &b, ValueRange) {
  builders::make<gpu::BarrierOp>(b).build();
}

TEST_F(Callbacks, AllFormsMakeTheSame) {
  auto expected = [&] { loop().region(barrier).build(); };
  auto nothing = [&] { make<gpu::BarrierOp>().build(); };
  EXPECT_SAME_IR(loop().region(nothing).build(), expected());
  EXPECT_SAME_IR(loop().region(index, nothing).build(), expected());
  EXPECT_SAME_IR(loop().region(function_ref<void()>(nothing)).tryBuild(),
                 expected());
  EXPECT_SAME_IR(loop().region(implicitBarrier).build(), expected());
  EXPECT_SAME_IR(loop().region(index, &implicitBarrier).tryBuild(), expected());
  EXPECT_SAME_IR(
      loop()
          .region([](auto &b, auto args) { implicitBarrier(b, args); })
          .build(),
      expected());
  EXPECT_SAME_IR(loop().region(std::function<void()>()).build(),
                 loop().region().build());
}

TEST_F(Callbacks, ImplicitLocationIsTheOps) {
  scf::ForOp op =
      loop()
          .loc(first)
          .initArgs(n)
          .region([](ImplicitLocOpBuilder &b, ValueRange args) {
            builders::make<scf::YieldOp>(b).results(args[1]).build();
          })
          .build();
  Operation *yield = op.getBody()->getTerminator();
  EXPECT_EQ(yield->getLoc(), first);
  EXPECT_EQ(yield->getOperand(0), op.getRegionIterArg(0));
  EXPECT_EQ(b.getInsertionBlock(), body);
}

TEST_F(Callbacks, ListenerHearsNothingOfAFailureInAnyForm) {
  struct Counter : OpBuilder::Listener {
    void notifyOperationInserted(Operation *, OpBuilder::InsertPoint) override {
      ++count;
    }
    int count = 0;
  } counter;
  b.setListener(&counter);
  EXPECT_REFUSED(loop().region(f32, implicitBarrier), "induction variable");
  EXPECT_EQ(counter.count, 0);
  EXPECT_TRUE(succeeded(loop().region(implicitBarrier).tryBuild()));
  EXPECT_EQ(counter.count, 3);
  b.setListener(nullptr);
}

TEST_F(Callbacks, ArgumentLocations) {
  auto locationsOf = [](scf::ForOp op) {
    return llvm::map_to_vector(op.getBody()->getArguments(),
                               [](Value each) { return each.getLoc(); });
  };
  SmallVector<Location> both = {first, loc};
  auto carrying = loop().initArgs(n);
  auto yield = yieldArgument<scf::YieldOp>(1);
  EXPECT_EQ(
      locationsOf(carrying.region({index, index}, {first, loc}, yield).build()),
      both);
  EXPECT_EQ(locationsOf(carrying.region(std::nullopt, both, yield).build()),
            both);
  EXPECT_EQ(locationsOf(loop().region(index, first).build()).front(), first);
  EXPECT_REFUSED(loop().region(index, both, barrier),
                 "region 'region' needs one location for each block argument");
  EXPECT_REFUSED(loop().region(index, {}, barrier), "needs one location");
}

} // namespace
} // namespace mlir::builders::test
