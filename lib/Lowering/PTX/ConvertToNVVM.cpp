// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Converts each `gpu.module` to the LLVM and NVVM dialects with MLIR's passes.

#include "Stage.h"
#include "mlir/Conversion/GPUToNVVM/GPUToNVVMPass.h"
#include "mlir/Conversion/ReconcileUnrealizedCasts/ReconcileUnrealizedCasts.h"
#include "mlir/Conversion/SCFToControlFlow/SCFToControlFlow.h"
#include "mlir/Conversion/VectorToLLVM/ConvertVectorToLLVMPass.h"

namespace mlir::builders::lowering {

/// MLIR would call libdevice for the first of these ops, and lacks the second.
static void useIntrinsics(gpu::GPUFuncOp kernel) {
  for (auto op : collect<math::FmaOp>(kernel)) {
    ImplicitLocOpBuilder b(op.getLoc(), op);
    replace(op, builders::make<LLVM::FMAOp>(b)
                    .a(op.getA())
                    .b(op.getB())
                    .c(op.getC())
                    .build()
                    .getResult());
  }
  for (auto op : collect<math::TruncOp>(kernel)) {
    ImplicitLocOpBuilder b(op.getLoc(), op);
    replace(op, LLVM::FTruncOp::create(b, op.getOperand()).getResult());
  }
}

#define GEN_PASS_DEF_CONVERTTONVVM
#include "Passes.h.inc"

struct ConvertToNVVM : TargetStage<impl::ConvertToNVVMBase<ConvertToNVVM>> {
  LogicalResult convert(gpu::GPUModuleOp kernels) {
    kernels.removeTargetsAttr();
    llvm::for_each(kernels.getOps<gpu::GPUFuncOp>(), useIntrinsics);
    ConvertGpuOpsToNVVMOpsOptions options;
    options.useBarePtrCallConv = true;
    if (failed(runPasses(kernels, createConvertVectorToLLVMPass(),
                         createSCFToControlFlowPass(),
                         createConvertGpuOpsToNVVMOps(options),
                         createReconcileUnrealizedCastsPass())))
      return failure();
    // LLVM would align each to its element, but a matrix needs more.
    for (auto global : kernels.getOps<LLVM::GlobalOp>())
      global.setAlignment(std::max<uint64_t>(global.getAlignment().value_or(0),
                                             target.getWorkgroupAlignment()));
    return checkLowered(
        kernels, (Twine("PTX") + otherOpsAdvice).str(), [](Operation *op) {
          StringRef dialect = op->getName().getDialectNamespace();
          return dialect == "llvm" || dialect == "nvvm";
        });
  }

  LogicalResult runOnModule(ModuleOp module) override {
    for (auto kernels : module.getOps<gpu::GPUModuleOp>())
      if (failed(convert(kernels)))
        return failure();
    return success();
  }
};

} // namespace mlir::builders::lowering
