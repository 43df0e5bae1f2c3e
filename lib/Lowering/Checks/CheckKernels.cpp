// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Reports ops and argument types that the target cannot run correctly, although
// they pass MLIR's verifier and often the target's validator too. This stage
// runs before the kernels are simplified, so that its errors name the user's
// ops.

#include "Checks/Checks.h"

namespace mlir::builders::lowering {

static std::string findWidthFault(StringRef what, int64_t lanes,
                                  const Target &target) {
  if (lanes <= target.subgroupSize)
    return {};
  return llvm::formatv(
      "has a {0} of {1} lanes, but a subgroup of {2} has {3}; use at "
      "most {3}",
      what, lanes, target.name, target.subgroupSize);
}

/// Returns the optional Vulkan capability that the op needs, if any.
static std::optional<spirv::Capability> findNeed(Operation *op,
                                                 const Target &target) {
  using spirv::Capability;
  if (isa<gpu::ShuffleOp, gpu::RotateOp>(op) ||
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
  // From MLIR 23 on, arithmetic ops can have a rounding mode too.
  if (op->hasAttr("roundingmode") &&
      !isa<arith::TruncFOp, arith::ScalingTruncFOp>(op))
    return "has a rounding mode, which is lowered only on arith.truncf; "
           "compute "
           "in a wider type, and use that";
  if (std::string fault = findMatrixFault(op, target); !fault.empty())
    return fault;
  if (std::optional<spirv::Capability> need = findNeed(op, target);
      need && target.kind == Target::Kind::Vulkan && !target.allows(*need))
    return llvm::formatv(
        "needs the capability {0}, which {1} lacks; go through "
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
        return llvm::formatv(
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
            return llvm::formatv(
                "updates {0}, which has no atomics on {1}; use i32 "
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
        return llvm::formatv(
            "has a warp size of {0}, but a subgroup of {1} has {2} "
            "lanes; use {2}",
            warp.getWarpSize(), target.name, target.subgroupSize);
      })
      .Case([&](gpu::ShuffleOp shuffle) {
        return findWidthFault(
            "width", getConstantIntValue(shuffle.getWidth()).value_or(0),
            target);
      })
      .Default([](Operation *) { return std::string(); });
}

/// Whether `op` is lowered by a stage that handles only a kernel's own body,
/// and not the functions that it calls.
static bool needsToBeInlined(Operation *op) {
  if (isa<memref::AllocaOp>(op))
    return cast<memref::AllocaOp>(op).getAlignment().has_value();
  // The gpu ops without operands only give an id or a size, or are barriers.
  if (isa_and_present<gpu::GPUDialect>(op->getDialect()))
    return op->getNumOperands() && !isa<gpu::PrintfOp>(op);
  return llvm::any_of(op->getResultTypes(), llvm::IsaPred<VectorType>);
}

static LogicalResult checkRecursiveCallees(gpu::GPUFuncOp kernel) {
  for (Operation *function : withCallees(kernel))
    for (Operation *op : collect(function))
      if (function != kernel && needsToBeInlined(op))
        return op->emitOpError("cannot be lowered in a recursive function; use "
                               "a loop, or move it to the caller");
  return success();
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
  // Check the multiply-adds first, so that an unsupported tile gives one error
  // and not another for each of its operands.
  kernel.walk([&](gpu::SubgroupMmaComputeOp op) { check(op); });
  if (sound)
    kernel.walk(check);
  return success(sound);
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

/// Checks that the device can store the type of each argument. If it lacks a
/// type, MLIR silently substitutes a wider one, and the kernel would then read
/// its buffers with the wrong layout.
static LogicalResult checkBufferTypes(gpu::GPUFuncOp kernel,
                                      const Target &target) {
  auto temporaries = kernel->getAttrOfType<IntegerAttr>(temporariesMark);
  size_t given = kernel.getArgumentTypes().size() -
                 (temporaries ? temporaries.getInt() : 0);
  for (auto [index, argument] : llvm::enumerate(kernel.getArgumentTypes())) {
    Type type = getElementTypeOrSelf(getElementTypeOrSelf(argument));
    auto refuse = [&, number = index] {
      return kernel.emitOpError("has ") << type << " in argument " << number;
    };
    if (argument.isIndex() || (type.isIndex() && index >= given))
      continue;
    if (!type.isIntOrIndexOrFloat() || isa<VectorType>(argument))
      return kernel.emitOpError("has ")
             << argument << " as argument " << index
             << ", which has no layout in a Vulkan buffer; use a memref of "
                "integers or floats";
    // The caller's values must keep the size that they have on the host, where
    // `index` has 64 bits.
    unsigned width = type.isIndex() ? 64 : type.getIntOrFloatBitWidth();
    Type stored = index < given && target.hasType(type) && width > 1
                      ? type
                      : getStoredType(type, target);
    if (index < given && (type.isIndex() || isa<IntegerType>(stored)))
      stored =
          IntegerType::get(kernel.getContext(),
                           std::max<unsigned>(8, llvm::PowerOf2Ceil(width)));
    if (!isa<spirv::ScalarType>(stored))
      return refuse() << ", which Vulkan lacks; use a type of 32 bits";
    SmallVector<ArrayRef<spirv::Capability>> needs;
    cast<spirv::SPIRVType>(stored).getCapabilities(
        needs, spirv::StorageClass::StorageBuffer);
    cast<spirv::SPIRVType>(stored).getCapabilities(needs);
    for (ArrayRef<spirv::Capability> anyOf : needs)
      if (llvm::none_of(anyOf, [&](auto one) { return target.allows(one); }))
        return refuse() << ", but " << target.name << " lacks the capability "
                        << stringifyCapability(anyOf.front())
                        << "; use a type of 32 bits";
  }
  return success();
}

#define GEN_PASS_DEF_CHECKKERNELS
#include "Passes.h.inc"

struct CheckKernels : KernelStage<impl::CheckKernelsBase<CheckKernels>> {
  LogicalResult runOnKernel(gpu::GPUFuncOp kernel) override {
    if (failed(checkKernel(kernel, target)) ||
        failed(checkRecursiveCallees(kernel)))
      return failure();
    bool hasBuffers = kernel.isKernel() && target.kind == Target::Kind::Vulkan;
    return hasBuffers ? checkBufferTypes(kernel, target) : success();
  }
};

} // namespace mlir::builders::lowering
