// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Rewords the lowering's errors so that they name an op of the user's input,
// and not one that a stage created from it. The GPU passes in Pipelines.cpp
// keep a `UserOps` alive while their stages run.

#ifndef MLIR_BUILDERS_LIB_LOWERING_USEROPS_H
#define MLIR_BUILDERS_LIB_LOWERING_USEROPS_H

#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/OperationSupport.h"

namespace mlir::builders::lowering {

/// A scoped diagnostic handler that rewords two kinds of error: those about an
/// op that the lowering created, and MLIR's own messages for a failed
/// conversion. The new message names the op that the input had at that
/// location.
class UserOps {
public:
  /// `goal` is the target, as in "has no lowering to PTX".
  UserOps(Operation *input, StringRef goal);

private:
  void reword(Diagnostic &message) const;

  StringRef goal;
  /// The names of the input's ops at each location, in pre-order.
  DenseMap<Location, SmallVector<StringRef, 1>> names;
  ScopedDiagnosticHandler handler;
};

} // namespace mlir::builders::lowering

#endif // MLIR_BUILDERS_LIB_LOWERING_USEROPS_H
