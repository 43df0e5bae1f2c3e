// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Makes each buffer 1-D and gives it a storage class, and rewrites each access
// through a view as an access to the whole buffer. This is needed because
// SPIR-V has no pointer arithmetic. MLIR's `flatten-memref` can't do it: that
// pass skips atomics and matrix accesses, and keeps each buffer's own type
// behind a `memref.reinterpret_cast`.

#include "Stage.h"

namespace mlir::builders::lowering {
namespace {
/// The offset and strides of a memref within `root`, the buffer that it views.
struct Layout {
  Value root;
  OpFoldResult offset;
  SmallVector<OpFoldResult> strides;
};

/// The memref and index operands of an op that accesses memory.
struct Access {
  OpOperand *memory;
  MutableOperandRange indices;
};
} // namespace

static std::optional<Access> getAccess(Operation *op) {
  return TypeSwitch<Operation *, std::optional<Access>>(op)
      .Case<memref::LoadOp, memref::StoreOp, memref::AtomicRMWOp,
            memref::GenericAtomicRMWOp>([](auto access) {
        return Access{&access.getMemrefMutable(), access.getIndicesMutable()};
      })
      .Case([](gpu::SubgroupMmaLoadMatrixOp load) {
        return Access{&load.getSrcMemrefMutable(), load.getIndicesMutable()};
      })
      .Case([](gpu::SubgroupMmaStoreMatrixOp store) {
        return Access{&store.getDstMemrefMutable(), store.getIndicesMutable()};
      })
      .Default([](Operation *) { return std::nullopt; });
}

/// Traces a memref back to its buffer. `expand-strided-metadata` has already
/// turned subviews and reshapes into `memref.reinterpret_cast`.
static Layout findLayout(Value memory) {
  Operation *op = memory.getDefiningOp();
  Builder b(memory.getContext());
  if (auto view = dyn_cast_if_present<memref::ReinterpretCastOp>(op))
    return {findLayout(view.getSource()).root, view.getMixedOffsets()[0],
            view.getMixedStrides()};
  if (auto parts = dyn_cast_if_present<memref::ExtractStridedMetadataOp>(op))
    return {findLayout(parts.getSource()).root, b.getIndexAttr(0), {}};
  if (isa_and_present<memref::CastOp, memref::AssumeAlignmentOp>(op))
    return findLayout(op->getOperand(0));
  if (auto transpose = dyn_cast_if_present<memref::TransposeOp>(op)) {
    Layout layout = findLayout(transpose.getIn());
    layout.strides = applyPermutationMap(transpose.getPermutation(),
                                         ArrayRef(layout.strides));
    return layout;
  }
  auto shape =
      llvm::to_vector(cast<BaseMemRefType>(memory.getType()).getShape());
  // A dynamic size doesn't affect the strides here: the buffer either has rank
  // 1, or is rejected later.
  llvm::replace(shape, ShapedType::kDynamic, int64_t(1));
  return {memory, b.getIndexAttr(0),
          getAsIndexOpFoldResult(b.getContext(), computeStrides(shape))};
}

namespace {
/// The bytes that a `memref.view` covers.
struct Span {
  memref::ViewOp view;
  int64_t begin, end;
};
/// Maps each `memref.view` to the buffer that replaces it, and to the index in
/// that buffer at which the view starts.
using ViewHomes = DenseMap<Value, std::pair<Value, int64_t>>;
} // namespace

/// Replaces each buffer of bytes with one buffer for each element type that it
/// is viewed as, because SPIR-V cannot reinterpret memory.
static LogicalResult separateViews(gpu::GPUFuncOp kernel, const Target &target,
                                   ViewHomes &homes) {
  llvm::MapVector<std::pair<Value, Type>, SmallVector<Span>> groups;
  for (auto view : collect<memref::ViewOp>(kernel)) {
    Value bytes = view.getSource();
    Type element = view.getType().getElementType();
    std::optional<int64_t> start = getConstantIntValue(view.getByteShift());
    if (!start || *start % countBytes(element, target) != 0 ||
        !view.getType().hasStaticShape() ||
        !isa_and_present<memref::AllocOp, memref::AllocaOp>(
            bytes.getDefiningOp()) ||
        !llvm::all_of(bytes.getUsers(), llvm::IsaPred<memref::ViewOp>))
      return view.emitOpError("reads bytes as another type, which SPIR-V does "
                              "not allow; use a buffer of ")
             << element;
    Span span{view, *start, *start + countBytes(view.getType(), target)};
    for (auto &[key, others] : groups)
      for (const Span &other : others)
        if (key.first == bytes && key.second != element &&
            other.begin < span.end && span.begin < other.end)
          return view.emitOpError("overlaps a view of ")
                 << key.second
                 << ", which SPIR-V does not allow; keep them apart";
    groups[{bytes, element}].push_back(span);
  }

  for (auto &[key, spans] : groups) {
    int64_t size = countBytes(key.second, target), begin = INT64_MAX, end = 0;
    for (const Span &span : spans) {
      begin = std::min(begin, span.begin);
      end = std::max(end, span.end);
    }
    Operation *allocation = key.first.getDefiningOp();
    Value buffer = OpBuilder(allocation).clone(*allocation)->getResult(0);
    buffer.setType(cast<MemRefType>(buffer.getType())
                       .clone({(end - begin) / size}, key.second));
    for (Span &span : spans)
      homes[span.view] = {buffer, (span.begin - begin) / size};
  }
  return success();
}

/// Replaces queries for a view's offset, sizes and strides with the operands of
/// the op that created the view.
static void resolveSizes(gpu::GPUFuncOp kernel) {
  for (auto parts : collect<memref::ExtractStridedMetadataOp>(kernel)) {
    ImplicitLocOpBuilder b(parts.getLoc(), parts);
    Layout layout = findLayout(parts.getSource());
    parts.getOffset().replaceAllUsesWith(Scalar::index(b, layout.offset));
    for (auto [dim, stride] : llvm::enumerate(layout.strides)) {
      parts.getStrides()[dim].replaceAllUsesWith(Scalar::index(b, stride));
      parts.getSizes()[dim].replaceAllUsesWith(
          memref::DimOp::create(b, parts.getSource(), int64_t(dim)));
    }
  }
  for (auto size : collect<memref::DimOp>(kernel)) {
    Value memory = size.getSource();
    while (auto cast = memory.getDefiningOp<memref::CastOp>())
      memory = cast.getSource();
    auto view = memory.getDefiningOp<memref::ReinterpretCastOp>();
    if (!view && !cast<BaseMemRefType>(memory.getType()).hasStaticShape())
      continue;
    ImplicitLocOpBuilder b(size.getLoc(), size);
    Scalar chosen = Scalar::index(b, 0);
    for (auto [dim, extent] :
         llvm::enumerate(view ? view.getMixedSizes()
                              : memref::getMixedSizes(b, b.getLoc(), memory)))
      chosen = (Scalar(b, size.getIndex()) == dim)
                   .select(Scalar::index(b, extent), chosen);
    replace(size, chosen);
  }
}

/// Rewrites attributions and globals as allocations, because MLIR's conversion
/// handles only those.
static LogicalResult allocateBuffers(gpu::GPUFuncOp kernel) {
  Block &entry = kernel.getBody().front();
  auto b = OpBuilder::atBlockBegin(&entry);
  auto allocate = [&](Value buffer) -> Value {
    auto type = cast<MemRefType>(buffer.getType());
    if (getMemoryKind(type) == MemoryKind::Workgroup)
      return memref::AllocOp::create(b, buffer.getLoc(), type);
    return memref::AllocaOp::create(b, buffer.getLoc(), type);
  };
  unsigned parameters = kernel.getFunctionType().getNumInputs();
  for (BlockArgument buffer : entry.getArguments().drop_front(parameters))
    buffer.replaceAllUsesWith(allocate(buffer));
  entry.eraseArguments(parameters, entry.getNumArguments() - parameters);
  removeWorkgroupBufferCount(kernel);
  kernel.removeWorkgroupAttribAttrsAttr();
  kernel.removePrivateAttribAttrsAttr();

  DenseMap<StringRef, Value> globals;
  auto uses = collect<memref::GetGlobalOp>(kernel);
  for (memref::GetGlobalOp use : uses) {
    Value &buffer = globals[use.getName()];
    if (!buffer) {
      buffer = allocate(use);
      DenseElementsAttr contents = getConstantContents(use);
      if (!contents && getMemoryKind(use.getType()) != MemoryKind::Workgroup)
        return use.emitOpError(
            "needs a writable global variable, which Vulkan lacks; make it "
            "'constant', or pass it as an argument");
      // A constant is one SPIR-V instruction, which has at most 65535 words.
      if (contents && contents.size() > 65000)
        return use.emitOpError("needs a constant of ")
               << contents.size() << " elements, but SPIR-V's have at most "
               << "65000; pass it as an argument";
      if (contents)
        buffer.getDefiningOp()->setAttr(contentsMark, contents);
    }
    use.replaceAllUsesWith(buffer);
  }
  for (memref::GetGlobalOp use : uses)
    use.erase();
  return success();
}

static LogicalResult flattenBuffer(Value buffer, spirv::StorageClass storage) {
  for (Operation *user : buffer.getUsers())
    if (!getAccess(user) &&
        !(isa<memref::DimOp>(user) && isa<BlockArgument>(buffer)))
      return user->emitOpError("uses a memref as a value, but SPIR-V must know "
                               "which buffer each access is to; choose among "
                               "indices into one buffer instead");
  auto type = cast<MemRefType>(buffer.getType());
  int64_t length = type.hasStaticShape()
                       ? std::max<int64_t>(type.getNumElements(), 1)
                       : ShapedType::kDynamic;
  buffer.setType(MemRefType::get(
      {length}, type.getElementType(), AffineMap(),
      spirv::StorageClassAttr::get(type.getContext(), storage)));
  return success();
}

/// Rewrites every access to use a single index into an argument or allocation.
static LogicalResult flattenAccesses(gpu::GPUFuncOp kernel,
                                     const Target &target) {
  if (failed(allocateBuffers(kernel)))
    return failure();
  resolveSizes(kernel);
  ViewHomes homes;
  if (failed(separateViews(kernel, target, homes)))
    return failure();

  for (Operation *op : collect(kernel)) {
    std::optional<Access> access = getAccess(op);
    if (!access)
      continue;
    ImplicitLocOpBuilder b(op->getLoc(), op);
    Layout layout = findLayout(access->memory->get());
    auto [buffer, first] =
        homes.lookup_or(layout.root, std::pair(layout.root, 0));
    Scalar at = Scalar::index(b, layout.offset) + first;
    for (auto [index, stride] : llvm::zip(access->indices, layout.strides))
      at = at + Scalar::index(b, stride) * index.get();
    access->memory->set(buffer);
    access->indices.assign(Value(at));
  }
  eraseDeadOps(kernel);
  return success();
}

#define GEN_PASS_DEF_FLATTENMEMORY
#include "Passes.h.inc"

struct FlattenMemory : KernelStage<impl::FlattenMemoryBase<FlattenMemory>> {
  LogicalResult runOnKernel(gpu::GPUFuncOp kernel) override {
    if (failed(flattenAccesses(kernel, target)))
      return failure();
    for (Value argument : kernel.getArguments())
      if (isa<MemRefType>(argument.getType()) &&
          failed(flattenBuffer(argument, spirv::StorageClass::StorageBuffer)))
        return failure();
    updateSignature(kernel);
    for (Operation *op : collect(kernel)) {
      if (!isa<memref::AllocOp, memref::AllocaOp>(op))
        continue;
      Value buffer = op->getResult(0);
      bool isShared = getMemoryKind(cast<MemRefType>(buffer.getType())) ==
                      MemoryKind::Workgroup;
      if (failed(flattenBuffer(buffer, isShared
                                           ? spirv::StorageClass::Workgroup
                                           : spirv::StorageClass::Function)))
        return failure();
    }
    return success();
  }
};

} // namespace mlir::builders::lowering
