// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_PDL_TD
#define MLIR_BUILDERS_PDL_TD

include "mlir-builders/Ops/PDL.td"
include "ShippedHints.td"

def : DialectBuildersByName<"pdl", []>;

// ODS calls this range's type buildable, but gives no element type to build it.
def : HintsFor<"pdl.range", [RequiredHint<"result">]>;

#endif // MLIR_BUILDERS_PDL_TD
