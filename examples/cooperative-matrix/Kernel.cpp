// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A matmul of signed bytes in the SPIR-V dialect, made with builders alone.

#include "Kernel.h"
#include "mlir-builders/Builtin.h"
#include "mlir-builders/SPIRV.h"

using namespace mlir;
using builders::make;

constexpr auto rowMajor = spirv::CooperativeMatrixLayoutKHR::RowMajor;

static Value makeInteger(OpBuilder &b, Location loc, int32_t value) {
  return make<spirv::ConstantOp>(b, loc)
      .value(b.getI32IntegerAttr(value))
      .build();
}

static Value multiply(OpBuilder &b, Location loc, Value value, int32_t factor) {
  return make<spirv::IMulOp>(b, loc).operand1(value).operand2(factor).build();
}

namespace {
/// A storage buffer that holds a whole matrix.
struct MatrixBuffer {
  /// Vulkan requires a buffer's type to be a struct with an explicit layout.
  MatrixBuffer(OpBuilder &b, Location loc, int binding,
               spirv::CooperativeMatrixType tile, int32_t numRows,
               int32_t numColumns)
      : tile(tile), numColumns(numColumns) {
    Type element = tile.getElementType();
    auto array =
        spirv::ArrayType::get(element, numRows * numColumns,
                              /*stride=*/element.getIntOrFloatBitWidth() / 8);
    auto block = spirv::StructType::get({array}, /*offsetInfo=*/{0});
    variable = make<spirv::GlobalVariableOp>(b, loc)
                   .symName("buffer" + std::to_string(binding))
                   .type(spirv::PointerType::get(
                       block, spirv::StorageClass::StorageBuffer))
                   .descriptorSet(0)
                   .binding(binding)
                   .build();
  }

  Value getPointer(OpBuilder &b, Location loc, Value row, Value column) const {
    Value rowStart = multiply(b, loc, row, numColumns);
    Value offset =
        make<spirv::IAddOp>(b, loc).operand1(rowStart).operand2(column).build();
    Value block = make<spirv::AddressOfOp>(b, loc).variable(variable).build();
    return make<spirv::AccessChainOp>(b, loc)
        .basePtr(block)
        .indices({makeInteger(b, loc, 0), offset})
        .build();
  }

  /// Loads the tile whose first element is at (row, column).
  Value load(OpBuilder &b, Location loc, Value row, Value column) const {
    return make<spirv::KHRCooperativeMatrixLoadOp>(b, loc)
        .pointer(getPointer(b, loc, row, column))
        .matrixLayout(rowMajor)
        .stride(makeInteger(b, loc, numColumns))
        .result(tile)
        .build();
  }

  void store(OpBuilder &b, Location loc, Value row, Value column,
             Value value) const {
    make<spirv::KHRCooperativeMatrixStoreOp>(b, loc)
        .pointer(getPointer(b, loc, row, column))
        .object(value)
        .matrixLayout(rowMajor)
        .stride(makeInteger(b, loc, numColumns))
        .build();
  }

  spirv::GlobalVariableOp variable;
  spirv::CooperativeMatrixType tile;
  int32_t numColumns;
};
} // namespace

static void buildModuleBody(OpBuilder &b, Location loc, const TileTypes &tiles,
                            int32_t subgroupSize) {
  MatrixBuffer lhs(b, loc, 0, tiles.a, sizeM, sizeK);
  MatrixBuffer rhs(b, loc, 1, tiles.b, sizeK, sizeN);
  MatrixBuffer out(b, loc, 2, tiles.c, sizeM, sizeN);
  spirv::GlobalVariableOp workgroupId =
      make<spirv::GlobalVariableOp>(b, loc)
          .symName("workgroupId")
          .type(spirv::PointerType::get(VectorType::get(3, b.getI32Type()),
                                        spirv::StorageClass::Input))
          .builtIn("WorkgroupId")
          .build();

  auto buildFunctionBody = [&](OpBuilder &b, Location loc, ValueRange) {
    Value address =
        make<spirv::AddressOfOp>(b, loc).variable(workgroupId).build();
    Value id = make<spirv::LoadOp>(b, loc).ptr(address).build();
    Value x = make<spirv::CompositeExtractOp>(b, loc)
                  .composite(id)
                  .indices({0})
                  .build();
    Value y = make<spirv::CompositeExtractOp>(b, loc)
                  .composite(id)
                  .indices({1})
                  .build();
    Value row = multiply(b, loc, y, tiles.c.getRows());
    Value column = multiply(b, loc, x, tiles.c.getColumns());

    // The loop over K is short, so it is unrolled here.
    Value sum = out.load(b, loc, row, column);
    for (int32_t step = 0; step < sizeK; step += tiles.a.getColumns()) {
      Value k = makeInteger(b, loc, step);
      Value left = lhs.load(b, loc, row, k);
      Value right = rhs.load(b, loc, k, column);
      // The builder infers the op's signedness flags from the element types.
      sum = make<spirv::KHRCooperativeMatrixMulAddOp>(b, loc)
                .a(left)
                .b(right)
                .c(sum)
                .build();
    }
    out.store(b, loc, row, column, sum);
    make<spirv::ReturnOp>(b, loc).build();
  };
  spirv::FuncOp function = make<spirv::FuncOp>(b, loc)
                               .symName("matmul")
                               .functionType(b.getFunctionType({}, {}))
                               .body(buildFunctionBody)
                               .build();
  make<spirv::EntryPointOp>(b, loc)
      .executionModel(spirv::ExecutionModel::GLCompute)
      .fn(function)
      .interface({lhs.variable, rhs.variable, out.variable, workgroupId})
      .build();
  make<spirv::ExecutionModeOp>(b, loc)
      .fn(function)
      .executionMode(spirv::ExecutionMode::LocalSize)
      .values({subgroupSize, 1, 1})
      .build();
}

OwningOpRef<ModuleOp> buildKernel(const TileTypes &tiles,
                                  int32_t subgroupSize) {
  OpBuilder b(tiles.a.getContext());
  Location loc = NameLoc::get(b.getStringAttr("matmul"));
  ModuleOp module = make<ModuleOp>(b, loc).bodyRegion().build();
  b.setInsertionPointToEnd(module.getBody());
  make<spirv::ModuleOp>(b, loc)
      .symName("matmul")
      .addressingModel(spirv::AddressingModel::Logical)
      .memoryModel(spirv::MemoryModel::Vulkan)
      .region([&](OpBuilder &b, Location loc, ValueRange) {
        buildModuleBody(b, loc, tiles, subgroupSize);
      })
      .build();
  return module;
}
