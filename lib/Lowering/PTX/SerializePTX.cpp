// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Compiles each `gpu.module` of LLVM and NVVM ops to PTX, with LLVM's back end.
// The PTX becomes a `gpu.binary`, and also an output file that ends with the
// notes of Notes.h.

#include "Notes.h"
#include "Stage.h"
#include "mlir/Dialect/GPU/Transforms/Passes.h"
#include "mlir/Dialect/LLVMIR/Transforms/Passes.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/Threading.h"

namespace mlir::builders::lowering {

/// Maps each external function that the module calls to the location of its
/// first call.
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

/// Reports a call to a libdevice function that the PTX leaves undefined. If
/// libdevice is missing, MLIR produces such PTX without an error.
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

/// Reduces the location of each op in the kernels to one file, line and column,
/// which is all that a `.loc` directive holds. Returns false if a function has
/// no such location, or is outside a `gpu.module`.
static bool simplifyLocations(ModuleOp module) {
  for (auto function : collect<LLVM::LLVMFuncOp>(module)) {
    if (function.isExternal())
      continue;
    auto start = function.getLoc()->findInstanceOf<FileLineColLoc>();
    if (!start || !isa<gpu::GPUModuleOp>(function->getParentOp()))
      return false;
    function.walk([&](Operation *op) {
      auto own = op->getLoc()->findInstanceOf<FileLineColLoc>();
      FileLineColLoc loc = own ? own : start;
      // ptxas has no escape for a quote in a file's name.
      std::string file = loc.getFilename().str();
      std::replace(file.begin(), file.end(), '"', '\'');
      op->setLoc(FileLineColLoc::get(op->getContext(), file, loc.getLine(),
                                     loc.getColumn()));
    });
  }
  return true;
}

/// Rewrites what LLVM 22's NVPTX back end miscompiles. This must come after the
/// optimizer, which also produces these forms from other ones.
static void avoidBackEndFaults(llvm::Module &module) {
  for (llvm::Function &function : module)
    for (llvm::Instruction &step :
         llvm::make_early_inc_range(llvm::instructions(function))) {
      llvm::Type *type = step.getType();
      // Sign-extending a `shl nsw` into the sign bit gives the wrong sign
      // (llvm-project#200924).
      if (step.getOpcode() == llvm::Instruction::Shl) {
        auto *distance = dyn_cast<llvm::ConstantInt>(step.getOperand(1));
        if (!distance || distance->uge(type->getScalarSizeInBits() - 1))
          step.setHasNoSignedWrap(false);
      }
      // A true i1 becomes the bf16 +1 instead of -1 (llvm-project#188118).
      if (isa<llvm::SIToFPInst>(step) && type->isBFloatTy() &&
          step.getOperand(0)->getType()->isIntegerTy(1)) {
        step.replaceAllUsesWith(llvm::IRBuilder<>(&step).CreateSelect(
            step.getOperand(0), llvm::ConstantFP::get(type, -1),
            llvm::ConstantFP::get(type, 0)));
        step.eraseFromParent();
      }
    }
}

#define GEN_PASS_DEF_SERIALIZEPTX
#include "Passes.h.inc"

struct SerializePTX : TargetStage<impl::SerializePTXBase<SerializePTX>> {
  LogicalResult runOnModule(ModuleOp module) override {
    llvm::MapVector<StringAttr, llvm::MapVector<StringAttr, LocationAttr>>
        calls;
    DenseMap<StringAttr, std::string> comments;
    for (auto kernels : module.getOps<gpu::GPUModuleOp>()) {
      calls[kernels.getSymNameAttr()] = findExternalCalls(kernels);
      for (StringRef note : getNotes(kernels))
        comments[kernels.getSymNameAttr()] += "// " + note.str() + "\n";
    }
    if (calls.empty())
      return emitError(module.getLoc(), noKernelMessage);

    // With `.loc` directives, the simulator and NVIDIA's tools can name the
    // user's lines. They don't change the code.
    LLVM::DIScopeForLLVMFuncOpPassOptions lines;
    lines.emissionKind = LLVM::DIEmissionKind::DebugDirectivesOnly;
    if (simplifyLocations(module) &&
        failed(runPasses(module, LLVM::createDIScopeForLLVMFuncOpPass(lines))))
      return failure();

    // Suppress MLIR's report of a missing libdevice, which it emits even for a
    // kernel that doesn't need it. Handlers belong to the context, so leave
    // other threads' messages alone.
    ScopedDiagnosticHandler quiet(
        module.getContext(),
        [thread = llvm::get_threadid()](Diagnostic &message) {
          std::string text = message.str();
          return success(llvm::get_threadid() == thread &&
                         (StringRef(text).starts_with("CUDA path:") ||
                          StringRef(text).starts_with("LibDevice path:")));
        });
    GpuNVVMAttachTargetOptions attach;
    attach.chip = target.name;
    attach.features = target.features;
    if (module->hasAttr(kUnoptimizedMark))
      attach.optLevel = 0;
    gpu::TargetOptions options({}, {}, {}, {}, gpu::CompilationTarget::Assembly,
                               {}, {}, {},
                               /*optimizedLlvmIRCallback=*/avoidBackEndFaults);
    if (failed(runPasses(module, createGpuNVVMAttachTarget(attach))) ||
        failed(gpu::transformGpuModulesToBinaries(module, nullptr, options)))
      return failure();

    for (const auto &[name, externalCalls] : calls) {
      auto binary = module.lookupSymbol<gpu::BinaryOp>(name);
      StringRef ptx = cast<gpu::ObjectAttr>(binary.getObjects()[0]).getObject();
      if (failed(checkResolved(ptx, externalCalls)) ||
          failed(addFile(module, binary.getLoc(), name, "ptx",
                         ptx.rtrim('\0').str() + comments[name])))
        return failure();
    }
    return success();
  }
};

} // namespace mlir::builders::lowering
