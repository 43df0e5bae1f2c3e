// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Rewrites the collective ops (reductions, broadcasts, rotations and shuffles)
// in terms of what the target has: 32-bit shuffles, barriers, and on Vulkan
// some reductions.
//
// MLIR's own patterns are not used. The pattern for `gpu.all_reduce` assumes
// subgroups of 32 lanes and creates unstructured branches, which SPIR-V lacks.
// The patterns for `gpu.subgroup_reduce` assume that every lane is active.

#include "Legalize/Legalize.h"
#include "Utils/Threads.h"
#include "mlir/Dialect/GPU/Utils/GPUUtils.h"

namespace mlir::builders::lowering {

/// Moves a value of any type between lanes as 32-bit words.
static Scalar moveAsWords(Scalar value, const Target &target,
                          function_ref<Value(Scalar)> move) {
  ImplicitLocOpBuilder &b = value.getBuilder();
  Type type = value.getType();
  Scalar bits = type.isIndex()
                    ? value.resize(b.getIntegerType(target.indexWidth), false)
                    : value.bits();
  Scalar moved = bits.like(0);
  for (unsigned at = 0; at < bits.getWidth(); at += 32) {
    Scalar word(b, move((bits >> at).resize(b.getI32Type(), false)));
    moved = moved | word.resize(bits.getType(), false) << at;
  }
  return type.isIndex() ? moved.resize(type, false) : moved.bitcast(type);
}

static void splitShuffle(gpu::ShuffleOp op, const Target &target) {
  if (op.getValue().getType().isInteger(32) || op.getValue().getType().isF32())
    return;
  ImplicitLocOpBuilder b(op.getLoc(), op);
  Value valid;
  Value moved = moveAsWords(Scalar(b, op.getValue()), target, [&](Scalar word) {
    auto part = builders::make<gpu::ShuffleOp>(b)
                    .value(word)
                    .offset(op.getOffset())
                    .width(op.getWidth())
                    .mode(op.getMode())
                    .build();
    valid = part.getValid();
    return part.getShuffleResult();
  });
  replace(op, {moved, valid});
}

static Scalar combineAs(gpu::AllReduceOperation kind, Scalar x, Scalar y) {
  ImplicitLocOpBuilder &b = x.getBuilder();
  return x.like(vector::makeArithReduction(
      b, b.getLoc(), gpu::convertReductionKind(kind), x, y));
}

/// Reduces with a tree in workgroup memory, which works for any block size,
/// type and body.
static void expandAllReduce(gpu::AllReduceOp op, Value buffer) {
  ImplicitLocOpBuilder b(op.getLoc(), op);
  auto load = [&](Value index) {
    return Scalar(b, memref::LoadOp::create(b, buffer, index));
  };
  auto combine = [&](Scalar x, Scalar y) -> Value {
    if (op.getOp())
      return combineAs(*op.getOp(), x, y);
    Block &body = op.getBody().front();
    IRMapping values;
    values.map(body.getArguments(), ArrayRef<Value>{x, y});
    for (Operation &step : body.without_terminator())
      b.clone(step, values);
    return values.lookup(body.getTerminator()->getOperand(0));
  };

  auto [thread, count] = getThreadNumber(b);
  buildStore(b, op.getValue(), buffer, Value(thread));
  gpu::BarrierOp::create(b);
  int64_t room = cast<MemRefType>(buffer.getType()).getNumElements();
  for (int64_t step = 1; step < room; step *= 2) {
    Scalar mine = thread, other = thread + step;
    buildIf(((thread & (2 * step - 1)) == 0) & (other < count), [&] {
      Scalar left = load(mine), right = load(other);
      buildStore(b, combine(left, right), buffer, Value(mine));
    });
    gpu::BarrierOp::create(b);
  }
  Scalar result = load(thread.like(0));
  gpu::BarrierOp::create(b);
  replace(op, result);
}

static LogicalResult expandAllReduces(gpu::GPUFuncOp kernel,
                                      const Target &target) {
  // The tree's barriers must be reached by every thread of the block.
  for (auto op : collect<gpu::AllReduceOp>(kernel))
    if (!op.getUniform() && !isReachedByWholeBlock(op))
      return op.emitOpError(
          "is in a branch or loop that only some threads of a block may reach; "
          "move it out and give the other threads a neutral value, or mark it "
          "'uniform' if all threads do reach it");
  int64_t threads = countThreads(kernel).value_or(target.maxBlockThreads);
  DenseMap<Type, Value> buffers;
  for (auto op : collect<gpu::AllReduceOp>(kernel)) {
    Value &buffer = buffers[op.getType()];
    if (!buffer)
      buffer = kernel.addWorkgroupAttribution(
          MemRefType::get({threads}, op.getType(), AffineMap(),
                          gpu::AddressSpaceAttr::get(
                              op.getContext(), gpu::AddressSpace::Workgroup)),
          op.getLoc());
    expandAllReduce(op, buffer);
  }
  return success();
}

static Scalar getLane(ImplicitLocOpBuilder &b) {
  return Scalar(b, builders::make<gpu::LaneIdOp>(b).build())
      .resize(b.getI32Type(), false);
}

static bool hasWholeSubgroups(gpu::GPUFuncOp kernel, const Target &target) {
  return countThreads(kernel).value_or(1) % target.subgroupSize == 0;
}

/// Rewrites the shuffle as one in mode `xor` or `idx` whose source lane always
/// takes part, and computes its `valid` result separately. MLIR's conversions
/// get `up`, `down` and `valid` wrong, and on PTX they run a shuffle narrower
/// than the warp on lanes that are outside its mask.
static void simplifyShuffle(gpu::ShuffleOp op, const Target &target) {
  using Mode = gpu::ShuffleMode;
  ImplicitLocOpBuilder b(op.getLoc(), op);
  Scalar lane = getLane(b), offset(b, op.getOffset());
  Scalar width =
      lane.like(op.getWidth()).apply<arith::MinUIOp>(target.subgroupSize);
  Mode mode = op.getMode();
  Scalar source = mode == Mode::XOR    ? lane ^ offset
                  : mode == Mode::UP   ? lane - offset
                  : mode == Mode::DOWN ? lane + offset
                                       : offset;
  bool isWhole = isConstantIntValue(Value(width), target.subgroupSize);
  bool isAlwaysValid =
      isWhole && (mode == Mode::XOR || mode == Mode::IDX) &&
      uint64_t(getConstantIntValue(op.getOffset()).value_or(-1)) <
          uint64_t(target.subgroupSize);
  Scalar valid = isAlwaysValid
                     ? Scalar::constant(b, b.getI1Type(), 1)
                     : (lane < width) & (source >= 0) & (source < width);
  Value operand =
      mode == Mode::XOR ? valid.select(offset, 0) : valid.select(source, lane);

  // PTX needs a mask of the lanes that take part. On Vulkan any subset of lanes
  // may shuffle, as long as their source lanes do too.
  bool needsMask = target.kind == Target::Kind::PTX && !isWhole;
  auto shuffle = [&]() -> Value {
    return builders::make<gpu::ShuffleOp>(b)
        .value(op.getValue())
        .offset(operand)
        .width(needsMask ? width : lane.like(target.subgroupSize))
        .mode(mode == Mode::XOR ? Mode::XOR : Mode::IDX)
        .build()
        .getShuffleResult();
  };
  replace(op, {needsMask ? buildIfElse(lane < width, shuffle, op.getValue())
                         : shuffle(),
               valid});
}

static void expandRotate(gpu::RotateOp op, gpu::GPUFuncOp kernel,
                         const Target &target) {
  ImplicitLocOpBuilder b(op.getLoc(), op);
  Scalar lane = getLane(b);
  int64_t low = op.getWidth() - 1;
  Scalar source = ((lane + op.getOffset()) & low) | (lane & ~low);
  // The op requires only its first `width` lanes to be active. If the others
  // may be inactive, the shuffle on PTX must be limited to that width.
  bool hasAllLanes =
      isReachedByWholeBlock(op) && hasWholeSubgroups(kernel, target);
  int64_t width = target.kind == Target::Kind::PTX && !hasAllLanes
                      ? op.getWidth()
                      : target.subgroupSize;
  Value moved = builders::make<gpu::ShuffleOp>(b)
                    .value(op.getValue())
                    .offset(source)
                    .width(width)
                    .mode(gpu::ShuffleMode::IDX)
                    .build()
                    .getShuffleResult();
  replace(op, {moved, lane <= low});
}

/// Broadcasts with a reduction, which works if some lanes are inactive. A
/// shuffle would need them all.
static void expandBroadcast(gpu::SubgroupBroadcastOp op, const Target &target) {
  ImplicitLocOpBuilder b(op.getLoc(), op);
  auto reduce = [&](Value value, gpu::AllReduceOperation kind) -> Value {
    return gpu::SubgroupReduceOp::create(b, value, kind, /*uniform=*/false);
  };
  Scalar lane = getLane(b);
  Value source = op.getLane() ? op.getLane()
                              : reduce(lane, gpu::AllReduceOperation::MINUI);
  replace(op, moveAsWords(Scalar(b, op.getSrc()), target, [&](Scalar word) {
            return reduce((lane == source).select(word, 0),
                          gpu::AllReduceOperation::OR);
          }));
}

static Scalar reduceByButterfly(gpu::SubgroupReduceOp op, Scalar sum,
                                int64_t size, const Target &target) {
  for (int64_t step = 1; step < size; step *= 2) {
    auto other = builders::make<gpu::ShuffleOp>(sum.getBuilder())
                     .value(sum)
                     .offset(step * op.getClusterStride())
                     .width(target.subgroupSize)
                     .mode(gpu::ShuffleMode::XOR)
                     .build();
    sum = combineAs(op.getOp(), sum, sum.like(other.getShuffleResult()));
  }
  return sum;
}

/// Reduces on PTX when some lanes of the warp may not exist, or may be in
/// another branch.
static Scalar reduceActiveLanes(gpu::SubgroupReduceOp op, Scalar value,
                                int64_t size, bool isConverged,
                                const Target &target) {
  ImplicitLocOpBuilder &b = value.getBuilder();
  Scalar lane = getLane(b), active = lane;
  if (isConverged) {
    auto [thread, count] = getThreadNumber(b);
    Scalar present = (count - (thread & -32)).apply<arith::MinSIOp>(32);
    active = lane.like(-1) >>
             (lane.like(32) - present.resize(lane.getType(), false));
  } else {
    active = lane.like(builders::create<LLVM::CallIntrinsicOp>(b)
                           .resultType(lane.getType())
                           .intrin(b.getStringAttr("llvm.nvvm.activemask"))
                           .args(ValueRange())
                           .build()
                           .getResult(0));
  }
  int64_t stride = op.getClusterStride();
  Scalar first = lane & ~((size - 1) * stride);
  Value neutral = getNeutralElement(b, gpu::convertReductionKind(op.getOp()),
                                    value.getType());
  return buildWhile(
      {value.like(neutral), lane.like(0)},
      [&](const Scalars &state) { return state[1] < size; },
      [&](const Scalars &state) -> Scalars {
        Scalar source = first + state[1] * stride;
        Scalar other = moveAsWords(value, target, [&](Scalar word) {
          return builders::make<NVVM::ShflOp>(b)
              .res(word.getType())
              .threadMask(active)
              .val(word)
              .offset(source)
              .maskAndClamp(lane.like(31))
              .kind(NVVM::ShflKind::idx)
              .build();
        });
        return {((active >> source & 1) != 0)
                    .select(combineAs(op.getOp(), state[0], other), state[0]),
                state[1] + 1};
      })[0];
}

/// Rewrites a float minimum or maximum as a reduction of integers that have the
/// same order, because Vulkan's float versions are undefined on NaNs.
static void reduceOrderedBits(gpu::SubgroupReduceOp op) {
  using Kind = gpu::AllReduceOperation;
  Kind kind = op.getOp();
  bool isMax = kind == Kind::MAXIMUMF || kind == Kind::MAXNUMF;
  bool prefersNaN = kind == Kind::MAXIMUMF || kind == Kind::MINIMUMF;
  if (!isMax && !prefersNaN && kind != Kind::MINNUMF)
    return;
  ImplicitLocOpBuilder b(op.getLoc(), op);
  Scalar value(b, op.getValue());
  Type type = value.getType();
  if (value.getWidth() < 32)
    value = value.round(b.getF32Type());
  Scalar key = toOrderedBits(value);
  // Give a NaN the key that always wins or always loses, as the kind requires.
  // The greatest and the least key both convert back to a NaN.
  key = value.isNaN().select(
      key.like(isMax == prefersNaN ? APInt::getSignedMaxValue(key.getWidth())
                                   : APInt::getSignedMinValue(key.getWidth())),
      key);
  key = key.like(builders::create<gpu::SubgroupReduceOp>(b)
                     .value(key)
                     .op(isMax ? Kind::MAXSI : Kind::MINSI)
                     .uniform(op.getUniform())
                     .clusterSize(op.getClusterSize())
                     .clusterStride(op.getClusterStride())
                     .build());
  replace(op, toOrderedBits(key).bitcast(value.getType()).round(type));
}

static LogicalResult expandSubgroupReduce(gpu::SubgroupReduceOp op,
                                          gpu::GPUFuncOp kernel,
                                          const Target &target) {
  ImplicitLocOpBuilder b(op.getLoc(), op);
  Scalar value(b, op.getValue());
  int64_t size = op.getClusterSize().value_or(target.subgroupSize);
  if (target.allows(spirv::Capability::GroupNonUniformArithmetic) &&
      (!op.getClusterSize() ||
       target.allows(spirv::Capability::GroupNonUniformClustered)) &&
      op.getClusterStride() == 1 &&
      (value.getWidth() <= 32 || target.hasExtendedSubgroupTypes)) {
    reduceOrderedBits(op);
    return success();
  }

  bool isConverged = op.getUniform() || isReachedByWholeBlock(op);
  if (isConverged && hasWholeSubgroups(kernel, target))
    replace(op, reduceByButterfly(op, value, size, target));
  else if (target.kind == Target::Kind::PTX)
    replace(op, reduceActiveLanes(op, value, size, isConverged, target));
  else
    return op.emitOpError("must be done with shuffles on ")
           << target.name << ", which need every lane; mark it 'uniform', and "
           << "use blocks of whole subgroups";
  return success();
}

/// Computes the subgroup's id, size and count. On PTX each 32 consecutive
/// threads form a warp.
static void expandWarpQueries(gpu::GPUFuncOp kernel, int64_t size) {
  for (Operation *op : collect(kernel)) {
    if (!isa<gpu::SubgroupSizeOp, gpu::SubgroupIdOp, gpu::NumSubgroupsOp>(op))
      continue;
    ImplicitLocOpBuilder b(op->getLoc(), op);
    auto [thread, count] = getThreadNumber(b);
    replace(op, isa<gpu::SubgroupSizeOp>(op) ? thread.like(size)
                : isa<gpu::SubgroupIdOp>(op) ? thread / size
                                             : (count + (size - 1)) / size);
  }
}

static void foldBlockSize(gpu::GPUFuncOp kernel) {
  if (std::optional<ArrayRef<int32_t>> block = kernel.getKnownBlockSize())
    for (auto op : collect<gpu::BlockDimOp>(kernel)) {
      ImplicitLocOpBuilder b(op.getLoc(), op);
      replace(op, Scalar::index(b, (*block)[unsigned(op.getDimension())]));
    }
}

#define GEN_PASS_DEF_EXPANDCOLLECTIVES
#include "Passes.h.inc"

struct ExpandCollectives
    : KernelStage<impl::ExpandCollectivesBase<ExpandCollectives>> {
  LogicalResult runOnKernel(gpu::GPUFuncOp kernel) override {
    if (failed(expandAllReduces(kernel, target)))
      return failure();
    for (auto op : collect<gpu::RotateOp>(kernel))
      expandRotate(op, kernel, target);
    for (auto op : collect<gpu::SubgroupBroadcastOp>(kernel))
      expandBroadcast(op, target);
    for (auto op : collect<gpu::SubgroupReduceOp>(kernel))
      if (failed(expandSubgroupReduce(op, kernel, target)))
        return failure();
    for (auto op : collect<gpu::ShuffleOp>(kernel))
      simplifyShuffle(op, target);
    for (auto op : collect<gpu::ShuffleOp>(kernel))
      splitShuffle(op, target);
    if (target.kind == Target::Kind::PTX)
      expandWarpQueries(kernel, target.subgroupSize);
    foldBlockSize(kernel);
    return success();
  }
};

} // namespace mlir::builders::lowering
