// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Generates the input values for a subject and its reference. They are random
// but reproducible from a seed, unless the user supplies them. Reference.cpp
// asks for one set of inputs for each round of checking.

#ifndef MLIR_BUILDERS_LIB_CHECK_INPUTS_H
#define MLIR_BUILDERS_LIB_CHECK_INPUTS_H

#include "Run/Array.h"

#include <optional>

namespace mlir::builders::check {

using run::dynamicExtent;

/// An argument or a result.
struct Parameter {
  enum class Kind { Scalar, Vector, Tensor, MemRef };

  Kind kind = Kind::Scalar;
  /// Set for a vector or a memref with a layout, which can't be passed to a
  /// kernel.
  bool needsCPU = false;
  run::ArrayType type;
  /// For messages: "argument 2" or "result 0".
  std::string name;
  /// The values and the shape that the user asked for, if any. `values` is like
  /// "0..9", "2.5" or "a.npy", and `shape` is like "4x8".
  std::string values, shape;
};

/// Selects one set of random inputs.
struct Draw {
  uint64_t seed = 1;
  /// Rounds after the first give other values, among them the zeros, negative
  /// numbers and ties on which code branches.
  unsigned round = 0;
  /// If set, integers whose values the user did not specify are drawn from [0,
  /// indexLimit).
  std::optional<uint64_t> indexLimit;
};

/// Generates values for each parameter. They are the same on every machine.
llvm::Expected<std::vector<run::Array>>
makeInputs(llvm::ArrayRef<Parameter> parameters, const Draw &draw);

/// Whether `indexLimit` makes a difference to the parameter.
bool isOpenInteger(const Parameter &parameter);

} // namespace mlir::builders::check

#endif // MLIR_BUILDERS_LIB_CHECK_INPUTS_H
