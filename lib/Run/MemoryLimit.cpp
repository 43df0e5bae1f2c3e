// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Makes the runner work, or else say why not, under a limit on its memory. A
// driver tends to crash when it can't map memory or start a thread.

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

/// They are made in advance, since a handler can't allocate.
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
  // Each of a driver's threads would reserve 64 MiB for a heap of its own.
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
