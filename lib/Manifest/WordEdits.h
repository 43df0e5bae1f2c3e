// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Finds the words in which two summaries of a constraint differ.

#ifndef MLIR_BUILDERS_MANIFEST_WORDEDITS_H
#define MLIR_BUILDERS_MANIFEST_WORDEDITS_H

#include "Manifest/Manifest.h"

namespace mlir::builder_manifest {

/// Each distinct run of words that only one summary has, whatever its case.
struct WordEdits {
  Words gained;
  Words lost;
  /// An alternative ("or ...") is gone, or words have given way to others.
  bool dropsAChoice = false;
};

WordEdits findWordEdits(llvm::StringRef before, llvm::StringRef after);

} // namespace mlir::builder_manifest

#endif // MLIR_BUILDERS_MANIFEST_WORDEDITS_H
