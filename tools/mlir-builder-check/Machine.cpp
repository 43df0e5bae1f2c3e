// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Finds the machine's devices, and calls the programs that use them.

#include "Machine.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;

namespace mlir::builders::check {

static Exit execute(ArrayRef<std::string> command, const std::string &out,
                    const std::string &log, unsigned timeout) {
  // A redirection doesn't truncate.
  for (const std::string &file : {out, log})
    if (std::error_code error = sys::fs::remove(file))
      return {-1, "cannot replace '" + file + "': " + error.message()};
  std::string death;
  Exit exit;
  exit.status = sys::ExecuteAndWait(
      command.front(), SmallVector<StringRef>(command.begin(), command.end()),
      /*Env=*/std::nullopt, {StringRef(), out, log}, timeout,
      /*MemoryLimit=*/0, &death);
  if (auto file = MemoryBuffer::getFile(log))
    exit.output = (*file)->getBuffer();
  if (!death.empty())
    exit.output += command.front() + ": " + death + "\n";
  return exit;
}

Exit execute(ArrayRef<std::string> command, const std::string &log,
             unsigned timeout) {
  return execute(command, log, log, timeout);
}

/// In `folder`, or else on the PATH.
static std::string findProgram(StringRef name, StringRef folder) {
  ErrorOr<std::string> path = sys::findProgramByName(name, {folder});
  if (!path)
    path = sys::findProgramByName(name);
  return path ? *path : "";
}

/// Takes one line of --list-devices, such as "CUDA device 0: NAME (sm_90)".
static void readListing(StringRef line, StringRef api, Devices &devices) {
  if (!line.consume_front(api))
    return;
  Device device;
  if (line.consume_front(": ")) {
    devices.absence = line;
  } else if (line.consume_front(" device ") &&
             !line.consumeInteger(10, device.number) &&
             line.consume_front(": ")) {
    device.name = line;
    devices.present.push_back(device);
  }
}

Expected<Machine> inspectMachine(const char *argv0, const Options &options) {
  static int anchor;
  Machine machine;
  machine.runner = findProgram(
      "mlir-builder-run",
      sys::path::parent_path(sys::fs::getMainExecutable(argv0, &anchor)));
  machine.ptxas = findProgram(
      "ptxas",
      sys::Process::GetEnv("CUDA_HOME").value_or("/usr/local/cuda") + "/bin");
  if (machine.runner.empty()) {
    machine.vulkan.absence = machine.cuda.absence =
        "mlir-builder-run, which is built with the Vulkan parts, is missing";
    return machine;
  }

  std::string log = options.folder + "/devices.log";
  Exit listing =
      execute({machine.runner, "--list-devices"}, log, options.timeout);
  if (listing.status < 0)
    return createStringError("cannot list the devices:\n" + listing.output);
  for (StringRef line : split(listing.output, '\n')) {
    readListing(line, "Vulkan", machine.vulkan);
    readListing(line, "CUDA", machine.cuda);
  }
  machine.hasValidationLayer =
      StringRef(listing.output).contains("the validation layer is on");

  for (Device &device : machine.cuda.present)
    device.description = StringRef(device.name).rsplit('(').second.rtrim(')');
  if (options.wants(Target::SPIRV))
    for (Device &device : machine.vulkan.present) {
      std::string number = utostr(device.number);
      device.description = options.folder + "/device" + number + ".json";
      Exit dump =
          execute({machine.runner, "--dump-profile", "--device=" + number},
                  device.description, log, options.timeout);
      if (dump.status != 0) {
        WithColor::warning()
            << "Vulkan device " << number << " is left out: " << dump.output;
        device.description.clear();
        machine.vulkan.absence = "no Vulkan device can be queried";
      }
    }
  erase_if(machine.vulkan.present,
           [](const Device &device) { return device.description.empty(); });
  return machine;
}

} // namespace mlir::builders::check
