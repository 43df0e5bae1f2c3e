// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Checks a launch against the kernel and CUDA's limits, as the driver would,
// and binds the kernel's parameters and variables to memory. `simulate` calls
// `runLaunch` for each launch, which decodes the kernel and then starts the
// scheduler.

#include "Simulator/Checks/Reports.h"

using namespace llvm;

namespace mlir::builders::simulator {

constexpr Dim3 maxBlockSizes = {1024, 1024, 64};
constexpr Dim3 maxGridSizes = {INT32_MAX, 65535, 65535};
constexpr uint64_t maxThreadsPerBlock = 1024;
constexpr uint64_t maxStaticSharedBytes = uint64_t(48) * 1024;
constexpr uint64_t maxSharedBytes = uint64_t(227) * 1024;
constexpr uint64_t maxConstantBytes = uint64_t(64) * 1024;

static uint64_t multiplySizes(const Dim3 &sizes) {
  return SaturatingMultiply<uint64_t>(uint64_t(sizes[0]) * sizes[1], sizes[2]);
}

/// These three return why the kernel cannot be launched, or "".
static std::string checkSizes(const Function &kernel, const Launch &launch) {
  std::string block = describe(launch.block), grid = describe(launch.grid);
  uint64_t numThreads = multiplySizes(launch.block);
  for (unsigned axis = 0; axis < 3; ++axis) {
    if (launch.block[axis] == 0 || launch.block[axis] > maxBlockSizes[axis] ||
        numThreads > maxThreadsPerBlock)
      return formatv("its block size is {0}, but CUDA allows (1, 1, 1) to {1}, "
                     "and at most {2} threads",
                     block, describe(maxBlockSizes), maxThreadsPerBlock);
    if (launch.grid[axis] == 0 || launch.grid[axis] > maxGridSizes[axis])
      return formatv("its grid size is {0}, but CUDA allows (1, 1, 1) to {1}",
                     grid, describe(maxGridSizes));
    if (kernel.cluster && launch.grid[axis] % (*kernel.cluster)[axis] != 0)
      return formatv("its grid size {0} is not a multiple of its cluster size "
                     "{1}",
                     grid, describe(*kernel.cluster));
  }
  if (kernel.requiredBlock && *kernel.requiredBlock != launch.block)
    return formatv("its block size is {0}, but .reqntid requires {1}", block,
                   describe(*kernel.requiredBlock));
  if (kernel.maxBlock && numThreads > multiplySizes(*kernel.maxBlock))
    return formatv("its block has {0} threads, but .maxntid allows {1}",
                   numThreads, multiplySizes(*kernel.maxBlock));
  return "";
}

static std::string checkArguments(const Function &kernel,
                                  ArrayRef<Argument> arguments) {
  if (kernel.parameters.size() > arguments.size())
    return formatv("it has {0} parameters, but there are {1} arguments",
                   kernel.parameters.size(), arguments.size());
  for (auto [index, parameter] : enumerate(kernel.parameters)) {
    const Argument &argument = arguments[index];
    size_t size = argument.isScalar ? argument.bytes.size() : sizeof(uint64_t);
    if (size != parameter.numBytes)
      return formatv("parameter {0} has {1} bytes, but its argument has {2}",
                     index, parameter.numBytes, size);
  }
  return "";
}

static std::string checkMemory(const Program &program, const Launch &launch) {
  uint64_t shared = 0, constant = 0, local = 0;
  for (auto [reg, variable] : program.variables) {
    shared += variable->space == Space::Shared ? variable->numBytes : 0;
    constant += variable->space == Space::Const ? variable->numBytes : 0;
  }
  for (const Routine &routine : program.routines) {
    uint64_t frame = 0;
    for (auto [reg, variable] : routine.locals)
      frame += variable->numBytes;
    local = std::max(local, frame);
  }
  for (auto [what, used, limit] :
       {std::tuple("static shared", shared, maxStaticSharedBytes),
        std::tuple("shared", shared + launch.dynamicSharedBytes,
                   maxSharedBytes),
        std::tuple("constant", constant, maxConstantBytes),
        std::tuple("local", local, maxLocalBytes)})
    if (used > limit)
      return formatv("it needs {0} bytes of {1} memory, but CUDA allows {2}",
                     used, what, limit);
  return "";
}

/// A global or constant variable keeps its contents from launch to launch.
static Allocation *getModuleVariable(Machine &machine,
                                     const Variable &variable) {
  // The key includes the line, because two functions may declare variables of
  // the same name.
  Allocation *&known =
      machine.moduleVariables[(variable.name + ":" + Twine(variable.ptxLine))
                                  .str()];
  if (known || !machine.reserve(variable.numBytes))
    return known;
  Allocation &allocation = machine.allocations.emplace_back();
  allocation.space = variable.space;
  allocation.name =
      formatv("{0} variable '{1}'", getName(variable.space), variable.name);
  allocation.size = variable.numBytes;
  allocation.alignment = variable.alignment;
  allocation.storage.resize(variable.numBytes);
  copy(variable.initialBytes, allocation.storage.begin());
  allocation.bytes = allocation.storage.data();
  allocation.isInitialized = true;
  allocation.isWritable = false;
  if (variable.space == Space::Global) {
    allocation.place(machine.globalWindows.size());
    machine.globalWindows.push_back(&allocation);
  }
  return known = &allocation;
}

/// Gives `reg` the allocation's address.
static void bindAllocation(Grid &grid, Register reg, Allocation &allocation) {
  grid.constants.emplace_back(reg, allocation.address);
  // A writable allocation stays writable, because this kernel may store its
  // address for a later kernel to write through.
  allocation.isWritable |= allocation.space == Space::Global &&
                           grid.program.writtenPointers.contains(reg);
  if ((allocation.isWritable || !allocation.isInitialized) &&
      allocation.written.empty() && grid.machine.reserve(allocation.size))
    allocation.written.resize(allocation.size);
}

static void bindParameters(Grid &grid, ArrayRef<Argument> arguments) {
  ArrayRef<Register> registers = grid.program.routines.front().parameters;
  for (size_t index = 0; !registers.empty(); ++index) {
    if (Allocation *buffer = grid.machine.buffers[index]) {
      bindAllocation(grid, registers.front(), *buffer);
      registers = registers.drop_front();
      continue;
    }
    ArrayRef<char> bytes = arguments[index].bytes;
    for (size_t at = 0; at < bytes.size(); at += sizeof(uint64_t)) {
      uint64_t value = 0;
      std::memcpy(&value, &bytes[at],
                  std::min(sizeof(uint64_t), bytes.size() - at));
      grid.constants.emplace_back(registers.front(), value);
      registers = registers.drop_front();
    }
  }
}

static void bindVariables(Grid &grid) {
  for (auto [reg, variable] : grid.program.variables) {
    if (variable->space == Space::Shared)
      continue;
    Allocation *allocation = getModuleVariable(grid.machine, *variable);
    if (!allocation)
      return;
    if (variable->space == Space::Const) {
      grid.constantWindows.push_back(allocation);
      allocation->place(grid.constantWindows.size());
    }
    bindAllocation(grid, reg, *allocation);
  }
}

Error runLaunch(Machine &machine, const Launch &launch,
                ArrayRef<Argument> arguments) {
  const Module &module = machine.module;
  auto found = module.functions.find(launch.kernel);
  if (found == module.functions.end() || !found->second.isKernel ||
      found->second.body.empty())
    return module.refuse(0, "there is no kernel '" + launch.kernel + "'");
  const Function &kernel = found->second;

  Program program;
  if (Error error = decodeKernel(module, kernel, program))
    return error;
  for (const std::string &reason :
       {checkSizes(kernel, launch), checkArguments(kernel, arguments),
        checkMemory(program, launch)})
    if (!reason.empty())
      return module.refuse(kernel.ptxLine, "cannot launch kernel '" +
                                               kernel.name + "': " + reason);

  Grid grid{machine, program, launch, program.constants, {}, {}};
  bindParameters(grid, arguments);
  bindVariables(grid);
  uint64_t lastingBytes = machine.memoryBytes - 2 * machine.heapBytes;
  runGrid(grid);
  // The end of a kernel orders all its accesses before those of the next.
  for (Allocation &allocation : machine.allocations)
    allocation.shadow = Shadow();
  // Heap memory outlives the launch. It counts twice, because each byte has a
  // second byte that records whether it was written.
  lastingBytes += 2 * machine.heapBytes;
  machine.release(machine.memoryBytes - lastingBytes);
  return machine.takeError();
}

} // namespace mlir::builders::simulator
