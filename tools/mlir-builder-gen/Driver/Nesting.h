// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Limits the nesting of includes and brackets in the input. TableGen follows
// them until it runs out of stack or memory, and has no hook to stop it, so
// this check runs first.

#ifndef MLIR_BUILDER_GEN_DRIVER_NESTING_H
#define MLIR_BUILDER_GEN_DRIVER_NESTING_H

namespace mlir::builders::gen {

/// Reports an error and returns false if includes or brackets nest too deeply.
/// All other errors are left to TableGen. Call this after the include
/// directories and the macros are set.
bool checkNesting();

} // namespace mlir::builders::gen

#endif // MLIR_BUILDER_GEN_DRIVER_NESTING_H
