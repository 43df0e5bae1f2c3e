// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Creates SPIR-V ops directly for the ops that MLIR's conversion rejects or
// gets wrong for Vulkan. `unrealized_conversion_cast`s connect them to the rest
// of the kernel until ConvertToSPIRV.cpp converts it.
//
// This file has two stages. `PrepareForSPIRV` runs first in the SPIR-V part of
// the pipeline, because it creates loops and arithmetic that later stages must
// lower. `WriteSPIRVOps` runs just before the conversion.

#include "SPIRV/SPIRV.h"
#include "Utils/Atomics.h"
#include "Utils/Threads.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"

namespace mlir::builders::lowering {
namespace {

/// Rewrites one op.
class SPIRVWriter {
public:
  SPIRVWriter(Operation *op, const SPIRVTypeConverter &types,
              const Target &target)
      : b(op->getLoc(), op), types(types), target(target) {}

  LogicalResult rewrite(Operation *op) {
    return TypeSwitch<Operation *, LogicalResult>(op)
        .Case<memref::AtomicRMWOp, memref::GenericAtomicRMWOp>(
            [&](auto atomic) -> LogicalResult {
              if (countBytes(atomic.getType(), target) != 4)
                return op->emitOpError("updates ")
                       << atomic.getType() << ", but only 32-bit atomics are "
                       << "guaranteed on " << target.name << "; use i32 or f32";
              write(atomic);
              return success();
            })
        .Case<gpu::BarrierOp, gpu::SubgroupReduceOp,
              gpu::SubgroupMmaExtractThreadLocalOp,
              gpu::SubgroupMmaInsertThreadLocalOp, memref::AllocaOp,
              memref::DimOp>([&](auto known) {
          write(known);
          return success();
        })
        .Default([](Operation *) { return success(); });
  }

  /// Rewrites the elementwise matrix ops `muli`, `maxf` and `minf`. SPIR-V has
  /// no minimum or maximum of whole matrices, so those two become loops over
  /// the thread's elements. Other kinds are left to MLIR's conversion.
  void expandElementwise(gpu::SubgroupMmaElementwiseOp op) {
    using Kind = gpu::MMAElementwiseOp;
    Kind kind = op.getOpType();
    Value left = op.getArgs().front(), right = op.getArgs().back();
    if (kind == Kind::MULI)
      return finish(op,
                    spirv::IMulOp::create(b, convert(left), convert(right)));
    if (kind != Kind::MAXF && kind != Kind::MINF)
      return;
    Value length = spirv::KHRCooperativeMatrixLengthOp::create(
        b, types.convertType(op.getType()));
    Value share = makeVariable(left), other = makeVariable(right);
    auto chooseElement = [&](Value i) {
      Value mine = pointInto(share, i);
      Scalar x(b, spirv::LoadOp::create(b, mine));
      Value y = spirv::LoadOp::create(b, pointInto(other, i));
      x = kind == Kind::MAXF ? x.apply<arith::MaximumFOp>(y)
                             : x.apply<arith::MinimumFOp>(y);
      builders::make<spirv::StoreOp>(b).ptr(mine).value(x).build();
    };
    builders::make<scf::ForOp>(b)
        .lowerBound(0)
        .upperBound(length)
        .step(1)
        .region(chooseElement)
        .build();
    finish(op, spirv::LoadOp::create(b, share));
  }

private:
  Value convert(Value value) {
    return castTo(b, types.convertType(value.getType()), value);
  }
  void finish(Operation *op, Value result) {
    replace(op, castTo(b, op->getResult(0).getType(), result));
  }
  Value getWord(int32_t number) {
    return spirv::ConstantOp::create(b, b.getI32Type(),
                                     b.getI32IntegerAttr(number));
  }
  Value pointInto(Value pointer, Value index) {
    return spirv::AccessChainOp::create(b, pointer, index);
  }
  static spirv::StorageClass getStorage(TypedValue<MemRefType> buffer) {
    return cast<spirv::StorageClassAttr>(buffer.getType().getMemorySpace())
        .getValue();
  }

  void write(gpu::BarrierOp op) {
    if (!isBlockBarrier(op))
      return;
    builders::make<spirv::ControlBarrierOp>(b)
        .executionScope(spirv::Scope::Workgroup)
        .memoryScope(spirv::Scope::Workgroup)
        .memorySemantics(allMemory)
        .build();
    op.erase();
  }

  template <typename Op>
  Value reduce(gpu::SubgroupReduceOp op) {
    std::optional<uint32_t> cluster = op.getClusterSize();
    return Op::create(b, op.getType(), spirv::Scope::Subgroup,
                      cluster ? spirv::GroupOperation::ClusteredReduce
                              : spirv::GroupOperation::Reduce,
                      op.getValue(),
                      cluster ? getWord(int32_t(*cluster)) : Value());
  }

  Value writeReduction(gpu::SubgroupReduceOp op) {
    using Kind = gpu::AllReduceOperation;
    bool isFloat = isa<FloatType>(op.getType());
    switch (op.getOp()) {
    case Kind::ADD:
      return isFloat ? reduce<spirv::GroupNonUniformFAddOp>(op)
                     : reduce<spirv::GroupNonUniformIAddOp>(op);
    case Kind::MUL:
      return isFloat ? reduce<spirv::GroupNonUniformFMulOp>(op)
                     : reduce<spirv::GroupNonUniformIMulOp>(op);
    case Kind::MINUI:
      return reduce<spirv::GroupNonUniformUMinOp>(op);
    case Kind::MINSI:
      return reduce<spirv::GroupNonUniformSMinOp>(op);
    case Kind::MAXUI:
      return reduce<spirv::GroupNonUniformUMaxOp>(op);
    case Kind::MAXSI:
      return reduce<spirv::GroupNonUniformSMaxOp>(op);
    case Kind::AND:
      return reduce<spirv::GroupNonUniformBitwiseAndOp>(op);
    case Kind::OR:
      return reduce<spirv::GroupNonUniformBitwiseOrOp>(op);
    case Kind::XOR:
      return reduce<spirv::GroupNonUniformBitwiseXorOp>(op);
    default:
      llvm_unreachable("expandCollectives orders floats as integers");
    }
  }
  void write(gpu::SubgroupReduceOp op) { finish(op, writeReduction(op)); }

  // Copies the matrix into a variable, because SPIR-V allows a dynamic index
  // into a matrix only through a pointer.

  Value makeVariable(Value matrix) {
    auto storage = spirv::StorageClass::Function;
    Value contents = convert(matrix);
    Value variable =
        builders::make<spirv::VariableOp>(b)
            .pointer(spirv::PointerType::get(contents.getType(), storage))
            .storageClass(storage)
            .build();
    builders::create<spirv::StoreOp>(b).ptr(variable).value(contents).build();
    return variable;
  }
  Value pointAt(Value variable, ValueRange indices) {
    return pointInto(variable,
                     Scalar(b, indices[0]).resize(b.getI32Type(), false));
  }
  void write(gpu::SubgroupMmaExtractThreadLocalOp op) {
    finish(op, spirv::LoadOp::create(
                   b, pointAt(makeVariable(op.getMatrix()), op.getIndices())));
  }
  void write(gpu::SubgroupMmaInsertThreadLocalOp op) {
    Value variable = makeVariable(op.getMatrix());
    builders::create<spirv::StoreOp>(b)
        .ptr(pointAt(variable, op.getIndices()))
        .value(op.getValue())
        .build();
    finish(op, spirv::LoadOp::create(b, variable));
  }

  void write(memref::AllocaOp op) {
    auto contents =
        dyn_cast_if_present<DenseElementsAttr>(op->removeAttr(contentsMark));
    if (!contents)
      return;
    b.setInsertionPointAfter(op);
    Value array = pointInto(convert(op), getWord(0));
    auto type = cast<spirv::ArrayType>(
        cast<spirv::PointerType>(array.getType()).getPointeeType());
    contents = getStoredElements(contents, target);
    if (contents.getElementType().isIndex())
      contents = contents.mapValues(type.getElementType(), [&](const APInt &i) {
        return i.trunc(target.indexWidth);
      });
    auto row = ArrayAttr::get(b.getContext(),
                              llvm::to_vector(contents.getValues<Attribute>()));
    builders::create<spirv::StoreOp>(b)
        .ptr(array)
        .value(spirv::ConstantOp::create(b, type, row))
        .build();
  }

  /// Creates a placeholder for the buffer's length, because MLIR lacks
  /// OpArrayLength. See `serializeWithLengths`.
  void write(memref::DimOp op) {
    Operation *length = spirv::UndefOp::create(b, b.getI32Type());
    length->setAttr(
        lengthMark,
        b.getIndexAttr(cast<BlockArgument>(op.getSource()).getArgNumber()));
    replace(op, Scalar(b, length->getResult(0)).resize(op.getType(), false));
  }

  template <typename Op>
  std::pair<Value, spirv::Scope> locate(Op op) {
    Value array = pointInto(convert(op.getMemref()), getWord(0));
    return {pointInto(array, convert(op.getIndices()[0])),
            getStorage(op.getMemref()) == spirv::StorageClass::Workgroup
                ? spirv::Scope::Workgroup
                : spirv::Scope::Device};
  }

  template <typename Op>
  void update(memref::AtomicRMWOp op) {
    auto [pointer, scope] = locate(op);
    Value value = convert(op.getValue());
    finish(op,
           Op::create(b, value.getType(), pointer, scope, allMemory, value));
  }

  void write(memref::AtomicRMWOp op) {
    using Kind = arith::AtomicRMWKind;
    switch (op.getKind()) {
    case Kind::addi:
      return update<spirv::AtomicIAddOp>(op);
    case Kind::andi:
      return update<spirv::AtomicAndOp>(op);
    case Kind::ori:
      return update<spirv::AtomicOrOp>(op);
    case Kind::xori:
      return update<spirv::AtomicXorOp>(op);
    case Kind::maxs:
      return update<spirv::AtomicSMaxOp>(op);
    case Kind::maxu:
      return update<spirv::AtomicUMaxOp>(op);
    case Kind::mins:
      return update<spirv::AtomicSMinOp>(op);
    case Kind::minu:
      return update<spirv::AtomicUMinOp>(op);
    case Kind::assign:
      return update<spirv::AtomicExchangeOp>(op);
    default:
      llvm_unreachable("prepareForSPIRV spells out the others");
    }
  }

  void write(memref::GenericAtomicRMWOp op) {
    std::pair<Value, spirv::Scope> place = locate(op);
    expandToExchanges(b, op, b.getI32Type(),
                      [&](Value expected, Value desired) -> Value {
                        return builders::make<spirv::AtomicCompareExchangeOp>(b)
                            .result(b.getI32Type())
                            .pointer(place.first)
                            .memoryScope(place.second)
                            .equalSemantics(allMemory)
                            .unequalSemantics(spirv::MemorySemantics::None)
                            .value(desired)
                            .comparator(expected)
                            .build();
                      });
  }

  ImplicitLocOpBuilder b;
  const SPIRVTypeConverter &types;
  const Target &target;
};

} // namespace

#define GEN_PASS_DEF_PREPAREFORSPIRV
#include "Passes.h.inc"

struct PrepareForSPIRV
    : KernelStage<impl::PrepareForSPIRVBase<PrepareForSPIRV>> {
  LogicalResult runOnKernel(gpu::GPUFuncOp kernel) override {
    if (!kernel.isKernel())
      return kernel.emitOpError("isn't a kernel, and has no lowering to "
                                "SPIR-V; use func.func, or inline it");
    for (auto print : collect<gpu::PrintfOp>(kernel))
      return print.emitOpError("has no lowering to SPIR-V; write the values to "
                               "a buffer");
    for (auto check : collect<cf::AssertOp>(kernel)) {
      emitRemark(check.getLoc(),
                 "SPIR-V can't stop a kernel, so this assertion "
                 "isn't checked");
      check.erase();
    }
    DeviceTypeConverter types(target);
    for (auto op : collect<gpu::SubgroupMmaElementwiseOp>(kernel))
      SPIRVWriter(op, types, target).expandElementwise(op);
    for (auto op : collect<memref::AtomicRMWOp>(kernel))
      if (op.getKind() == arith::AtomicRMWKind::muli ||
          isa<FloatType>(op.getType()))
        spellOut(op);
    return success();
  }
};

/// Changes a buffer of floats that is updated atomically into a buffer of
/// integers that hold their bits, because SPIR-V's atomics need integers.
static LogicalResult keepFloatsAsBits(Value buffer) {
  auto type = dyn_cast<MemRefType>(buffer.getType());
  if (!type || !isa<FloatType>(type.getElementType()) ||
      llvm::none_of(
          buffer.getUsers(),
          llvm::IsaPred<memref::AtomicRMWOp, memref::GenericAtomicRMWOp>))
    return success();
  Type real = type.getElementType();
  Type bits = IntegerType::get(type.getContext(), real.getIntOrFloatBitWidth());
  buffer.setType(type.clone(bits));
  for (Operation *op : llvm::to_vector(buffer.getUsers())) {
    ImplicitLocOpBuilder b(op->getLoc(), op);
    if (auto store = dyn_cast<memref::StoreOp>(op))
      store.getValueMutable().assign(Scalar(b, store.getValue()).bits());
    else if (auto load = dyn_cast<memref::LoadOp>(op))
      replace(op,
              Scalar(b, memref::LoadOp::create(b, buffer, load.getIndices()))
                  .bitcast(real));
    else if (isa<gpu::SubgroupMmaLoadMatrixOp, gpu::SubgroupMmaStoreMatrixOp>(
                 op))
      return op->emitOpError("uses a buffer of floats that also has atomics, "
                             "which SPIR-V does not allow; use two kernels");
  }
  return success();
}

/// Changes an allocation of `index` elements to one of integers, because MLIR
/// can't convert the former.
static void allocateIntegers(Operation *op, const Target &target) {
  Value buffer = op->getResult(0);
  auto type = cast<MemRefType>(buffer.getType());
  if (!type.getElementType().isIndex())
    return;
  OpBuilder b(op->getNextNode());
  buffer.setType(type.clone(b.getIntegerType(target.indexWidth)));
  auto back = UnrealizedConversionCastOp::create(b, op->getLoc(), type, buffer);
  buffer.replaceAllUsesExcept(back.getResult(0), back);
}

/// Replaces subgroup barriers with memory barriers, for lavapipe. That driver
/// treats a subgroup barrier as a barrier for the whole block, and so loses
/// count if only some subgroups reach it. Its lanes run in lockstep, so a
/// memory barrier is enough.
static void weakenSubgroupBarriers(gpu::GPUFuncOp kernel) {
  for (auto op : collect<spirv::ControlBarrierOp>(kernel))
    if (op.getExecutionScope() == spirv::Scope::Subgroup)
      IRRewriter(op).replaceOpWithNewOp<spirv::MemoryBarrierOp>(
          op, op.getMemoryScope(), op.getMemorySemantics());
}

#define GEN_PASS_DEF_WRITESPIRVOPS
#include "Passes.h.inc"

struct WriteSPIRVOps : KernelStage<impl::WriteSPIRVOpsBase<WriteSPIRVOps>> {
  LogicalResult runOnKernel(gpu::GPUFuncOp kernel) override {
    eraseDeadOps(kernel);
    if (StringRef(target.name).starts_with("llvmpipe") &&
        contains<gpu::BarrierOp>(kernel))
      weakenSubgroupBarriers(kernel);
    SmallVector<Value> buffers(kernel.front().getArguments());
    for (Operation *op : collect(kernel))
      if (isa<memref::AllocOp, memref::AllocaOp>(op)) {
        buffers.push_back(op->getResult(0));
        allocateIntegers(op, target);
      }
    for (Value buffer : buffers)
      if (failed(keepFloatsAsBits(buffer)))
        return failure();
    updateSignature(kernel);

    DeviceTypeConverter types(target);
    // Rewriting an atomic erases the ops of its body, so inner ops come first.
    SmallVector<Operation *> ops = collect(kernel);
    for (Operation *op : llvm::reverse(ops))
      if (failed(SPIRVWriter(op, types, target).rewrite(op)))
        return failure();
    return success();
  }
};

} // namespace mlir::builders::lowering
