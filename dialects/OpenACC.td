// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_OPENACC_TD
#define MLIR_BUILDERS_OPENACC_TD

include "mlir/Dialect/OpenACC/OpenACCOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<OpenACC_Dialect, ["mlir/Dialect/OpenACC/OpenACC.h"]>;

// The region yields the new value, although the op has no result.
def : OpHints<AtomicUpdateOp, [NoImplicitTerminatorHint]>;

#endif // MLIR_BUILDERS_OPENACC_TD
