// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Lowers a subject for each device, runs it, and prints the verdicts.

#include "Machine.h"
#include "Run/Npy.h"
#include "Subjects.h"
#include "Support/WriteFile.h"

#include "mlir-builders/Lowering/Passes.h"
#include "mlir/Pass/PassManager.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Program.h"

#include <cmath>

using llvm::Error;
using llvm::formatv;
using mlir::builders::run::Array;

namespace mlir::builders::check {
namespace {
/// One subject on one target and device.
class Trial {
public:
  /// `expectation` is made by the first trial that needs it.
  Trial(const Subject &subject, const Machine &machine, const Options &options,
        std::optional<FailureOr<Expectation>> &expectation, Target target,
        std::string folder)
      : subject(subject), machine(machine), options(options),
        expectation(expectation), target(target), folder(std::move(folder)) {}

  Status runOn(const run::Device &device, unsigned number);
  Status assemble();
  Status say(Status status, const Twine &verdict, StringRef details = "") const;

private:
  LogicalResult lower(const std::string &description) const;
  std::string getBinary() const;
  std::string getOutput(size_t index) const;
  Error addArguments(std::vector<std::string> &command) const;
  void addDynamicSizes(std::vector<std::string> &command) const;
  Status compareOutputs(const std::string &where) const;

  const Subject &subject;
  const Machine &machine;
  const Options &options;
  std::optional<FailureOr<Expectation>> &expectation;
  Target target;
  std::string folder;
};
} // namespace

Status Trial::say(Status status, const Twine &verdict,
                  StringRef details) const {
  llvm::outs() << "@" + subject.name +
                      (target == Target::SPIRV ? ": spirv: " : ": ptx: ") +
                      verdict.str() + "\n";
  if (!details.empty())
    for (StringRef line : llvm::split(details.rtrim(), '\n'))
      llvm::outs() << "  " << line << "\n";
  return status;
}

LogicalResult Trial::lower(const std::string &description) const {
  OwningOpRef<ModuleOp> module = subject.forDevice.get().clone();
  // What an earlier check left must not pass for this one's output.
  for (const std::string &stale :
       {getBinary(), folder + "/" + subject.fileStem + ".launch"})
    if (std::error_code error = llvm::sys::fs::remove(stale))
      return emitError(subject.loc)
             << "cannot replace '" << stale << "': " << error.message();
  PassManager passes(module->getContext());
  passes.addPass(target == Target::SPIRV
                     ? createLowerToSPIRVPass({description, folder})
                     : createLowerToPTXPass({description, folder}));
  if (failed(passes.run(*module)))
    return failure();
  if (!llvm::sys::fs::exists(getBinary()))
    return emitError(subject.loc)
           << "@" << subject.name << " has work for the host besides its "
           << "kernels, and only a fixed list of launches can be run";
  return success();
}

std::string Trial::getBinary() const {
  return folder + "/" + subject.fileStem +
         (target == Target::SPIRV ? ".spv" : ".ptx");
}

std::string Trial::getOutput(size_t index) const {
  return formatv("{0}/output{1}.npy", folder, index);
}

Status Trial::assemble() {
  if (failed(lower(options.chip)))
    return say(Status::Failed, "refused for " + options.chip);
  std::string notRun = ", not run: " + machine.cuda.absence;
  if (machine.ptxas.empty())
    return say(Status::Success, "lowered for " + options.chip +
                                    ", not assembled: no ptxas" + notRun);
  Exit exit = execute({machine.ptxas, "-arch=" + options.chip, getBinary(),
                       "-o", folder + "/assembled.cubin"},
                      folder + "/ptxas.log", options.timeout);
  if (exit.status != 0)
    return say(exit.status < 0 ? Status::Failed : Status::Wrong,
               "not assembled: ptxas fails for " + options.chip, exit.output);
  return say(Status::Success, "assembled for " + options.chip + notRun);
}

static bool isPassedByValue(const Subject &subject, size_t index) {
  return index < subject.numInputs &&
         subject.parameters[index].kind == Parameter::Kind::Scalar;
}

void Trial::addDynamicSizes(std::vector<std::string> &command) const {
  for (auto [parameter, input] :
       llvm::zip(subject.parameters, (*expectation)->before)) {
    // A Vulkan buffer knows its length, which settles one size.
    if (target == Target::SPIRV &&
        llvm::count(parameter.type.shape, dynamicExtent) == 1)
      continue;
    for (auto [declared, extent] :
         llvm::zip(parameter.type.shape, input.type.shape))
      if (declared == dynamicExtent)
        command.push_back(formatv("--scalar=index:{0}", extent));
  }
}

Error Trial::addArguments(std::vector<std::string> &command) const {
  for (auto [index, input] : llvm::enumerate((*expectation)->before)) {
    const run::ElementType &element = input.type.element;
    if (isPassedByValue(subject, index)) {
      command.push_back(
          "--scalar=" + element.name + ":" +
          printElement(element, loadElement(element, input.bytes, 0)));
      continue;
    }
    std::string path = formatv("{0}/input{1}.npy", folder, index);
    if (Error error =
            support::writeFile(path, encodeNpy(input.type, input.bytes)))
      return error;
    command.push_back("--buffer=" + path);
    command.push_back(formatv("--output={0}:{1}", index, getOutput(index)));
  }
  addDynamicSizes(command);
  if (!subject.isKernel) {
    command.push_back("@" + folder + "/" + subject.fileStem + ".launch");
    return Error::success();
  }
  command.push_back("--entry=" + subject.name);
  if (!subject.grid.empty())
    command.push_back("--grid=" + subject.grid);
  if (!subject.block.empty())
    command.push_back("--block=" + subject.block);
  return Error::success();
}

/// A sum that cancels has the error of its terms, so besides a share of each
/// value, this allows a share of the typical one.
static run::Tolerance chooseTolerance(const Array &expected,
                                      unsigned precision) {
  const run::ElementType &type = expected.type.element;
  if (!type.semantics)
    return {};
  precision = std::min(precision, APFloat::semanticsPrecision(*type.semantics));
  double share = precision > 24   ? 1e-10
                 : precision > 11 ? 1e-4
                 : precision > 8  ? 1e-2
                                  : 4e-2;
  std::vector<double> sizes;
  for (uint64_t i = 0, count = expected.type.getNumElements(); i < count; ++i)
    if (double value = toDouble(type, loadElement(type, expected.bytes, i));
        std::isnormal(value))
      sizes.push_back(std::abs(value));
  if (sizes.empty())
    return {0, share};
  // A few huge values, or many where a mask stands for minus infinity, must
  // not hide the errors of the others.
  auto median = sizes.begin() + (sizes.size() - 1) / 2;
  std::nth_element(sizes.begin(), median, sizes.end());
  return {share * std::min(*median, 100.0), share};
}

static uint64_t countNaNs(const Array &array) {
  const run::ElementType &type = array.type.element;
  return llvm::count_if(
      llvm::seq(array.type.getNumElements()), [&](uint64_t i) {
        return type.semantics &&
               std::isnan(toDouble(type, loadElement(type, array.bytes, i)));
      });
}

Status Trial::compareOutputs(const std::string &where) const {
  uint64_t numValues = 0, numNaNs = 0;
  double largestError = 0;
  std::string faults;
  for (auto [index, before, after] :
       llvm::enumerate((*expectation)->before, (*expectation)->after)) {
    if (isPassedByValue(subject, index))
      continue;
    auto file = llvm::MemoryBuffer::getFile(getOutput(index));
    Array actual;
    if (!file ||
        errorToBool(run::decodeNpy((*file)->getBuffer()).moveInto(actual)) ||
        actual.bytes.size() != after.bytes.size())
      return say(Status::Failed,
                 "not checked" + where + ": cannot read " + getOutput(index));
    // What the reference only reads must come back exactly as it was.
    bool isOutput = index >= subject.numInputs || before.bytes != after.bytes;
    run::Tolerance tolerance;
    if (isOutput)
      tolerance = options.tolerance ? *options.tolerance
                                    : chooseTolerance(after, subject.precision);
    run::Comparison comparison = compare(actual.bytes, after, tolerance);
    numValues += isOutput ? after.type.getNumElements() : 0;
    numNaNs += isOutput ? countNaNs(after) : 0;
    largestError = std::max(largestError, comparison.largestError);
    if (comparison.numWrong == 0)
      continue;
    faults += formatv(
        "{0}{1}: {2} of {3} {4} values differ, largest error {5}\n",
        subject.parameters[index].name,
        isOutput ? "" : ", which is to stay as it was", comparison.numWrong,
        after.type.getNumElements(), after.type.element.name,
        llvm::format("%g", comparison.largestError));
    for (const std::string &difference : comparison.differences)
      faults += "  " + difference + "\n";
  }
  if (!faults.empty())
    return say(Status::Wrong,
               "WRONG" + where + ", with seed " + Twine(options.seed), faults);
  if (numValues == 0)
    return say(Status::Failed, "not checked" + where + ": @" +
                                   subject.referenceName +
                                   " returns no value and changes no buffer");
  // A NaN matches however it came about, so it shows little.
  return say(Status::Success,
             formatv("right{0}: {1} values match{2}, largest error {3}", where,
                     numValues,
                     numNaNs ? formatv(" ({0} are NaN)", numNaNs).str() : "",
                     llvm::format("%g", largestError)));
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

Status Trial::runOn(const run::Device &device, unsigned number) {
  std::string where = " on " + device.name;
  if (failed(lower(device.description)))
    return say(Status::Failed, "refused for " + device.name);
  if (!expectation)
    expectation = runReference(subject, options);
  if (failed(*expectation))
    return say(Status::Failed,
               "not checked" + where + ": the reference gives no result");

  std::vector<std::string> command = {machine.runner, getBinary(),
                                      formatv("--device={0}", number)};
  if (target == Target::SPIRV && !machine.hasValidationLayer) {
    command.emplace_back("--no-validation");
    where += ", without the validation layer";
  }
  Error error = addArguments(command);
  if (!error)
    error = support::writeFile(folder + "/command", quote(command));
  if (error)
    return say(Status::Failed,
               "not checked" + where + ": " + toString(std::move(error)));

  Exit exit = execute(command, folder + "/run.log", options.timeout);
  if (exit.status == int(Status::Wrong))
    return say(Status::Wrong, "INVALID" + where, exit.output);
  if (exit.status != 0)
    return say(Status::Failed, "not checked" + where + ": the run fails",
               exit.output);
  return compareOutputs(where);
}

Status check(const Subject &subject, const Machine &machine,
             const Options &options, const std::string &folder) {
  std::optional<FailureOr<Expectation>> expectation;
  Status status = Status::Success;
  for (Target target : {Target::SPIRV, Target::PTX}) {
    if (!options.wants(target))
      continue;
    bool isAsked = !options.targets.empty();
    bool isPTX = target == Target::PTX;
    const run::Devices &devices = isPTX ? machine.cuda : machine.vulkan;
    auto trial = [&](unsigned number) {
      return Trial(
          subject, machine, options, expectation, target,
          formatv("{0}/{1}{2}", folder, isPTX ? "ptx" : "spirv", number));
    };
    for (auto [number, device] : llvm::enumerate(devices.present))
      if (!device.description.empty())
        status = worseOf(status, trial(number).runOn(device, number));
    if (devices.present.empty())
      status =
          worseOf(status, isPTX ? trial(0).assemble()
                                : trial(0).say(isAsked ? Status::Failed
                                                       : Status::Success,
                                               "not run: " + devices.absence));
  }
  return status;
}

} // namespace mlir::builders::check
