// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Gives a function a wrapper whose signature the checker can call, whatever its
// own arguments and results are: numbers, vectors, tensors or strided memrefs.
// This is a step of `lowerForCPU`, and CPUFunction.cpp calls the wrapper.

#include "LowerForCPU.h"

#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

namespace mlir::builders::check {

/// The type in which the checker passes or receives a value of `type`.
static Type getPlainType(Type type) {
  if (auto memref = dyn_cast<MemRefType>(type))
    return MemRefType::get(memref.getShape(), memref.getElementType());
  if (auto vector = dyn_cast<VectorType>(type))
    return RankedTensorType::get(vector.getShape(), vector.getElementType());
  return type;
}

/// A new buffer with the sizes of `like`, and the layout of `type`.
static Value allocateStrided(ImplicitLocOpBuilder &b, MemRefType type,
                             Value like) {
  // Use a nonzero dynamic offset, to expose code that ignores the offset.
  constexpr int64_t dynamicOffset = 64;
  auto [fixedStrides, fixedOffset] = type.getStridesAndOffset();
  auto toValue = [&](OpFoldResult number) {
    return getValueOrCreateConstantIndexOp(b, b.getLoc(), number);
  };
  SmallVector<OpFoldResult> sizes = memref::getMixedSizes(b, b.getLoc(), like),
                            strides(sizes.size());
  OpFoldResult offset = b.getIndexAttr(fixedOffset);
  if (ShapedType::isDynamic(fixedOffset))
    offset = toValue(b.getIndexAttr(dynamicOffset));

  // `span` is the number of elements that the dimensions visited so far cover,
  // starting from the innermost one.
  Value one = toValue(b.getIndexAttr(1)), span = one;
  for (size_t dim = sizes.size(); dim-- != 0;) {
    strides[dim] = ShapedType::isDynamic(fixedStrides[dim])
                       ? OpFoldResult(span)
                       : b.getIndexAttr(fixedStrides[dim]);
    Value last = arith::SubIOp::create(
        b, arith::MaxSIOp::create(b, toValue(sizes[dim]), one), one);
    span = arith::AddIOp::create(
        b, span, arith::MulIOp::create(b, last, toValue(strides[dim])));
  }
  Value length = arith::AddIOp::create(b, span, toValue(offset));
  Value memory = memref::AllocOp::create(
      b, MemRefType::get(ShapedType::kDynamic, type.getElementType()), length);
  return memref::ReinterpretCastOp::create(b, type, memory, offset, sizes,
                                           strides);
}

static SmallVector<Value> makeOrigin(ImplicitLocOpBuilder &b, VectorType type) {
  return SmallVector<Value>(type.getRank(),
                            arith::ConstantIndexOp::create(b, 0));
}

static Value convertArgument(ImplicitLocOpBuilder &b, Value plain, Type type) {
  if (auto vector = dyn_cast<VectorType>(type))
    return vector::TransferReadOp::create(
        b, vector, plain, makeOrigin(b, vector), /*padding=*/std::nullopt);
  if (plain.getType() == type)
    return plain;
  Value strided = allocateStrided(b, cast<MemRefType>(type), plain);
  memref::CopyOp::create(b, plain, strided);
  return strided;
}

static Value convertResult(ImplicitLocOpBuilder &b, Value result) {
  Type type = result.getType(), plain = getPlainType(type);
  if (!isa<ShapedType>(type))
    return tensor::FromElementsOp::create(b, RankedTensorType::get({}, type),
                                          result);
  if (auto vector = dyn_cast<VectorType>(type))
    return vector::TransferWriteOp::create(
               b, result, tensor::EmptyOp::create(b, plain, ValueRange()),
               makeOrigin(b, vector))
        .getResult();
  if (isa<TensorType>(type))
    return result;
  // The copy has the default layout, and its loads are checked like any others.
  Value copy =
      memref::AllocOp::create(b, memref::getMixedSizes(b, b.getLoc(), result),
                              cast<MemRefType>(type).getElementType());
  memref::CopyOp::create(b, result, copy);
  return copy;
}

void addWrapper(ModuleOp module, StringRef entry) {
  auto function = module.lookupSymbol<func::FuncOp>(entry);
  // Rename the function, since its name may clash with a C library function
  // such as `exp`.
  (void)SymbolTable(module).rename(function, "mlir_builders_function");

  auto b =
      ImplicitLocOpBuilder::atBlockEnd(function.getLoc(), module.getBody());
  SmallVector<Type> types =
      llvm::map_to_vector(function.getArgumentTypes(), getPlainType);
  auto wrapper =
      func::FuncOp::create(b, wrapperName, b.getFunctionType(types, {}));
  wrapper->setDiscardableAttr("llvm.emit_c_interface", b.getUnitAttr());
  b.setInsertionPointToStart(wrapper.addEntryBlock());

  SmallVector<Value> arguments, results;
  for (auto [plain, type] :
       llvm::zip(wrapper.getArguments(), function.getArgumentTypes()))
    arguments.push_back(convertArgument(b, plain, type));
  for (Value result : func::CallOp::create(b, function, arguments).getResults())
    results.push_back(convertResult(b, result));
  for (auto [plain, argument] : llvm::zip(wrapper.getArguments(), arguments))
    if (plain != argument && isa<MemRefType>(argument.getType()))
      memref::CopyOp::create(b, argument, plain);
  func::ReturnOp::create(b, results);
  wrapper.setType(b.getFunctionType(types, ValueRange(results).getTypes()));
}

} // namespace mlir::builders::check
