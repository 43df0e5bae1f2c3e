// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The steps that look for the uses of changes, and print them.

#ifndef MLIR_BUILDER_DIFF_REPORT_H
#define MLIR_BUILDER_DIFF_REPORT_H

#include "Manifest/Change.h"
#include "llvm/Support/raw_ostream.h"

namespace mlir::builder_diff {

using namespace builder_manifest;

/// Fills in each change's uses in the C++ under `paths`, which was written for
/// `before`, and drops the changes that have none.
llvm::Error keepUsed(std::vector<Change> &changes, const Manifests &before,
                     llvm::ArrayRef<std::string> paths);

struct Report {
  const Manifests &before;
  const Manifests &after;
  llvm::ArrayRef<Change> changes;
  /// How many changes `--used-by` dropped, if it was given.
  std::optional<size_t> numUnused;
};

void printText(const Report &report, llvm::raw_ostream &os);
void printMarkdown(const Report &report, llvm::raw_ostream &os);
void printJSON(const Report &report, llvm::raw_ostream &os);

} // namespace mlir::builder_diff

#endif // MLIR_BUILDER_DIFF_REPORT_H
