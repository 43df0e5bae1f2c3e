// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Gives all memory that a kernel allocates a fixed size and place.

#include "Checks/Checks.h"

namespace mlir::builders::lowering {

/// CUDA's limit. Vulkan states none.
constexpr int64_t maxPrivateBytes = int64_t(512) * 1024;

/// No launch here gives dynamic workgroup memory, so the kernel gets as much
/// static memory as its views reach.
static LogicalResult fixDynamicSharedMemory(gpu::GPUFuncOp kernel,
                                            const Target &target) {
  auto pools = collect<gpu::DynamicSharedMemoryOp>(kernel);
  if (pools.empty())
    return success();
  int64_t bytes = 1;
  for (gpu::DynamicSharedMemoryOp pool : pools)
    for (Operation *user : pool->getUsers()) {
      auto view = dyn_cast<memref::ViewOp>(user);
      std::optional<int64_t> start =
          view ? getConstantIntValue(view.getByteShift()) : std::nullopt;
      if (!start || !view.getType().hasStaticShape())
        return user->emitOpError("leaves open how much dynamic shared memory "
                                 "there must be; use a memref.view of fixed "
                                 "shape at a constant offset");
      bytes = std::max(bytes, *start + countBytes(view.getType(), target));
    }
  Value buffer = kernel.addWorkgroupAttribution(
      pools[0].getType().clone(ArrayRef(bytes)), pools[0].getLoc());
  for (gpu::DynamicSharedMemoryOp pool : pools)
    replace(pool, buffer);
  return success();
}

static LogicalResult placeAllocation(Operation *op, gpu::GPUFuncOp kernel,
                                     const Target &target) {
  auto type = cast<MemRefType>(op->getResult(0).getType());
  bool isShared = getMemoryKind(type) == MemoryKind::Workgroup;
  if (!type.hasStaticShape() || !type.getLayout().isIdentity()) {
    // PTX has a heap and a stack.
    if (target.kind == Target::Kind::PTX && !isShared)
      return success();
    return op->emitOpError("needs a ")
           << type << " inside a kernel, where memory is laid out at compile "
           << "time; use a fixed shape and the default layout";
  }
  if (isShared) {
    replace(op, kernel.addWorkgroupAttribution(type, op->getLoc()));
    return success();
  }
  // One that is carried into a loop's next trip must differ from that trip's.
  if (op->getParentOfType<LoopLikeOpInterface>() &&
      findEscape(op->getResult(0)))
    return success();
  auto b = OpBuilder::atBlockBegin(&kernel.front());
  replace(op, memref::AllocaOp::create(b, op->getLoc(), type).getResult());
  return success();
}

#define GEN_PASS_DEF_PLACEMEMORY
#include "Passes.h.inc"

struct PlaceMemory : KernelStage<impl::PlaceMemoryBase<PlaceMemory>> {
  LogicalResult runOnKernel(gpu::GPUFuncOp kernel) override {
    if (failed(fixDynamicSharedMemory(kernel, target)))
      return failure();
    for (Operation *op : collect(kernel))
      if (isa<memref::AllocOp, memref::AllocaOp>(op) &&
          failed(placeAllocation(op, kernel, target)))
        return failure();
    // What was freed through a select or a loop may now be on the stack, so
    // only what is plainly from the heap is still freed.
    for (auto dealloc : collect<memref::DeallocOp>(kernel))
      if (!findRootBuffer(dealloc.getMemref()).getDefiningOp<memref::AllocOp>())
        dealloc.erase();
    for (auto own : kernel.getOps<memref::AllocaOp>())
      if (own.getType().hasStaticShape() &&
          countBytes(own.getType(), target) > maxPrivateBytes)
        return own.emitOpError("needs a ")
               << own.getType() << " for a single thread, which has at most "
               << maxPrivateBytes << " bytes; pass it as an argument";

    int64_t bytes = 0;
    auto count = [&](Value buffer) {
      auto type = cast<MemRefType>(buffer.getType());
      if (getMemoryKind(type) == MemoryKind::Workgroup && type.hasStaticShape())
        bytes = int64_t(llvm::alignTo(bytes, target.getWorkgroupAlignment())) +
                countBytes(type, target);
    };
    for (BlockArgument buffer : getWorkgroupBuffers(kernel))
      if (!buffer.use_empty())
        count(buffer);
    DenseSet<StringRef> seen;
    for (auto global : collect<memref::GetGlobalOp>(kernel))
      if (seen.insert(global.getName()).second)
        count(global);
    return checkWorkgroupBytes(kernel, bytes, target);
  }
};

} // namespace mlir::builders::lowering
