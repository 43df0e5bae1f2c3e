// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Catches diagnostics, for `tryBuild(quiet)` and for the engine's own checks. A
// context's handlers are shared by all threads, so a plain
// ScopedDiagnosticHandler would also swallow the errors of other threads.

#ifndef MLIR_BUILDERS_RUNTIME_DIAGNOSTICS_H
#define MLIR_BUILDERS_RUNTIME_DIAGNOSTICS_H

#include "mlir/IR/Diagnostics.h"
#include "llvm/Support/Threading.h"

namespace mlir::builders::detail {

/// Calls `action`, and passes what this thread emits meanwhile to `take`.
inline void divertDiagnostics(MLIRContext *context, function_ref<void()> action,
                              function_ref<void(Diagnostic &)> take) {
  uint64_t thread = llvm::get_threadid();
  ScopedDiagnosticHandler handler(context, [&](Diagnostic &diagnostic) {
    if (llvm::get_threadid() != thread)
      return failure();
    take(diagnostic);
    return success();
  });
  action();
}

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_RUNTIME_DIAGNOSTICS_H
