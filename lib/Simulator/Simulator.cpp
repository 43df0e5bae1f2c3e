// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The entry points of the simulator.

#include "Simulator/Simulator.h"
#include "Simulator/Execute/Machine.h"

#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace mlir::builders::simulator {

/// The alignment that cuMemAlloc guarantees.
constexpr uint64_t bufferAlignment = 256;

char SimulationError::ID;

void SimulationError::log(raw_ostream &os) const {
  for (auto [index, message] : enumerate(messages)) {
    const Location &location = message.location;
    os << (index == 0 ? "" : "\n") << location.file;
    if (location.line != 0)
      os << ":" << location.line;
    if (location.line != 0 && location.column != 0)
      os << ":" << location.column;
    os << (index == 0 ? ": error: " : ": note: ") << message.text;
  }
}

std::error_code SimulationError::convertToErrorCode() const {
  return inconvertibleErrorCode();
}

Expected<std::vector<Kernel>> readKernels(StringRef ptx, StringRef ptxName) {
  Expected<Module> module = parseModule(ptx, ptxName);
  if (!module)
    return module.takeError();
  std::vector<Kernel> kernels;
  for (const auto &[name, function] : module->functions) {
    if (!function.isKernel || function.body.empty())
      continue;
    kernels.push_back(
        {name.str(), {}, function.requiredBlock, function.maxBlock});
    for (const Variable &parameter : function.parameters)
      kernels.back().parameters.push_back(
          {parameter.typeName.str(), parameter.numBytes, parameter.isPointer});
  }
  return kernels;
}

static Allocation *addBuffer(Machine &machine, const Argument &argument) {
  Allocation &buffer = machine.allocations.emplace_back();
  buffer.argument = &argument;
  buffer.name = argument.name.empty()
                    ? "argument " + std::to_string(machine.buffers.size())
                    : argument.name;
  buffer.bytes = argument.bytes.data();
  buffer.size = argument.bytes.size();
  buffer.alignment = bufferAlignment;
  buffer.isInitialized = argument.isInitialized;
  buffer.isWritable = false;
  buffer.place(machine.globalWindows.size());
  machine.globalWindows.push_back(&buffer);
  return &buffer;
}

static BitVector findWrittenElements(const Allocation &buffer) {
  uint64_t elementBytes = std::max(buffer.argument->elementBytes, 1U);
  BitVector written(divideCeil(buffer.size, elementBytes));
  for (auto [offset, isWritten] : enumerate(buffer.written))
    if (isWritten)
      written.set(offset / elementBytes);
  return written;
}

Expected<Statistics> simulate(StringRef ptx, ArrayRef<Launch> launches,
                              MutableArrayRef<Argument> arguments,
                              const Options &options) {
  Expected<Module> module = parseModule(ptx, options.ptxName);
  if (!module)
    return module.takeError();
  Machine machine(*module, options);
  for (const Argument &argument : arguments)
    machine.buffers.push_back(argument.isScalar ? nullptr
                                                : addBuffer(machine, argument));
  for (const Launch &launch : launches)
    if (Error error = runLaunch(machine, launch, arguments))
      return error;
  for (auto [argument, buffer] : zip(arguments, machine.buffers))
    if (buffer)
      argument.written = findWrittenElements(*buffer);
  return machine.statistics;
}

} // namespace mlir::builders::simulator
