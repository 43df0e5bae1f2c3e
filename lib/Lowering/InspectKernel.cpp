// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Answers questions about a kernel, whatever its target.

#include "InspectKernel.h"
#include "mlir/Analysis/SliceWalk.h"
#include "mlir/Dialect/SPIRV/IR/TargetAndABI.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"

namespace mlir::builders::detail {

/// The values that a matrix is passed on or computed from.
static SmallVector<Value> findSources(Value matrix) {
  Operation *owner = matrix.getDefiningOp();
  if (!owner && !matrix.getParentBlock()->isEntryBlock())
    return getControlFlowPredecessors(matrix).value_or(SmallVector<Value>());

  // getControlFlowPredecessors miscounts the arguments of a loop's body.
  if (auto branch = dyn_cast<RegionBranchOpInterface>(
          owner ? owner : matrix.getParentBlock()->getParentOp())) {
    RegionBranchInverseSuccessorMapping operands;
    branch.getSuccessorInputOperandMapping(operands);
    return llvm::map_to_vector(operands[matrix],
                               [](OpOperand *use) { return use->get(); });
  }
  if (!owner)
    return {};
  return llvm::filter_to_vector(owner->getOperands(), [](Value operand) {
    return isa<gpu::MMAMatrixType>(operand.getType());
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

bool readsThreadId(gpu::GPUFuncOp kernel) {
  // A function that it calls might.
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
    size.push_back(*constant);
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

} // namespace mlir::builders::detail
