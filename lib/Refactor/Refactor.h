// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The subcommands of mlir-builder-fix, which rewrite C++ with clang's help.
// Each returns an error if the options are wrong. It returns false if a file
// could not be parsed or written, and has then changed no file.

#ifndef MLIR_BUILDERS_REFACTOR_REFACTOR_H
#define MLIR_BUILDERS_REFACTOR_REFACTOR_H

#include "clang/Tooling/CompilationDatabase.h"
#include "llvm/Support/Error.h"

namespace mlir::builders::refactor {

/// docs/reference/command-lines.md explains these.
struct Options {
  std::vector<std::string> files, flagsBefore, flagsAfter;
  std::string buildFolder, root, style;
  /// The flags after `--`. Null if the commands come from the build folder.
  std::shared_ptr<clang::tooling::CompilationDatabase> flags;
  bool isDryRun = false;
  /// 0 for one on each core.
  unsigned numThreads = 0;
};

struct AdoptOptions {
  /// Regular expressions for the ops' names in the IR. They may be empty.
  std::string only, skip;
  bool takesAll = false;
};

/// Turns positional calls that create ops into the builders' chains.
llvm::Expected<bool> runAdopt(const Options &options,
                              const AdoptOptions &adoptOptions);

/// Applies what changed between two sets of manifests.
llvm::Expected<bool> runUpgrade(const Options &options, llvm::StringRef oldPath,
                                llvm::StringRef newPath);

} // namespace mlir::builders::refactor

#endif // MLIR_BUILDERS_REFACTOR_REFACTOR_H
