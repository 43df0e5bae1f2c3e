// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The order of the stages, and the three passes that run them all. The section
// "The lowering" of docs/internals/architecture.md explains the pipelines.

#include "Stage.h"
#include "UserOps.h"
#include "mlir-builders/Lowering/Passes.h"
#include "mlir/Conversion/AffineToStandard/AffineToStandard.h"
#include "mlir/Conversion/ComplexToStandard/ComplexToStandard.h"
#include "mlir/Conversion/VectorToSCF/VectorToSCF.h"
#include "mlir/Dialect/Affine/Transforms/Passes.h"
#include "mlir/Dialect/Arith/Transforms/Passes.h"
#include "mlir/Dialect/GPU/Transforms/Passes.h"
#include "mlir/Dialect/Linalg/Passes.h"
#include "mlir/Dialect/MemRef/Transforms/Passes.h"
#include "mlir/Dialect/SPIRV/Transforms/Passes.h"

namespace mlir::builders::lowering {

#define GEN_PASS_DEF_LOWERTOPTX
#define GEN_PASS_DEF_LOWERTOSPIRV
#define GEN_PASS_DEF_LOWERTOLLVM
#define GEN_PASS_REGISTRATION
#include "Passes.h.inc"

/// A pass that lowers to a GPU target.
template <typename Generated>
struct GPULowering : Stage<Generated> {
  using Stage<Generated>::Stage;

  /// Runs the stages that both GPU targets start with. They create the kernels,
  /// check them, and simplify them until only loops and branches of scalar and
  /// matrix ops remain. `attach` is the stage that records the target.
  LogicalResult prepareKernels(ModuleOp module, std::unique_ptr<Pass> attach) {
    if (failed(this->runPasses(
            module, std::move(attach), createConvertIndexToArith(),
            createDropOverflowFlags(), createGuardIndexCasts(),
            createSelectDeviceFunctions(), createBufferize(), createLaunchOps(),
            createOutlineKernels(), createGpuLaunchSinkIndexComputationsPass(),
            createGpuKernelOutliningPass())))
      return failure();

    // Keep going after a stage fails. Later stages skip the kernels that had an
    // error, so that one run reports the errors of all kernels.
    bool sound = true;
    auto run = [&](std::unique_ptr<Pass> stage) {
      sound &= succeeded(this->runPasses(module, std::move(stage)));
    };
    auto runOnKernels = [&](auto... passes) {
      OpPassManager pm(gpu::GPUFuncOp::getOperationName());
      (pm.addPass(std::move(passes)), ...);
      sound &= succeeded(forEachKernel(module, [&](gpu::GPUFuncOp kernel) {
        return this->runPipeline(pm, kernel);
      }));
    };
    run(createInlineCalls());
    run(createCheckKernels());
    run(createPassSizes());
    run(createDistributeLoops());
    run(createUseMatrixUnits());
    run(createSettleBlockSize());
    run(createOrderMatrixAccesses());
    run(createDistributeWarps());
    run(createExpandCompoundOps());
    runOnKernels(
        createConvertLinalgToLoopsPass(), createConvertComplexToStandardPass(),
        affine::createAffineExpandIndexOpsPass(), createLowerAffinePass());
    // Lowering Affine has turned each `affine.parallel` into an `scf.parallel`,
    // so distribute the loops again.
    run(createDistributeLoops());
    run(createScalarizeVectors());
    run(createExpandCollectives());
    runOnKernels(createExpandDynamicReshapes(),
                 memref::createExpandStridedMetadataPass(),
                 createLowerAffinePass(), createSafeCanonicalizer(),
                 createCSEPass());
    run(createPlaceMemory());
    return success(sound);
  }
};

/// Lowers a `func.func` of Linalg, Affine and vector ops to loops and 1-D
/// vectors.
static void addLoopStages(OpPassManager &pm) {
  pm.addPass(createExpandDynamicReshapes());
  pm.addPass(createConvertLinalgToLoopsPass());
  pm.addPass(memref::createFoldMemRefAliasOpsPass());
  pm.addPass(createLowerVectorOps());
  pm.addPass(createConvertVectorToSCFPass(
      VectorTransferToSCFOptions().enableFullUnroll()));
  pm.addPass(memref::createExpandStridedMetadataPass());
  pm.addPass(createLowerAffinePass());
  pm.addPass(arith::createArithExpandOpsPass());
  pm.addPass(createSafeCanonicalizer());
  pm.addPass(createCSEPass());
}

struct LowerToPTX : GPULowering<impl::LowerToPTXBase<LowerToPTX>> {
  using GPULowering::GPULowering;
  LogicalResult runOnModule(ModuleOp module) override {
    UserOps wording(module, "PTX");
    if (failed(prepareKernels(module, createAttachChip({chip}))))
      return failure();
    OpPassManager pm(module->getName());
    pm.addPass(createPrepareForPTX());
    pm.addPass(createExpandArith());
    // Remove the helper functions that were inlined. Any others are still
    // called.
    pm.nest<gpu::GPUModuleOp>().addPass(createSymbolDCEPass());
    pm.addPass(createEmulateTypes());
    addLoopStages(pm.nest<gpu::GPUModuleOp>().nest<func::FuncOp>());
    pm.addPass(createConvertToNVVM());
    pm.addPass(createSerializePTX());
    pm.addPass(createWriteFiles({outputDir}));
    return runPipeline(pm, module);
  }
};

struct LowerToSPIRV : GPULowering<impl::LowerToSPIRVBase<LowerToSPIRV>> {
  using GPULowering::GPULowering;
  LogicalResult runOnModule(ModuleOp module) override {
    UserOps wording(module, "SPIR-V");
    if (failed(prepareKernels(module, createAttachDevice({profile}))))
      return failure();
    OpPassManager pm(module->getName());
    pm.addPass(createPrepareForSPIRV());
    pm.addPass(createSimplifyControlFlow());
    pm.addPass(createResolveChoices());
    pm.addPass(createFlattenMemory());
    pm.addPass(createExpandArith());
    pm.addPass(createExpandMath());
    pm.addPass(createEmulateTypes());
    pm.addPass(createWriteSPIRVOps());
    pm.addPass(createConvertToSPIRV());
    pm.addPass(createChooseMemoryModel());
    pm.addNestedPass<spirv::ModuleOp>(
        spirv::createSPIRVLowerABIAttributesPass());
    pm.addPass(createCheckSPIRV());
    pm.addNestedPass<spirv::ModuleOp>(spirv::createSPIRVUpdateVCEPass());
    pm.addPass(createCompleteSPIRV());
    pm.addPass(createSerializeSPIRV());
    pm.addPass(createWriteFiles({outputDir}));
    return runPipeline(pm, module);
  }
};

struct LowerToLLVM : Stage<impl::LowerToLLVMBase<LowerToLLVM>> {
  using Stage::Stage;
  LogicalResult runOnModule(ModuleOp module) override {
    for (Operation *op : collect(module))
      if (isa<gpu::GPUModuleOp, gpu::LaunchOp>(op))
        return op->emitOpError("is code for a GPU; run --lower-to-ptx first");
    OpPassManager pm(module->getName());
    pm.addPass(createDropOverflowFlags());
    pm.addPass(createGuardIndexCasts({/*forHost=*/true}));
    pm.addPass(createBufferize({/*returnResults=*/true}));
    addLoopStages(pm.nest<func::FuncOp>());
    pm.addPass(createMakeGPUOpsAsync());
    pm.addPass(createConvertHostToLLVM());
    pm.addPass(createWriteFiles({outputDir}));
    return runPipeline(pm, module);
  }
};

} // namespace mlir::builders::lowering

namespace mlir::builders {

std::unique_ptr<Pass> createLowerToPTXPass(const LowerToPTXOptions &options) {
  return lowering::createLowerToPTX({options.chip, options.outputDir});
}

std::unique_ptr<Pass>
createLowerToSPIRVPass(const LowerToSPIRVOptions &options) {
  return lowering::createLowerToSPIRV({options.profile, options.outputDir});
}

std::unique_ptr<Pass> createLowerToLLVMPass(const LowerToLLVMOptions &options) {
  return lowering::createLowerToLLVM({options.outputDir});
}

void registerLoweringPasses() { lowering::registerGeneratedPasses(); }

} // namespace mlir::builders
