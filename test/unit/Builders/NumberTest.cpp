// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Operands that are given as numbers.

#include "Fixture.h"

#ifndef MLIR_BUILDERS_CORE_ONLY
#include "mlir-builders/LLVM.h"
#endif

namespace mlir::builders::test {
namespace {

using Numbers = BuilderTest;

TEST_F(Numbers, BuildableTypeInOdsOrder) {
  Value matrix = value("memref<4x4xf32>");
  value("index");
  EXPECT_SAME_IR(make<memref::LoadOp>().memref(matrix).indices({0, 1}).build(),
                 parse(R"(%0 = arith.constant 0 : index
               %1 = arith.constant 1 : index
               memref.load %a0[%0, %1] : memref<4x4xf32>)"));
  EXPECT_SAME_IR(make<memref::StoreOp>()
                     .indices({body->getArgument(1), 0})
                     .memref(matrix)
                     .value(0.5)
                     .build(),
                 parse(R"(%0 = arith.constant 0.5 : f32
                          %1 = arith.constant 0 : index
                          memref.store %0, %a0[%a1, %1] : memref<4x4xf32>)"));
  SmallVector<int64_t> position = {2, 3};
  EXPECT_SAME_IR(
      make<memref::LoadOp>().memref(matrix).indices(position).build(),
      make<memref::LoadOp>().memref(matrix).indices({2, 3}).build());
}

TEST_F(Numbers, TypeOfATiedField) {
  Value x = value("vector<4xf16>");
  EXPECT_SAME_IR(make<arith::MulFOp>().rhs(0.5).lhs(x).build(),
                 parse(R"(%0 = arith.constant dense<0.5> : vector<4xf16>
                          arith.mulf %a0, %0 : vector<4xf16>)"));
  EXPECT_SAME_IR(make<arith::SubIOp>().lhs(1).rhs(-2).result(i32).build(),
                 parse(R"(%0 = arith.constant 1 : i32
                          %1 = arith.constant -2 : i32
                          arith.subi %0, %1 : i32)"));
}

TEST_F(Numbers, AValueWinsOverTheHint) {
  Value n = value("i32");
  auto loop = make<scf::ForOp>().lowerBound(0).step(1).region();
  EXPECT_EQ(loop.upperBound(n).build().getStep().getType(), i32);
  EXPECT_EQ(loop.upperBound(8).build().getStep().getType(), index);
}

#ifndef MLIR_BUILDERS_CORE_ONLY
TEST_F(Numbers, EachDialectMakesItsOwnConstant) {
  context.loadDialect<LLVM::LLVMDialect>();
  Value x = value("i32");
  auto constantOf = [](Operation *op) {
    return op->getOperand(1).getDefiningOp()->getName().getStringRef();
  };
  EXPECT_EQ(constantOf(make<LLVM::AddOp>().lhs(x).rhs(1).build()),
            "llvm.mlir.constant");
  EXPECT_EQ(constantOf(make<spirv::IAddOp>().operand1(x).operand2(1).build()),
            "spirv.Constant");
  Value pointer = value("!llvm.ptr");
  EXPECT_REFUSED(make<LLVM::ICmpOp>()
                     .predicate(LLVM::ICmpPredicate::eq)
                     .lhs(pointer)
                     .rhs(0),
                 "the 'llvm' dialect cannot materialize it as !llvm.ptr");
}
#endif

TEST_F(Numbers, MistakesNameTheOperand) {
  Value byte = value("i8");
  Value half = value("f16");
  Value dynamic = value("tensor<?xf32>");
  EXPECT_REFUSED(
      make<arith::AddIOp>().lhs(byte).rhs(256),
      "operand 'rhs' was given the number 256, which doesn't fit i8");
  EXPECT_REFUSED(make<arith::AddIOp>().lhs(byte).rhs(true), "doesn't fit i8");
  EXPECT_REFUSED(make<arith::AddFOp>().lhs(half).rhs(70000.0),
                 "doesn't fit f16");
  EXPECT_REFUSED(make<arith::AddFOp>().lhs(half).rhs(2049), "doesn't fit f16");
  EXPECT_REFUSED(make<arith::AddFOp>().lhs(dynamic).rhs(1.0),
                 "doesn't fit tensor<?xf32>");
  EXPECT_REFUSED(
      make<arith::AddIOp>().lhs(1).rhs(2),
      "operand 'lhs' was given the number 1, but its type cannot be inferred");
  // The first constant is made before the second fails.
  EXPECT_REFUSED(make<arith::AddIOp>().lhs(1).rhs(256).result(byte.getType()),
                 "'rhs'");
}

TEST_F(Numbers, TheBuilderCanBeUsedAgain) {
  auto twice = make<arith::MulIOp>().rhs(2);
  EXPECT_EQ(twice.lhs(value("i8")).build().getRhs().getType(), b.getI8Type());
  arith::MulIOp wide = twice.lhs(value("i32")).build();
  EXPECT_EQ(wide.getRhs().getType(), i32);
  EXPECT_EQ(from(b, wide).lhs(7).build().getLhs().getType(), i32);
}

#ifndef MLIR_BUILDERS_CORE_ONLY
TEST_F(Numbers, AnAPIntIsNeverExtendedByGuess) {
  context.loadDialect<LLVM::LLVMDialect>();
  auto constant = make<LLVM::ConstantOp>().res(i32);
  auto valueOf = [](LLVM::ConstantOp op) {
    return cast<IntegerAttr>(op.getValue()).getInt();
  };
  EXPECT_EQ(valueOf(constant.value(APInt(1, 1)).build()), 1);
  EXPECT_EQ(valueOf(constant.value(APInt(8, 100)).build()), 100);
  EXPECT_EQ(valueOf(constant.value(APSInt(APInt(8, 200), true)).build()), 200);
  EXPECT_EQ(valueOf(constant.value(APSInt(APInt(8, 200), false)).build()), -56);
  EXPECT_REFUSED(constant.value(APInt(8, 200)), "sign- or zero-extended");

  Block *next = &body->getParent()->emplaceBlock();
  auto branch = make<LLVM::SwitchOp>()
                    .value(value("i32"))
                    .defaultDestination(next)
                    .caseDestinations({next});
  EXPECT_REFUSED(branch.caseValues({APInt(8, 200)}), "sign- or zero-extended");
  EXPECT_EQ(*branch.caseValues({APInt(1, 1)}).build().getCaseValues()->begin(),
            APInt(32, 1));
}
#endif

} // namespace
} // namespace mlir::builders::test
