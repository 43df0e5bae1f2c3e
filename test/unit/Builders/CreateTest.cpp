// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// `create` gives what the positional call gives, and the builders of attributes
// and types what `get` gives.

#include "Fixture.h"

#include "mlir/IR/PatternMatch.h"

namespace mlir::builders::test {
namespace {

class Create : public BuilderTest {
protected:
  template <typename Op>
  auto named() {
    return builders::create<Op>(b, loc);
  }

  Value i = value("index");
  Value x = value("f32");
  Value flag = value("i1");
  Value matrix = value("tensor<4x8xf32>");
  Value memory = value("memref<4x8xf32>");
  Value row = value("vector<8xf32>");
  OpFoldResult one = b.getIndexAttr(1);
};

TEST_F(Create, TensorAndMemRef) {
  SmallVector<OpFoldResult> ones = {one, one};
  EXPECT_SAME_IR(
      named<tensor::ExtractSliceOp>()
          .strides(ones)
          .sizes({one, i})
          .offsets({i, one})
          .source(matrix)
          .build(),
      create<tensor::ExtractSliceOp>(matrix, ArrayRef<OpFoldResult>{i, one},
                                     ArrayRef<OpFoldResult>{one, i}, ones));
  // Braces of values suit both kinds of overload, and the third list decides.
  EXPECT_SAME_IR(named<memref::SubViewOp>()
                     .source(memory)
                     .offsets({i, i})
                     .sizes({i, i})
                     .strides(ones)
                     .build(),
                 create<memref::SubViewOp>(memory, ArrayRef<OpFoldResult>{i, i},
                                           ArrayRef<OpFoldResult>{i, i}, ones));
  EXPECT_SAME_IR(named<memref::SubViewOp>()
                     .source(memory)
                     .offsets({0, 1})
                     .sizes({2, 2})
                     .strides({1, 1})
                     .build(),
                 create<memref::SubViewOp>(memory, ArrayRef<int64_t>{0, 1},
                                           ArrayRef<int64_t>{2, 2},
                                           ArrayRef<int64_t>{1, 1}));
  EXPECT_SAME_IR(named<tensor::CollapseShapeOp>()
                     .src(matrix)
                     .reassociation({{0, 1}})
                     .build(),
                 create<tensor::CollapseShapeOp>(
                     matrix, ArrayRef<ReassociationIndices>{{0, 1}}));
  EXPECT_SAME_IR(
      named<tensor::EmptyOp>().elementType(f32).staticShape({2, 3}).build(),
      create<tensor::EmptyOp>(ArrayRef<int64_t>{2, 3}, f32));
  EXPECT_SAME_IR(named<tensor::DimOp>().index(1).source(matrix).build(),
                 create<tensor::DimOp>(matrix, 1));
  auto type = typeAs<MemRefType>("memref<?xf32>");
  EXPECT_SAME_IR(
      named<memref::AllocOp>().dynamicSizes(i).memrefType(type).build(),
      create<memref::AllocOp>(type, i));
}

TEST_F(Create, RegionsAndCallbacks) {
#if LLVM_VERSION_MAJOR >= 22
  auto yield = [](OpBuilder &b, Location loc, Value, ValueRange carried) {
    createAt<scf::YieldOp>(b, loc, carried);
  };
  EXPECT_SAME_IR(named<scf::ForOp>()
                     .bodyBuilder(yield)
                     .initArgs(x)
                     .step(i)
                     .upperBound(i)
                     .lowerBound(i)
                     .build(),
                 create<scf::ForOp>(i, i, i, x, yield));
  EXPECT_SAME_IR(named<scf::ForOp>()
                     .lowerBound(i)
                     .upperBound(i)
                     .step(i)
                     .unsignedCmp(true)
                     .build(),
                 create<scf::ForOp>(i, i, i, ValueRange(), nullptr, true));
#endif
  EXPECT_SAME_IR(named<scf::IfOp>().withElseRegion(true).cond(flag).build(),
                 create<scf::IfOp>(flag, true));
  EXPECT_SAME_IR(named<linalg::FillOp>().outputs(matrix).inputs(x).build(),
                 create<linalg::FillOp>(x, matrix));
  EXPECT_SAME_IR(
      named<linalg::AddOp>().inputs({matrix, matrix}).outputs(matrix).build(),
      create<linalg::AddOp>(ValueRange{matrix, matrix}, matrix));
}

TEST_F(Create, Vectors) {
#if LLVM_VERSION_MAJOR >= 22
  auto type = cast<VectorType>(row.getType());
  EXPECT_SAME_IR(named<vector::TransferReadOp>()
                     .padding(std::nullopt)
                     .indices({i, i})
                     .source(memory)
                     .vectorType(type)
                     .build(),
                 create<vector::TransferReadOp>(type, memory, ValueRange{i, i},
                                                std::nullopt));
#endif
  EXPECT_SAME_IR(named<vector::ExtractOp>().source(row).position(3).build(),
                 create<vector::ExtractOp>(row, 3));
  EXPECT_SAME_IR(
      named<vector::ExtractOp>().source(row).position(OpFoldResult(i)).build(),
      create<vector::ExtractOp>(row, OpFoldResult(i)));
  EXPECT_SAME_IR(
      named<vector::ReductionOp>()
          .vector(row)
          .acc(x)
          .kind(vector::CombiningKind::ADD)
          .build(),
      create<vector::ReductionOp>(vector::CombiningKind::ADD, row, x));
}

TEST_F(Create, LocationAndDiscardableAttributes) {
  Location there = NameLoc::get(b.getStringAttr("there"));
  auto op = named<tensor::DimOp>()
                .discardableAttrs({b.getNamedAttr("a", b.getUnitAttr()),
                                   b.getNamedAttr("b", b.getUnitAttr())})
                .source(matrix)
                .loc(there)
                .discardableAttr("a", nullptr)
                .index(1)
                .build();
  EXPECT_EQ(op.getLoc(), there);
  EXPECT_EQ(op->getAttrDictionary(), attribute("{b}"));

  ImplicitLocOpBuilder implicit(there, b);
  EXPECT_EQ(builders::create<tensor::DimOp>(implicit)
                .source(matrix)
                .index(0)
                .build()
                .getLoc(),
            there);
  EXPECT_REFUSED(
      named<vector::ExtractOp>().source(row).position(3).discardableAttr(
          "static_position", b.getUnitAttr()),
      "'static_position' is an inherent attribute");
}

TEST_F(Create, FoldsAndReplaces) {
  EXPECT_SAME_IR(named<tensor::DimOp>().source(matrix).index(1).buildOrFold(),
                 b.createOrFold<tensor::DimOp>(loc, matrix, 1));
  EXPECT_SAME_IR(
      named<vector::ExtractOp>().source(row).position(3).buildOrFold(),
      b.createOrFold<vector::ExtractOp>(loc, row, 3));

  auto old = create<arith::NegFOp>(x);
  auto user = create<arith::NegFOp>(old);
  IRRewriter rewriter(old);
  auto op = named<vector::ExtractOp>().source(row).position(3).buildAndReplace(
      rewriter, old);
  EXPECT_EQ(user.getOperand(), op.getResult());
  EXPECT_EQ(opNames(*body), "vector.extract arith.negf");
}

TEST_F(Create, TryBuildLeavesNothingBehind) {
  // This one makes a constant first.
  EXPECT_REFUSED(named<tensor::DimOp>().source(x).index(1),
                 "operand #0 must be");
  EXPECT_REFUSED(named<tensor::DimOp>().source(Value()).index(1),
                 "an operand is null");
  EXPECT_REFUSED(named<scf::ForOp>().lowerBound(i).upperBound(flag).step(i),
                 "same type");
  EXPECT_SAME_IR(named<tensor::DimOp>().source(matrix).index(1).tryBuild(),
                 create<tensor::DimOp>(matrix, 1));
}

TEST_F(Create, AttributesAndTypes) {
  Type f16 = b.getF16Type();
  auto properties = builders::make<spirv::CooperativeMatrixPropertiesKHRAttr>(b)
                        .scope(spirv::Scope::Subgroup)
                        .kSize(4)
                        .nSize(8)
                        .mSize(16)
                        .aType(f16)
                        .bType(f16)
                        .cType(f32)
                        .resultType(f32)
                        .accSat(false)
                        .build();
  EXPECT_EQ(properties,
            spirv::CooperativeMatrixPropertiesKHRAttr::get(
                &context, 16, 8, 4, f16, f16, f32, f32, false,
                spirv::ScopeAttr::get(&context, spirv::Scope::Subgroup)));
  EXPECT_EQ(
      builders::make<spirv::ResourceLimitsAttr>(b).subgroupSize(8).build(),
      attribute("#spirv.resource_limits<subgroup_size = 8>"));
  EXPECT_EQ(builders::make<spirv::EntryPointABIAttr>(b)
                .workgroupSize({8, 1, 1})
                .build(),
            attribute("#spirv.entry_point_abi<workgroup_size = [8, 1, 1]>"));
  EXPECT_EQ(builders::make<StridedLayoutAttr>(&context)
                .strides({4, 1})
                .offset(2)
                .build(),
            attribute("strided<[4, 1], offset: 2>"));
  EXPECT_EQ(from(typeAs<RankedTensorType>("tensor<4xf32, \"kept\">"))
                .shape({2, 2})
                .build(),
            type("tensor<2x2xf32, \"kept\">"));
  EXPECT_EQ(builders::make<VectorType>(b).elementType(f32).shape({8}).build(),
            row.getType());
  EXPECT_EQ(
      builders::create<MemRefType>(b).elementType(f32).shape({4, 8}).build(),
      memory.getType());
  EXPECT_TRUE(failed(
      builders::make<VectorType>(b).elementType(f32).shape({0}).tryBuild(loc)));
  EXPECT_TRUE(StringRef(diagnostics).contains("positive constant sizes"));
}

} // namespace
} // namespace mlir::builders::test
