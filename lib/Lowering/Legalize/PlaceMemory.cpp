// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Gives the memory that a kernel allocates a fixed size and place: a workgroup
// attribution or, where possible, a `memref.alloca` at the kernel's start. It
// then checks the totals against the target's limits. This is the last stage
// before the PTX and SPIR-V pipelines diverge.

#include "Checks/Checks.h"
#include "Utils/Atomics.h"

namespace mlir::builders::lowering {

/// CUDA's limit on a thread's private memory. Vulkan states no limit.
constexpr int64_t maxPrivateBytes = int64_t(512) * 1024;
/// The attribute from which MLIR reads the alignment of a workgroup
/// attribution.
constexpr StringLiteral alignName = "llvm.align";

/// Replaces `gpu.dynamic_shared_memory` with a static buffer that is large
/// enough for all of its views, because the launches provide no dynamic
/// workgroup memory.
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
        return user->emitOpError("uses an unknown amount of dynamic shared "
                                 "memory; use a memref.view of fixed "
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
    // PTX has a heap and a stack, so a thread can allocate at run time.
    if (target.kind == Target::Kind::PTX && !isShared)
      return success();
    return op->emitOpError("needs a ")
           << type << " inside a kernel, where memory is laid out at compile "
           << "time; use a fixed shape and the default layout";
  }
  // SPIR-V has no addresses, and so no alignments.
  auto alignment = target.kind == Target::Kind::PTX
                       ? op->getAttrOfType<IntegerAttr>("alignment")
                       : nullptr;
  if (isShared) {
    replace(op, kernel.addWorkgroupAttribution(type, op->getLoc()));
    if (alignment)
      kernel.setWorkgroupAttributionAttr(getWorkgroupBuffers(kernel).size() - 1,
                                         alignName, alignment);
    return success();
  }
  // A buffer that is passed to a loop's next iteration must differ from the one
  // allocated there, so it can't be hoisted.
  if (op->getParentOfType<LoopLikeOpInterface>() &&
      findEscape(op->getResult(0)))
    return success();
  auto b = OpBuilder::atBlockBegin(&kernel.front());
  // Align a buffer of bytes to 16, because a `memref.view` may read it as any
  // other type.
  if (target.kind == Target::Kind::PTX && type.getElementType().isInteger(8) &&
      (!alignment || alignment.getInt() < 16))
    alignment = b.getI64IntegerAttr(16);
  replace(
      op,
      memref::AllocaOp::create(b, op->getLoc(), type, alignment).getResult());
  return success();
}

/// Rewrites atomics on a thread's private memory as a load and a store. Neither
/// target supports atomics there, and no other thread can interfere.
static LogicalResult expandOwnAtomics(gpu::GPUFuncOp kernel) {
  for (auto op : collect<memref::AtomicRMWOp>(kernel))
    if (findOwnership(op.getMemref()) != Ownership::Shared)
      spellOut(op);
  for (auto op : collect<memref::GenericAtomicRMWOp>(kernel)) {
    Ownership ownership = findOwnership(op.getMemref());
    if (ownership == Ownership::Either)
      return op.emitOpError(
          "may update a thread's own memory or shared memory, as chosen at run "
          "time; use a branch with one atomic for each");
    if (ownership == Ownership::Shared)
      continue;
    ImplicitLocOpBuilder b(op.getLoc(), op);
    Value old = memref::LoadOp::create(b, op.getMemref(), op.getIndices());
    buildStore(b, computeUpdate(b, op, old), op.getMemref(), op.getIndices());
    replace(op, old);
  }
  return success();
}

static LogicalResult checkPrivateBytes(gpu::GPUFuncOp kernel,
                                       const Target &target) {
  SmallVector<Value> buffers(kernel.getPrivateAttributions());
  llvm::append_range(buffers, collect<memref::AllocaOp>(kernel));
  int64_t bytes = 0;
  for (Value buffer : buffers) {
    auto type = cast<MemRefType>(buffer.getType());
    int64_t before = bytes;
    bytes += type.hasStaticShape() ? countBytes(type, target) : 0;
    if (bytes <= maxPrivateBytes)
      continue;
    Operation *op = isa<OpResult>(buffer) ? buffer.getDefiningOp() : kernel;
    return op->emitOpError("needs a ")
           << type << " for a single thread, which has at most "
           << maxPrivateBytes << " bytes"
           << (before ? llvm::formatv(" and already uses {0}", before).str()
                      : "")
           << "; pass it as an argument";
  }
  return success();
}

static int64_t sumWorkgroupBuffers(gpu::GPUFuncOp kernel,
                                   const Target &target) {
  int64_t bytes = 0;
  auto count = [&](Value buffer, Attribute asked) {
    auto type = cast<MemRefType>(buffer.getType());
    int64_t alignment = target.getWorkgroupAlignment();
    if (auto number = dyn_cast_if_present<IntegerAttr>(asked);
        number && target.kind == Target::Kind::PTX)
      alignment = std::max(alignment, number.getInt());
    if (getMemoryKind(type) == MemoryKind::Workgroup && type.hasStaticShape())
      bytes =
          int64_t(llvm::alignTo(bytes, alignment)) + countBytes(type, target);
  };
  for (auto [number, buffer] : llvm::enumerate(getWorkgroupBuffers(kernel)))
    if (!buffer.use_empty())
      count(buffer, kernel.getWorkgroupAttributionAttr(number, alignName));
  DenseSet<StringRef> seen;
  for (auto use : collect<memref::GetGlobalOp>(kernel))
    if (seen.insert(use.getName()).second)
      count(use, SymbolTable::lookupNearestSymbolFrom(use, use.getNameAttr())
                     ->getAttr("alignment"));
  return bytes;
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
    // A buffer that reaches a dealloc through a select or a loop may now be on
    // the stack. Keep only the deallocs that trace directly to a
    // `memref.alloc`.
    for (auto dealloc : collect<memref::DeallocOp>(kernel))
      if (!findRootBuffer(dealloc.getMemref()).getDefiningOp<memref::AllocOp>())
        dealloc.erase();
    if (failed(expandOwnAtomics(kernel)) ||
        failed(checkPrivateBytes(kernel, target)))
      return failure();
    return checkWorkgroupBytes(kernel, sumWorkgroupBuffers(kernel, target),
                               target);
  }
};

} // namespace mlir::builders::lowering
