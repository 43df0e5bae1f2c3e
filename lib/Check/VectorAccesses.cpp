// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Rewrites the vector ops that access memory as loops over their lanes. Each
// active lane then gets the bounds check of a scalar access, and the result
// doesn't depend on MLIR's lowering of masks and permutation maps. This is a
// step of `lowerForCPU`, just before the checks are added.

#include "LowerForCPU.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "llvm/ADT/TypeSwitch.h"

namespace mlir::builders::check {

namespace {
/// The element of memory that one lane accesses, if it is active.
struct Lane {
  Value isActive;
  SmallVector<Value> indices;
};

class AccessExpander {
public:
  explicit AccessExpander(Operation *op) : op(op), b(op->getLoc(), op) {}
  void expand();

private:
  Value constant(int64_t number) {
    return arith::ConstantIndexOp::create(b, number);
  }
  Value add(Value x, Value y) { return arith::AddIOp::create(b, x, y); }
  Value multiply(Value x, Value y) { return arith::MulIOp::create(b, x, y); }
  Value extract(Value flat, Value lane) {
    return vector::ExtractOp::create(b, flat, OpFoldResult(lane));
  }
  /// A null mask is all true.
  Value isSet(Value flatMask, Value lane) {
    return flatMask ? extract(flatMask, lane)
                    : arith::ConstantIntOp::create(b, 1, 1);
  }
  Value flatten(Value vector);

  // In these methods, `vector` is the value that a write stores, or the value
  // that the inactive lanes of a read get.
  void forEachLane(Value memory, Value vector,
                   function_ref<Lane(Value)> locate);
  void expandBox(Value memory, ValueRange start, Value vector, Value mask,
                 AffineMap map = {}, ArrayRef<bool> inBounds = {});
  void expandIndexed(Value memory, ValueRange start, Value offsets,
                     Value vector, Value mask);
  void expandPacked(Value memory, ValueRange start, Value vector, Value mask);

  Operation *op;
  ImplicitLocOpBuilder b;
};
} // namespace

Value AccessExpander::flatten(Value vector) {
  if (!vector)
    return vector;
  auto type = cast<VectorType>(vector.getType());
  return b.createOrFold<vector::ShapeCastOp>(
      VectorType::get(type.getNumElements(), type.getElementType()), vector);
}

/// Replaces the op by a loop over its lanes, in row-major order.
void AccessExpander::forEachLane(Value memory, Value vector,
                                 function_ref<Lane(Value)> locate) {
  auto type = cast<VectorType>(vector.getType());
  bool isRead = op->getNumResults() != 0;
  Value flat = flatten(vector), zero = constant(0),
        count = constant(type.getNumElements());
  auto loop = scf::ForOp::create(b, zero, count, constant(1), flat);
  b.setInsertionPointToStart(loop.getBody());
  Value number = loop.getInductionVar(), sofar = loop.getRegionIterArg(0);
  Lane lane = locate(number);
  auto branch = scf::IfOp::create(b, flat.getType(), lane.isActive,
                                  /*withElseRegion=*/true);
  scf::YieldOp::create(b, branch.getResults());
  b.setInsertionPointToStart(branch.elseBlock());
  scf::YieldOp::create(b, sofar);

  b.setInsertionPointToStart(branch.thenBlock());
  if (isRead)
    sofar = vector::InsertOp::create(
        b, memref::LoadOp::create(b, memory, lane.indices), sofar,
        OpFoldResult(number));
  else
    memref::StoreOp::create(b, extract(flat, number), memory, lane.indices);
  scf::YieldOp::create(b, sofar);

  b.setInsertionPoint(op);
  if (isRead)
    op->getResult(0).replaceAllUsesWith(
        b.createOrFold<vector::ShapeCastOp>(type, loop.getResult(0)));
  op->erase();
}

/// Expands an access to a rectangular region of memory that begins at `start`.
/// `map` and `inBounds` mean the same as on a transfer op. By default the
/// vector maps to the innermost dimensions, and all of them are in bounds.
void AccessExpander::expandBox(Value memory, ValueRange start, Value vector,
                               Value mask, AffineMap map,
                               ArrayRef<bool> inBounds) {
  ArrayRef<int64_t> shape = cast<VectorType>(vector.getType()).getShape();
  SmallVector<int64_t> strides = computeStrides(shape);
  if (!map)
    map = AffineMap::getMinorIdentityMap(start.size(), shape.size(),
                                         b.getContext());
  mask = flatten(mask);
  forEachLane(memory, vector, [&](Value number) {
    Lane lane{isSet(nullptr, number), start};
    // A mask's dimensions are in the order of the memory's, not the vector's.
    Value inMask = constant(0);
    for (auto [dim, index] : llvm::enumerate(lane.indices)) {
      std::optional<unsigned> axis =
          map.getResultPosition(b.getAffineDimExpr(dim));
      if (!axis)
        continue;
      Value extent = constant(shape[*axis]);
      Value position = arith::RemUIOp::create(
          b, arith::DivUIOp::create(b, number, constant(strides[*axis])),
          extent);
      index = add(index, position);
      inMask = add(multiply(inMask, extent), position);
      if (!inBounds.empty() && !inBounds[*axis])
        lane.isActive = arith::AndIOp::create(
            b, lane.isActive,
            arith::CmpIOp::create(b, arith::CmpIPredicate::slt, index,
                                  memref::DimOp::create(b, memory, dim)));
    }
    lane.isActive =
        arith::AndIOp::create(b, lane.isActive, isSet(mask, inMask));
    return lane;
  });
}

/// Expands a gather or a scatter. Its offsets count elements in memory and may
/// reach into other rows, so it accesses a flat view of the memref's whole
/// span.
void AccessExpander::expandIndexed(Value memory, ValueRange start,
                                   Value offsets, Value vector, Value mask) {
  auto parts = memref::ExtractStridedMetadataOp::create(b, memory);
  Value first = constant(0), span = constant(1);
  for (auto [index, size, stride] :
       llvm::zip(start, parts.getSizes(), parts.getStrides())) {
    first = add(first, multiply(index, stride));
    span = add(span, multiply(add(size, constant(-1)), stride));
  }
  auto type = MemRefType::get(
      ShapedType::kDynamic, getElementTypeOrSelf(memory),
      StridedLayoutAttr::get(b.getContext(), ShapedType::kDynamic, 1));
  Value view = memref::ReinterpretCastOp::create(
      b, type, parts.getBaseBuffer(), OpFoldResult(parts.getOffset()),
      ArrayRef<OpFoldResult>(OpFoldResult(span)),
      ArrayRef<OpFoldResult>(OpFoldResult(b.getIndexAttr(1))));
  mask = flatten(mask);
  offsets = flatten(offsets);
  forEachLane(view, vector, [&](Value number) {
    Value offset = extract(offsets, number);
    if (!offset.getType().isIndex())
      offset = arith::IndexCastOp::create(b, b.getIndexType(), offset);
    return Lane{isSet(mask, number), {add(first, offset)}};
  });
}

/// Expands an expanding load or a compressing store, whose active lanes access
/// consecutive elements.
void AccessExpander::expandPacked(Value memory, ValueRange start, Value vector,
                                  Value mask) {
  Value next =
      memref::AllocOp::create(b, MemRefType::get({}, b.getIndexType()));
  memref::StoreOp::create(b, start.back(), next, ValueRange());
  mask = flatten(mask);
  forEachLane(memory, vector, [&](Value number) {
    Lane lane{isSet(mask, number), start};
    lane.indices.back() = memref::LoadOp::create(b, next, ValueRange());
    Value taken =
        arith::IndexCastUIOp::create(b, b.getIndexType(), lane.isActive);
    memref::StoreOp::create(b, add(lane.indices.back(), taken), next,
                            ValueRange());
    return lane;
  });
}

void AccessExpander::expand() {
  using namespace vector;
  auto expandTransfer = [&](auto op, Value vector) {
    expandBox(op.getBase(), op.getIndices(), vector, op.getMask(),
              op.getPermutationMap(), op.getInBoundsValues());
  };
  TypeSwitch<Operation *>(op)
      .Case([&](TransferReadOp op) {
        expandTransfer(
            op, BroadcastOp::create(b, op.getVectorType(), op.getPadding()));
      })
      .Case(
          [&](TransferWriteOp op) { expandTransfer(op, op.getValueToStore()); })
      .Case([&](LoadOp op) {
        expandBox(op.getBase(), op.getIndices(),
                  arith::ConstantOp::create(b, b.getZeroAttr(op.getType())),
                  nullptr);
      })
      .Case([&](StoreOp op) {
        expandBox(op.getBase(), op.getIndices(), op.getValueToStore(), nullptr);
      })
      .Case([&](MaskedLoadOp op) {
        expandBox(op.getBase(), op.getIndices(), op.getPassThru(),
                  op.getMask());
      })
      .Case([&](MaskedStoreOp op) {
        expandBox(op.getBase(), op.getIndices(), op.getValueToStore(),
                  op.getMask());
      })
      .Case([&](GatherOp op) {
        expandIndexed(op.getBase(), op.getOffsets(), op.getIndices(),
                      op.getPassThru(), op.getMask());
      })
      .Case([&](ScatterOp op) {
        expandIndexed(op.getBase(), op.getOffsets(), op.getIndices(),
                      op.getValueToStore(), op.getMask());
      })
      .Case([&](ExpandLoadOp op) {
        expandPacked(op.getBase(), op.getIndices(), op.getPassThru(),
                     op.getMask());
      })
      .Case([&](CompressStoreOp op) {
        expandPacked(op.getBase(), op.getIndices(), op.getValueToStore(),
                     op.getMask());
      });
}

void scalarizeVectorAccesses(ModuleOp module) {
  // A memref of vectors is left to MLIR.
  auto isPlainMemory = [](Type type) {
    auto memory = dyn_cast<MemRefType>(type);
    return memory && memory.isStrided() &&
           !isa<VectorType>(memory.getElementType());
  };
  module.walk([&](Operation *op) {
    if (llvm::any_of(op->getOperandTypes(), isPlainMemory) &&
        !isa<vector::MaskOp>(op->getParentOp()))
      AccessExpander(op).expand();
  });
}

} // namespace mlir::builders::check
