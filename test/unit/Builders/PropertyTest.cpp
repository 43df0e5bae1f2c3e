// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Any order of setters, with any subset of the optional fields, gives the op
// that MLIR's own builder gives. A failure names its seed.

#include "Fixture.h"

#include <random>

/// A call of one setter, on whichever type the builder has by then.
#define STEP(...) [&](auto builder) { return std::move(builder).__VA_ARGS__; }

namespace mlir::builders::test {
namespace {

/// Calls setters in an order that is only known at run time. The first
/// `NumRequired` steps change the builder's type, so `Done` has a bit for each
/// of those that was taken. That makes one function for each subset of them.
template <unsigned NumRequired, unsigned Done, typename Builder, typename Steps,
          size_t... Index>
void takeSteps(Builder builder, ArrayRef<size_t> order, const Steps &steps,
               std::index_sequence<Index...> all) {
  if (order.empty()) {
    if constexpr (Done == (1U << NumRequired) - 1)
      builder.build();
    return;
  }
  auto takeIfNext = [&](auto index) {
    constexpr size_t step = decltype(index)::value;
    constexpr unsigned bit = step < NumRequired ? 1U << step : 0;
    if constexpr ((Done & bit) == 0)
      if (step == order.front())
        takeSteps<NumRequired, Done | bit>(std::get<step>(steps)(builder),
                                           order.drop_front(), steps, all);
  };
  (takeIfNext(std::integral_constant<size_t, Index>()), ...);
}

// NOLINTNEXTLINE(bugprone-random-generator-seed): a failure must be repeatable.
class AnyOrder : public BuilderTest {
protected:
  void forEachSeed(function_ref<void()> check) {
    for (unsigned seed = 0; seed != 200 && !HasFailure(); ++seed) {
      SCOPED_TRACE("seed " + std::to_string(seed));
      random.seed(seed);
      check();
    }
  }
  bool coin() { return random() % 2; }
  template <typename T>
  T maybe(const T &given) {
    return coin() ? given : T();
  }
  /// Up to `most` of `values`, in any order.
  SmallVector<Value> some(ArrayRef<Value> values, unsigned most) {
    SmallVector<Value> chosen(random() % (most + 1));
    for (Value &each : chosen)
      each = values[random() % values.size()];
    return chosen;
  }

  /// Takes the required steps, which come first, and each optional one that is
  /// `wanted`, all in a random order. Then builds.
  template <typename Builder, size_t NumOptional, typename... Steps>
  void shuffled(Builder builder, const bool (&wanted)[NumOptional],
                const Steps &...steps) {
    constexpr size_t numRequired = sizeof...(Steps) - NumOptional;
    SmallVector<size_t> order;
    for (size_t step = 0; step != sizeof...(Steps); ++step)
      if (step < numRequired || wanted[step - numRequired])
        order.push_back(step);
    llvm::shuffle(order.begin(), order.end(), random);
    takeSteps<numRequired, 0>(std::move(builder), order, std::tie(steps...),
                              std::index_sequence_for<Steps...>());
  }

  std::mt19937 random;
};

TEST_F(AnyOrder, SDDMM) {
  Value lhs = value("!gpu.sparse.dntensor_handle");
  Value rhs = value("!gpu.sparse.dntensor_handle");
  Value sparse = value("!gpu.sparse.spmat_handle");
  Value scratch = value("memref<?xi8>");
  SmallVector<Value> tokens = {value("!gpu.async.token"),
                               value("!gpu.async.token")};
  forEachSeed([&] {
    SmallVector<Value> after = some(tokens, 9);
    Type token = maybe(tokens[0].getType());
    auto modeA = maybe(gpu::TransposeMode::TRANSPOSE);
    auto modeB = maybe(gpu::TransposeMode::CONJUGATE_TRANSPOSE);
    auto plain = gpu::TransposeMode::NON_TRANSPOSE;
    EXPECT_SAME_IR(
        shuffled(make<gpu::SDDMMOp>(),
                 {!after.empty(), bool(token), modeA != plain, modeB != plain},
                 STEP(dnmatA(lhs)), STEP(dnmatB(rhs)), STEP(spmatC(sparse)),
                 STEP(buffer(scratch)), STEP(computeType(f32)),
                 STEP(asyncDependencies(after)), STEP(asyncToken(true)),
                 STEP(modeA(modeA)), STEP(modeB(modeB))),
        create<gpu::SDDMMOp>(token, after, modeA, modeB, lhs, rhs, sparse, f32,
                             scratch));
  });
}

TEST_F(AnyOrder, SubgroupMmaCompute) {
  Value lhs = value(R"(!gpu.mma_matrix<16x16xf16, "AOp">)");
  Value rhs = value(R"(!gpu.mma_matrix<16x16xf16, "BOp">)");
  Value sum = value(R"(!gpu.mma_matrix<16x16xf32, "COp">)");
  forEachSeed([&] {
    UnitAttr flipA = maybe(b.getUnitAttr());
    UnitAttr flipB = maybe(b.getUnitAttr());
    EXPECT_SAME_IR(
        shuffled(make<gpu::SubgroupMmaComputeOp>(),
                 {bool(flipA), bool(flipB), coin()}, STEP(opA(lhs)),
                 STEP(opB(rhs)), STEP(opC(sum)), STEP(aTranspose()),
                 STEP(bTranspose()), STEP(res(sum.getType()))),
        create<gpu::SubgroupMmaComputeOp>(lhs, rhs, sum, flipA, flipB));
  });
}

#if LLVM_VERSION_MAJOR >= 22
TEST_F(AnyOrder, UnPack) {
  Value packed = value("tensor<?x?x?x?xf32>");
  Value half = value("tensor<?x?x8x?xf32>");
  Value whole = value("tensor<?x?xf32>");
  Value tile = value("index");
  SmallVector<int64_t> swapped = {1, 0};
  forEachSeed([&] {
    Value given = coin() ? packed : half;
    SmallVector<OpFoldResult> tiles = {tile, tile};
    if (given == half)
      tiles[0] = b.getIndexAttr(8);
    SmallVector<int64_t> outer = maybe(swapped);
    EXPECT_SAME_IR(
        shuffled(make<linalg::UnPackOp>(), {!outer.empty() || coin(), coin()},
                 STEP(source(given)), STEP(dest(whole)),
                 STEP(innerDimsPos(swapped)), STEP(mixedInnerTiles(tiles)),
                 STEP(outerDimsPerm(outer)), STEP(result(whole.getType()))),
        create<linalg::UnPackOp>(given, whole, swapped, tiles, outer));
  });
}

TEST_F(AnyOrder, WarpExecuteOnLane0) {
  Value lane = value("index");
  SmallVector<Value> values = {value("f32"), value("i32"), lane};
  forEachSeed([&] {
    SmallVector<Value> passed = some(values, 5);
    SmallVector<Value> yielded = some(values, 5);
    TypeRange types = ValueRange(yielded).getTypes();
    auto fill = [&](OpBuilder &, Location, ValueRange) {
      if (!yielded.empty())
        create<gpu::YieldOp>(yielded);
    };
    auto expected = [&] {
      auto op = create<gpu::WarpExecuteOnLane0Op>(
          types, lane, 32, passed, ValueRange(passed).getTypes());
      b.setInsertionPointToEnd(op.getBody());
      create<gpu::YieldOp>(yielded);
    };
    EXPECT_SAME_IR(shuffled(make<gpu::WarpExecuteOnLane0Op>(),
                            {!passed.empty(), !types.empty()},
                            STEP(laneid(lane)), STEP(warpSize(32)),
                            STEP(warpRegion(fill)), STEP(args(passed)),
                            STEP(results(types))),
                   expected());
  });
}
#endif

TEST_F(AnyOrder, OperandSegments) {
  SmallVector<Value> tokens = {value("!gpu.async.token")};
  SmallVector<Value> sizes = {value("index"), value("index")};
  forEachSeed([&] {
    SmallVector<Value> after = some(tokens, 4);
    SmallVector<Value> dynamic = some(sizes, 4);
    SmallVector<Value> symbols = some(sizes, 4);
    Type token = maybe(tokens[0].getType());
    UnitAttr shared = maybe(b.getUnitAttr());
    unsigned rank = dynamic.size() + 1;
    SmallVector<int64_t> shape(rank, kDynamic);
    shape.back() = 4;
    AffineExpr offset = b.getAffineDimExpr(0);
    for (unsigned symbol = 0; symbol != symbols.size(); ++symbol)
      offset = offset + b.getAffineSymbolExpr(symbol);
    Type buffer = MemRefType::get(shape, f32,
                                  AffineMap::get(rank, symbols.size(), offset));
    EXPECT_SAME_IR(
        shuffled(make<gpu::AllocOp>(),
                 {!after.empty(), !dynamic.empty(), !symbols.empty(),
                  bool(token), bool(shared)},
                 STEP(memref(buffer)), STEP(asyncDependencies(after)),
                 STEP(dynamicSizes(dynamic)), STEP(symbolOperands(symbols)),
                 STEP(asyncToken(token)), STEP(hostShared())),
        create<gpu::AllocOp>(buffer, token, after, dynamic, symbols, shared));
  });
}

#if LLVM_VERSION_MAJOR >= 22
TEST_F(AnyOrder, DefaultsFromHints) {
  Value buffer = value("memref<?x?xf32>");
  Value pad = value("f32");
  Value lanes = value("vector<4xi1>");
  SmallVector<Value> at = {value("index"), value("index")};
  auto row = typeAs<VectorType>("vector<4xf32>");
  forEachSeed([&] {
    Value masked = maybe(lanes);
    bool isColumn = coin();
    bool fits = coin();
    AffineMap along = map(isColumn ? "(i, j) -> (i)" : "(i, j) -> (j)");
    EXPECT_SAME_IR(
        shuffled(make<vector::TransferReadOp>().indices(at),
                 {bool(masked), isColumn, fits}, STEP(base(buffer)),
                 STEP(padding(pad)), STEP(vector(row)), STEP(mask(masked)),
                 STEP(permutationMap(along)), STEP(inBounds({true}))),
        create<vector::TransferReadOp>(row, buffer, at, along, pad, masked,
                                       b.getBoolArrayAttr({fits})));
  });
}
#endif

} // namespace
} // namespace mlir::builders::test
