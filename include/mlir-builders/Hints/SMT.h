// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Helper function for the hints in dialects/SMT.td, which infers the result
// type of `smt.bv.repeat`. Common.h describes the conventions.

#ifndef MLIR_BUILDERS_HINTS_SMT_H
#define MLIR_BUILDERS_HINTS_SMT_H

#include "mlir-builders/Hints/Common.h"
#include "mlir/Dialect/SMT/IR/SMTOps.h"

namespace mlir::builders::hints {

/// Returns the type of the concatenation of `count` bit vectors of `type`.
inline Type smtRepeated(Type type, IntegerAttr count) {
  auto bits = dyn_cast<smt::BitVectorType>(type);
  int64_t width = 0;
  if (!bits || count.getInt() < 1 ||
      llvm::MulOverflow<int64_t>(bits.getWidth(), count.getInt(), width))
    return {};
  return smt::BitVectorType::get(type.getContext(), width);
}

} // namespace mlir::builders::hints

#endif // MLIR_BUILDERS_HINTS_SMT_H
