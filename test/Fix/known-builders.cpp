// Each of MLIR's hand-written builders that `adopt` turns into `make` builds
// the same IR as that, with the same locations. So do the numbers and the
// returned values that replace constants and terminators. A builder that gives
// its block arguments other locations than `make` would becomes `create`.
//
// REQUIRES: full
// RUN: rm -rf %t && mkdir %t && cd %t && cp %s .
// DEFINE: %{adopt} = mlir-builder-fix adopt --all known-builders.cpp
// DEFINE: %{build} = %build-cxx %other-tables -I %S/Inputs
// DEFINE: %{flags} = -- %fix-flags -I %S/Inputs
// DEFINE: %{check} = grep -v "^ *// " known-builders.cpp | tr -d " \n" \
// DEFINE:   | FileCheck %s
// RUN: %{build} %s -o before && ./before > before.txt
// RUN: %{adopt} %{flags} 2>&1 | FileCheck %s --check-prefix=ALL
// RUN: %{check}
// RUN: %{build} known-builders.cpp -o after
// RUN: ./after | diff before.txt -
// ALL: Rewrote {{[0-9]+}} sites in 1 file.

#include "Sites.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"

using namespace mlir;

namespace {

struct Program : Sites {
  void shapes();
  void regions();
  void regionsWithOtherLocations();
  void numbers(OpBuilder &b, Location loc, Location other);
  void numberInAnotherBranch(OpBuilder &b, Location loc);
};

} // namespace

// clang-format off
// The checks see the new text without its spaces.
void Program::shapes() {
  SmallVector<OpFoldResult> offsets = {i, b.getIndexAttr(1)}, sizes = {b.getIndexAttr(2), n};
  SmallVector<OpFoldResult> ones(2, b.getIndexAttr(1));
  SmallVector<Value> values = {i, n};
  auto row = RankedTensorType::get({2, ShapedType::kDynamic}, f32);
  // CHECK: make<tensor::ExtractSliceOp>(b,loc).source(matrix).mixedOffsets(offsets).mixedSizes(sizes).mixedStrides(ones).build()
  Value slice = tensor::ExtractSliceOp::create(b, loc, matrix, offsets, sizes, ones);
  // CHECK: make<tensor::ExtractSliceOp>(b,loc).result(row).source(matrix).mixedOffsets(offsets)
  tensor::ExtractSliceOp::create(b, loc, row, matrix, offsets, sizes, ones);
  // CHECK: make<tensor::ExtractSliceOp>(b,loc).source(matrix).mixedOffsets(values)
  tensor::ExtractSliceOp::create(b, loc, RankedTensorType(), matrix, values, values, values);
  // CHECK: make<tensor::ExtractSliceOp>(b,loc).result(row).source(matrix).mixedSizes(sizes).build()
  tensor::ExtractSliceOp::create(b, loc, row, matrix, sizes);
  // CHECK: make<tensor::InsertSliceOp>(b,loc).source(slice).dest(matrix).mixedOffsets(offsets)
  tensor::InsertSliceOp::create(b, loc, slice, matrix, offsets, sizes, ones);
  // CHECK: make<tensor::InsertSliceOp>(b,loc).source(slice).dest(matrix).mixedOffsets(values)
  tensor::InsertSliceOp::create(b, loc, slice, matrix, values, values, values);
  // CHECK: make<tensor::InsertSliceOp>(b,loc).source(slice).dest(matrix).mixedSizes(sizes).build()
  tensor::InsertSliceOp::create(b, loc, slice, matrix, sizes);
  // CHECK: make<memref::SubViewOp>(b,loc).source(buffer).mixedOffsets(offsets)
  auto view = memref::SubViewOp::create(b, loc, buffer, offsets, sizes, ones);
  // CHECK: make<memref::SubViewOp>(b,loc).result(view.getType())
  memref::SubViewOp::create(b, loc, view.getType(), buffer, offsets, sizes, ones);
  // CHECK: make<memref::SubViewOp>(b,loc).source(buffer).mixedOffsets(values)
  memref::SubViewOp::create(b, loc, buffer, values, values, values);
  SmallVector<int64_t> twos = {2, 2};
  // CHECK: make<memref::SubViewOp>(b,loc).source(buffer).mixedOffsets(twos)
  memref::SubViewOp::create(b, loc, buffer, twos, twos, twos);
  // Attributes may be the op's own, which `make` can't tell.
  NamedAttribute tag(b.getStringAttr("tag"), b.getUnitAttr());
  // CHECK: create<memref::SubViewOp>(b,loc)
  memref::SubViewOp::create(b, loc, buffer, offsets, sizes, ones, tag);

  Attribute space = b.getI64IntegerAttr(3);
  // CHECK: make<tensor::EmptyOp>(b,loc).mixedSizes(sizes).elementType(f32).encoding(space).build()
  Value encoded = tensor::EmptyOp::create(b, loc, sizes, f32, space);
  // CHECK: make<tensor::EmptyOp>(b,loc).staticShape(row.getShape()).elementType(f32).dynamicSizes(n).build()
  tensor::EmptyOp::create(b, loc, row.getShape(), f32, ValueRange{n});
  // CHECK: make<tensor::EmptyOp>(b,loc).staticShape({}).elementType(f32).build()
  tensor::EmptyOp::create(b, loc, ArrayRef<int64_t>(), f32);
  // CHECK: make<tensor::ExtractSliceOp>(b,loc).source(encoded)
  tensor::ExtractSliceOp::create(b, loc, encoded, offsets, ones, ones);
  // CHECK: make<tensor::PadOp>(b,loc).source(matrix).mixedLowPad(offsets).mixedHighPad(ones).constantPadValue(x).nofold(true).build()
  tensor::PadOp::create(b, loc, Type(), matrix, offsets, ones, x, true);
  // CHECK: make<tensor::PadOp>(b,loc).source(encoded)
  tensor::PadOp::create(b, loc, Type(), encoded, ones, ones, x);
  // CHECK: make<memref::AllocOp>(b,loc).mixedSizes(sizes).elementType(f32).memorySpace(space).build()
  MemRefType type = memref::AllocOp::create(b, loc, sizes, f32, space).getType();
  // CHECK: make<memref::AllocOp>(b,loc).memref(type).dynamicSizes(n).alignment(b.getI64IntegerAttr(8)).build()
  memref::AllocOp::create(b, loc, type, ValueRange{n}, b.getI64IntegerAttr(8));
  // CHECK: make<memref::AllocaOp>(b,loc).mixedSizes(sizes).elementType(f32).build()
  memref::AllocaOp::create(b, loc, sizes, f32);
  // CHECK: make<memref::AllocaOp>(b,loc).memref(type).dynamicSizes(n).build()
  memref::AllocaOp::create(b, loc, type, ValueRange{n}, ValueRange());

  getContext()->loadDialect<cf::ControlFlowDialect>();
  auto *taken = new Block, *other = new Block;
  getModule().getBodyRegion().push_back(taken);
  getModule().getBodyRegion().push_back(other);
  // CHECK: make<cf::CondBranchOp>(b,loc).condition(flag).trueDest(taken).trueDestOperands(x).falseDest(other).build()
  cf::CondBranchOp::create(b, loc, flag, taken, ValueRange{x}, other, ValueRange());
  // CHECK: make<cf::CondBranchOp>(b,loc).condition(flag).trueDest(taken).falseDest(other).falseDestOperands({x,y}).build()
  cf::CondBranchOp::create(b, loc, flag, taken, other, ValueRange{x, y});
}

void Program::regions() {
  // CHECK: make<scf::ForOp>(b,loc).lowerBound(i).upperBound(n).step(i).region().build()
  scf::ForOp::create(b, loc, i, n, i);
  // CHECK: make<scf::ForOp>(b,loc).lowerBound(i).upperBound(n).step(i).region([&]
  // CHECK-SAME: .unsignedCmp(true).build()
  scf::ForOp::create(b, loc, i, n, i, ValueRange(), [&](OpBuilder &inner, Location at, Value, ValueRange) {
    scf::YieldOp::create(inner, at);
  }, true);
  // CHECK: make<scf::IfOp>(b,loc).condition(flag).thenRegion(
  // CHECK-SAME: returnnegated;}).elseRegion(
  // Without its terminator, this callback wouldn't use its parameters.
  // CHECK-SAME: make<scf::YieldOp>(inner,at).results(y)
  scf::IfOp::create(b, loc, flag, [&](OpBuilder &inner, Location at) {
    Value negated = arith::NegFOp::create(inner, at, x);
    scf::YieldOp::create(inner, at, ValueRange{negated});
  }, [&](OpBuilder &inner, Location at) { scf::YieldOp::create(inner, at, y); });
  // A terminator at another location stays.
  // CHECK: make<tensor::GenerateOp>(b,loc).result(matrix.getType()).body(
  // CHECK-SAME: make<tensor::YieldOp>(inner,other)
  tensor::GenerateOp::create(b, loc, matrix.getType(), ValueRange(), [&](OpBuilder &inner, Location at, ValueRange) {
    Location other = named("other");
    Value negated = arith::NegFOp::create(inner, at, x);
    tensor::YieldOp::create(inner, other, negated);
  });
  // `make` would copy this callback, and add a terminator if it creates none.
  // CHECK: create<scf::IfOp>(b,loc).cond(flag).thenBuilder(
  scf::IfOp::create(b, loc, flag, [count = 0](OpBuilder &inner, Location at) mutable {
    if (++count)
      scf::YieldOp::create(inner, at);
  });
}

void Program::regionsWithOtherLocations() {
  // CHECK: create<scf::ForOp>(b,loc).lowerBound(i).upperBound(n).step(i).initArgs(ValueRange{x,y}).bodyBuilder(
  scf::ForOp::create(b, loc, i, n, i, ValueRange{x, y}, [&](OpBuilder &inner, Location at, Value, ValueRange old) {
    SmallVector<Value> next = {old[1], arith::NegFOp::create(inner, at, old[0])};
    scf::YieldOp::create(inner, at, next);
  });
  // CHECK: create<scf::WhileOp>(b,loc).resultTypes(TypeRange{i32}).inits(ValueRange{x}).beforeBuilder(
  Value number = makeValue(i32);
  scf::WhileOp::create(b, loc, TypeRange{i32}, ValueRange{x},
      [&](OpBuilder &inner, Location at, ValueRange) { scf::ConditionOp::create(inner, at, flag, number); },
      [&](OpBuilder &inner, Location at, ValueRange) { scf::YieldOp::create(inner, at, y); });

  auto negate = [&](OpBuilder &inner, Location at, ValueRange scalars) {
    Value negated = arith::NegFOp::create(inner, at, scalars[0]);
    linalg::YieldOp::create(inner, at, negated);
  };
  SmallVector<AffineMap> maps(2, b.getMultiDimIdentityMap(2));
  SmallVector<utils::IteratorType> iterators(2, utils::IteratorType::parallel);
  // CHECK: create<linalg::GenericOp>(b,loc).resultTensorTypes(matrix.getType()).inputs(matrix).outputs(matrix).indexingMaps(maps).iteratorTypes(iterators).bodyBuilder(negate).build()
  linalg::GenericOp::create(b, loc, matrix.getType(), matrix, matrix, maps, iterators, negate);
  // CHECK: create<linalg::GenericOp>(b,loc).inputs(buffer).outputBuffers(buffer).indexingMaps(maps).iteratorTypes(iterators).doc("").libraryCall("").bodyBuilder(negate).build()
  linalg::GenericOp::create(b, loc, buffer, buffer, maps, iterators, "", "", negate);
  NamedAttribute tag(b.getStringAttr("tag"), b.getUnitAttr());
  // CHECK: create<linalg::GenericOp>(b,loc).resultTensorTypes(matrix.getType()){{.*}}.bodyBuilder(negate).attributes(tag).build()
  linalg::GenericOp::create(b, loc, matrix.getType(), matrix, matrix, maps, iterators, negate, tag);
  AffineMap array[] = {maps[0], maps[1]};
  // CHECK: .indexingMaps(array)
  linalg::GenericOp::create(b, loc, buffer, buffer, array, iterators, negate);
  // CHECK: create<linalg::MapOp>(b,loc).inputs(matrix).init(matrix).bodyBuilder(negate).build()
  linalg::MapOp::create(b, loc, matrix, matrix, negate);
  Value column = makeValue(RankedTensorType::get({4}, f32));
  // CHECK: create<linalg::ReduceOp>(b,loc).inputs(matrix).inits(column).dimensions({1}).bodyBuilder(negate).build()
  linalg::ReduceOp::create(b, loc, matrix, column, {1}, negate);
}

void Program::numbers(OpBuilder &b, Location loc, Location other) {
  // CHECK: Locationother){builders::make<scf::ForOp>(b,loc).lowerBound(0).upperBound(n).step(2).region().build()
  Value zero = arith::ConstantIndexOp::create(b, loc, 0);
  auto two = arith::ConstantIndexOp::create(b, loc, 2);
  scf::ForOp::create(b, loc, zero, n, two);
  // CHECK: .tensor(matrix).indices({1,3})
  tensor::ExtractOp::create(b, loc, matrix, ValueRange{arith::ConstantIndexOp::create(b, loc, 1), arith::ConstantIndexOp::create(b, loc, 3)});
  Value start = arith::ConstantIndexOp::create(b, loc, 1);
  // The builder would create these two in the opposite order.
  // CHECK: .lowerBound(start).upperBound(8).step(stride)
  Value stride = arith::ConstantIndexOp::create(b, loc, 4);
  Value end = arith::ConstantIndexOp::create(b, loc, 8);
  scf::ForOp::create(b, loc, start, end, stride);
  // This one is used twice, and the next has another location.
  // CHECK: .indices({twice,twice})
  Value twice = arith::ConstantIndexOp::create(b, loc, 0);
  tensor::ExtractOp::create(b, loc, matrix, ValueRange{twice, twice});
  // CHECK: .indices({start,elsewhere})
  Value elsewhere = arith::ConstantIndexOp::create(b, other, 0);
  tensor::ExtractOp::create(b, loc, matrix, ValueRange{start, elsewhere});
}

void Program::numberInAnotherBranch(OpBuilder &b, Location loc) {
  // CHECK: .indices({i,shared})
  Value shared = arith::ConstantIndexOp::create(b, loc, 0);
  tensor::ExtractOp::create(b, loc, matrix, ValueRange{i, shared});
#ifdef TURNED_OFF
  shared.dump();
#endif
}
// clang-format on

int main() {
  Program program;
  program.shapes();
  program.regions();
  program.regionsWithOtherLocations();
  // A builder announces its constants only after the ops in its regions.
  program.b.setListener(nullptr);
  program.numbers(program.b, program.loc, program.named("other"));
  program.numberInAnotherBranch(program.b, program.loc);
}
