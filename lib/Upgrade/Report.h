// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// What a report holds, and the steps that fill and print it.

#ifndef MLIR_BUILDERS_UPGRADE_REPORT_H
#define MLIR_BUILDERS_UPGRADE_REPORT_H

#include "Upgrade/Change.h"
#include "llvm/Support/raw_ostream.h"

namespace mlir::builders::upgrade {

struct Use {
  std::string file;
  unsigned line = 0;
  /// The source leaves no doubt about which op, and which builder, is meant.
  bool isCertain = true;
};

struct Finding {
  const Change *change;
  /// With `--used-by`, only what concerns the uses.
  Message message;
  std::vector<Use> uses = {};
};

struct Unseen {
  Gap gap;
  std::vector<Use> uses = {};
};

struct Report {
  const Manifests &before;
  const Manifests &after;
  std::vector<Finding> findings = {};
  std::vector<Unseen> unseen = {};
  /// How many changes `--used-by` dropped, if it was given.
  std::optional<size_t> numUnused = {};

  /// Fills the report with every change and gap.
  void addAll(const Comparison &comparison);
  /// Drops the gap of a dialect or a name that the user has checked.
  void assumeUnchanged(llvm::StringRef name);

  size_t count(Severity severity) const;
  /// How many things weren't seen in which a change may hide.
  size_t numBlindSpots() const;
};

namespace scanner {
/// Fills the report with what concerns the C++ under `paths`, which was written
/// for the old manifests.
llvm::Error addUsed(Report &report, const Comparison &comparison,
                    llvm::ArrayRef<std::string> paths);
} // namespace scanner

void printText(const Report &report, llvm::raw_ostream &os);
void printMarkdown(const Report &report, llvm::raw_ostream &os);
void printJSON(const Report &report, llvm::raw_ostream &os);

} // namespace mlir::builders::upgrade

#endif // MLIR_BUILDERS_UPGRADE_REPORT_H
