// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Prepares mlir-builder-run for a memory limit such as `ulimit -v`. A driver
// tends to crash when it can't map memory or start a thread, so this reduces
// the use of address space, and turns such a crash into an error message.

#include "Request.h"

#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/FormatVariadic.h"

#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace mlir::builders::run {

/// The messages are built in advance, since the handlers can't allocate.
static std::string outOfMemoryMessage, crashMessage;

[[noreturn]] static void exitWith(const std::string &message) {
  [[maybe_unused]] ssize_t written =
      write(STDERR_FILENO, message.data(), message.size());
  _exit(int(Status::Failed));
}

void prepareForMemoryLimit() {
  outOfMemoryMessage = "error: out of memory\n";
  llvm::install_bad_alloc_error_handler(
      [](void *, const char *, bool) { exitWith(outOfMemoryMessage); });

  rlimit space, data;
  if (getrlimit(RLIMIT_AS, &space) != 0 || getrlimit(RLIMIT_DATA, &data) != 0)
    return;
  rlim_t limit = std::min(space.rlim_cur, data.rlim_cur);
  if (limit == RLIM_INFINITY)
    return;
#ifdef __GLIBC__
  // Otherwise each of a driver's threads reserves 64 MiB for its own heap.
  mallopt(M_ARENA_MAX, 1);
#endif
  std::string advice = llvm::formatv(
      "this process is limited to {0} MiB; raise the limit with ulimit\n",
      limit >> 20);
  outOfMemoryMessage = "error: out of memory: " + advice;
  crashMessage =
      "error: the run crashed, probably for lack of memory: " + advice;
  for (int number : {SIGABRT, SIGBUS, SIGSEGV})
    std::signal(number, [](int) { exitWith(crashMessage); });
}

} // namespace mlir::builders::run
