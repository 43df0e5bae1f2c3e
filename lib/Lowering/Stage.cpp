// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Implements the utilities of Stage.h, and the stage that ends every pipeline
// by writing the output files.

#include "Stage.h"
#include "Support/WriteFile.h"
#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"
#include "mlir/Target/LLVMIR/Dialect/Builtin/BuiltinToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/GPU/GPUToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/LLVMIR/LLVMToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/NVVM/NVVMToLLVMIRTranslation.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace mlir::builders::lowering {

void registerLoweringDialects(DialectRegistry &registry) {
  registerAllDialects(registry);
  registerAllExtensions(registry);
  registerBuiltinDialectTranslation(registry);
  registerGPUDialectTranslation(registry);
  registerLLVMDialectTranslation(registry);
  registerNVVMDialectTranslation(registry);
  gpu::registerOffloadingLLVMTranslationInterfaceExternalModels(registry);
}

std::unique_ptr<Pass> createSafeCanonicalizer() {
  // Disable WhileMoveIfDown, which takes the wrong branch's value if
  // `scf.condition` forwards one result of an `scf.if` twice
  // (llvm-project#219456). The pattern's name depends on the compiler that
  // built MLIR, so both spellings are listed.
  return createCanonicalizerPass(
      GreedyRewriteConfig()
          .setUseTopDownTraversal()
          .setRegionSimplificationLevel(GreedySimplifyRegionLevel::Normal),
      {"(anonymous namespace)::WhileMoveIfDown",
       "{anonymous}::WhileMoveIfDown"});
}

SmallVector<StringRef> getNotes(Operation *kernels) {
  SmallVector<StringRef> notes;
  if (auto list =
          kernels ? kernels->getAttrOfType<ArrayAttr>(notesMark) : nullptr)
    for (Attribute note : list)
      if (auto text = dyn_cast<StringAttr>(note))
        notes.push_back(text);
  return notes;
}

LogicalResult checkLowered(Operation *root, StringRef goal,
                           function_ref<bool(Operation *)> isLowered) {
  // Every unconverted op leaves an `unrealized_conversion_cast` next to it.
  // Report casts only if no other op remains.
  SmallVector<Operation *> survivors, casts;
  root->walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (op == root || isLowered(op))
      return WalkResult::advance();
    (isa<UnrealizedConversionCastOp>(op) ? casts : survivors).push_back(op);
    return WalkResult::skip();
  });
  DenseSet<Location> reported;
  for (Operation *op : survivors.empty() ? casts : survivors)
    if (reported.insert(op->getLoc()).second)
      op->emitOpError() << "has no lowering to " << goal;
  return success(survivors.empty() && casts.empty());
}

LogicalResult forEachKernel(ModuleOp module,
                            function_ref<LogicalResult(gpu::GPUFuncOp)> visit) {
  bool sound = true;
  for (auto kernels : module.getOps<gpu::GPUModuleOp>())
    for (auto kernel : kernels.getOps<gpu::GPUFuncOp>())
      if (kernel->hasAttr(refusedMark) || failed(visit(kernel))) {
        kernel->setAttr(refusedMark, UnitAttr::get(module.getContext()));
        sound = false;
      }
  return success(sound);
}

void updateSignature(gpu::GPUFuncOp kernel) {
  FunctionType old = kernel.getFunctionType();
  auto inputs = llvm::to_vector(kernel.front().getArgumentTypes());
  inputs.truncate(old.getNumInputs());
  if (old.getInputs() == ArrayRef(inputs))
    return;
  kernel.setFunctionType(old.clone(inputs, old.getResults()));
  for (gpu::LaunchFuncOp launch : findLaunches(kernel)) {
    OpBuilder b(launch);
    for (auto [use, type] :
         llvm::zip(launch.getKernelOperandsMutable(), inputs)) {
      auto cast = UnrealizedConversionCastOp::create(b, launch.getLoc(), type,
                                                     use.get());
      cast->setAttr(launchCastMark, b.getUnitAttr());
      use.set(cast.getResult(0));
    }
  }
}

LogicalResult addFile(ModuleOp module, Location loc, StringRef stem,
                      StringRef extension, StringRef contents) {
  if (stem.empty() || stem.find_first_of(StringRef("/\\\0", 3)) != stem.npos)
    return emitError(loc) << "'" << stem << "' can't be the name of a file; "
                          << "give this a name without slashes";
  std::string name = (stem + "." + extension).str();
  NamedAttrList files(module->getAttrOfType<DictionaryAttr>(filesMark));
  if (files.set(name, StringAttr::get(module.getContext(), contents)))
    return emitError(loc) << "a second module would be written to '" << name
                          << "'; give each a name of its own";
  module->setAttr(filesMark, files.getDictionary(module.getContext()));
  return success();
}

#define GEN_PASS_DEF_WRITEFILES
#include "Passes.h.inc"

struct WriteFiles : Stage<impl::WriteFilesBase<WriteFiles>> {
  using Stage::Stage;
  LogicalResult runOnModule(ModuleOp module) override {
    NamedAttrList files(module->getAttrOfType<DictionaryAttr>(filesMark));
    for (StringRef mark : {filesMark, chipMark, deviceMark})
      module->removeAttr(mark);
    for (auto cast : collect<UnrealizedConversionCastOp>(module))
      if (cast->hasAttr(launchCastMark))
        replace(cast, cast.getInputs());
    if (outputDir.empty())
      return success();

    Location loc = UnknownLoc::get(&getContext());
    if (std::error_code error = llvm::sys::fs::create_directories(outputDir))
      return emitError(loc) << "cannot create the directory '"
                            << outputDir.getValue() << "': " << error.message();
    for (NamedAttribute file : files) {
      SmallString<128> path(outputDir);
      llvm::sys::path::append(path, llvm::sys::path::filename(file.getName()));
      auto contents = dyn_cast<StringAttr>(file.getValue());
      if (!contents)
        return module.emitOpError("has a file that is not a string");
      if (llvm::Error error = support::writeFile(path, contents))
        return emitError(loc) << toString(std::move(error));
    }
    return success();
  }
};

} // namespace mlir::builders::lowering
