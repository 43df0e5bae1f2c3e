// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Converts each `gpu.module` to the LLVM and NVVM dialects with MLIR's passes.
// It then reports any op that they left unconverted. SerializePTX.cpp compiles
// the result.

#include "Stage.h"
#include "mlir/Conversion/GPUToNVVM/GPUToNVVMPass.h"
#include "mlir/Conversion/ReconcileUnrealizedCasts/ReconcileUnrealizedCasts.h"
#include "mlir/Conversion/SCFToControlFlow/SCFToControlFlow.h"
#include "mlir/Conversion/VectorToLLVM/ConvertVectorToLLVMPass.h"

namespace mlir::builders::lowering {

/// Replaces a math op that is a single PTX instruction with LLVM's intrinsic.
/// MLIR's conversion lacks some of these ops, and for others calls libdevice,
/// whose square root is only approximate.
static void useIntrinsic(Operation *op) {
  StringRef name = TypeSwitch<Operation *, StringRef>(op)
                       .Case([](math::FmaOp) { return "llvm.fma"; })
                       .Case([](math::SqrtOp) { return "llvm.sqrt"; })
                       .Case([](math::TruncOp) { return "llvm.trunc"; })
                       .Default([](Operation *) { return ""; });
  if (name.empty())
    return;
  ImplicitLocOpBuilder b(op->getLoc(), op);
  replace(op, builders::create<LLVM::CallIntrinsicOp>(b)
                  .resultType(op->getResult(0).getType())
                  .intrin(b.getStringAttr(name))
                  .args(op->getOperands())
                  .build()
                  ->getResults());
}

#define GEN_PASS_DEF_CONVERTTONVVM
#include "Passes.h.inc"

struct ConvertToNVVM : TargetStage<impl::ConvertToNVVMBase<ConvertToNVVM>> {
  LogicalResult convert(gpu::GPUModuleOp kernels) {
    kernels.removeTargetsAttr();
    llvm::for_each(collect(kernels), useIntrinsic);
    ConvertGpuOpsToNVVMOpsOptions options;
    options.useBarePtrCallConv = true;
    if (failed(runPasses(kernels, createConvertVectorToLLVMPass(),
                         createSCFToControlFlowPass(),
                         createConvertGpuOpsToNVVMOps(options),
                         createReconcileUnrealizedCastsPass())))
      return failure();
    // LLVM would align each global only to its element type, but matrix loads
    // and stores need a larger alignment.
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
