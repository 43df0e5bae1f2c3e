// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_POLYNOMIAL_TD
#define MLIR_BUILDERS_POLYNOMIAL_TD

include "mlir/Dialect/Polynomial/IR/Polynomial.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<Polynomial_Dialect, [
  "mlir/Dialect/Polynomial/IR/PolynomialDialect.h",
  "mlir/Dialect/Polynomial/IR/PolynomialOps.h"]>;

#endif // MLIR_BUILDERS_POLYNOMIAL_TD
