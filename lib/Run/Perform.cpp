// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Carries out a request: lists the devices, or runs a job on one and then
// prints, compares and writes its buffers.

#include "Npy.h"
#include "PTX/Backend.h"
#include "Request.h"
#include "Run/Vulkan/Backend.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"

#include <unistd.h>

using namespace llvm;
using mlir::builders::support::writeFile;

namespace mlir::builders::run {

static bool isStdout(const Output &output) {
  sys::fs::file_status file, out;
  return output.path == "-" || (!sys::fs::status(output.path, file) &&
                                !sys::fs::status(STDOUT_FILENO, out) &&
                                sys::fs::equivalent(file, out));
}

/// Returns the stream for messages. It is stderr if a buffer is written to
/// stdout, so that the two don't mix.
static raw_ostream &chooseLog(const Request &request) {
  return any_of(request.outputs, isStdout) ? errs() : outs();
}

static void printDevices(StringRef api, const Devices &devices) {
  if (!devices.absence.empty())
    outs() << api << ": " << devices.absence << "\n";
  for (auto [index, device] : enumerate(devices.present))
    outs() << api << " device " << index << ": " << device.name << "\n"
           << device.details;
}

static Error listDevices(const Request &request) {
  Machine machine;
  Error error = findVulkanDevices(request.job, machine);
  machine.cuda = findCudaDevices();
  if (!request.machinePath.empty())
    return joinErrors(
        std::move(error),
        writeFile(request.machinePath, formatv("{0}", toJSON(machine)).str()));
  if (machine.vulkan.absence.empty())
    outs() << "Vulkan: the validation layer is "
           << (machine.hasValidationLayer ? "on" : "off") << "\n";
  printDevices("Vulkan", machine.vulkan);
  printDevices("CUDA", machine.cuda);
  outs() << "PTX simulator: always present, as --device=" << simulatorName
         << "\n";
  return error;
}

static Status toStatus(Error error) {
  if (!error)
    return Status::Success;
  Status status = error.isA<KernelFault>() ? Status::Wrong : Status::Failed;
  return report(std::move(error), status);
}

static Status runPtx(Request &request) {
  Job &job = request.job;
  if (Error error = preparePtx(job))
    return report(createFileError(request.kernelPath, std::move(error)));
  if (job.wantsSimulator || (!job.device && findCudaDevices().present.empty()))
    return runOnSimulator(job, request.kernelPath, chooseLog(request));
  return toStatus(runOnCuda(job, chooseLog(request)));
}

static Status useDevices(Request &request) {
  if (request.action == Request::Action::DumpProfile)
    return toStatus(dumpVulkanProfile(request, outs()));
  if (request.action == Request::Action::ListProfiles)
    return toStatus(listVulkanProfiles(outs()));
  if (request.action == Request::Action::RunSpirv)
    return toStatus(runOnVulkan(request, chooseLog(request)));
  if (request.action == Request::Action::RunPtx)
    return runPtx(request);
  return toStatus(listDevices(request));
}

static void printTimes(const Launch &launch, raw_ostream &os) {
  std::vector<double> times = launch.milliseconds;
  if (times.empty())
    return;
  llvm::sort(times);
  os << formatv("kernel '{0}': {1:f4} ms, the median of {2} runs from {3:f4} "
                "to {4:f4}\n",
                launch.entry,
                (times[(times.size() - 1) / 2] + times[times.size() / 2]) / 2,
                times.size(), times.front(), times.back());
}

static Status reportResults(const Request &request) {
  raw_ostream &log = chooseLog(request);
  auto bytesOf = [&](const auto &use) -> StringRef {
    return request.job.arguments[use.argument].bytes;
  };
  for (const Launch &launch : request.job.launches)
    printTimes(launch, log);
  for (const Printout &printout : request.printouts) {
    log << "argument " << printout.argument << ": " << printout.type.str()
        << "\n";
    printArray(printout.type, bytesOf(printout), log);
  }

  Status status = Status::Success;
  for (const Expectation &expected : request.expectations) {
    Comparison comparison =
        compare(bytesOf(expected), expected.values, request.tolerance);
    raw_ostream &os = comparison.numWrong == 0 ? log : WithColor::error();
    os << "argument " << expected.argument << ": " << comparison.summary
       << "\n";
    for (const std::string &difference : comparison.differences)
      os << "  " << difference << "\n";
    if (comparison.numWrong != 0)
      status = Status::Wrong;
  }
  // Write the outputs even if they are wrong, so that the user can inspect
  // them.
  for (const Output &output : request.outputs)
    if (Error error = output.type
                          ? writeFile(output.path,
                                      encodeNpy(*output.type, bytesOf(output)))
                          : writeFile(output.path, bytesOf(output)))
      status = report(std::move(error));
  return status;
}

Status perform(Request &request) {
  Status status = useDevices(request);
  return status == Status::Success ? reportResults(request) : status;
}

} // namespace mlir::builders::run
