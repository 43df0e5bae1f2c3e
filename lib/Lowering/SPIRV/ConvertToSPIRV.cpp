// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Converts each `gpu.module` to a `spirv.module` with MLIR's patterns, after
// WriteSPIRVOps.cpp has replaced the ops that they can't handle. Loops and
// branches are converted by this file instead, because MLIR's conversion of a
// loop loses the initial values if the loop runs zero times.

#include "SPIRV/SPIRV.h"
#include "mlir/Conversion/ArithToSPIRV/ArithToSPIRV.h"
#include "mlir/Conversion/IndexToSPIRV/IndexToSPIRV.h"
#include "mlir/Conversion/MathToSPIRV/MathToSPIRV.h"
#include "mlir/Conversion/MemRefToSPIRV/MemRefToSPIRV.h"
#include "mlir/Conversion/VectorToSPIRV/VectorToSPIRV.h"
#include "mlir/Dialect/SCF/Transforms/Patterns.h"

namespace mlir::builders::lowering {

namespace {
/// Holds the values that pass between blocks in variables, so that the
/// serializer needs no phis.
class Variables {
public:
  Variables(ImplicitLocOpBuilder &b, TypeRange types) : b(b) {
    auto storage = spirv::StorageClass::Function;
    for (Type type : types)
      pointers.push_back(builders::make<spirv::VariableOp>(b)
                             .pointer(spirv::PointerType::get(type, storage))
                             .storageClass(storage)
                             .build());
  }
  void store(ValueRange values) {
    for (auto [pointer, value] : llvm::zip(pointers, values))
      builders::create<spirv::StoreOp>(b).ptr(pointer).value(value).build();
  }
  SmallVector<Value> load() {
    return llvm::map_to_vector(pointers, [&](Value pointer) -> Value {
      return spirv::LoadOp::create(b, pointer);
    });
  }

private:
  ImplicitLocOpBuilder &b;
  SmallVector<Value> pointers;
};
} // namespace

/// Moves the region's ops to the insertion point of `b`, and returns the
/// operands of its terminator.
static SmallVector<Value> moveHere(ImplicitLocOpBuilder &b, Region &region,
                                   ValueRange arguments) {
  if (region.empty())
    return {};
  Operation *terminator = region.front().getTerminator();
  IRRewriter(b).inlineBlockBefore(&region.front(), b.getBlock(),
                                  b.getInsertionPoint(), arguments);
  SmallVector<Value> yielded = terminator->getOperands();
  terminator->erase();
  return yielded;
}

static void writeSelection(scf::IfOp op) {
  ImplicitLocOpBuilder b(op.getLoc(), op);
  Variables results(b, op.getResultTypes());
  Region &body =
      spirv::SelectionOp::create(b, spirv::SelectionControl::None).getBody();
  Block *header = &body.emplaceBlock(), *taken = &body.emplaceBlock(),
        *other = &body.emplaceBlock(), *merge = &body.emplaceBlock();
  b.setInsertionPointToEnd(header);
  builders::make<spirv::BranchConditionalOp>(b)
      .condition(op.getCondition())
      .trueTarget(taken)
      .falseTarget(other)
      .build();
  for (auto [block, region] : {std::pair(taken, &op.getThenRegion()),
                               std::pair(other, &op.getElseRegion())}) {
    b.setInsertionPointToEnd(block);
    results.store(moveHere(b, *region, {}));
    spirv::BranchOp::create(b, merge);
  }
  b.setInsertionPointToEnd(merge);
  spirv::MergeOp::create(b);
  b.setInsertionPoint(op);
  replace(op, results.load());
}

static void writeLoop(scf::WhileOp op) {
  ImplicitLocOpBuilder b(op.getLoc(), op);
  Variables carried(b, op.getInits().getTypes()),
      results(b, op.getResultTypes());
  carried.store(op.getInits());
  Region &body = spirv::LoopOp::create(b, spirv::LoopControl::None).getBody();
  Block *entry = &body.emplaceBlock(), *header = &body.emplaceBlock(),
        *test = &body.emplaceBlock(), *trip = &body.emplaceBlock(),
        *next = &body.emplaceBlock(), *merge = &body.emplaceBlock();
  for (auto [from, to] : {std::pair(entry, header), std::pair(header, test),
                          std::pair(next, header)}) {
    b.setInsertionPointToEnd(from);
    spirv::BranchOp::create(b, to);
  }
  b.setInsertionPointToEnd(test);
  SmallVector<Value> verdict = moveHere(b, op.getBefore(), carried.load());
  results.store(ArrayRef(verdict).drop_front());
  builders::make<spirv::BranchConditionalOp>(b)
      .condition(verdict[0])
      .trueTarget(trip)
      .falseTarget(merge)
      .build();
  b.setInsertionPointToEnd(trip);
  carried.store(moveHere(b, op.getAfter(), results.load()));
  spirv::BranchOp::create(b, next);
  b.setInsertionPointToEnd(merge);
  spirv::MergeOp::create(b);
  b.setInsertionPoint(op);
  replace(op, results.load());
}

static LogicalResult applyPatterns(gpu::GPUModuleOp kernels,
                                   const SPIRVTypeConverter &types) {
  auto target = SPIRVConversionTarget::get(types.getTargetEnv().getAttr());
  RewritePatternSet patterns(kernels.getContext());
  populateGPUToSPIRVPatterns(types, patterns);
  populateGpuWMMAToSPIRVCoopMatrixKHRConversionPatterns(types, patterns);
  arith::populateArithToSPIRVPatterns(types, patterns);
  index::populateIndexToSPIRVPatterns(types, patterns);
  populateMathToSPIRVPatterns(types, patterns);
  populateMemRefToSPIRVPatterns(types, patterns);
  populateVectorToSPIRVPatterns(types, patterns);
  scf::populateSCFStructuralTypeConversionsAndLegality(types, patterns,
                                                       *target);
  target->addLegalOp<UnrealizedConversionCastOp>();
  ConversionConfig config;
  config.buildMaterializations = false;
  // Try the patterns before folding, which would remove the casts that round.
  config.foldingMode = DialectConversionFoldingMode::AfterPatterns;
  return applyPartialConversion(kernels, *target, std::move(patterns), config);
}

/// Erases everything but the kernels, and gives them the attributes that the
/// conversion patterns need.
static void prepareModule(gpu::GPUModuleOp kernels) {
  kernels.removeTargetsAttr();
  kernels->removeDiscardableAttr(spirv::getTargetEnvAttrName());
  for (auto kernel : kernels.getOps<gpu::GPUFuncOp>()) {
    // Drop the other attributes, because the serializer would treat each as a
    // decoration.
    kernel->setDiscardableAttrs(llvm::filter_to_vector(
        kernel->getDiscardableAttrs(), [](auto attribute) {
          return attribute.getName() == "sym_name" ||
                 attribute.getName() ==
                     gpu::GPUDialect::getKernelFuncAttrName();
        }));
    kernel->setAttr(spirv::getEntryPointABIAttrName(),
                    spirv::getEntryPointABIAttr(kernel.getContext(),
                                                *kernel.getKnownBlockSize()));
  }
  for (Operation &op : llvm::make_early_inc_range(kernels.getOps()))
    if (!isa<gpu::GPUFuncOp>(op))
      op.erase();
}

static LogicalResult convertToSPIRV(gpu::GPUModuleOp kernels,
                                    const Target &target) {
  DeviceTypeConverter types(target);
  prepareModule(kernels);
  // Convert a copy, because the conversion replaces it with a `spirv.module`
  // and SerializeSPIRV.cpp still needs the original.
  auto copy = cast<gpu::GPUModuleOp>(OpBuilder(kernels).clone(*kernels));
  if (failed(applyPatterns(copy, types)))
    return failure();
  auto module = dyn_cast<spirv::ModuleOp>(kernels->getPrevNode());
  if (!module)
    return kernels.emitOpError("has no lowering to SPIR-V for ") << target.name;

  reconcileUnrealizedCasts(collect<UnrealizedConversionCastOp>(module));
  if (failed(checkLowered(
          module, (Twine("SPIR-V") + otherOpsAdvice).str(), [](Operation *op) {
            return op->getName().getDialectNamespace() == "spirv" ||
                   isa<scf::IfOp, scf::WhileOp, scf::YieldOp, scf::ConditionOp>(
                       op);
          })))
    return failure();
  for (auto op : collect<scf::IfOp>(module))
    writeSelection(op);
  for (auto op : collect<scf::WhileOp>(module))
    writeLoop(op);

  // Without `no_contraction`, a driver may fuse and reorder float arithmetic,
  // as under -ffast-math.
  module.walk([](Operation *op) {
    if (isa<spirv::FAddOp, spirv::FSubOp, spirv::FMulOp, spirv::FDivOp>(op) &&
        isa<FloatType>(op->getResult(0).getType()))
      op->setAttr("no_contraction", UnitAttr::get(op->getContext()));
  });
  // MLIR's conversion drops the signs of integer matrices.
  module.walk([&](MulAdd op) {
    const Tile *tile = target.findTile(getTile(op));
    if (tile && getSignFlags(*tile) != MulAddFlags::None)
      op.setMatrixOperands(getSignFlags(*tile));
  });
  module->setAttr(sourceMark, kernels.getSymNameAttr());
  return success();
}

#define GEN_PASS_DEF_CONVERTTOSPIRV
#include "Passes.h.inc"

struct ConvertToSPIRV : TargetStage<impl::ConvertToSPIRVBase<ConvertToSPIRV>> {
  LogicalResult runOnModule(ModuleOp module) override {
    for (auto kernels : llvm::to_vector(module.getOps<gpu::GPUModuleOp>()))
      if (failed(convertToSPIRV(kernels, target)))
        return failure();
    return success();
  }
};

} // namespace mlir::builders::lowering
