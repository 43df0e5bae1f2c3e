// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Helper functions for the hints in dialects/SwitchHints.td, which the switch
// ops of several dialects share. The setter for the case values may be called
// before the selector is set, so the values are converted to the selector's
// type when the op is built. Common.h describes the conventions.

#ifndef MLIR_BUILDERS_HINTS_SWITCH_H
#define MLIR_BUILDERS_HINTS_SWITCH_H

#include "mlir-builders/Hints/Arith.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Diagnostics.h"
#include "llvm/ADT/StringExtras.h"

namespace mlir::builders::hints {

/// Converts `cases` to the selector's `type`. A case that doesn't fit fails the
/// build.
inline DenseElementsAttr retypeCases(DenseIntElementsAttr cases, Type type,
                                     ErrorEmitter emitError) {
  if (!cases || !type.isInteger() || !type.getIntOrFloatBitWidth())
    return cases;
  if (cases.getElementType() == type)
    return cases;
  bool isUnsigned = cases.getElementType().isUnsignedInteger() ||
                    cases.getElementType().isSignlessInteger(1);
  for (const APInt &value : cases) {
    if (!fitInteger(value, isUnsigned, type)) {
      emitError() << "the case " + llvm::toString(value, 10, !isUnsigned)
                  << " doesn't fit " << type;
      return {};
    }
  }
  return cases.mapValues(type, [&](const APInt &value) {
    return *fitInteger(value, isUnsigned, type);
  });
}

/// Returns null if there are no cases, because a vector type can't be empty.
inline DenseIntElementsAttr caseVector(Builder &builder,
                                       ArrayRef<int64_t> cases) {
  return cases.empty() ? nullptr : builder.getI64VectorAttr(cases);
}

/// An APInt has no signedness, and the selector's width is not known yet. So
/// this stores a (width, bits) pair for each case, in a tensor of rank 2 that
/// `retypeAPInts` decodes.
inline DenseIntElementsAttr caseVector(Builder &builder,
                                       ArrayRef<APInt> cases) {
  unsigned width = 32;
  for (const APInt &value : cases)
    width = (std::max)(width, value.getBitWidth());
  SmallVector<APInt> pairs;
  for (const APInt &value : cases)
    pairs.append({APInt(width, value.getBitWidth()), value.zext(width)});
  if (pairs.empty())
    return {};
  auto size = static_cast<int64_t>(cases.size());
  return DenseIntElementsAttr::get(
      RankedTensorType::get({size, 2}, builder.getIntegerType(width)), pairs);
}

/// Like `retypeCases`, but also accepts the pairs that `caseVector` stores.
inline DenseElementsAttr retypeAPInts(DenseIntElementsAttr cases, Type type,
                                      ErrorEmitter emitError) {
  if (!cases || cases.getType().getRank() != 2 || !type.isInteger())
    return retypeCases(cases, type, emitError);
  SmallVector<APInt> pairs(cases.getValues<APInt>());
  SmallVector<Attribute> typed;
  for (size_t i = 0; i + 1 < pairs.size(); i += 2) {
    Attribute number = interpretBits(
        pairs[i + 1].zextOrTrunc(pairs[i].getZExtValue()), type, emitError);
    typed.push_back(number ? retypeConstant(number, type, emitError) : number);
    if (!typed.back())
      return {};
  }
  auto size = static_cast<int64_t>(typed.size());
  return DenseElementsAttr::get(VectorType::get(size, type), typed);
}

inline DenseElementsAttr caseValues(Builder &builder, DenseI64ArrayAttr cases,
                                    Type type, ErrorEmitter emitError) {
  return cases ? retypeCases(caseVector(builder, cases), type, emitError)
               : nullptr;
}

/// Returns `values` as an array of `int64_t`. Returns null if `values` is null,
/// or if one of them needs more than 64 bits.
inline DenseI64ArrayAttr casesIn(DenseIntElementsAttr values) {
  if (!values)
    return {};
  SmallVector<int64_t> cases;
  for (const APInt &value : values) {
    if (!value.isSignedIntN(64))
      return {};
    cases.push_back(value.getSExtValue());
  }
  return DenseI64ArrayAttr::get(values.getContext(), cases);
}

} // namespace mlir::builders::hints

#endif // MLIR_BUILDERS_HINTS_SWITCH_H
