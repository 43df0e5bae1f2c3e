// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Describes the arguments and results of a subject and of its reference, and
// matches them up. The signatures may differ: for example, a kernel takes an
// output buffer where its reference returns a result. `describeSubject` calls
// this once both functions are extracted.

#include "LowerForCPU.h"
#include "Subjects.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/Support/FormatVariadic.h"

namespace mlir::builders::check {

static func::FuncOp getEntry(const Function &function) {
  return function.module.get().lookupSymbol<func::FuncOp>(function.name);
}

static bool hasPositiveStrides(MemRefType type) {
  return type.isStrided() &&
         llvm::all_of(type.getStridesAndOffset().first, [](int64_t stride) {
           return stride > 0 || ShapedType::isDynamic(stride);
         });
}

static std::optional<Parameter> describeParameter(Type type) {
  Parameter parameter;
  if (auto tensor = dyn_cast<RankedTensorType>(type);
      tensor && !tensor.getEncoding()) {
    parameter.kind = Parameter::Kind::Tensor;
  } else if (auto memref = dyn_cast<MemRefType>(type);
             memref &&
             (memref.getLayout().isIdentity() || hasPositiveStrides(memref))) {
    parameter.kind = Parameter::Kind::MemRef;
    parameter.needsCPU = !memref.getLayout().isIdentity();
  } else if (auto vector = dyn_cast<VectorType>(type);
             vector && !vector.isScalable()) {
    parameter.kind = Parameter::Kind::Vector;
    parameter.needsCPU = true;
  }
  if (parameter.kind != Parameter::Kind::Scalar) {
    for (int64_t extent : cast<ShapedType>(type).getShape())
      parameter.type.shape.push_back(extent < 0 ? dynamicExtent : extent);
    type = getElementTypeOrSelf(type);
  }
  if (errorToBool(run::parseElementType(llvm::formatv("{0}", type).str())
                      .moveInto(parameter.type.element)))
    return std::nullopt;
  return parameter;
}

static LogicalResult describeParameters(Function &function) {
  func::FuncOp entry = getEntry(function);
  function.numArguments = entry.getNumArguments();
  for (auto [types, noun] : {std::pair(entry.getArgumentTypes(), "argument"),
                             std::pair(entry.getResultTypes(), "result")})
    for (auto [index, type] : llvm::enumerate(types)) {
      std::string name = llvm::formatv("{0} {1}", noun, index);
      std::optional<Parameter> parameter = describeParameter(type);
      if (!parameter)
        return emitError(entry.getLoc())
               << "@" << function.name << " has " << type << " as " << name
               << ", for which the checker cannot generate values; use "
                  "integers, index, f16, bf16, f32 or f64, alone or in "
                  "vectors, ranked tensors or strided memrefs";
      parameter->name = name;
      function.parameters.push_back(*parameter);
    }
  return success();
}

/// For each result, the argument whose buffer bufferization returns for it, if
/// any. --drop-equivalent-buffer-results removes such results.
static SmallVector<std::optional<size_t>>
findReturnedArguments(const Function &function) {
  SmallVector<std::optional<size_t>> arguments(function.parameters.size() -
                                               function.numArguments);
  OwningOpRef<ModuleOp> module = function.module.get().clone();
  // The context has no other threads whose errors this could hide.
  ScopedDiagnosticHandler quiet(module->getContext(), [](Diagnostic &) {});
  if (failed(runPasses(
          *module,
          "one-shot-bufferize{bufferize-function-boundaries allow-unknown-ops "
          "allow-return-allocs-from-loops},canonicalize")))
    return arguments;
  auto entry = module->lookupSymbol<func::FuncOp>(function.name);
  for (auto exit : entry.getOps<func::ReturnOp>())
    for (auto [argument, operand] : llvm::zip(arguments, exit.getOperands())) {
      Value value = operand;
      while (auto cast = value.getDefiningOp<memref::CastOp>())
        value = cast.getSource();
      if (isa<MemRefType>(value.getType()) &&
          llvm::is_contained(entry.getArguments(), value))
        argument = cast<BlockArgument>(value).getArgNumber();
    }
  return arguments;
}

/// Fills in `subject.places`. Returns whether the subject's parameters could
/// all be matched with the reference's.
static bool findPlaces(Subject &subject, bool mayBeBufferized) {
  const std::vector<Parameter> &ours = subject.function.parameters,
                               &theirs = subject.reference.parameters;
  size_t numInputs = subject.getNumInputs(), next = 0;
  SmallVector<std::optional<size_t>> returned(theirs.size() - numInputs);
  if (mayBeBufferized && ours.size() < theirs.size())
    returned = findReturnedArguments(subject.reference);

  for (auto [index, parameter] : llvm::enumerate(theirs)) {
    bool isDropped = index >= numInputs && returned[index - numInputs];
    size_t place = isDropped ? *returned[index - numInputs] : next++;
    if (place >= ours.size() ||
        ours[place].type.element.name != parameter.type.element.name ||
        (!isDropped && ours[place].type.shape != parameter.type.shape))
      return false;
    // A bufferized function may use a tensor argument's buffer for its work.
    bool isScratch = mayBeBufferized && index < numInputs &&
                     parameter.kind == Parameter::Kind::Tensor &&
                     ours[place].kind == Parameter::Kind::MemRef &&
                     getEntry(subject.reference)
                             .getArgAttr(index, "bufferization.writable") !=
                         BoolAttr::get(subject.loc.getContext(), false);
    subject.places.push_back(isScratch ? std::nullopt : std::optional(place));
  }
  return next == ours.size() && numInputs <= subject.function.numArguments;
}

/// Records the values or the shape that the user requests for each input. A
/// command-line option takes precedence over an argument attribute.
static LogicalResult readRequests(Subject &subject, const Options &options,
                                  std::map<unsigned, std::string> requests,
                                  StringRef attributeName,
                                  std::string Parameter::*field) {
  // A pass may have dropped the attributes that the original has.
  SmallVector<func::FuncOp> functions = {getEntry(subject.function)};
  if (!options.against.empty())
    functions.push_back(getEntry(subject.reference));
  for (func::FuncOp function : functions)
    for (unsigned index = 0; index < function.getNumArguments(); ++index)
      if (Attribute attribute = function.getArgAttr(index, attributeName)) {
        if (!isa<StringAttr>(attribute))
          return emitError(function.getLoc(), "expected a string as ")
                 << attributeName;
        requests.emplace(index, cast<StringAttr>(attribute).str());
      }
  for (const auto &[index, text] : requests) {
    if (index >= subject.getNumInputs())
      return emitError(subject.loc)
             << "@" << subject.function.name << " has no input " << index
             << ": it has " << subject.getNumInputs() << ", counted from 0";
    subject.reference.parameters[index].*field = text;
  }
  return success();
}

LogicalResult matchSignatures(Subject &subject, const Options &options) {
  if (failed(describeParameters(subject.function)) ||
      failed(describeParameters(subject.reference)))
    return failure();
  if (!findPlaces(subject, /*mayBeBufferized=*/!options.against.empty() &&
                               !subject.isKernel))
    return getEntry(subject.reference)
               .emitOpError("can't be the reference of @")
           << subject.function.name
           << ": its arguments, then its results, must have the shapes and "
              "element types of "
           << getEntry(subject.function).getFunctionType();
  return failure(
      failed(readRequests(subject, options, options.inputs,
                          "mlir_builders.input", &Parameter::values)) ||
      failed(readRequests(subject, options, options.shapes,
                          "mlir_builders.shape", &Parameter::shape)));
}

} // namespace mlir::builders::check
