// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The ops whose creation is measured, each made by its builder and by every
// Op::create overload that takes the same arguments.

#ifndef MLIR_BUILDERS_BENCHMARKS_CASES_H
#define MLIR_BUILDERS_BENCHMARKS_CASES_H

#include "mlir/IR/Builders.h"

#include <functional>
#include <string>
#include <vector>

namespace mlir::builders::benchmarks {

using Create = std::function<Operation *(OpBuilder &, Location)>;

struct Case {
  std::string name;
  Create withBuilder;
  std::vector<Create> withCreate;
};

/// Loads the dialects, and creates the operands at the insertion point.
std::vector<Case> makeCases(OpBuilder &setup);

} // namespace mlir::builders::benchmarks

#endif // MLIR_BUILDERS_BENCHMARKS_CASES_H
