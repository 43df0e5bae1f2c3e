// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Lowers a subject for one device, and runs it there through mlir-builder-run.

#include "Trial.h"
#include "Lowering/Notes.h"
#include "Process.h"
#include "Run/Npy.h"

#include "mlir-builders/Lowering/Passes.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Pass/PassManager.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Program.h"

#include <csignal>

using llvm::Error;
using llvm::formatv;
using mlir::builders::run::Array;

namespace mlir::builders::check {

LogicalResult Trial::lower(bool optimize) const {
  for (const Parameter &parameter : subject.function.parameters)
    if (parameter.needsCPU)
      return emitError(subject.loc)
             << parameter.name
             << " is a vector or a memref with a layout, which can't be passed "
                "to a kernel; use --target=cpu";
  // Remove files left by an earlier check, so that they are not mistaken for
  // this lowering's output.
  for (const std::string &stale : {getBinary(), getFile("launch")})
    if (std::error_code error = llvm::sys::fs::remove(stale))
      return emitError(subject.loc)
             << "cannot replace '" << stale << "': " << error.message();
  OwningOpRef<ModuleOp> module = subject.forDevice.get().clone();
  if (!optimize)
    module.get()->setDiscardableAttr(lowering::kUnoptimizedMark,
                                     UnitAttr::get(module->getContext()));
  PassManager passes(module->getContext());
  passes.addPass(target == Target::SPIRV
                     ? createLowerToSPIRVPass({device.description, folder})
                     : createLowerToPTXPass({device.description, folder}));
  if (failed(passes.run(*module)))
    return failure();
  if (!llvm::sys::fs::exists(getBinary()))
    return emitError(subject.loc)
           << "@" << subject.function.name
           << " has work for the host besides its kernels, but only a fixed "
              "list of launches can be run; move that work to a caller, or use "
              "--target=cpu";
  return success();
}

/// The simulator doesn't enforce all of PTX's rules, so ptxas checks it too.
std::optional<Verdict> Trial::assemble() const {
  if (machine.ptxas.empty())
    return std::nullopt;
  Exit exit = execute({machine.ptxas, "-arch=" + device.description,
                       getBinary(), "-o", folder + "/assembled.cubin"},
                      folder + "/ptxas.log", options.timeout);
  if (exit.status == 0)
    return std::nullopt;
  return Verdict{exit.status < 0 ? Status::Failed : Status::Wrong,
                 "not assembled: ptxas fails for " + device.description,
                 exit.output};
}

static bool isPassedByValue(const Subject &subject, size_t index) {
  return index < subject.getNumInputs() &&
         subject.function.parameters[index].kind == Parameter::Kind::Scalar;
}

Error Trial::addArguments(const Arrays &before, StringRef prefix,
                          std::vector<std::string> &command) const {
  for (auto [index, input] : llvm::enumerate(before)) {
    const run::ElementType &element = input.type.element;
    if (isPassedByValue(subject, index)) {
      command.push_back(
          "--scalar=" + element.name + ":" +
          printElement(element, loadElement(element, input.bytes, 0)));
      continue;
    }
    std::string path = formatv("{0}input{1}.npy", prefix, index);
    if (Error error =
            support::writeFile(path, encodeNpy(input.type, input.bytes)))
      return error;
    command.push_back("--buffer=" + path);
    command.push_back(formatv("--output={0}:{1}output{0}.npy", index, prefix));
  }

  for (auto [parameter, input] :
       llvm::zip(subject.function.parameters, before)) {
    // On Vulkan, a single dynamic size follows from the buffer's length.
    if (target == Target::SPIRV &&
        llvm::count(parameter.type.shape, dynamicExtent) == 1)
      continue;
    for (auto [declared, extent] :
         llvm::zip(parameter.type.shape, input.type.shape))
      if (declared == dynamicExtent)
        command.push_back(formatv("--scalar=index:{0}", extent));
  }

  if (!subject.isKernel) {
    command.push_back("@" + getFile("launch"));
    return Error::success();
  }
  command.push_back("--entry=" + subject.function.name);
  if (!subject.grid.empty())
    command.push_back("--grid=" + subject.grid);
  if (!subject.block.empty())
    command.push_back("--block=" + subject.block);
  return Error::success();
}

Error Trial::readOutputs(StringRef prefix, Arrays &arrays) const {
  for (auto [index, array] : llvm::enumerate(arrays)) {
    if (isPassedByValue(subject, index))
      continue;
    std::string path = formatv("{0}output{1}.npy", prefix, index);
    auto file = llvm::MemoryBuffer::getFile(path);
    Array actual;
    if (!file ||
        errorToBool(run::decodeNpy((*file)->getBuffer()).moveInto(actual)) ||
        actual.bytes.size() != array.bytes.size())
      return llvm::createStringError("cannot read " + path);
    array.bytes = std::move(actual.bytes);
  }
  return Error::success();
}

static std::string quote(ArrayRef<std::string> command) {
  std::string line;
  llvm::raw_string_ostream os(line);
  llvm::interleave(
      command, os,
      [&](StringRef word) { llvm::sys::printArg(os, word, /*Quote=*/true); },
      " ");
  return line + "\n";
}

std::optional<Verdict> Trial::runOnce(const Judge &judge,
                                      const Expectation &expectation,
                                      const std::string &prefix,
                                      const Arrays &before, char filler,
                                      Arrays &after) {
  std::vector<std::string> command = {
      machine.runner, getBinary(), "--device=" + deviceId,
      formatv("--scratch-byte={0}", int(filler))};
  if (target == Target::SPIRV && !machine.hasValidationLayer)
    command.emplace_back("--no-validation");
  if (isSimulator() && options.maxSteps)
    command.push_back(formatv("--max-steps={0}", *options.maxSteps));
  // The validation layer's bounds checks have been tested only on lavapipe.
  bool checksBounds = target == Target::SPIRV && machine.hasValidationLayer &&
                      !boundsChecksCrash &&
                      StringRef(device.name).starts_with("llvmpipe");
  if (checksBounds)
    command.emplace_back("--check-bounds");
  if (Error error = addArguments(before, prefix, command))
    return judge.notChecked(toString(std::move(error)));
  if (Error error = support::writeFile(prefix + "command", quote(command)))
    return judge.notChecked(toString(std::move(error)));

  Exit exit = execute(command, prefix + "run.log", options.timeout);
  if (checksBounds && exit.signal == SIGSEGV) {
    boundsChecksCrash = true;
    return runOnce(judge, expectation, prefix, before, filler, after);
  }
  if (exit.status == int(Status::Wrong))
    return isSimulator()
               ? judge.wrong(expectation, "it stopped at a bug", exit.output)
               : Verdict{Status::Wrong, "INVALID on " + device.name,
                         exit.output};
  if (exit.status != 0)
    return judge.notChecked("the run fails", exit.output);
  after = before;
  if (Error error = readOutputs(prefix, after))
    return judge.notChecked(toString(std::move(error)));
  return std::nullopt;
}

static bool allocatesMemory(ModuleOp module) {
  bool allocates = false;
  module.walk([&](Operation *op) {
    if (auto kernel = dyn_cast<gpu::GPUFuncOp>(op))
      allocates |= kernel.front().getNumArguments() >
                   kernel.getFunctionType().getNumInputs();
    else if (auto launch = dyn_cast<gpu::LaunchOp>(op))
      allocates |= launch.getNumWorkgroupAttributions() +
                       launch.getNumPrivateAttributions() !=
                   0;
    else if (op->getParentOfType<gpu::GPUModuleOp>() ||
             op->getParentOfType<gpu::LaunchOp>() ||
             op->getParentOfType<scf::ForallOp>())
      allocates |= isa<memref::AllocOp, memref::AllocaOp, memref::GetGlobalOp,
                       gpu::DynamicSharedMemoryOp>(op);
  });
  return allocates;
}

/// Runs a kernel that allocates memory again without optimization. LLVM folds
/// away a load from uninitialized memory, so the simulator can't report it in
/// the optimized PTX. Returns a verdict only if this run finds a bug.
std::optional<Verdict>
Trial::findBugUnoptimized(const Judge &judge,
                          const Expectation &expectation) const {
  Trial plain = *this;
  plain.folder += "/unoptimized";
  // The first lowering has given the remarks already. The context has no other
  // threads whose errors this could hide.
  ScopedDiagnosticHandler quiet(subject.loc.getContext(), [](Diagnostic &) {});
  if (!allocatesMemory(*subject.forDevice) ||
      failed(plain.lower(/*optimize=*/false)))
    return std::nullopt;
  char filler = getFirstFiller(subject);
  Arrays after;
  std::optional<Verdict> verdict = plain.runOnce(
      judge, expectation, plain.folder + "/",
      prepareParameters(subject, expectation, filler), filler, after);
  return verdict && verdict->status == Status::Wrong ? verdict : std::nullopt;
}

Verdict Trial::perform(Reference &reference) {
  if (failed(lower(/*optimize=*/true)))
    return {Status::Failed,
            "refused for " + (isSimulator() ? device.description : device.name),
            ""};
  if (isSimulator())
    if (std::optional<Verdict> verdict = assemble())
      return *verdict;

  std::string where = "on " + device.name;
  if (target == Target::SPIRV && !machine.hasValidationLayer)
    where += ", without the validation layer";
  Judge judge(subject, options, where);
  const Expectation *expectation = reference.getExpectation();
  if (!expectation)
    return judge.notChecked("the reference could not be run");
  if (isSimulator())
    if (std::optional<Verdict> verdict =
            findBugUnoptimized(judge, *expectation))
      return *verdict;

  std::string prefix = folder + "/";
  std::optional<Verdict> verdict = judge.check(
      *expectation, [&](const Arrays &before, char filler, Arrays &after) {
        return runOnce(judge, *expectation,
                       std::exchange(prefix, folder + "/again-"), before,
                       filler, after);
      });
  if (!verdict)
    verdict = judge.conclude();
  if (boundsChecksCrash)
    verdict->text +=
        "; bounds not checked, as the layer's checks crash the driver";
  return *verdict;
}

} // namespace mlir::builders::check
