// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_OPENMP_TD
#define MLIR_BUILDERS_OPENMP_TD

include "mlir/Dialect/OpenMP/OpenMPOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<OpenMP_Dialect, ["mlir/Dialect/OpenMP/OpenMPDialect.h"]>;

// The region yields the new value, although the op has no result.
def : OpHints<AtomicUpdateOp, [NoImplicitTerminatorHint]>;

#endif // MLIR_BUILDERS_OPENMP_TD
