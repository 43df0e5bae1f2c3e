// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The C++ behind dialects/NVVM.td.

#ifndef MLIR_BUILDERS_HINTS_NVVM_H
#define MLIR_BUILDERS_HINTS_NVVM_H

#include "mlir-builders/Hints/Common.h"
#include "mlir/Dialect/LLVMIR/NVVMDialect.h"

namespace mlir::builders::hints {

/// Null unless `sizes` are an M, an N and a K.
inline NVVM::MMAShapeAttr mmaShape(MLIRContext *context,
                                   ArrayRef<int64_t> sizes) {
  if (sizes.size() != 3 || !llvm::all_of(sizes, llvm::isInt<32>))
    return {};
  return NVVM::MMAShapeAttr::get(context, static_cast<int>(sizes[0]),
                                 static_cast<int>(sizes[1]),
                                 static_cast<int>(sizes[2]));
}

/// The PTX type of a multiplicand. Null if its registers' type doesn't tell.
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
