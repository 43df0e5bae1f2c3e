// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Builds the IR that numbers a kernel's threads and blocks, and that
// distributes loop iterations among them. The stages in Kernels/ and Legalize/
// use it to turn parallel loops into the code of one thread.

#ifndef MLIR_BUILDERS_LIB_LOWERING_UTILS_THREADS_H
#define MLIR_BUILDERS_LIB_LOWERING_UTILS_THREADS_H

#include "Utils/Scalar.h"
#include "Utils/Target.h"

namespace mlir::builders::lowering {

/// A thread or block that shares a loop with others: its linear id, and how
/// many workers there are in total.
struct Worker {
  Scalar number, count;
};

/// These return the linear id of the thread in its block, and of the block in
/// the grid. The x dimension varies fastest.
Worker getThreadNumber(ImplicitLocOpBuilder &b);
Worker getBlockNumber(ImplicitLocOpBuilder &b);

/// The memory semantics of barriers and atomics on Vulkan. They order accesses
/// to all memory, as MLIR's ops do.
inline const spirv::MemorySemantics allMemory =
    spirv::MemorySemantics::AcquireRelease |
    spirv::MemorySemantics::UniformMemory |
    spirv::MemorySemantics::WorkgroupMemory;

/// Builds a barrier that orders the memory accesses of a subgroup's lanes, all
/// of which must reach it. Shuffles and matrix ops don't order memory, and the
/// GPU dialect has no op for this.
Operation *buildSubgroupBarrier(ImplicitLocOpBuilder &b, const Target &target);

/// Builds a loop over the worker's share of an iteration space of size
/// `extents`. For example, worker 1 of 4 visits points 1, 5, 9 and so on, in
/// row-major order. Returns the current point's indices, and leaves the
/// insertion point inside the loop.
Scalars visitShare(Worker worker, ArrayRef<OpFoldResult> extents);

/// Returns the trip count of each dimension of an `scf.forall` or
/// `scf.parallel`.
SmallVector<OpFoldResult> countTrips(ImplicitLocOpBuilder &b,
                                     LoopLikeOpInterface loop);
/// Replaces an `scf.forall` or `scf.parallel` that has no results with a loop
/// built by `visitShare`.
void distributeLoop(LoopLikeOpInterface loop,
                    function_ref<Worker(ImplicitLocOpBuilder &)> getWorker);

/// What the `mapping` attribute of an `scf.forall` distributes its iterations
/// over.
enum class LoopMapping { None, Blocks, Threads, Other };
LoopMapping getLoopMapping(Operation *op);

} // namespace mlir::builders::lowering

#endif // MLIR_BUILDERS_LIB_LOWERING_UTILS_THREADS_H
