// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What the hints of the dialects outside the core ten work out.

// REQUIRES: mlir-22-or-later
// RUN: %build-cxx %s %other-tables -o %t
// RUN: %t 2> %t.errors | FileCheck %s
// RUN: FileCheck %s --check-prefix=ERROR < %t.errors

#include "mlir-builders/Affine.h"
#include "mlir-builders/Async.h"
#include "mlir-builders/Bufferization.h"
#include "mlir-builders/ControlFlow.h"
#include "mlir-builders/EmitC.h"
#include "mlir-builders/Func.h"
#include "mlir-builders/LLVM.h"
#include "mlir-builders/Testing/TestModule.h"

using namespace mlir;
using builders::from;
using builders::make;

static void nothing(OpBuilder &, Location, ValueRange) {}

/// A `func.func`, whose last block `fill` leaves without a terminator.
static void inFunction(OpBuilder &b, StringRef name, TypeRange inputs,
                       void (*fill)(OpBuilder &, Location, ValueRange)) {
  make<func::FuncOp>(b, b.getUnknownLoc())
      .symName(name)
      .functionType(b.getFunctionType(inputs, {}))
      .body([&](OpBuilder &b, Location loc, ValueRange args) {
        fill(b, loc, args);
        make<func::ReturnOp>(b, loc).build();
      })
      .build();
}

// CHECK-LABEL: func.func @affine
// CHECK-SAME: (%[[M:.*]]: memref<4x8xf32>, %[[N:.*]]: index, %[[X:.*]]: f32,
// CHECK-SAME: %[[TAG:.*]]: memref<i32>)
static void buildAffine(OpBuilder &b, Location loc, ValueRange args) {
  using namespace affine;
  Value memref = args[0];
  Value n = args[1];

  // CHECK-NEXT: affine.for %[[I:.*]] = 0 to 4
  // CHECK-SAME: iter_args(%[[OLD:.*]] = %[[X]]) -> (f32)
  // CHECK-NEXT: %[[NEW:.*]] = affine.load %[[M]][%[[I]], %[[N]]]
  // CHECK-NEXT: affine.store %[[OLD]], %[[M]][%[[I]], %[[I]]]
  // CHECK-NEXT: affine.yield %[[NEW]]
  make<AffineForOp>(b, loc)
      .upperBoundMap(4)
      .inits({args[2]})
      .region([&](OpBuilder &b, Location loc, ValueRange loop) {
        Value i = loop[0];
        Value loaded =
            make<AffineLoadOp>(b, loc).memref(memref).indices({i, n}).build();
        make<AffineStoreOp>(b, loc)
            .value(loop[1])
            .memref(memref)
            .indices({i, i})
            .build();
        make<AffineYieldOp>(b, loc).operands({loaded}).build();
      })
      .build();

  // CHECK: affine.for %{{.*}} = 2 to %[[N]] step 3 {
  make<AffineForOp>(b, loc)
      .lowerBoundMap(2)
      .upperBoundMap(b.getSymbolIdentityMap())
      .upperBoundOperands({n})
      .step(3)
      .region(nothing)
      .build();

  // CHECK: affine.parallel (%{{.*}}, %{{.*}}) = (0, 0) to (symbol(%[[N]]), 8) {
  AffineExpr symbol = b.getAffineSymbolExpr(0);
  make<AffineParallelOp>(b, loc)
      .upperBoundsMap(AffineMap::get(0, 1, {symbol, b.getAffineConstantExpr(8)},
                                     b.getContext()))
      .mapOperands({n})
      .region(nothing)
      .build();

  // CHECK: affine.if #{{.*}}()[%[[N]]] -> index {
  auto yield = [&](OpBuilder &b, Location loc, ValueRange) {
    make<AffineYieldOp>(b, loc).operands({n}).build();
  };
  make<AffineIfOp>(b, loc)
      .condition(IntegerSet::get(0, 1, symbol, false))
      .operand({n})
      .thenRegion(yield)
      .elseRegion(yield)
      .build();

  // CHECK: :2 = affine.delinearize_index %[[N]] into (4, %[[N]])
  make<AffineDelinearizeIndexOp>(b, loc)
      .linearIndex(n)
      .mixedBasis({4, n})
      .build();

  // CHECK-NEXT: affine.dma_start %[[M]][%[[N]], %[[N]]],
  // CHECK-SAME: %[[M]][%[[N]], %[[N]]], %[[TAG]][], %[[N]] :
  // CHECK-NEXT: affine.dma_start {{.*}} %[[TAG]][], %[[N]], %[[N]], %[[N]] :
  // CHECK-NEXT: affine.dma_wait %[[TAG]][], %[[N]] :
  AffineDmaStartOp start = make<AffineDmaStartOp>(b, loc)
                               .srcMemRef(memref)
                               .srcIndices({n, n})
                               .dstMemRef(memref)
                               .dstIndices({n, n})
                               .tagMemRef(args[3])
                               .numElements(n)
                               .build();
  from(b, start).stride(n).numElementsPerStride(n).build();
  make<AffineDmaWaitOp>(b, loc).tagMemRef(args[3]).numElements(n).build();
}

// CHECK-LABEL: func.func @async
static void buildAsync(OpBuilder &b, Location loc, ValueRange args) {
  // CHECK-NEXT: async.execute {
  // CHECK-NEXT: async.yield
  Value token =
      make<async::ExecuteOp>(b, loc).bodyRegion(nothing).build().getToken();

  // CHECK: async.execute (%{{.*}} as %{{.*}}: !async.value<f32>)
  // CHECK-SAME: -> !async.value<f32> {
  auto execute = make<async::ExecuteOp>(b, loc)
                     .bodyOperands(args)
                     .bodyRegion([](OpBuilder &b, Location loc, ValueRange in) {
                       make<async::YieldOp>(b, loc).operands(in).build();
                     })
                     .build();

  // CHECK: {{^ *}}async.await %{{.*}} : !async.token
  // CHECK-NEXT: = async.await %{{.*}} : !async.value<f32>
  make<async::AwaitOp>(b, loc).operand(token).build();
  make<async::AwaitOp>(b, loc).operand(execute.getBodyResults()[0]).build();
}

// CHECK-LABEL: func.func @bufferization
// CHECK-NEXT: = bufferization.materialize_in_destination{{.*}} -> tensor<2x
// CHECK-NEXT: = bufferization.clone {{.*}} to memref<4x8xf32>
static void buildBufferization(OpBuilder &b, Location loc, ValueRange args) {
  make<bufferization::MaterializeInDestinationOp>(b, loc)
      .source(args[0])
      .dest(args[0])
      .build();
  make<bufferization::CloneOp>(b, loc).input(args[1]).build();
}

// CHECK-LABEL: func.func @switch
// CHECK-NEXT: cf.switch %{{.*}} : i8, [
// CHECK-NEXT: default: ^bb1,
// CHECK-NEXT: 3: ^bb1,
// CHECK-NEXT: 5: ^bb1
// ERROR: error: the case 300 doesn't fit 'i8'
// ERROR: cannot build cf.switch: operand 'flag' must be {{.*}}, but is f32
static void buildSwitch(OpBuilder &b, Location loc, ValueRange args) {
  Block *entry = b.getInsertionBlock();
  Block *next = b.createBlock(entry->getParent(), entry->getParent()->end());
  b.setInsertionPointToEnd(entry);
  auto branch = make<cf::SwitchOp>(b, loc)
                    .defaultDestination(next)
                    .caseDestinations({next, next})
                    .cases({3, 5});
  if (failed(branch.flag(args[0]).cases({3, 300}).tryBuild()) &&
      failed(branch.flag(args[1]).tryBuild()))
    branch.flag(args[0]).build();
  b.setInsertionPointToEnd(next);
}

// CHECK-LABEL: emitc.func @count(%{{.*}}: i32) -> i32 {
// CHECK-NEXT: %[[ONE:.*]] = "emitc.constant"() <{value = 1 : i32}> : () -> i32
// CHECK-NEXT: for %{{.*}} = %[[ONE]] to %{{.*}} step %[[ONE]] : i32 {
// CHECK: = call @count(%[[ONE]]) : (i32) -> i32
static void buildEmitC(OpBuilder &b, Location loc) {
  OpBuilder::InsertionGuard guard(b);
  Type i32 = b.getI32Type();
  emitc::FuncOp function = make<emitc::FuncOp>(b, loc)
                               .symName("count")
                               .functionType(b.getFunctionType(i32, i32))
                               .body()
                               .build();
  b.setInsertionPointToEnd(&function.front());
  Value one =
      make<emitc::ConstantOp>(b, loc).value(b.getI32IntegerAttr(1)).build();
  make<emitc::ForOp>(b, loc)
      .lowerBound(one)
      .upperBound(function.getArgument(0))
      .step(one)
      .region(nothing)
      .build();
  auto call =
      make<emitc::CallOp>(b, loc).callee(function).operands({one}).build();
  make<emitc::ReturnOp>(b, loc).operand(call.getResult(0)).build();
}

static void buildLLVM(OpBuilder &b, Location loc) {
  using namespace LLVM;
  OpBuilder::InsertionGuard guard(b);
  Type i32 = b.getI32Type();
  Type pointer = LLVMPointerType::get(b.getContext());
  Type pair = LLVMStructType::getLiteral(b.getContext(),
                                         {i32, LLVMArrayType::get(pointer, 2)});

  // CHECK-LABEL: llvm.func @log(i32, ...) -> i32
  LLVMFuncOp log =
      make<LLVMFuncOp>(b, loc)
          .symName("log")
          .functionType(LLVMFunctionType::get(i32, i32, /*isVarArg=*/true))
          .build();
  LLVMFuncOp caller = make<LLVMFuncOp>(b, loc)
                          .symName("caller")
                          .functionType(LLVMFunctionType::get(
                              LLVMVoidType::get(b.getContext()), pair))
                          .body()
                          .build();
  GlobalOp global = make<GlobalOp>(b, loc)
                        .symName("zero")
                        .globalType(i32)
                        .linkage(Linkage::Internal)
                        .initializer()
                        .build();

  // CHECK-NEXT: llvm.func @caller(%[[PAIR:.*]]: !llvm.struct
  // CHECK-NEXT: %[[TWO:.*]] = llvm.mlir.constant(2 : i32) : i32
  // CHECK-NEXT: %[[P:.*]] = llvm.extractvalue %[[PAIR]][1, 0]
  // CHECK-NEXT: llvm.getelementptr %[[P]][%[[TWO]]] : {{.*}} -> !llvm.ptr
  // CHECK-NEXT: = llvm.call @log(%[[TWO]]) vararg(!llvm.func<i32 (i32, ...)>)
  // CHECK-NEXT: {{^ *}}llvm.call @caller(%[[PAIR]]) : {{.*}} -> ()
  b.setInsertionPointToEnd(&caller.front());
  Value two = make<ConstantOp>(b, loc).value(b.getI32IntegerAttr(2)).build();
  Value base = make<ExtractValueOp>(b, loc)
                   .container(caller.getArgument(0))
                   .position({1, 0})
                   .build();
  make<GEPOp>(b, loc).base(base).elemType(i32).dynamicIndices({two}).build();
  make<CallOp>(b, loc).callee(log).calleeOperands({two}).build();
  make<CallOp>(b, loc)
      .callee(caller)
      .calleeOperands(caller.getArguments())
      .build();
  make<ReturnOp>(b, loc).build();

  // CHECK: llvm.mlir.global internal @zero()
  // CHECK-NEXT: %[[ZERO:.*]] = llvm.mlir.zero
  // CHECK-NEXT: llvm.return %[[ZERO]]
  b.setInsertionPointToEnd(global.getInitializerBlock());
  Value zero = make<ZeroOp>(b, loc).res(i32).build();
  make<ReturnOp>(b, loc).arg(zero).build();
}

int main() {
  builders::TestModule<affine::AffineDialect, async::AsyncDialect,
                       bufferization::BufferizationDialect,
                       cf::ControlFlowDialect, emitc::EmitCDialect,
                       func::FuncDialect, LLVM::LLVMDialect>
      test;
  OpBuilder &b = test.getBuilder();
  Type f32 = b.getF32Type();
  Type matrix = MemRefType::get({4, 8}, f32);
  Type tag = MemRefType::get({}, b.getI32Type());
  inFunction(b, "affine", {matrix, b.getIndexType(), f32, tag}, buildAffine);
  inFunction(b, "async", {async::ValueType::get(f32)}, buildAsync);
  inFunction(b, "bufferization", {RankedTensorType::get({2}, f32), matrix},
             buildBufferization);
  inFunction(b, "switch", {b.getI8Type(), f32}, buildSwitch);
  buildEmitC(b, test.getLoc());
  buildLLVM(b, test.getLoc());
  return test.verifyAndPrint();
}
