// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Adds to each `spirv.module` the declarations that Vulkan requires, or that
// keep a kernel's meaning, and that MLIR's passes leave out. This stage runs
// after `spirv-update-vce`, just before serialization.

#include "Stage.h"

namespace mlir::builders::lowering {

using spirv::Capability;

/// Adds the variables that the function and its callees use to `used`.
static void collectVariables(Operation *function, spirv::ModuleOp module,
                             SetVector<Operation *> &used) {
  function->walk([&](Operation *op) {
    if (auto address = dyn_cast<spirv::AddressOfOp>(op))
      used.insert(module.lookupSymbol(address.getVariable()));
    if (auto call = dyn_cast<spirv::FunctionCallOp>(op))
      if (Operation *callee = module.lookupSymbol(call.getCallee());
          used.insert(callee))
        collectVariables(callee, module, used);
  });
}

/// An entry point must list every global variable that it uses, once. Before
/// SPIR-V 1.4 it lists only inputs and outputs.
static void completeInterface(spirv::EntryPointOp entry, Operation *function,
                              spirv::Version version) {
  auto module = cast<spirv::ModuleOp>(entry->getParentOp());
  SetVector<Operation *> used;
  for (auto name : entry.getInterface().getAsRange<FlatSymbolRefAttr>())
    used.insert(module.lookupSymbol(name));
  collectVariables(function, module, used);
  SmallVector<Attribute> names;
  for (Operation *op : used)
    if (auto variable = dyn_cast_if_present<spirv::GlobalVariableOp>(op))
      if (version >= spirv::Version::V_1_4 ||
          variable.storageClass() == spirv::StorageClass::Input ||
          variable.storageClass() == spirv::StorageClass::Output)
        names.push_back(SymbolRefAttr::get(variable));
  entry.setInterfaceAttr(ArrayAttr::get(entry.getContext(), names));
}

/// Adds the SignedZeroInfNanPreserve execution mode for each float width that
/// the function uses and the device can preserve. Without it a driver may
/// assume that there are no NaNs, infinities or negative zeros, and so fold `x
/// * 0.0`. Returns whether any mode was added.
static bool preserveSpecialValues(spirv::EntryPointOp entry,
                                  spirv::FuncOp function,
                                  const Target &target) {
  auto b = OpBuilder::atBlockEnd(entry->getBlock());
  bool added = false;
  for (int32_t width : target.specialValueWidths) {
    auto makesFloat = [&](Operation *op) {
      return llvm::any_of(op->getResultTypes(), [&](Type type) {
        auto matrix = dyn_cast<spirv::CooperativeMatrixType>(type);
        return (matrix ? matrix.getElementType() : type).isFloat(width);
      });
    };
    if (!anyOp(function, makesFloat))
      continue;
    spirv::ExecutionModeOp::create(
        b, entry.getLoc(), function,
        spirv::ExecutionMode::SignedZeroInfNanPreserve, width);
    added = true;
  }
  return added;
}

/// Adds the capabilities that `spirv-update-vce` overlooks.
static LogicalResult addCapabilities(spirv::ModuleOp module,
                                     const Target &target,
                                     SetVector<Capability> &capabilities) {
  for (auto variable : module.getOps<spirv::GlobalVariableOp>()) {
    auto builtIn = spirv::symbolizeBuiltIn(variable.getBuiltIn().value_or(""));
    auto anyOf = builtIn ? spirv::getCapabilities(*builtIn) : std::nullopt;
    if (!anyOf)
      continue;
    std::optional<Capability> offered =
        spirv::TargetEnv(target.device).allows(*anyOf);
    if (!offered)
      return emitError(variable.getLoc())
             << target.name << " has no capability that gives "
             << *variable.getBuiltIn();
    capabilities.insert(*offered);
  }
  for (Operation *op : collect(module))
    for (Type type : op->getResultTypes())
      if (auto matrix = dyn_cast<spirv::CooperativeMatrixType>(type);
          matrix && matrix.getElementType().isBF16()) {
        if (!target.allows(Capability::BFloat16CooperativeMatrixKHR))
          return op->emitOpError("makes a matrix of bf16, but ")
                 << target.name << " lacks shaderBFloat16CooperativeMatrix";
        capabilities.insert(Capability::BFloat16CooperativeMatrixKHR);
      }
  return success();
}

/// Under the GLSL450 memory model, a barrier orders only coherent buffers.
static void makeBuffersCoherent(spirv::ModuleOp module) {
  auto orders = [](Operation *op) {
    return isa<spirv::ControlBarrierOp>(op) ||
           op->getName().stripDialect().starts_with("Atomic");
  };
  if (module.getMemoryModel() == spirv::MemoryModel::Vulkan ||
      !anyOp(module, orders))
    return;
  for (auto variable : module.getOps<spirv::GlobalVariableOp>())
    if (variable.storageClass() == spirv::StorageClass::StorageBuffer)
      variable->setAttr("coherent", UnitAttr::get(module.getContext()));
}

static LogicalResult complete(spirv::ModuleOp module, const Target &target) {
  spirv::VerCapExtAttr deduced = module.getVceTripleAttr();
  if (!deduced)
    return module.emitOpError("has no requirements; run --spirv-update-vce");
  // Use the device's SPIR-V version, because the one that MLIR deduces can be
  // too low.
  spirv::Version version = target.device.getVersion();
  SetVector<Capability> capabilities(llvm::from_range,
                                     deduced.getCapabilities());
  SetVector<spirv::Extension> extensions(llvm::from_range,
                                         deduced.getExtensions());
  if (failed(addCapabilities(module, target, capabilities)))
    return failure();
  for (auto entry : module.getOps<spirv::EntryPointOp>()) {
    auto function = module.lookupSymbol<spirv::FuncOp>(entry.getFn());
    if (!function)
      return entry.emitOpError("names no function of its module");
    completeInterface(entry, function, version);
    // Add modes only to converted modules. A module that was already SPIR-V in
    // the input keeps the modes that its author chose.
    if (module->hasAttr(sourceMark) &&
        preserveSpecialValues(entry, function, target)) {
      capabilities.insert(Capability::SignedZeroInfNanPreserve);
      if (version < spirv::Version::V_1_4)
        extensions.insert(spirv::Extension::SPV_KHR_float_controls);
    }
  }
  module.setVceTripleAttr(
      spirv::VerCapExtAttr::get(version, capabilities.getArrayRef(),
                                extensions.getArrayRef(), module.getContext()));
  makeBuffersCoherent(module);
  return success();
}

#define GEN_PASS_DEF_COMPLETESPIRV
#include "Passes.h.inc"

struct CompleteSPIRV : TargetStage<impl::CompleteSPIRVBase<CompleteSPIRV>> {
  LogicalResult runOnModule(ModuleOp module) override {
    for (auto code : module.getOps<spirv::ModuleOp>())
      if (failed(complete(code, target)))
        return failure();
    return success();
  }
};

} // namespace mlir::builders::lowering
