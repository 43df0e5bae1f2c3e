// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Starts child processes, and ties their lives to that of the checker.

#include "Process.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"

#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace mlir::builders::check {

static void prepareChild(pid_t parent, unsigned timeout) {
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  if (getppid() != parent)
    raise(SIGKILL);
  // The parent reports a crash, which needs neither a stack trace nor a core.
  for (int number :
       {SIGABRT, SIGALRM, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGTRAP})
    std::signal(number, SIG_DFL);
  rlimit none = {0, 0};
  setrlimit(RLIMIT_CORE, &none);
  // The alarm stays set when the child becomes another program.
  alarm(timeout);
}

static int waitFor(pid_t child) {
  int status = 0;
  llvm::sys::RetryAfterSignal(-1, waitpid, child, &status, 0);
  return status;
}

Exit runInChild(llvm::function_ref<int(llvm::raw_ostream &)> body,
                unsigned timeout) {
  // If SIGCHLD is inherited as ignored, waitpid can't get the child's status.
  std::signal(SIGCHLD, SIG_DFL);
  Exit exit;
  int ends[2];
  pid_t parent = getpid(), child = pipe(ends) == 0 ? fork() : -1;
  if (child < 0) {
    exit.ending = "can't be started: " + llvm::sys::StrError();
    return exit;
  }
  if (child == 0) {
    prepareChild(parent, timeout);
    llvm::raw_fd_ostream os(ends[1], /*shouldClose=*/false,
                            /*unbuffered=*/true);
    _exit(body(os));
  }

  close(ends[1]);
  llvm::SmallString<0> output;
  llvm::Error unread = llvm::sys::fs::readNativeFileToEOF(ends[0], output);
  close(ends[0]);
  int status = waitFor(child);
  exit.output = output.str();
  if (unread) {
    exit.ending = "can't be read from: " + toString(std::move(unread));
  } else if (WIFEXITED(status)) {
    exit.status = WEXITSTATUS(status);
    exit.ending = llvm::formatv("exits with status {0}", exit.status);
  } else {
    exit.signal = WTERMSIG(status);
    exit.ending =
        exit.signal == SIGALRM
            ? llvm::formatv(
                  "is still running after {0} s, which --timeout changes",
                  timeout)
                  .str()
            : std::string("is killed by a signal: ") + strsignal(exit.signal);
  }
  return exit;
}

Exit execute(llvm::ArrayRef<std::string> command, const std::string &log,
             unsigned timeout) {
  std::vector<char *> words;
  for (const std::string &word : command)
    words.push_back(const_cast<char *>(word.c_str()));
  words.push_back(nullptr);
  Exit exit = runInChild(
      [&](llvm::raw_ostream &os) {
        int file = creat(log.c_str(), 0666);
        if (file >= 0 && dup2(file, STDOUT_FILENO) >= 0 &&
            dup2(file, STDERR_FILENO) >= 0)
          execv(words.front(), words.data());
        os << "cannot start " << command.front() << ": "
           << llvm::sys::StrError() << "\n";
        return 127;
      },
      timeout);
  if (auto file = llvm::MemoryBuffer::getFile(log))
    exit.output += (*file)->getBuffer();
  if (exit.status < 0)
    exit.output += command.front() + " " + exit.ending + "\n";
  return exit;
}

llvm::Error
withTemporaryFolder(llvm::function_ref<void(llvm::StringRef)> body) {
  namespace fs = llvm::sys::fs;
  llvm::SmallString<128> folder;
  if (std::error_code error =
          fs::createUniqueDirectory("mlir-builder-check", folder))
    return llvm::createStringError("cannot create a temporary directory: " +
                                   error.message());

  // No handler runs after SIGKILL, so another process removes the folder. It
  // waits for the end of a pipe that this process and its children hold open.
  int ends[2];
  pid_t remover = pipe(ends) == 0 ? fork() : -1;
  if (remover == 0) {
    // Leaves the process group, to which Ctrl-C and `timeout` send signals.
    setsid();
    close(ends[1]);
    char unused = 0;
    llvm::sys::RetryAfterSignal(-1, read, ends[0], &unused, 1);
    _exit(fs::remove_directories(folder).value());
  }
  body(folder);
  std::error_code error = fs::remove_directories(folder);
  if (remover > 0) {
    kill(remover, SIGKILL);
    waitFor(remover);
    close(ends[0]);
    close(ends[1]);
  }
  return error ? llvm::createFileError(folder, error) : llvm::Error::success();
}

} // namespace mlir::builders::check
