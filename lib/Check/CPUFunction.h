// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Compiles a function for the CPU and calls it. The checker runs each reference
// this way, and also each subject whose target is the CPU. Seeded inputs can
// make the function crash or hang, so each call runs in a process of its own.

#ifndef MLIR_BUILDERS_LIB_CHECK_CPUFUNCTION_H
#define MLIR_BUILDERS_LIB_CHECK_CPUFUNCTION_H

#include "LowerForCPU.h"
#include "Subjects.h"

#include "mlir/ExecutionEngine/ExecutionEngine.h"

namespace mlir::builders::check {

/// What a function's parameters hold: its arguments, then its results.
using Arrays = std::vector<run::Array>;

/// The byte that fills uninitialized memory. Read as a number of any type, it
/// is neither zero nor NaN.
constexpr char unsetByte = 0x4B;

struct Call {
  Arrays after;
  /// If the call failed, says why, as a phrase that follows the function's
  /// name: "divides an integer by zero".
  std::string fault;
  /// The op whose check failed, if that was the fault.
  std::optional<Location> site;
  bool timedOut = false;
};

class CPUFunction {
public:
  explicit CPUFunction(const Function &function) : function(function) {}

  /// Compiles the function, or emits a diagnostic and fails.
  LogicalResult compile(LoopOrder order);
  /// Calls the function. Memory that it allocates is filled with `filler`.
  Call call(ArrayRef<run::Array> arguments, char filler,
            unsigned timeout) const;

private:
  void callAndAnswer(ArrayRef<run::Array> arguments) const;

  const Function &function;
  SmallVector<Site> sites;
  std::unique_ptr<ExecutionEngine> engine;
  void (*entry)(void **) = nullptr;
};

} // namespace mlir::builders::check

#endif // MLIR_BUILDERS_LIB_CHECK_CPUFUNCTION_H
