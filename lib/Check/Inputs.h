// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Makes the values that a kernel and its reference are given.

#ifndef MLIR_BUILDERS_LIB_CHECK_INPUTS_H
#define MLIR_BUILDERS_LIB_CHECK_INPUTS_H

#include "Run/Array.h"

#include <optional>

namespace mlir::builders::check {

/// An extent that the type leaves open.
constexpr uint64_t dynamicExtent = UINT64_MAX;

/// An argument or a result.
struct Parameter {
  enum class Kind { Scalar, Tensor, MemRef };

  Kind kind = Kind::Scalar;
  run::ArrayType type;
  /// For messages: "argument 2" or "result 0".
  std::string name;
  /// What the user asked for, if anything: "0..9", "2.5" or "a.npy"; "4x8".
  std::string values, shape;
};

/// Whether each extent of `general` is open, or is that of `specific`.
bool admits(const run::Shape &general, const run::Shape &specific);

/// Values for each parameter, the same on every machine. With `indexLimit`,
/// integers that the user left open are from 0 to just below it.
llvm::Expected<std::vector<run::Array>>
makeInputs(llvm::ArrayRef<Parameter> parameters, uint64_t seed,
           std::optional<uint64_t> indexLimit);

/// Whether `indexLimit` makes a difference to the parameter.
bool isOpenInteger(const Parameter &parameter);

} // namespace mlir::builders::check

#endif // MLIR_BUILDERS_LIB_CHECK_INPUTS_H
