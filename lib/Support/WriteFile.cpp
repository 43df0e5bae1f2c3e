// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Replaces a file by writing a temporary one beside it and renaming that.

#include "Support/WriteFile.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/raw_ostream.h"

#include <string>
#include <system_error>

namespace mlir::builders::support {

/// Writes and flushes `contents`. Returns the stream's error and clears it,
/// because the stream's destructor aborts if an error is pending.
static std::error_code writeAll(llvm::raw_fd_ostream &os,
                                llvm::StringRef contents) {
  os << contents;
  os.flush();
  std::error_code error = os.error();
  os.clear_error();
  return error;
}

std::optional<std::filesystem::path>
findReplaceable(std::filesystem::path path) {
  namespace fs = std::filesystem;
  std::error_code error;
  fs::file_type type = fs::status(path, error).type();
  if (type != fs::file_type::regular && type != fs::file_type::not_found)
    return std::nullopt;
  while (fs::is_symlink(path, error)) {
    fs::path folder =
        fs::canonical(fs::absolute(path, error).parent_path(), error);
    // /dev/stdout and /dev/fd/N stand for a file that the caller holds open.
    if (llvm::StringRef(folder.string()).starts_with("/proc/"))
      return std::nullopt;
    path = folder / fs::read_symlink(path, error);
  }
  return path;
}

static std::error_code writeInPlace(llvm::StringRef path,
                                    llvm::StringRef contents) {
  std::error_code error;
  llvm::raw_fd_ostream os(path, error);
  return error ? error : writeAll(os, contents);
}

/// Replaces `path` atomically. This avoids `llvm::writeToOutput`, which aborts
/// on a failed write and treats a '%' in a directory's name as a placeholder.
static std::error_code replace(const std::filesystem::path &path,
                               llvm::StringRef contents) {
  namespace fs = llvm::sys::fs;
  llvm::SmallString<32> name;
  fs::createUniquePath(".tmp-%%%%%%%%%%%%", name, /*MakeAbsolute=*/false);
  std::string temporary = (path.parent_path() / name.c_str()).string();

  std::error_code error;
  llvm::raw_fd_ostream os(temporary, error, fs::CD_CreateNew);
  if (error)
    return error;
  llvm::FileRemover remover(temporary);
  if (llvm::ErrorOr<fs::perms> old = fs::getPermissions(path.string()))
    error = fs::setPermissions(temporary, *old);
  if (!error)
    os << contents;
  os.close();
  if (std::error_code failure = writeAll(os, ""))
    return failure;
  return error ? error : fs::rename(temporary, path.string());
}

llvm::Error writeFile(llvm::StringRef path, llvm::StringRef contents) {
  std::error_code error;
  if (path == "-")
    error = writeAll(llvm::outs(), contents);
  else if (auto file = findReplaceable(path.str()))
    error = replace(*file, contents);
  else
    error = writeInPlace(path, contents);
  if (!error)
    return llvm::Error::success();
  std::string name = path == "-" ? "to stdout" : "'" + path.str() + "'";
  return llvm::createStringError(error, "cannot write " + llvm::Twine(name) +
                                            ": " + error.message());
}

} // namespace mlir::builders::support
