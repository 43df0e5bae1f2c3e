// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Finds the machine's devices, and the paths of mlir-builder-run and ptxas.
// Check.cpp does this once, before it checks any subject.
//
// A GPU driver may need a newer C++ library than MLIR's, and may crash or hang
// on a wrong kernel. So only mlir-builder-run ever loads a driver.

#ifndef MLIR_BUILDERS_LIB_CHECK_MACHINE_H
#define MLIR_BUILDERS_LIB_CHECK_MACHINE_H

#include "Check.h"
#include "Run/Machine.h"

namespace mlir::builders::check {

/// Unlike in `run::Machine`, a Vulkan device's `description` is the path of a
/// file that holds its profile.
struct Machine : run::Machine {
  /// The programs' paths, empty for a missing one.
  std::string runner, ptxas;
};

/// Lists the devices, and writes each Vulkan device's profile to a file in
/// `options.folder`.
llvm::Expected<Machine> inspectMachine(const char *argv0,
                                       const Options &options);

} // namespace mlir::builders::check

#endif // MLIR_BUILDERS_LIB_CHECK_MACHINE_H
