// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The hints of arith, builtin, func, gpu and scf, against MLIR's own builders
// and its parser.

#include "Fixture.h"

namespace mlir::builders::test {
namespace {

using ArithHints = BuilderTest;
using FuncHints = BuilderTest;
using GPUHints = BuilderTest;
using SCFHints = BuilderTest;

template <typename Op>
void endWith(OpBuilder &b, Location loc, ValueRange) {
  createAt<Op>(b, loc);
}

TEST_F(ArithHints, Constants) {
  EXPECT_SAME_IR(make<arith::ConstantIndexOp>().value(0).build(),
                 create<arith::ConstantIndexOp>(0));
  auto integer = make<arith::ConstantIntOp>();
  EXPECT_SAME_IR(integer.value(-2).width(16).build(),
                 create<arith::ConstantIntOp>(-2, 16));
  EXPECT_SAME_IR(integer.value(1).width(1).build(),
                 parse("arith.constant true"));
  EXPECT_SAME_IR(integer.value(-1).width(128).build(),
                 parse("arith.constant -1 : i128"));
#if LLVM_VERSION_MAJOR >= 22
  EXPECT_SAME_IR(integer.result(i32).value(7).build(),
                 create<arith::ConstantIntOp>(i32, 7));
  EXPECT_SAME_IR(make<arith::ConstantFloatOp>().value(0.1).result(f32).build(),
                 create<arith::ConstantFloatOp>(b.getF32Type(), APFloat(0.1F)));
#endif
}

TEST_F(ArithHints, OverflowIsShapedLikeTheSum) {
  for (Value x : {value("i8"), value("vector<[4]xi8>"), value("tensor<?xi8>")})
    EXPECT_SAME_IR(make<arith::AddUIExtendedOp>().lhs(x).rhs(x).build(),
                   create<arith::AddUIExtendedOp>(x, x));
}

TEST_F(FuncHints, ModulesAndFunctions) {
  b.setInsertionPointToEnd(module->getBody());
  EXPECT_SAME_IR(make<ModuleOp>().symName("inner").build(),
                 create<ModuleOp>("inner"));
  auto function = make<func::FuncOp>().symName("f").functionType(
      b.getFunctionType({i32, f32}, {f32}));
  EXPECT_SAME_IR(function.symVisibility("private").build(),
                 parse("func.func private @f(i32, f32) -> f32"));
  EXPECT_SAME_IR(function.body(yieldArgument<func::ReturnOp>(1)).build(),
                 parse("func.func private @f(%i: i32, %x: f32) -> f32 {"
                       "  return %x : f32 }"));
}

TEST_F(FuncHints, CallsKnowTheirResults) {
  Value x = value("f32");
  Value pointer = value("(f32) -> (i32, index)");
  auto callee =
      parseAs<func::FuncOp>("func.func private @f(f32) -> (i32, index)");
  auto call = make<func::CallOp>().operands(x);
  EXPECT_SAME_IR(call.callee(callee).build(), create<func::CallOp>(callee, x));
  EXPECT_SAME_IR(call.callee("f").result({i32, index}).build(),
                 create<func::CallOp>(callee, x));
  EXPECT_SAME_IR(
      make<func::CallIndirectOp>().callee(pointer).calleeOperands(x).build(),
      create<func::CallIndirectOp>(pointer, x));

  auto other = parseAs<func::FuncOp>("func.func private @g(f32) -> f64");
  auto old = call.callee(callee).build();
  EXPECT_SAME_IR(from(b, old).callee(other).build(),
                 create<func::CallOp>(other, x));
  EXPECT_EQ(from(b, old).callee("h").build().getResultTypes(),
            old.getResultTypes());
}

TEST_F(GPUHints, ModulesAndBinaries) {
  b.setInsertionPointToEnd(module->getBody());
  EXPECT_SAME_IR(make<gpu::GPUModuleOp>().symName("kernels").build(),
                 create<gpu::GPUModuleOp>("kernels"));
  auto object = cast<gpu::ObjectAttr>(
      attribute(R"(#gpu.object<#spirv.target_env<#spirv.vce<v1.0, [], []>,
                   #spirv.resource_limits<>>, "code">)"));
  EXPECT_SAME_IR(
      make<gpu::BinaryOp>().symName("binary").objects({object}).build(),
      create<gpu::BinaryOp>("binary", nullptr, ArrayRef<Attribute>(object)));
}

TEST_F(GPUHints, Functions) {
  b.setInsertionPointToEnd(module->getBody());
  b.setInsertionPointToEnd(create<gpu::GPUModuleOp>("kernels").getBody());
  auto kernel = make<gpu::GPUFuncOp>()
                    .symName("k")
                    .functionType(b.getFunctionType({f32}, {}))
                    .body(endWith<gpu::ReturnOp>);
  EXPECT_SAME_IR(kernel.build(), parse("gpu.func @k(%x: f32) { gpu.return }"));

  kernel.kernel()
      .workgroupAttributions({type("memref<4xf32, 3>")})
      .privateAttributions({type("memref<1xf32, 5>")});
  auto expected = [&](StringRef name) {
    parse(("gpu.func @" + name + R"((%x: f32) workgroup(%w: memref<4xf32, 3>)
             private(%p: memref<1xf32, 5>) kernel { gpu.return })")
              .str());
  };
  EXPECT_SAME_IR(kernel.build(), expected("k"));
  auto old = kernel.build();
  EXPECT_SAME_IR(from(b, old).symName("other").build(), expected("other"));
}

TEST_F(GPUHints, Launch) {
  Value n = value("index");
  auto launch = make<gpu::LaunchOp>()
                    .gridSizeX(n)
                    .gridSizeY(n)
                    .gridSizeZ(n)
                    .blockSizeX(n)
                    .blockSizeY(n)
                    .blockSizeZ(n)
                    .body(endWith<gpu::TerminatorOp>);
  auto expected = [&](TypeRange workgroup, TypeRange own) {
#if LLVM_VERSION_MAJOR >= 24
    auto op = create<gpu::LaunchOp>(n, n, n, n, n, n, nullptr, nullptr,
                                    ValueRange(), nullptr, workgroup, own);
#else
    auto op = create<gpu::LaunchOp>(n, n, n, n, n, n, nullptr, nullptr,
                                    ValueRange(), workgroup, own);
#endif
    b.setInsertionPointToEnd(&op.getBody().front());
    create<gpu::TerminatorOp>();
  };
  EXPECT_SAME_IR(launch.build(), expected({}, {}));

  Type shared = type("memref<4xf32, 3>");
  Type own = type("memref<1xf32, 5>");
  launch.workgroupAttributions({shared, shared}).privateAttributions({own});
  EXPECT_SAME_IR(launch.build(), expected({shared, shared}, own));

  // MLIR's own builder leaves out the clusters' block arguments.
  launch.clusterSizeX(n).clusterSizeY(n).clusterSizeZ(n);
  EXPECT_SAME_IR(launch.workgroupAttributions({shared}).build(), parse(R"(
    gpu.launch clusters(%c0, %c1, %c2) in (%d0 = %a0, %d1 = %a0, %d2 = %a0)
               blocks(%b0, %b1, %b2) in (%g0 = %a0, %g1 = %a0, %g2 = %a0)
               threads(%t0, %t1, %t2) in (%s0 = %a0, %s1 = %a0, %s2 = %a0)
               workgroup(%w: memref<4xf32, 3>) private(%p: memref<1xf32, 5>) {
      gpu.terminator
    })"));
  auto old = launch.build();
  EXPECT_SAME_IR(from(b, old).build(), launch.build());
}

TEST_F(GPUHints, LaunchFuncTakesItsKernel) {
  (*module)->setAttr("gpu.container_module", b.getUnitAttr());
  Value n = value("index");
  auto kernels = parseAs<gpu::GPUModuleOp>(
      "gpu.module @m { gpu.func @k(%n: index) kernel { gpu.return } }");
  auto kernel = cast<gpu::GPUFuncOp>(kernels.getBody()->front());
  gpu::KernelDim3 size = {n, n, n};
  EXPECT_SAME_IR(make<gpu::LaunchFuncOp>()
                     .kernel(kernel)
                     .gridSizeX(n)
                     .gridSizeY(n)
                     .gridSizeZ(n)
                     .blockSizeX(n)
                     .blockSizeY(n)
                     .blockSizeZ(n)
                     .kernelOperands(n)
                     .build(),
                 create<gpu::LaunchFuncOp>(kernel, size, size, nullptr, n));
}

TEST_F(GPUHints, AllReduce) {
  auto reduce = make<gpu::AllReduceOp>().value(value("f32"));
  EXPECT_SAME_IR(reduce.body(yieldArgument<gpu::YieldOp>(1)).build(), parse(R"(
    gpu.all_reduce %a0 { ^bb(%l: f32, %r: f32): gpu.yield %r : f32 }
      : (f32) -> f32)"));
}

TEST_F(GPUHints, ShuffleTakesIntegers) {
  Value x = value("f32");
  auto shuffle = make<gpu::ShuffleOp>().value(x).mode(gpu::ShuffleMode::XOR);
  EXPECT_SAME_IR(shuffle.offset(1).width(32).build(), parse(R"(
    %offset = arith.constant 1 : i32
    %width = arith.constant 32 : i32
    gpu.shuffle xor %a0, %offset, %width : f32)"));
}

TEST_F(SCFHints, ForOnAnyIntegerType) {
  Value n = value("i32");
  EXPECT_SAME_IR(
      make<scf::ForOp>().lowerBound(n).upperBound(n).step(n).region().build(),
      create<scf::ForOp>(n, n, n));
}

TEST_F(SCFHints, Forall) {
  Value n = value("index");
  Value output = value("tensor<4xf32>");
  SmallVector<OpFoldResult> bounds = {b.getIndexAttr(4), n};
  auto loop = make<scf::ForallOp>().mixedUpperBound({4, n}).region();
  EXPECT_SAME_IR(loop.build(),
                 create<scf::ForallOp>(bounds, ValueRange(), std::nullopt));
  EXPECT_SAME_IR(
      loop.mixedLowerBound(bounds).mixedStep(bounds).outputs(output).build(),
      create<scf::ForallOp>(bounds, bounds, bounds, output, std::nullopt));

  auto terminated = loop.build();
  b.setInsertionPoint(terminated.getTerminator());
  EXPECT_EQ(genericText(make<scf::InParallelOp>().build()),
            genericText(terminated.getTerminator()));
}

TEST_F(SCFHints, ParallelAndReduce) {
  Value n = value("index");
  Value x = value("f32");
  auto loop =
      make<scf::ParallelOp>().lowerBound({n, n}).upperBound({n, n}).step(
          {n, n});
  ValueRange both = loop.region().build().getStep();
  EXPECT_SAME_IR(loop.region().build(),
                 create<scf::ParallelOp>(both, both, both));

  auto reduce = [&](OpBuilder &, Location, ValueRange) {
    make<scf::ReduceOp>()
        .operands({x, n})
        .reductions(yieldArgument<scf::ReduceReturnOp>(0))
        .reductions(yieldArgument<scf::ReduceReturnOp>(1))
        .build();
  };
  EXPECT_SAME_IR(loop.initVals({x, n}).region(reduce).build(), parse(R"(
    scf.parallel (%i, %j) = (%a0, %a0) to (%a0, %a0) step (%a0, %a0)
        init (%a1, %a0) -> (f32, index) {
      scf.reduce(%a1, %a0 : f32, index) {
      ^bb(%l: f32, %r: f32): scf.reduce.return %l : f32
      }, {
      ^bb(%l: index, %r: index): scf.reduce.return %r : index
      }
    })"));
}

TEST_F(SCFHints, WhileFollowsItsCondition) {
  Value flag = value("i1");
  Value x = value("f32");
  auto before = [&](OpBuilder &, Location, ValueRange args) {
    create<scf::ConditionOp>(args[0], x);
  };
  auto after = yieldValue<scf::YieldOp>(flag);
  auto loop = make<scf::WhileOp>().inits(flag).after(after).before(before);
  EXPECT_SAME_IR(loop.build(), create<scf::WhileOp>(f32, flag, before, after));
  EXPECT_SAME_IR(loop.results(f32).build(),
                 create<scf::WhileOp>(f32, flag, before, after));
}

TEST_F(SCFHints, ResultsFollowWhatIsYielded) {
  Value n = value("index");
  auto yield = yieldValue<scf::YieldOp>(value("f32"));
  EXPECT_SAME_IR(make<scf::ExecuteRegionOp>().region(yield).build(),
                 parse("scf.execute_region -> f32 { scf.yield %a1 : f32 }"));
  EXPECT_SAME_IR(make<scf::IndexSwitchOp>()
                     .arg(n)
                     .cases({2})
                     .caseRegions(yield)
                     .defaultRegion(yield)
                     .build(),
                 parse(R"(scf.index_switch %a0 -> f32
                          case 2 { scf.yield %a1 : f32 }
                          default { scf.yield %a1 : f32 })"));
}

} // namespace
} // namespace mlir::builders::test
