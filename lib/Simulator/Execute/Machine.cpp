// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The machine's budget and first failure, and the setting up of blocks and
// warps.

#include "Simulator/Execute/Machine.h"

#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace mlir::builders::simulator {

void Machine::fail(Problem problem, std::vector<Message> messages) {
  if (!failure)
    failure = {problem, std::move(messages)};
}

Error Machine::takeError() {
  if (!failure)
    return Error::success();
  return make_error<SimulationError>(failure->first,
                                     std::move(failure->second));
}

bool Machine::reserve(uint64_t numBytes) {
  if (numBytes > options.maxMemoryBytes - memoryBytes) {
    fail(Problem::OverBudget,
         {{{module.name},
           formatv("not checked: the simulator would need more than its "
                   "budget of {0} MiB of memory; try a smaller problem size",
                   options.maxMemoryBytes >> 20)}});
    return false;
  }
  memoryBytes += numBytes;
  statistics.peakMemoryBytes =
      std::max(statistics.peakMemoryBytes, memoryBytes);
  return true;
}

Warp::Warp(Block &block, unsigned index)
    : block(block), grid(block.grid), machine(grid.machine), index(index),
      existing(maskTrailingOnes<LaneMask>(
          std::min(warpSize, grid.getNumThreads() - index * warpSize))),
      registers(size_t(grid.program.numRegisters) * warpSize, garbage) {}

void Warp::addGroup(LaneGroup::State state, uint32_t pc, LaneMask lanes) {
  if (lanes == 0)
    return;
  for (LaneGroup &group : groups)
    if (group.pc == pc && group.state == state) {
      group.lanes |= lanes;
      return;
    }
  groups.push_back({state, pc, lanes});
}

Block::Block(Grid &grid) : grid(grid) {
  const Program &program = grid.program;
  append_range(windows, grid.constantWindows);
  std::vector<std::pair<Register, uint64_t>> constants = grid.constants;
  // All extern shared variables name the launch's dynamic shared memory.
  Allocation *dynamic = nullptr;
  for (auto [reg, variable] : program.variables) {
    if (variable->space != Space::Shared)
      continue;
    if (variable->isExtern && !dynamic)
      dynamic = allocate(*variable, grid.launch.dynamicSharedBytes);
    Allocation *allocation =
        variable->isExtern ? dynamic : allocate(*variable, variable->numBytes);
    if (!allocation)
      return;
    constants.emplace_back(reg, allocation->address);
  }
  for (auto [reg, variable] : program.routines.front().locals) {
    Allocation *allocation = getLocal(*variable, 0);
    if (!allocation)
      return;
    constants.emplace_back(reg, allocation->address);
  }

  for (unsigned i = 0; i * warpSize < grid.getNumThreads(); ++i) {
    if (!grid.machine.reserve(sizeof(Warp) + uint64_t(program.numRegisters) *
                                                 warpSize * sizeof(uint64_t)))
      return;
    Warp &warp = warps.emplace_back(*this, i);
    for (auto [reg, value] : constants)
      std::fill_n(warp[reg], warpSize, value);
  }
}

bool Block::checkRoomForWindow(unsigned ptxLine) {
  if (windows.size() + numStackWindows < maxShortWindows)
    return true;
  grid.machine.fail(
      Problem::CannotExecute,
      {{{grid.machine.module.name, ptxLine},
        formatv("the simulator supports at most {0} shared, local and constant "
                "variables and allocas at a time",
                maxShortWindows - 1)}});
  return false;
}

Allocation *Block::allocate(const Variable &variable, uint64_t size) {
  Machine &machine = grid.machine;
  if (!checkRoomForWindow(variable.ptxLine))
    return nullptr;
  uint64_t total =
      size * (variable.space == Space::Local ? grid.getNumThreads() : 1);
  if (!machine.reserve(2 * total))
    return nullptr;
  Allocation &allocation = allocations.emplace_back();
  allocation.space = variable.space;
  allocation.name =
      formatv("{0} variable '{1}'", getName(variable.space), variable.name);
  allocation.size = size;
  allocation.alignment = variable.alignment;
  allocation.storage.resize(total, char(garbage));
  allocation.bytes = allocation.storage.data();
  allocation.written.resize(total);
  allocation.place(windows.size());
  windows.push_back(&allocation);
  return &allocation;
}

Allocation *Block::getLocal(const Variable &variable, unsigned depth) {
  Allocation *&allocation = locals[{&variable, depth}];
  if (!allocation)
    allocation = allocate(variable, variable.numBytes);
  return allocation;
}

void Block::start(uint32_t blockIndex) {
  index = blockIndex;
  barrierTime = 0;
  uint64_t &steps = grid.machine.statistics.steps;
  for (Allocation &allocation : allocations) {
    std::fill(allocation.written.begin(), allocation.written.end(), 0);
    allocation.shadow.clear();
    steps += allocation.written.size() / 32 + allocation.shadow.cells.size();
  }
  for (Warp &warp : warps) {
    warp.alive = warp.existing;
    warp.groups = {{LaneGroup::Ready, 0, warp.alive}};
    warp.order = {};
    warp.numPolls = 0;
    warp.undefined.clear();
    for (CallStack &stack : warp.stacks)
      stack.numAllocas = 0;
    for (const SpecialRegister &special : grid.program.specials)
      forEachLane(warp.alive, [&](unsigned lane) {
        warp[special.reg][lane] = special.read(warp, lane, special.axis);
      });
    for (Register reg : grid.program.unsetRegisters)
      forEachLane(warp.alive, [&](unsigned lane) {
        warp.setValue(reg, lane,
                      {garbage, Origin{nullptr, warp.getThread(lane)}});
      });
    steps += warpSize * (1 + grid.program.specials.size() +
                         grid.program.unsetRegisters.size());
  }
}

} // namespace mlir::builders::simulator
