// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Hints for the pdl dialect, whose ops mostly need only what ODS says.

#ifndef MLIR_BUILDERS_PDL_TD
#define MLIR_BUILDERS_PDL_TD

include "mlir-builders/Ops/PDL.td"
include "ShippedHints.td"

def : DialectBuildersByName<"pdl", []>;

// ODS declares the result type as buildable, but its builder call lacks the
// element type.
def : HintsFor<"pdl.range", [RequiredHint<"result">]>;

#endif // MLIR_BUILDERS_PDL_TD
