// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Rewrites the ops that MLIR's conversion to NVVM rejects, crashes on or gets
// wrong: elementwise matrix ops, atomics and `gpu.printf`. This is the first
// stage that only the PTX pipeline runs.

#include "Stage.h"
#include "Utils/Atomics.h"
#include "mlir/Conversion/GPUToNVVM/GPUToNVVM.h"
#include "llvm/Support/Regex.h"

namespace mlir::builders::lowering {
namespace {

/// Packs and unpacks one thread's share of a matrix. The share is a list of
/// registers that each hold one element, two f16 values or four bytes.
class Fragment {
public:
  Fragment(ImplicitLocOpBuilder &b, Type type)
      : b(b), matrix(cast<gpu::MMAMatrixType>(type)),
        whole(convertMMAToLLVMType(matrix)), element(matrix.getElementType()) {
    auto structure = dyn_cast<LLVM::LLVMStructType>(whole);
    registers = structure ? int64_t(structure.getBody().size()) : 1;
    word = structure ? structure.getBody()[0] : whole;
    unsigned width = element.getIntOrFloatBitWidth();
    if (isa<IntegerType>(element))
      element = b.getIntegerType(width);
    lanes = VectorType::get({std::max(1U, 32 / width)}, element);
  }

  int64_t size() const { return registers * lanes.getNumElements(); }
  Scalar toElement(Value value) { return {b, castTo(b, element, value)}; }

  Scalars unpack(Value value) {
    value = castTo(b, whole, value);
    Scalars elements;
    for (int64_t i : llvm::seq(registers)) {
      Value part =
          word == whole ? value : LLVM::ExtractValueOp::create(b, value, i);
      part = LLVM::BitcastOp::create(b, lanes, part);
      for (int64_t lane : llvm::seq(lanes.getNumElements()))
        elements.emplace_back(b, builders::make<LLVM::ExtractElementOp>(b)
                                     .vector(part)
                                     .position(getPosition(lane))
                                     .build());
    }
    return elements;
  }

  Value pack(ArrayRef<Scalar> elements) {
    Value value = LLVM::PoisonOp::create(b, whole);
    for (int64_t i : llvm::seq(registers)) {
      Value part = LLVM::PoisonOp::create(b, lanes);
      for (int64_t lane : llvm::seq(lanes.getNumElements()))
        part = LLVM::InsertElementOp::create(b, part, elements.consume_front(),
                                             getPosition(lane));
      part = LLVM::BitcastOp::create(b, word, part);
      value = word == whole ? part
                            : builders::make<LLVM::InsertValueOp>(b)
                                  .container(value)
                                  .value(part)
                                  .position(i)
                                  .build();
    }
    return castTo(b, matrix, value);
  }

private:
  Value getPosition(int64_t lane) {
    return Scalar::constant(b, b.getI32Type(), lane);
  }

  ImplicitLocOpBuilder &b;
  gpu::MMAMatrixType matrix;
  Type whole, element, word;
  VectorType lanes;
  int64_t registers;
};

} // namespace

static Scalar applyElementwise(gpu::MMAElementwiseOp kind, Scalar x, Scalar y) {
  using Kind = gpu::MMAElementwiseOp;
  switch (kind) {
  case Kind::ADDF:
  case Kind::ADDI:
    return x + y;
  case Kind::SUBF:
  case Kind::SUBI:
    return x - y;
  case Kind::MULF:
  case Kind::MULI:
    return x * y;
  case Kind::DIVF:
  case Kind::DIVS:
    return x / y;
  case Kind::DIVU:
    return x.apply<arith::DivUIOp>(y);
  case Kind::MAXF:
    return x.apply<arith::MaximumFOp>(y);
  case Kind::MINF:
    return x.apply<arith::MinimumFOp>(y);
  case Kind::NEGATEF:
  case Kind::NEGATES:
    return -x;
  default:
    llvm_unreachable("checkKernel refuses the others");
  }
}

static void expandMatrixOp(Operation *op) {
  ImplicitLocOpBuilder b(op->getLoc(), op);
  if (auto elementwise = dyn_cast<gpu::SubgroupMmaElementwiseOp>(op)) {
    Fragment fragment(b, elementwise.getType());
    Scalars left = fragment.unpack(op->getOperands().front());
    Scalars right = fragment.unpack(op->getOperands().back());
    for (auto [x, y] : llvm::zip(left, right))
      x = applyElementwise(elementwise.getOpType(), x, y);
    replace(op, fragment.pack(left));
  } else if (auto splat = dyn_cast<gpu::SubgroupMmaConstantMatrixOp>(op)) {
    Fragment fragment(b, splat.getType());
    replace(op, fragment.pack(Scalars(fragment.size(),
                                      fragment.toElement(splat.getValue()))));
  } else if (auto read = dyn_cast<gpu::SubgroupMmaExtractThreadLocalOp>(op)) {
    Scalars elements =
        Fragment(b, read.getMatrix().getType()).unpack(read.getMatrix());
    Scalar chosen = elements[0], index(b, read.getIndices()[0]);
    for (auto [number, element] : llvm::enumerate(elements))
      chosen = (index == number).select(element, chosen);
    replace(op, castTo(b, read.getType(), chosen));
  } else if (auto write = dyn_cast<gpu::SubgroupMmaInsertThreadLocalOp>(op)) {
    Fragment fragment(b, write.getMatrix().getType());
    Scalars elements = fragment.unpack(write.getMatrix());
    Scalar value = fragment.toElement(write.getValue()),
           index(b, write.getIndices()[0]);
    for (auto [number, element] : llvm::enumerate(elements))
      element = (index == number).select(value, element);
    replace(op, fragment.pack(elements));
  }
}

/// Expands the op into a compare-and-exchange loop. The loop that MLIR
/// generates compares floats, which LLVM doesn't allow, and starts with a plain
/// load, which races with the other threads' updates.
static void expandAtomic(memref::GenericAtomicRMWOp op) {
  ImplicitLocOpBuilder b(op.getLoc(), op);
  auto parts = memref::ExtractStridedMetadataOp::create(b, op.getMemref());
  Scalar at(b, parts.getOffset());
  for (auto [index, stride] : llvm::zip(op.getIndices(), parts.getStrides()))
    at = at + at.like(index) * stride;
  unsigned width = Scalar(b, op).getWidth();
  at = at * (width / 8) +
       Value(memref::ExtractAlignedPointerAsIndexOp::create(b, op.getMemref()));
  bool isShared =
      getMemoryKind(op.getMemref().getType()) == MemoryKind::Workgroup;
  Value pointer = LLVM::IntToPtrOp::create(
      b, LLVM::LLVMPointerType::get(b.getContext(), isShared ? 3 : 0),
      Value(at.resize(b.getI64Type(), false)));
  expandToExchanges(b, op, b.getIntegerType(width),
                    [&](Value expected, Value desired) -> Value {
                      Value pair =
                          builders::create<LLVM::AtomicCmpXchgOp>(b)
                              .ptr(pointer)
                              .cmp(expected)
                              .val(desired)
                              .successOrdering(LLVM::AtomicOrdering::acq_rel)
                              .failureOrdering(LLVM::AtomicOrdering::monotonic)
                              .build();
                      return LLVM::ExtractValueOp::create(b, pair, 0);
                    });
}

/// Whether PTX's `atom` computes exactly what the op does. On global memory,
/// its addition of f32 flushes subnormal numbers to zero.
static bool hasInstruction(memref::AtomicRMWOp op) {
  Type type = op.getType();
  if (!isa<FloatType>(type))
    return op.getKind() != arith::AtomicRMWKind::muli;
  return op.getKind() == arith::AtomicRMWKind::addf && !type.isBF16() &&
         (!type.isF32() ||
          getMemoryKind(op.getMemref().getType()) == MemoryKind::Workgroup);
}

/// Puts fences around the op, because LLVM drops the ordering of an `atomicrmw`
/// and emits a relaxed `atom`.
static void addFences(memref::AtomicRMWOp op) {
  ImplicitLocOpBuilder b(op.getLoc(), op);
  StringRef scope =
      getMemoryKind(op.getMemref().getType()) == MemoryKind::Workgroup
          ? "block"
          : "device";
  LLVM::FenceOp::create(b, LLVM::AtomicOrdering::acq_rel, scope);
  b.setInsertionPointAfter(op);
  LLVM::FenceOp::create(b, LLVM::AtomicOrdering::acq_rel, scope);
}

/// Converts each argument to the type that its format specifier reads. MLIR
/// packs the arguments unchanged, so an argument of the wrong size would shift
/// all that follow.
static LogicalResult promoteArguments(gpu::PrintfOp op) {
  // List one entry for each argument that the format reads: a specifier such as
  // "%-8lld", preceded by a "*" for each width or precision argument it takes.
  SmallVector<StringRef> conversions, match;
  llvm::Regex pattern("%[-+ #0-9.*]*[hlLjzt]*.");
  for (StringRef rest = op.getFormat(); pattern.match(rest, &match);
       rest = rest.drop_front(match[0].end() - rest.begin())) {
    conversions.append(match[0].count('*'), "*");
    if (match[0].back() != '%')
      conversions.push_back(match[0]);
  }
  if (conversions.size() > op.getArgs().size())
    return op.emitOpError("has a format that reads ")
           << conversions.size() << " values, but is given "
           << op.getArgs().size();

  ImplicitLocOpBuilder b(op.getLoc(), op);
  for (auto [use, conversion] : llvm::zip(op.getArgsMutable(), conversions)) {
    Scalar value(b, use.get());
    Type type = value.getType();
    char letter = conversion.back();
    if (value.isFloat() != StringRef("aAeEfFgG").contains(letter))
      return op.emitOpError("prints a value of type ")
             << type << " with '" << conversion
             << "'; convert it, or change the format";
    if (value.isFloat()) {
      use.set(value.round(b.getF64Type()));
      continue;
    }
    if (!type.isSignlessIntOrIndex())
      value = value.like(castTo(b, b.getIntegerType(value.getWidth()), value));
    bool isLong = conversion.find_first_of("ljztps") != StringRef::npos;
    bool isSigned = type.isSignedInteger() ||
                    (!type.isUnsignedInteger() && !type.isInteger(1) &&
                     !StringRef("ouxX").contains(letter));
    use.set(value.resize(b.getIntegerType(isLong ? 64 : 32), isSigned));
  }
  return success();
}

static LogicalResult prepareFunction(Operation *function) {
  for (Operation *op : collect(function))
    expandMatrixOp(op);
  for (auto op : collect<memref::AtomicRMWOp>(function))
    if (hasInstruction(op))
      addFences(op);
    else
      spellOut(op);
  llvm::for_each(collect<memref::GenericAtomicRMWOp>(function), expandAtomic);
  for (auto print : collect<gpu::PrintfOp>(function))
    if (failed(promoteArguments(print)))
      return failure();
  return success();
}

#define GEN_PASS_DEF_PREPAREFORPTX
#include "Passes.h.inc"

struct PrepareForPTX : KernelStage<impl::PrepareForPTXBase<PrepareForPTX>> {
  LogicalResult runOnKernel(gpu::GPUFuncOp kernel) override {
    kernel->removeDiscardableAttr(spirv::getEntryPointABIAttrName());
    // LLVM aborts on a name that PTX doesn't allow.
    StringRef name = kernel.getName();
    if (name.empty() || llvm::isDigit(name.front()) ||
        !llvm::all_of(name, [](char c) {
          return llvm::isAlnum(c) || c == '_' || c == '$';
        }))
      return kernel.emitOpError("has a name that PTX doesn't allow; use "
                                "letters, digits and '_'");

    for (Operation *function : withCallees(kernel))
      if (failed(prepareFunction(function)))
        return failure();
    return success();
  }
};

} // namespace mlir::builders::lowering
