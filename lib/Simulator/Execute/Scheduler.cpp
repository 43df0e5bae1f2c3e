// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Decides which block and warp run next. Blocks run one after another, and so
// do the warps of a block between its barriers. The race detector does not
// depend on this order, so the simplest one will do. The exception is a thread
// that waits for another in a spin loop: it yields to the rest of its block,
// and then to other blocks.

#include "Simulator/Checks/Reports.h"

using namespace llvm;

namespace mlir::builders::simulator {

/// About as many blocks as the largest GPUs hold at once.
constexpr size_t maxResidentBlocks = 4096;

static bool resumeYielded(Block &block) {
  bool hasYielded = false;
  for (Warp &warp : block.warps)
    for (LaneGroup group : std::exchange(warp.groups, {})) {
      if (group.state == LaneGroup::Yielded) {
        group.state = LaneGroup::Ready;
        hasYielded = true;
      }
      warp.addGroup(group.state, group.pc, group.lanes);
    }
  return hasYielded;
}

/// Runs the block. Returns false if it seems to be waiting for another block,
/// and so must be resumed later.
static bool runBlock(Block &block) {
  Grid &grid = block.grid;
  while (!grid.machine.hasFailed()) {
    uint64_t numChanges = grid.numStrongChanges;
    for (Warp &warp : block.warps)
      runWarp(warp);
    if (grid.machine.hasFailed() ||
        none_of(block.warps, [](const Warp &warp) { return warp.alive != 0; }))
      break;
    if (releaseBarrier(block))
      continue;
    if (!resumeYielded(block))
      reportDeadlock(block);
    else if (numChanges == grid.numStrongChanges)
      return false;
  }
  return true;
}

void runGrid(Grid &grid) {
  Machine &machine = grid.machine;
  const Dim3 &sizes = grid.launch.grid;
  uint64_t numBlocks = uint64_t(sizes[0]) * sizes[1] * sizes[2];
  // Starting a block takes at least one step for each lane.
  if (numBlocks > UINT32_MAX ||
      numBlocks * alignTo(grid.getNumThreads(), warpSize) >
          machine.options.maxSteps)
    return reportOverBudget(grid, grid.program.code.front());

  std::deque<std::unique_ptr<Block>> waiting;
  std::vector<std::unique_ptr<Block>> idle;
  uint64_t numStarted = 0;
  while (!machine.hasFailed() && (numStarted < numBlocks || !waiting.empty())) {
    bool hasRoom = waiting.empty() || !idle.empty() ||
                   (waiting.size() < maxResidentBlocks &&
                    machine.memoryBytes < machine.options.maxMemoryBytes / 4);
    std::unique_ptr<Block> block;
    if (numStarted < numBlocks && hasRoom) {
      if (idle.empty())
        idle.push_back(std::make_unique<Block>(grid));
      if (machine.hasFailed())
        return;
      block = std::move(idle.back());
      idle.pop_back();
      block->start(numStarted++);
    } else {
      block = std::move(waiting.front());
      waiting.pop_front();
    }
    if (runBlock(*block))
      idle.push_back(std::move(block));
    else
      waiting.push_back(std::move(block));
  }
}

} // namespace mlir::builders::simulator
