// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The C++ behind dialects/SwitchHints.td.

#ifndef MLIR_BUILDERS_HINTS_SWITCH_H
#define MLIR_BUILDERS_HINTS_SWITCH_H

#include "mlir-builders/Hints/Arith.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Diagnostics.h"
#include "llvm/ADT/StringExtras.h"

namespace mlir::builders::hints {

/// `cases` with the selector's `type`. One that doesn't fit that is an error.
inline DenseElementsAttr retypeCases(DenseIntElementsAttr cases, Type type,
                                     ErrorEmitter emitError) {
  if (!cases || !type.isInteger() || !type.getIntOrFloatBitWidth())
    return cases;
  // Cases that have the type already mean what it says.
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

/// A switch with no cases has no values, since a vector can't be empty.
inline DenseIntElementsAttr caseVector(Builder &builder,
                                       ArrayRef<int64_t> cases) {
  return cases.empty() ? nullptr : builder.getI64VectorAttr(cases);
}

/// APInts are only bits, and the selector's width is not known yet. So each
/// case is kept with its own width, in a tensor of pairs that `retypeAPInts`
/// reads.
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

/// As `retypeCases`, but also for the result of the function above.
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

/// Null if there are no values, or if one needs more than 64 bits.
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
