// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Decides how many threads a block of each kernel has, and checks the block and
// grid sizes against the target. A block size that is known is recorded as the
// kernel's `known_block_size`, which later stages read.

#include "Checks/Checks.h"
#include "llvm/Support/InterleavedRange.h"

namespace mlir::builders::lowering {

static std::string describe(ArrayRef<int32_t> size) {
  return llvm::interleaved(size, "x").str();
}

std::string findBlockSizeFault(ArrayRef<int32_t> size, bool usesSubgroups,
                               const Target &target) {
  int64_t threads = 1;
  bool fits = size.size() == 3;
  for (auto [extent, limit] : llvm::zip(size, target.maxBlockSize)) {
    fits = fits && extent >= 1 && extent <= limit;
    threads *= fits ? extent : 1;
  }
  if (!fits || threads > target.maxBlockThreads)
    return llvm::formatv(
        "has blocks of {0} threads, but {1} takes from 1x1x1 to "
        "{2}, and {3} in all",
        describe(size), target.name,
        llvm::interleaved(target.maxBlockSize, "x").str(),
        target.maxBlockThreads);
  if (usesSubgroups && threads % target.subgroupSize != 0)
    return llvm::formatv("has blocks of {0} threads, but its ops need whole "
                         "subgroups; on {1}, use a multiple of {2}",
                         describe(size), target.name, target.subgroupSize);
  return {};
}

/// Reports a block size that the target can't run, or that the kernel and its
/// launches disagree on. Without `size`, each launch may have its own.
static LogicalResult
checkBlockSize(gpu::GPUFuncOp kernel,
               const std::optional<SmallVector<int32_t>> &size,
               const Target &target) {
  bool usesSubgroups = needsWholeSubgroups(kernel);
  auto check = [&](Operation *op, ArrayRef<int32_t> given) -> LogicalResult {
    std::string fault = findBlockSizeFault(given, usesSubgroups, target);
    if (fault.empty() && size && given != ArrayRef(*size))
      fault =
          llvm::formatv("has blocks of {0} threads, but the kernel is made for "
                        "{1}",
                        describe(given), describe(*size));
    return fault.empty() ? success() : op->emitOpError(fault);
  };
  if (size && failed(check(kernel, *size)))
    return failure();
  if (DenseI32ArrayAttr abi = spirv::lookupLocalWorkGroupSize(kernel))
    if (failed(check(kernel, abi.asArrayRef())))
      return failure();
  for (gpu::LaunchFuncOp launch : findLaunches(kernel))
    if (auto given = getConstantBlockSize(launch))
      if (failed(check(launch, *given)))
        return failure();
  return success();
}

/// Checks the grid size against CUDA's limits. Vulkan guarantees only 65535
/// blocks in each dimension. Whether a device allows more along x is checked
/// when the kernel is run.
static LogicalResult checkGrid(gpu::GPUFuncOp kernel, const Target &target) {
  auto check = [&](Operation *op, char axis, int64_t extent) -> LogicalResult {
    int64_t limit = axis == 'x' ? INT32_MAX : 65535;
    if (extent <= limit)
      return success();
    return op->emitOpError(llvm::formatv(
        "has a grid of {0} blocks along {1}, but at most {2} can be launched "
        "on {3}; use another axis, or a loop in the kernel",
        extent, axis, limit, target.name));
  };
  for (gpu::LaunchFuncOp launch : findLaunches(kernel)) {
    gpu::KernelDim3 grid = launch.getGridSizeOperandValues();
    for (auto [axis, extent] :
         llvm::zip(StringRef("xyz"), std::array{grid.x, grid.y, grid.z}))
      if (failed(check(launch, axis, getConstantIntValue(extent).value_or(1))))
        return failure();
  }
  for (auto [axis, extent] :
       llvm::zip(StringRef("xyz"),
                 kernel.getKnownGridSize().value_or(ArrayRef<int32_t>())))
    if (failed(check(kernel, axis, extent)))
      return failure();
  return success();
}

#define GEN_PASS_DEF_SETTLEBLOCKSIZE
#include "Passes.h.inc"

struct SettleBlockSize
    : KernelStage<impl::SettleBlockSizeBase<SettleBlockSize>> {
  LogicalResult runOnKernel(gpu::GPUFuncOp kernel) override {
    if (!kernel.isKernel())
      return success();
    bool usesSubgroups = needsWholeSubgroups(kernel);
    std::optional<SmallVector<int32_t>> size = getStatedBlockSize(kernel);

    // PTX can leave the size to the launch, while SPIR-V has it in the binary.
    if (!size) {
      bool sizeMatters = readsThreadId(kernel) ||
                         contains<gpu::SubgroupIdOp, gpu::BlockDimOp>(kernel);
      if (findLaunches(kernel).empty() && (usesSubgroups || !sizeMatters))
        size = {int32_t(usesSubgroups ? target.subgroupSize : 1), 1, 1};
      else if (target.kind == Target::Kind::Vulkan)
        return kernel.emitOpError(
            "needs a 'known_block_size': SPIR-V fixes the "
            "size of a block when it is compiled");
    }

    if (failed(checkBlockSize(kernel, size, target)) ||
        failed(checkGrid(kernel, target)))
      return failure();
    if (size)
      kernel.setKnownBlockSize(*size);
    return success();
  }
};

} // namespace mlir::builders::lowering
