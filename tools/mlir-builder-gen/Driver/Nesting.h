// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// TableGen follows includes and brackets until it runs out of stack or memory,
// and has no hook to stop it. So the input is skimmed first.

#ifndef MLIR_BUILDER_GEN_DRIVER_NESTING_H
#define MLIR_BUILDER_GEN_DRIVER_NESTING_H

namespace mlir::builders::gen {

/// Returns false, having said why, if the input's includes or brackets nest too
/// deeply. Every other fault is left to TableGen. Call it once the include
/// folders and macros are set.
bool checkNesting();

} // namespace mlir::builders::gen

#endif // MLIR_BUILDER_GEN_DRIVER_NESTING_H
