// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// mlir-builder-run: lists devices, runs a kernel and checks its results.

#include "CommandLine.h"
#include "Cuda.h"
#include "DeviceList.h"
#include "PtxKernels.h"
#include "Support/WriteFile.h"
#include "VulkanRun.h"

#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/WithColor.h"

#include <csignal>
#include <unistd.h>

using namespace llvm;
using namespace mlir::builders::run;
using mlir::builders::detail::writeFile;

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

static ExitCode checkResults(const Request &request) {
  ExitCode code = Success;
  for (const Expectation &expected : request.expectations) {
    Comparison comparison =
        compare(expected.type, request.job.arguments[expected.argument].bytes,
                expected.bytes, request.tolerance);
    (comparison.matches ? chooseLog(request) : WithColor::error())
        << "argument " << expected.argument << ": " << comparison.summary
        << "\n";
    if (!comparison.matches)
      code = KernelIsWrong;
  }
  // Wrong results are written too, to be looked at.
  for (const Output &output : request.outputs) {
    if (Error error = writeFile(output.path,
                                request.job.arguments[output.argument].bytes))
      code = report(std::move(error), CouldNotRun);
  }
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
  return checkResults(*request);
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
