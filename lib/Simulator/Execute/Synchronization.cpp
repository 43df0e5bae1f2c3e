// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Makes threads wait for each other at barriers, shuffles and wmma
// instructions, and reports those that would wait for ever.

#include "Simulator/Checks/Reports.h"

using namespace llvm;

namespace mlir::builders::simulator {

static const Instruction &getInstruction(const Warp &warp,
                                         const LaneGroup &group) {
  return warp.grid.program.code[group.pc];
}

static bool isWaitingAt(const Warp &warp, const LaneGroup &group, Flow flow) {
  return group.state == LaneGroup::Waiting &&
         getInstruction(warp, group).flow == flow;
}

void arrive(Warp &warp, const Instruction &instruction, LaneMask lanes) {
  warp.addGroup(LaneGroup::Waiting, warp.grid.getIndex(instruction), lanes);
  ArrayRef<Register> sources = instruction.sources;
  if (instruction.flow == Flow::Barrier && !sources.empty())
    forEachLane(lanes, [&](unsigned lane) {
      warp.block.numTrueAtBarrier += warp[sources[0]][lane] & 1;
    });
  if (instruction.flow != Flow::SyncMembers)
    return;
  forEachLane(lanes, [&](unsigned lane) {
    LaneMask mask = warp[sources[0]][lane];
    if (!(mask >> lane & 1))
      reportBug(warp, instruction,
                formatv("lane outside the mask: {0} is lane {1}, and executes "
                        "'{2}' with the member mask {3:x8}, which omits it",
                        describeThread(warp, lane), lane, instruction.mnemonic,
                        mask));
    if (sources.size() > 1)
      warp.passed[lane] = warp.getValue(sources[1], lane);
  });
}

/// Executes the instructions that `lanes` wait at, and lets them go on.
static void resumeLanes(Warp &warp, LaneMask lanes) {
  for (const LaneGroup &group : std::exchange(warp.groups, {})) {
    warp.addGroup(group.state, group.pc, group.lanes & ~lanes);
    if (LaneMask resumed = group.lanes & lanes) {
      const Instruction &instruction = getInstruction(warp, group);
      if (instruction.run)
        instruction.run(warp, instruction, resumed);
      warp.addGroup(LaneGroup::Ready, group.pc + 1, resumed);
    }
  }
}

/// Returns the lanes that wait with this mask at an instruction that has the
/// same mnemonic as `like`. PTX lets them wait at different such instructions.
static LaneMask findArrived(Warp &warp, const Instruction &like,
                            LaneMask mask) {
  LaneMask arrived = 0;
  for (const LaneGroup &group : warp.groups) {
    const Instruction &instruction = getInstruction(warp, group);
    if (group.state == LaneGroup::Waiting &&
        instruction.mnemonic == like.mnemonic)
      forEachLane(group.lanes, [&](unsigned lane) {
        if (LaneMask(warp[instruction.sources[0]][lane]) == mask)
          arrived |= 1U << lane;
      });
  }
  return arrived;
}

/// Looks for a member mask, used by a lane of `group`, whose live lanes have
/// all arrived. Returns those lanes, or 0 if there is no such mask.
static LaneMask findCompleteMembers(Warp &warp, const LaneGroup &group) {
  const Instruction &instruction = getInstruction(warp, group);
  for (LaneMask rest = group.lanes; rest != 0;) {
    LaneMask mask = warp[instruction.sources[0]][getFirstLane(rest)];
    LaneMask arrived = findArrived(warp, instruction, mask);
    if (arrived == (mask & warp.alive))
      return arrived;
    rest &= ~arrived;
  }
  return 0;
}

bool releaseLanes(Warp &warp) {
  for (const LaneGroup &group : warp.groups) {
    LaneMask lanes = 0;
    if (isWaitingAt(warp, group, Flow::SyncMembers))
      lanes = findCompleteMembers(warp, group);
    else if (isWaitingAt(warp, group, Flow::SyncWarp) &&
             group.lanes == allLanes)
      lanes = allLanes;
    if (lanes != 0) {
      warp.members = lanes;
      resumeLanes(warp, lanes);
      return true;
    }
  }
  // Nothing else can run, so more lanes can reach a convergence point only if
  // another converging group goes on. Release the earliest group in the code.
  const LaneGroup *first = nullptr;
  for (const LaneGroup &group : warp.groups)
    if (isWaitingAt(warp, group, Flow::Converge) &&
        (!first || group.pc < first->pc))
      first = &group;
  if (!first)
    return false;
  resumeLanes(warp, first->lanes);
  return true;
}

static bool isSameBarrier(const Instruction &a, const Instruction &b) {
  return &a == &b || (b.flow == Flow::Barrier && !a.isAligned && !b.isAligned &&
                      a.target == b.target && a.mnemonic == b.mnemonic);
}

/// The lanes that wait at `barrier`.
static LaneMask findAtBarrier(const Warp &warp, const Instruction &barrier) {
  LaneMask lanes = 0;
  for (const LaneGroup &group : warp.groups)
    if (group.state == LaneGroup::Waiting &&
        isSameBarrier(barrier, getInstruction(warp, group)))
      lanes |= group.lanes;
  return lanes;
}

bool releaseBarrier(Block &block) {
  const Warp &first = block.warps.front();
  if (first.groups.empty() ||
      !isWaitingAt(first, first.groups[0], Flow::Barrier))
    return false;
  const Instruction &barrier = getInstruction(first, first.groups[0]);
  for (const Warp &warp : block.warps)
    if (findAtBarrier(warp, barrier) != warp.existing)
      return false;
  block.grid.ordering.synchronize(block);
  for (Warp &warp : block.warps)
    resumeLanes(warp, warp.existing);
  block.numTrueAtBarrier = 0;
  return true;
}

/// Reports `text`, with a note on where the missing thread is instead.
static void reportMissing(const Warp &warp, unsigned lane,
                          const Instruction &instruction, std::string text) {
  std::string thread = describeThread(warp, lane);
  for (const LaneGroup &group : warp.groups)
    if (group.lanes >> lane & 1) {
      const Instruction &other = getInstruction(warp, group);
      if (&other == &instruction)
        return reportBug(warp, instruction,
                         Twine(text) + "; " + thread + " has a different mask");
      return reportBug(warp, instruction, text,
                       makeNote(warp.grid, other,
                                thread + " waits here instead, at '" +
                                    other.mnemonic + "'"));
    }
  text += warp.existing >> lane & 1
              ? "; " + thread + " has exited"
              : formatv("; the warp has no lane {0}", lane).str();
  reportBug(warp, instruction, text);
}

static void reportStuckLanes(Warp &warp, const LaneGroup &group) {
  const Instruction &instruction = getInstruction(warp, group);
  unsigned lane = getFirstLane(group.lanes);
  LaneMask needed = allLanes, arrived = group.lanes;
  if (instruction.flow == Flow::SyncMembers) {
    needed = warp[instruction.sources[0]][lane];
    arrived = findArrived(warp, instruction, needed);
    needed &= warp.alive;
  }
  reportMissing(warp, getFirstLane(needed & ~arrived), instruction,
                formatv("divergent warp: {0} waits at '{1}' for the lanes "
                        "{2:x8}, but only {3:x8} reach it",
                        describeThread(warp, lane), instruction.mnemonic,
                        needed, arrived));
}

void reportDeadlock(Block &block) {
  const Instruction *barrier = nullptr;
  std::string waiter;
  for (Warp &warp : block.warps)
    for (const LaneGroup &group : warp.groups) {
      if (!isWaitingAt(warp, group, Flow::Barrier))
        return reportStuckLanes(warp, group);
      if (barrier)
        continue;
      barrier = &getInstruction(warp, group);
      waiter = describeThread(warp, getFirstLane(group.lanes));
    }
  unsigned numArrived = 0;
  for (const Warp &warp : block.warps)
    numArrived += popcount(findAtBarrier(warp, *barrier));
  for (const Warp &warp : block.warps)
    if (LaneMask missing = warp.existing & ~findAtBarrier(warp, *barrier))
      return reportMissing(
          warp, getFirstLane(missing), *barrier,
          formatv("divergent barrier: only {0} of the block's {1} threads "
                  "reach it, such as {2}",
                  numArrived, block.grid.getNumThreads(), waiter));
}

} // namespace mlir::builders::simulator
