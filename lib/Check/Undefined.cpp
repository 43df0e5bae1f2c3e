// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Instruments a function so that its undefined behavior is visible on the CPU.
// An out-of-bounds access stops the function, and a poison value makes two runs
// give different results. Most of these steps are called by `lowerForCPU`.

#include "LowerForCPU.h"

#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Transforms/Passes.h"
#include "llvm/ADT/TypeSwitch.h"

#include <cmath>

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
  // These checks supplement MLIR's run-time verification, which doesn't report
  // the offending index, and doesn't verify a reshape's sizes.
  auto checkAccess = [&](auto access) {
    ImplicitLocOpBuilder b(access.getLoc(), access);
    for (auto [dim, index] : llvm::enumerate(access.getIndices()))
      check(b, index, memref::DimOp::create(b, access.getMemref(), dim), "");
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
            "the product of the output sizes is not the size of the source "
            "dimension");
    }
  };
  auto checkStep = [&](scf::ForOp loop) {
    if (getConstantIntValue(loop.getStep()) || loop.getUnsignedCmp())
      return;
    ImplicitLocOpBuilder b(loop.getLoc(), loop);
    Value step = getValueOrCreateCastToIndexLike(
        b, b.getLoc(), b.getIndexType(), loop.getStep());
    check(b, arith::ConstantIndexOp::create(b, 0), step,
          "the loop's step is not positive");
  };
  module.walk([&](Operation *op) {
    TypeSwitch<Operation *>(op)
        .Case<memref::LoadOp, memref::StoreOp>(checkAccess)
        .Case(checkStep)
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

void addAddressChecks(ModuleOp module, SmallVectorImpl<Site> &sites) {
  auto checker = module.lookupSymbol<LLVM::LLVMFuncOp>(checkAddressName);
  module.walk([&](Operation *op) {
    if (!isa<LLVM::LoadOp, LLVM::StoreOp>(op))
      return;
    Value address = op->getOperands().back(), base = address;
    while (auto step = base.getDefiningOp<LLVM::GEPOp>())
      base = step.getBase();
    ImplicitLocOpBuilder b(op->getLoc(), op);
    Value site = LLVM::ConstantOp::create(b, b.getI64IntegerAttr(sites.size()));
    sites.push_back({op->getLoc(), "the view reaches outside its allocation"});
    LLVM::CallOp::create(b, checker, ValueRange{base, address, site});
  });
}

/// Builds the condition that the position of a `vector.extract` or
/// `vector.insert` is in bounds. Returns null if the position is constant.
static Value findWhereInside(ImplicitLocOpBuilder &b,
                             ArrayRef<OpFoldResult> position, VectorType type) {
  Value isInside;
  for (auto [index, extent] : llvm::zip(position, type.getShape()))
    if (auto dynamic = dyn_cast<Value>(index)) {
      Value here =
          arith::CmpIOp::create(b, arith::CmpIPredicate::ult, dynamic,
                                arith::ConstantIndexOp::create(b, extent));
      isInside = isInside ? arith::AndIOp::create(b, isInside, here) : here;
    }
  return isInside;
}

/// Builds the condition that the op's result is not poison. Returns null for an
/// op that isn't checked.
static Value findWhereDefined(ImplicitLocOpBuilder &b, Operation *op) {
  if (auto extract = dyn_cast<vector::ExtractOp>(op))
    return findWhereInside(b, extract.getMixedPosition(),
                           extract.getSourceVectorType());
  if (auto insert = dyn_cast<vector::InsertOp>(op))
    return findWhereInside(b, insert.getMixedPosition(),
                           insert.getDestVectorType());
  bool isShift = isa<arith::ShLIOp, arith::ShRSIOp, arith::ShRUIOp>(op);
  if (!isShift && !isa<arith::FPToSIOp, arith::FPToUIOp>(op))
    return nullptr;
  Type result = getElementTypeOrSelf(op->getResult(0));
  unsigned width = result.isIndex() ? 64 : result.getIntOrFloatBitWidth();
  Value operand = op->getOperands().back();
  auto splat = [&](TypedAttr number) -> Value {
    if (auto vector = dyn_cast<VectorType>(operand.getType()))
      number = DenseElementsAttr::get(vector, Attribute(number));
    return arith::ConstantOp::create(b, number);
  };
  if (isShift)
    return arith::CmpIOp::create(b, arith::CmpIPredicate::ule, operand,
                                 splat(b.getIntegerAttr(result, width - 1)));

  bool isSigned = isa<arith::FPToSIOp>(op);
  double limit = std::ldexp(1, int(width) - isSigned);
  auto compare = [&](arith::CmpFPredicate predicate, double bound) {
    return arith::CmpFOp::create(
        b, predicate, operand,
        splat(b.getFloatAttr(getElementTypeOrSelf(operand), bound)));
  };
  // For a wide integer type, `least - 1` rounds to `least` as a float, so
  // equality needs a separate test.
  double least = isSigned ? -limit : 0;
  Value above = compare(arith::CmpFPredicate::OGT, least - 1);
  above =
      arith::OrIOp::create(b, above, compare(arith::CmpFPredicate::OEQ, least));
  return arith::AndIOp::create(b, above,
                               compare(arith::CmpFPredicate::OLT, limit));
}

/// Builds a value of the op's result type by reading uninitialized memory.
static Value makeUnset(Operation *op) {
  Type type = op->getResult(0).getType();
  auto b = ImplicitLocOpBuilder::atBlockBegin(
      op->getLoc(), &op->getParentOfType<func::FuncOp>().front());
  Value memory = memref::AllocOp::create(
      b, MemRefType::get({}, getElementTypeOrSelf(type)));
  Value number = memref::LoadOp::create(b, memory, ValueRange());
  memref::DeallocOp::create(b, memory);
  return isa<VectorType>(type) ? vector::BroadcastOp::create(b, type, number)
                               : number;
}

void keepUnusedOps(ModuleOp module) {
  SmallVector<OpResult> unused;
  module.walk([&](Operation *op) {
    if (isOpTriviallyDead(op))
      llvm::append_range(unused, op->getResults());
  });
  SymbolTable symbols(module);
  for (OpResult result : unused) {
    // A call may have any effect, even if the function is empty.
    ImplicitLocOpBuilder b(result.getLoc(), module.getContext());
    auto user = func::FuncOp::create(b, "mlir_builders_use",
                                     b.getFunctionType(result.getType(), {}));
    symbols.insert(user);
    b.setInsertionPointToEnd(user.addEntryBlock());
    func::ReturnOp::create(b);
    b.setInsertionPointAfterValue(result);
    func::CallOp::create(b, user, result);
  }
}

void exposeUndefinedValues(ModuleOp module) {
  module.walk([](Operation *op) {
    ImplicitLocOpBuilder b(op->getLoc(), op);
    if (auto stack = dyn_cast<memref::AllocaOp>(op)) {
      IRRewriter(op).replaceOpWithNewOp<memref::AllocOp>(
          op, stack.getType(), stack.getDynamicSizes(),
          stack.getSymbolOperands());
      return;
    }
    if (op->getNumResults() != 1 || !op->getParentOfType<func::FuncOp>())
      return;
    Value result = op->getResult(0);
    if (!result.getType().isIntOrIndexOrFloat() &&
        !isa<VectorType>(result.getType()))
      return;
    if (isa<ub::PoisonOp>(op))
      return result.replaceAllUsesWith(makeUnset(op));
    if (Value isDefined = findWhereDefined(b, op)) {
      b.setInsertionPointAfter(op);
      auto choice =
          arith::SelectOp::create(b, isDefined, result, makeUnset(op));
      result.replaceAllUsesExcept(choice, choice);
    }
  });
}

} // namespace mlir::builders::check
