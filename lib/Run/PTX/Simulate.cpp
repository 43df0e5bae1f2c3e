// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Hands a job to the PTX simulator in lib/Simulator.

#include "Backend.h"
#include "Simulator/Simulator.h"

using namespace llvm;

namespace mlir::builders::run {

static simulator::Argument describe(Argument &argument, size_t index) {
  simulator::Argument result;
  result.bytes = {argument.bytes.data(), argument.bytes.size()};
  result.isScalar = argument.isScalar;
  if (argument.isScratch)
    result.name = "the temporary in argument " + utostr(index);
  if (argument.type) {
    result.elementBytes = argument.type->element.getNumBytes();
    append_range(result.shape, argument.type->shape);
  }
  return result;
}

Status runOnSimulator(Job &job, StringRef path, raw_ostream &os) {
  if (job.numTimedRuns != 0)
    return report(createStringError("--time needs a GPU: the simulator's speed "
                                    "says nothing about a kernel's"));
  os << "device: " << simulatorName << "\n";
  std::vector<simulator::Launch> launches;
  launches.reserve(job.launches.size());
  for (const Launch &launch : job.launches)
    launches.push_back({launch.entry, launch.grid, *launch.block});
  std::vector<simulator::Argument> arguments;
  for (auto [index, argument] : enumerate(job.arguments))
    arguments.push_back(describe(argument, index));
  simulator::Options options;
  options.ptxName = path;
  options.output = &os;
  options.maxSteps = job.maxSteps.value_or(options.maxSteps);

  Status status = Status::Success;
  handleAllErrors(
      simulator::simulate(job.code, launches, arguments, options).takeError(),
      [&](const simulator::SimulationError &error) {
        errs() << StringRef(error.message()).rtrim() << "\n";
        if (error.problem == simulator::Problem::OverBudget)
          WithColor::note() << "the kernel was not checked; --max-steps sets "
                               "the budget of steps\n";
        status = error.problem == simulator::Problem::Bug ? Status::Wrong
                                                          : Status::Failed;
      });
  return status;
}

} // namespace mlir::builders::run
