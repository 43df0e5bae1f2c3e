// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Decides which ops can move into kernels, and which the host must run.

#include "Kernels/HostWork.h"
#include "mlir/Transforms/RegionUtils.h"

namespace mlir::builders::lowering {

bool isRepeatable(Operation *op) {
  return op->hasAttr(repeatableMark) ||
         (isMemoryEffectFree(op) && op->getNumRegions() == 0 &&
          !op->hasTrait<OpTrait::IsTerminator>());
}

bool needsHost(Operation *root) {
  return root
      ->walk<WalkOrder::PreOrder>([&](Operation *op) {
        if (isa<gpu::LaunchOp>(op) && isa<func::FuncOp>(op->getParentOp()))
          return WalkResult::skip();
        bool isGPUOp = isa_and_present<gpu::GPUDialect>(op->getDialect());
        auto call = dyn_cast<func::CallOp>(op);
        auto callee = call ? SymbolTable::lookupNearestSymbolFrom<func::FuncOp>(
                                 call, call.getCalleeAttr())
                           : nullptr;
        return !op->isRegistered() || (callee && callee.isExternal()) ||
                       (isGPUOp && !op->getParentOfType<scf::ForallOp>())
                   ? WalkResult::interrupt()
                   : WalkResult::advance();
      })
      .wasInterrupted();
}

static bool isPlainBuffer(Type type) {
  auto buffer = dyn_cast<MemRefType>(type);
  return buffer && buffer.hasStaticShape() && buffer.getLayout().isIdentity() &&
         buffer.getElementType().isIntOrIndexOrFloat();
}

bool isHostWork(Operation &op) {
  if (auto alloc = dyn_cast<memref::AllocOp>(op))
    return !isPlainBuffer(alloc.getType());
  if (auto launch = dyn_cast<gpu::LaunchOp>(op))
    return launch.getAsyncToken() ||
           launch->getNumOperands() !=
               6U + bool(launch.getDynamicSharedMemorySize()) ||
           !getConstantIntValues(getAsOpFoldResult(launch->getOperands()));
  return !op.hasTrait<OpTrait::ConstantLike>() && !isa<memref::DeallocOp>(op) &&
         !(isa<func::ReturnOp>(op) && op.getNumOperands() == 0);
}

bool hasOpOnHost(func::FuncOp function,
                 function_ref<bool(Operation *)> matches) {
  return llvm::any_of(collect(function), [&](Operation *op) {
    return matches(op) && !op->getParentOfType<gpu::LaunchOp>();
  });
}

static void repeat(OpBuilder &b, Value value, IRMapping &copies,
                   function_ref<bool(Operation *)> mayRepeat) {
  Operation *op = value.getDefiningOp();
  if (!op || copies.contains(value) || !mayRepeat(op))
    return;
  for (Value operand : op->getOperands())
    repeat(b, operand, copies, mayRepeat);
  b.clone(*op, copies)->removeAttr(repeatableMark);
}

void sinkIntoLaunches(func::FuncOp function,
                      function_ref<bool(Operation *)> mayRepeat) {
  for (auto launch : function.getOps<gpu::LaunchOp>()) {
    SetVector<Value> used;
    getUsedValuesDefinedAbove(launch.getBody(), used);
    auto b = OpBuilder::atBlockBegin(&launch.getBody().front());
    IRMapping copies;
    for (Value value : used)
      repeat(b, value, copies, mayRepeat);
    for (Value value : used)
      replaceAllUsesInRegionWith(value, copies.lookupOrDefault(value),
                                 launch.getBody());
  }
  for (Operation &op :
       llvm::make_early_inc_range(llvm::reverse(function.front())))
    if (op.use_empty() && mayRepeat(&op))
      op.erase();
}

} // namespace mlir::builders::lowering
