// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Takes a subject and its reference out of their files, each into a module of
// its own, so that the other functions have no effect on its verdict.

#include "Subjects.h"
#include "LowerForCPU.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/CastInterfaces.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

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

/// The inverse of kernel outlining. What the kernel calls is copied out of its
/// `gpu.module`.
static LogicalResult inlineKernel(OpBuilder &b, gpu::GPUFuncOp kernel,
                                  gpu::KernelDim3 grid, gpu::KernelDim3 block,
                                  ValueRange operands) {
  auto launch = gpu::LaunchOp::create(b, kernel.getLoc(), grid.x, grid.y,
                                      grid.z, block.x, block.y, block.z);
  IRMapping values;
  values.map(kernel.getArguments().take_front(operands.size()), operands);
  for (BlockArgument memory : kernel.getArguments().drop_front(operands.size()))
    values.map(
        memory,
        llvm::is_contained(kernel.getPrivateAttributions(), memory)
            ? launch.addPrivateAttribution(memory.getType(), memory.getLoc())
            : launch.addWorkgroupAttribution(memory.getType(),
                                             memory.getLoc()));
  Region &body = launch.getBody();
  kernel.getBody().cloneInto(&body, values);
  Block *first = values.lookup(&kernel.front());
  body.front().getOperations().splice(body.front().end(),
                                      first->getOperations());
  first->erase();
  launch.walk([](gpu::ReturnOp op) {
    IRRewriter(op).replaceOpWithNewOp<gpu::TerminatorOp>(op);
  });

  auto module = launch->getParentOfType<ModuleOp>();
  for (Operation &op : *kernel->getBlock()) {
    auto symbol = dyn_cast<SymbolOpInterface>(op);
    if (!symbol || isa<gpu::GPUFuncOp>(op))
      continue;
    Operation *namesake = module.lookupSymbol(symbol.getName());
    if (!namesake)
      module.push_back(op.clone());
    else if (!OperationEquivalence::isEquivalentTo(
                 &op, namesake, OperationEquivalence::IgnoreLocations))
      return op.emitOpError("has the name of a different op outside its "
                            "gpu.module; rename one of them");
  }
  return success();
}

static LogicalResult inlineLaunches(ModuleOp module) {
  SmallVector<gpu::LaunchFuncOp> launches;
  module.walk([&](gpu::LaunchFuncOp launch) { launches.push_back(launch); });
  for (gpu::LaunchFuncOp launch : launches) {
    auto kernel = module.lookupSymbol<gpu::GPUFuncOp>(launch.getKernel());
    if (!kernel || launch.getAsyncToken() || launch.hasClusterSize() ||
        !launch.getGridSizeX().getType().isIndex())
      return launch.emitOpError(
          "can't be checked: only a synchronous launch of a gpu.func, with "
          "index sizes and no clusters, can");
    OpBuilder b(launch);
    if (failed(inlineKernel(b, kernel, launch.getGridSizeOperandValues(),
                            launch.getBlockSizeOperandValues(),
                            launch.getKernelOperands())))
      return failure();
    launch.erase();
  }
  return success();
}

static SmallVector<int32_t> parseSizes(StringRef text) {
  SmallVector<int32_t> sizes;
  if (!text.empty())
    for (StringRef size : llvm::split(text, ','))
      llvm::to_integer(size, sizes.emplace_back(), 10);
  sizes.resize(3, 1);
  return sizes;
}

static std::string printSizes(gpu::KernelDim3 sizes) {
  auto values = getConstantIntValues(
      getAsOpFoldResult(ValueRange{sizes.x, sizes.y, sizes.z}));
  return values ? llvm::formatv("{0:$[,]}", llvm::iterator_range(*values)).str()
                : "";
}

namespace {
/// How a kernel is launched.
struct LaunchPlan {
  /// As "2,1,1". They are empty if nothing says.
  std::string grid, block;
  /// The functions that launch it.
  SmallVector<Operation *> hosts;
};
} // namespace

static FailureOr<LaunchPlan> planLaunch(gpu::GPUFuncOp kernel,
                                        const Options &options) {
  LaunchPlan plan{options.grid, options.block, {}};
  for (auto [text, known] :
       {std::pair(&plan.grid, kernel.getKnownGridSize()),
        std::pair(&plan.block, kernel.getKnownBlockSize())})
    if (text->empty() && known)
      *text = llvm::formatv("{0:$[,]}", llvm::iterator_range(*known));
  auto owner = kernel->getParentOfType<gpu::GPUModuleOp>();
  for (auto host : kernel->getParentOfType<ModuleOp>().getOps<func::FuncOp>())
    host.walk([&](gpu::LaunchFuncOp launch) {
      if (launch.getKernelModuleName() != owner.getName() ||
          launch.getKernelName() != kernel.getName())
        return;
      if (plan.hosts.empty() && plan.grid.empty())
        plan.grid = printSizes(launch.getGridSizeOperandValues());
      if (plan.hosts.empty() && plan.block.empty())
        plan.block = printSizes(launch.getBlockSizeOperandValues());
      plan.hosts.push_back(host);
    });
  if (plan.grid.empty() && !plan.hosts.empty())
    return kernel.emitOpError(
        "is launched on a grid that isn't constant; give one with --grid");
  return plan;
}

/// A module with a `func.func` of the kernel's name, which launches it once.
static FailureOr<OwningOpRef<ModuleOp>> wrapKernel(gpu::GPUFuncOp kernel,
                                                   const Options &options) {
  FailureOr<LaunchPlan> plan = planLaunch(kernel, options);
  if (failed(plan))
    return failure();
  OwningOpRef<ModuleOp> module = ModuleOp::create(kernel.getLoc());
  auto b = ImplicitLocOpBuilder::atBlockEnd(kernel.getLoc(), module->getBody());
  auto host =
      func::FuncOp::create(b, kernel.getName(), kernel.getFunctionType());
  if (ArrayAttr attributes = kernel.getArgAttrsAttr())
    host.setArgAttrsAttr(attributes);
  b.setInsertionPointToStart(host.addEntryBlock());
  auto makeSizes = [&](StringRef text) {
    auto sizes =
        llvm::map_to_vector(parseSizes(text), [&](int32_t size) -> Value {
          return arith::ConstantIndexOp::create(b, size);
        });
    return gpu::KernelDim3{sizes[0], sizes[1], sizes[2]};
  };
  gpu::KernelDim3 grid = makeSizes(plan->grid), block = makeSizes(plan->block);
  if (failed(inlineKernel(b, kernel, grid, block, host.getArguments())))
    return failure();
  func::ReturnOp::create(b);
  return module;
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
  return lowerTOSA(*function.module);
}

static FailureOr<FunctionOpInterface> findReference(const Pair &pair,
                                                    const Options &options) {
  FunctionOpInterface function = pair.original ? pair.original : pair.subject;
  // With --against, a named reference only stands in for GPU code.
  if (pair.original && !hasGPUOps(function))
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

  // The lowering learns from the launches, so their functions come along.
  SmallVector<Operation *> roots = plan->hosts;
  roots.push_back(kernel->getParentOp());
  subject.forDevice = extract(roots);
  auto owner =
      subject.forDevice->lookupSymbol<gpu::GPUModuleOp>(subject.fileStem);
  kernel = owner.lookupSymbol<gpu::GPUFuncOp>(kernel.getName());
  if (!options.block.empty() && !kernel.getKnownBlockSize())
    kernel.setKnownBlockSize(parseSizes(options.block));

  // A refusal of another kernel is no verdict on this one.
  for (auto other : llvm::to_vector(owner.getOps<gpu::GPUFuncOp>()))
    if (other != kernel && other.isKernel() && plan->hosts.empty() &&
        SymbolTable::symbolKnownUseEmpty(other, owner))
      other.erase();
  return success();
}

static unsigned findPrecision(ModuleOp module) {
  unsigned precision = UINT_MAX;
  module.walk([&](Operation *op) {
    // A conversion rounds alike everywhere.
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
      failed(extractFunction(*reference, options, subject.reference)) ||
      failed(matchSignatures(subject, options)))
    return failure();

  subject.isOwnReference = *reference == op;
  subject.comparedWith =
      subject.isOwnReference ? "itself" : "@" + subject.reference.name;
  if (pair.original)
    subject.comparedWith += " of " + options.against;
  subject.comparedWith += " on the CPU";
  subject.accumulates.resize(subject.function.parameters.size());

  if (kernel) {
    if (failed(extractKernel(subject, kernel, options)))
      return failure();
  } else {
    if (!pair.original && !(options.grid.empty() && options.block.empty()))
      return op.emitOpError(
          "brings its own launches; --grid and --block are for a gpu.func");
    subject.fileStem = subject.function.name + "_kernels";
    subject.forDevice = subject.function.module->clone();
  }
  // A pass that narrows the arithmetic must not widen its own tolerance.
  subject.precision = findPrecision(pair.original ? *subject.reference.module
                                                  : *subject.forDevice);
  return subject;
}

} // namespace mlir::builders::check
