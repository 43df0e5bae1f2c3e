// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Numbers a kernel's threads and blocks, and shares out work among them.

#ifndef MLIR_BUILDERS_LIB_LOWERING_UTILS_THREADS_H
#define MLIR_BUILDERS_LIB_LOWERING_UTILS_THREADS_H

#include "Utils/Scalar.h"
#include "Utils/Target.h"

namespace mlir::builders::lowering {

/// One of `count` workers.
struct Worker {
  Scalar number, count;
};

/// The thread in its block, and the block in the grid, with x running fastest.
Worker getThreadNumber(ImplicitLocOpBuilder &b);
Worker getBlockNumber(ImplicitLocOpBuilder &b);

/// What a barrier or an atomic orders on Vulkan: as in MLIR, all memory.
inline const spirv::MemorySemantics allMemory =
    spirv::MemorySemantics::AcquireRelease |
    spirv::MemorySemantics::UniformMemory |
    spirv::MemorySemantics::WorkgroupMemory;

/// Orders the memory accesses of a subgroup's lanes, which must all get here.
/// Neither shuffles nor matrix ops do so, and the GPU dialect has no such op.
Operation *buildSubgroupBarrier(ImplicitLocOpBuilder &b, const Target &target);

/// Makes a loop in which the worker visits its share of a box's points. Returns
/// the point, and leaves the builder in the loop.
Scalars visitShare(Worker worker, ArrayRef<OpFoldResult> extents);

/// How often an `scf.forall` or `scf.parallel` runs in each dimension.
SmallVector<OpFoldResult> countTrips(ImplicitLocOpBuilder &b,
                                     LoopLikeOpInterface loop);
/// Rewrites an `scf.forall` or `scf.parallel` without results as such a loop.
void distributeLoop(LoopLikeOpInterface loop,
                    function_ref<Worker(ImplicitLocOpBuilder &)> getWorker);

/// Who runs the iterations of an `scf.forall`, by its mapping.
enum class LoopMapping { None, Blocks, Threads, Other };
LoopMapping getLoopMapping(Operation *op);

} // namespace mlir::builders::lowering

#endif // MLIR_BUILDERS_LIB_LOWERING_UTILS_THREADS_H
