// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_TOSA_TD
#define MLIR_BUILDERS_TOSA_TD

include "mlir-builders/Ops/Tosa.td"
include "ShippedHints.td"

def : DialectBuildersByName<"tosa", []>;

// The first region yields the condition, even if the op has no result.
def : HintsFor<"tosa.while_loop", [NoImplicitTerminatorHint]>;

#endif // MLIR_BUILDERS_TOSA_TD
