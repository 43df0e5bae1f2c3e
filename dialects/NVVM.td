// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_NVVM_TD
#define MLIR_BUILDERS_NVVM_TD

include "mlir-builders/Ops/NVVM.td"
include "ShippedHints.td"

def : DialectBuildersByName<"nvvm", []>;

#ifdef MLIR_23_OR_LATER
def : RenamedIn<"nvvm.convert.bf16x2.to.f8x2", "a", "src">;
#endif

#endif // MLIR_BUILDERS_NVVM_TD
