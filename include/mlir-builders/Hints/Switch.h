// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The C++ behind dialects/SwitchHints.td.

#ifndef MLIR_BUILDERS_HINTS_SWITCH_H
#define MLIR_BUILDERS_HINTS_SWITCH_H

#include "mlir-builders/Hints/Common.h"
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
  bool isUnsigned = cases.getElementType().isUnsignedInteger();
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

/// Narrower cases are read as signed, as `retypeCases` reads them all.
inline DenseIntElementsAttr caseVector(Builder &builder,
                                       ArrayRef<APInt> cases) {
  unsigned width = 1;
  for (const APInt &value : cases)
    width = (std::max)(width, value.getBitWidth());
  SmallVector<APInt> alike;
  for (const APInt &value : cases)
    alike.push_back(value.sextOrTrunc(width));
  if (alike.empty())
    return {};
  auto size = static_cast<int64_t>(alike.size());
  return DenseIntElementsAttr::get(
      VectorType::get(size, builder.getIntegerType(width)), alike);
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
