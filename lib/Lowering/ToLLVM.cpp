// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// --lower-to-llvm.

#include "Stages.h"
#include "mlir-builders/GPU.h"
#include "mlir/Conversion/GPUCommon/GPUCommonPass.h"
#include "mlir/Conversion/ReconcileUnrealizedCasts/ReconcileUnrealizedCasts.h"
#include "mlir/Conversion/SCFToControlFlow/SCFToControlFlow.h"
#include "mlir/Conversion/VectorToLLVM/ConvertVectorToLLVMPass.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/GPU/Transforms/Passes.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Target/LLVMIR/Dialect/Builtin/BuiltinToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/GPU/GPUToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/LLVMIR/LLVMToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/NVVM/NVVMToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Export.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/Module.h"

namespace mlir::builders::detail {

void registerTranslations(DialectRegistry &registry) {
  registerBuiltinDialectTranslation(registry);
  registerGPUDialectTranslation(registry);
  registerLLVMDialectTranslation(registry);
  registerNVVMDialectTranslation(registry);
  gpu::registerOffloadingLLVMTranslationInterfaceExternalModels(registry);
}

/// MLIR converts only the async form of GPU ops, and passes over the other.
static bool hasSynchronousGPUOps(func::FuncOp function) {
  return function
      .walk([](gpu::AsyncOpInterface op) {
        return op.getAsyncToken() || isa<gpu::WaitOp>(op)
                   ? WalkResult::advance()
                   : WalkResult::interrupt();
      })
      .wasInterrupted();
}

static LogicalResult makeGPUOpsAsync(Lowering &lowering,
                                     func::FuncOp function) {
  if (!hasSynchronousGPUOps(function))
    return success();
  // MLIR's pass would add this op's token without counting it in its segments.
  function.walk([](gpu::SpMMBufferSizeOp op) {
    if (op.getAsyncToken())
      return;
    IRRewriter b(op);
    auto async = builders::make<gpu::SpMMBufferSizeOp>(b, op.getLoc())
                     .bufferSzs(op.getBufferSzs().getTypes())
                     .asyncToken(b.getType<gpu::AsyncTokenType>())
                     .asyncDependencies(op.getAsyncDependencies())
                     .modeA(op.getModeA())
                     .modeB(op.getModeB())
                     .spmatA(op.getSpmatA())
                     .dnmatB(op.getDnmatB())
                     .dnmatC(op.getDnmatC())
                     .computeType(op.getComputeType())
                     .build();
    b.replaceOp(op, async.getBufferSzs());
  });
  return lowering.run(function, createGpuAsyncRegionPass());
}

LogicalResult lowerToLLVM(Lowering &lowering) {
  ModuleOp module = lowering.getModule();
  WalkResult kernels = module.walk([](Operation *op) -> WalkResult {
    if (isa<gpu::GPUModuleOp, gpu::LaunchOp>(op))
      return op->emitOpError("is code for a GPU; run --lower-to-ptx first");
    return WalkResult::advance();
  });
  guardIndexCasts(module, 64);
  if (kernels.wasInterrupted() ||
      failed(bufferize(lowering, ResultBuffers::Returned)))
    return failure();

  for (auto function : module.getOps<func::FuncOp>()) {
    if (function.isExternal())
      continue;
    if (function.isPublic())
      function->setAttr(LLVM::LLVMDialect::getEmitCWrapperAttrName(),
                        UnitAttr::get(module.getContext()));
    if (failed(lowerToLoops(lowering, function)) ||
        failed(makeGPUOpsAsync(lowering, function)))
      return failure();
  }

  GpuToLLVMConversionPassOptions options;
  options.kernelBarePtrCallConv = true;
  if (failed(lowering.run(module, createConvertVectorToLLVMPass(),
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
  return lowering.addFile(module.getLoc(), name, "ll", text);
}

} // namespace mlir::builders::detail
