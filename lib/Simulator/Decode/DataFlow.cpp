// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Finds out, from how values flow between registers, which memory accesses the
// race detector must treat specially and which it can leave out. `decodeKernel`
// runs this after it has decoded all the instructions.

#include "Simulator/Decode/Program.h"

using namespace llvm;

namespace mlir::builders::simulator {

/// For each register, the instructions that may give it its value.
using Definitions = std::vector<SmallVector<Instruction *, 1>>;

/// Finds the registers that may hold a pointer that is written through. A
/// buffer that the kernel never writes cannot have a race, so its reads need
/// not be recorded. A pointer that is stored to memory counts as written, since
/// it could be loaded and used again.
static void findWrittenPointers(Program &program,
                                const Definitions &definitions) {
  std::vector<SmallVector<Register, 1>> passedFrom(program.numRegisters);
  SmallVector<Register> worklist;
  for (const Instruction &instruction : program.code) {
    if (instruction.access.writes)
      append_range(worklist, instruction.sources);
    if (instruction.flow != Flow::Call)
      continue;
    const Routine &callee = program.routines[instruction.target];
    for (auto [to, from] : zip(callee.parameters, instruction.sources))
      passedFrom[to].push_back(from);
    for (auto [to, from] : zip(instruction.results, callee.results))
      passedFrom[to].push_back(from);
  }
  while (!worklist.empty()) {
    Register reg = worklist.pop_back_val();
    if (!program.writtenPointers.insert(reg).second)
      continue;
    append_range(worklist, passedFrom[reg]);
    for (const Instruction *definition : definitions[reg])
      if (!definition->access.reads)
        append_range(worklist, definition->sources);
  }
}

/// Marks the plain load with which LLVM starts a compare-and-swap loop.
/// Formally that load races with other threads' swaps, but a stale value only
/// makes the first swap fail, so it is not reported.
static void findSwapLoopStart(Instruction &swap,
                              const Definitions &definitions) {
  SmallVector<Register> worklist = {swap.sources[1]};
  DenseSet<Register> visited;
  SmallVector<Instruction *> loads;
  bool isLoop = false;
  while (!worklist.empty()) {
    Register reg = worklist.pop_back_val();
    if (!visited.insert(reg).second)
      continue;
    for (Instruction *definition : definitions[reg]) {
      const MemoryAccess &access = definition->access;
      StringRef opcode = definition->mnemonic.split('.').first;
      isLoop |= definition == &swap;
      if (opcode == "mov" || opcode == "and" || opcode == "or")
        append_range(worklist, definition->sources);
      else if (opcode == "ld" && access.numBytes == swap.access.numBytes)
        loads.push_back(definition);
    }
  }
  if (!isLoop)
    return;
  // The expected value may also include a load from some other place.
  auto hasSameAddress = [&](const Instruction *load) {
    return load->sources[0] == swap.sources[0] &&
           load->access.offset == swap.access.offset;
  };
  bool hasExactMatch = any_of(loads, hasSameAddress);
  for (Instruction *load : loads)
    if (!hasExactMatch || hasSameAddress(load)) {
      load->access.startsSwapLoop = true;
      load->access.mayBeWidened = swap.access.mayBeWidened;
    }
}

/// Marks the strong reads whose results are used, and lets only those acquire.
/// A thread that ignores an atomic's result cannot know which atomics came
/// before it, so any ordering that it acquired would be an accident of the
/// schedule, and would hide races.
static void findObservers(Program &program) {
  BitVector isUsed(program.numRegisters);
  for (const Instruction &instruction : program.code)
    for (Register source : instruction.sources)
      isUsed.set(source);
  isUsed.reset(noRegister);
  for (Instruction &instruction : program.code) {
    MemoryAccess &access = instruction.access;
    program.hasBlockScope |= access.isBlockScoped;
    if (!access.isStrong)
      continue;
    access.observes =
        access.reads &&
        any_of(instruction.results, [&](Register r) { return isUsed[r]; });
    access.acquires &= access.observes;
    program.hasAtomicOrdering |= access.observes || access.isBlockScoped;
  }
}

void analyzeDataFlow(Program &program) {
  Definitions definitions(program.numRegisters);
  for (Instruction &instruction : program.code)
    for (Register result : instruction.results)
      definitions[result].push_back(&instruction);
  findWrittenPointers(program, definitions);
  for (Instruction &instruction : program.code)
    if (instruction.access.isCompareAndSwap)
      findSwapLoopStart(instruction, definitions);
  findObservers(program);
}

} // namespace mlir::builders::simulator
