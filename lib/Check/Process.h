// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Child processes. User code, drivers and MLIR's passes can all crash or hang,
// so the checker runs them in children, none of which outlives it.

#ifndef MLIR_BUILDERS_LIB_CHECK_PROCESS_H
#define MLIR_BUILDERS_LIB_CHECK_PROCESS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"

namespace mlir::builders::check {

struct Exit {
  /// The exit status, or -1 if the child did not exit by itself.
  int status = -1;
  /// The signal that ended it, or 0. A timeout is SIGALRM.
  int signal = 0;
  /// How it ended, as the rest of a sentence: "exits with status 3".
  std::string ending;
  std::string output;
};

/// Calls `body` in a forked process, which exits with the status that `body`
/// returns. What `body` writes to its stream becomes the `output`. `timeout` is
/// in seconds, and 0 means no limit.
Exit runInChild(llvm::function_ref<int(llvm::raw_ostream &)> body,
                unsigned timeout);

/// Runs a program. Its stdout and stderr go to the file `log`, and are the
/// `output`, followed by the `ending` if it did not exit by itself.
Exit execute(llvm::ArrayRef<std::string> command, const std::string &log,
             unsigned timeout);

/// Calls `body` with a new temporary folder. The folder is removed afterwards,
/// even if this process is killed.
llvm::Error withTemporaryFolder(llvm::function_ref<void(llvm::StringRef)> body);

} // namespace mlir::builders::check

#endif // MLIR_BUILDERS_LIB_CHECK_PROCESS_H
