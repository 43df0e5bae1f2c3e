// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Rewrites what the conversion to NVVM refuses, crashes on or gets wrong.

#include "Stage.h"
#include "Utils/Atomics.h"
#include "mlir/Conversion/GPUToNVVM/GPUToNVVM.h"

namespace mlir::builders::lowering {
namespace {

/// A thread's share of a matrix: registers that each hold one element, two
/// halves or four bytes.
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

/// MLIR's own loop compares floats, which LLVM doesn't allow.
static void expandFloatAtomic(memref::GenericAtomicRMWOp op) {
  ImplicitLocOpBuilder b(op.getLoc(), op);
  auto parts = memref::ExtractStridedMetadataOp::create(b, op.getMemref());
  Scalar at(b, parts.getOffset());
  for (auto [index, stride] : llvm::zip(op.getIndices(), parts.getStrides()))
    at = at + at.like(index) * stride;
  unsigned width = op.getType().getIntOrFloatBitWidth();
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

    for (Operation *op : collect(kernel))
      expandMatrixOp(op);
    using Kind = arith::AtomicRMWKind;
    for (auto op : collect<memref::AtomicRMWOp>(kernel))
      if (op.getKind() == Kind::muli ||
          (isa<FloatType>(op.getType()) && op.getKind() != Kind::addf))
        spellOut(op);
    for (auto op : collect<memref::GenericAtomicRMWOp>(kernel))
      if (isa<FloatType>(op.getType()))
        expandFloatAtomic(op);
    return success();
  }
};

} // namespace mlir::builders::lowering
