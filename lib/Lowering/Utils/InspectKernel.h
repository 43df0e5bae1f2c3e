// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Target-independent analyses of a kernel: its launches and block size, which
// threads reach an op, and where its memory comes from. The stages use them to
// check kernels and to choose rewrites. None of them changes the IR.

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
/// Whether the kernel may read an id that differs among a subgroup's threads.
bool readsThreadId(gpu::GPUFuncOp kernel);
bool needsWholeSubgroups(gpu::GPUFuncOp kernel);

SmallVector<gpu::LaunchFuncOp> findLaunches(gpu::GPUFuncOp kernel);
std::optional<SmallVector<int32_t>>
getConstantBlockSize(gpu::LaunchFuncOp launch);
/// Returns the block size that the kernel's attributes state, or else the
/// constant size that all of its launches agree on.
std::optional<SmallVector<int32_t>> getStatedBlockSize(gpu::GPUFuncOp kernel);

/// Returns the number of threads in a block, if the kernel has a
/// `known_block_size`. SettleBlockSize.cpp sets that attribute.
std::optional<int64_t> countThreads(gpu::GPUFuncOp kernel);
/// Whether it can be proved that all threads of a block reach the op together.
bool isReachedByWholeBlock(Operation *op);

enum class MemoryKind { Global, Workgroup, Private };
MemoryKind getMemoryKind(MemRefType type);
/// Whether a memref is private to one thread (`Own`) or other threads can
/// access it (`Shared`). `Either` means that this is decided at run time.
enum class Ownership { Own, Shared, Either };
Ownership findOwnership(Value memory);
/// Whether the op's first result is a view of its first operand.
bool isView(Operation *op);
/// The buffer that a memref is a view of.
Value findRootBuffer(Value memory);
/// Returns a terminator that yields the buffer or a view of it, or null.
Operation *findEscape(Value buffer);
/// Returns the elements of a dense attribute or dense resource, or null for any
/// other attribute.
DenseElementsAttr toDense(Attribute contents);
/// Returns the initial value of the global, or null if it is not a constant.
DenseElementsAttr getConstantContents(memref::GetGlobalOp use);

/// Returns `kernel`, followed by the functions with a body that it calls,
/// directly or indirectly. After inlining, only recursive callees remain.
SmallVector<Operation *> withCallees(gpu::GPUFuncOp kernel);

} // namespace mlir::builders::lowering

#endif // MLIR_BUILDERS_LIB_LOWERING_UTILS_INSPECTKERNEL_H
