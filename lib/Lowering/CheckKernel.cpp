// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Finds what verifies, and often validates, but is wrong for the target.

#include "InspectKernel.h"
#include "Stages.h"
#include "mlir/Dialect/SPIRV/IR/TargetAndABI.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "llvm/ADT/TypeSwitch.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/InterleavedRange.h"

namespace mlir::builders::detail {

using llvm::formatv;

static std::string findLayoutFault(Value matrix, bool flag, StringRef operand) {
  for (gpu::SubgroupMmaLoadMatrixOp load : findLoads(matrix))
    if (load.getTranspose().has_value() != flag)
      return formatv("{0} '{1}_transpose', but its {2} is loaded {3} "
                     "'transpose'; set both or neither",
                     flag ? "has" : "lacks", operand.lower(), operand,
                     flag ? "without" : "with");
  return {};
}

static std::string findComputeFault(gpu::SubgroupMmaComputeOp op,
                                    const Target &target) {
  gpu::MMAMatrixType a = op.getOpA().getType(), b = op.getOpB().getType(),
                     c = op.getOpC().getType();
  Tile tile{a.getShape()[0],    b.getShape()[1],    a.getShape()[1],
            a.getElementType(), b.getElementType(), c.getElementType()};
  if (!target.findTile(tile))
    return formatv("needs the tile {0}, but {1}", tile.str(),
                   target.describeTiles());
  std::string fault =
      findLayoutFault(op.getOpA(), op.getATranspose().has_value(), "A");
  return fault.empty()
             ? findLayoutFault(op.getOpB(), op.getBTranspose().has_value(), "B")
             : fault;
}

static std::string findMatrixFault(gpu::MMAMatrixType type,
                                   const Target &target) {
  unsigned role = type.getOperand().front() - 'A';
  if (target.offersMatrix(role, type.getShape(), type.getElementType()))
    return {};
  return formatv("makes a {0}, which is part of no tile: {1}", Type(type),
                 target.describeTiles());
}

template <typename LoadOrStore>
static std::string findAccessFault(LoadOrStore op, gpu::MMAMatrixType matrix,
                                   MemRefType memory, const Target &target) {
  // Neither target converts: a mismatch reads the bits as something else.
  Type element = matrix.getElementType();
  Type stored = getElementTypeOrSelf(memory.getElementType());
  if (!matchesElementType(stored, element))
    return formatv("has a matrix of {0} but a memref of {1}; they must agree",
                   element, stored);

  int64_t bytes = element.getIntOrFloatBitWidth() / 8;
  int64_t rowBytes = bytes * matrix.getShape()[op.getTranspose() ? 0 : 1];
  int64_t multiple = target.getStrideAlignment(rowBytes) / bytes;
  int64_t stride = op.getLeadDimension().getSExtValue();
  if (stored == memory.getElementType() && stride % multiple != 0)
    return formatv("has a 'leadDimension' of {0}, but {1} needs a multiple of "
                   "{2} for {3}; pad the rows",
                   stride, target.name, multiple, element);
  return {};
}

std::string findFault(Operation *op, const Target &target) {
  if (auto compute = dyn_cast<gpu::SubgroupMmaComputeOp>(op))
    return findComputeFault(compute, target);
  if (isa<gpu::GPUDialect>(op->getDialect()) && op->getNumResults() == 1)
    if (auto type = dyn_cast<gpu::MMAMatrixType>(op->getResult(0).getType()))
      if (std::string fault = findMatrixFault(type, target); !fault.empty())
        return fault;

  return TypeSwitch<Operation *, std::string>(op)
      .Case([&](gpu::SubgroupMmaLoadMatrixOp load) {
        return findAccessFault(load, cast<gpu::MMAMatrixType>(load.getType()),
                               load.getSrcMemref().getType(), target);
      })
      .Case([&](gpu::SubgroupMmaStoreMatrixOp store) {
        return findAccessFault(store, store.getSrc().getType(),
                               store.getDstMemref().getType(), target);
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
