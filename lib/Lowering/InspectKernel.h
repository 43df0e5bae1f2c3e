// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Questions about a kernel, whatever its target.

#ifndef MLIR_BUILDERS_LIB_LOWERING_INSPECTKERNEL_H
#define MLIR_BUILDERS_LIB_LOWERING_INSPECTKERNEL_H

#include "mlir/Dialect/GPU/IR/GPUDialect.h"

namespace mlir::builders::detail {

template <typename... Ops>
bool contains(gpu::GPUFuncOp kernel) {
  return kernel
      .walk([](Operation *op) {
        return isa<Ops...>(op) ? WalkResult::interrupt()
                               : WalkResult::advance();
      })
      .wasInterrupted();
}

/// The loads that a matrix may have come from.
SmallVector<gpu::SubgroupMmaLoadMatrixOp> findLoads(Value matrix);
/// Whether the threads of a subgroup can tell themselves apart.
bool readsThreadId(gpu::GPUFuncOp kernel);
bool needsWholeSubgroups(gpu::GPUFuncOp kernel);

SmallVector<gpu::LaunchFuncOp> findLaunches(gpu::GPUFuncOp kernel);
std::optional<SmallVector<int32_t>>
getConstantBlockSize(gpu::LaunchFuncOp launch);
/// The kernel's block size, if it or its launches say.
std::optional<SmallVector<int32_t>> getStatedBlockSize(gpu::GPUFuncOp kernel);

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_LIB_LOWERING_INSPECTKERNEL_H
