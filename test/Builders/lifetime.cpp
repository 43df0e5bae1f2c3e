// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Under ASan and UBSan, builders outlive the lists, strings and lambdas that
// they were given. They need neither RTTI nor exceptions.

// MLIR's library isn't instrumented, so its allocators must not be poisoned.
// clang-format off
// REQUIRES: mlir-22-or-later
// DEFINE: %{run} = env ASAN_OPTIONS=allow_user_poisoning=0:detect_stack_use_after_return=1 %t
// DEFINE: %{sanitize} = -fsanitize=address,undefined -fno-sanitize=vptr -fno-sanitize-recover=all
// RUN: %compile-without-pch %{sanitize} -fno-rtti -fno-exceptions -c %s -o %t.o
// RUN: %build-cxx %{sanitize} -Wno-unused-command-line-argument %t.o -o %t
// RUN: %{run} | FileCheck %s
// RUN: not %{run} dangle 2>&1 | FileCheck %s --check-prefix=DANGLE
// clang-format on

#include "mlir-builders/Arith.h"
#include "mlir-builders/Func.h"
#include "mlir-builders/SCF.h"
#include "mlir-builders/Tensor.h"
#include "mlir-builders/Testing/TestModule.h"

#include <thread>

using namespace mlir;
using builders::make;

static auto collapse(OpBuilder &b, Location loc) {
  return make<tensor::CollapseShapeOp>(b, loc)
      .reassociation({{0}, {1, 2}})
      .discardableAttr(std::string(20, 'k'), b.getUnitAttr());
}

static auto slice(OpBuilder &b, Location loc, Value n) {
  return make<tensor::ExtractSliceOp>(b, loc)
      .mixedSizes({n, 2, n})
      .mixedOffsets(std::vector<OpFoldResult>(3, n))
      .mixedStrides(std::vector<Value>(3, n));
}

static auto call(OpBuilder &b, Location loc, Value n) {
  return make<func::CallOp>(b, loc)
      .callee(std::string(20, 'f'))
      .operands(std::vector<Value>(9, n))
      .result({n.getType(), n.getType()});
}

static auto loop(OpBuilder &b, Location loc, Value n) {
  std::vector<int64_t> constants = {11, 12};
  auto body = [constants](OpBuilder &b, Location loc, ValueRange args) {
    for (int64_t constant : constants)
      make<arith::ConstantIndexOp>(b, loc).value(constant).build();
    make<scf::YieldOp>(b, loc).results(args.drop_front()).build();
  };
  return make<scf::ForOp>(b, loc).lowerBound(n).initArgs({n}).region(
      {n.getType(), n.getType()}, body);
}

/// The one thing that a builder can't own is what a reference refers to.
static auto danglingLoop(OpBuilder &b, Location loc, Value n) {
  auto constant = std::make_unique<int64_t>(1);
  return make<scf::ForOp>(b, loc).lowerBound(n).region(
      [gone = constant.get()](OpBuilder &b, Location loc, ValueRange) {
        make<arith::ConstantIndexOp>(b, loc).value(*gone).build();
      });
}

namespace {
/// Builds when its thread ends, after the thread has freed its spare memory.
/// By then MLIR can't intern an attribute, so the op has none.
struct BuildAtExit {
  ~BuildAtExit() { make<arith::AndIOp>(b, loc).lhs(n).rhs(n).build(); }

  OpBuilder &b;
  Location loc;
  Value n;
};
} // namespace

static void buildAcrossThreads(OpBuilder &b, Location loc, Value n) {
  std::optional<decltype(call(b, loc, n))> outlivesItsThread;
  auto endsElsewhere = call(b, loc, n);
  std::thread([&] {
    thread_local BuildAtExit atExit{b, loc, n};
    outlivesItsThread = call(b, loc, n).discardableAttr("2nd", b.getUnitAttr());
    std::move(endsElsewhere).discardableAttr("1st", b.getUnitAttr()).build();
  }).join();
  outlivesItsThread->build();
}

int main(int argc, char **) {
  builders::TestModule<arith::ArithDialect, func::FuncDialect, scf::SCFDialect,
                       tensor::TensorDialect>
      test;
  OpBuilder &b = test.getBuilder();
  Location loc = test.getLoc();
  Type index = b.getIndexType();
  Value n = test.makeValue(index);
  Value cube = test.makeValue(RankedTensorType::get({8, 8, 8}, index));

  // DANGLE: AddressSanitizer: heap-use-after-free
  if (argc > 1)
    danglingLoop(b, loc, n).upperBound(n).step(n).build();

  // CHECK: collapse_shape %1 {{\[\[}}0], [1, 2]] {kkkkkkkkkkkkkkkkkkkk}
  collapse(b, loc).src(cube).build();

  // CHECK-COUNT-2: extract_slice %1[%0, %0, %0] [%0, 2, %0] [%0, %0, %0]
  auto kept = slice(b, loc, n);
  kept.source(cube).build();
  kept.source(cube).buildOrFold();

  // CHECK: call @ffffffffffffffffffff(%0, %0, %0, %0, %0, %0, %0, %0, %0)
  // CHECK: call @ffffffffffffffffffff(%0, %0, %0, %0, %0, %0, %0, %0, %0)
  // CHECK-SAME: {copy}
  std::vector calls = {call(b, loc, n)};
  for (int i = 0; i != 5; ++i)
    calls.push_back(calls.back());
  calls.back().discardableAttr("copy", b.getUnitAttr());
  calls.erase(calls.begin(), calls.end() - 2);
  for (const auto &each : calls)
    each.build();
  make<func::FuncOp>(b, loc)
      .symName(std::string(20, 'f'))
      .symVisibility("private")
      .functionType(b.getFunctionType(std::vector(9, index), {index, index}))
      .build();

  // CHECK: scf.for
  // CHECK-NEXT: constant 11
  // CHECK: scf.for
  // CHECK-NEXT: constant 11
  // CHECK-NEXT: constant 12
  std::optional original = loop(b, loc, n).upperBound(n).step(n);
  auto copy = *original;
  original->build();
  original.reset();
  {
    ScopedDiagnosticHandler quiet(test.getContext(), [](Diagnostic &) {});
    auto misfit = copy;
    if (succeeded(misfit.initArgs({n, n}).tryBuild()))
      return 1;
  }
  if (failed(copy.tryBuild()))
    return 1;

  // CHECK: call @f{{.*}}1st
  // CHECK-NEXT: arith.andi
  // CHECK-NEXT: call @f{{.*}}2nd
  buildAcrossThreads(b, loc, n);

  // An op without regions may go before the builder made from it does.
  // CHECK: tensor.from_elements %0, {{.*}}, %0 : tensor<200x
  std::vector<Value> elements(200, n);
  auto old = make<tensor::FromElementsOp>(b, loc).elements(elements).build();
  auto again = builders::from(b, old);
  old.erase();
  again.build();
  return test.verifyAndPrint();
}
