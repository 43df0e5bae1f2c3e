// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What the command line asks for.

#ifndef MLIR_BUILDER_CHECK_OPTIONS_H
#define MLIR_BUILDER_CHECK_OPTIONS_H

#include "Run/Compare.h"

#include <map>
#include <optional>

namespace mlir::builders::check {

enum class Target { SPIRV, PTX };

struct Options {
  /// Empty for whatever the machine has.
  std::vector<Target> targets;
  /// Empty for all.
  std::vector<std::string> entries;
  std::string reference;
  uint64_t seed = 1;
  /// By argument.
  std::map<unsigned, std::string> inputs, shapes;
  std::string grid, block;
  std::optional<run::Tolerance> tolerance;
  std::string chip;
  unsigned timeout = 0;
  /// Where the files go.
  std::string folder;

  bool wants(Target target) const {
    return targets.empty() || llvm::is_contained(targets, target);
  }
};

} // namespace mlir::builders::check

#endif // MLIR_BUILDER_CHECK_OPTIONS_H
