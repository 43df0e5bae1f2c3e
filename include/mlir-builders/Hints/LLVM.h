// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Helper functions for the hints in dialects/LLVM.td. They infer the result
// types of calls, aggregates and addresses, give untyped numbers the type of an
// `llvm.mlir.constant`, and encode the indices of `llvm.getelementptr`.
// Common.h describes the conventions.

#ifndef MLIR_BUILDERS_HINTS_LLVM_H
#define MLIR_BUILDERS_HINTS_LLVM_H

#include "mlir-builders/Hints/Arith.h"
#include "mlir-builders/Hints/Common.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/IR/Matchers.h"

namespace mlir::builders::hints {

inline LLVM::LLVMFunctionType llvmFunctionIn(TypeAttr signature) {
  return dyn_cast_if_present<LLVM::LLVMFunctionType>(valueOf(signature));
}

inline ArrayRef<Type> llvmParametersOf(TypeAttr signature) {
  LLVM::LLVMFunctionType function = llvmFunctionIn(signature);
  return function ? function.getParams() : ArrayRef<Type>();
}

/// Returns the function's result type, or null if it returns void.
inline Type llvmResultOf(TypeAttr signature) {
  LLVM::LLVMFunctionType function = llvmFunctionIn(signature);
  if (!function || isa<LLVM::LLVMVoidType>(function.getReturnType()))
    return {};
  return function.getReturnType();
}

inline TypeAttr ifVarArg(TypeAttr signature) {
  LLVM::LLVMFunctionType function = llvmFunctionIn(signature);
  return function && function.isVarArg() ? signature : TypeAttr();
}

/// The type at `position` in nested structs and arrays.
inline Type llvmMemberAt(Type type, ArrayRef<int64_t> position) {
  for (uint64_t index : position) {
    auto array = dyn_cast<LLVM::LLVMArrayType>(type);
    auto structure = dyn_cast<LLVM::LLVMStructType>(type);
    if (array && index < array.getNumElements())
      type = array.getElementType();
    else if (structure && index < structure.getBody().size())
      type = structure.getBody()[index];
    else
      return {};
  }
  return type;
}

/// Returns the result type of an `llvm.getelementptr`, which is that of `base`.
/// Returns null if vector indices turn a pointer into a vector of pointers.
inline Type llvmAddressFrom(Value base, ValueRange indices) {
  bool widens = isa<LLVM::LLVMPointerType>(base.getType()) &&
                !llvm::all_of(indices.getTypes(), llvm::IsaPred<IntegerType>);
  return widens ? Type() : base.getType();
}

/// Returns the result type of an `llvm.mlir.addressof` of the symbol `name`.
/// The address space is `space` if that is set, and otherwise that of the
/// symbol, which is looked up from `parent` outwards.
inline Type llvmAddressOf(FlatSymbolRefAttr name, IntegerAttr space,
                          Operation *parent, ErrorEmitter emitError) {
  for (Operation *scope = parent; scope && !space;
       scope = scope->getParentOp()) {
    Operation *symbol = scope->hasTrait<OpTrait::SymbolTable>()
                            ? SymbolTable::lookupSymbolIn(scope, name)
                            : nullptr;
    if (!symbol)
      continue;
    space = symbol->getAttrOfType<IntegerAttr>("addr_space");
    // An alias has the type that its initializer returns.
    if (!space && symbol->getNumRegions() && !isa<FunctionOpInterface>(symbol))
      for (Block &block : symbol->getRegion(0))
        if (!block.empty() && block.back().getNumOperands() == 1)
          return block.back().getOperand(0).getType();
    if (!space && isa<FunctionOpInterface>(symbol))
      return LLVM::LLVMPointerType::get(name.getContext());
    break;
  }
  if (space)
    return LLVM::LLVMPointerType::get(name.getContext(),
                                      space.getValue().getZExtValue());
  emitError.refuse("the address space of '" + name.getValue() +
                   "' is unknown, since no such global or function is visible "
                   "from the insertion point; set 'addrSpace' or 'res'");
  return {};
}

/// Returns true if `alignment` may be less than the default alignment of a load
/// or store of `type`. A vector is aligned to its total size by default.
inline bool llvmIsUnderaligned(IntegerAttr alignment, Type type) {
  if (isa<LLVM::LLVMPointerType>(type))
    return alignment.getValue().ult(8);
  return isUnderaligned(
      alignment, isa<VectorType>(type) ? MemRefType::get({}, type) : type);
}

/// Returns a function's `arg_attrs`, or null if every dictionary is null or
/// empty.
inline ArrayAttr argumentAttributes(Builder &builder,
                                    ArrayRef<DictionaryAttr> each) {
  SmallVector<Attribute> all;
  bool hasAny = false;
  for (DictionaryAttr one : each) {
    all.push_back(one ? one : builder.getDictionaryAttr({}));
    hasAny |= one && !one.empty();
  }
  return hasAny ? builder.getArrayAttr(all) : nullptr;
}

/// Returns the `arg_attrs` `old` of `count` arguments, with `llvm.align` set on
/// the argument at `position`. An alignment of 1 removes that attribute. `old`
/// and `align` may be null.
inline ArrayAttr llvmWithAlign(ArrayAttr old, size_t count, size_t position,
                               IntegerAttr align) {
  if (!align)
    return old;
  SmallVector<DictionaryAttr> each(count);
  for (size_t i = 0; old && i != (std::min)(count, old.size()); ++i)
    each[i] = dyn_cast<DictionaryAttr>(old[i]);
  NamedAttrList changed(each[position]);
  if (align.getValue().isOne())
    changed.erase(LLVM::LLVMDialect::getAlignAttrName());
  else
    changed.set(LLVM::LLVMDialect::getAlignAttrName(), align);
  Builder builder(align.getContext());
  each[position] = changed.getDictionary(builder.getContext());
  return argumentAttributes(builder, each);
}

//===----------------------------------------------------------------------===//
// llvm.mlir.constant
//===----------------------------------------------------------------------===//

inline constexpr StringLiteral kUntypedNumber = "untyped number";

/// The `value` setter may be called before the result type is set. It therefore
/// wraps a plain number in a dictionary, which is never a valid constant, and
/// `typeIfUntyped` unwraps it when the op is built.
inline Attribute markUntyped(Attribute number) {
  Builder builder(number.getContext());
  return builder.getDictionaryAttr(
      builder.getNamedAttr(kUntypedNumber, number));
}

/// An APInt has no signedness, so it is wrapped in an array to distinguish it
/// from a number.
inline Attribute markUntyped(Builder &builder, const APInt &bits) {
  return markUntyped(builder.getArrayAttr(
      IntegerAttr::get(builder.getIntegerType(bits.getBitWidth()), bits)));
}

/// An APFloat is stored as its semantics and its bits, because converting it
/// would change the payload of a NaN.
inline Attribute markUntyped(Builder &builder, const APFloat &number) {
  APInt bits = number.bitcastToAPInt();
  return markUntyped(builder.getArrayAttr(
      {builder.getI32IntegerAttr(
           APFloat::SemanticsToEnum(number.getSemantics())),
       IntegerAttr::get(builder.getIntegerType(bits.getBitWidth()), bits)}));
}

/// Decodes an APFloat that `markUntyped` stored. The result has `type` if that
/// has the same semantics, and is an `f128` otherwise.
inline FloatAttr floatOfBits(ArrayAttr parts, Type type) {
  APFloat number(APFloat::EnumToSemantics(static_cast<APFloat::Semantics>(
                     cast<IntegerAttr>(parts[0]).getInt())),
                 cast<IntegerAttr>(parts[1]).getValue());
  auto wanted = dyn_cast<FloatType>(type);
  if (wanted && &wanted.getFloatSemantics() == &number.getSemantics())
    return FloatAttr::get(type, number);
  bool losesInfo = false;
  number.convert(APFloat::IEEEquad(), APFloat::rmNearestTiesToEven, &losesInfo);
  return FloatAttr::get(Float128Type::get(type.getContext()), number);
}

/// Converts a number that `markUntyped` wrapped to `type`, and returns any
/// other attribute unchanged.
inline Attribute typeIfUntyped(Attribute value, Type type,
                               ErrorEmitter emitError) {
  auto mark = dyn_cast<DictionaryAttr>(value);
  Attribute number = mark ? mark.get(kUntypedNumber) : nullptr;
  if (!number)
    return value;
  if (auto parts = dyn_cast<ArrayAttr>(number)) {
    number = parts.size() == 1 ? parts[0] : floatOfBits(parts, type);
    if (auto bits = dyn_cast<IntegerAttr>(number))
      number = interpretBits(bits.getValue(), type, emitError);
    if (!number)
      return {};
  }
  if (typeOfAttribute(number) == type)
    return number;
  if (isa<IntegerAttr>(number) ? type.isIntOrIndex() : isa<FloatType>(type))
    return retypeConstant(number, type, emitError);
  emitError.refuse(
      isa<IntegerAttr>(number)
          ? "'value' is an integer, so 'res' must be an integer type"
          : "'value' is a float, so 'res' must be a float type");
  return {};
}

//===----------------------------------------------------------------------===//
// llvm.getelementptr
//===----------------------------------------------------------------------===//

/// Returns the builder's `staticIndices` for `op`: its constant indices, with
/// `kDynamic` for each operand. Here and below, a null list means that all
/// indices are operands.
inline DenseI64ArrayAttr llvmStaticIndicesOf(LLVM::GEPOp op) {
  if (op.getRawConstantIndices().size() == op.getDynamicIndices().size())
    return {};
  SmallVector<int64_t> indices;
  for (int32_t raw : op.getRawConstantIndices())
    indices.push_back(raw == LLVM::GEPOp::kDynamicIndex ? ShapedType::kDynamic
                                                        : raw);
  return DenseI64ArrayAttr::get(op.getContext(), indices);
}

/// The type of the element `index` of an aggregate, or null.
inline Type llvmElementOf(Type aggregate, int32_t index) {
  if (auto array = dyn_cast_if_present<LLVM::LLVMArrayType>(aggregate))
    return array.getElementType();
  return aggregate ? llvmMemberAt(aggregate, int64_t(index)) : Type();
}

/// Computes the op's `rawConstantIndices`. An index into a struct must be
/// static, so a constant operand in such a position is folded into the result.
inline DenseI32ArrayAttr llvmRawIndices(TypeAttr element,
                                        DenseI64ArrayAttr statics,
                                        ArrayRef<Value> values,
                                        ErrorEmitter emitError) {
  if (statics && size_t(llvm::count(statics.asArrayRef(),
                                    ShapedType::kDynamic)) != values.size()) {
    emitError.refuse("expected one value in 'dynamicIndices' for each dynamic "
                     "entry of 'staticIndices'");
    return {};
  }
  SmallVector<int32_t> raw(statics ? statics.size() : values.size(),
                           LLVM::GEPOp::kDynamicIndex);
  // The first index offsets the pointer, and doesn't index into the element.
  Type indexed;
  for (size_t i = 0; i != raw.size(); ++i) {
    if (!statics || ShapedType::isDynamic(statics[i])) {
      APInt constant;
      if (isa_and_nonnull<LLVM::LLVMStructType>(indexed) &&
          matchPattern(values.front(), m_ConstantInt(&constant)) &&
          constant.isSignedIntN(LLVM::kGEPConstantBitWidth))
        raw[i] = static_cast<int32_t>(constant.getSExtValue());
      values = values.drop_front();
    } else if (llvm::isInt<32>(statics[i]) && statics[i] != raw[i]) {
      raw[i] = static_cast<int32_t>(statics[i]);
    } else {
      emitError.refuse("the constant index " + Twine(statics[i]) +
                       " is too wide for a static index; pass it as a Value");
      return {};
    }
    indexed = i == 0 ? element.getValue() : llvmElementOf(indexed, raw[i]);
  }
  return DenseI32ArrayAttr::get(element.getContext(), raw);
}

/// Returns `values` without the constants that `llvmRawIndices` folded into
/// `raw`. If the caller set `raw` to a list that doesn't correspond to the
/// indices, all values are kept.
inline SmallVector<Value> llvmIndicesLeft(DenseI32ArrayAttr raw,
                                          DenseI64ArrayAttr statics,
                                          SmallVector<Value> values) {
  if (size_t(llvm::count(raw.asArrayRef(), LLVM::GEPOp::kDynamicIndex)) >=
          values.size() ||
      size_t(raw.size()) != (statics ? size_t(statics.size()) : values.size()))
    return values;
  SmallVector<Value> left;
  size_t next = 0;
  for (int64_t i = 0; i != raw.size() && next != values.size(); ++i) {
    if (statics && !ShapedType::isDynamic(statics[i]))
      continue;
    Value value = values[next++];
    APInt constant;
    if (!matchPattern(value, m_ConstantInt(&constant)) ||
        raw[i] == LLVM::GEPOp::kDynamicIndex ||
        constant.trySExtValue() != raw[i])
      left.push_back(value);
  }
  left.append(values.begin() + next, values.end());
  return left;
}

} // namespace mlir::builders::hints

#endif // MLIR_BUILDERS_HINTS_LLVM_H
