// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Compiles each `gpu.module` of LLVM and NVVM ops to PTX, with LLVM's back end.

#include "Stage.h"
#include "mlir/Dialect/GPU/Transforms/Passes.h"

namespace mlir::builders::lowering {

/// Where the module first calls each function that it doesn't define.
static llvm::MapVector<StringAttr, LocationAttr>
findExternalCalls(gpu::GPUModuleOp kernels) {
  llvm::MapVector<StringAttr, LocationAttr> calls;
  for (auto function : kernels.getOps<FunctionOpInterface>())
    if (function.isExternal())
      if (auto uses = SymbolTable::getSymbolUses(function, kernels))
        for (const SymbolTable::SymbolUse &use : *uses)
          calls.insert({function.getNameAttr(), use.getUser()->getLoc()});
  return calls;
}

/// Without libdevice, MLIR leaves its functions undefined and says nothing.
static LogicalResult
checkResolved(StringRef ptx,
              const llvm::MapVector<StringAttr, LocationAttr> &calls) {
  for (StringRef line : llvm::split(ptx, '\n'))
    if (line.starts_with(".extern .func"))
      for (auto [name, loc] : calls)
        if (name.strref().starts_with("__nv_") &&
            line.rtrim("( ").ends_with(name))
          return emitError(loc)
                 << "this needs '" << name.strref() << "' from CUDA's "
                 << "libdevice; set CUDA_HOME to a CUDA toolkit";
  return success();
}

#define GEN_PASS_DEF_SERIALIZEPTX
#include "Passes.h.inc"

struct SerializePTX : TargetStage<impl::SerializePTXBase<SerializePTX>> {
  LogicalResult runOnModule(ModuleOp module) override {
    llvm::MapVector<StringAttr, llvm::MapVector<StringAttr, LocationAttr>>
        calls;
    for (auto kernels : module.getOps<gpu::GPUModuleOp>())
      calls[kernels.getSymNameAttr()] = findExternalCalls(kernels);
    if (calls.empty())
      return emitError(module.getLoc(), noKernelMessage);

    // MLIR reports a missing libdevice even to a kernel that doesn't need it.
    ScopedDiagnosticHandler quiet(module.getContext(), [](Diagnostic &message) {
      std::string text = message.str();
      return success(StringRef(text).starts_with("CUDA path:") ||
                     StringRef(text).starts_with("LibDevice path:"));
    });
    GpuNVVMAttachTargetOptions attach;
    attach.chip = target.name;
    attach.features = target.features;
    GpuModuleToBinaryPassOptions format;
    format.compilationTarget = "isa";
    if (failed(runPasses(module, createGpuNVVMAttachTarget(attach),
                         createGpuModuleToBinaryPass(format))))
      return failure();

    for (const auto &[name, externalCalls] : calls) {
      auto binary = module.lookupSymbol<gpu::BinaryOp>(name);
      StringRef ptx = cast<gpu::ObjectAttr>(binary.getObjects()[0]).getObject();
      if (failed(checkResolved(ptx, externalCalls)) ||
          failed(
              addFile(module, binary.getLoc(), name, "ptx", ptx.rtrim('\0'))))
        return failure();
    }
    return success();
  }
};

} // namespace mlir::builders::lowering
