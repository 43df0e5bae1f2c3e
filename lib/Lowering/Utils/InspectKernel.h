// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Questions about a kernel, whatever its target.

#ifndef MLIR_BUILDERS_LIB_LOWERING_UTILS_INSPECTKERNEL_H
#define MLIR_BUILDERS_LIB_LOWERING_UTILS_INSPECTKERNEL_H

#include "Dialects.h"

namespace mlir::builders::lowering {

/// Whether `matches` accepts `root` or any op inside it.
inline bool anyOp(Operation *root, function_ref<bool(Operation *)> matches) {
  auto visit = [&](Operation *op) { return WalkResult(failure(matches(op))); };
  return root->walk(visit).wasInterrupted();
}
template <typename... Ops>
bool contains(Operation *root) {
  return anyOp(root, [](Operation *op) { return isa<Ops...>(op); });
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

/// How many threads a block has, once that is settled.
std::optional<int64_t> countThreads(gpu::GPUFuncOp kernel);
/// Whether it can be proved that all threads of a block reach the op together.
bool isReachedByWholeBlock(Operation *op);

enum class MemoryKind { Global, Workgroup, Private };
MemoryKind getMemoryKind(MemRefType type);
/// Whether a memref is a thread's own or other threads can reach it, which may
/// be chosen at run time.
enum class Ownership { Own, Shared, Either };
Ownership findOwnership(Value memory);
/// Whether the op's first result is a view of its first operand.
bool isView(Operation *op);
/// The buffer that a memref is a view of.
Value findRootBuffer(Value memory);
/// An op that yields the buffer or a view of it, if there is one.
Operation *findEscape(Value buffer);
/// The elements of a dense attribute or resource. Null for anything else.
DenseElementsAttr toDense(Attribute contents);
/// The value of a constant global. Null for any other.
DenseElementsAttr getConstantContents(memref::GetGlobalOp use);

/// Returns `kernel`, followed by the functions with a body that it calls,
/// directly or not. After inlining, those are the recursive ones.
SmallVector<Operation *> withCallees(gpu::GPUFuncOp kernel);

} // namespace mlir::builders::lowering

#endif // MLIR_BUILDERS_LIB_LOWERING_UTILS_INSPECTKERNEL_H
