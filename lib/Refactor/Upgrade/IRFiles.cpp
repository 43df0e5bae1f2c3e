// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Upgrades .mlir files, which need no compile command. Only names are replaced,
// so every other byte of a file stays as it is.

#include "Refactor/Upgrade/Steps.h"

#include "Support/ByteOrderMark.h"
#include "Support/Diff.h"
#include "Support/WriteFile.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/WithColor.h"

namespace mlir::builders::refactor::upgrade {

void IRUpgrade::upgrade(File &file, const Plan &plan,
                        const scanner::IRScanner &scanner) {
  const char *copied = file.oldText.data();
  for (const auto &[sighting, name, line] : scanner.scan(file.oldText)) {
    for (auto [change, isCertain] : plan.index.find(sighting)) {
      if (!change->newNameInIR.empty() && name.begin() >= copied) {
        file.newText.append(copied, name.begin()).append(change->newNameInIR);
        copied = name.end();
        ++numRenamed;
      } else if (change->severity <= Severity::Silent) {
        warnings.emplace_back(shownPath(file.path) + ":" + llvm::utostr(line),
                              printable(change->subject->label()) + ": " +
                                  change->message.render() +
                                  (isCertain ? "" : " (possibly)"));
      }
    }
  }
  file.newText += file.oldText.substr(copied - file.oldText.data());
}

llvm::Error IRUpgrade::read(llvm::ArrayRef<std::string> paths,
                            const Plan &plan) {
  scanner::IRScanner scanner(plan.before);
  llvm::StringSet<> seen;
  for (const std::string &path : paths) {
    auto buffer = llvm::MemoryBuffer::getFile(path);
    if (!buffer)
      return errorIn(path, "cannot be read: " + buffer.getError().message());
    llvm::StringRef text = (*buffer)->getBuffer();
    if (support::hasByteOrderMark(text) &&
        !text.starts_with(support::kUTF8ByteOrderMark))
      return errorIn(path,
                     "is UTF-16, which MLIR can't read; save it as UTF-8");
    if (seen.insert(realPathOf(path)).second)
      upgrade(files.emplace_back(File{realPathOf(path), text.str(), ""}), plan,
              scanner);
  }
  return llvm::Error::success();
}

bool IRUpgrade::write(bool isDryRun) const {
  if (files.empty())
    return true;
  for (const auto &[place, message] : warnings) {
    llvm::errs() << place << ": ";
    llvm::WithColor::warning() << message << "\n";
  }
  size_t numChanged = 0;
  for (const auto &[path, oldText, newText] : files) {
    if (oldText == newText)
      continue;
    if (llvm::Error error =
            isDryRun ? support::writeFile(
                           "-", support::unifiedDiff(shownPath(path), oldText,
                                                     newText))
                     : support::writeFile(path, newText)) {
      llvm::WithColor::error()
          << toString(std::move(error))
          << "; to finish, run the command again with only the .mlir files\n";
      return false;
    }
    ++numChanged;
  }
  llvm::errs() << (isDryRun ? "Would replace " : "Replaced ") << numRenamed
               << (numRenamed == 1 ? " name in " : " names in ") << numChanged
               << (numChanged == 1 ? " .mlir file" : " .mlir files");
  if (!warnings.empty())
    llvm::errs() << "; " << warnings.size() << " listed above";
  llvm::errs() << ".\n";
  return true;
}

} // namespace mlir::builders::refactor::upgrade
