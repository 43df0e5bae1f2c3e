// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Makes a reference report what it does out of bounds.

#include "LowerForCPU.h"

#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Transforms/Passes.h"
#include "llvm/ADT/TypeSwitch.h"

namespace mlir::builders::check {

FailureOr<SmallVector<Site>> addChecks(ModuleOp module) {
  SmallVector<Site> sites;
  auto check = [&](ImplicitLocOpBuilder &b, Value index, Value extent,
                   StringRef fault) {
    Value site = arith::ConstantIndexOp::create(b, sites.size());
    sites.push_back({b.getLoc(), fault.str()});
    func::CallOp::create(b, checkIndexName, TypeRange(),
                         ValueRange{index, extent, site});
  };
  // MLIR's checks don't tell the index, and take a reshape's sizes on trust.
  auto checkAccess = [&](auto access) {
    ImplicitLocOpBuilder b(access.getLoc(), access);
    for (auto [dim, index] : llvm::enumerate(access.getIndices()))
      check(b, index, memref::DimOp::create(b, access.getMemref(), dim), "");
  };
  // A vector covers `shape` from `indices` on, in the dimensions that `map`
  // names.
  auto checkVector = [&](Operation *op, Value memory, ValueRange indices,
                         AffineMap map, ArrayRef<int64_t> shape) {
    ImplicitLocOpBuilder b(op->getLoc(), op);
    for (auto [dim, first] : llvm::enumerate(indices)) {
      std::optional<unsigned> axis =
          map.getResultPosition(b.getAffineDimExpr(dim));
      auto transfer = dyn_cast<VectorTransferOpInterface>(op);
      if (axis && transfer &&
          (transfer.getMask() || !transfer.isDimInBounds(*axis)))
        continue;
      Value size = memref::DimOp::create(b, memory, dim);
      Value rest =
          arith::ConstantIndexOp::create(b, axis ? shape[*axis] - 1 : 0);
      check(b, first, size, "");
      check(b, arith::AddIOp::create(b, first, rest), size, "");
    }
  };
  auto checkTransfer = [&](VectorTransferOpInterface op) {
    if (!isa<VectorType>(op.getShapedType().getElementType()) &&
        !isa<vector::MaskOp>(op->getParentOp()))
      checkVector(op, op.getBase(), op.getIndices(), op.getPermutationMap(),
                  op.getVectorType().getShape());
  };
  auto checkReshape = [&](memref::ExpandShapeOp op) {
    ImplicitLocOpBuilder b(op.getLoc(), op);
    SmallVector<Value> sizes = getValueOrCreateConstantIndexOp(
        b, op.getLoc(),
        getMixedValues(op.getStaticOutputShape(), op.getOutputShape(), b));
    for (auto [dim, group] : llvm::enumerate(op.getReassociationIndices())) {
      Value one = arith::ConstantIndexOp::create(b, 1), product = one;
      for (int64_t part : group)
        product = arith::MulIOp::create(b, product, sizes[part]);
      Value size = memref::DimOp::create(b, op.getSrc(), dim);
      check(b, arith::SubIOp::create(b, product, size), one,
            "the sizes don't multiply to the one that they split");
    }
  };
  module.walk([&](Operation *op) {
    TypeSwitch<Operation *>(op)
        .Case<memref::LoadOp, memref::StoreOp, memref::AtomicRMWOp,
              memref::GenericAtomicRMWOp>(checkAccess)
        .Case(checkTransfer)
        .Case(checkReshape);
  });

  PassManager passes(module.getContext());
  passes.addPass(createGenerateRuntimeVerificationPass());
  if (failed(passes.run(module)))
    return failure();
  module.walk([&](cf::AssertOp op) {
    // MLIR's message has the op, then "^ " and the fault, then the location.
    StringRef fault = op.getMsg().rsplit("\n^ ").second.split('\n').first;
    ImplicitLocOpBuilder b(op.getLoc(), op);
    check(b, arith::ConstantIndexOp::create(b, 0),
          arith::IndexCastUIOp::create(b, b.getIndexType(), op.getArg()),
          fault.empty() ? "an assertion doesn't hold" : fault);
    op.erase();
  });
  return sites;
}

} // namespace mlir::builders::check
