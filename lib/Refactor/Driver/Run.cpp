// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Inspects all units, and only then edits each file, once.

#include "Refactor/Driver/Unit.h"

#include "Refactor/Driver/Edits.h"
#include "Support/ByteOrderMark.h"
#include "Support/Diff.h"
#include "Support/WriteFile.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/ThreadPool.h"
#include "llvm/Support/WithColor.h"

#include <map>
#include <mutex>

namespace mlir::builders::refactor {

namespace {

/// One file's findings, by their offset and topic.
using FileFindings = std::map<std::pair<unsigned, std::string>, Finding>;

class Run {
public:
  explicit Run(const Options &options) : options(options) {}

  void inspectAll(llvm::ArrayRef<Unit> units, Inspector inspect);
  void finishAll();
  void printSummary(llvm::StringRef skipped) const;
  bool hasFailed() const { return !failedFiles.empty(); }

private:
  void merge(Finding finding);
  void fail(llvm::StringRef path, llvm::Error error);
  llvm::Error rewrite(llvm::ArrayRef<Finding> findings);

  const Options &options;
  std::map<std::string, FileFindings> findingsByFile;
  llvm::StringSet<> failedFiles;
  size_t numRewritten = 0, numListed = 0, numSkipped = 0, numFiles = 0;
};

} // namespace

void Run::fail(llvm::StringRef path, llvm::Error error) {
  failedFiles.insert(path);
  llvm::WithColor::error() << shownPath(path) << " is left untouched: "
                           << llvm::toString(std::move(error)) << "\n";
}

void Run::merge(Finding finding) {
  auto [entry, isNew] = findingsByFile[finding.span.file->path].try_emplace(
      {finding.span.begin, finding.topic}, finding);
  Finding &known = entry->second;
  if (isNew || known.kind == Finding::Kind::Listed)
    return;
  std::string advice = known.message.empty() ? finding.message : known.message;
  if (!advice.empty())
    advice = " (" + advice + ")";
  if (finding.kind == Finding::Kind::Listed)
    known = std::move(finding);
  else if (known.edits != finding.edits || known.includes != finding.includes)
    known = {Finding::Kind::Listed, known.span,
             "left as it is: it doesn't mean the same wherever it is compiled" +
                 advice};
}

void Run::inspectAll(llvm::ArrayRef<Unit> units, Inspector inspect) {
  std::vector<std::vector<Finding>> results(units.size());
  std::mutex mutex;
  size_t numDone = 0;
  llvm::DefaultThreadPool pool(llvm::hardware_concurrency(options.numThreads));
  for (size_t index = 0; index != units.size(); ++index)
    pool.async([&, index] {
      const Unit &unit = units[index];
      llvm::Expected<std::vector<Finding>> findings = inspect(unit);
      std::lock_guard<std::mutex> lock(mutex);
      if (units.size() > 1)
        llvm::errs() << "[" << ++numDone << "/" << units.size() << "] "
                     << shownPath(unit.path) << "\n";
      if (findings)
        results[index] = std::move(*findings);
      else
        fail(unit.path, findings.takeError());
    });
  pool.wait();
  // In the order of the files, so that the threads' timing changes nothing.
  for (std::vector<Finding> &findings : results)
    for (Finding &finding : findings)
      merge(std::move(finding));
}

static void printListed(const Finding &finding) {
  const SourceFile &file = *finding.span.file;
  auto before = llvm::StringRef(file.text).take_front(finding.span.begin);
  before.consume_front(support::kUTF8ByteOrderMark);
  llvm::errs() << shownPath(file.path) << ":" << before.count('\n') + 1 << ":"
               << before.size() - before.rfind('\n') << ": ";
  llvm::WithColor::warning() << finding.message << "\n";
}

llvm::Error Run::rewrite(llvm::ArrayRef<Finding> findings) {
  const SourceFile &file = *findings.front().span.file;
  auto onDisk = llvm::MemoryBuffer::getFile(file.path);
  for (const Finding &finding : findings)
    if (!onDisk || (*onDisk)->getBuffer() != finding.span.file->text)
      return llvm::createStringError("it changed during this run");
  llvm::Expected<std::string> text = applyAndFormat(findings, options.style);
  if (!text)
    return text.takeError();
  if (!options.isDryRun)
    return support::writeFile(file.path, *text);
  return support::writeFile(
      "-", support::unifiedDiff(shownPath(file.path), file.text, *text));
}

void Run::finishAll() {
  for (const auto &[path, findings] : findingsByFile) {
    if (failedFiles.contains(path))
      continue;
    std::vector<Finding> rewritten;
    for (const Finding &finding : llvm::make_second_range(findings)) {
      numSkipped += finding.kind == Finding::Kind::Skipped;
      numListed += finding.kind == Finding::Kind::Listed;
      if (finding.kind == Finding::Kind::Listed)
        printListed(finding);
      else if (finding.kind == Finding::Kind::Rewritten)
        rewritten.push_back(finding);
    }
    if (rewritten.empty())
      continue;
    if (llvm::Error error = rewrite(rewritten)) {
      fail(path, std::move(error));
      continue;
    }
    numRewritten += rewritten.size();
    ++numFiles;
  }
}

static std::string counted(size_t count, llvm::StringRef noun) {
  return (llvm::Twine(count) + " " + noun + (count == 1 ? "" : "s")).str();
}

void Run::printSummary(llvm::StringRef skipped) const {
  llvm::raw_ostream &os = llvm::errs();
  os << (options.isDryRun ? "Would rewrite " : "Rewrote ")
     << counted(numRewritten, "site") << " in " << counted(numFiles, "file");
  if (numListed)
    os << "; " << numListed << " listed above";
  if (numSkipped)
    os << "; " << numSkipped << " " << skipped;
  if (hasFailed())
    os << "; " << counted(failedFiles.size(), "file") << " failed";
  os << ".\n";
}

llvm::Expected<bool> runOnFiles(const Options &options, Inspector inspect,
                                llvm::StringRef skipped) {
  Scope scope;
  llvm::Expected<std::vector<Unit>> units = findUnits(options, scope);
  if (!units)
    return units.takeError();
  Run run(options);
  run.inspectAll(*units, inspect);
  run.finishAll();
  run.printSummary(skipped);
  return !run.hasFailed();
}

} // namespace mlir::builders::refactor
