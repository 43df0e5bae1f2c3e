// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The C++ behind dialects/LLVM.td.

#ifndef MLIR_BUILDERS_HINTS_LLVM_H
#define MLIR_BUILDERS_HINTS_LLVM_H

#include "mlir-builders/Hints/Common.h"
#include "mlir/Dialect/LLVMIR/LLVMTypes.h"

namespace mlir::builders::hints {

inline LLVM::LLVMFunctionType llvmFunctionIn(TypeAttr signature) {
  return dyn_cast_if_present<LLVM::LLVMFunctionType>(valueOf(signature));
}

inline ArrayRef<Type> llvmParametersOf(TypeAttr signature) {
  LLVM::LLVMFunctionType function = llvmFunctionIn(signature);
  return function ? function.getParams() : ArrayRef<Type>();
}

/// Null for a function that returns void.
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

/// The type of an offset from `base`. Null if vectors of indices widen it.
inline Type llvmAddressFrom(Value base, ValueRange indices) {
  bool widens = isa<LLVM::LLVMPointerType>(base.getType()) &&
                !llvm::all_of(indices.getTypes(), llvm::IsaPred<IntegerType>);
  return widens ? Type() : base.getType();
}

} // namespace mlir::builders::hints

#endif // MLIR_BUILDERS_HINTS_LLVM_H
