// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Finds what a file has to check, and what each is to be compared with.

#include "Subjects.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/CastInterfaces.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FormatVariadic.h"

namespace mlir::builders::check {

constexpr StringLiteral referenceAttr = "mlir_builders.reference";
constexpr StringLiteral inputAttr = "mlir_builders.input";
constexpr StringLiteral shapeAttr = "mlir_builders.shape";

static StringRef nameOf(Operation *symbol) {
  return cast<SymbolOpInterface>(symbol).getName();
}

/// Calls `visit` with the outermost name of each symbol that `root` mentions.
static void forEachMention(Operation *root,
                           function_ref<void(StringAttr)> visit) {
  root->walk([&](Operation *op) {
    op->getAttrDictionary().walk<WalkOrder::PreOrder>([&](SymbolRefAttr ref) {
      visit(ref.getRootReference());
      return WalkResult::skip();
    });
  });
}

static bool launchesKernels(func::FuncOp function) {
  return function
      .walk([](gpu::LaunchFuncOp) { return WalkResult::interrupt(); })
      .wasInterrupted();
}

FailureOr<SmallVector<Operation *>> findSubjects(ModuleOp module,
                                                 const Options &options) {
  // What is called, or is a reference, is checked only if asked for by name.
  llvm::StringSet<> helpers = {options.reference};
  for (Operation &op : module.getOps())
    forEachMention(&op, [&](StringAttr name) { helpers.insert(name); });

  SmallVector<Operation *> found;
  auto consider = [&](Operation *op, bool isHelper) {
    if (options.entries.empty()
            ? !isHelper
            : llvm::is_contained(options.entries, nameOf(op)))
      found.push_back(op);
  };
  for (Operation &op : module.getOps()) {
    if (auto function = dyn_cast<func::FuncOp>(op);
        function && !function.isExternal() && !launchesKernels(function))
      consider(function, helpers.contains(function.getName()));
    else if (auto kernels = dyn_cast<gpu::GPUModuleOp>(op))
      for (auto kernel : kernels.getOps<gpu::GPUFuncOp>()) {
        if (kernel.isKernel())
          consider(kernel, false);
      }
    else if (isa<ModuleOp>(op) || op.getName().getStringRef() == "spirv.module")
      return op.emitOpError("can't be checked: only the func.funcs and "
                            "gpu.modules of the outermost module can");
  }

  // The other functions of a file with a kernel and its reference are helpers.
  if (options.entries.empty() && !options.reference.empty() &&
      llvm::any_of(found, llvm::IsaPred<gpu::GPUFuncOp>))
    llvm::erase_if(found, llvm::IsaPred<func::FuncOp>);

  Location nowhere = UnknownLoc::get(module.getContext());
  for (const std::string &entry : options.entries)
    if (!llvm::is_contained(llvm::map_range(found, nameOf), entry))
      return emitError(nowhere, "there is no kernel or function @") << entry;
  if (found.empty())
    return emitError(nowhere, "there is nothing to check: no gpu.func kernel, "
                              "and no func.func but helpers and references");
  if (found.size() > 1 && !(options.inputs.empty() && options.shapes.empty()))
    return emitError(nowhere)
           << "--input and --shape are for one function, and there are "
           << found.size() << "; choose one with --entry";
  return found;
}

/// A module with the roots, and all that they refer to.
static OwningOpRef<ModuleOp> extract(ModuleOp module,
                                     ArrayRef<Operation *> roots) {
  SymbolTable symbols(module);
  SetVector<Operation *> needed(roots.begin(), roots.end());
  for (size_t i = 0; i < needed.size(); ++i) {
    Operation *user = needed[i];
    user->walk([](Operation *op) { op->removeDiscardableAttr(referenceAttr); });
    forEachMention(user, [&](StringAttr name) {
      if (Operation *symbol = symbols.lookup(name))
        needed.insert(symbol);
    });
  }
  OwningOpRef<ModuleOp> part = ModuleOp::create(module.getLoc());
  part.get()->setDiscardableAttrs(module->getDiscardableAttrDictionary());
  for (Operation &op : module.getOps())
    if (needed.contains(&op))
      part->push_back(op.clone());
  return part;
}

static FailureOr<std::vector<Parameter>>
describeParameters(FunctionOpInterface function) {
  std::vector<Parameter> parameters;
  auto add = [&](Type type, const Twine &name) -> LogicalResult {
    Parameter &parameter = parameters.emplace_back();
    parameter.name = name.str();
    Type element = type;
    if (auto memref = dyn_cast<MemRefType>(type);
        isa<RankedTensorType>(type) ||
        (memref && memref.getLayout().isIdentity())) {
      parameter.kind =
          memref ? Parameter::Kind::MemRef : Parameter::Kind::Tensor;
      element = getElementTypeOrSelf(type);
      for (int64_t extent : cast<ShapedType>(type).getShape())
        parameter.type.shape.push_back(extent < 0 ? dynamicExtent : extent);
    }
    if (errorToBool(run::parseElementType(llvm::formatv("{0}", element).str())
                        .moveInto(parameter.type.element)))
      return function.emitOpError("has ")
             << type << " as " << parameter.name << ", for which no values "
             << "can be made; use integers, index, f16, bf16, f32 or f64, "
             << "alone or in ranked tensors or memrefs of the default layout";
    return success();
  };
  for (auto [index, type] : llvm::enumerate(function.getArgumentTypes()))
    if (failed(add(type, "argument " + Twine(index))))
      return failure();
  for (auto [index, type] : llvm::enumerate(function.getResultTypes()))
    if (failed(add(type, "result " + Twine(index))))
      return failure();
  return parameters;
}

static FailureOr<func::FuncOp> findReference(FunctionOpInterface function,
                                             const Options &options) {
  StringRef name = options.reference;
  if (Attribute attribute = function->getDiscardableAttr(referenceAttr)) {
    auto symbol = dyn_cast<FlatSymbolRefAttr>(attribute);
    if (!symbol)
      return function.emitOpError("needs a @name as its ") << referenceAttr;
    if (name.empty())
      name = symbol.getValue();
  }
  if (name.empty()) {
    if (auto itself = dyn_cast<func::FuncOp>(*function))
      return itself;
    return function.emitOpError("needs a func.func to be compared with; name "
                                "one with --reference=@NAME");
  }
  auto reference =
      function->getParentOfType<ModuleOp>().lookupSymbol<func::FuncOp>(name);
  if (!reference || reference.isExternal())
    return function.emitOpError("is to be compared with @")
           << name << ", but the file defines no such func.func";
  return reference;
}

static LogicalResult matchReference(Subject &subject,
                                    FunctionOpInterface function,
                                    func::FuncOp reference) {
  FailureOr<std::vector<Parameter>> theirs = describeParameters(reference);
  if (failed(theirs))
    return failure();
  subject.numInputs = reference.getNumArguments();
  bool fits = theirs->size() == subject.parameters.size() &&
              subject.numInputs <= function.getNumArguments();
  for (auto [ours, its] : llvm::zip(subject.parameters, *theirs))
    fits = fits && ours.type.element.name == its.type.element.name &&
           ours.type.shape == its.type.shape;
  if (!fits) {
    InFlightDiagnostic error =
        reference.emitOpError("can't be the reference of @")
        << subject.name << ": its arguments, then its results, must have the "
        << "shapes and element types of " << function.getFunctionType();
    return error;
  }
  return success();
}

static LogicalResult readRequests(Subject &subject,
                                  FunctionOpInterface function,
                                  const std::map<unsigned, std::string> &given,
                                  StringRef attributeName,
                                  std::string Parameter::*field) {
  std::map<unsigned, std::string> requests = given;
  for (unsigned index = 0; index < function.getNumArguments(); ++index)
    if (Attribute attribute = function.getArgAttr(index, attributeName)) {
      if (!isa<StringAttr>(attribute))
        return function.emitOpError("needs a string as ") << attributeName;
      requests.emplace(index, cast<StringAttr>(attribute).str());
    }
  for (const auto &[index, text] : requests) {
    if (index >= subject.numInputs)
      return function.emitOpError("has no input ")
             << index << ": it has " << subject.numInputs << ", counted from 0";
    subject.parameters[index].*field = text;
  }
  return success();
}

static std::string printSizes(gpu::KernelDim3 sizes) {
  auto values = getConstantIntValues(
      getAsOpFoldResult(ValueRange{sizes.x, sizes.y, sizes.z}));
  return values ? llvm::formatv("{0:$[,]}", llvm::iterator_range(*values)).str()
                : "";
}

/// Settles the kernel's grid and blocks, and takes it out of `file`.
static LogicalResult extractKernel(Subject &subject, ModuleOp file,
                                   gpu::GPUFuncOp kernel,
                                   const Options &options) {
  auto owner = kernel->getParentOfType<gpu::GPUModuleOp>();
  subject.isKernel = true;
  subject.fileStem = owner.getName();
  if (auto known = kernel.getKnownGridSize())
    subject.grid = llvm::formatv("{0:$[,]}", llvm::iterator_range(*known));

  // The lowering learns from the launches, so their functions come along.
  SmallVector<Operation *> roots = {owner};
  for (auto host : file.getOps<func::FuncOp>())
    host.walk([&](gpu::LaunchFuncOp launch) {
      if (launch.getKernelModuleName() != owner.getName() ||
          launch.getKernelName() != kernel.getName())
        return;
      if (roots.size() == 1 && subject.grid.empty())
        subject.grid = printSizes(launch.getGridSizeOperandValues());
      roots.push_back(host);
    });
  if (!options.grid.empty())
    subject.grid = options.grid;
  if (subject.grid.empty() && roots.size() > 1)
    return kernel.emitOpError("is launched on a grid that isn't constant; "
                              "give one with --grid");

  subject.block = options.block;
  if (!options.block.empty() && !kernel.getKnownBlockSize()) {
    SmallVector<int32_t> sizes;
    for (StringRef size : llvm::split(options.block, ','))
      llvm::to_integer(size, sizes.emplace_back(), 10);
    sizes.resize(3, 1);
    kernel.setKnownBlockSize(sizes);
  }

  // A refusal of another kernel is no verdict on this one.
  for (auto other : llvm::to_vector(owner.getOps<gpu::GPUFuncOp>()))
    if (other != kernel && other.isKernel() && roots.size() == 1 &&
        SymbolTable::symbolKnownUseEmpty(other, owner))
      other.erase();
  subject.forDevice = extract(file, roots);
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

FailureOr<Subject> describeSubject(Operation *op, const Options &options) {
  // A copy of the file, for the steps below to change.
  IRMapping copies;
  OwningOpRef<ModuleOp> file =
      cast<ModuleOp>(op->getParentOfType<ModuleOp>()->clone(copies));
  auto function = cast<FunctionOpInterface>(copies.lookup(op));

  Subject subject;
  subject.name = function.getName();
  subject.loc = function.getLoc();
  FailureOr<std::vector<Parameter>> parameters = describeParameters(function);
  if (failed(parameters))
    return failure();
  subject.parameters = *parameters;
  FailureOr<func::FuncOp> reference = findReference(function, options);
  if (failed(reference) ||
      failed(matchReference(subject, function, *reference)) ||
      failed(readRequests(subject, function, options.inputs, inputAttr,
                          &Parameter::values)) ||
      failed(readRequests(subject, function, options.shapes, shapeAttr,
                          &Parameter::shape)))
    return failure();
  subject.referenceName = reference->getName();
  subject.forCPU = extract(*file, {*reference});

  if (auto kernel = dyn_cast<gpu::GPUFuncOp>(*function)) {
    if (failed(extractKernel(subject, *file, kernel, options)))
      return failure();
  } else {
    if (!options.grid.empty() || !options.block.empty())
      return function.emitOpError("brings its own launches; --grid and "
                                  "--block are for a gpu.func");
    subject.fileStem = subject.name + "_kernels";
    subject.forDevice = extract(*file, {function});
  }
  subject.precision = findPrecision(*subject.forDevice);
  return subject;
}

} // namespace mlir::builders::check
