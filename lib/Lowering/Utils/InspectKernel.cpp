// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Implements the target-independent kernel analyses of InspectKernel.h.

#include "Utils/InspectKernel.h"
#include "mlir/Analysis/SliceWalk.h"
#include "mlir/IR/DialectResourceBlobManager.h"

namespace mlir::builders::lowering {

/// Returns the values that a matrix or memref is forwarded from or computed
/// from. If `value` is a result or block argument of an op with regions, it may
/// have any type.
static SmallVector<Value> findSources(Value value) {
  Operation *owner = value.getDefiningOp();
  if (!owner && !value.getParentBlock()->isEntryBlock())
    return getControlFlowPredecessors(value).value_or(SmallVector<Value>());

  // Avoid getControlFlowPredecessors here, because it miscounts the arguments
  // of a loop's body.
  if (auto branch = dyn_cast<RegionBranchOpInterface>(
          owner ? owner : value.getParentBlock()->getParentOp())) {
    RegionBranchInverseSuccessorMapping operands;
    branch.getSuccessorInputOperandMapping(operands);
    return llvm::map_to_vector(operands[value],
                               [](OpOperand *use) { return use->get(); });
  }
  if (!owner)
    return {};
  return llvm::filter_to_vector(owner->getOperands(), [](Value operand) {
    return isa<gpu::MMAMatrixType, BaseMemRefType>(operand.getType());
  });
}

SmallVector<gpu::SubgroupMmaLoadMatrixOp> findLoads(Value matrix) {
  SmallVector<gpu::SubgroupMmaLoadMatrixOp> loads;
  (void)walkSlice(matrix, [&](Value value) {
    if (auto load = value.getDefiningOp<gpu::SubgroupMmaLoadMatrixOp>())
      loads.push_back(load);
    return WalkContinuation::advanceTo(findSources(value));
  });
  return loads;
}

Ownership findOwnership(Value memory) {
  bool mayBeOwn = false, mayBeShared = false;
  (void)walkSlice(memory, [&](Value value) {
    SmallVector<Value> sources = findSources(value);
    if (auto type = dyn_cast<MemRefType>(value.getType());
        type && sources.empty()) {
      MemoryKind kind = getMemoryKind(type);
      bool isOwn = kind == MemoryKind::Private ||
                   (kind == MemoryKind::Global &&
                    isa_and_present<memref::AllocOp, memref::AllocaOp>(
                        value.getDefiningOp()));
      (isOwn ? mayBeOwn : mayBeShared) = true;
    }
    return WalkContinuation::advanceTo(sources);
  });
  return !mayBeOwn     ? Ownership::Shared
         : mayBeShared ? Ownership::Either
                       : Ownership::Own;
}

bool readsThreadId(gpu::GPUFuncOp kernel) {
  // Calls count too, because the callee might read a thread id.
  return contains<gpu::ThreadIdOp, gpu::GlobalIdOp, gpu::LaneIdOp,
                  CallOpInterface>(kernel);
}

SmallVector<gpu::LaunchFuncOp> findLaunches(gpu::GPUFuncOp kernel) {
  auto owner = kernel->getParentOfType<gpu::GPUModuleOp>();
  SmallVector<gpu::LaunchFuncOp> launches;
  owner->getParentOp()->walk([&](gpu::LaunchFuncOp launch) {
    if (launch.getKernelModuleName() == owner.getName() &&
        launch.getKernelName() == kernel.getName())
      launches.push_back(launch);
  });
  return launches;
}

std::optional<SmallVector<int32_t>>
getConstantBlockSize(gpu::LaunchFuncOp launch) {
  gpu::KernelDim3 block = launch.getBlockSizeOperandValues();
  SmallVector<int32_t> size;
  for (Value extent : {block.x, block.y, block.z}) {
    std::optional<int64_t> constant = getConstantIntValue(extent);
    if (!constant)
      return std::nullopt;
    size.push_back(std::clamp<int64_t>(*constant, INT32_MIN, INT32_MAX));
  }
  return size;
}

std::optional<SmallVector<int32_t>> getStatedBlockSize(gpu::GPUFuncOp kernel) {
  if (std::optional<ArrayRef<int32_t>> known = kernel.getKnownBlockSize())
    return SmallVector<int32_t>(*known);
  if (DenseI32ArrayAttr size = spirv::lookupLocalWorkGroupSize(kernel))
    return SmallVector<int32_t>(size.asArrayRef());
  auto sizes = llvm::map_to_vector(findLaunches(kernel), getConstantBlockSize);
  if (sizes.empty() || !llvm::all_equal(sizes))
    return std::nullopt;
  return sizes.front();
}

bool needsWholeSubgroups(gpu::GPUFuncOp kernel) {
  return contains<gpu::SubgroupMmaLoadMatrixOp, gpu::SubgroupMmaStoreMatrixOp,
                  gpu::SubgroupMmaComputeOp, gpu::WarpExecuteOnLane0Op>(kernel);
}

std::optional<int64_t> countThreads(gpu::GPUFuncOp kernel) {
  if (std::optional<ArrayRef<int32_t>> block = kernel.getKnownBlockSize())
    return llvm::product_of(*block);
  return std::nullopt;
}

/// Returns the values that decide which of the op's regions run, and how often.
/// Returns an empty list for an unknown op.
static SmallVector<Value> findDeciders(Operation *op) {
  if (auto loop = dyn_cast<scf::ForOp>(op))
    return {loop.getLowerBound(), loop.getUpperBound(), loop.getStep()};
  if (auto loop = dyn_cast<scf::WhileOp>(op))
    return {loop.getConditionOp().getCondition()};
  if (isa<scf::IfOp, scf::IndexSwitchOp>(op))
    return {op->getOperand(0)};
  return {};
}

/// One step of the walk that proves a value uniform, that is, equal in all
/// threads of a block. Advances to the values that `value` is computed from, or
/// interrupts the walk if `value` may differ among threads even when those are
/// uniform.
static WalkContinuation followUniformValue(Value value) {
  Operation *op = isa<OpResult>(value) ? value.getDefiningOp()
                                       : value.getParentBlock()->getParentOp();
  if (auto kernel = dyn_cast<gpu::GPUFuncOp>(op))
    return kernel.isKernel() ? WalkContinuation::skip()
                             : WalkContinuation::interrupt();
  if (SmallVector<Value> inputs = findDeciders(op); !inputs.empty()) {
    llvm::append_range(inputs, findSources(value));
    return WalkContinuation::advanceTo(inputs);
  }
  if (isa<gpu::BlockIdOp, gpu::BlockDimOp, gpu::GridDimOp, gpu::NumSubgroupsOp,
          gpu::SubgroupSizeOp, gpu::DynamicSharedMemoryOp>(op) ||
      (isa<gpu::AllReduceOp>(op) && isa<OpResult>(value)))
    return WalkContinuation::skip();
  // Unless there is a data race, threads that load from the same address in
  // memory that they share get the same value.
  auto load = dyn_cast<memref::LoadOp>(op);
  bool followsOperands =
      load ? findOwnership(load.getMemref()) == Ownership::Shared
           : isa<memref::AllocOp, memref::AllocaOp>(op) ||
                 (isMemoryEffectFree(op) && op->getNumRegions() == 0 &&
                  llvm::is_contained(
                      {"affine", "arith", "math", "memref", "vector"},
                      op->getName().getDialectNamespace()));
  return followsOperands ? WalkContinuation::advanceTo(op->getOperands())
                         : WalkContinuation::interrupt();
}

bool isReachedByWholeBlock(Operation *op) {
  Operation *parent = op->getParentOp();
  if (auto kernel = dyn_cast<gpu::GPUFuncOp>(parent))
    return kernel.isKernel() && op->getBlock()->isEntryBlock();
  SmallVector<Value> deciders = findDeciders(parent);
  return !deciders.empty() &&
         !walkSlice(deciders, followUniformValue).wasInterrupted() &&
         isReachedByWholeBlock(parent);
}

MemoryKind getMemoryKind(MemRefType type) {
  Attribute space = type.getMemorySpace();
  if (auto named = dyn_cast_if_present<gpu::AddressSpaceAttr>(space))
    return named.getValue() == gpu::AddressSpace::Workgroup
               ? MemoryKind::Workgroup
           : named.getValue() == gpu::AddressSpace::Private
               ? MemoryKind::Private
               : MemoryKind::Global;
  if (auto storage = dyn_cast_if_present<spirv::StorageClassAttr>(space))
    return storage.getValue() == spirv::StorageClass::Workgroup
               ? MemoryKind::Workgroup
           : storage.getValue() == spirv::StorageClass::Function
               ? MemoryKind::Private
               : MemoryKind::Global;
  // Memory space 3 is workgroup memory in both NVVM and MLIR's SPIR-V.
  auto number = dyn_cast_if_present<IntegerAttr>(space);
  if (number && number.getValue() == 3)
    return MemoryKind::Workgroup;
  return number && number.getValue().uge(5) ? MemoryKind::Private
                                            : MemoryKind::Global;
}

bool isView(Operation *op) {
  return isa_and_present<ViewLikeOpInterface, memref::TransposeOp>(op);
}

Value findRootBuffer(Value memory) {
  while (isView(memory.getDefiningOp()))
    memory = memory.getDefiningOp()->getOperand(0);
  return memory;
}

Operation *findEscape(Value buffer) {
  for (Operation *user : buffer.getUsers()) {
    if (user->hasTrait<OpTrait::IsTerminator>())
      return user;
    if (Operation *escape =
            isView(user) ? findEscape(user->getResult(0)) : nullptr)
      return escape;
  }
  return nullptr;
}

DenseElementsAttr toDense(Attribute contents) {
  if (auto resource =
          dyn_cast_if_present<DenseResourceElementsAttr>(contents)) {
    ShapedType type = resource.getType();
    if (type.getElementType().isIntOrFloat() &&
        int64_t(resource.getData().size()) * 8 ==
            type.getNumElements() * type.getElementTypeBitWidth() &&
        type.getElementTypeBitWidth() % 8 == 0)
      return DenseElementsAttr::getFromRawBuffer(type, resource.getData());
  }
  return dyn_cast_if_present<DenseElementsAttr>(contents);
}

DenseElementsAttr getConstantContents(memref::GetGlobalOp use) {
  auto global = SymbolTable::lookupNearestSymbolFrom<memref::GlobalOp>(
      use, use.getNameAttr());
  return toDense(global ? global.getConstantInitValue() : ElementsAttr());
}

SmallVector<Operation *> withCallees(gpu::GPUFuncOp kernel) {
  SmallVector<Operation *> functions = {kernel};
  for (size_t next = 0; next != functions.size(); ++next)
    functions[next]->walk([&](func::CallOp call) {
      auto callee = SymbolTable::lookupNearestSymbolFrom<func::FuncOp>(
          call, call.getCalleeAttr());
      if (callee && !callee.isExternal() &&
          !llvm::is_contained(functions, callee.getOperation()))
        functions.push_back(callee);
    });
  return functions;
}

} // namespace mlir::builders::lowering
