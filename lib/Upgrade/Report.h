// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The report that mlir-builder-diff prints. It is filled from a `Comparison`,
// either with every change or, for --used-by, with only those that affect a
// source tree. It is then printed as text, Markdown or JSON.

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
  /// With `--used-by`, this omits the advice about setters or getters if the
  /// source doesn't call them.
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
  /// Counts the entries of `unseen` that may hide a change.
  size_t numBlindSpots() const;
};

namespace scanner {
/// Fills the report with the changes and gaps that affect the C++ and .mlir
/// files under `paths`. Those files must be written for the old version.
llvm::Error addUsed(Report &report, const Comparison &comparison,
                    llvm::ArrayRef<std::string> paths);
} // namespace scanner

void printText(const Report &report, llvm::raw_ostream &os);
void printMarkdown(const Report &report, llvm::raw_ostream &os);
void printJSON(const Report &report, llvm::raw_ostream &os);

} // namespace mlir::builders::upgrade

#endif // MLIR_BUILDERS_UPGRADE_REPORT_H
