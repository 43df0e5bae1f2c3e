// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Compares a buffer with what it should hold.

#ifndef MLIR_BUILDERS_LIB_RUN_COMPARE_H
#define MLIR_BUILDERS_LIB_RUN_COMPARE_H

#include "Array.h"

namespace mlir::builders::run {

/// Floats match if |actual - expected| <= absolute + relative * |expected|.
struct Tolerance {
  double absolute = 0, relative = 0;
};

/// Refuses a tolerance that is negative or not finite, by its option's name.
llvm::Error verifyTolerance(Tolerance tolerance);

struct Comparison {
  uint64_t numWrong = 0;
  double largestError = 0;
  /// The count, the largest error and the first difference.
  std::string summary;
  /// The first few, as "[1, 7]: got 2, expected 3".
  std::vector<std::string> differences;
};

/// Integers must be equal. A NaN matches only a NaN, and an infinity only
/// itself. `actual` must be as long as `expected`.
Comparison compare(llvm::StringRef actual, const Array &expected,
                   Tolerance tolerance);

} // namespace mlir::builders::run

#endif // MLIR_BUILDERS_LIB_RUN_COMPARE_H
