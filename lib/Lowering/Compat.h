// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What differs between the versions of MLIR that the lowering supports.

#ifndef MLIR_BUILDERS_LIB_LOWERING_COMPAT_H
#define MLIR_BUILDERS_LIB_LOWERING_COMPAT_H

#include "Dialects.h"
#include "mlir/Dialect/Vector/Transforms/LoweringPatterns.h"
#include "llvm/Config/llvm-config.h"

namespace mlir::builders::lowering {

inline void populateMultiReductionLowering(RewritePatternSet &patterns) {
  auto strategy = vector::VectorMultiReductionLowering::InnerParallel;
#if LLVM_VERSION_MAJOR >= 23
  vector::populateVectorMultiReductionReorderPatterns(patterns, strategy);
  vector::populateVectorMultiReductionFlatteningPatterns(patterns, strategy);
  vector::populateVectorMultiReductionUnrollingPatterns(patterns, strategy);
#else
  vector::populateVectorMultiReductionLoweringPatterns(patterns, strategy);
#endif
}

/// Whether the barrier is the plain one, for all threads of a block.
inline bool isBlockBarrier([[maybe_unused]] gpu::BarrierOp barrier) {
#if LLVM_VERSION_MAJOR >= 23
  return !barrier.getNamedBarrier() &&
         barrier.getScope() == gpu::BarrierScope::Workgroup;
#else
  return true;
#endif
}

inline ArrayRef<BlockArgument> getWorkgroupBuffers(gpu::GPUFuncOp kernel) {
#if LLVM_VERSION_MAJOR >= 23
  return kernel.getWorkgroupAttributionBBArgs();
#else
  return kernel.getWorkgroupAttributions();
#endif
}

inline void removeWorkgroupBufferCount(gpu::GPUFuncOp kernel) {
#if LLVM_VERSION_MAJOR >= 23
  kernel.removeWorkgroupAttributionsAttr();
#else
  kernel->removeAttr(kernel.getNumWorkgroupAttributionsAttrName());
#endif
}

} // namespace mlir::builders::lowering

#endif // MLIR_BUILDERS_LIB_LOWERING_COMPAT_H
