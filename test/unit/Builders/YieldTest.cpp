// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Callbacks that take separate block arguments, and that return something.

#include "Fixture.h"

namespace mlir::builders::test {
namespace {

class Yields : public BuilderTest {
protected:
  auto summingLoop() {
    return make<scf::ForOp>().lowerBound(n).upperBound(n).step(n).initArgs(n);
  }
  arith::AddIOp add(Value x, Value y) {
    return make<arith::AddIOp>().lhs(x).rhs(y).build();
  }
  template <typename Fn>
  void expectSum(Fn fn) {
    EXPECT_SAME_IR(summingLoop().region(fn).build(), parse(R"(
      scf.for %i = %a0 to %a0 step %a0 iter_args(%sum = %a0) -> index {
        %0 = arith.addi %sum, %i : index
        scf.yield %0 : index
      })"));
  }

  Value n = value("index");
};

TEST_F(Yields, EachFormOfParameters) {
  expectSum([&](OpBuilder &, Location, Value i, Value x) { return add(x, i); });
  expectSum([&](auto &, auto, Value i, Value x) { return add(x, i); });
  expectSum([&](OpBuilder &, Location, Value i, ValueRange rest) {
    return add(rest[0], i);
  });
  expectSum(
      [&](ImplicitLocOpBuilder &, Value i, Value x) { return add(x, i); });
  expectSum([&](Value i, Value x) { return add(x, i); });
  expectSum([&](ValueRange all) { return add(all[1], all[0]); });
}

TEST_F(Yields, EachFormOfResult) {
  expectSum([&](Value i, Value x) -> Value { return add(x, i); });
  expectSum([&](Value i, Value x) -> Operation * { return add(x, i); });
  expectSum([&](Value i, Value x) { return add(x, i)->getResults(); });
  expectSum([&](Value i, Value x) { return SmallVector<Value>{add(x, i)}; });
  expectSum([&](Value i, Value x) {
    return make<arith::AddIOp>().lhs(x).rhs(i).tryBuild<Value>();
  });
  expectSum([&](Value i, Value x) {
    return make<scf::YieldOp>().results(add(x, i)).build();
  });
  expectSum([&](Value i, Value x) {
    make<scf::YieldOp>().results(add(x, i)).build();
    return success();
  });
}

TEST_F(Yields, Mistakes) {
  auto loop = summingLoop();
  EXPECT_REFUSED(loop.region([](Value i) { return i; }),
                 "has 2 block arguments, but its callback takes 1");
  EXPECT_REFUSED(loop.region([](Value, Value, Value, ValueRange) {}),
                 "has 2 block arguments, but its callback takes at least 3");
  EXPECT_REFUSED(loop.region([&] {
    add(n, n);
    return failure();
  }),
                 "region 'region' has a callback that failed");
  EXPECT_REFUSED(loop.region([]() -> FailureOr<Value> { return failure(); }),
                 "a callback that failed");
  EXPECT_REFUSED(loop.region([] { return Value(); }), "returned a null Value");
  EXPECT_REFUSED(loop.region([&] {
    make<scf::YieldOp>().results(n).build();
    return n;
  }),
                 "returned values, but also created a terminator");
  // scf.reduce needs a region for each value.
  EXPECT_REFUSED(make<scf::ParallelOp>()
                     .lowerBound(0)
                     .upperBound(n)
                     .step(1)
                     .initVals(n)
                     .region([](Value i) { return i; }),
                 "no terminator is known");
}

TEST_F(Yields, ResultTypesFollowFromThem) {
  Value x = value("f32");
  Value chosen = make<scf::IfOp>()
                     .condition(true)
                     .thenRegion([&] { return x; })
                     .elseRegion([&] { return x; })
                     .build<Value>();
  EXPECT_EQ(chosen.getType(), f32);
}

TEST_F(Yields, OnlyResult) {
  Value tile = value("tensor<4x4xf32>");
  Value buffer = value("memref<4x4xf32>");
  auto fill = make<linalg::FillOp>().inputs(0.0);
  EXPECT_EQ(fill.outputs(tile).build<Value>().getType(), tile.getType());
  EXPECT_TRUE(failed(fill.outputs(buffer).tryBuild<Value>()));
  EXPECT_EQ(diagnostics, "cannot build linalg.fill: a Value was asked for, but "
                         "the op has 0 results\n");
  EXPECT_DEATH(fill.outputs(buffer).build<Value>(),
               "linalg.fill: a Value was asked for.*at loc\\(\"here\":1:1\\).*"
               "called from .*YieldTest.cpp:[0-9]+");
}

} // namespace
} // namespace mlir::builders::test
