// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The state of the simulated GPU. A Machine lasts for all launches, a Grid for
// one, and a Block, with its Warps, is reused for one block after another. The
// functions at the end are the interfaces between the files in Execute/.

#ifndef MLIR_BUILDERS_SIMULATOR_EXECUTE_MACHINE_H
#define MLIR_BUILDERS_SIMULATOR_EXECUTE_MACHINE_H

#include "Simulator/Checks/Ordering.h"
#include "Simulator/Execute/Memory.h"

#include "llvm/ADT/StringMap.h"

#include <memory>

namespace mlir::builders::simulator {

struct Block;

class Machine {
public:
  Machine(const Module &module, const Options &options)
      : module(module), options(options) {}

  /// Records a problem, unless one is recorded already. The scheduler stops
  /// after the current instruction.
  void fail(Problem problem, std::vector<Message> messages);
  void addNote(Message note) { failure->second.push_back(std::move(note)); }
  bool hasFailed() const { return failure.has_value(); }
  llvm::Error takeError();

  /// Counts memory against the budget. If that is exceeded, fails and returns
  /// false.
  bool reserve(uint64_t numBytes);
  void release(uint64_t numBytes) { memoryBytes -= numBytes; }
  /// Makes room for one more element in `vector`, within the budget.
  template <typename T>
  bool reserveOneMore(std::vector<T> &vector) {
    if (vector.size() < vector.capacity())
      return true;
    size_t extra = vector.size() / 2 + 16;
    if (!reserve(extra * sizeof(T)))
      return false;
    vector.reserve(vector.size() + extra);
    return true;
  }

  const Module &module;
  const Options &options;
  Statistics statistics;
  uint64_t memoryBytes = 0;
  /// The bytes that malloc has given out, less those that were freed.
  uint64_t heapBytes = 0;

  /// The buffers, the global and constant variables, and what malloc returned.
  std::deque<Allocation> allocations;
  /// The global allocations, indexed by address window (see Memory.h). The
  /// first entry is null.
  std::vector<Allocation *> globalWindows = {nullptr};
  /// For each argument, its allocation, or null for a scalar.
  std::vector<Allocation *> buffers;
  llvm::StringMap<Allocation *> moduleVariables;

private:
  std::optional<std::pair<Problem, std::vector<Message>>> failure;
};

struct Grid {
  Machine &machine;
  const Program &program;
  const Launch &launch;
  /// The values of the registers that are the same in every thread.
  std::vector<std::pair<Register, uint64_t>> constants;
  /// The constant variables, which come first in each block's windows.
  std::vector<Allocation *> constantWindows;
  Ordering ordering;
  /// How many strong writes have changed memory. While it stays the same, a
  /// thread that polls memory is waiting for some other block.
  uint64_t numStrongChanges = 0;

  unsigned getNumThreads() const {
    return launch.block[0] * launch.block[1] * launch.block[2];
  }
  uint32_t getIndex(const Instruction &instruction) const {
    return &instruction - program.code.data();
  }
};

/// Splits the linear index of a thread or a block into x, y and z.
inline Dim3 delinearize(uint32_t index, const Dim3 &sizes) {
  return {index % sizes[0], index / sizes[0] % sizes[1],
          index / sizes[0] / sizes[1]};
}

/// Where an undefined value came from.
struct Origin {
  /// Null for a register that was never set.
  const Instruction *instruction = nullptr;
  unsigned thread = 0;
  /// The memory that a load read, or else the lane that a shuffle read.
  const Allocation *allocation = nullptr;
  uint32_t numBytes = 0;
  uint64_t offsetOrLane = 0;
};

/// A register's contents in one lane.
struct Value {
  uint64_t bits = 0;
  /// Set if the value is undefined.
  std::optional<Origin> origin;
};

/// Lanes of a warp that are at the same instruction.
struct LaneGroup {
  /// A yielded group lets others run because it may be in a spin loop.
  enum State { Ready, Yielded, Waiting } state;
  uint32_t pc;
  LaneMask lanes;
};

struct CallStack {
  std::vector<const Instruction *> calls;
  /// The registers of routines that were entered again by recursion.
  std::vector<Value> saved;
  /// The first `numAllocas` are live, and the others are kept for reuse. Every
  /// thread's first alloca is in the last 32-bit address window (see Memory.h),
  /// its second in the window before that, and so on.
  std::vector<std::unique_ptr<Allocation>> allocas;
  unsigned numAllocas = 0;
  /// For each call, how many allocas were live when it was made.
  std::vector<unsigned> numAllocasAtCall;
};

struct Warp {
  Warp(Block &block, unsigned index);

  /// A register's value in each lane.
  uint64_t *operator[](Register reg) {
    return &registers[size_t(reg) * warpSize];
  }
  /// The lane's linear index in the block.
  unsigned getThread(unsigned lane) const { return index * warpSize + lane; }
  void addGroup(LaneGroup::State state, uint32_t pc, LaneMask lanes);

  Value getValue(Register reg, unsigned lane);
  void setValue(Register reg, unsigned lane, const Value &value);

  Block &block;
  Grid &grid;
  Machine &machine;
  unsigned index;
  /// The lanes that have a thread, and those of them that have not exited.
  LaneMask existing, alive = 0;
  std::vector<uint64_t> registers;
  llvm::SmallVector<LaneGroup, 4> groups;
  std::array<CallStack, warpSize> stacks;
  /// How many strong reads the warp has made since it last yielded. This is
  /// used to detect spin loops.
  unsigned numPolls = 0;

  /// For Flow::SyncMembers: the lanes that take part, and what they passed.
  LaneMask members = 0;
  std::array<Value, warpSize> passed;

  /// For each register, the lanes in which it is undefined, and for each
  /// register and lane, why. They are empty until some value is undefined.
  std::vector<LaneMask> undefined;
  std::vector<Origin> origins;
  WarpOrder order;
};

struct Block {
  /// Calls `Machine::fail` if the block exceeds the memory budget.
  explicit Block(Grid &grid);
  /// Prepares to run the block with this linear index.
  void start(uint32_t blockIndex);
  /// Returns a local variable's allocation for the recursion depth `depth`. On
  /// failure, calls `Machine::fail` and returns null.
  Allocation *getLocal(const Variable &variable, unsigned depth);
  /// Calls `Machine::fail` and returns false if all the 32-bit address windows
  /// are in use.
  bool checkRoomForWindow(unsigned ptxLine);

  Grid &grid;
  uint32_t index = 0;
  std::deque<Warp> warps;
  /// The allocations with short addresses, by window. The first is null.
  std::vector<Allocation *> windows = {nullptr};
  /// How many of the last windows are set aside for allocas.
  unsigned numStackWindows = 0;
  /// When its threads last passed a barrier, on the clock of `Ordering`.
  uint32_t barrierTime = 0;
  /// For bar.red: how many threads came with a true predicate.
  unsigned numTrueAtBarrier = 0;

private:
  Allocation *allocate(const Variable &variable, uint64_t size);

  std::deque<Allocation> allocations;
  std::map<std::pair<const Variable *, unsigned>, Allocation *> locals;
};

/// Checks a launch, and runs it to its end or to the first problem.
llvm::Error runLaunch(Machine &machine, const Launch &launch,
                      llvm::ArrayRef<Argument> arguments);
/// Runs all the blocks of the grid. Defined in Scheduler.cpp.
void runGrid(Grid &grid);
/// Runs the warp until each of its lanes has exited, yielded or is waiting.
/// Defined in Interpreter.cpp.
void runWarp(Warp &warp);

/// Makes `lanes` wait at an instruction that needs other threads to arrive.
/// This and the next three functions are defined in Synchronization.cpp.
void arrive(Warp &warp, const Instruction &instruction, LaneMask lanes);
/// These let waiting lanes go on if they can, and return whether any did.
bool releaseLanes(Warp &warp);
bool releaseBarrier(Block &block);
/// Explains why the waiting threads of a block can never go on.
void reportDeadlock(Block &block);

/// These execute a call and a return. Defined in Calls.cpp.
void enterRoutine(Warp &warp, const Instruction &call, LaneMask lanes);
void leaveRoutine(Warp &warp, LaneMask lanes);

/// Runs before each instruction once a warp has undefined values. It marks the
/// results as undefined, or reports a use. Defined in Checks/Undefined.cpp.
void propagateUndefined(Warp &warp, const Instruction &instruction,
                        LaneMask lanes);
void checkDefined(Warp &warp, const Instruction &user, Register reg,
                  LaneMask lanes);

} // namespace mlir::builders::simulator

#endif // MLIR_BUILDERS_SIMULATOR_EXECUTE_MACHINE_H
