// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Finds what became of each setter of an op.

#ifndef MLIR_BUILDERS_MANIFEST_MATCHSETTERS_H
#define MLIR_BUILDERS_MANIFEST_MATCHSETTERS_H

#include "Manifest/Manifest.h"

namespace mlir::builder_manifest {

/// One field in two versions. `before` is null if it was added, and `after` if
/// it was removed.
struct SetterPair {
  const Setter *before;
  const Setter *after;
  /// Neither the name nor a former name says that they are the same.
  bool isGuess;
};

/// Each setter of either op is in exactly one pair.
std::vector<SetterPair> matchSetters(const Op &before, const Op &after);

/// C++ without the differences that ODS has only in spelling.
std::string canonicalCode(llvm::StringRef code);

} // namespace mlir::builder_manifest

#endif // MLIR_BUILDERS_MANIFEST_MATCHSETTERS_H
