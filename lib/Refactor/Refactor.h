// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The entry points of mlir-builder-fix's subcommands, which rewrite C++ with
// clang's help. The tool parses its command line and calls one of them. They
// are implemented in Adopt/ and Upgrade/, on top of the shared Driver/.
//
// Each returns an error if the options are wrong. It returns false if a file
// could not be parsed or written, and has then changed no file.

#ifndef MLIR_BUILDERS_REFACTOR_REFACTOR_H
#define MLIR_BUILDERS_REFACTOR_REFACTOR_H

#include "clang/Tooling/CompilationDatabase.h"
#include "llvm/Support/Error.h"

namespace mlir::builders::refactor {

/// The options that both subcommands take. See docs/reference/command-lines.md.
struct Options {
  std::vector<std::string> files, flagsBefore, flagsAfter;
  std::string buildFolder, root, style;
  /// The flags after `--`. Null if the commands come from the build folder.
  std::shared_ptr<clang::tooling::CompilationDatabase> flags;
  bool isDryRun = false;
  /// 0 means one thread for each core.
  unsigned numThreads = 0;
};

struct AdoptOptions {
  /// Regular expressions for the ops' names in the IR. They may be empty.
  std::string only, skip;
  bool takesAll = false;
};

/// Rewrites positional calls that create ops as chains of setters.
llvm::Expected<bool> runAdopt(const Options &options,
                              const AdoptOptions &adoptOptions);

/// Updates the files for the changes between two sets of manifests.
llvm::Expected<bool> runUpgrade(const Options &options, llvm::StringRef oldPath,
                                llvm::StringRef newPath);

} // namespace mlir::builders::refactor

#endif // MLIR_BUILDERS_REFACTOR_REFACTOR_H
