// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Hints for the acc dialect, whose ops mostly need only what ODS says.

#ifndef MLIR_BUILDERS_OPENACC_TD
#define MLIR_BUILDERS_OPENACC_TD

include "mlir-builders/Ops/OpenACC.td"
include "ShippedHints.td"

def : DialectBuildersByName<"acc", []>;

// The region yields the new value, although the op has no result.
def : HintsFor<"acc.atomic.update", [NoImplicitTerminatorHint]>;

#endif // MLIR_BUILDERS_OPENACC_TD
