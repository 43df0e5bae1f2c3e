// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// What the hints of several dialects share. A function that returns a type or
// an attribute returns null when the fields make no sense, and never crashes.

#ifndef MLIR_BUILDERS_DETAIL_HINTS_COMMON_H
#define MLIR_BUILDERS_DETAIL_HINTS_COMMON_H

#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Dialect.h"
#include "mlir/IR/TypeUtilities.h"

namespace mlir::builders::detail::hints {

template <typename T>
SmallVector<T> concat(std::initializer_list<ArrayRef<T>> parts) {
  SmallVector<T> all;
  for (ArrayRef<T> part : parts)
    all.append(part.begin(), part.end());
  return all;
}

inline SmallVector<Type> typesOf(ValueRange values) {
  return llvm::to_vector(values.getTypes());
}

/// The types in an array of `TypeAttr`s, which may be null.
inline SmallVector<Type> typesIn(ArrayAttr array) {
  SmallVector<Type> types;
  for (Attribute element : array ? array.getValue() : ArrayRef<Attribute>())
    if (auto type = dyn_cast<TypeAttr>(element))
      types.push_back(type.getValue());
  return types;
}

inline SmallVector<Type> indexTypes(MLIRContext *context, size_t count) {
  return SmallVector<Type>(count, IndexType::get(context));
}

inline size_t rankOf(Type type) {
  auto shaped = dyn_cast<ShapedType>(type);
  return shaped && shaped.hasRank() ? shaped.getRank() : 0;
}

inline DenseI64ArrayAttr shapeOf(Type type) {
  auto shaped = dyn_cast<ShapedType>(type);
  if (!shaped || !shaped.hasRank())
    return {};
  return DenseI64ArrayAttr::get(type.getContext(), shaped.getShape());
}

inline bool isValidShape(ArrayRef<int64_t> shape) {
  return llvm::all_of(shape, [](int64_t size) {
    return size >= 0 || ShapedType::isDynamic(size);
  });
}

/// As many of `value` as `like` has elements.
inline DenseI64ArrayAttr filledLike(DenseI64ArrayAttr like, int64_t value) {
  return DenseI64ArrayAttr::get(like.getContext(),
                                SmallVector<int64_t>(like.size(), value));
}

/// The integers in an `ArrayAttr`.
inline SmallVector<int64_t> integersIn(ArrayAttr array) {
  SmallVector<int64_t> integers;
  for (Attribute element : array)
    if (auto integer = dyn_cast<IntegerAttr>(element))
      integers.push_back(integer.getValue().getSExtValue());
  return integers;
}

/// The inputs and the results of a function type, which may be null or none.
inline ArrayRef<Type> inputsOf(Type type) {
  auto function = dyn_cast_if_present<FunctionType>(type);
  return function ? function.getInputs() : ArrayRef<Type>();
}
inline ArrayRef<Type> resultsOf(Type type) {
  auto function = dyn_cast_if_present<FunctionType>(type);
  return function ? function.getResults() : ArrayRef<Type>();
}

inline Type valueOf(TypeAttr attribute) {
  return attribute ? attribute.getValue() : Type();
}

/// The type of the function that `call` calls.
inline TypeAttr signatureOf(Operation *call) {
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

inline Type onlyType(ArrayRef<Type> types) {
  return types.size() == 1 ? types.front() : Type();
}

/// A constant from the arith dialect, whose header this needn't include.
inline Value materializeIndex(OpBuilder &builder, Location loc,
                              OpFoldResult index) {
  if (auto value = dyn_cast<Value>(index))
    return value;
  Dialect *arith = builder.getContext()->getLoadedDialect("arith");
  Operation *constant =
      arith ? arith->materializeConstant(builder, cast<Attribute>(index),
                                         builder.getIndexType(), loc)
            : nullptr;
  return constant ? constant->getResult(0) : Value();
}

} // namespace mlir::builders::detail::hints

#endif // MLIR_BUILDERS_DETAIL_HINTS_COMMON_H
