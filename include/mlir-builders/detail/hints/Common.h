// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// What the hints of several dialects share. A function that returns a type or
// an attribute returns null when the fields make no sense, and never crashes.

#ifndef MLIR_BUILDERS_DETAIL_HINTS_COMMON_H
#define MLIR_BUILDERS_DETAIL_HINTS_COMMON_H

#include "mlir-builders/detail/Constants.h"
#include "mlir-builders/detail/Draft.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/TypeUtilities.h"

namespace mlir::builders::detail::hints {

template <typename T>
LLVM_ATTRIBUTE_NOINLINE SmallVector<T>
concat(std::initializer_list<ArrayRef<T>> parts) {
  SmallVector<T> all;
  for (ArrayRef<T> part : parts)
    all.append(part.begin(), part.end());
  return all;
}

template <typename Values>
LLVM_ATTRIBUTE_NOINLINE SmallVector<Type> typesOf(const Values &values) {
  SmallVector<Type> types;
  for (Value value : values)
    types.push_back(value.getType());
  return types;
}

/// The types in an array of `TypeAttr`s, which may be null.
MLIR_BUILDERS_LAZY SmallVector<Type> typesIn(ArrayAttr array) {
  SmallVector<Type> types;
  for (Later<Attribute, Lazy> element :
       array ? array.getValue() : ArrayRef<Attribute>())
    if (auto type = dyn_cast<TypeAttr>(element))
      types.push_back(type.getValue());
  return types;
}

MLIR_BUILDERS_LAZY SmallVector<Type> indexTypes(MLIRContext *context,
                                                size_t count) {
  return SmallVector<Type>(count, IndexType::get(context));
}

/// Null unless `type` is shaped and has a rank. It is out of line since each
/// cast to an interface is some 400 bytes of code.
MLIR_BUILDERS_LAZY LLVM_ATTRIBUTE_NOINLINE ShapedType ifRanked(Type type) {
  auto shaped = dyn_cast<ShapedType>(type);
  return shaped && shaped.hasRank() ? shaped : nullptr;
}

MLIR_BUILDERS_LAZY size_t rankOf(Type type) {
  ShapedType shaped = ifRanked(type);
  return shaped ? shaped.getShape().size() : 0;
}

MLIR_BUILDERS_LAZY DenseI64ArrayAttr shapeOf(Type type) {
  ShapedType shaped = ifRanked(type);
  return shaped ? DenseI64ArrayAttr::get(type.getContext(), shaped.getShape())
                : nullptr;
}

MLIR_BUILDERS_LAZY bool isValidShape(ArrayRef<int64_t> shape) {
  for (int64_t size : shape)
    if (size < 0 && !ShapedType::isDynamic(size))
      return false;
  return true;
}

/// As many of `value` as `like` has elements.
MLIR_BUILDERS_LAZY LLVM_ATTRIBUTE_NOINLINE DenseI64ArrayAttr
filledLike(DenseI64ArrayAttr like, int64_t value) {
  return DenseI64ArrayAttr::get(like.getContext(),
                                SmallVector<int64_t>(like.size(), value));
}

/// The integers in an `ArrayAttr`.
MLIR_BUILDERS_LAZY SmallVector<int64_t> integersIn(ArrayAttr array) {
  SmallVector<int64_t> integers;
  for (Later<Attribute, Lazy> element : array)
    if (auto integer = dyn_cast<IntegerAttr>(element))
      integers.push_back(integer.getValue().getSExtValue());
  return integers;
}

/// The inputs and the results of a function type, which may be null or none.
MLIR_BUILDERS_LAZY ArrayRef<Type> inputsOf(Later<Type, Lazy> type) {
  auto function = dyn_cast_if_present<FunctionType>(type);
  return function ? function.getInputs() : ArrayRef<Type>();
}
MLIR_BUILDERS_LAZY ArrayRef<Type> resultsOf(Later<Type, Lazy> type) {
  auto function = dyn_cast_if_present<FunctionType>(type);
  return function ? function.getResults() : ArrayRef<Type>();
}

MLIR_BUILDERS_LAZY Type valueOf(TypeAttr attribute) {
  return attribute ? attribute.getValue() : Type();
}

/// The type of the function that `call` calls.
MLIR_BUILDERS_LAZY TypeAttr signatureOf(Later<Operation, Lazy> *call) {
  return TypeAttr::get(FunctionType::get(
      call->getContext(), call->getOperandTypes(), call->getResultTypes()));
}

/// The types of what `region` yields, less the first `skip` of them.
template <typename Terminator>
SmallVector<Type> yieldedTypes(Region &region, size_t skip = 0) {
  for (Block &block : region)
    if (!block.empty() && isa<Terminator>(block.back()) &&
        block.back().getNumOperands() >= skip)
      return typesOf(block.back().getOperands().drop_front(skip));
  return {};
}

MLIR_BUILDERS_LAZY Type onlyType(ArrayRef<Type> types) {
  return types.size() == 1 ? types.front() : Type();
}

MLIR_BUILDERS_LAZY Value materializeIndex(OpBuilder &builder, Location loc,
                                          OpFoldResult index) {
  if (auto value = dyn_cast<Value>(index))
    return value;
  return makeConstant(builder, loc, "arith", cast<Attribute>(index),
                      builder.getIndexType());
}

} // namespace mlir::builders::detail::hints

#endif // MLIR_BUILDERS_DETAIL_HINTS_COMMON_H
