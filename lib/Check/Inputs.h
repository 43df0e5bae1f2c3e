// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Makes the values that a kernel and its reference are given.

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
  /// A vector, or a memref with a layout, can't be passed to a kernel.
  bool needsCPU = false;
  run::ArrayType type;
  /// For messages: "argument 2" or "result 0".
  std::string name;
  /// What the user asked for, if anything: "0..9", "2.5" or "a.npy"; "4x8".
  std::string values, shape;
};

/// Which of all possible inputs to make.
struct Draw {
  uint64_t seed = 1;
  /// Rounds after the first give other values, among them the zeros, negative
  /// numbers and ties on which code branches.
  unsigned round = 0;
  /// Integers that the user left open are from 0 to just below this.
  std::optional<uint64_t> indexLimit;
};

/// Values for each parameter, the same on every machine.
llvm::Expected<std::vector<run::Array>>
makeInputs(llvm::ArrayRef<Parameter> parameters, const Draw &draw);

/// Whether `indexLimit` makes a difference to the parameter.
bool isOpenInteger(const Parameter &parameter);

} // namespace mlir::builders::check

#endif // MLIR_BUILDERS_LIB_CHECK_INPUTS_H
