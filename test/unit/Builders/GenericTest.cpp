// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// `fromGeneric`, against MLIR's collective builders.

#include "Fixture.h"
#include "mlir-builders/ControlFlow.h"

#ifndef MLIR_BUILDERS_CORE_ONLY
#include "mlir-builders/LLVM.h"
#endif

namespace mlir::builders::test {
namespace {

class Generic : public BuilderTest {
protected:
  Generic() {
    context.loadDialect<cf::ControlFlowDialect>();
#ifndef MLIR_BUILDERS_CORE_ONLY
    context.loadDialect<LLVM::LLVMDialect>();
#endif
  }

  template <typename To>
  auto generic(TypeRange types, ValueRange operands,
               ArrayRef<NamedAttribute> attributes = {}) {
    return fromGeneric<To>(b, loc, types, operands, attributes);
  }
  NamedAttribute named(StringRef name, StringRef text) {
    return b.getNamedAttr(name, attribute(text));
  }

  Value x = value("f32");
  Value n = value("i32");
  Value buffer = value("memref<4xf32>");
};

TEST_F(Generic, OwnAttributesSetFieldsAndOthersAreDiscardable) {
  Operation *old = parse("arith.addf %a0, %a0 fastmath<nnan> {my.tag} : f32");
  EXPECT_SAME_IR(fromGeneric<arith::MulFOp>(b, old).build(),
                 parse("arith.mulf %a0, %a0 fastmath<nnan> {my.tag} : f32"));
#ifndef MLIR_BUILDERS_CORE_ONLY
  EXPECT_SAME_IR(fromGeneric<LLVM::FMulOp>(b, old).build(),
                 create<LLVM::FMulOp>(TypeRange(f32), old->getOperands(),
                                      old->getAttrs()));
#endif
  EXPECT_SAME_IR(generic<arith::MulFOp>(f32, {x, x}, old->getAttrs()).build(),
                 parse("arith.mulf %a0, %a0 fastmath<nnan> {my.tag} : f32"));
  EXPECT_EQ(fromGeneric<arith::MulFOp>(b, old).build().getLoc(), old->getLoc());
}

TEST_F(Generic, TakesAnyKindOfBuilder) {
  ImplicitLocOpBuilder implicit(loc, b);
  EXPECT_SAME_IR(fromGeneric<arith::NegFOp>(implicit, f32, x).build(),
                 create<arith::NegFOp>(x));
  Operation *old = create<arith::AddFOp>(x, x);
  auto user = create<arith::NegFOp>(old->getResult(0));
  IRRewriter rewriter(old);
  fromGeneric<arith::SubFOp>(rewriter, old).buildAndReplace(rewriter, old);
  EXPECT_TRUE(user.getOperand().getDefiningOp<arith::SubFOp>());
}

TEST_F(Generic, ResultTypesAreWorkedOut) {
  Value wide = value("f64");
  EXPECT_SAME_IR(generic<arith::AddFOp>({}, {x, x}).build(),
                 create<arith::AddFOp>(x, x));
  Operation *old = create<arith::AddFOp>(x, x);
  EXPECT_SAME_IR(
      fromGeneric<arith::SubFOp>(b, old).allOperands({wide, wide}).build(),
      create<arith::SubFOp>(wide, wide));
  EXPECT_SAME_IR(fromGeneric<arith::AddFOp>(b, old).lhs(wide).rhs(wide).build(),
                 create<arith::AddFOp>(wide, wide));
  EXPECT_REFUSED(generic<arith::ExtFOp>({}, x),
                 "result type 'out' is required");
}

TEST_F(Generic, WhatIsMissingFailsByNameUntilItIsSet) {
  auto compare = generic<arith::CmpFOp>({}, x);
  EXPECT_REFUSED(compare, "attribute 'predicate' is required");
  compare.predicate(arith::CmpFPredicate::OLT);
  EXPECT_REFUSED(compare, "operand 'rhs' is required");
  EXPECT_SAME_IR(compare.rhs(x).build(),
                 create<arith::CmpFOp>(arith::CmpFPredicate::OLT, x, x));
  EXPECT_REFUSED(generic<scf::ForOp>({}, {n, n, n}),
                 "region 'region' is required");
}

TEST_F(Generic, WhatDoesNotFitFailsByNameUntilItIsSet) {
  auto compare =
      generic<arith::CmpIOp>({}, {n, n}, named("predicate", "\"a\""));
  EXPECT_REFUSED(compare,
                 "attribute 'predicate' cannot be initialized from \"a\"");
  EXPECT_DEATH(compare.build(), "cannot build arith.cmpi: attribute 'pred");
  EXPECT_SAME_IR(compare.predicate(arith::CmpIPredicate::eq).build(),
                 create<arith::CmpIOp>(arith::CmpIPredicate::eq, n, n));
  EXPECT_REFUSED(
      generic<arith::CmpIOp>({}, {n, n}, named("predicate", "99 : i64")),
      "attribute 'predicate' cannot be initialized from 99");
  // Only a hint declares this one.
  EXPECT_REFUSED(generic<gpu::GPUFuncOp>({}, {}, named("sym_name", "1")),
                 "attribute 'symName' cannot be initialized from 1");
}

TEST_F(Generic, TooManyFail) {
  EXPECT_REFUSED(generic<arith::NegFOp>(f32, {x, x}),
                 "incorrect number of operands: 2 cannot be split");
  EXPECT_REFUSED(generic<arith::NegFOp>({f32, f32}, x), "number of results");
#ifndef MLIR_BUILDERS_CORE_ONLY
  EXPECT_REFUSED(generic<LLVM::ReturnOp>({}, {x, x}), "number of operands");
#endif
  Operation *loop = parse("scf.execute_region { scf.yield }");
  EXPECT_REFUSED(fromGeneric<gpu::BarrierOp>(b, loop), "number of regions");
  EXPECT_DEATH(fromGeneric<gpu::BarrierOp>(b, nullptr).build(), "is null");
}

TEST_F(Generic, Segments) {
  Value size = value("index");
  Operation *old = parse("memref.alloc(%a3) : memref<?xf32>");
  EXPECT_SAME_IR(fromGeneric<memref::AllocaOp>(b, old).build(),
                 parse("memref.alloca(%a3) : memref<?xf32>"));
  Type type = old->getResult(0).getType();
  EXPECT_REFUSED(generic<memref::AllocaOp>(type, size),
                 "variadic operands; pass 'operandSegmentSizes'");
  for (StringRef sizes : {"array<i32: 1>", "array<i32: 2, -1>",
                          "array<i32: 1, 1>", "array<i64: 1, 0>"})
    EXPECT_REFUSED(generic<memref::AllocaOp>(
                       type, size, named("operandSegmentSizes", sizes)),
                   "'operandSegmentSizes' doesn't match the op's fields");
  // An op that has no segments has no use for their sizes.
  EXPECT_SAME_IR(fromGeneric<UnrealizedConversionCastOp>(b, old).build(),
                 create<UnrealizedConversionCastOp>(type, size));
}

#ifndef MLIR_BUILDERS_CORE_ONLY
TEST_F(Generic, NativeProperties) {
  Operation *old = parse("llvm.add %a1, %a1 overflow<nsw> : i32");
  EXPECT_SAME_IR(fromGeneric<LLVM::MulOp>(b, old).build(),
                 parse("llvm.mul %a1, %a1 overflow<nsw> : i32"));
  EXPECT_SAME_IR(fromGeneric<LLVM::AndOp>(b, old).build(),
                 parse("llvm.and %a1, %a1 : i32"));
  auto add = fromGeneric<LLVM::AddOp>(
      b, parse("arith.addi %a1, %a1 overflow<nuw> : i32"));
  EXPECT_REFUSED(add, "property 'overflowFlags' cannot be initialized from");
  EXPECT_SAME_IR(add.overflowFlags(LLVM::IntegerOverflowFlags::nuw).build(),
                 parse("llvm.add %a1, %a1 overflow<nuw> : i32"));
}

TEST_F(Generic, RegionsAreClonedUnlessAHintFillsThem) {
  context.allowUnregisteredDialects();
  Operation *old = parse(R"("my.loop"(%a1, %a1, %a1) <{unsignedCmp}> ({
    ^bb0(%i: i32):
      gpu.barrier
      scf.yield
  }) : (i32, i32, i32) -> ())");
  EXPECT_SAME_IR(
      fromGeneric<scf::ForOp>(b, old).build(),
      parse("scf.for unsigned %i = %a1 to %a1 step %a1 : i32 { gpu.barrier }"));
  EXPECT_EQ(opNames(old->getRegion(0).front()), "gpu.barrier scf.yield");
  Value wide = value("i64");
  EXPECT_REFUSED(
      fromGeneric<scf::ForOp>(b, old).allOperands({wide, wide, wide}),
      "has block arguments that no longer fit");

  SmallVector<Value> inputs = {buffer, buffer};
  Operation *add = create<linalg::AddOp>(inputs, buffer);
  EXPECT_SAME_IR(fromGeneric<linalg::SubOp>(b, add).build(),
                 create<linalg::SubOp>(inputs, buffer));
}
#endif

#ifndef MLIR_BUILDERS_CORE_ONLY
TEST_F(Generic, Successors) {
  Block *next = b.createBlock(body->getParent(), {}, i32, loc);
  b.setInsertionPointToEnd(body);
  Operation *old = create<cf::BranchOp>(next, n);
  LLVM::BrOp branch = fromGeneric<LLVM::BrOp>(b, old).build();
  EXPECT_EQ(branch.getDest(), next);
  EXPECT_TRUE(ValueRange(branch.getDestOperands()) == ValueRange(n));
}
#endif

TEST_F(Generic, NeedsItsDialect) {
  MLIRContext bare(MLIRContext::Threading::DISABLED);
  OpBuilder other(&bare);
  EXPECT_DEATH(
      fromGeneric<arith::AddFOp>(other, other.getUnknownLoc(), {}, {}).build(),
      "its dialect is not loaded");
}

} // namespace
} // namespace mlir::builders::test
