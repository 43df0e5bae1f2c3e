// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Helpers for any dialect's hints, whose code reaches them as `mb::hints::`.
// A function that returns a type or
// an attribute returns null when the fields make no sense, and never crashes.

#ifndef MLIR_BUILDERS_HINTS_COMMON_H
#define MLIR_BUILDERS_HINTS_COMMON_H

#include "mlir-builders/Builders.h"
#include "mlir-builders/Hints/Numbers.h"
#include "mlir-builders/detail/Engine/Tables.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/TypeUtilities.h"

namespace mlir::builders::hints {

/// The type of `$_emitError`.
using detail::ErrorEmitter;
/// `Op::create`, or `builder.create<Op>` before MLIR 22.
using detail::createWithMLIR;
/// The type that an attribute holds or has, or null.
using detail::typeOfAttribute;

/// The result type that MLIR's own builder gives an op with these arguments.
/// That builder must create no ops, and checks nothing.
template <typename Op, typename... Arguments>
Type resultFromMLIR(Value source, Arguments &&...arguments) {
  OpBuilder builder(source.getContext());
  OperationState state(source.getLoc(), Op::getOperationName());
  Op::build(builder, state, source, std::forward<Arguments>(arguments)...);
  return state.types.front();
}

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

/// The types in an array of `TypeAttr`s, which may be null. Any other
/// element gives `none`.
inline SmallVector<Type> typesIn(ArrayAttr array) {
  SmallVector<Type> types;
  for (Attribute element : array ? array.getValue() : ArrayRef<Attribute>())
    types.push_back(isa<TypeAttr>(element)
                        ? cast<TypeAttr>(element).getValue()
                        : NoneType::get(element.getContext()));
  return types;
}

inline SmallVector<Type> indexTypes(MLIRContext *context, size_t count) {
  return SmallVector<Type>(count, IndexType::get(context));
}

/// Null unless `type` is shaped and has a rank. It is out of line since each
/// cast to an interface is some 400 bytes of code.
LLVM_ATTRIBUTE_NOINLINE inline ShapedType ifRanked(Type type) {
  auto shaped = dyn_cast<ShapedType>(type);
  return shaped && shaped.hasRank() ? shaped : nullptr;
}

inline size_t rankOf(Type type) {
  ShapedType shaped = ifRanked(type);
  return shaped ? shaped.getShape().size() : 0;
}

inline DenseI64ArrayAttr shapeOf(Type type) {
  ShapedType shaped = ifRanked(type);
  return shaped ? DenseI64ArrayAttr::get(type.getContext(), shaped.getShape())
                : nullptr;
}

inline bool isValidShape(ArrayRef<int64_t> shape) {
  for (int64_t size : shape)
    if (size < 0 && !ShapedType::isDynamic(size))
      return false;
  return true;
}

/// As many of `value` as `like` has elements.
LLVM_ATTRIBUTE_NOINLINE inline DenseI64ArrayAttr
filledLike(DenseI64ArrayAttr like, int64_t value) {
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

/// Whether a call's attributes for its arguments or results, which may be null,
/// have one that is more than a promise for the optimizer.
inline bool affectsABI(ArrayAttr dictionaries) {
  static constexpr StringLiteral promises[] = {
      "align",    "dereferenceable", "dereferenceable_or_null",
      "noalias",  "nocapture",       "nofree",
      "nonnull",  "noundef",         "range",
      "readnone", "readonly",        "returned",
      "writeonly"};
  for (Attribute each :
       dictionaries ? dictionaries.getValue() : ArrayRef<Attribute>())
    if (auto dictionary = dyn_cast<DictionaryAttr>(each))
      for (NamedAttribute entry : dictionary)
        if (StringRef name = entry.getName();
            !name.consume_front("llvm.") || !llvm::is_contained(promises, name))
          return true;
  return false;
}

/// Whether `alignment` may be less than the natural one of the elements of
/// `type`. Those of an unknown size are taken to need up to 16 bytes.
inline bool isUnderaligned(IntegerAttr alignment, Type type) {
  Type element = getElementTypeOrSelf(type);
  uint64_t bits = element.isIndex() ? IndexType::kInternalStorageBitWidth : 128;
  if (element.isIntOrFloat())
    bits = element.getIntOrFloatBitWidth();
  else if (auto vector = dyn_cast<VectorType>(element))
    bits = vector.getNumElements() * (vector.getElementType().isIntOrFloat()
                                          ? vector.getElementTypeBitWidth()
                                          : 64);
  return alignment.getValue().ult(llvm::divideCeil(bits, 8));
}

/// `index` as a value, made with arith if it is a constant. Null without arith.
inline Value materializeIndex(OpBuilder &builder, Location loc,
                              OpFoldResult index) {
  if (auto value = dyn_cast<Value>(index))
    return value;
  // The dialect's hook spares including its header.
  Dialect *arith = builder.getContext()->getLoadedDialect("arith");
  Operation *constant =
      arith ? arith->materializeConstant(builder, cast<Attribute>(index),
                                         builder.getIndexType(), loc)
            : nullptr;
  return constant ? constant->getResult(0) : Value();
}

} // namespace mlir::builders::hints

#endif // MLIR_BUILDERS_HINTS_COMMON_H
