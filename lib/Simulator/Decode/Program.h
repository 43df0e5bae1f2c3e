// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A kernel and the functions that it calls, decoded for execution. Every
// operand is the index of a register: numbers, special registers, parameters
// and the addresses of variables get registers too, which are filled before the
// kernel starts. The files in Decode/ build a Program, and those in Execute/
// run it.

#ifndef MLIR_BUILDERS_SIMULATOR_DECODE_PROGRAM_H
#define MLIR_BUILDERS_SIMULATOR_DECODE_PROGRAM_H

#include "Simulator/Syntax/Module.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/bit.h"
#include "llvm/Support/Allocator.h"

#include <deque>

namespace mlir::builders::simulator {

struct Instruction;
struct Warp;

constexpr unsigned warpSize = 32;
using LaneMask = uint32_t;
constexpr LaneMask allLanes = ~LaneMask(0);

inline unsigned getFirstLane(LaneMask lanes) {
  return llvm::countr_zero(lanes);
}

template <typename Fn>
void forEachLane(LaneMask lanes, Fn fn) {
  for (; lanes != 0; lanes &= lanes - 1)
    fn(getFirstLane(lanes));
}

using Register = uint32_t;
/// The register for results that are discarded. Nothing reads it.
constexpr Register noRegister = 0;

/// What the scheduler does at an instruction.
enum class Flow : uint8_t {
  Next,
  Branch,
  IndexedBranch,
  Call,
  Return,
  Exit,
  /// Waits for the lanes in the mask `sources[0]`. Each passes `sources[1]`, if
  /// there is one, to the others.
  SyncMembers,
  /// Waits until all 32 lanes are at this instruction.
  SyncWarp,
  /// Waits for any lanes that can still reach this instruction.
  Converge,
  /// Waits for the whole block.
  Barrier
};

/// What happens if a source is undefined; see Checks/Undefined.cpp.
enum class Propagation : uint8_t { Use, Compute, Select, And, Or, Shuffle };

/// How an instruction accesses memory, at the address `sources[0] + offset`.
/// Fences have the ordering fields too.
struct MemoryAccess {
  bool reads = false, writes = false;
  Space space = Space::Generic;
  uint64_t offset = 0;
  /// The size of the whole access, and of one element of a vector.
  uint32_t numBytes = 0, elementBytes = 0;
  /// A bit for each byte that the program uses. Other bytes are not checked.
  uint32_t usedBytes = ~0U;

  /// Atomic, volatile or relaxed. Two such accesses do not race.
  bool isStrong = false;
  bool acquires = false, releases = false;
  /// Its scope is .cta, so it does not synchronize with other blocks.
  bool isBlockScoped = false;
  /// Set for a strong read whose result the program uses.
  bool observes = false;

  bool isCompareAndSwap = false, isExchange = false;
  /// Set for the load of the first expected value of a compare-and-swap loop.
  bool startsSwapLoop = false;
  /// Set if this 32-bit access may implement an atomic on a narrower type,
  /// which LLVM widens to the word around it.
  bool mayBeWidened = false;
};

struct Instruction {
  /// Executes the instruction for some lanes of a warp.
  void (*run)(Warp &, const Instruction &, LaneMask) = nullptr;
  /// What `run` needs to know about the types and modifiers.
  const void *closure = nullptr;
  Flow flow = Flow::Next;
  Propagation propagation = Propagation::Use;
  bool isGuardNegated = false;
  /// The steps that it takes from the budget for each thread.
  uint8_t cost = 1;
  Register guard = noRegister;
  /// A branch's instruction, an indexed branch's table, a call's routine or a
  /// barrier's number.
  uint32_t target = 0;
  llvm::SmallVector<Register, 4> sources;
  llvm::SmallVector<Register, 2> results;
  MemoryAccess access;
  /// For a barrier: all threads must wait at this very instruction.
  bool isAligned = false;
  llvm::StringRef mnemonic;
  Position position;
};

struct VariableAddress {
  Register reg;
  const Variable *variable;
};

/// A decoded function. Each has its own range of registers.
struct Routine {
  const Function *function = nullptr;
  uint32_t start = 0;
  Register firstRegister = 0, endRegister = 0;
  /// Each parameter and result has one register for every 8 bytes.
  std::vector<Register> parameters, results;
  std::vector<VariableAddress> locals;
};

/// Reads a special register such as %tid.y, whose `axis` is 1.
using SpecialReader = uint32_t (*)(const Warp &, unsigned lane, unsigned axis);

struct SpecialRegister {
  Register reg;
  SpecialReader read;
  unsigned axis;
};

/// Returns nothing for a name that is not a supported special register.
std::optional<SpecialRegister> findSpecialRegister(llvm::StringRef name);

struct Program {
  std::vector<Instruction> code;
  /// The first routine is the kernel.
  std::deque<Routine> routines;
  std::vector<std::vector<uint32_t>> branchTables;

  Register numRegisters = noRegister + 1;
  std::vector<std::pair<Register, uint64_t>> constants;
  std::vector<SpecialRegister> specials;
  /// All but the local variables, which belong to a routine.
  std::vector<VariableAddress> variables;

  /// The registers whose values may become the address of a write.
  llvm::DenseSet<Register> writtenPointers;
  /// Whether anything but a barrier can order the accesses of two warps.
  bool hasAtomicOrdering = false;
  /// Whether any access or fence has the scope .cta.
  bool hasBlockScope = false;
  /// The registers that the kernel may read before it writes them.
  std::vector<Register> unsetRegisters;

  /// These own what the fields above point to.
  std::deque<Variable> declarations;
  llvm::BumpPtrAllocator closures;
};

llvm::Error decodeKernel(const Module &module, const Function &kernel,
                         Program &program);

/// These fill in what depends on the flow of data between instructions.
void analyzeDataFlow(Program &program);
void findUnsetRegisters(Program &program);

} // namespace mlir::builders::simulator

#endif // MLIR_BUILDERS_SIMULATOR_DECODE_PROGRAM_H
