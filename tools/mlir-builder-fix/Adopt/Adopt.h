// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// `adopt`: turns positional calls that create ops into the builders' chains.

#ifndef MLIR_BUILDER_FIX_ADOPT_ADOPT_H
#define MLIR_BUILDER_FIX_ADOPT_ADOPT_H

#include "Driver/Run.h"

namespace mlir::builder_fix {

Subcommand adoptSubcommand();

} // namespace mlir::builder_fix

#endif // MLIR_BUILDER_FIX_ADOPT_ADOPT_H
