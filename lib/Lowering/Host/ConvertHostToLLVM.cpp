// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Converts host code to the LLVM dialect, and translates that to LLVM IR. This
// is the last stage of `--lower-to-llvm` before the files are written.

#include "Stage.h"
#include "mlir/Conversion/GPUCommon/GPUCommonPass.h"
#include "mlir/Conversion/ReconcileUnrealizedCasts/ReconcileUnrealizedCasts.h"
#include "mlir/Conversion/SCFToControlFlow/SCFToControlFlow.h"
#include "mlir/Conversion/VectorToLLVM/ConvertVectorToLLVMPass.h"
#include "mlir/Target/LLVMIR/Export.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/Module.h"

namespace mlir::builders::lowering {

#define GEN_PASS_DEF_CONVERTHOSTTOLLVM
#include "Passes.h.inc"

struct ConvertHostToLLVM
    : Stage<impl::ConvertHostToLLVMBase<ConvertHostToLLVM>> {
  LogicalResult runOnModule(ModuleOp module) override {
    for (auto function : module.getOps<func::FuncOp>())
      if (!function.isExternal() && function.isPublic())
        function->setAttr(LLVM::LLVMDialect::getEmitCWrapperAttrName(),
                          UnitAttr::get(&getContext()));
    GpuToLLVMConversionPassOptions options;
    options.kernelBarePtrCallConv = true;
    if (failed(runPasses(module, createConvertVectorToLLVMPass(),
                         createSCFToControlFlowPass(),
                         createGpuToLLVMConversionPass(options),
                         createReconcileUnrealizedCastsPass())) ||
        failed(checkLowered(module, "LLVM IR", [](Operation *op) {
          return op->getName().getDialectNamespace() == "llvm" ||
                 isa<gpu::BinaryOp, gpu::LaunchFuncOp>(op);
        })))
      return failure();

    StringRef name = module.getName().value_or("host");
    llvm::LLVMContext context;
    std::unique_ptr<llvm::Module> translated =
        translateModuleToLLVMIR(module, context, name);
    if (!translated)
      return failure();
    std::string text;
    llvm::raw_string_ostream(text) << *translated;
    return addFile(module, module.getLoc(), name, "ll", text);
  }
};

} // namespace mlir::builders::lowering
