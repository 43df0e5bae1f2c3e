// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Calls and returns. Each routine has registers of its own, so only a recursive
// call has to save any.

#include "Simulator/Checks/Reports.h"

#include "llvm/ADT/Sequence.h"

using namespace llvm;

namespace mlir::builders::simulator {

constexpr size_t maxCallDepth = 1000;

/// How many of the stack's calls are to the same routine as `call`.
static unsigned countActive(const CallStack &stack, const Instruction &call) {
  return count_if(stack.calls, [&](const Instruction *active) {
    return active->target == call.target;
  });
}

static SmallVector<uint64_t> readRegisters(Warp &warp, unsigned lane,
                                           ArrayRef<Register> registers) {
  SmallVector<uint64_t> values;
  for (Register reg : registers)
    values.push_back(warp[reg][lane]);
  return values;
}

static void enterInLane(Warp &warp, const Instruction &call, unsigned lane) {
  Machine &machine = warp.machine;
  const Routine &callee = warp.grid.program.routines[call.target];
  CallStack &stack = warp.stacks[lane];
  if (stack.calls.size() == maxCallDepth)
    return report(warp.grid, Problem::CannotExecute, call,
                  formatv("{0} nests more than {1} calls, which is the "
                          "simulator's limit",
                          describeThread(warp, lane), maxCallDepth));
  unsigned depth = countActive(stack, call);
  stack.calls.push_back(&call);
  stack.numAllocasAtCall.push_back(stack.numAllocas);
  machine.statistics.steps += stack.calls.size();
  if (depth != 0) {
    for (Register reg : seq(callee.firstRegister, callee.endRegister))
      if (machine.reserveOneMore(stack.saved))
        stack.saved.push_back(warp.getValue(reg, lane));
    machine.statistics.steps +=
        uint64_t(8) * (callee.endRegister - callee.firstRegister);
  }

  for (auto [reg, value] :
       zip(callee.parameters, readRegisters(warp, lane, call.sources)))
    warp[reg][lane] = value;
  for (auto [reg, variable] : callee.locals) {
    Allocation *local = warp.block.getLocal(*variable, depth);
    if (!local)
      return;
    warp[reg][lane] = local->address;
    std::fill_n(local->written.data() + warp.getThread(lane) * local->size,
                local->size, 0);
    machine.statistics.steps += local->size / 32;
  }
}

void enterRoutine(Warp &warp, const Instruction &call, LaneMask lanes) {
  forEachLane(lanes, [&](unsigned lane) { enterInLane(warp, call, lane); });
  warp.addGroup(LaneGroup::Ready, warp.grid.program.routines[call.target].start,
                lanes);
}

void leaveRoutine(Warp &warp, LaneMask lanes) {
  forEachLane(lanes, [&](unsigned lane) {
    CallStack &stack = warp.stacks[lane];
    if (stack.calls.empty()) {
      warp.alive &= ~(1U << lane);
      return;
    }
    const Instruction &call = *stack.calls.back();
    stack.calls.pop_back();
    stack.numAllocas =
        std::min(stack.numAllocas, stack.numAllocasAtCall.back());
    stack.numAllocasAtCall.pop_back();
    const Routine &callee = warp.grid.program.routines[call.target];
    SmallVector<uint64_t> results = readRegisters(warp, lane, callee.results);
    if (countActive(stack, call) != 0)
      for (Register reg :
           reverse(seq(callee.firstRegister, callee.endRegister))) {
        warp.setValue(reg, lane, stack.saved.back());
        stack.saved.pop_back();
      }
    for (auto [reg, value] : zip(call.results, results))
      warp[reg][lane] = value;
    warp.addGroup(LaneGroup::Ready, warp.grid.getIndex(call) + 1, 1U << lane);
  });
}

} // namespace mlir::builders::simulator
