// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Hides the differences between the versions of MLIR that the lowering
// supports. It tests for features, because MLIR's main branch changes its
// version number long before it changes its API.

#ifndef MLIR_BUILDERS_LIB_LOWERING_COMPAT_H
#define MLIR_BUILDERS_LIB_LOWERING_COMPAT_H

#include "Dialects.h"
#include "mlir/Dialect/Vector/Transforms/LoweringPatterns.h"
#include "llvm/ADT/STLExtras.h"

namespace mlir::builders::lowering {

template <typename Strategy>
using HasReorderPatterns = decltype(populateVectorMultiReductionReorderPatterns(
    std::declval<RewritePatternSet &>(), Strategy()));

template <typename Strategy = vector::VectorMultiReductionLowering>
void populateMultiReductionLowering(RewritePatternSet &patterns) {
  Strategy strategy = Strategy::InnerParallel;
  if constexpr (llvm::is_detected<HasReorderPatterns, Strategy>::value) {
    populateVectorMultiReductionReorderPatterns(patterns, strategy);
    populateVectorMultiReductionFlatteningPatterns(patterns, strategy);
    populateVectorMultiReductionUnrollingPatterns(patterns, strategy);
  } else {
    populateVectorMultiReductionLoweringPatterns(patterns, strategy);
  }
}

template <typename Barrier>
using HasName = decltype(std::declval<Barrier>().getNamedBarrier());
template <typename Barrier>
using ScopeOf = decltype(std::declval<Barrier>().getScope());

/// Whether the `gpu.barrier` is the plain one, for all threads of a block.
template <typename Barrier>
bool isBlockBarrier([[maybe_unused]] Barrier barrier) {
  bool isPlain = true;
  if constexpr (llvm::is_detected<HasName, Barrier>::value)
    isPlain &= !barrier.getNamedBarrier();
  if constexpr (llvm::is_detected<ScopeOf, Barrier>::value)
    isPlain &= barrier.getScope() == ScopeOf<Barrier>::Workgroup;
  return isPlain;
}

/// Since MLIR 23, the number of a `gpu.func`'s workgroup buffers is an ODS
/// attribute. Its getter is `getWorkgroupAttributions`, which in earlier
/// versions returns the buffers themselves.
template <typename Kernel>
using CountsBuffersInOds =
    decltype(std::declval<Kernel>().removeWorkgroupAttributionsAttr());

template <typename Kernel>
ArrayRef<BlockArgument> getWorkgroupBuffers(Kernel kernel) {
  if constexpr (llvm::is_detected<CountsBuffersInOds, Kernel>::value)
    return kernel.getWorkgroupAttributionBBArgs();
  else
    return kernel.getWorkgroupAttributions();
}

template <typename Kernel>
void removeWorkgroupBufferCount(Kernel kernel) {
  if constexpr (llvm::is_detected<CountsBuffersInOds, Kernel>::value)
    kernel.removeWorkgroupAttributionsAttr();
  else
    kernel->removeAttr(kernel.getNumWorkgroupAttributionsAttrName());
}

} // namespace mlir::builders::lowering

#endif // MLIR_BUILDERS_LIB_LOWERING_COMPAT_H
