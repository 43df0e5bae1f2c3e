// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The library behind mlir-builder-check. A "subject" is a function or kernel to
// be checked, and its "reference" is the function whose results it must
// reproduce. The checker runs both on seeded random inputs, and prints a
// "verdict" on whether the results match.
//
// Check.cpp reads the files. FindSubjects.cpp pairs each function or kernel
// with its counterpart, and Subjects.cpp copies each of the two into its own
// module. Reference.cpp runs the reference on the CPU. Targets.cpp runs the
// subject on each target, and Verdict.cpp compares the resulting buffers.

#ifndef MLIR_BUILDERS_LIB_CHECK_CHECK_H
#define MLIR_BUILDERS_LIB_CHECK_CHECK_H

#include "Run/Compare.h"
#include "Run/Status.h"

#include <map>
#include <optional>

namespace mlir::builders::check {

using run::Status;

enum class Target { CPU, SPIRV, PTX };

struct Options {
  /// The file to check, or "-".
  std::string path;
  /// The file that has the references, if it is not the same one.
  std::string against;
  bool splitsInput = false;
  /// Empty to choose by what each subject contains.
  std::vector<Target> targets;
  /// The names of the functions to check. If empty, all are checked.
  std::vector<std::string> entries;
  std::string reference;
  uint64_t seed = 1;
  /// The values of --input and --shape, keyed by argument index.
  std::map<unsigned, std::string> inputs, shapes;
  std::string grid, block;
  std::optional<run::Tolerance> tolerance;
  std::string chip;
  unsigned timeout = 0;
  /// The simulator's budget, if it is not the default.
  std::optional<uint64_t> maxSteps;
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
