// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Preprocesses the build's files as clang-scan-deps does: only the directives
// are read, and each header is lexed once for all files.

#include "Refactor/Driver/Includers.h"

#include "clang/DependencyScanning/DependencyScanningFilesystem.h"
#include "clang/Driver/Types.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendActions.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/ThreadPool.h"

#include <mutex>
#include <set>

using namespace clang;

namespace mlir::builders::refactor {
namespace {

using ScanningDisk = dependencies::DependencyScanningWorkerFilesystem;
using FileSet = std::set<llvm::sys::fs::UniqueID>;

class CachedDirectives : public DependencyDirectivesGetter {
public:
  explicit CachedDirectives(ScanningDisk &disk) : disk(disk) {}

  std::unique_ptr<DependencyDirectivesGetter> cloneFor(FileManager &) override {
    return std::make_unique<CachedDirectives>(disk);
  }
  std::optional<ArrayRef<dependency_directives_scan::Directive>>
  operator()(FileEntryRef file) override {
    return disk.getDirectiveTokens(file.getName());
  }

private:
  ScanningDisk &disk;
};

/// Ignores missing headers, because a target that was never built lacks its
/// generated headers.
struct SkipMissingHeaders : PPCallbacks {
  bool FileNotFound(StringRef) override { return true; }
};

class ListIncludes : public PreprocessOnlyAction {
public:
  ListIncludes(ScanningDisk &disk, std::optional<FileSet> &files)
      : disk(disk), files(files) {}

private:
  bool BeginInvocation(CompilerInstance &compiler) override {
    compiler.setDependencyDirectivesGetter(
        std::make_unique<CachedDirectives>(disk));
    return true;
  }

  void ExecuteAction() override {
    CompilerInstance &compiler = getCompilerInstance();
    compiler.getPreprocessor().addPPCallbacks(
        std::make_unique<SkipMissingHeaders>());
    PreprocessOnlyAction::ExecuteAction();
    if (compiler.getDiagnostics().hasFatalErrorOccurred())
      return;
    const SourceManager &sources = compiler.getSourceManager();
    files.emplace();
    for (const auto &entry :
         llvm::make_range(sources.fileinfo_begin(), sources.fileinfo_end()))
      files->insert(entry.first.getUniqueID());
  }

  ScanningDisk &disk;
  std::optional<FileSet> &files;
};

} // namespace

/// Returns the files that the unit reads, or `std::nullopt` if clang can't
/// preprocess it.
static std::optional<FileSet>
listIncludes(const Unit &unit,
             dependencies::DependencyScanningFilesystemSharedCache &cache) {
  auto disk = llvm::makeIntrusiveRefCnt<ScanningDisk>(
      cache, llvm::vfs::createPhysicalFileSystem());
  std::optional<FileSet> files;
  IgnoringDiagConsumer quiet;
  runClang(unit.command(), disk, std::make_unique<ListIncludes>(*disk, files),
           quiet);
  return files;
}

static std::vector<Unit> findAllUnits(const Scope &scope) {
  std::vector<Unit> units;
  for (tooling::CompileCommand &command :
       scope.database->getAllCompileCommands()) {
    SmallString<256> file(command.Filename);
    llvm::sys::path::make_absolute(command.Directory, file);
    std::string path = realPathOf(file);
    StringRef extension = llvm::sys::path::extension(file).ltrim('.');
    if (!path.empty() &&
        driver::types::isCXX(driver::types::lookupTypeForExtension(extension)))
      units.emplace_back(path, std::move(command), scope);
  }
  return units;
}

void findUncheckedIncluders(MutableArrayRef<SharedHeader> headers,
                            const Scope &scope, unsigned numThreads) {
  std::vector<Unit> units = findAllUnits(scope);
  dependencies::DependencyScanningFilesystemSharedCache cache;
  // For each header, the lowest index of a unit that is known to include it.
  std::vector<size_t> first(headers.size(), units.size());
  std::mutex mutex;
  auto scan = [&](size_t index) {
    std::unique_lock<std::mutex> lock(mutex);
    SmallVector<size_t> open;
    for (auto [i, header] : llvm::enumerate(headers))
      if (index < first[i] && !header.checkedUnits.contains(units[index].path))
        open.push_back(i);
    if (open.empty())
      return;
    lock.unlock();
    std::optional<FileSet> files = listIncludes(units[index], cache);
    lock.lock();
    for (size_t i : open) {
      llvm::sys::fs::UniqueID id;
      if (!files || llvm::sys::fs::getUniqueID(headers[i].path, id) ||
          files->count(id))
        first[i] = std::min(first[i], index);
    }
  };
  llvm::DefaultThreadPool pool(llvm::hardware_concurrency(numThreads));
  for (size_t index = 0; index != units.size(); ++index)
    pool.async([&, index] { scan(index); });
  pool.wait();
  for (auto [header, index] : llvm::zip(headers, first))
    if (index != units.size())
      header.uncheckedIncluder = units[index].path;
}

} // namespace mlir::builders::refactor
