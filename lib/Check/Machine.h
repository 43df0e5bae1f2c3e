// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Finds the machine's devices, and the programs that use them.
//
// A driver may need a newer C++ library than MLIR's, and may crash or hang on a
// wrong kernel. So only mlir-builder-run ever loads one.

#ifndef MLIR_BUILDERS_LIB_CHECK_MACHINE_H
#define MLIR_BUILDERS_LIB_CHECK_MACHINE_H

#include "Check.h"
#include "Run/Machine.h"

namespace mlir::builders::check {

/// Here a Vulkan device's description is the path of its profile.
struct Machine : run::Machine {
  /// The programs' paths, empty for a missing one.
  std::string runner, ptxas;
};

/// Leaves the Vulkan devices' profiles in the options' folder.
llvm::Expected<Machine> inspectMachine(const char *argv0,
                                       const Options &options);

} // namespace mlir::builders::check

#endif // MLIR_BUILDERS_LIB_CHECK_MACHINE_H
