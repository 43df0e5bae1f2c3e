// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Rewords the lowering's errors so that they name an op of the user's input,
// and not one that a stage created from it.

#ifndef MLIR_BUILDERS_LIB_LOWERING_USEROPS_H
#define MLIR_BUILDERS_LIB_LOWERING_USEROPS_H

#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/OperationSupport.h"

namespace mlir::builders::lowering {

/// While it lives, an error about an op that the lowering made, or in MLIR's
/// words for a failed conversion, names the input's op at that location.
class UserOps {
public:
  /// `goal` is the target, as in "has no lowering to PTX".
  UserOps(Operation *input, StringRef goal);

private:
  void reword(Diagnostic &message) const;

  StringRef goal;
  /// The ops at each location, outer and earlier ones first.
  DenseMap<Location, SmallVector<StringRef, 1>> names;
  ScopedDiagnosticHandler handler;
};

} // namespace mlir::builders::lowering

#endif // MLIR_BUILDERS_LIB_LOWERING_USEROPS_H
