// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The hints of spirv, against MLIR's own builders and its parser.

#include "Fixture.h"

namespace mlir::builders::test {
namespace {

using SPIRVHints = BuilderTest;

TEST_F(SPIRVHints, ModuleAndWhatItHolds) {
  auto addressing = spirv::AddressingModel::Logical;
  auto memory = spirv::MemoryModel::Vulkan;
  auto empty =
      make<spirv::ModuleOp>().addressingModel(addressing).memoryModel(memory);
  EXPECT_SAME_IR(empty.build(), create<spirv::ModuleOp>(addressing, memory));

  b.setInsertionPointToEnd(empty.build().getBody());
  auto identity = make<spirv::FuncOp>()
                      .symName("f")
                      .functionType(b.getFunctionType({f32}, {f32}))
                      .body(yieldArgument<spirv::ReturnValueOp>(0));
  EXPECT_SAME_IR(identity.build(), parse(R"(
    spirv.func @f(%x: f32) -> f32 "None" { spirv.ReturnValue %x : f32 })"));

  spirv::FuncOp function = identity.build();
  auto model = spirv::ExecutionModel::GLCompute;
  auto entry = make<spirv::EntryPointOp>().executionModel(model).fn(function);
  EXPECT_SAME_IR(entry.build(), create<spirv::EntryPointOp>(
                                    model, function, ArrayRef<Attribute>()));
  auto variable = parseAs<spirv::GlobalVariableOp>(
      "spirv.GlobalVariable @v : !spirv.ptr<f32, Input>");
  EXPECT_SAME_IR(entry.interface({variable, "w"}).build(),
                 parse(R"(spirv.EntryPoint "GLCompute" @f, @v, @w)"));

  auto mode = spirv::ExecutionMode::ContractionOff;
  auto ofFunction = make<spirv::ExecutionModeOp>().fn(function);
  EXPECT_SAME_IR(
      ofFunction.executionMode(mode).build(),
      create<spirv::ExecutionModeOp>(function, mode, ArrayRef<int32_t>()));
  mode = spirv::ExecutionMode::LocalSize;
  auto size = ofFunction.executionMode(mode);
  EXPECT_SAME_IR(size.values({8, 1, 1}).build(),
                 create<spirv::ExecutionModeOp>(function, mode,
                                                ArrayRef<int32_t>{8, 1, 1}));
}

TEST_F(SPIRVHints, SymbolsGivenAsOpsBringTheirTypes) {
  Value x = value("f32");
  b.setInsertionPointToStart(module->getBody());
  auto variable = parseAs<spirv::GlobalVariableOp>(
      "spirv.GlobalVariable @v : !spirv.ptr<f32, Input>");
  auto callee = create<spirv::FuncOp>("f", b.getFunctionType({f32}, {i32}));
  b.setInsertionPointToEnd(body);
  EXPECT_SAME_IR(make<spirv::AddressOfOp>().variable(variable).build(),
                 create<spirv::AddressOfOp>(variable));
  EXPECT_REFUSED(make<spirv::AddressOfOp>().variable("v"), "not be inferred");
  EXPECT_SAME_IR(
      make<spirv::FunctionCallOp>().callee(callee).arguments(x).build(),
      parse("spirv.FunctionCall @f(%a0) : (f32) -> i32"));
}

#if LLVM_VERSION_MAJOR >= 22
TEST_F(SPIRVHints, SelectionGetsItsMergeBlock) {
  Value flag = value("i1");
  Value x = value("f32");
  auto fill = [&](OpBuilder &b, Location loc, ValueRange) {
    Block *header = b.getBlock();
    Region *region = header->getParent();
    Block *merge = b.createBlock(region, region->end(), f32, loc);
    b.setInsertionPointToEnd(header);
    make<spirv::BranchConditionalOp>()
        .condition(flag)
        .trueTarget(merge)
        .trueTargetOperands(x)
        .falseTarget(merge)
        .falseTargetOperands(x)
        .build();
  };
  EXPECT_SAME_IR(make<spirv::SelectionOp>().body(fill).build(), parse(R"(
    spirv.mlir.selection -> f32 {
      spirv.BranchConditional %a0, ^merge(%a1 : f32), ^merge(%a1 : f32)
    ^merge(%x: f32):
      spirv.mlir.merge %x : f32
    })"));
}
#endif

TEST_F(SPIRVHints, LoopGetsItsMergeBlock) {
  Value flag = value("i1");
  auto fill = [&](OpBuilder &b, Location, ValueRange) {
    Region *region = b.getBlock()->getParent();
    Block *header = b.createBlock(region, region->end());
    Block *next = b.createBlock(region, region->end());
    Block *merge = b.createBlock(region, region->end());
    for (Block *block : {&region->front(), next}) {
      b.setInsertionPointToEnd(block);
      make<spirv::BranchOp>().target(header).build();
    }
    b.setInsertionPointToEnd(header);
    make<spirv::BranchConditionalOp>()
        .condition(flag)
        .trueTarget(next)
        .falseTarget(merge)
        .build();
  };
  EXPECT_SAME_IR(make<spirv::LoopOp>().body(fill).build(), parse(R"(
    spirv.mlir.loop {
      spirv.Branch ^header
    ^header:
      spirv.BranchConditional %a0, ^next, ^merge
    ^next:
      spirv.Branch ^header
    ^merge:
      spirv.mlir.merge
    })"));

  auto toFill = create<spirv::LoopOp>();
  toFill.addEntryAndMergeBlock(b);
  EXPECT_EQ(genericText(make<spirv::LoopOp>().body().build()),
            genericText(toFill));
}

#if LLVM_VERSION_MAJOR >= 22
TEST_F(SPIRVHints, SwitchLiteralsHaveTheSelectorsType) {
  Value selector = value("i32");
  Value x = value("f32");
  Block *plain = b.createBlock(body->getParent(), body->getParent()->end());
  Block *taking =
      b.createBlock(body->getParent(), body->getParent()->end(), f32, loc);
  b.setInsertionPointToEnd(body);
  auto op = make<spirv::SwitchOp>().selector(selector).defaultTarget(plain);
  using Literals = ArrayRef<int32_t>;
  EXPECT_SAME_IR(op.build(), create<spirv::SwitchOp>(selector, plain,
                                                     ValueRange(), Literals()));
  SmallVector<Block *> targets = {plain, taking};
  SmallVector<ValueRange> operands = {ValueRange(), x};
  auto expected = [&] {
    create<spirv::SwitchOp>(selector, plain, ValueRange(), Literals{0, -4},
                            targets, operands);
  };
  EXPECT_SAME_IR(op.literals({7}).targets(plain).build(),
                 create<spirv::SwitchOp>(selector, plain, ValueRange(),
                                         Literals{7}, BlockRange(plain),
                                         ArrayRef<ValueRange>{ValueRange()}));
  op.literals({0, -4}).targets(targets);
  EXPECT_SAME_IR(op.targetOperands({{}, {x}}).build(), expected());
  EXPECT_SAME_IR(op.targetOperands(operands).build(), expected());
  EXPECT_SAME_IR(op.literals({int64_t(0), (int64_t(1) << 32) - 4}).build(),
                 expected());
  EXPECT_REFUSED(op.literals({int64_t(0), int64_t(1) << 32}),
                 "the case 4294967296 doesn't fit 'i32'");
}
#endif

TEST_F(SPIRVHints, Constants) {
  IntegerAttr two = b.getI32IntegerAttr(2);
  EXPECT_SAME_IR(make<spirv::ConstantOp>().value(two).build(),
                 create<spirv::ConstantOp>(i32, two));

  Value constant = create<spirv::ConstantOp>(i32, two);
  auto square = [&](OpBuilder &, Location, ValueRange) {
    create<spirv::YieldOp>(create<spirv::IMulOp>(constant, constant));
  };
  auto op = make<spirv::SpecConstantOperationOp>().body(square).build();
  EXPECT_EQ(op.getType(), i32);
  EXPECT_TRUE(succeeded(verify(op))) << diagnostics;
}

TEST_F(SPIRVHints, Pointers) {
  Value base = value(
      "!spirv.ptr<!spirv.struct<(i32, !spirv.array<4 x f32>)>, Function>");
  Value i = value("i32");
  Value one = create<spirv::ConstantOp>(i32, b.getI32IntegerAttr(1));
  SmallVector<Value> path = {one, i};
  EXPECT_SAME_IR(make<spirv::LoadOp>().ptr(base).build(),
                 create<spirv::LoadOp>(base));
  auto chain = make<spirv::AccessChainOp>().basePtr(base);
  EXPECT_SAME_IR(chain.indices(path).build(),
                 create<spirv::AccessChainOp>(base, path));
  EXPECT_REFUSED(chain.indices(i), "could not be inferred");

  auto offset = [&](auto builder) {
    builder.basePtr(base).element(i).indices(path).build();
  };
  EXPECT_SAME_IR(offset(make<spirv::PtrAccessChainOp>()),
                 create<spirv::PtrAccessChainOp>(base, i, path));
  EXPECT_SAME_IR(offset(make<spirv::InBoundsPtrAccessChainOp>()),
                 create<spirv::InBoundsPtrAccessChainOp>(base, i, path));
}

TEST_F(SPIRVHints, Composites) {
  Value whole = value("!spirv.struct<(i32, vector<2xf32>)>");
  Value x = value("f32");
  Value i = value("i32");
  SmallVector<int32_t> path = {1, 0};
  EXPECT_SAME_IR(make<spirv::CompositeExtractOp>()
                     .composite(whole)
                     .indices({1, 0})
                     .build(),
                 create<spirv::CompositeExtractOp>(whole, path));
  EXPECT_SAME_IR(make<spirv::CompositeInsertOp>()
                     .object(x)
                     .composite(whole)
                     .indices(path)
                     .build(),
                 create<spirv::CompositeInsertOp>(x, whole, path));
  EXPECT_SAME_IR(make<spirv::IAddCarryOp>().operand1(i).operand2(i).build(),
                 create<spirv::IAddCarryOp>(i, i));
}

#if LLVM_VERSION_MAJOR >= 22
TEST_F(SPIRVHints, Graphs) {
  b.setInsertionPointToEnd(module->getBody());
  Type tensor = type("!spirv.arm.tensor<4xi8>");
  auto graph = make<spirv::GraphARMOp>()
                   .symName("g")
                   .functionType(b.getGraphType(tensor, tensor))
                   .body(yieldArgument<spirv::GraphOutputsARMOp>(0));
  EXPECT_SAME_IR(graph.build(), parse(R"(
    spirv.ARM.Graph @g(%t: !spirv.arm.tensor<4xi8>) -> !spirv.arm.tensor<4xi8> {
      spirv.ARM.GraphOutputs %t : !spirv.arm.tensor<4xi8>
    })"));
  spirv::GraphARMOp op = graph.build();
  EXPECT_SAME_IR(
      make<spirv::GraphEntryPointARMOp>().fn(op).build(),
      create<spirv::GraphEntryPointARMOp>(op, ArrayRef<Attribute>()));
}
#endif

} // namespace
} // namespace mlir::builders::test
