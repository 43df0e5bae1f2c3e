// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// A source file is overwritten in place, as an editor does it. Renaming a
// temporary file over it, as support::writeFile does for a program's output,
// would change its owner, drop its access lists and split its hard links.

#include "Refactor/Driver/Files.h"

#include "Refactor/Driver/Unit.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"

#include <csignal>

namespace mlir::builders::refactor {

llvm::Error checkWritable(llvm::StringRef path) {
  namespace fs = llvm::sys::fs;
  llvm::ErrorOr<fs::perms> permissions = fs::getPermissions(path);
  if (permissions && (*permissions & fs::all_write) && fs::can_write(path))
    return llvm::Error::success();
  return llvm::createStringError("it is read-only");
}

/// Truncates the file only afterwards, so that the old text's space on the disk
/// is still there if the write fails.
static std::error_code overwrite(llvm::StringRef path, llvm::StringRef text) {
  namespace fs = llvm::sys::fs;
  int descriptor = -1;
  if (std::error_code error =
          fs::openFileForWrite(path, descriptor, fs::CD_OpenExisting))
    return error;
  llvm::raw_fd_ostream os(descriptor, /*shouldClose=*/true);
  (os << text).flush();
  std::error_code error =
      os.has_error() ? os.error() : fs::resize_file(descriptor, text.size());
  os.close();
  if (!error)
    error = os.error();
  os.clear_error();
  return error;
}

static bool restore(const SourceFile &file) {
  if (!overwrite(file.path, file.text))
    return true;
  auto onDisk = llvm::MemoryBuffer::getFile(file.path);
  return onDisk && (*onDisk)->getBuffer() == file.text;
}

namespace {

/// Delays signals such as Ctrl-C until all files are in a consistent state.
class SignalBlocker {
public:
  SignalBlocker() {
    // Exceeding `ulimit -f` is then an ordinary error of the write.
    std::signal(SIGXFSZ, SIG_IGN);
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &previous);
  }
  ~SignalBlocker() { sigprocmask(SIG_SETMASK, &previous, nullptr); }

private:
  sigset_t previous;
};

} // namespace

llvm::Error writeAllOrNone(llvm::ArrayRef<FileChange> changes) {
  SignalBlocker blocker;
  for (auto [index, change] : llvm::enumerate(changes)) {
    std::error_code error = overwrite(change.file->path, change.newText);
    if (!error)
      continue;
    std::string message = "cannot write '" + shownPath(change.file->path) +
                          "': " + error.message();
    std::string damaged;
    for (const FileChange &each : llvm::reverse(changes.take_front(index + 1)))
      if (!restore(*each.file))
        damaged += " '" + shownPath(each.file->path) + "'";
    return llvm::createStringError(
        llvm::Twine(message) +
        (damaged.empty() ? "; no file was changed"
                         : "; these files could not be restored:" + damaged));
  }
  return llvm::Error::success();
}

} // namespace mlir::builders::refactor
