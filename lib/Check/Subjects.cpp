// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Takes a subject and its reference out of their files, each into a module of
// its own, so that the other functions have no effect on its verdict.

#include "Subjects.h"
#include "Launches.h"
#include "LowerForCPU.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/CastInterfaces.h"

namespace mlir::builders::check {

/// A module with copies of the roots, and of all that they refer to.
static OwningOpRef<ModuleOp> extract(ArrayRef<Operation *> roots) {
  auto module = roots.front()->getParentOfType<ModuleOp>();
  SetVector<Operation *> needed = findDependencies(roots);
  OwningOpRef<ModuleOp> part = ModuleOp::create(module.getLoc());
  part.get()->setDiscardableAttrs(module->getDiscardableAttrDictionary());
  for (Operation &op : module.getOps())
    if (needed.contains(&op))
      part->push_back(op.clone());
  part->walk([](Operation *op) { op->removeDiscardableAttr(referenceAttr); });
  return part;
}

static LogicalResult lowerTOSA(ModuleOp module) {
  WalkResult found = module.walk([](Operation *op) {
    return op->getName().getDialectNamespace() == "tosa"
               ? WalkResult::interrupt()
               : WalkResult::advance();
  });
  if (!found.wasInterrupted())
    return success();
  return runPasses(module,
                   "func.func(tosa-to-scf,tosa-optional-decompositions,tosa-to-"
                   "linalg-named,tosa-to-linalg,tosa-to-arith{include-apply-"
                   "rescale},tosa-to-tensor),canonicalize");
}

static LogicalResult verifyOpsAreKnown(ModuleOp module) {
  WalkResult result = module.walk([](Operation *op) -> WalkResult {
    if (op->isRegistered())
      return WalkResult::advance();
    return op->emitOpError("is unknown: ") << adviceForOwnDialect;
  });
  return failure(result.wasInterrupted());
}

static LogicalResult extractFunction(FunctionOpInterface op,
                                     const Options &options,
                                     Function &function) {
  function.name = op.getName();
  if (auto kernel = dyn_cast<gpu::GPUFuncOp>(*op)) {
    FailureOr<OwningOpRef<ModuleOp>> wrapped = wrapKernel(kernel, options);
    if (failed(wrapped))
      return failure();
    function.module = std::move(*wrapped);
  } else {
    function.module = extract(op.getOperation());
    if (failed(inlineLaunches(*function.module)))
      return failure();
  }
  function.module = extract(function.module->lookupSymbol(function.name));
  SymbolTable::setSymbolVisibility(function.module->lookupSymbol(function.name),
                                   SymbolTable::Visibility::Public);
  if (failed(verifyOpsAreKnown(*function.module)))
    return failure();
  return lowerTOSA(*function.module);
}

static FailureOr<FunctionOpInterface> findReference(const Pair &pair,
                                                    const Options &options) {
  FunctionOpInterface function = pair.original ? pair.original : pair.subject;
  // With --against, the attribute counts only for GPU code.
  if (pair.original && options.reference.empty() && !hasGPUOps(function))
    return function;
  StringRef name = options.reference;
  if (Attribute attribute = function->getDiscardableAttr(referenceAttr)) {
    auto symbol = dyn_cast<FlatSymbolRefAttr>(attribute);
    if (!symbol)
      return function.emitOpError("needs a @name as its ") << referenceAttr;
    if (name.empty())
      name = symbol.getValue();
  }
  if (name.empty()) {
    if (pair.original || isa<func::FuncOp>(*function))
      return function;
    return function.emitOpError("needs a func.func to be compared with; name "
                                "one with --reference=@NAME");
  }
  auto reference =
      function->getParentOfType<ModuleOp>().lookupSymbol<func::FuncOp>(name);
  if (!reference || reference.isExternal())
    return function.emitOpError("is to be compared with @")
           << name << ", but the file defines no such func.func";
  return cast<FunctionOpInterface>(*reference);
}

/// Whether anything may read `buffer`, or a view of it.
static bool isRead(Value buffer) {
  return llvm::any_of(buffer.getUsers(), [&](Operation *user) {
    if (!isa<MemoryEffectOpInterface>(user) ||
        hasEffect<MemoryEffects::Read>(user, buffer))
      return true;
    return llvm::any_of(user->getResults(), [](Value view) {
      return isa<BaseMemRefType>(view.getType()) && isRead(view);
    });
  });
}

/// Fills in what the devices need to run a `gpu.func`.
static LogicalResult extractKernel(Subject &subject, gpu::GPUFuncOp kernel,
                                   const Options &options) {
  FailureOr<LaunchPlan> plan = planLaunch(kernel, options);
  if (failed(plan))
    return failure();
  subject.fileStem = kernel->getParentOfType<gpu::GPUModuleOp>().getName();
  subject.grid = plan->grid;
  subject.block = options.block;
  for (size_t i = subject.getNumInputs(); i < subject.accumulates.size(); ++i)
    subject.accumulates[i] = isRead(kernel.getArgument(i));

  // The lowering takes information from the kernel's launches, so extract the
  // functions that launch it too.
  SmallVector<Operation *> roots = plan->hosts;
  roots.push_back(kernel->getParentOp());
  subject.forDevice = extract(roots);
  auto owner =
      subject.forDevice->lookupSymbol<gpu::GPUModuleOp>(subject.fileStem);
  kernel = owner.lookupSymbol<gpu::GPUFuncOp>(kernel.getName());
  if (!options.block.empty() && !kernel.getKnownBlockSize())
    kernel.setKnownBlockSize(parseSizes(options.block));

  // Drop the other kernels, so that an error in one of them does not fail this
  // one.
  for (auto other : llvm::to_vector(owner.getOps<gpu::GPUFuncOp>()))
    if (other != kernel && other.isKernel() && plan->hosts.empty() &&
        SymbolTable::symbolKnownUseEmpty(other, owner))
      other.erase();
  return success();
}

/// Appends the final contents of `global` to the function's results.
static void returnGlobal(Function &function, memref::GlobalOp global) {
  auto entry = function.module->lookupSymbol<func::FuncOp>(function.name);
  // The function may no longer use the global, so its module may lack it.
  if (!function.module->lookupSymbol(global.getSymName()))
    function.module->push_back(global.clone());
  for (auto exit : entry.getOps<func::ReturnOp>()) {
    ImplicitLocOpBuilder b(exit.getLoc(), exit);
    exit.getOperandsMutable().append(
        memref::GetGlobalOp::create(b, global.getType(), global.getSymName())
            .getResult());
  }
  (void)entry.insertResult(entry.getNumResults(), global.getType(), {});
}

/// If the only target is the CPU, makes both functions return the reference's
/// mutable globals, so that they are compared like any other result. Returns
/// the names of the added results.
static SmallVector<std::string> returnGlobals(Subject &subject) {
  SmallVector<std::string> names;
  if (subject.targets != std::vector{Target::CPU})
    return names;
  for (auto global : subject.reference.module->getOps<memref::GlobalOp>())
    if (!global.getConstant()) {
      returnGlobal(subject.function, global);
      returnGlobal(subject.reference, global);
      names.push_back("the global @" + global.getSymName().str());
    }
  return names;
}

static bool prints(ModuleOp module) {
  return module
      .walk([](Operation *op) {
        return isa<gpu::PrintfOp, vector::PrintOp>(op) ? WalkResult::interrupt()
                                                       : WalkResult::advance();
      })
      .wasInterrupted();
}

static unsigned findPrecision(ModuleOp module) {
  unsigned precision = UINT_MAX;
  module.walk([&](Operation *op) {
    // Casts round the same way on every device, so they are skipped.
    StringRef dialect = op->getName().getDialectNamespace();
    if ((dialect != "arith" && dialect != "math") || isa<CastOpInterface>(op) ||
        op->hasTrait<OpTrait::ConstantLike>())
      return;
    for (Type type : op->getResultTypes())
      if (auto real = dyn_cast<FloatType>(getElementTypeOrSelf(type)))
        precision = std::min(precision, real.getFPMantissaWidth());
  });
  return precision;
}

FailureOr<Subject> describeSubject(const Pair &pair, const Options &options) {
  FunctionOpInterface op = pair.subject;
  auto kernel = dyn_cast<gpu::GPUFuncOp>(*op);
  Subject subject;
  subject.loc = op.getLoc();
  subject.targets = chooseTargets(pair, options);
  subject.isKernel = bool(kernel);
  FailureOr<FunctionOpInterface> reference = findReference(pair, options);
  if (failed(reference) ||
      failed(extractFunction(op, options, subject.function)) ||
      failed(extractFunction(*reference, options, subject.reference)))
    return failure();
  SmallVector<std::string> globals = returnGlobals(subject);
  if (failed(matchSignatures(subject, options)))
    return failure();
  for (auto [parameter, name] : llvm::zip(
           llvm::reverse(subject.function.parameters), llvm::reverse(globals)))
    parameter.name = name;

  subject.isOwnReference = *reference == op;
  subject.comparedWith =
      subject.isOwnReference ? "itself" : "@" + subject.reference.name;
  if (pair.original)
    subject.comparedWith += " of " + options.against;
  subject.comparedWith += " on the CPU";
  if (prints(*subject.reference.module))
    subject.comparedWith += ", except for what it prints";
  subject.accumulates.resize(subject.function.parameters.size());

  if (kernel) {
    if (failed(extractKernel(subject, kernel, options)))
      return failure();
  } else {
    if (!pair.original && !(options.grid.empty() && options.block.empty()))
      return op.emitOpError(
          "contains its own launches; --grid and --block are for a gpu.func");
    subject.fileStem = subject.function.name + "_kernels";
    subject.forDevice = subject.function.module->clone();
  }
  // With --against, take the precision from the original, so that a pass that
  // narrows the arithmetic does not loosen its own tolerance.
  subject.precision = findPrecision(pair.original ? *subject.reference.module
                                                  : *subject.forDevice);
  return subject;
}

} // namespace mlir::builders::check
