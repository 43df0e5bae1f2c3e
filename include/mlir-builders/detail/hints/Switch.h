// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The C++ behind dialects/SwitchHints.td.

#ifndef MLIR_BUILDERS_DETAIL_HINTS_SWITCH_H
#define MLIR_BUILDERS_DETAIL_HINTS_SWITCH_H

#include "mlir-builders/detail/Lazy.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Diagnostics.h"
#include "llvm/ADT/SmallString.h"

namespace mlir::builders::detail::hints {

/// `cases` with the selector's `type`. One that doesn't fit that is an error.
template <typename EmitError>
DenseElementsAttr retypeCases(Later<DenseIntElementsAttr, EmitError> cases,
                              Later<Type, EmitError> type,
                              EmitError emitError) {
  auto integer = dyn_cast<IntegerType>(type);
  if (!cases || !integer || !integer.getWidth())
    return cases;
  unsigned width = integer.getWidth();
  for (const APInt &value : cases) {
    if (!value.isSignedIntN(width) && !value.isIntN(width)) {
      Later<SmallString<24>, EmitError> digits;
      value.toStringSigned(digits);
      emitError() << "the case " + digits + " doesn't fit " << type;
      return {};
    }
  }
  return cases.mapValues(
      type, [&](const APInt &value) { return value.sextOrTrunc(width); });
}

/// A switch with no cases has no values, since a vector can't be empty.
MLIR_BUILDERS_LAZY DenseIntElementsAttr caseVector(Builder &builder,
                                                   ArrayRef<int64_t> cases) {
  return cases.empty() ? nullptr : builder.getI64VectorAttr(cases);
}

template <typename EmitError>
DenseElementsAttr caseValues(Builder &builder, DenseI64ArrayAttr cases,
                             Type type, EmitError emitError) {
  return cases ? retypeCases(caseVector(builder, cases), type, emitError)
               : nullptr;
}

/// Null if there are no values, or if one needs more than 64 bits.
MLIR_BUILDERS_LAZY DenseI64ArrayAttr
casesIn(Later<DenseIntElementsAttr, Lazy> values) {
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

} // namespace mlir::builders::detail::hints

#endif // MLIR_BUILDERS_DETAIL_HINTS_SWITCH_H
