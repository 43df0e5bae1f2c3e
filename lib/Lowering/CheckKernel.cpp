// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Finds what verifies, and often validates, but is wrong for the target.

#include "InspectKernel.h"
#include "Stages.h"
#include "mlir/Dialect/SPIRV/IR/TargetAndABI.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "llvm/ADT/TypeSwitch.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/InterleavedRange.h"

namespace mlir::builders::detail {

using llvm::formatv;

static std::string findWidthFault(StringRef what, int64_t lanes,
                                  const Target &target) {
  if (lanes <= target.subgroupSize)
    return {};
  return formatv(
      "has a {0} of {1} lanes, but a subgroup of {2} has {3}; use at "
      "most {3}",
      what, lanes, target.name, target.subgroupSize);
}

/// The capability that Vulkan needs for the op, if it isn't always there.
static std::optional<spirv::Capability> findNeed(Operation *op,
                                                 const Target &target) {
  using spirv::Capability;
  if (auto shuffle = dyn_cast<gpu::ShuffleOp>(op))
    return shuffle.getMode() == gpu::ShuffleMode::UP ||
                   shuffle.getMode() == gpu::ShuffleMode::DOWN
               ? Capability::GroupNonUniformShuffleRelative
               : Capability::GroupNonUniformShuffle;
  if (isa<gpu::RotateOp>(op) ||
      (isa<gpu::SubgroupReduceOp, gpu::SubgroupBroadcastOp>(op) &&
       !target.allows(Capability::GroupNonUniformArithmetic)))
    return Capability::GroupNonUniformShuffle;
  return std::nullopt;
}

std::string findFault(Operation *op, const Target &target) {
  if (!op->isRegistered())
    return "belongs to no dialect that the lowering knows; lower it first";
  if (isa<CallOpInterface>(op) && target.kind == Target::Kind::Vulkan)
    return "is recursive or has no body to inline, and SPIR-V allows neither; "
           "use a loop, or define it";
  // From MLIR 23 on, arithmetic can have one too.
  if (op->hasAttr("roundingmode") &&
      !isa<arith::TruncFOp, arith::ScalingTruncFOp>(op))
    return "has a rounding mode, which is lowered only on arith.truncf; "
           "compute "
           "in a wider type, and use that";
  if (std::string fault = findMatrixFault(op, target); !fault.empty())
    return fault;
  if (std::optional<spirv::Capability> need = findNeed(op, target);
      need && target.kind == Target::Kind::Vulkan && !target.allows(*need))
    return formatv("needs the capability {0}, which {1} lacks; go through "
                   "workgroup memory",
                   stringifyCapability(*need), target.name);

  return TypeSwitch<Operation *, std::string>(op)
      .Case([&](gpu::SubgroupReduceOp reduce) {
        return findWidthFault("cluster",
                              int64_t(reduce.getClusterSize().value_or(1)) *
                                  reduce.getClusterStride(),
                              target);
      })
      .Case<gpu::ClusterIdOp, gpu::ClusterDimOp, gpu::ClusterBlockIdOp,
            gpu::ClusterDimBlocksOp>([&](auto) -> std::string {
        if (target.hasClusters)
          return {};
        return formatv(
            "needs clusters of blocks, which {0} lacks; use "
            "gpu.block_id and gpu.grid_dim, or PTX for sm_90 or later",
            target.name);
      })
      .Case<memref::AtomicRMWOp, memref::GenericAtomicRMWOp>(
          [&](auto atomic) -> std::string {
            Type type = atomic.getType();
            if (type.isIndex() ||
                (target.hasType(type) && type.getIntOrFloatBitWidth() >= 8 &&
                 llvm::isPowerOf2_32(type.getIntOrFloatBitWidth())))
              return {};
            return formatv("updates {0}, which has no atomics on {1}; use i32 "
                           "or f32",
                           type, target.name);
          })
      .Case([](vector::VectorScaleOp) {
        return "is for scalable vectors, which no GPU has; use a constant";
      })
      .Case([](vector::PrintOp) {
        return "needs a library on the host; use gpu.printf on PTX, or write "
               "the values to a buffer";
      })
      .Case([&](gpu::RotateOp rotate) {
        return findWidthFault("width", rotate.getWidth(), target);
      })
      .Case([&](gpu::WarpExecuteOnLane0Op warp) -> std::string {
        if (int64_t(warp.getWarpSize()) == target.subgroupSize)
          return {};
        return formatv("has a warp size of {0}, but a subgroup of {1} has {2} "
                       "lanes; use {2}",
                       warp.getWarpSize(), target.name, target.subgroupSize);
      })
      .Case([&](gpu::ShuffleOp shuffle) -> std::string {
        // SPIR-V has no shuffle over part of a subgroup.
        int64_t width = getConstantIntValue(shuffle.getWidth())
                            .value_or(target.subgroupSize);
        if (width == target.subgroupSize ||
            (width < target.subgroupSize && target.kind == Target::Kind::PTX))
          return {};
        return formatv("has a width of {0}, but a subgroup of {1} has {2} "
                       "lanes; use {2}",
                       width, target.name, target.subgroupSize);
      })
      .Default([](Operation *) { return std::string(); });
}

LogicalResult checkKernel(gpu::GPUFuncOp kernel, const Target &target) {
  bool sound = true;
  auto check = [&](Operation *op) {
    std::string fault = findFault(op, target);
    if (fault.empty())
      return;
    op->emitOpError(fault);
    sound = false;
  };
  // A tile that isn't offered is one mistake, not also one for each operand.
  kernel.walk([&](gpu::SubgroupMmaComputeOp op) { check(op); });
  if (sound)
    kernel.walk(check);
  return success(sound);
}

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
    return formatv("has blocks of {0} threads, but {1} takes from 1x1x1 to "
                   "{2}, and {3} in all",
                   describe(size), target.name,
                   llvm::interleaved(target.maxBlockSize, "x").str(),
                   target.maxBlockThreads);
  if (usesSubgroups && threads % target.subgroupSize != 0)
    return formatv("has blocks of {0} threads, but its ops need whole "
                   "subgroups; on {1}, use a multiple of {2}",
                   describe(size), target.name, target.subgroupSize);
  return {};
}

LogicalResult checkWorkgroupBytes(Operation *kernel, int64_t bytes,
                                  const Target &target) {
  if (bytes <= target.maxWorkgroupMemory)
    return success();
  return kernel->emitOpError("has ")
         << bytes << " bytes of workgroup memory, but " << target.name
         << " gives a kernel " << target.maxWorkgroupMemory
         << "; use smaller buffers";
}

LogicalResult checkBlockSize(gpu::GPUFuncOp kernel,
                             const std::optional<SmallVector<int32_t>> &size,
                             const Target &target) {
  bool usesSubgroups = needsWholeSubgroups(kernel);
  auto check = [&](Operation *op, ArrayRef<int32_t> given) -> LogicalResult {
    std::string fault = findBlockSizeFault(given, usesSubgroups, target);
    if (fault.empty() && size && given != ArrayRef(*size))
      fault = formatv("has blocks of {0} threads, but the kernel is made for "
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

} // namespace mlir::builders::detail
