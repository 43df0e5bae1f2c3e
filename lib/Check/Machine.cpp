// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Asks mlir-builder-run for the machine's devices.

#include "Machine.h"
#include "Process.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace mlir::builders::check {

/// Looks for the program in `folder` and then on the PATH. Returns "" if it is
/// not found.
static std::string findProgram(StringRef name, StringRef folder) {
  ErrorOr<std::string> path = sys::findProgramByName(name, {folder});
  if (!path)
    path = sys::findProgramByName(name);
  return path ? *path : "";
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
        "mlir-builder-run is neither beside this program nor on the PATH";
    return machine;
  }

  std::string path = options.folder + "/machine.json";
  Exit exit = execute({machine.runner, "--describe-machine=" + path},
                      options.folder + "/machine.log", options.timeout);
  auto json = MemoryBuffer::getFile(path);
  if (exit.status != 0 || !json ||
      errorToBool(json::parse<run::Machine>((*json)->getBuffer())
                      .moveInto<run::Machine>(machine)))
    return createStringError("cannot list the devices:\n" + exit.output);
  if (!options.wants(Target::SPIRV))
    return machine;
  for (auto [number, device] : enumerate(machine.vulkan.present)) {
    if (device.description.empty()) {
      WithColor::warning() << "Vulkan device " << number
                           << " is left out: " << device.name << "\n";
      continue;
    }
    path = options.folder + "/device" + utostr(number) + ".json";
    if (Error error =
            support::writeFile(path, std::exchange(device.description, path)))
      return error;
  }
  if (machine.vulkan.absence.empty() &&
      all_of(machine.vulkan.present, [](const run::Device &device) {
        return device.description.empty();
      }))
    machine.vulkan = {{}, "no Vulkan device can be queried"};
  return machine;
}

} // namespace mlir::builders::check
