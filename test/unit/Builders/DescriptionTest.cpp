// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// After `from`, no attribute goes on describing an operand that was replaced.

#include "Fixture.h"

#include "mlir-builders/LLVM.h"

namespace mlir::builders::test {
namespace {

class Descriptions : public BuilderTest {
protected:
  Dialect *llvmDialect = context.getOrLoadDialect<LLVM::LLVMDialect>();
  Value buffer = value("memref<64xf32>");
  Value at = value("index");
  Value pointer = value("!llvm.ptr");
  Value elsewhere = value("!llvm.ptr");
};

TEST_F(Descriptions, AreDroppedOnlyWhenTheirSubjectChanges) {
  auto old = parseAs<vector::LoadOp>(
      "vector.load %a0[%a1] {alignment = 16} : memref<64xf32>, vector<4xf32>");
  auto alignmentOf = [](const auto &edit) {
    return edit.build().getAlignment();
  };
  EXPECT_EQ(alignmentOf(from(b, old).indices(2)), std::nullopt);
  EXPECT_EQ(alignmentOf(from(b, old).indices(at)), 16U);
  EXPECT_EQ(alignmentOf(from(b, old).nontemporal(true)), 16U);
  EXPECT_EQ(alignmentOf(from(b, old).alignment(16).indices(4)), 16U);
  EXPECT_EQ(alignmentOf(from(b, old).allOperands({buffer, value("index")})),
            16U);
  EXPECT_EQ(fromGeneric<memref::LoadOp>(b, old)
                .indices(2)
                .result(f32)
                .build()
                .getAlignment(),
            std::nullopt);
}

TEST_F(Descriptions, InBoundsGoesBackToItsDefault) {
  auto old = parseAs<vector::TransferReadOp>(R"(
    %0 = arith.constant 0.0 : f32
    vector.transfer_read %a0[%a1], %0 {in_bounds = [true]}
        : memref<64xf32>, vector<4xf32>)");
  EXPECT_TRUE(from(b, old).padding(1.0).build().isDimInBounds(0));
  EXPECT_FALSE(from(b, old).indices(63).build().isDimInBounds(0));
  EXPECT_FALSE(
      from(b, old).vector(type("vector<128xf32>")).build().isDimInBounds(0));
}

TEST_F(Descriptions, FlagsThatPromiseSomething) {
  Value x = value("i32");
  auto sum = parseAs<arith::AddIOp>("arith.addi %a4, %a4 overflow<nsw> : i32");
  EXPECT_TRUE(from(b, sum).lhs(x).build().hasNoSignedWrap());
  EXPECT_FALSE(from(b, sum).lhs(1).build().hasNoSignedWrap());
  auto gep = parseAs<LLVM::GEPOp>(
      "llvm.getelementptr inbounds %a2[1] : (!llvm.ptr) -> !llvm.ptr, f32");
  EXPECT_EQ(from(b, gep).build().getNoWrapFlags(), gep.getNoWrapFlags());
  EXPECT_EQ(from(b, gep).mixedIndices({9}).build().getNoWrapFlags(),
            LLVM::GEPNoWrapFlags::none);
}

TEST_F(Descriptions, WhatCannotBeDroppedFailsTheBuild) {
  auto packed =
      parseAs<LLVM::LoadOp>("llvm.load %a2 {alignment = 1} : !llvm.ptr -> i32");
  EXPECT_REFUSED(from(b, packed).addr(elsewhere),
                 "attribute 'alignment' describes the old 'addr'");
  EXPECT_EQ(from(b, packed).addr(elsewhere).alignment(2).build().getAlignment(),
            2U);

  auto copying = parseAs<LLVM::CallOp>(
      "llvm.call @f(%a2) : (!llvm.ptr {llvm.byval = i64}) -> ()");
  EXPECT_REFUSED(from(b, copying).calleeOperands(elsewhere), "'argAttrs'");
  auto promising = parseAs<LLVM::CallOp>(
      "llvm.call @f(%a2) : (!llvm.ptr {llvm.nonnull}) -> ()");
  EXPECT_FALSE(
      from(b, promising).calleeOperands(elsewhere).build().getArgAttrs());
}

TEST_F(Descriptions, AnAddressSpaceIsLookedUpAndNeverAssumed) {
  auto address = make<LLVM::AddressOfOp>().globalName("shared");
  EXPECT_REFUSED(address, "the address space of 'shared' is unknown");
  OpBuilder top = OpBuilder::atBlockBegin(module->getBody());
  LLVM::GlobalOp::create(top, loc, i32, /*isConstant=*/false,
                         LLVM::Linkage::Internal, "shared", Attribute(),
                         /*alignment=*/0, /*addrSpace=*/3);
  EXPECT_EQ(address.build().getType().getAddressSpace(), 3U);
  Value inside = make<scf::ExecuteRegionOp>()
                     .region([&] { return address.build(); })
                     .build<Value>();
  EXPECT_EQ(inside.getType(), type("!llvm.ptr<3>"));
}

} // namespace
} // namespace mlir::builders::test
