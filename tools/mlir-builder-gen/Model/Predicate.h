// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// What an ODS constraint checks, apart from how its summary words that.

#ifndef MLIR_BUILDER_GEN_MODEL_PREDICATE_H
#define MLIR_BUILDER_GEN_MODEL_PREDICATE_H

#include <memory>
#include <string>
#include <vector>

namespace mlir::builders::gen {

struct Predicate {
  enum class Kind {
    /// The C++ in `first`.
    Code,
    All,
    Any,
    Not,
    /// The operand, with `second` for each `first` in its code.
    Substitute,
    /// The operand, between the C++ in `first` and that in `second`.
    Enclose,
  };

  Kind kind = Kind::Code;
  std::string first;
  std::string second;
  std::vector<std::shared_ptr<const Predicate>> operands;
  /// Of the whole tree, as if nothing in it were shared.
  size_t size = 1;
  size_t depth = 1;
};

} // namespace mlir::builders::gen

#endif // MLIR_BUILDER_GEN_MODEL_PREDICATE_H
