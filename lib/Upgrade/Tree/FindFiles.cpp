// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Locates the .td files and the version of an MLIR tree. For a revision, it
// asks git for the files' contents, so the checkout and its index stay
// untouched.

#include "Upgrade/Tree/MLIRTree.h"

#include "Support/WriteFile.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace mlir::builders::upgrade {

static constexpr StringLiteral kBaseFile = "mlir/IR/OpBase.td";
static constexpr StringLiteral kIncludesOfCheckout = "mlir/include/";
static constexpr StringLiteral kVersionOfCheckout =
    "cmake/Modules/LLVMVersion.cmake";
static constexpr StringLiteral kPackageFile = "lib/cmake/mlir/MLIRConfig.cmake";

std::string absolutePathOf(StringRef path) {
  std::error_code ignored;
  return std::filesystem::absolute(path.str(), ignored).string();
}

Error writeScratchFile(const std::string &path, StringRef text) {
  if (std::error_code error =
          sys::fs::create_directories(sys::path::parent_path(path)))
    return errorIn(path, "cannot be written: " + error.message());
  return support::writeFile(path, text);
}

/// Empty if the file can't be read.
static std::string contentsOf(const Twine &path) {
  auto buffer = MemoryBuffer::getFile(path);
  return buffer ? (*buffer)->getBuffer().str() : "";
}

/// Returns the include directories of the MLIR tree at `folder`, or an empty
/// list if it is not an MLIR tree.
static Words findIncludeFolders(StringRef folder) {
  for (StringRef inner :
       {StringRef(kIncludesOfCheckout), StringRef("include/")})
    if (sys::fs::exists(folder + "/" + inner + kBaseFile))
      return {(folder + "/" + inner.drop_back()).str()};
  // In a build directory, MLIRConfig.cmake lists the include directories of the
  // checkout and of the generated files.
  static const Regex listed("set\\(MLIR_INCLUDE_DIRS \"([^\"$]+)\"");
  std::string package = contentsOf(folder + "/" + kPackageFile);
  SmallVector<StringRef> parts;
  Words folders;
  if (listed.match(package, &parts))
    for (StringRef each : split(parts[1], ';'))
      folders.push_back(each.str());
  return folders;
}

/// Splits CHECKOUT@REVISION at the first `@` that follows an existing
/// directory. Both a directory's name and a revision, such as `HEAD@{1}`, may
/// contain an `@`. A path that exists is not split.
static std::pair<StringRef, StringRef> splitRevision(StringRef path) {
  if (!sys::fs::exists(path))
    for (size_t at = path.find('@'); at != StringRef::npos;
         at = path.find('@', at + 1))
      if (sys::fs::is_directory(path.take_front(at)))
        return {path.take_front(at), path.drop_front(at + 1)};
  return {path, ""};
}

bool isMLIRTree(StringRef path) {
  return splitRevision(path).first != path || !findIncludeFolders(path).empty();
}

/// The output of a git command, or an error with git's own message.
static Expected<std::string> runGit(StringRef checkout,
                                    ArrayRef<StringRef> arguments,
                                    const std::string &scratch,
                                    StringRef input = "") {
  ErrorOr<std::string> git = sys::findProgramByName("git");
  if (!git)
    return errorIn(checkout,
                   "reading a revision needs git, which is not on the PATH");
  std::string in = scratch + "/git.in", out = scratch + "/git.out",
              err = scratch + "/git.err";
  // Empty the output files first, because `ExecuteAndWait` doesn't truncate the
  // files that it redirects to.
  for (const std::string &file : {in, out, err})
    if (Error error = writeScratchFile(file, file == in ? input : ""))
      return error;
  SmallVector<StringRef> command = {*git, "-C", checkout};
  append_range(command, arguments);
  if (sys::ExecuteAndWait(*git, command, std::nullopt,
                          {StringRef(in), StringRef(out), StringRef(err)}) != 0)
    return errorIn(checkout, "git " + arguments.front() + " failed: " +
                                 StringRef(contentsOf(err)).trim());
  return contentsOf(out);
}

/// Writes the revision's .td files and its version file to `copy`, and lists
/// its headers.
static Error copyRevision(StringRef checkout, StringRef revision,
                          const std::string &copy, TreeFiles &tree) {
  if (Error error =
          runGit(checkout, {"rev-parse", "--git-dir"}, copy).takeError())
    return error;
  Expected<std::string> commit =
      runGit(checkout,
             {"rev-parse", "--verify", "--end-of-options",
              (revision + "^{commit}").str()},
             copy);
  if (!commit) {
    consumeError(commit.takeError());
    return errorIn(checkout, "has no revision '" + revision +
                                 "'; if it is new, or the clone is shallow, "
                                 "fetch it with git first");
  }
  Expected<std::string> listing =
      runGit(checkout,
             {"ls-tree", "-r", "-z", StringRef(*commit).trim(), "--",
              kIncludesOfCheckout, kVersionOfCheckout},
             copy);
  if (!listing)
    return listing.takeError();

  // Each entry is "<mode> blob <object>\t<path>".
  SmallVector<StringRef> paths;
  std::string objects;
  for (StringRef entry : split(*listing, '\0')) {
    auto [details, path] = entry.split('\t');
    if (path.contains(".."))
      continue;
    if (path.ends_with(".td") || path == kVersionOfCheckout) {
      paths.push_back(path);
      objects += (details.rsplit(' ').second + "\n").str();
    } else if (path.consume_front(kIncludesOfCheckout)) {
      tree.files[path.str()];
    }
  }
  Expected<std::string> batch =
      runGit(checkout, {"cat-file", "--batch"}, copy, objects);
  if (!batch)
    return batch.takeError();
  // Each answer is "<object> blob <size>\n<contents>\n".
  StringRef rest = *batch;
  for (StringRef path : paths) {
    auto [details, contents] = rest.split('\n');
    size_t size = 0;
    if (!to_integer(details.rsplit(' ').second, size, 10) ||
        size > contents.size())
      return errorIn(checkout, "git has no contents for " + path +
                                   " at the revision '" + revision + "'");
    if (Error error = writeScratchFile((copy + "/" + path).str(),
                                       contents.take_front(size)))
      return error;
    rest = contents.substr(size + 1);
  }
  return Error::success();
}

/// Returns LLVM's major version, or 0 if none of the usual files gives it.
static unsigned findVersion(StringRef folder) {
  static const Regex version("LLVM_VERSION(_MAJOR)? +([0-9]+)");
  for (StringRef file : {StringRef(kVersionOfCheckout), StringRef(kPackageFile),
                         StringRef("include/llvm/Config/llvm-config.h")}) {
    std::string text = contentsOf(folder + "/" + file);
    SmallVector<StringRef> parts;
    if (unsigned major = 0;
        version.match(text, &parts) && to_integer(parts[2], major, 10))
      return major;
  }
  return 0;
}

Expected<TreeFiles> findTreeFiles(StringRef path, const std::string &scratch) {
  TreeFiles tree;
  auto [checkout, revision] = splitRevision(path);
  std::string folder = absolutePathOf(path);
  if (checkout != path) {
    folder = scratch + "/revision";
    if (Error error = copyRevision(checkout, revision, folder, tree))
      return error;
  }
  tree.includeFolders = findIncludeFolders(folder);
  for (const std::string &includes : tree.includeFolders) {
    // A build that is only configured has no generated files yet.
    if (!sys::fs::exists(includes + "/mlir"))
      continue;
    std::error_code error;
    for (sys::fs::recursive_directory_iterator entry(includes + "/mlir", error),
         end;
         !error && entry != end; entry.increment(error))
      tree.files.try_emplace(sys::path::convert_to_slash(
                                 entry->path().substr(includes.size() + 1)),
                             entry->path());
    if (error)
      return errorIn(includes, "cannot be read: " + error.message());
  }
  if (!tree.files.count(kBaseFile.str()))
    return errorIn(path, "has no " + kBaseFile +
                             (checkout == path
                                  ? "; is this build's checkout still there?"
                                  : "; name the root of llvm-project"));
  tree.version = findVersion(folder);
  if (!tree.version)
    return errorIn(path, "doesn't say which version of LLVM it is; name the "
                         "root of a checkout of LLVM 19 or later, a build "
                         "folder or an install prefix");
  return tree;
}

} // namespace mlir::builders::upgrade
