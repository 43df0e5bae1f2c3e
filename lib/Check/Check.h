// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The library behind mlir-builder-check. It finds the subjects of a file, runs
// each on seeded inputs, and compares the results with those of a reference.

#ifndef MLIR_BUILDERS_LIB_CHECK_CHECK_H
#define MLIR_BUILDERS_LIB_CHECK_CHECK_H

#include "Run/Compare.h"
#include "Run/Status.h"

#include <map>
#include <optional>

namespace mlir::builders::check {

using run::Status;

enum class Target { SPIRV, PTX };

struct Options {
  /// The file to check, or "-".
  std::string path;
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
  /// Where the binaries and buffers go. Empty for a temporary folder.
  std::string folder;

  bool wants(Target target) const {
    return targets.empty() || llvm::is_contained(targets, target);
  }
};

/// Prints a verdict for each subject and device. mlir-builder-run is looked for
/// beside `argv0`.
Status checkFile(const char *argv0, Options options);

} // namespace mlir::builders::check

#endif // MLIR_BUILDERS_LIB_CHECK_CHECK_H
