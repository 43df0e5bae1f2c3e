// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// `upgrade`: applies what changed between two sets of manifests.

#ifndef MLIR_BUILDER_FIX_UPGRADE_UPGRADE_H
#define MLIR_BUILDER_FIX_UPGRADE_UPGRADE_H

#include "Driver/Run.h"

namespace mlir::builder_fix {

Subcommand upgradeSubcommand();

} // namespace mlir::builder_fix

#endif // MLIR_BUILDER_FIX_UPGRADE_UPGRADE_H
