// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// mlir-builder-run: lists devices, runs a kernel and checks its results.

#include "CommandLine.h"
#include "Cuda.h"
#include "DeviceList.h"
#include "PtxKernels.h"
#include "Run/Npy.h"
#include "Support/WriteFile.h"
#include "VulkanRun.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/WithColor.h"

#include <csignal>
#include <unistd.h>

using namespace llvm;
using namespace mlir::builders::run;
using mlir::builders::support::writeFile;

namespace {
enum ExitCode { Success = 0, KernelIsWrong = 1, CouldNotRun = 2 };
} // namespace

static ExitCode report(Error error, ExitCode code) {
  WithColor::error() << toString(std::move(error)) << "\n";
  return code;
}

static bool isStdout(const Output &output) {
  sys::fs::file_status file, out;
  return output.path == "-" || (!sys::fs::status(output.path, file) &&
                                !sys::fs::status(STDOUT_FILENO, out) &&
                                sys::fs::equivalent(file, out));
}

/// Where the lines for people go, so that they don't mix with a buffer's bytes.
static raw_ostream &chooseLog(const Request &request) {
  return any_of(request.outputs, isStdout) ? errs() : outs();
}

static Error dumpProfile(VulkanInstance &instance, Validation validation,
                         std::optional<unsigned> index) {
  if (Error error = instance.open(validation))
    return error;
  Expected<const VulkanDevice &> device = instance.chooseDevice(index);
  if (!device)
    return device.takeError();
  mlir::builders::vulkan::writeProfile(*device->profile, outs());
  return Error::success();
}

static Error perform(Request &request, std::atomic<unsigned> &numMessages) {
  VulkanInstance instance(numMessages);
  auto wanting = [&](Validation validation) {
    return request.validate ? validation : Validation::Off;
  };
  Job &job = request.job;
  if (request.action == Request::Action::ListDevices)
    return listDevices(instance, wanting(Validation::IfInstalled), outs());
  if (request.action == Request::Action::DumpProfile)
    return dumpProfile(instance, wanting(Validation::IfInstalled), job.device);
  if (request.action == Request::Action::RunPtx) {
    if (Error error = preparePtx(job))
      return createFileError(request.kernelPath, std::move(error));
    return runOnCuda(job, chooseLog(request));
  }
  Expected<SpirvModule> module = prepareSpirv(job);
  if (!module)
    return createFileError(request.kernelPath, module.takeError());
  if (Error error = instance.open(wanting(Validation::Required)))
    return error;
  return runOnVulkan(instance, *module, job, chooseLog(request));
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

static ExitCode reportResults(const Request &request) {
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

  ExitCode code = Success;
  for (const Expectation &expected : request.expectations) {
    Comparison comparison =
        compare(bytesOf(expected), expected.values, request.tolerance);
    raw_ostream &os = comparison.numWrong == 0 ? log : WithColor::error();
    os << "argument " << expected.argument << ": " << comparison.summary
       << "\n";
    for (const std::string &difference : comparison.differences)
      os << "  " << difference << "\n";
    if (comparison.numWrong != 0)
      code = KernelIsWrong;
  }
  // Wrong results are written too, to be looked at.
  for (const Output &output : request.outputs)
    if (Error error = output.type
                          ? writeFile(output.path,
                                      encodeNpy(*output.type, bytesOf(output)))
                          : writeFile(output.path, bytesOf(output)))
      code = report(std::move(error), CouldNotRun);
  return code;
}

static ExitCode run(int argc, char **argv) {
  Expected<Request> request = parseCommandLine(argc, argv);
  if (!request)
    return report(request.takeError(), CouldNotRun);

  std::atomic<unsigned> numMessages = 0;
  if (Error error = perform(*request, numMessages))
    return report(std::move(error), numMessages ? KernelIsWrong : CouldNotRun);
  if (numMessages)
    return report(createStringError("the validation layer objects"),
                  KernelIsWrong);
  return reportResults(*request);
}

int main(int argc, char **argv) {
  InitLLVM init(argc, argv);
  // A limit on file size then fails the write, instead of crashing the program.
  std::signal(SIGXFSZ, SIG_IGN);
  // Keeps the lines in order with the layer's, and shows them if a driver dies.
  outs().SetUnbuffered();
  ExitCode code = run(argc, argv);
  // Left to LLVM, a failed write would exit with the status of a wrong kernel.
  if (Error error = writeFile("-", ""))
    code = report(std::move(error), CouldNotRun);
  errs().clear_error();
  return code;
}
