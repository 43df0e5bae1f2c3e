// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Questions about a kernel, whatever its target.

#ifndef MLIR_BUILDERS_LIB_LOWERING_INSPECTKERNEL_H
#define MLIR_BUILDERS_LIB_LOWERING_INSPECTKERNEL_H

#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"

namespace mlir::builders::detail {

template <typename... Ops>
bool contains(Operation *root) {
  return root
      ->walk([](Operation *op) {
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

/// How many threads a block has, once that is settled.
std::optional<int64_t> countThreads(gpu::GPUFuncOp kernel);
/// Whether it is plain that all threads of a block reach the op together.
bool isReachedByWholeBlock(Operation *op);

enum class MemoryKind { Global, Workgroup, Private };
MemoryKind getMemoryKind(MemRefType type);
/// Whether the op's first result is a view of its first operand.
bool isView(Operation *op);
/// The buffer that a memref is a view of.
Value findRootBuffer(Value memory);
/// An op that yields the buffer or a view of it, if there is one.
Operation *findEscape(Value buffer);
/// The value of a constant global. Null for any other.
DenseElementsAttr getConstantContents(memref::GetGlobalOp use);

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_LIB_LOWERING_INSPECTKERNEL_H
