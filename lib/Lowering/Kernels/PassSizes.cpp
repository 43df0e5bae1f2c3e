// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Passes the dynamic sizes of a kernel's buffers to the kernel. A buffer
// arrives as a bare pointer without a descriptor, so each dynamic size becomes
// an extra `index` argument, unless Vulkan can derive it from the buffer's
// length. This stage also records the arguments' types for mlir-builder-run.

#include "Notes.h"
#include "Stage.h"

namespace mlir::builders::lowering {

/// Returns the product of the static dimensions.
static int64_t countFixedElements(MemRefType type) {
  int64_t count = 1;
  for (int64_t extent : type.getShape())
    count *= ShapedType::isDynamic(extent) ? 1 : extent;
  return count;
}

/// On Vulkan, a single dynamic size follows from the buffer's length.
static bool sizeFollowsFromLength(MemRefType type, const Target &target) {
  return target.kind == Target::Kind::Vulkan && type.getNumDynamicDims() == 1 &&
         countFixedElements(type) != 0;
}

static Value viewAs(ImplicitLocOpBuilder &b, MemRefType type, Value buffer,
                    ValueRange dynamicSizes) {
  SmallVector<OpFoldResult> sizes =
      getMixedValues(type.getShape(), dynamicSizes, b);
  SmallVector<OpFoldResult> strides;
  Scalar stride = Scalar::index(b, 1);
  for (OpFoldResult size : llvm::reverse(sizes)) {
    strides.insert(strides.begin(), getAsOpFoldResult(stride));
    stride = stride * Scalar::index(b, size);
  }
  return builders::create<memref::ReinterpretCastOp>(b)
      .resultType(type)
      .source(buffer)
      .offset(b.getIndexAttr(0))
      .sizes(sizes)
      .strides(strides)
      .build();
}

static void passSizesOf(gpu::GPUFuncOp kernel, unsigned number,
                        unsigned temporaries, const Target &target) {
  Block &entry = kernel.front();
  Value buffer = entry.getArgument(number);
  auto type = cast<MemRefType>(buffer.getType());
  bool hasLength = sizeFollowsFromLength(type, target);
  // MLIR passes only a memref of fixed shape as a bare pointer.
  bool isPTX = target.kind == Target::Kind::PTX;
  MemRefType flat =
      type.clone(ArrayRef<int64_t>{isPTX ? 1 : ShapedType::kDynamic});
  unsigned position = kernel.getFunctionType().getNumInputs() - temporaries;

  for (gpu::LaunchFuncOp launch : findLaunches(kernel)) {
    ImplicitLocOpBuilder b(launch.getLoc(), launch);
    SmallVector<Value> operands = launch.getKernelOperands(), sizes;
    Scalar length = Scalar::index(b, countFixedElements(type));
    for (int64_t dim : llvm::seq(type.getRank()))
      if (type.isDynamicDim(dim))
        length = length * sizes.emplace_back(
                              memref::DimOp::create(b, operands[number], dim));
    operands[number] = viewAs(b, flat, operands[number],
                              SmallVector<Value>(isPTX ? 0 : 1, length));
    if (!hasLength)
      operands.insert(operands.begin() + position, sizes.begin(), sizes.end());
    launch.getKernelOperandsMutable().assign(operands);
  }

  auto b = ImplicitLocOpBuilder::atBlockBegin(buffer.getLoc(), &entry);
  auto uses = llvm::to_vector(llvm::make_pointer_range(buffer.getUses()));
  SmallVector<Type> inputs(kernel.getArgumentTypes());
  buffer.setType(inputs[number] = flat);
  kernel.setFunctionType(b.getFunctionType(inputs, {}));
  SmallVector<Value> sizes;
  if (hasLength)
    sizes.push_back(Scalar(b, memref::DimOp::create(b, buffer, 0)) /
                    countFixedElements(type));
  while (sizes.size() < type.getNumDynamicDims()) {
    (void)kernel.insertArgument(position, b.getIndexType(), {}, b.getLoc());
    sizes.push_back(entry.getArgument(position++));
  }
  Value view = viewAs(b, type, buffer, sizes);
  for (OpOperand *use : uses)
    use->set(view);
}

/// Records the buffers' types for the runner, before the later stages flatten
/// them.
static void noteArguments(gpu::GPUFuncOp kernel, size_t temporaries) {
  std::string note = kArgumentsNote.str();
  llvm::raw_string_ostream os(note);
  ArrayRef<Type> types = kernel.getArgumentTypes();
  llvm::interleave(
      types.take_front(types.size() - temporaries), os,
      [&](Type type) {
        auto buffer = dyn_cast<MemRefType>(type);
        if (!buffer || !buffer.getElementType().isIntOrIndexOrFloat()) {
          os << kNotABuffer;
          return;
        }
        for (int64_t extent : buffer.getShape())
          os << (ShapedType::isDynamic(extent) ? "?" : std::to_string(extent))
             << "x";
        os << buffer.getElementType();
      },
      ",");
  os << " " << kernel.getName();
  Operation *kernels = kernel->getParentOp();
  SmallVector<StringRef> notes = getNotes(kernels);
  notes.push_back(note);
  kernels->setDiscardableAttr(notesMark,
                              Builder(kernels).getStrArrayAttr(notes));
}

#define GEN_PASS_DEF_PASSSIZES
#include "Passes.h.inc"

struct PassSizes : KernelStage<impl::PassSizesBase<PassSizes>> {
  LogicalResult runOnKernel(gpu::GPUFuncOp kernel) override {
    if (!kernel.isKernel())
      return success();
    auto temporaries =
        dyn_cast_if_present<IntegerAttr>(kernel->removeAttr(temporariesMark));
    noteArguments(kernel, temporaries ? temporaries.getInt() : 0);
    for (auto [number, argument] :
         llvm::enumerate(llvm::to_vector(kernel.getArgumentTypes()))) {
      if (!isa<BaseMemRefType, TensorType>(argument))
        continue;
      auto type = dyn_cast<MemRefType>(argument);
      if (!type || !type.getLayout().isIdentity() ||
          getMemoryKind(type) != MemoryKind::Global)
        return kernel.emitOpError("has ")
               << argument << " as argument " << number
               << ", but a buffer is passed as a bare pointer; use a ranked "
                  "memref with the default layout and memory space";
      if (!type.hasStaticShape())
        passSizesOf(kernel, number, temporaries ? temporaries.getInt() : 0,
                    target);
    }
    return success();
  }
};

} // namespace mlir::builders::lowering
