// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// `from` never gives a stale op: each is compared with the op made afresh.

#include "Fixture.h"

namespace mlir::builders::test {
namespace {

using From = BuilderTest;

#if LLVM_VERSION_MAJOR >= 22
TEST_F(From, KeepsEveryFieldItsLocationAndTheOldOp) {
  value("index");
  value("f32");
  StringRef text = R"(
    scf.for unsigned %i = %a0 to %a0 step %a0 iter_args(%v = %a1) -> f32 {
      %next = arith.addf %v, %a1 fastmath<fast> : f32
      scf.yield %next : f32
    } {mine = 1})";
  auto old = parseAs<scf::ForOp>(text);
  EXPECT_SAME_IR(from(b, old).build(), parse(text));
  EXPECT_EQ(from(b, old).build().getLoc(), old.getLoc());
  EXPECT_EQ(from(b, old).loc(loc).build().getLoc(), loc);
  EXPECT_FALSE(
      from(b, old).discardableAttr("mine", nullptr).build()->hasAttr("mine"));
}
#endif

TEST_F(From, ConvolutionStrides) {
  Value input = value("tensor<1x8x8x1xf32>");
  Value filter = value("tensor<2x2x1x1xf32>");
  auto conv = make<linalg::Conv2DNhwcHwcfOp>()
                  .inputs({input, filter})
                  .outputs(value("tensor<1x4x4x1xf32>"));
  auto old = conv.strides({1, 1}).build();
  SmallVector<AffineMap> oldMaps = old.getIndexingMapsArray();
  ASSERT_TRUE(old->hasAttr("linalg.memoized_indexing_maps"));

  EXPECT_SAME_IR(from(b, old).strides({2, 2}).build(),
                 conv.strides({2, 2}).build());
  EXPECT_NE(from(b, old).strides({2, 2}).build().getIndexingMapsArray(),
            oldMaps);
}

TEST_F(From, MatmulElementTypes) {
  Value real = value("tensor<4x4xf32>");
  Value narrow = value("tensor<4x4xi8>");
  Value wide = value("tensor<4x4xi32>");
  auto old = create<linalg::MatmulOp>(ValueRange{real, real}, real);
  auto afresh = make<linalg::MatmulOp>().inputs({narrow, narrow}).outputs(wide);
  EXPECT_SAME_IR(from(b, old).inputs({narrow, narrow}).outputs(wide).build(),
                 create<linalg::MatmulOp>(ValueRange{narrow, narrow}, wide));
  EXPECT_SAME_IR(from(b, old).allOperands({narrow, narrow, wide}).build(),
                 afresh.build());

  auto extended = afresh.build();
  EXPECT_SAME_IR(from(b, extended).cast(linalg::TypeFn::cast_unsigned).build(),
                 afresh.cast(linalg::TypeFn::cast_unsigned).build());
}

TEST_F(From, MatmulOnBuffersLosesItsResult) {
  Value tensor = value("tensor<4x4xf32>");
  Value buffer = value("memref<4x4xf32>");
  auto old = create<linalg::MatmulOp>(ValueRange{tensor, tensor}, tensor);
  auto onBuffers = from(b, old).allOperands({buffer, buffer, buffer}).build();
  EXPECT_EQ(onBuffers->getNumResults(), 0U);
  EXPECT_SAME_IR(from(b, onBuffers).allOperands(old->getOperands()).build(),
                 create<linalg::MatmulOp>(ValueRange{tensor, tensor}, tensor));
}

TEST_F(From, SliceTypeIsInferredAgainOnlyIfItWasInferred) {
  Value source = value("tensor<8x8xf32>");
  Value larger = value("tensor<16x16xf32>");
  Value integers = value("tensor<8x8xi32>");
  auto row = make<tensor::ExtractSliceOp>().mixedSizes({1, 4});
  auto inferred = row.source(source).build();
  EXPECT_SAME_IR(from(b, inferred).source(integers).build(),
                 row.source(integers).build());
  EXPECT_EQ(from(b, inferred).mixedSizes({2, 2}).build().getType(),
            type("tensor<2x2xf32>"));

  row.result(type("tensor<4xf32>"));
  auto reducing = row.source(source).build();
  EXPECT_SAME_IR(from(b, reducing).source(larger).build(),
                 row.source(larger).build());
  EXPECT_REFUSED(from(b, reducing).source(integers), "element type");
  EXPECT_EQ(from(b, reducing).result(Type()).build().getType(),
            inferred.getType());
}

TEST_F(From, LoopInitialValues) {
  Value n = value("index");
  Value first = value("f32");
  Value second = value("f32");
  Value integer = value("i32");
  auto loop = make<scf::ForOp>().lowerBound(n).upperBound(n).step(n).region(
      yieldArgument<scf::YieldOp>(1));
  scf::ForOp old = loop.initArgs(first).build();
  EXPECT_SAME_IR(from(b, old).initArgs(second).build(),
                 loop.initArgs(second).build());

  const char *misfit = "has block arguments that no longer fit";
  EXPECT_REFUSED(from(b, old).initArgs(integer), misfit);
  EXPECT_REFUSED(from(b, old).initArgs({first, second}), misfit);
  EXPECT_DEATH(from(b, old).initArgs({}).build(), misfit);
  EXPECT_SAME_IR(from(b, old)
                     .initArgs(integer)
                     .region(yieldArgument<scf::YieldOp>(1))
                     .build(),
                 loop.initArgs(integer).build());
}

#if LLVM_VERSION_MAJOR >= 22
TEST_F(From, DistributedBlockArgumentsStillFit) {
  Value lane = value("index");
  Value otherLane = value("index");
  auto warp = make<gpu::WarpExecuteOnLane0Op>()
                  .warpSize(32)
                  .args(value("vector<1xf32>"))
                  .warpRegion(type("vector<32xf32>"));
  auto old = warp.laneid(lane).build();
  EXPECT_SAME_IR(from(b, old).laneid(otherLane).build(),
                 warp.laneid(otherLane).build());
}
#endif

TEST_F(From, ResultsFollowANewRegion) {
  Value flag = value("i1");
  auto branch = [&](auto builder, Value yielded) {
    return builder.thenRegion(yieldValue<scf::YieldOp>(yielded))
        .elseRegion(yieldValue<scf::YieldOp>(yielded))
        .build();
  };
  scf::IfOp old = branch(make<scf::IfOp>().condition(flag), value("f32"));
  EXPECT_SAME_IR(branch(from(b, old), flag),
                 branch(make<scf::IfOp>().condition(flag), flag));
}

#if LLVM_VERSION_MAJOR >= 22
TEST_F(From, WorkedOutAttributesFollow) {
  Value n = value("index");
  auto read = make<vector::TransferReadOp>()
                  .base(value("memref<8x8xf32>"))
                  .indices({n, n})
                  .padding(value("f32"));
  auto old = read.vector(type("vector<4xf32>")).build();
  Type square = type("vector<4x4xf32>");
  EXPECT_SAME_IR(from(b, old).vector(square).build(),
                 read.vector(square).build());
}
#endif

TEST_F(From, AllOperandsKeepsTheSegments) {
  Value old = value("index");
  Value p = value("index");
  Value q = value("index");
  Value source = value("tensor<?x?xf32>");
  auto slice = make<tensor::ExtractSliceOp>().source(source);
  auto op = slice.mixedSizes({2, old}).mixedStrides({old, 1}).build();
  EXPECT_SAME_IR(from(b, op).allOperands({source, p, q}).build(),
                 slice.mixedSizes({2, p}).mixedStrides({q, 1}).build());
  EXPECT_REFUSED(from(b, op).allOperands({source, p}),
                 "allOperands was given 2, but the op has 3");
  EXPECT_REFUSED(from(b, op).allOperands({Value(), p, q}),
                 "operand 'source' is required, but is null");
}

TEST_F(From, AllResultTypes) {
  auto alloc = make<gpu::AllocOp>().asyncToken(true);
  auto old = alloc.memref(type("memref<4xf32>")).build();
  Type integers = type("memref<4xi32>");
  Type token = old.getAsyncToken().getType();
  EXPECT_SAME_IR(from(b, old).allResultTypes({integers, token}).build(),
                 alloc.memref(integers).build());
  EXPECT_REFUSED(from(b, old).allResultTypes(integers),
                 "allResultTypes was given 1, but the op has 2");
}

TEST_F(From, ConstantsKeepTheirType) {
  auto real = make<arith::ConstantFloatOp>().result(f32);
  auto oldReal = real.value(1.0).build();
  EXPECT_SAME_IR(from(b, oldReal).value(2.5).build(), real.value(2.5).build());

  auto oldByte = make<arith::ConstantIntOp>().value(1).width(8).build();
  EXPECT_SAME_IR(from(b, oldByte).value(-3).build(),
                 create<arith::ConstantIntOp>(-3, 8));
  EXPECT_SAME_IR(from(b, oldByte).width(16).build(),
                 create<arith::ConstantIntOp>(1, 16));

  auto plain = cast<arith::ConstantOp>(oldByte.getOperation());
  EXPECT_SAME_IR(from(b, plain).value(b.getF32FloatAttr(1)).build(),
                 real.value(1).build());
}

TEST_F(From, ExtraSettersOfShapesTakeEffect) {
  Value n = value("index");
  auto empty =
      parseAs<tensor::EmptyOp>(R"(tensor.empty(%a0) : tensor<?x4xf32, "tag">)");
  EXPECT_SAME_IR(from(b, empty).elementType(i32).build(),
                 parse(R"(tensor.empty(%a0) : tensor<?x4xi32, "tag">)"));
  EXPECT_SAME_IR(from(b, empty).mixedSizes({2}).build(),
                 parse(R"(tensor.empty() : tensor<2xf32, "tag">)"));

  auto strided = parseAs<memref::AllocOp>(
      "memref.alloc() : memref<4xf32, strided<[2]>, 3>");
  EXPECT_SAME_IR(from(b, strided).elementType(i32).build(),
                 parse("memref.alloc() : memref<4xi32, strided<[2]>, 3>"));
  EXPECT_REFUSED(from(b, strided).mixedSizes({4, 4}), "not be inferred");
  auto dense = parseAs<memref::AllocOp>("memref.alloc() : memref<4xf32>");
  EXPECT_SAME_IR(from(b, dense).mixedSizes({n, 2}).build(),
                 parse("memref.alloc(%a0) : memref<?x2xf32>"));

  value("f32");
  auto splat =
      parseAs<tensor::SplatOp>(R"(tensor.splat %a1 : tensor<4xf32, "tag">)");
  EXPECT_SAME_IR(from(b, splat).mixedSizes({8}).build(),
                 parse(R"(tensor.splat %a1 : tensor<8xf32, "tag">)"));
}

TEST_F(From, ExtraSettersOfMasksTakeEffect) {
  Value n = value("index");
  auto constant = parseAs<vector::ConstantMaskOp>(
      "vector.constant_mask [2] : vector<4xi1>");
  EXPECT_SAME_IR(from(b, constant).allTrue(true).build(),
                 parse("vector.constant_mask [4] : vector<4xi1>"));

  auto mask = make<vector::CreateMaskOp>().result(type("vector<4x4xi1>"));
  auto old = mask.mixedOperands({n, n}).build();
  EXPECT_SAME_IR(from(b, old).build(), mask.build());
  EXPECT_SAME_IR(from(b, old).mixedOperands({3, n}).build(),
                 mask.mixedOperands({3, n}).build());
}

TEST_F(From, PadBodyIsClonedUnlessANewValueIsGiven) {
  Value first = value("f32");
  Value second = value("f32");
  auto pad =
      make<tensor::PadOp>().source(value("tensor<4xf32>")).staticLow({1});
  auto old = pad.staticHigh({1}).constantPadValue(first).build();
  EXPECT_SAME_IR(from(b, old).staticHigh({3}).build(),
                 pad.staticHigh({3}).constantPadValue(first).build());
  EXPECT_SAME_IR(from(b, old).constantPadValue(second).build(),
                 pad.staticHigh({1}).constantPadValue(second).build());
}

TEST_F(From, ExpandShapeFollowsANewResult) {
  Value dynamic = value("tensor<?xf32>");
  Value other = value("tensor<?xf32>");
  Value fixed = value("tensor<8xf32>");
  auto expand = make<tensor::ExpandShapeOp>().reassociation({{0, 1}});
  Type square = type("tensor<4x2xf32>");
  auto old = expand.src(fixed).result(type("tensor<2x4xf32>")).build();
  EXPECT_SAME_IR(from(b, old).result(square).build(),
                 expand.src(fixed).result(square).build());

  Type rows = type("tensor<?x2xf32>");
  EXPECT_SAME_IR(from(b, old).src(dynamic).result(rows).build(),
                 expand.src(dynamic).result(rows).build());

  // Sizes that are operands stay, like any other operand, until unset.
  auto sized = expand.src(dynamic).result(rows).build();
  EXPECT_SAME_IR(from(b, sized).src(other).outputShape(std::nullopt).build(),
                 expand.src(other).result(rows).build());
}

} // namespace
} // namespace mlir::builders::test
