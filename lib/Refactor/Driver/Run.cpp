// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Implements `runOnFiles`. It inspects all units and computes every new text
// before it writes any file. If one file fails, none is edited, because a
// half-applied change may not compile, and a second run then couldn't finish
// it.

#include "Refactor/Driver/Unit.h"

#include "Refactor/Driver/Files.h"
#include "Refactor/Driver/Includers.h"
#include "Support/ByteOrderMark.h"
#include "Support/Diff.h"
#include "Support/WriteFile.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/ThreadPool.h"
#include "llvm/Support/WithColor.h"

#include <map>
#include <mutex>

namespace mlir::builders::refactor {

namespace {

struct FileFindings {
  /// The findings, keyed by offset and topic.
  std::map<std::pair<unsigned, std::string>, Finding> all;
  /// The paths of the units that produced the findings.
  llvm::StringSet<> units;
};

class Run {
public:
  explicit Run(const Options &options) : options(options) {}

  void inspectAll(llvm::ArrayRef<Unit> units, Inspector inspect);
  void protectSharedHeaders(const Scope &scope);
  /// Computes the new text of each file, and prints the warnings.
  std::vector<FileChange> computeChanges();
  llvm::Error write(llvm::ArrayRef<FileChange> changes) const;
  void printSummary(size_t numFiles, llvm::StringRef skipped) const;
  size_t numFailed() const { return failedFiles.size(); }

private:
  void merge(Finding finding);
  void fail(llvm::StringRef path, llvm::Error error);
  llvm::Expected<std::string> newTextFor(llvm::ArrayRef<Finding> findings);

  const Options &options;
  std::map<std::string, FileFindings> findingsByFile;
  llvm::StringSet<> failedFiles;
  std::map<std::string, size_t> numByReason;
  size_t numRewritten = 0, numListed = 0, numSkipped = 0;
};

} // namespace

void Run::fail(llvm::StringRef path, llvm::Error error) {
  failedFiles.insert(path);
  llvm::WithColor::error() << "cannot rewrite '" << shownPath(path)
                           << "': " << llvm::toString(std::move(error)) << "\n";
}

/// Turns a finding into a warning. The summary counts it under `reason`.
static void withdraw(Finding &finding, const llvm::Twine &message,
                     llvm::StringRef reason) {
  finding = {Finding::Kind::Listed, finding.span,
             ("not rewritten: " + message).str()};
  finding.reason = reason;
}

constexpr const char *kInSharedHeader =
    "the call is in a header that other files include";

void Run::merge(Finding finding) {
  auto [entry, isNew] = findingsByFile[finding.span.file->path].all.try_emplace(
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
    withdraw(known,
             "the files that include this header need different edits here" +
                 advice,
             /*reason=*/"");
}

static llvm::Expected<std::vector<Finding>>
inspectWithAndWithoutAssertions(const Unit &unit, Inspector inspect) {
  llvm::Expected<std::vector<Finding>> findings = inspect(unit);
  std::optional<Unit> other = unit.withoutAssertions();
  if (!findings || !other)
    return findings;
  llvm::Expected<std::vector<Finding>> more = inspect(*other);
  if (more)
    llvm::append_range(*more, *findings);
  return more;
}

void Run::inspectAll(llvm::ArrayRef<Unit> units, Inspector inspect) {
  std::vector<std::vector<Finding>> results(units.size());
  std::mutex mutex;
  size_t numDone = 0;
  llvm::DefaultThreadPool pool(llvm::hardware_concurrency(options.numThreads));
  for (size_t index = 0; index != units.size(); ++index)
    pool.async([&, index] {
      const Unit &unit = units[index];
      llvm::Expected<std::vector<Finding>> findings =
          inspectWithAndWithoutAssertions(unit, inspect);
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
  // Merge in the order of the units, so that the result doesn't depend on the
  // threads' timing.
  for (auto [unit, findings] : llvm::zip(units, results))
    for (Finding &finding : findings) {
      findingsByFile[finding.span.file->path].units.insert(unit.path);
      merge(std::move(finding));
    }
}

void Run::protectSharedHeaders(const Scope &scope) {
  auto rewrittenIn = [&](const std::string &path) {
    return llvm::make_filter_range(
        llvm::make_second_range(findingsByFile.at(path).all),
        [](Finding &each) { return each.kind == Finding::Kind::Rewritten; });
  };
  std::vector<SharedHeader> headers;
  for (const auto &[path, findings] : findingsByFile)
    if (!scope.namedFiles.contains(path) && !rewrittenIn(path).empty())
      headers.push_back({path, findings.units});
  if (headers.empty())
    return;
  bool knowsAllFiles = !scope.database->getAllFiles().empty();
  findUncheckedIncluders(headers, scope, options.numThreads);
  for (const SharedHeader &header : headers) {
    if (knowsAllFiles && header.uncheckedIncluder.empty())
      continue;
    std::string message =
        knowsAllFiles
            ? "the edit may break '" + shownPath(header.uncheckedIncluder) +
                  "'; name all files that include this header, or the header "
                  "itself"
            : "without compile_commands.json it isn't known which files "
              "include this header; name the header to edit it";
    for (Finding &finding : rewrittenIn(header.path))
      withdraw(finding, message, kInSharedHeader);
  }
}

static void printListed(const Finding &finding) {
  const SourceFile &file = *finding.span.file;
  auto before = llvm::StringRef(file.text).take_front(finding.span.begin);
  before.consume_front(support::kUTF8ByteOrderMark);
  llvm::errs() << shownPath(file.path) << ":" << before.count('\n') + 1 << ":"
               << before.size() - before.rfind('\n') << ": ";
  llvm::WithColor::warning() << finding.message << "\n";
}

llvm::Expected<std::string> Run::newTextFor(llvm::ArrayRef<Finding> findings) {
  const SourceFile &file = *findings.front().span.file;
  auto onDisk = llvm::MemoryBuffer::getFile(file.path);
  for (const Finding &finding : findings)
    if (!onDisk || (*onDisk)->getBuffer() != finding.span.file->text)
      return llvm::createStringError("it changed during this run");
  if (!options.isDryRun)
    if (llvm::Error error = checkWritable(file.path))
      return error;
  return applyAndFormat(findings, options.style);
}

std::vector<FileChange> Run::computeChanges() {
  std::vector<FileChange> changes;
  for (const auto &[path, findings] : findingsByFile) {
    std::vector<Finding> rewritten;
    for (const Finding &finding : llvm::make_second_range(findings.all)) {
      if (finding.kind == Finding::Kind::Rewritten) {
        rewritten.push_back(finding);
        continue;
      }
      if (!finding.reason.empty())
        ++numByReason[finding.reason];
      else if (finding.kind == Finding::Kind::Skipped)
        ++numSkipped;
      if (finding.kind == Finding::Kind::Listed) {
        ++numListed;
        printListed(finding);
      }
    }
    if (rewritten.empty())
      continue;
    numRewritten += rewritten.size();
    if (llvm::Expected<std::string> text = newTextFor(rewritten))
      changes.push_back({rewritten.front().span.file, std::move(*text)});
    else
      fail(path, text.takeError());
  }
  return changes;
}

llvm::Error Run::write(llvm::ArrayRef<FileChange> changes) const {
  if (!options.isDryRun)
    return writeAllOrNone(changes);
  std::string diff;
  for (const auto &[file, newText] : changes)
    diff += support::unifiedDiff(shownPath(file->path), file->text, newText);
  return support::writeFile("-", diff);
}

static std::string counted(size_t count, llvm::StringRef noun) {
  return (llvm::Twine(count) + " " + noun + (count == 1 ? "" : "s")).str();
}

void Run::printSummary(size_t numFiles, llvm::StringRef skipped) const {
  llvm::raw_ostream &os = llvm::errs();
  os << (options.isDryRun ? "Would rewrite " : "Rewrote ")
     << counted(numRewritten, "site") << " in " << counted(numFiles, "file");
  if (numListed)
    os << "; " << numListed << " listed above";
  if (numSkipped)
    os << "; " << numSkipped << " " << skipped;
  os << ".\n";
  if (numByReason.empty())
    return;
  os << "Not rewritten, because:\n";
  std::multimap<size_t, std::string, std::greater<>> byCount;
  for (const auto &[reason, count] : numByReason)
    byCount.emplace(count, reason);
  for (const auto &[count, reason] : byCount)
    os << llvm::format_decimal(count, 7) << "  " << reason << "\n";
}

llvm::Expected<bool> runOnFiles(const Options &options, Inspector inspect,
                                llvm::StringRef skipped, HeaderPolicy headers) {
  Scope scope;
  llvm::Expected<std::vector<Unit>> units = findUnits(options, scope);
  if (!units)
    return units.takeError();
  Run run(options);
  run.inspectAll(*units, inspect);
  std::vector<FileChange> changes;
  if (!run.numFailed()) {
    if (headers == HeaderPolicy::AllIncludersNamed)
      run.protectSharedHeaders(scope);
    changes = run.computeChanges();
  }
  if (run.numFailed()) {
    llvm::errs() << "No file was changed, because "
                 << counted(run.numFailed(), "file") << " failed.\n";
    return false;
  }
  if (llvm::Error error = run.write(changes)) {
    llvm::WithColor::error() << llvm::toString(std::move(error)) << "\n";
    return false;
  }
  run.printSummary(changes.size(), skipped);
  return true;
}

} // namespace mlir::builders::refactor
