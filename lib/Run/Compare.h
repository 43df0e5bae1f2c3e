// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Compares a buffer with its expected values, within a tolerance. Both
// mlir-builder-run and mlir-builder-check judge results with this.

#ifndef MLIR_BUILDERS_LIB_RUN_COMPARE_H
#define MLIR_BUILDERS_LIB_RUN_COMPARE_H

#include "Array.h"

namespace mlir::builders::run {

/// Floats match if |actual - expected| <= absolute + relative * |expected|.
struct Tolerance {
  double absolute = 0, relative = 0;
};

/// Returns an error that names the option if a tolerance is negative or not
/// finite.
llvm::Error verifyTolerance(Tolerance tolerance);

struct Comparison {
  uint64_t numWrong = 0;
  double largestError = 0;
  /// The count, the largest error and the first difference.
  std::string summary;
  /// The first few differences, each like "[1, 7]: got 2, expected 3".
  std::vector<std::string> differences;
};

/// Integers must be equal. A NaN matches only a NaN, and an infinity only
/// itself. `actual` must be as long as `expected`.
Comparison compare(llvm::StringRef actual, const Array &expected,
                   Tolerance tolerance);

} // namespace mlir::builders::run

#endif // MLIR_BUILDERS_LIB_RUN_COMPARE_H
