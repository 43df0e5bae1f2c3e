// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Helper functions for the hints in dialects/NVVM.td, which compute the shape
// and type attributes of `nvvm.mma.sync`. Common.h describes the conventions.

#ifndef MLIR_BUILDERS_HINTS_NVVM_H
#define MLIR_BUILDERS_HINTS_NVVM_H

#include "mlir-builders/Hints/Common.h"
#include "mlir/Dialect/LLVMIR/NVVMDialect.h"

namespace mlir::builders::hints {

/// Returns null unless `sizes` holds three 32-bit integers: M, N and K.
inline NVVM::MMAShapeAttr mmaShape(MLIRContext *context,
                                   ArrayRef<int64_t> sizes) {
  if (sizes.size() != 3 || !llvm::all_of(sizes, llvm::isInt<32>))
    return {};
  return NVVM::MMAShapeAttr::get(context, static_cast<int>(sizes[0]),
                                 static_cast<int>(sizes[1]),
                                 static_cast<int>(sizes[2]));
}

/// Returns the PTX type of a multiplicand, or null if it can't be inferred from
/// the type of its registers.
inline NVVM::MMATypesAttr mmaTypeOf(ArrayRef<Value> registers) {
  if (registers.empty())
    return {};
  Type type = registers.front().getType();
  std::optional<NVVM::MMATypes> inferred =
      NVVM::MmaOp::inferOperandMMAType(type, /*isAccumulator=*/false);
  return inferred ? NVVM::MMATypesAttr::get(type.getContext(), *inferred)
                  : nullptr;
}

} // namespace mlir::builders::hints

#endif // MLIR_BUILDERS_HINTS_NVVM_H
