// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// What a subcommand is, and what all of them share: running on many files.

#ifndef MLIR_BUILDER_FIX_DRIVER_RUN_H
#define MLIR_BUILDER_FIX_DRIVER_RUN_H

#include "Driver/Unit.h"
#include "llvm/Support/CommandLine.h"

namespace mlir::builder_fix {

/// Finds all that there is to say about a unit. After an error, that file is
/// named and left as it is. Many threads call it at once.
using Inspector =
    std::function<llvm::Expected<std::vector<Finding>>(const Unit &)>;

/// main.cpp has the list of these.
struct Subcommand {
  llvm::cl::SubCommand &name;
  /// The names of the arguments that come before the files.
  std::vector<llvm::StringRef> leading;
  /// Given those arguments, reads whatever the subcommand needs.
  llvm::Expected<Inspector> (*start)(llvm::ArrayRef<std::string> leading);
  /// What the summary says after the number of skipped sites.
  llvm::StringRef skipped = "skipped";
};

/// For a subcommand's own options.
llvm::cl::OptionCategory &optionCategory();

struct RunOptions {
  bool isDryRun;
  /// 0 for one on each core.
  unsigned numThreads;
  std::string style;
  llvm::StringRef skipped;
};

/// Inspects the units, lists what is left, and edits the files or prints a
/// diff. Returns whether every file could be dealt with.
bool runOnUnits(llvm::ArrayRef<Unit> units, const Inspector &inspect,
                const RunOptions &options);

} // namespace mlir::builder_fix

#endif // MLIR_BUILDER_FIX_DRIVER_RUN_H
