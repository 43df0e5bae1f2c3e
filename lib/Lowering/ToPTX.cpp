// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// --lower-to-ptx.

#include "InspectKernel.h"
#include "Scalar.h"
#include "Stages.h"
#include "mlir/Conversion/GPUToNVVM/GPUToNVVMPass.h"
#include "mlir/Conversion/ReconcileUnrealizedCasts/ReconcileUnrealizedCasts.h"
#include "mlir/Conversion/SCFToControlFlow/SCFToControlFlow.h"
#include "mlir/Conversion/VectorToLLVM/ConvertVectorToLLVMPass.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/GPU/Transforms/Passes.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/SPIRV/IR/TargetAndABI.h"
#include "mlir/Transforms/Passes.h"
#include "llvm/ADT/StringExtras.h"

namespace mlir::builders::detail {

namespace {
struct Chip {
  StringLiteral name;
  /// LLVM's default PTX version is too old for all of these, and it aborts.
  StringLiteral features;
};
} // namespace

/// Those that both LLVM 22 and CUDA 13 know.
constexpr Chip chips[] = {
    {"sm_75", "+ptx80"},   {"sm_80", "+ptx80"},   {"sm_86", "+ptx80"},
    {"sm_87", "+ptx80"},   {"sm_88", "+ptx90"},   {"sm_89", "+ptx80"},
    {"sm_90", "+ptx80"},   {"sm_90a", "+ptx80"},  {"sm_100", "+ptx86"},
    {"sm_100a", "+ptx86"}, {"sm_100f", "+ptx88"}, {"sm_103", "+ptx88"},
    {"sm_103a", "+ptx88"}, {"sm_103f", "+ptx88"}, {"sm_110", "+ptx90"},
    {"sm_110a", "+ptx90"}, {"sm_110f", "+ptx90"}, {"sm_120", "+ptx87"},
    {"sm_120a", "+ptx87"}, {"sm_120f", "+ptx88"}, {"sm_121", "+ptx88"},
    {"sm_121a", "+ptx88"}, {"sm_121f", "+ptx88"}};

/// The tiles are those of `wmma`, less the one that rounds f32 to tf32, and the
/// oblong ones of bytes, whose loads crash MLIR's translation to LLVM IR.
static Target describeChip(Builder b, const Chip &chip) {
  Target target{
      Target::Kind::PTX, chip.name.str(), 32, 1024, {1024, 1024, 64}, {}};
  Type f16 = b.getF16Type(), f32 = b.getF32Type(), f64 = b.getF64Type();
  Type si8 = b.getIntegerType(8, true), ui8 = b.getIntegerType(8, false);
  Type si32 = b.getIntegerType(32, true);
  for (auto [m, n] : {std::pair(16, 16), std::pair(32, 8), std::pair(8, 32)})
    for (Type sum : {f16, f32})
      target.tiles.push_back({m, n, 16, f16, f16, sum});
  for (Type byte : {si8, ui8})
    target.tiles.push_back({16, 16, 16, byte, byte, si32});
  if (chip.name != "sm_75")
    target.tiles.push_back({8, 8, 4, f64, f64, f64});
  target.hasClusters =
      !chip.name.starts_with("sm_7") && !chip.name.starts_with("sm_8");
  // More must be asked for at each launch.
  target.maxWorkgroupMemory = int64_t(48) * 1024;
  return target;
}

/// Drops the helpers that were inlined, and readies the others and the globals.
static LogicalResult prepareSymbols(Lowering &lowering,
                                    gpu::GPUModuleOp kernels,
                                    const Target &target) {
  for (auto global : kernels.getOps<memref::GlobalOp>()) {
    MemRefType type = global.getType();
    global.setType(cast<MemRefType>(
        type.clone(getStoredType(type.getElementType(), target))));
    if (auto contents = dyn_cast_if_present<DenseElementsAttr>(
            global.getInitialValueAttr()))
      global.setInitialValueAttr(getStoredElements(contents, target));
  }
  if (failed(lowering.run(kernels, createSymbolDCEPass())))
    return failure();
  for (auto function : kernels.getOps<func::FuncOp>())
    if (!function.isExternal() && failed(lowerToLoops(lowering, function)))
      return failure();
  return success();
}

static LogicalResult convertToNVVM(Lowering &lowering, gpu::GPUModuleOp kernels,
                                   const Target &target) {
  for (auto kernel : kernels.getOps<gpu::GPUFuncOp>()) {
    kernel->removeDiscardableAttr(spirv::getEntryPointABIAttrName());
    // LLVM aborts on a name that PTX doesn't allow.
    StringRef name = kernel.getName();
    if (name.empty() || llvm::isDigit(name.front()) ||
        !llvm::all_of(name, [](char c) {
          return llvm::isAlnum(c) || c == '_' || c == '$';
        }))
      return kernel.emitOpError("has a name that PTX doesn't allow; use "
                                "letters, digits and '_'");
    prepareForPTX(kernel, target);
  }
  if (failed(prepareSymbols(lowering, kernels, target)))
    return failure();

  ConvertGpuOpsToNVVMOpsOptions options;
  options.useBarePtrCallConv = true;
  if (failed(lowering.run(kernels, createConvertVectorToLLVMPass(),
                          createSCFToControlFlowPass(),
                          createConvertGpuOpsToNVVMOps(options),
                          createReconcileUnrealizedCastsPass())))
    return failure();
  // LLVM would align each to its element, but a matrix needs more.
  for (auto global : kernels.getOps<LLVM::GlobalOp>())
    global.setAlignment(std::max<uint64_t>(global.getAlignment().value_or(0),
                                           target.getWorkgroupAlignment()));
  return checkLowered(kernels, (Twine("PTX") + otherOpsAdvice).str(),
                      [](Operation *op) {
                        StringRef dialect = op->getName().getDialectNamespace();
                        return dialect == "llvm" || dialect == "nvvm";
                      });
}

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

LogicalResult lowerToPTX(Lowering &lowering, StringRef chipName) {
  ModuleOp module = lowering.getModule();
  const Chip *chip = llvm::find_if(
      chips, [&](const Chip &known) { return known.name == chipName; });
  if (chip == std::end(chips))
    return emitError(UnknownLoc::get(module.getContext()))
           << "unknown chip '" << chipName << "'; use one of "
           << llvm::join(llvm::map_range(chips, std::mem_fn(&Chip::name)),
                         ", ");
  for (Operation &op : module.getOps())
    if (op.getName().getDialectNamespace() == "spirv")
      return op.emitOpError("has no lowering to PTX");
  Target target = describeChip(Builder(module), *chip);
  if (failed(prepareKernels(lowering, target)))
    return failure();

  llvm::MapVector<StringAttr, llvm::MapVector<StringAttr, LocationAttr>> calls;
  for (auto kernels : module.getOps<gpu::GPUModuleOp>()) {
    kernels.removeTargetsAttr();
    if (failed(convertToNVVM(lowering, kernels, target)))
      return failure();
    calls[kernels.getSymNameAttr()] = findExternalCalls(kernels);
  }
  if (calls.empty())
    return emitError(module.getLoc(), noKernelMessage);

  // MLIR reports a missing libdevice even to a kernel that doesn't need it.
  ScopedDiagnosticHandler quiet(module.getContext(), [](Diagnostic &message) {
    std::string text = message.str();
    return success(StringRef(text).starts_with("CUDA path:") ||
                   StringRef(text).starts_with("LibDevice path:"));
  });
  GpuNVVMAttachTargetOptions attach;
  attach.chip = chip->name;
  attach.features = chip->features;
  GpuModuleToBinaryPassOptions format;
  format.compilationTarget = "isa";
  if (failed(lowering.run(module, createGpuNVVMAttachTarget(attach),
                          createGpuModuleToBinaryPass(format))))
    return failure();

  for (const auto &[name, externalCalls] : calls) {
    auto binary = module.lookupSymbol<gpu::BinaryOp>(name);
    StringRef ptx = cast<gpu::ObjectAttr>(binary.getObjects()[0]).getObject();
    if (failed(checkResolved(ptx, externalCalls)) ||
        failed(lowering.addFile(binary.getLoc(), name, "ptx", ptx.rtrim('\0'))))
      return failure();
  }
  return success();
}

} // namespace mlir::builders::detail
