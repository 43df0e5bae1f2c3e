// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Helper functions for the hints in dialects/GPU.td, for kernel symbols and for
// workgroup and private attributions. Common.h describes the conventions.

#ifndef MLIR_BUILDERS_HINTS_GPU_H
#define MLIR_BUILDERS_HINTS_GPU_H

#include "mlir-builders/Hints/Common.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"

namespace mlir::builders::hints {

/// `@module::@function`, or null if the function is in no `gpu.module`.
inline Attribute kernelSymbol(gpu::GPUFuncOp function) {
  auto module = function->getParentOfType<gpu::GPUModuleOp>();
  if (!module)
    return {};
  return SymbolRefAttr::get(SymbolTable::getSymbolName(module),
                            {SymbolRefAttr::get(function)});
}

inline ArrayAttr typeArrayOf(Builder &builder, ArrayRef<BlockArgument> values) {
  return builder.getTypeArrayAttr(typesOf(values));
}

/// Returns true if `body` has at least `count` block arguments for attributions
/// after its first `numLeading` arguments.
inline bool hasArgumentsFor(Region &body, size_t numLeading, Attribute count) {
  auto number = dyn_cast_if_present<IntegerAttr>(count);
  size_t numArguments = body.getNumArguments();
  return !body.empty() && numArguments >= numLeading &&
         (!number || (number.getType().isSignlessIntOrIndex() &&
                      !number.getValue().isNegative() &&
                      number.getValue().ule(numArguments - numLeading)));
}

} // namespace mlir::builders::hints

#endif // MLIR_BUILDERS_HINTS_GPU_H
