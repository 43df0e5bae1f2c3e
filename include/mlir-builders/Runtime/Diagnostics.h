// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Catches diagnostics, for `tryBuild(quiet)` and for the engine's own checks. A
// context's handlers are shared by all threads, so a plain
// ScopedDiagnosticHandler would also swallow the errors of other threads.

#ifndef MLIR_BUILDERS_RUNTIME_DIAGNOSTICS_H
#define MLIR_BUILDERS_RUNTIME_DIAGNOSTICS_H

#include "mlir/IR/Diagnostics.h"
#include "llvm/Support/Threading.h"

#include <vector>

namespace mlir::builders::detail {

/// Calls `action`, and returns what this thread emitted meanwhile.
inline std::vector<Diagnostic> catchDiagnostics(MLIRContext *context,
                                                function_ref<void()> action) {
  std::vector<Diagnostic> caught;
  uint64_t thread = llvm::get_threadid();
  ScopedDiagnosticHandler handler(context, [&](Diagnostic &diagnostic) {
    if (llvm::get_threadid() != thread)
      return failure();
    caught.push_back(std::move(diagnostic));
    return success();
  });
  action();
  return caught;
}

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_RUNTIME_DIAGNOSTICS_H
