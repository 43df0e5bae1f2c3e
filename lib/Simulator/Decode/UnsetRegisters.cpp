// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Finds the registers that a kernel may read before it writes them. LLVM keeps
// small local arrays in registers, so an uninitialized read of such an array
// appears in the PTX as a read of an unset register. Checks/Undefined.cpp
// decides at run time whether a thread really uses the value.

#include "Simulator/Decode/Program.h"

using namespace llvm;

namespace mlir::builders::simulator {

namespace {
/// The basic blocks of the kernel itself, numbered from its entry.
struct ControlFlow {
  std::vector<uint32_t> blockOf;
  std::vector<SmallVector<uint32_t, 2>> predecessors;
};
} // namespace

static ArrayRef<uint32_t> getTargets(const Program &program,
                                     const Instruction &instruction) {
  if (instruction.flow == Flow::IndexedBranch)
    return program.branchTables[instruction.target];
  return ArrayRef(&instruction.target, instruction.flow == Flow::Branch);
}

static bool endsBlock(const Instruction &instruction) {
  return is_contained(
      {Flow::Branch, Flow::IndexedBranch, Flow::Return, Flow::Exit},
      instruction.flow);
}

static ControlFlow findControlFlow(const Program &program,
                                   ArrayRef<Instruction> code) {
  BitVector startsBlock(code.size() + 1);
  for (auto [pc, instruction] : enumerate(code)) {
    if (endsBlock(instruction))
      startsBlock.set(pc + 1);
    for (uint32_t target : getTargets(program, instruction))
      startsBlock.set(target);
  }
  ControlFlow flow{std::vector<uint32_t>(code.size()), {}};
  for (size_t pc = 1; pc < code.size(); ++pc)
    flow.blockOf[pc] = flow.blockOf[pc - 1] + startsBlock[pc];
  flow.predecessors.resize(flow.blockOf.back() + 1);
  for (auto [pc, instruction] : enumerate(code)) {
    for (uint32_t target : getTargets(program, instruction))
      flow.predecessors[flow.blockOf[target]].push_back(flow.blockOf[pc]);
    if (pc + 1 < code.size() && startsBlock[pc + 1] &&
        (!endsBlock(instruction) || instruction.guard != noRegister))
      flow.predecessors[flow.blockOf[pc + 1]].push_back(flow.blockOf[pc]);
  }
  return flow;
}

void findUnsetRegisters(Program &program) {
  ArrayRef<Instruction> code = program.code;
  if (program.routines.size() > 1)
    code = code.take_front(program.routines[1].start);
  ControlFlow flow = findControlFlow(program, code);

  // For each register, the blocks that set it, and those that read it first.
  std::vector<SmallVector<uint32_t, 1>> setIn(program.numRegisters),
      readIn(program.numRegisters);
  for (auto [instruction, block] : zip(code, flow.blockOf)) {
    auto isSet = [&, block = block](Register reg) {
      return !setIn[reg].empty() && setIn[reg].back() == block;
    };
    for (Register source : instruction.sources)
      if (!isSet(source))
        readIn[source].push_back(block);
    if (!isSet(instruction.guard))
      readIn[instruction.guard].push_back(block);
    for (Register result : instruction.results)
      setIn[result].push_back(block);
  }

  // A register that nothing ever sets is left out: it is either a constant, or
  // what LLVM fills the unused part of a packed value with.
  std::vector<Register> lastVisitor(flow.predecessors.size(), noRegister);
  for (Register reg = noRegister + 1; reg < program.numRegisters; ++reg) {
    if (setIn[reg].empty())
      continue;
    for (uint32_t block : setIn[reg])
      lastVisitor[block] = reg;
    SmallVector<uint32_t, 1> &worklist = readIn[reg];
    while (!worklist.empty() && worklist.back() != 0)
      for (uint32_t block : flow.predecessors[worklist.pop_back_val()])
        if (std::exchange(lastVisitor[block], reg) != reg)
          worklist.push_back(block);
    if (!worklist.empty())
      program.unsetRegisters.push_back(reg);
  }
}

} // namespace mlir::builders::simulator
