// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Rewrites the index dialect as arith ops on `index`, so that the later stages
// need to handle only arith. MLIR's own conversion to SPIR-V gives
// `index.floordivs` wrong quotients (llvm-project#214770), and makes
// `index.rems` an OpSRem, which Vulkan leaves undefined for negative operands.

#include "Stage.h"
#include "mlir/Dialect/Index/IR/IndexDialect.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"
#include "llvm/ADT/StringSwitch.h"

namespace mlir::builders::lowering {

/// The arith op with the same operands, result and meaning, if there is one.
static StringRef findTwin(Operation *op) {
  return llvm::StringSwitch<StringRef>(op->getName().stripDialect())
      .Case("add", "arith.addi")
      .Case("sub", "arith.subi")
      .Case("mul", "arith.muli")
      .Case("divs", "arith.divsi")
      .Case("divu", "arith.divui")
      .Case("ceildivs", "arith.ceildivsi")
      .Case("ceildivu", "arith.ceildivui")
      .Case("floordivs", "arith.floordivsi")
      .Case("rems", "arith.remsi")
      .Case("remu", "arith.remui")
      .Case("maxs", "arith.maxsi")
      .Case("maxu", "arith.maxui")
      .Case("mins", "arith.minsi")
      .Case("minu", "arith.minui")
      .Case("shl", "arith.shli")
      .Case("shrs", "arith.shrsi")
      .Case("shru", "arith.shrui")
      .Case("and", "arith.andi")
      .Case("or", "arith.ori")
      .Case("xor", "arith.xori")
      .Case("casts", "arith.index_cast")
      .Case("castu", "arith.index_castui")
      .Default("");
}

/// Builds the arith equivalent of the op. Returns null for a cast to or from a
/// signed or unsigned type, because arith supports only signless integers.
static Value convertIndexOp(Operation *op, const Target &target) {
  ImplicitLocOpBuilder b(op->getLoc(), op);
  Type type = op->getResult(0).getType();
  if (TypedAttr value; matchPattern(op, m_Constant(&value)))
    return arith::ConstantOp::create(b, value);
  if (isa<index::SizeOfOp>(op))
    return Scalar::index(b, target.indexWidth);
  if (auto compare = dyn_cast<index::CmpOp>(op))
    return arith::CmpIOp::create(
        b, *arith::symbolizeCmpIPredicate(stringifyEnum(compare.getPred())),
        compare.getLhs(), compare.getRhs());
  StringRef twin = findTwin(op);
  if (twin.empty() || !type.isSignlessIntOrIndex() ||
      !op->getOperand(0).getType().isSignlessIntOrIndex())
    return {};
  return b
      .OpBuilder::create(
          OperationState(op->getLoc(), twin, op->getOperands(), type))
      ->getResult(0);
}

#define GEN_PASS_DEF_CONVERTINDEXTOARITH
#include "Passes.h.inc"

struct ConvertIndexToArith
    : TargetStage<impl::ConvertIndexToArithBase<ConvertIndexToArith>> {
  LogicalResult runOnModule(ModuleOp module) override {
    for (Operation *op : collect(module))
      if (isa_and_present<index::IndexDialect>(op->getDialect()))
        if (Value converted = convertIndexOp(op, target))
          replace(op, converted);
    return success();
  }
};

} // namespace mlir::builders::lowering
