// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Fills in what a kernel leaves unsaid.

#include "InspectKernel.h"
#include "Stages.h"

namespace mlir::builders::detail {

void inferTransposeFlags(gpu::GPUFuncOp kernel) {
  auto isTransposed = [](Value matrix) {
    return llvm::any_of(findLoads(matrix), [](auto load) {
      return load.getTranspose().has_value();
    });
  };
  kernel.walk([&](gpu::SubgroupMmaComputeOp op) {
    op.setATranspose(isTransposed(op.getOpA()));
    op.setBTranspose(isTransposed(op.getOpB()));
  });
}

LogicalResult settleBlockSize(gpu::GPUFuncOp kernel, const Target &target) {
  bool usesSubgroups = needsWholeSubgroups(kernel);
  std::optional<SmallVector<int32_t>> size = getStatedBlockSize(kernel);

  // PTX can leave the size to the launch, while SPIR-V has it in the binary.
  if (!size) {
    bool sizeMatters = readsThreadId(kernel) ||
                       contains<gpu::SubgroupIdOp, gpu::BlockDimOp>(kernel);
    if (findLaunches(kernel).empty() && (usesSubgroups || !sizeMatters))
      size = {int32_t(usesSubgroups ? target.subgroupSize : 1), 1, 1};
    else if (target.kind == Target::Kind::Vulkan)
      return kernel.emitOpError("needs a 'known_block_size': SPIR-V fixes the "
                                "size of a block when it is compiled");
  }

  if (failed(checkBlockSize(kernel, size, target)))
    return failure();
  if (size)
    kernel.setKnownBlockSize(*size);
  return success();
}

} // namespace mlir::builders::detail
