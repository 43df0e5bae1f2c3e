// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Runs a subject on the CPU and on the devices of its other targets, and prints
// the verdicts. This is the last step for each subject. Runs on the CPU are
// handled here, and runs on other devices in Trial.cpp.

#include "Trial.h"

#include "llvm/ADT/StringExtras.h"

using llvm::formatv;
using mlir::builders::run::Array;

namespace mlir::builders::check {

/// Returns how many sets of inputs to try. One set is not enough: the first has
/// no zeros, takes only one side of a branch on a scalar, and proves little if
/// it has few values. Small functions get more rounds, since they are cheap.
static unsigned countRounds(const Expectation &expectation) {
  uint64_t numValues = 0;
  for (const Array &output : expectation.outputs)
    numValues += output.type.getNumElements();
  bool hasSmallInput = llvm::any_of(expectation.inputs, [](const Array &input) {
    return input.type.getNumElements() < 16;
  });
  if (expectation.inputs.empty())
    return 1;
  return numValues > 16384 ? 2 : hasSmallInput ? 16 : 4;
}

static Verdict runOnCPU(const Subject &subject, const Options &options,
                        Reference &reference) {
  Judge judge(subject, options, "on the CPU");
  if (subject.isOwnReference)
    return judge.notChecked("there is nothing to compare it with; use "
                            "--against=FILE or --reference=@NAME");
  const Expectation *first = reference.getExpectation();
  if (!first)
    return judge.notChecked("the reference could not be run");
  CPUFunction function(subject.function);
  if (failed(function.compile(LoopOrder::Backward)))
    return judge.notChecked("it can't be compiled");

  auto checkWith = [&](const Expectation &expectation) {
    auto run = [&](const Arrays &before, char filler,
                   Arrays &after) -> std::optional<Verdict> {
      Call call = function.call(
          ArrayRef(before).take_front(subject.function.numArguments), filler,
          options.timeout);
      after = std::move(call.after);
      if (call.fault.empty())
        return std::nullopt;
      emitError(call.site.value_or(subject.loc))
          << "on the CPU, @" << subject.function.name << " " << call.fault;
      if (call.timedOut)
        return judge.notChecked("it doesn't finish");
      if (reference.isUndefinedInUnusedOp(expectation.inputs))
        return judge.notChecked(
            "an unused op of the reference is undefined for these inputs; "
            "remove it, or choose the inputs with --input or --shape");
      return judge.wrong(expectation,
                         "it fails, and " + subject.comparedWith + " doesn't",
                         "");
    };
    return judge.check(expectation, run, /*alwaysTwice=*/true);
  };
  std::optional<Verdict> verdict = checkWith(*first);
  for (unsigned round = 1; !verdict && round < countRounds(*first); ++round)
    if (std::optional<Expectation> expectation = reference.tryRound(round))
      verdict = checkWith(*expectation);
  return verdict ? *verdict : judge.conclude();
}

Status check(const Subject &subject, const Machine &machine,
             const Options &options, const std::string &folder) {
  Reference reference(subject, options);
  Status status = Status::Success;
  for (Target target : subject.targets) {
    StringRef targetName = target == Target::CPU     ? "cpu"
                           : target == Target::SPIRV ? "spirv"
                                                     : "ptx";
    auto say = [&](const Verdict &verdict) {
      std::string text = formatv("@{0}: {1}: {2}\n", subject.function.name,
                                 targetName, verdict.text);
      if (!verdict.details.empty())
        for (StringRef line :
             llvm::split(StringRef(verdict.details).rtrim(), '\n'))
          text += formatv("  {0}\n", line);
      llvm::outs() << text;
      status = worseOf(status, verdict.status);
    };
    auto tryOn = [&](const run::Device &device, const std::string &id,
                     const Twine &subfolder) {
      Trial trial{subject,
                  machine,
                  options,
                  target,
                  device,
                  id,
                  (folder + "/" + subfolder).str()};
      say(trial.perform(reference));
    };
    if (target == Target::CPU) {
      say(runOnCPU(subject, options, reference));
      continue;
    }

    const run::Devices &devices =
        target == Target::PTX ? machine.cuda : machine.vulkan;
    if (target == Target::PTX && !machine.runner.empty())
      tryOn({"the simulator (" + options.chip + ")", options.chip, ""},
            run::simulatorName.str(), run::simulatorName);
    else if (devices.present.empty())
      // Without --target, a missing Vulkan device is not a failure, because the
      // subject also runs on the simulator.
      say({target == Target::SPIRV && options.targets.empty() ? Status::Success
                                                              : Status::Failed,
           "not run: " + devices.absence, ""});
    for (auto [number, device] : llvm::enumerate(devices.present))
      if (!device.description.empty())
        tryOn(device, llvm::utostr(number), targetName + Twine(number));
  }
  return status;
}

} // namespace mlir::builders::check
