// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The C++ behind dialects/SwitchHints.td.

#ifndef MLIR_BUILDERS_DETAIL_HINTS_SWITCH_H
#define MLIR_BUILDERS_DETAIL_HINTS_SWITCH_H

#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Diagnostics.h"
#include "llvm/Support/MathExtras.h"

namespace mlir::builders::detail::hints {

/// Null if there are no cases. One that doesn't fit `type` is an error.
template <typename EmitError>
DenseElementsAttr caseValues(DenseI64ArrayAttr cases, Type type,
                             EmitError emitError) {
  auto integer = dyn_cast<IntegerType>(type);
  if (!cases || cases.empty() || !integer || !integer.getWidth())
    return {};
  unsigned width = integer.getWidth();
  SmallVector<APInt> values;
  for (int64_t value : cases.asArrayRef()) {
    if (!llvm::isIntN(width, value) && !llvm::isUIntN(width, value)) {
      emitError() << "the case " << value << " doesn't fit " << type;
      return {};
    }
    values.push_back(APInt(64, value, /*isSigned=*/true).sextOrTrunc(width));
  }
  return DenseElementsAttr::get(VectorType::get({cases.size()}, type), values);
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

} // namespace mlir::builders::detail::hints

#endif // MLIR_BUILDERS_DETAIL_HINTS_SWITCH_H
