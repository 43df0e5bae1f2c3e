// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The loop that executes instructions. Lanes that are at the same instruction
// execute it together. When they diverge, those that are earliest in the code
// run first, so they usually meet the others again where their paths join.

#include "Simulator/Checks/Reports.h"

using namespace llvm;

namespace mlir::builders::simulator {

/// The minimum number of lanes that an instruction is charged for, since it has
/// an overhead however few lanes execute it.
constexpr unsigned minStepsPerWarp = 8;
constexpr unsigned pollsBeforeYield = 8;

static LaneMask applyGuard(Warp &warp, const Instruction &instruction,
                           LaneMask lanes) {
  const uint64_t *guard = warp[instruction.guard];
  LaneMask isTrue = 0;
  forEachLane(lanes,
              [&](unsigned lane) { isTrue |= (guard[lane] & 1) << lane; });
  return instruction.isGuardNegated ? lanes & ~isTrue : isTrue;
}

/// Returns whether a jump from `pc` to `target` may be a spin loop's back edge.
static bool shouldYield(const Warp &warp, uint32_t pc, uint32_t target) {
  return target <= pc && warp.numPolls >= pollsBeforeYield;
}

static void jump(Warp &warp, uint32_t pc, uint32_t target, LaneMask lanes) {
  bool yields = shouldYield(warp, pc, target);
  if (yields)
    warp.numPolls = 0;
  warp.addGroup(yields ? LaneGroup::Yielded : LaneGroup::Ready, target, lanes);
}

static void jumpByIndex(Warp &warp, const Instruction &branch, LaneMask lanes) {
  ArrayRef<uint32_t> table = warp.grid.program.branchTables[branch.target];
  forEachLane(lanes, [&](unsigned lane) {
    uint32_t index = warp[branch.sources[0]][lane];
    if (index < table.size())
      return jump(warp, warp.grid.getIndex(branch), table[index], 1U << lane);
    reportBug(warp, branch,
              formatv("{0} branches to target {1} of a list of {2}",
                      describeThread(warp, lane), index, table.size()));
  });
}

/// Executes an instruction after which `lanes` leave their group.
static void transferControl(Warp &warp, const Instruction &instruction,
                            LaneMask lanes) {
  switch (instruction.flow) {
  case Flow::Branch:
    return jump(warp, warp.grid.getIndex(instruction), instruction.target,
                lanes);
  case Flow::IndexedBranch:
    return jumpByIndex(warp, instruction, lanes);
  case Flow::Call:
    return enterRoutine(warp, instruction, lanes);
  case Flow::Return:
    return leaveRoutine(warp, lanes);
  case Flow::Exit:
    warp.alive &= ~lanes;
    return forEachLane(lanes, [&](unsigned lane) {
      warp.stacks[lane].calls.clear();
      warp.stacks[lane].saved.clear();
      warp.stacks[lane].numAllocasAtCall.clear();
    });
  default:
    return arrive(warp, instruction, lanes);
  }
}

/// Runs `lanes` until they diverge, wait, or get as far as `limit`.
static void runLanes(Warp &warp, uint32_t pc, LaneMask lanes, uint32_t limit) {
  Machine &machine = warp.machine;
  const Instruction *code = warp.grid.program.code.data();
  uint64_t numLanes = std::max<unsigned>(popcount(lanes), minStepsPerWarp);
  while (pc < limit && !machine.hasFailed()) {
    const Instruction &instruction = code[pc];
    machine.statistics.steps += numLanes * instruction.cost;
    if (machine.statistics.steps > machine.options.maxSteps)
      return reportOverBudget(warp.grid, instruction);

    LaneMask active = lanes;
    if (instruction.guard != noRegister) {
      if (!warp.undefined.empty())
        checkDefined(warp, instruction, instruction.guard, lanes);
      active = applyGuard(warp, instruction, lanes);
    }
    if (active == 0) {
      ++pc;
      continue;
    }
    if (!warp.undefined.empty())
      propagateUndefined(warp, instruction, active);

    if (instruction.flow == Flow::Next) {
      instruction.run(warp, instruction, active);
      ++pc;
    } else if (instruction.flow == Flow::Branch && active == lanes &&
               !shouldYield(warp, pc, instruction.target)) {
      pc = instruction.target;
    } else {
      warp.addGroup(LaneGroup::Ready, pc + 1, lanes & ~active);
      return transferControl(warp, instruction, active);
    }
  }
  warp.addGroup(LaneGroup::Ready, pc, lanes);
}

static LaneGroup *findFirstReady(Warp &warp) {
  LaneGroup *first = nullptr;
  for (LaneGroup &group : warp.groups)
    if (group.state == LaneGroup::Ready && (!first || group.pc < first->pc))
      first = &group;
  return first;
}

void runWarp(Warp &warp) {
  while (!warp.machine.hasFailed()) {
    LaneGroup *first = findFirstReady(warp);
    if (!first) {
      if (!releaseLanes(warp))
        return;
      continue;
    }
    LaneGroup group = *first;
    warp.groups.erase(first);
    const LaneGroup *second = findFirstReady(warp);
    runLanes(warp, group.pc, group.lanes, second ? second->pc : UINT32_MAX);
  }
}

} // namespace mlir::builders::simulator
