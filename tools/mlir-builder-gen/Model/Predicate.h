// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The predicate of an ODS constraint, as a tree that mirrors TableGen's `Pred`
// classes. The manifest stores it, so that mlir-builder-diff can tell a changed
// constraint from a reworded summary. Numbers.cpp also reads it.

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
    /// The operand, with each `first` in its code replaced by `second`.
    Substitute,
    /// The operand, between the C++ in `first` and that in `second`.
    Enclose,
  };

  Kind kind = Kind::Code;
  std::string first;
  std::string second;
  std::vector<std::shared_ptr<const Predicate>> operands;
  /// The size and the depth of the tree. Shared nodes count once for each use.
  size_t size = 1;
  size_t depth = 1;
};

} // namespace mlir::builders::gen

#endif // MLIR_BUILDER_GEN_MODEL_PREDICATE_H
