// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Finds the `gpu.subgroup_mma` ops that pass the verifier but break the
// target's rules for tiles, layouts or alignment. `findFault` calls these
// checks, and UseMatrixUnits.cpp uses them to decide whether a contraction can
// become matrix ops.

#include "Checks/Checks.h"

#include <numeric>

namespace mlir::builders::lowering {

static std::string findLayoutFault(Value matrix, bool flag, StringRef operand) {
  for (gpu::SubgroupMmaLoadMatrixOp load : findLoads(matrix))
    if (load.getTranspose().has_value() != flag)
      return llvm::formatv("{0} '{1}_transpose', but its {2} is loaded {3} "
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
    return llvm::formatv("needs the tile {0}, but {1}", tile.str(),
                         target.describeTiles());
  std::string fault =
      findLayoutFault(op.getOpA(), op.getATranspose().has_value(), "A");
  return fault.empty()
             ? findLayoutFault(op.getOpB(), op.getBTranspose().has_value(), "B")
             : fault;
}

static std::string findTypeFault(gpu::MMAMatrixType type,
                                 const Target &target) {
  unsigned role = type.getOperand().front() - 'A';
  if (target.offersMatrix(role, type.getShape(), type.getElementType()))
    return {};
  return llvm::formatv(
      "creates a {0}, but no supported tile has such an operand: {1}",
      Type(type), target.describeTiles());
}

namespace {
/// A number that is known only to be `value` plus some multiple of `modulus`.
/// For example, `16 * i + 4` is {4, 16}. A modulus of 0 means a constant.
struct Congruence {
  int64_t value, modulus;

  Congruence operator+(Congruence other) const {
    return reduce(value + other.value, std::gcd(modulus, other.modulus));
  }
  Congruence operator*(Congruence other) const {
    return reduce(value * other.value, std::gcd(std::gcd(value * other.modulus,
                                                         other.value * modulus),
                                                modulus * other.modulus));
  }
  /// Reduces both parts modulo 256. No required alignment is larger, and
  /// numbers this small cannot overflow.
  static Congruence reduce(int64_t value, int64_t modulus = 0) {
    constexpr int64_t largest = 256;
    return {value % largest, modulus % largest};
  }
};

constexpr Congruence anyNumber{0, 1};
} // namespace

static Congruence evaluate(Value index, bool isSecondTrip, int depth = 0) {
  if (std::optional<int64_t> constant = getConstantIntValue(index))
    return Congruence::reduce(*constant);
  constexpr int maxDepth = 12;
  if (depth == maxDepth)
    return anyNumber;
  auto of = [&](Value part) { return evaluate(part, isSecondTrip, depth + 1); };
  if (auto loop = scf::getForInductionVarOwner(index)) {
    // A branch in the loop may skip the iterations that would be misaligned.
    if (contains<scf::IfOp>(loop))
      return of(loop.getLowerBound()) + of(loop.getStep()) * anyNumber;
    std::optional<APInt> trips = loop.getStaticTripCount();
    return isSecondTrip && (!trips || trips->ugt(1))
               ? of(loop.getLowerBound()) + of(loop.getStep())
               : of(loop.getLowerBound());
  }
  if (auto loop = affine::getForInductionVarOwner(index);
      loop && loop.hasConstantLowerBound())
    return Congruence::reduce(loop.getConstantLowerBound(),
                              loop.getStepAsInt());
  if (auto shift = index.getDefiningOp<arith::ShLIOp>())
    if (std::optional<int64_t> distance = getConstantIntValue(shift.getRhs()))
      return of(shift.getLhs()) *
             Congruence::reduce(1 << std::clamp<int64_t>(*distance, 0, 8));
  if (auto sum = index.getDefiningOp<arith::AddIOp>())
    return of(sum.getLhs()) + of(sum.getRhs());
  if (auto product = index.getDefiningOp<arith::MulIOp>())
    return of(product.getLhs()) * of(product.getRhs());
  auto apply = index.getDefiningOp<affine::AffineApplyOp>();
  if (!apply)
    return anyNumber;
  std::function<Congruence(AffineExpr)> ofExpr = [&](AffineExpr expr) {
    if (auto constant = dyn_cast<AffineConstantExpr>(expr))
      return Congruence::reduce(constant.getValue());
    if (auto dim = dyn_cast<AffineDimExpr>(expr))
      return of(apply.getDimOperands()[dim.getPosition()]);
    if (auto symbol = dyn_cast<AffineSymbolExpr>(expr))
      return of(apply.getSymbolOperands()[symbol.getPosition()]);
    auto binary = cast<AffineBinaryOpExpr>(expr);
    Congruence left = ofExpr(binary.getLHS()), right = ofExpr(binary.getRHS());
    return expr.getKind() == AffineExprKind::Add   ? left + right
           : expr.getKind() == AffineExprKind::Mul ? left * right
                                                   : anyNumber;
  };
  return ofExpr(apply.getAffineMap().getResult(0));
}

/// Returns what is known about the byte offset of the element at `indices`.
static Congruence findStart(TypedValue<MemRefType> buffer, ValueRange indices,
                            bool isSecondTrip, const Target &target) {
  SmallVector<int64_t> strides;
  int64_t offset = 0;
  if (failed(buffer.getType().getStridesAndOffset(strides, offset)))
    return anyNumber;
  auto ofSize = [](int64_t size) {
    return ShapedType::isDynamic(size) ? anyNumber : Congruence::reduce(size);
  };
  Congruence start = ofSize(offset);
  for (auto [index, stride] : llvm::zip(indices, strides))
    start = start + evaluate(index, isSecondTrip) * ofSize(stride);
  return start * Congruence::reduce(
                     countBytes(buffer.getType().getElementType(), target));
}

template <typename LoadOrStore>
static int64_t getStartAlignment(LoadOrStore op, gpu::MMAMatrixType matrix,
                                 const Target &target) {
  return target.getStartAlignment(matrix.getOperand().front() - 'A',
                                  matrix.getShape(), matrix.getElementType(),
                                  op.getTranspose().has_value());
}

template <typename LoadOrStore>
static std::string findAccessFault(LoadOrStore op, gpu::MMAMatrixType matrix,
                                   TypedValue<MemRefType> buffer,
                                   const Target &target) {
  MemRefType memory = buffer.getType();
  // Neither target converts elements, so a mismatch would reinterpret their
  // bits.
  Type element = matrix.getElementType();
  Type stored = getElementTypeOrSelf(memory.getElementType());
  if (!matchesElementType(stored, element))
    return llvm::formatv(
        "has a matrix of {0} but a memref of {1}; they must agree", element,
        stored);

  int64_t bytes = element.getIntOrFloatBitWidth() / 8;
  int64_t rowBytes = bytes * matrix.getShape()[op.getTranspose() ? 0 : 1];
  int64_t multiple = target.getStrideAlignment(rowBytes) / bytes;
  int64_t stride = op.getLeadDimension().getSExtValue();
  if (stored == memory.getElementType() && stride % multiple != 0)
    return llvm::formatv(
        "has a 'leadDimension' of {0}, but {1} needs a multiple of "
        "{2} for {3}; pad the rows",
        stride, target.name, multiple, element);
  // Vulkan allows loading a matrix whose rows overlap. On PTX only a stride of
  // 0 works, because OrderMatrixAccesses.cpp copies the row to workgroup
  // memory.
  bool isScalar = stored == memory.getElementType();
  bool mayOverlap = isa<gpu::SubgroupMmaLoadMatrixOp>(op.getOperation()) &&
                    (target.kind == Target::Kind::Vulkan
                         ? stride >= 0
                         : stride == 0 && isScalar && memory.getRank() > 0);
  int64_t unit = isScalar || target.kind == Target::Kind::PTX
                     ? bytes
                     : countBytes(memory.getElementType(), target);
  if (!mayOverlap && stride < rowBytes / unit)
    return llvm::formatv("has a 'leadDimension' of {0}, so the rows of its "
                         "matrix overlap in memory; use at least {1}",
                         stride, rowBytes / unit);

  Value root = findRootBuffer(buffer);
  if (getMemoryKind(memory) != MemoryKind::Workgroup &&
      (getMemoryKind(memory) == MemoryKind::Private ||
       isa_and_present<memref::AllocOp, memref::AllocaOp>(
           root.getDefiningOp()) ||
       (target.kind == Target::Kind::Vulkan &&
        root.getDefiningOp<memref::GetGlobalOp>())))
    return "needs memory that the whole subgroup shares; use an argument or "
           "workgroup memory";

  int64_t alignment = getStartAlignment(op, matrix, target);
  for (bool isSecondTrip : {false, true}) {
    Congruence start = findStart(buffer, op.getIndices(), isSecondTrip, target);
    if (int64_t known = std::gcd(start.modulus, alignment);
        start.value % known != 0)
      return llvm::formatv(
          "has a matrix that starts {0} bytes past a multiple of "
          "{1}{2}, but {3} needs a multiple of {4}; move it, or "
          "stage it in workgroup memory",
          llvm::mod(start.value, known), known,
          isSecondTrip ? " in a loop's second iteration" : "", target.name,
          alignment);
  }
  return {};
}

template <typename LoadOrStore>
static bool isAligned(LoadOrStore op, Type type, TypedValue<MemRefType> buffer,
                      const Target &target) {
  auto matrix = cast<gpu::MMAMatrixType>(type);
  int64_t alignment = getStartAlignment(op, matrix, target);
  // If the first two iterations of a loop are aligned, then all of them are.
  return llvm::all_of(std::array{false, true}, [&](bool isSecondTrip) {
    Congruence start = findStart(buffer, op.getIndices(), isSecondTrip, target);
    return start.value % alignment == 0 && start.modulus % alignment == 0;
  });
}

bool mayBeMisaligned(Operation *op, const Target &target) {
  if (auto load = dyn_cast<gpu::SubgroupMmaLoadMatrixOp>(op))
    return !isAligned(load, load.getType(), load.getSrcMemref(), target);
  auto store = dyn_cast<gpu::SubgroupMmaStoreMatrixOp>(op);
  return store && !isAligned(store, store.getSrc().getType(),
                             store.getDstMemref(), target);
}

static std::string findElementwiseFault(gpu::SubgroupMmaElementwiseOp op,
                                        const Target &target) {
  using Kind = gpu::MMAElementwiseOp;
  Kind kind = op.getOpType();
  StringRef name = stringifyEnum(kind);
  // MLIR 23 adds 'truncf'.
  bool converts = kind == Kind::EXTF || name == "truncf";
  size_t count = converts || name.starts_with("negate") ? 1 : 2;
  if (op.getArgs().size() != count)
    return llvm::formatv("has {0} operands, but '{1}' takes {2}",
                         op.getArgs().size(), name, count);
  auto from = cast<gpu::MMAMatrixType>(op.getArgs()[0].getType());
  gpu::MMAMatrixType to = op.getType();
  if (isa<FloatType>(from.getElementType()) != name.ends_with("f"))
    return llvm::formatv(
        "applies '{0}' to a matrix of {1}; use the kind for that type", name,
        from.getElementType());
  bool keepsAllButType = isa<FloatType>(to.getElementType()) && from != to &&
                         from.getShape() == to.getShape() &&
                         from.getOperand() == to.getOperand();
  if (converts ? !keepsAllButType : from != to)
    return llvm::formatv("converts a {1} to a {0}, which '{2}' cannot do",
                         Type(to), Type(from), name);
  if (converts && target.kind == Target::Kind::PTX)
    return "changes a matrix's element type, but wmma may lay out each type in "
           "its own way; accumulate in the wider type";
  if (target.kind == Target::Kind::PTX && to.getOperand() != "COp" &&
      count == 2) {
    auto loads = findLoads(op);
    if (!llvm::all_equal(llvm::map_range(
            loads, [](auto load) { return load.getTranspose().has_value(); })))
      return "combines matrices that are loaded with and without 'transpose', "
             "which wmma may lay out differently; load them alike";
  }
  return {};
}

std::string findMatrixFault(Operation *op, const Target &target) {
  if (auto compute = dyn_cast<gpu::SubgroupMmaComputeOp>(op))
    return findComputeFault(compute, target);
  if (isa_and_present<gpu::GPUDialect>(op->getDialect()) &&
      op->getNumResults() == 1)
    if (auto type = dyn_cast<gpu::MMAMatrixType>(op->getResult(0).getType()))
      if (std::string fault = findTypeFault(type, target); !fault.empty())
        return fault;

  return TypeSwitch<Operation *, std::string>(op)
      .Case([&](gpu::SubgroupMmaLoadMatrixOp load) {
        return findAccessFault(load, cast<gpu::MMAMatrixType>(load.getType()),
                               load.getSrcMemref(), target);
      })
      .Case([&](gpu::SubgroupMmaStoreMatrixOp store) {
        return findAccessFault(store, store.getSrc().getType(),
                               store.getDstMemref(), target);
      })
      .Case([&](gpu::SubgroupMmaElementwiseOp elementwise) {
        return findElementwiseFault(elementwise, target);
      })
      .Case<gpu::SubgroupMmaExtractThreadLocalOp,
            gpu::SubgroupMmaInsertThreadLocalOp>([](auto local) {
        return local.getIndices().size() == 1
                   ? ""
                   : "must have one index, because a thread's elements form a "
                     "flat list";
      })
      .Default([](Operation *) { return std::string(); });
}

} // namespace mlir::builders::lowering
