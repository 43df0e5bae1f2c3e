// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// A call evaluates its arguments in the order that the compiler likes, and a
// chain from left to right.

#ifndef MLIR_BUILDER_FIX_ADOPT_ORDER_H
#define MLIR_BUILDER_FIX_ADOPT_ORDER_H

#include "Adopt/Sites.h"

namespace mlir::builder_fix::adopt {

/// Fails, with the reason, if that difference may show in the IR.
llvm::Error checkOrder(const Site &site, Parsed &parsed);

} // namespace mlir::builder_fix::adopt

#endif // MLIR_BUILDER_FIX_ADOPT_ORDER_H
