// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// One set of conversion patterns, written twice. They expand some ops of the
// math, arith, memref and linalg dialects into simpler ops and loops.

#ifndef MLIR_BUILDERS_EXAMPLES_CONVERSION_PATTERNS_H
#define MLIR_BUILDERS_EXAMPLES_CONVERSION_PATTERNS_H

#include "mlir/IR/PatternMatch.h"

namespace positional {
void populatePatterns(mlir::RewritePatternSet &patterns);
} // namespace positional

namespace with_builders {
void populatePatterns(mlir::RewritePatternSet &patterns);
} // namespace with_builders

#endif // MLIR_BUILDERS_EXAMPLES_CONVERSION_PATTERNS_H
