// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Finds what verifies, and often validates, but is wrong for the target.

#include "Stages.h"
#include "mlir/Analysis/SliceWalk.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/SPIRV/IR/TargetAndABI.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/TypeSwitch.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/InterleavedRange.h"

namespace mlir::builders::detail {

using llvm::formatv;

std::string Tile::str() const {
  return formatv("{0}x{1}x{2} {3} * {4} + {5}", m, n, k, a, b, c);
}

bool matchesElementType(Type wanted, Type offered) {
  return wanted == offered ||
         (wanted.isSignlessInteger() &&
          offered.isInteger(wanted.getIntOrFloatBitWidth()));
}

const Tile *Target::findTile(const Tile &wanted) const {
  const Tile *found = llvm::find_if(tiles, [&](const Tile &tile) {
    return tile.m == wanted.m && tile.n == wanted.n && tile.k == wanted.k &&
           tile.a == wanted.a && tile.b == wanted.b &&
           matchesElementType(wanted.c, tile.c);
  });
  return found == tiles.end() ? nullptr : found;
}

bool Target::offersMatrix(unsigned role, ArrayRef<int64_t> shape,
                          Type element) const {
  return llvm::any_of(
      llvm::concat<const Tile>(tiles, saturatingTiles), [&](const Tile &tile) {
        return shape[0] == (role == 1 ? tile.k : tile.m) &&
               shape[1] == (role == 0 ? tile.k : tile.n) &&
               matchesElementType(element,
                                  std::array{tile.a, tile.b, tile.c}[role]);
      });
}

std::string Target::describeTiles() const {
  if (tiles.empty())
    return name + " offers no matrix tiles";
  return name + " offers " +
         llvm::join(llvm::map_range(tiles, std::mem_fn(&Tile::str)), "; ");
}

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

/// The loads that a matrix may have come from.
static SmallVector<gpu::SubgroupMmaLoadMatrixOp> findLoads(Value matrix) {
  SmallVector<gpu::SubgroupMmaLoadMatrixOp> loads;
  (void)walkSlice(matrix, [&](Value value) {
    if (auto load = value.getDefiningOp<gpu::SubgroupMmaLoadMatrixOp>())
      loads.push_back(load);
    return WalkContinuation::advanceTo(findSources(value));
  });
  return loads;
}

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

template <typename... Ops>
static bool contains(gpu::GPUFuncOp kernel) {
  return kernel
      .walk([](Operation *op) {
        return isa<Ops...>(op) ? WalkResult::interrupt()
                               : WalkResult::advance();
      })
      .wasInterrupted();
}

bool readsThreadId(gpu::GPUFuncOp kernel) {
  // A function that it calls might.
  return contains<gpu::ThreadIdOp, gpu::GlobalIdOp, gpu::LaneIdOp,
                  CallOpInterface>(kernel);
}

static SmallVector<gpu::LaunchFuncOp> findLaunches(gpu::GPUFuncOp kernel) {
  auto owner = kernel->getParentOfType<gpu::GPUModuleOp>();
  SmallVector<gpu::LaunchFuncOp> launches;
  owner->getParentOp()->walk([&](gpu::LaunchFuncOp launch) {
    if (launch.getKernelModuleName() == owner.getName() &&
        launch.getKernelName() == kernel.getName())
      launches.push_back(launch);
  });
  return launches;
}

static std::optional<SmallVector<int32_t>>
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

LogicalResult settleBlockSize(gpu::GPUFuncOp kernel, const Target &target) {
  bool usesSubgroups =
      contains<gpu::SubgroupMmaLoadMatrixOp, gpu::SubgroupMmaStoreMatrixOp,
               gpu::SubgroupMmaComputeOp, gpu::WarpExecuteOnLane0Op>(kernel);
  SmallVector<gpu::LaunchFuncOp> launches = findLaunches(kernel);
  std::optional<SmallVector<int32_t>> size = getStatedBlockSize(kernel);

  // PTX can leave the size to the launch, while SPIR-V has it in the binary.
  if (!size) {
    bool sizeMatters = readsThreadId(kernel) ||
                       contains<gpu::SubgroupIdOp, gpu::BlockDimOp>(kernel);
    if (launches.empty() && (usesSubgroups || !sizeMatters))
      size = {int32_t(usesSubgroups ? target.subgroupSize : 1), 1, 1};
    else if (target.kind == Target::Kind::Vulkan)
      return kernel.emitOpError("needs a 'known_block_size': SPIR-V fixes the "
                                "size of a block when it is compiled");
  }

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
  for (gpu::LaunchFuncOp launch : launches)
    if (auto given = getConstantBlockSize(launch))
      if (failed(check(launch, *given)))
        return failure();
  if (size)
    kernel.setKnownBlockSize(*size);
  return success();
}

} // namespace mlir::builders::detail
