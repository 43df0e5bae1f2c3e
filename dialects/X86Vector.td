// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_X86VECTOR_TD
#define MLIR_BUILDERS_X86VECTOR_TD

include "mlir/Dialect/X86Vector/X86Vector.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<X86Vector_Dialect, [
  "mlir/Dialect/X86Vector/X86VectorDialect.h"]>;

#endif // MLIR_BUILDERS_X86VECTOR_TD
