// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Literal ports of the hand-written builders of llvm, nvvm and cf.

#include "Fixture.h"
#include "mlir-builders/ControlFlow.h"
#include "mlir-builders/LLVM.h"
#include "mlir-builders/NVVM.h"

namespace mlir::builders::test {
namespace {

class LLVMPorts : public BuilderTest {
protected:
  LLVMPorts() {
    context.loadDialect<cf::ControlFlowDialect, LLVM::LLVMDialect,
                        NVVM::NVVMDialect>();
    pointer = value("!llvm.ptr");
    ptr = pointer.getType();
  }

  void atModuleLevel() { b.setInsertionPointToEnd(module->getBody()); }
  Block *newBlock() {
    OpBuilder::InsertionGuard guard(b);
    return b.createBlock(body->getParent(), body->getParent()->end());
  }

  Value n = value("i32");
  Value flag = value("i1");
  Value pointer;
  Type ptr;
  LLVM::Linkage external = LLVM::Linkage::External;
};

TEST_F(LLVMPorts, NoAlignmentAndNoScope) {
  auto order = LLVM::AtomicOrdering::acquire;
  auto add = LLVM::AtomicBinOp::add;
  for (unsigned align : {0, 8}) {
    EXPECT_SAME_IR(make<LLVM::AllocaOp>()
                       .res(ptr)
                       .elemType(i32)
                       .arraySize(n)
                       .alignment(align)
                       .build(),
                   create<LLVM::AllocaOp>(ptr, i32, n, align));
    EXPECT_SAME_IR(make<LLVM::LoadOp>()
                       .res(i32)
                       .addr(pointer)
                       .alignment(align)
                       .volatile_(false)
                       .syncscope("")
                       .build(),
                   create<LLVM::LoadOp>(i32, pointer, align));
    EXPECT_SAME_IR(make<LLVM::StoreOp>()
                       .value(n)
                       .addr(pointer)
                       .alignment(align)
                       .syncscope("")
                       .build(),
                   create<LLVM::StoreOp>(n, pointer, align));
    for (StringRef scope : {"", "agent"}) {
      EXPECT_SAME_IR(
          make<LLVM::AtomicRMWOp>()
              .binOp(add)
              .ptr(pointer)
              .val(n)
              .ordering(order)
              .syncscope(scope)
              .alignment(align)
              .build(),
          create<LLVM::AtomicRMWOp>(add, pointer, n, order, scope, align));
      EXPECT_SAME_IR(make<LLVM::AtomicCmpXchgOp>()
                         .ptr(pointer)
                         .cmp(n)
                         .val(n)
                         .successOrdering(order)
                         .failureOrdering(order)
                         .syncscope(scope)
                         .alignment(align)
                         .build(),
                     create<LLVM::AtomicCmpXchgOp>(pointer, n, n, order, order,
                                                   scope, align));
      EXPECT_SAME_IR(
          make<LLVM::FenceOp>().ordering(order).syncscope(scope).build(),
          create<LLVM::FenceOp>(order, scope));
    }
  }
  IntegerAttr zero = b.getI64IntegerAttr(0);
  EXPECT_EQ(make<LLVM::LoadOp>()
                .res(i32)
                .addr(pointer)
                .alignment(zero)
                .build()
                .getAlignmentAttr(),
            zero);
}

TEST_F(LLVMPorts, Types) {
  auto array = builders::make<LLVM::LLVMArrayType>(&context)
                   .elementType(i32)
                   .numElements(4)
                   .build();
  EXPECT_EQ(array, LLVM::LLVMArrayType::get(i32, 4));
  EXPECT_EQ(builders::from(array).numElements(8).build(),
            LLVM::LLVMArrayType::get(i32, 8));
  EXPECT_EQ(
      builders::make<LLVM::LLVMPointerType>(&context).addressSpace(3).build(),
      LLVM::LLVMPointerType::get(&context, 3));
  EXPECT_EQ(builders::create<LLVM::LLVMFunctionType>(&context)
                .result(i32)
                .arguments({array})
                .build(),
            LLVM::LLVMFunctionType::get(i32, {array}));
}

TEST_F(LLVMPorts, Symbols) {
  atModuleLevel();
  for (uint64_t align : {0, 16})
    EXPECT_SAME_IR(
        make<LLVM::GlobalOp>()
            .globalType(i32)
            .constant(false)
            .linkage(external)
            .symName("g")
            .value(Attribute())
            .alignment(align)
            .addrSpace(0)
            .comdat(SymbolRefAttr())
            .dbgExprs({})
            .build(),
        create<LLVM::GlobalOp>(i32, false, external, "g", Attribute(), align));

  auto signature = LLVM::LLVMFunctionType::get(i32, {i32, i32});
  auto noUndef = cast<DictionaryAttr>(attribute("{llvm.noundef}"));
  DictionaryAttr empty = b.getDictionaryAttr({});
  using Dictionaries = SmallVector<DictionaryAttr>;
  for (const Dictionaries &each : {Dictionaries(), Dictionaries{empty, nullptr},
                                   Dictionaries{nullptr, noUndef}})
    EXPECT_SAME_IR(make<LLVM::LLVMFuncOp>()
                       .symName("f")
                       .functionType(signature)
                       .argAttrs(each)
                       .functionEntryCount(std::nullopt)
                       .build(),
                   create<LLVM::LLVMFuncOp>("f", signature, external, false,
                                            LLVM::CConv::C, SymbolRefAttr(),
                                            ArrayRef<NamedAttribute>(), each));
  EXPECT_SAME_IR(make<LLVM::ComdatOp>().symName("c").build(),
                 create<LLVM::ComdatOp>("c"));
  EXPECT_SAME_IR(make<LLVM::IFuncOp>()
                     .symName("i")
                     .iFuncType(signature)
                     .resolver("r")
                     .resolverType(ptr)
                     .linkage(external)
                     .visibility_(LLVM::Visibility::Hidden)
                     .build(),
                 create<LLVM::IFuncOp>("i", signature, "r", ptr, external,
                                       LLVM::Visibility::Hidden));

  auto global =
      create<LLVM::GlobalOp>(i32, false, external, "g", Attribute(), 0, 3);
  auto function = create<LLVM::LLVMFuncOp>("f", signature);
  b.setInsertionPointToEnd(body);
  EXPECT_SAME_IR(make<LLVM::AddressOfOp>().globalName(global).build(),
                 create<LLVM::AddressOfOp>(global));
  EXPECT_SAME_IR(make<LLVM::AddressOfOp>().globalName(function).build(),
                 create<LLVM::AddressOfOp>(function));
  SmallVector<Value> both = {n, n};
  EXPECT_SAME_IR(
      make<LLVM::CallOp>().callee(function).calleeOperands(both).build(),
      create<LLVM::CallOp>(function, both));
  EXPECT_SAME_IR(make<LLVM::CallOp>()
                     .calleeType(signature)
                     .calleeOperands({pointer, n, n})
                     .build(),
                 create<LLVM::CallOp>(signature, ValueRange{pointer, n, n}));
  Block *next = newBlock();
  create<LLVM::LandingpadOp>(i32, true, ValueRange())
      ->moveBefore(next, next->end());
  EXPECT_SAME_IR(make<LLVM::InvokeOp>()
                     .callee(function)
                     .calleeOperands(both)
                     .normalDest(next)
                     .unwindDest(next)
                     .build(),
                 create<LLVM::InvokeOp>(function, both, next, ValueRange(),
                                        next, ValueRange()));
}

TEST_F(LLVMPorts, Constants) {
  auto constant = make<LLVM::ConstantOp>();
  Type i1 = b.getI1Type();
  Type i128 = b.getIntegerType(128);
  APInt huge = APInt::getSignedMinValue(128);
  EXPECT_SAME_IR(constant.res(i32).value(-7).build(),
                 create<LLVM::ConstantOp>(i32, -7));
  EXPECT_SAME_IR(make<LLVM::ConstantOp>().res(i1).value(true).build(),
                 create<LLVM::ConstantOp>(i1, true));
  EXPECT_SAME_IR(constant.res(i128).value(huge).build(),
                 create<LLVM::ConstantOp>(i128, huge));
  EXPECT_SAME_IR(constant.res(f32).value(APFloat(0.1F)).build(),
                 create<LLVM::ConstantOp>(f32, APFloat(0.1F)));
  EXPECT_SAME_IR(constant.value(0.5).build(),
                 create<LLVM::ConstantOp>(f32, APFloat(0.5F)));
  APFloat signaling = APFloat::getSNaN(APFloat::IEEEsingle());
  EXPECT_SAME_IR(constant.value(signaling).build(),
                 create<LLVM::ConstantOp>(f32, signaling));
  EXPECT_SAME_IR(constant.value(APFloat(0.1)).build(),
                 create<LLVM::ConstantOp>(f32, APFloat(0.1F)));
  // An attribute keeps its type.
  EXPECT_SAME_IR(constant.res(i32).value(b.getIndexAttr(1)).build(),
                 create<LLVM::ConstantOp>(i32, b.getIndexAttr(1)));
  EXPECT_REFUSED(constant.value(int64_t(1) << 40), "doesn't fit i32");
  EXPECT_REFUSED(constant.value(0.5), "'res' must be a float type");
  EXPECT_REFUSED(make<LLVM::ConstantOp>().value(1),
                 "'res' could not be inferred");
}

TEST_F(LLVMPorts, GetElementPointer) {
  Type nested = type("!llvm.struct<(i8, array<4 x struct<(i8, i32)>>)>");
  Value one = create<LLVM::ConstantOp>(i32, 1);
  auto gep = make<LLVM::GEPOp>().base(pointer).elemType(nested);
  const auto &start = gep;
  SmallVector<Value> values = {one, one, one, one};
  EXPECT_SAME_IR(start.dynamicIndices(values).build(),
                 create<LLVM::GEPOp>(ptr, nested, pointer, values));
  SmallVector<LLVM::GEPArg> mixed = {-2, one, n, 1};
  auto theirs = [&] {
    return create<LLVM::GEPOp>(ptr, nested, pointer, mixed);
  };
  EXPECT_SAME_IR(start.mixedIndices(mixed).build(), theirs());
  EXPECT_SAME_IR(start.mixedIndices({-2, one, n, 1}).tryBuild(), theirs());
  EXPECT_SAME_IR(
      start.rawConstantIndices({-2, 1, LLVM::GEPOp::kDynamicIndex, 1})
          .dynamicIndices(n)
          .build(),
      theirs());

  LLVM::GEPOp old = theirs();
  EXPECT_SAME_IR(from(b, old).build(), theirs());
  EXPECT_SAME_IR(from(b, old).mixedIndices(values).build(),
                 create<LLVM::GEPOp>(ptr, nested, pointer, values));
  EXPECT_REFUSED(from(b, old).dynamicIndices({n, n}),
                 "one value in 'dynamicIndices' for each");
  EXPECT_REFUSED(start.mixedIndices({int64_t(1) << 40}), "is too wide");
  EXPECT_REFUSED(start.mixedIndices({0, n}),
                 "indexing a struct to be constant");
  EXPECT_REFUSED(start.mixedIndices({0, -1, 0}), "out of bounds");
}

TEST_F(LLVMPorts, VectorsAndAggregates) {
  Value lanes = value("vector<4xf32>");
  Value scalable = value("vector<[4]xf32>");
  for (Value each : {lanes, scalable})
    EXPECT_SAME_IR(
        make<LLVM::ShuffleVectorOp>().v1(each).v2(each).mask({0, 0}).build(),
        create<LLVM::ShuffleVectorOp>(each, each, ArrayRef<int32_t>{0, 0}));
  Value pair = value("!llvm.struct<(i8, f32)>");
  EXPECT_SAME_IR(
      make<LLVM::ExtractValueOp>().container(pair).position(1).build(),
      create<LLVM::ExtractValueOp>(pair, 1));
}

TEST_F(LLVMPorts, Intrinsics) {
  StringAttr name = b.getStringAttr("llvm.ctpop.i32");
  EXPECT_SAME_IR(
      make<LLVM::CallIntrinsicOp>().results(i32).intrin(name).args(n).build(),
      create<LLVM::CallIntrinsicOp>(i32, name, n));
  EXPECT_SAME_IR(make<LLVM::AssumeOp>().cond(flag).build(),
                 create<LLVM::AssumeOp>(flag));
  EXPECT_SAME_IR(
      make<LLVM::AssumeOp>()
          .cond(flag)
          .opBundleTags("align")
          .opBundleOperands({{pointer, n}})
          .build(),
      create<LLVM::AssumeOp>(flag, LLVM::AssumeAlignTag(), pointer, n));
  EXPECT_SAME_IR(make<LLVM::MemcpyOp>()
                     .dst(pointer)
                     .src(pointer)
                     .len(n)
                     .isVolatile(true)
                     .build(),
                 create<LLVM::MemcpyOp>(pointer, pointer, n, true));
  // This length is an APIntAttr.
  EXPECT_SAME_IR(make<LLVM::MemcpyInlineOp>()
                     .dst(pointer)
                     .src(pointer)
                     .len(APInt(32, 5))
                     .isVolatile(false)
                     .build(),
                 create<LLVM::MemcpyInlineOp>(pointer, pointer,
                                              b.getI32IntegerAttr(5), false));

  Value lanes = value("vector<4xf32>");
  Value mask = value("vector<4xi1>");
  for (uint64_t align : {1, 8}) {
    EXPECT_SAME_IR(make<LLVM::masked_expandload>()
                       .res(lanes.getType())
                       .ptr(pointer)
                       .mask(mask)
                       .passthru(lanes)
                       .align(align)
                       .build(),
                   create<LLVM::masked_expandload>(lanes.getType(), pointer,
                                                   mask, lanes, align));
    auto theirs = [&] {
      return create<LLVM::masked_compressstore>(lanes, pointer, mask, align);
    };
    EXPECT_SAME_IR(make<LLVM::masked_compressstore>()
                       .value(lanes)
                       .ptr(pointer)
                       .mask(mask)
                       .align(align)
                       .build(),
                   theirs());
    auto old = create<LLVM::masked_compressstore>(lanes, pointer, mask, 4);
    EXPECT_SAME_IR(from(b, old).align(align).build(), theirs());
  }
}

TEST_F(LLVMPorts, Branches) {
  Block *next = newBlock();
  ValueRange none;
  using Weights = std::optional<std::pair<uint32_t, uint32_t>>;
  for (Weights weights : {Weights(), Weights({1, 3000000000})})
    EXPECT_SAME_IR(
        make<LLVM::CondBrOp>()
            .condition(flag)
            .trueDest(next)
            .falseDest(next)
            .branchWeights(weights)
            .build(),
        create<LLVM::CondBrOp>(flag, next, none, next, none, weights));
  using Numbers = SmallVector<int32_t>;
  for (const Numbers &weights : {Numbers(), Numbers{1, 3}})
    EXPECT_SAME_IR(make<cf::CondBranchOp>()
                       .condition(flag)
                       .trueDest(next)
                       .falseDest(next)
                       .branchWeights(weights)
                       .build(),
                   create<cf::CondBranchOp>(flag, next, next, none, weights));
  EXPECT_SAME_IR(
      make<LLVM::IndirectBrOp>().addr(pointer).successors(next).build(),
      create<LLVM::IndirectBrOp>(pointer, ArrayRef(none), BlockRange(next)));
}

TEST_F(LLVMPorts, Switches) {
  Block *next = newBlock();
  ValueRange none;
  SmallVector<Block *> targets = {next, next};
  SmallVector<ValueRange> groups(2);
  SmallVector<int32_t> small = {3, -5};
  SmallVector<APInt> wide = {APInt(128, 3), APInt::getSignedMinValue(128)};
  Value key = value("i128");
  auto ours = make<LLVM::SwitchOp>().defaultDestination(next).branchWeights(
      ArrayRef<int32_t>());
  EXPECT_SAME_IR(ours.value(n).caseValues(ArrayRef<APInt>()).build(),
                 create<LLVM::SwitchOp>(n, next, none, ArrayRef<APInt>()));
  ours.caseDestinations(targets);
  EXPECT_SAME_IR(ours.value(n).caseValues(small).build(),
                 create<LLVM::SwitchOp>(n, next, none, small, targets, groups));
  EXPECT_SAME_IR(
      ours.value(key).caseValues(wide).build(),
      create<LLVM::SwitchOp>(key, next, none, wide, targets, groups));

  Value byte = value("si8");
  SmallVector<APInt> bytes = {APInt(8, 3), APInt(8, -5, true)};
  auto branch =
      make<cf::SwitchOp>().flag(byte).defaultDestination(next).caseDestinations(
          targets);
  auto theirs = [&] {
    create<cf::SwitchOp>(byte, next, none, bytes, targets, groups);
  };
  EXPECT_SAME_IR(branch.caseValues(bytes).build(), theirs());
  EXPECT_SAME_IR(branch.caseValues({3, -5}).build(), theirs());
  EXPECT_REFUSED(branch.caseValues({3, 200}), "the case 200 doesn't fit");
}

TEST_F(LLVMPorts, NVVM) {
  EXPECT_SAME_IR(make<NVVM::BarrierOp>().build(), create<NVVM::BarrierOp>());
  EXPECT_SAME_IR(make<NVVM::ThreadIdXOp>().res(i32).build(),
                 create<NVVM::ThreadIdXOp>(i32));

  Value halves = value("vector<2xf16>");
  Type result = type("!llvm.struct<(vector<2xf16>, vector<2xf16>)>");
  SmallVector<Value> two(2, halves);
  SmallVector<Value> four(4, halves);
  SmallVector<int64_t> shape = {16, 8, 16};
  auto mma =
      make<NVVM::MmaOp>().res(result).operandA(four).operandB(two).operandC(
          two);
  EXPECT_SAME_IR(mma.shape(shape).b1Op(std::nullopt).build(),
                 create<NVVM::MmaOp>(result, four, two, two, shape,
                                     std::nullopt, std::nullopt, std::nullopt,
                                     std::nullopt));
  EXPECT_REFUSED(mma.shape({16, 8}), "'shape' is required");
  EXPECT_SAME_IR(make<NVVM::MmaSpOp>()
                     .res(result)
                     .operandA(two)
                     .operandB(two)
                     .operandC(two)
                     .sparseMetadata(n)
                     .sparsitySelector(n)
                     .shape(shape)
                     .build(),
                 create<NVVM::MmaSpOp>(result, two, two, two, n, n, shape,
                                       std::nullopt, std::nullopt));
}

TEST_F(LLVMPorts, NVVMBlockScale) {
  Value id = value("i16");
  Type result = type("!llvm.struct<(f32, f32, f32, f32)>");
  SmallVector<Value> two(2, n);
  SmallVector<Value> four(4, n);
  SmallVector<Value> sums(4, value("f32"));
  auto element = NVVM::MMATypes::e2m1;
  std::array<NVVM::MMATypes, 2> types = {element, element};
  auto size = NVVM::ScaleVecSize::X2;
  auto format = NVVM::BlockScaleFormat::UE8M0;
  auto kind = NVVM::MMABlockScaleKind::MXF4;
  auto scaled = [&](auto start) {
    return start.res(result)
        .operandA(four)
        .operandC(sums)
        .scaleAData(n)
        .byteIdA(id)
        .threadIdA(id)
        .scaleBData(n)
        .byteIdB(id)
        .threadIdB(id)
        .multiplicandAPtxType(element)
        .multiplicandBPtxType(element)
        .scaleVecSize(size)
        .blockScaleFormat(format)
        .kind(kind);
  };
  EXPECT_SAME_IR(scaled(make<NVVM::MmaBlockScaleOp>())
                     .operandB(two)
                     .shape({16, 8, 64})
                     .build(),
                 create<NVVM::MmaBlockScaleOp>(
                     result, four, two, sums, n, id, id, n, id, id,
                     ArrayRef<int64_t>{16, 8, 64}, types, size, format, kind));
  EXPECT_SAME_IR(scaled(make<NVVM::MmaSpBlockScaleOp>())
                     .operandB(four)
                     .sparseMetadata(n)
                     .sparsitySelector(n)
                     .shape({16, 8, 128})
                     .build(),
                 create<NVVM::MmaSpBlockScaleOp>(
                     result, four, four, sums, n, n, n, id, id, n, id, id,
                     ArrayRef<int64_t>{16, 8, 128}, types, size, format, kind));
}

} // namespace
} // namespace mlir::builders::test
