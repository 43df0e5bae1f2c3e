// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// D = A * B + C in the SPIR-V dialect's own ops, on every tile of the device,
// with B stored as it is and transposed.

// clang-format off
// RUN: rm -rf %t && %build-cxx %s -o %t.exe
// RUN: %t.exe %t/wmma %wmma_profile | FileCheck %s

// RUN-IF vulkan-run: %t.exe %t/device %vulkan_profile > /dev/null
// RUN-IF vulkan-run: %kernels lower-to-spirv %t/device %vulkan_profile
// RUN-IF vulkan-run: %kernels run-spirv %t/device
// RUN-IF vulkan-run: %kernels reserialize %t/device
// RUN-IF vulkan-run: %kernels run-spirv %t/device

// What is deserialized has the ops that went in.
// RUN-IF vulkan-tools: %kernels lower-to-spirv %t/wmma %wmma_profile
// RUN-IF vulkan-tools: %kernels reserialize %t/wmma
// RUN-IF vulkan-tools: FileCheck %s < %t/wmma/spirv/tb_16x16x16_si8_si8_si32.mlir

// Trap: signed types alone don't make the multiplication signed.
// RUN-IF vulkan-tools: %t.exe %t/signs %wmma_profile no-signs > /dev/null
// RUN-IF vulkan-tools: not %kernels lower-to-spirv %t/signs %wmma_profile 2>&1 | FileCheck %s --check-prefix=SIGNS
// SIGNS: spirv-matmul.cpp:[[#]]:0: error: {{.*}} has the matrix operands <None>, but 16x16x16 si8 * si8 + si32 needs <ASigned|BSigned|CSigned|ResultSigned>

// CHECK-LABEL: spirv.func @tb_16x16x16_si8_si8_si32()
// CHECK:       %[[C:.*]] = spirv.KHR.CooperativeMatrixLoad {{.*}}<RowMajor> {{.*}} -> !spirv.coopmatrix<16x16xsi32, Subgroup, MatrixAcc>
// CHECK:       spirv.mlir.loop
// CHECK:         %[[A:.*]] = spirv.KHR.CooperativeMatrixLoad {{.*}}<RowMajor> {{.*}} -> !spirv.coopmatrix<16x16xsi8, Subgroup, MatrixA>
// CHECK:         %[[B:.*]] = spirv.KHR.CooperativeMatrixLoad {{.*}}<ColumnMajor> {{.*}} -> !spirv.coopmatrix<16x16xsi8, Subgroup, MatrixB>
// CHECK:         spirv.KHR.CooperativeMatrixMulAdd %[[A]], %[[B]], %{{.*}}, <ASigned|BSigned|CSigned|ResultSigned>
// CHECK:       spirv.KHR.CooperativeMatrixStore
// CHECK:       spirv.EntryPoint "GLCompute" @tb_16x16x16_si8_si8_si32
// CHECK:       spirv.ExecutionMode @tb_16x16x16_si8_si8_si32 "LocalSize", 32, 1, 1
// clang-format on

#include "Inputs/KernelTest.h"
#include "mlir-builders/SPIRV.h"

using namespace mlir;
using namespace kernels;
using Test = KernelTest<spirv::SPIRVDialect>;
using Flags = spirv::CooperativeMatrixOperandsKHR;
using Layout = spirv::CooperativeMatrixLayoutKHR;
using Use = spirv::CooperativeMatrixUseKHR;

constexpr int64_t stepsOfK = 3;

static Value makeInteger(OpBuilder &b, Location loc, int64_t value) {
  return make<spirv::ConstantOp>(b, loc)
      .value(b.getI32IntegerAttr(value))
      .build();
}

static spirv::GlobalVariableOp addBuffer(OpBuilder &b, Location loc,
                                         const Array &array, int binding) {
  auto elements =
      spirv::ArrayType::get(array.element, array.values.size(),
                            array.element.getIntOrFloatBitWidth() / 8);
  auto block = spirv::StructType::get({elements}, /*offsetInfo=*/{0});
  return make<spirv::GlobalVariableOp>(b, loc)
      .symName("buffer" + std::to_string(binding))
      .type(spirv::PointerType::get(block, spirv::StorageClass::StorageBuffer))
      .descriptorSet(0)
      .binding(binding)
      .build();
}

static Value pointInto(OpBuilder &b, Location loc,
                       spirv::GlobalVariableOp buffer, Value offset) {
  Value block = make<spirv::AddressOfOp>(b, loc).variable(buffer).build();
  return make<spirv::AccessChainOp>(b, loc)
      .basePtr(block)
      .indices({makeInteger(b, loc, 0), offset})
      .build();
}

/// Calls `body` with 0 to `count` - 1, in a structured loop.
static void repeat(OpBuilder &b, Location loc, int64_t count,
                   function_ref<void(Value)> body) {
  Value zero = makeInteger(b, loc, 0), one = makeInteger(b, loc, 1),
        end = makeInteger(b, loc, count);
  auto blocks = [&](OpBuilder &b, Location loc, ValueRange) {
    Block *entry = b.getInsertionBlock();
    Region *region = entry->getParent();
    Block *header = b.createBlock(region, region->end(), zero.getType(), loc);
    Block *work = b.createBlock(region, region->end());
    Block *merge = b.createBlock(region, region->end());
    Value index = header->getArgument(0);

    b.setInsertionPointToEnd(entry);
    make<spirv::BranchOp>(b, loc).target(header).targetOperands({zero}).build();
    b.setInsertionPointToEnd(header);
    Value more =
        make<spirv::ULessThanOp>(b, loc).operand1(index).operand2(end).build();
    make<spirv::BranchConditionalOp>(b, loc)
        .condition(more)
        .trueTarget(work)
        .falseTarget(merge)
        .build();
    b.setInsertionPointToEnd(work);
    body(index);
    Value next =
        make<spirv::IAddOp>(b, loc).operand1(index).operand2(one).build();
    make<spirv::BranchOp>(b, loc).target(header).targetOperands({next}).build();
  };
  make<spirv::LoopOp>(b, loc).body(blocks).build();
}

static Flags getFlags(const Tile &tile) {
  auto when = [](bool holds, Flags flag) { return holds ? flag : Flags::None; };
  return when(tile.a.isSignedInteger(), Flags::ASigned) |
         when(tile.b.isSignedInteger(), Flags::BSigned) |
         when(tile.c.isSignedInteger(), Flags::CSigned | Flags::ResultSigned) |
         when(tile.saturates, Flags::AccSat);
}

static void buildMatmul(Test &test, const Tile &tile, bool transposeB,
                        ArrayRef<spirv::GlobalVariableOp> buffers) {
  OpBuilder &b = test.getBuilder();
  Location loc = test.getLoc();
  int64_t k = stepsOfK * tile.k;
  auto matrix = [](Type element, int64_t rows, int64_t columns, Use use) {
    return spirv::CooperativeMatrixType::get(element, rows, columns,
                                             spirv::Scope::Subgroup, use);
  };
  auto load = [&](int buffer, spirv::CooperativeMatrixType type, Value offset,
                  Layout layout, int64_t stride) -> Value {
    return make<spirv::KHRCooperativeMatrixLoadOp>(b, loc)
        .pointer(pointInto(b, loc, buffers[buffer], offset))
        .matrixLayout(layout)
        .stride(makeInteger(b, loc, stride))
        .result(type)
        .build();
  };

  auto cType = matrix(tile.c, tile.m, tile.n, Use::MatrixAcc);
  Value sum = make<spirv::VariableOp>(b, loc)
                  .storageClass(spirv::StorageClass::Function)
                  .pointer(spirv::PointerType::get(
                      cType, spirv::StorageClass::Function))
                  .build();
  auto getSum = [&]() -> Value {
    return make<spirv::LoadOp>(b, loc).ptr(sum).build();
  };
  auto setSum = [&](Value value) {
    make<spirv::StoreOp>(b, loc).ptr(sum).value(value).build();
  };

  Value zero = makeInteger(b, loc, 0);
  setSum(load(2, cType, zero, Layout::RowMajor, tile.n));
  repeat(b, loc, stepsOfK, [&](Value step) {
    auto offset = [&](int64_t perStep) -> Value {
      Value scale = makeInteger(b, loc, perStep);
      return make<spirv::IMulOp>(b, loc).operand1(step).operand2(scale).build();
    };
    Value lhs = load(0, matrix(tile.a, tile.m, tile.k, Use::MatrixA),
                     offset(tile.k), Layout::RowMajor, k);
    auto bType = matrix(tile.b, tile.k, tile.n, Use::MatrixB);
    Value rhs =
        transposeB
            ? load(1, bType, offset(tile.k), Layout::ColumnMajor, k)
            : load(1, bType, offset(tile.k * tile.n), Layout::RowMajor, tile.n);
    auto mulAdd = make<spirv::KHRCooperativeMatrixMulAddOp>(b, test.getLoc())
                      .a(lhs)
                      .b(rhs)
                      .c(getSum());
    if (test.hasFault("no-signs"))
      mulAdd.inferSignedness(false);
    else if (tile.saturates)
      mulAdd.matrixOperands(getFlags(tile));
    setSum(mulAdd.build());
  });
  make<spirv::KHRCooperativeMatrixStoreOp>(b, loc)
      .pointer(pointInto(b, loc, buffers[3], zero))
      .object(getSum())
      .matrixLayout(Layout::RowMajor)
      .stride(makeInteger(b, loc, tile.n))
      .build();
  make<spirv::ReturnOp>(b, loc).build();
}

static void addMatmul(Test &test, const Tile &tile, bool transposeB) {
  std::string name = (transposeB ? "tb_" : "plain_") + tile.getName();
  Array left = makeRandom(tile.a, {tile.m, stepsOfK * tile.k}),
        right = makeRandom(tile.b, {stepsOfK * tile.k, tile.n}),
        start = makeRandom(tile.c, {tile.m, tile.n});
  test.expect(name, {left, transposeB ? transpose(right) : right, start},
              multiplyAdd(left, right, start));

  auto contents = [&](OpBuilder &b, Location loc, ValueRange) {
    SmallVector<spirv::GlobalVariableOp> buffers;
    SmallVector<Attribute> interface;
    for (const Array *array : {&left, &right, &start, &start}) {
      buffers.push_back(addBuffer(b, loc, *array, buffers.size()));
      interface.push_back(SymbolRefAttr::get(buffers.back()));
    }
    make<spirv::FuncOp>(b, loc)
        .symName(name)
        .functionType(b.getFunctionType({}, {}))
        .body([&](OpBuilder &, Location, ValueRange) {
          buildMatmul(test, tile, transposeB, buffers);
        })
        .build();
    make<spirv::EntryPointOp>(b, loc)
        .executionModel(spirv::ExecutionModel::GLCompute)
        .fn(name)
        .interface(b.getArrayAttr(interface))
        .build();
    make<spirv::ExecutionModeOp>(b, loc)
        .fn(name)
        .executionMode(spirv::ExecutionMode::LocalSize)
        .values({int32_t(test.getDevice().subgroupSize), 1, 1})
        .build();
  };
  make<spirv::ModuleOp>(test.getBuilder(), test.getLoc())
      .symName(name)
      .addressingModel(spirv::AddressingModel::Logical)
      .memoryModel(spirv::MemoryModel::Vulkan)
      .region(contents)
      .build();
}

int main(int argc, char **argv) {
  Test test(argc, argv);
  for (const Tile &tile : test.getDevice().tiles)
    for (bool transposeB : {false, true})
      addMatmul(test, tile, transposeB);
  return test.finish();
}
