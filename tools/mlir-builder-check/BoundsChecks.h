// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Makes a reference report what it does out of bounds.

#ifndef MLIR_BUILDER_CHECK_BOUNDSCHECKS_H
#define MLIR_BUILDER_CHECK_BOUNDSCHECKS_H

#include "LowerForCPU.h"

namespace mlir::builders::check {

/// Seeded sizes and integers can make a function undefined, and then no device
/// is wrong to differ. The loops of Linalg ops aren't there yet, and need no
/// checks of their own.
FailureOr<SmallVector<Site>> addChecks(ModuleOp module);

} // namespace mlir::builders::check

#endif // MLIR_BUILDER_CHECK_BOUNDSCHECKS_H
