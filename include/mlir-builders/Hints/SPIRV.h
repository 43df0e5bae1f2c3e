// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Helper functions for the hints in dialects/SPIRV.td. They infer the types of
// loads, access chains and composite ops, guard against verifier crashes, and
// add merge blocks. Common.h describes the conventions.

#ifndef MLIR_BUILDERS_HINTS_SPIRV_H
#define MLIR_BUILDERS_HINTS_SPIRV_H

#include "mlir-builders/Hints/Common.h"
#include "mlir/Dialect/SPIRV/IR/SPIRVOps.h"

namespace mlir::builders::hints {

inline Type pointeeOf(Value pointer) {
  auto type = dyn_cast<spirv::PointerType>(pointer.getType());
  return type ? type.getPointeeType() : Type();
}

/// Returns the type of the member `index` of a composite type. `index` is
/// ignored unless the type is a struct, since all other members have one type.
inline Type memberOf(Type type, int64_t index) {
  auto composite = dyn_cast_if_present<spirv::CompositeType>(type);
  if (!composite)
    return {};
  auto structure = dyn_cast<spirv::StructType>(type);
  if (!structure)
    return composite.getElementType(0);
  if (index < 0 || index >= structure.getNumElements())
    return {};
  return structure.getElementType(index);
}

inline Type extractedFrom(Value composite, ArrayAttr indices) {
  Type type = composite.getType();
  for (int64_t index : integersIn(indices))
    type = memberOf(type, index);
  return type;
}

inline Type accessedThrough(Value base, ValueRange indices) {
  Type type = pointeeOf(base);
  for (Value index : indices) {
    auto constant = index.getDefiningOp<spirv::ConstantOp>();
    auto value =
        constant ? dyn_cast<IntegerAttr>(constant.getValue()) : nullptr;
    type = memberOf(type, value ? value.getValue().getSExtValue() : -1);
  }
  if (!type)
    return {};
  return spirv::PointerType::get(
      type, cast<spirv::PointerType>(base.getType()).getStorageClass());
}

inline bool namesSpecConstants(Operation *op, ArrayAttr constituents) {
  return op->getParentOp() && llvm::all_of(constituents, [&](Attribute each) {
           auto name = dyn_cast<FlatSymbolRefAttr>(each);
           return name && isa_and_nonnull<spirv::SpecConstantOp>(
                              SymbolTable::lookupNearestSymbolFrom(
                                  op->getParentOp(), name.getAttr()));
         });
}

/// Returns true if `value` is a typed attribute, or a non-empty and possibly
/// nested array of them.
inline bool hasTypedElements(Attribute value) {
  auto array = dyn_cast<ArrayAttr>(value);
  return array ? !array.empty() && llvm::all_of(array, hasTypedElements)
               : isa<TypedAttr>(value);
}

/// The flags that make a cooperative-matrix mul-add treat signed element types
/// as signed. Null if there are none, since the op's verifier rejects even an
/// empty set of flags on floating-point matrices.
inline spirv::CooperativeMatrixOperandsKHRAttr signednessFlags(Value a, Value b,
                                                               Value c) {
  using Flags = spirv::CooperativeMatrixOperandsKHR;
  auto ifSigned = [](Value matrix, Flags flags) {
    auto type = dyn_cast<spirv::CooperativeMatrixType>(matrix.getType());
    return type && type.getElementType().isSignedInteger() ? flags
                                                           : Flags::None;
  };
  Flags flags = ifSigned(a, Flags::ASigned) | ifSigned(b, Flags::BSigned) |
                ifSigned(c, Flags::CSigned | Flags::ResultSigned);
  if (flags == Flags::None)
    return {};
  return spirv::CooperativeMatrixOperandsKHRAttr::get(a.getContext(), flags);
}

/// Appends the merge block to a `spirv.mlir.loop` or `spirv.mlir.selection`. If
/// the callback left an empty last block, that becomes the merge block, which
/// lets the callback branch to it.
inline void addMergeBlock(OpBuilder &builder, Location loc, Region &region) {
  Block &last = region.back();
  if (!last.empty() && isa<spirv::MergeOp>(last.back()))
    return;
  if (last.empty() && !last.isEntryBlock())
    builder.setInsertionPointToEnd(&last);
  else
    builder.createBlock(&region, region.end());
  OperationState merge(loc, spirv::MergeOp::getOperationName());
  merge.addOperands(region.back().getArguments());
  builder.create(merge);
}

} // namespace mlir::builders::hints

#endif // MLIR_BUILDERS_HINTS_SPIRV_H
