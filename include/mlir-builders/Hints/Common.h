// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Helper functions for the hints of any dialect. A hint is a TableGen record
// that tells the generator something that ODS doesn't, often as a snippet of
// C++. Snippets call these functions as `mb::hints::name`. See "Helpers" in
// docs/reference/hints.md.
//
// Hints run before the op is verified, so its fields may be inconsistent.
// Unless its comment says otherwise, a helper in this directory that infers a
// type or an attribute then returns null, where MLIR's own function may assert.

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

/// Returns the result type that `Op::build` infers from these arguments. That
/// method must not create ops, and may assert on invalid arguments, so check
/// them first.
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

/// Returns the types in an array of `TypeAttr`s. The array may be null. Any
/// other element becomes `NoneType`.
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

/// Returns `type` if it is a ranked shaped type, and null otherwise. It is not
/// inlined because each cast to an interface adds about 400 bytes of code.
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

/// Returns true if there is a value in `dynamic` for each entry of `entries`
/// that is `ShapedType::kDynamic`. MLIR's `getMixedValues` asserts this.
inline bool isMixedList(DenseI64ArrayAttr entries, ArrayRef<Value> dynamic) {
  return static_cast<size_t>(llvm::count(
             entries.asArrayRef(), ShapedType::kDynamic)) == dynamic.size();
}

/// Returns true if no operand or result is an unranked tensor or memref.
LLVM_ATTRIBUTE_NOINLINE inline bool hasOnlyRankedTypes(Operation *op) {
  for (ValueRange values :
       {ValueRange(op->getOperands()), ValueRange(op->getResults())})
    for (Value value : values)
      if (isa<UnrankedTensorType, UnrankedMemRefType>(value.getType()))
        return false;
  return true;
}

/// Returns an array of the same size as `like`, filled with `value`.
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

/// These two return the inputs and the results of a `FunctionType`, or an empty
/// list if `type` is null or another type.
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

/// Returns the operand types of the first `Terminator` in `region`, without the
/// first `skip` of them.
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

/// Returns true if a call's `arg_attrs` or `res_attrs` contain an attribute
/// that may change the calling convention, such as `llvm.byval`, and not only
/// optimization hints. `dictionaries` may be null.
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

/// Returns true if `alignment` may be less than the natural alignment of the
/// elements of `type`. Elements of unknown size are assumed to need 16 bytes.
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

/// Returns `index` as a value, creating an `arith.constant` if it is an
/// attribute. Returns null if that is needed and arith is not loaded.
inline Value materializeIndex(OpBuilder &builder, Location loc,
                              OpFoldResult index) {
  if (auto value = dyn_cast<Value>(index))
    return value;
  // Going through the dialect's hook avoids including arith's header.
  Dialect *arith = builder.getContext()->getLoadedDialect("arith");
  Operation *constant =
      arith ? arith->materializeConstant(builder, cast<Attribute>(index),
                                         builder.getIndexType(), loc)
            : nullptr;
  return constant ? constant->getResult(0) : Value();
}

} // namespace mlir::builders::hints

#endif // MLIR_BUILDERS_HINTS_COMMON_H
