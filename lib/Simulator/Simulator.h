// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The interface of the PTX simulator, which executes PTX text on the CPU and
// reports the bugs that a GPU hides. docs/reference/simulator.md describes what
// it checks and how its files fit together. The other headers here are
// internal.

#ifndef MLIR_BUILDERS_SIMULATOR_SIMULATOR_H
#define MLIR_BUILDERS_SIMULATOR_SIMULATOR_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/Support/Error.h"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace mlir::builders::simulator {

using Dim3 = std::array<uint32_t, 3>;

struct Parameter {
  /// The PTX type without its dot, such as "f32" or "b8".
  std::string type;
  size_t numBytes = 0;
  /// Whether it is declared `.ptr`. PTX does not require that of a pointer.
  bool isPointer = false;
};

/// What a kernel's header says about how to launch it.
struct Kernel {
  std::string name;
  std::vector<Parameter> parameters;
  /// `.reqntid`: the only block size allowed.
  std::optional<Dim3> requiredBlock;
  /// `.maxntid`: its product limits the number of threads in a block.
  std::optional<Dim3> maxBlock;
};

/// Lists the kernels that `ptx` defines. Function bodies are skipped, so this
/// also works for PTX that the simulator cannot execute.
llvm::Expected<std::vector<Kernel>>
readKernels(llvm::StringRef ptx, llvm::StringRef ptxName = "<ptx>");

struct Argument {
  /// A scalar's value, or a buffer's contents, which are updated in place.
  llvm::MutableArrayRef<char> bytes;
  bool isScalar = false;
  /// If false, it is a bug to use a part of the buffer before writing it.
  bool isInitialized = true;

  /// How reports refer to the buffer. The default is "argument N".
  std::string name;
  /// The size of one element. If it is 0, reports assume elements as wide as
  /// the access, and `written` has one bit for each byte.
  unsigned elementBytes = 0;
  /// If given, reports also give an index for each dimension.
  std::vector<int64_t> shape;

  /// Set by `simulate`: for each element, whether any launch wrote to it.
  llvm::BitVector written;
};

struct Launch {
  std::string kernel;
  Dim3 grid = {1, 1, 1};
  Dim3 block = {1, 1, 1};
  uint32_t dynamicSharedBytes = 0;
};

struct Options {
  /// What reports call the PTX text.
  std::string ptxName = "<ptx>";
  /// Receives what the kernels print. If null, that is discarded.
  llvm::raw_ostream *output = nullptr;
  /// The budget for all launches together. Simple arithmetic takes one step
  /// in each thread, and slower instructions take more.
  uint64_t maxSteps = 10'000'000'000;
  /// The budget for the simulator's own memory, which excludes the arguments.
  uint64_t maxMemoryBytes = uint64_t(4) << 30;
};

struct Statistics {
  uint64_t steps = 0;
  uint64_t peakMemoryBytes = 0;
};

/// Runs `launches` in order. Each kernel receives as many of the first
/// `arguments` as it has parameters. The same input always gives the same
/// result. Execution stops at the first problem, which is a `SimulationError`.
llvm::Expected<Statistics> simulate(llvm::StringRef ptx,
                                    llvm::ArrayRef<Launch> launches,
                                    llvm::MutableArrayRef<Argument> arguments,
                                    const Options &options = {});

/// A place in the source file that `.loc` names, or else in the PTX itself.
struct Location {
  std::string file;
  /// 0 if the problem has no particular line or column.
  unsigned line = 0, column = 0;
};

struct Message {
  Location location;
  std::string text;
};

enum class Problem {
  /// The kernel has a bug, such as a data race.
  Bug,
  /// The PTX or the launch is invalid, or needs something that the simulator
  /// lacks. This says nothing about whether the kernel is right.
  CannotExecute,
  /// The budget ran out, so the kernel was not checked.
  OverBudget
};

/// The only kind of error that this library returns. It prints as a compiler's
/// diagnostic does: "file:line:column: error: text", and a line for each note.
class SimulationError : public llvm::ErrorInfo<SimulationError> {
public:
  SimulationError(Problem problem, std::vector<Message> messages)
      : problem(problem), messages(std::move(messages)) {}

  void log(llvm::raw_ostream &os) const override;
  std::error_code convertToErrorCode() const override;

  Problem problem;
  /// The error, followed by its notes.
  std::vector<Message> messages;

  static char ID; // NOLINT(readability-identifier-naming): LLVM's name.
};

} // namespace mlir::builders::simulator

#endif // MLIR_BUILDERS_SIMULATOR_SIMULATOR_H
