// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Guesses which new op continues one that is gone.

#ifndef MLIR_BUILDERS_MANIFEST_MATCHOPS_H
#define MLIR_BUILDERS_MANIFEST_MATCHOPS_H

#include "Manifest/Manifest.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseMap.h"

namespace mlir::builder_manifest {

using Ops = std::vector<const Op *>;

/// Takes the ops that continue one another out of both lists, surest first, and
/// returns them, old before new.
std::vector<std::pair<const Op *, const Op *>> takeSuccessors(Ops &removed,
                                                              Ops &added);

/// Finds the op of the same dialect that a removed one may have been merged
/// into: the one with the longest name that starts its own, or a new one that
/// starts alike.
class MergeTargets {
public:
  MergeTargets(const Manifests &after, const Ops &added);

  /// Null if there is none.
  const Op *find(const Op &removed) const;

private:
  /// By dialect and the start of a mnemonic.
  llvm::DenseMap<std::pair<llvm::StringRef, llvm::StringRef>, const Op *> ops;
};

} // namespace mlir::builder_manifest

#endif // MLIR_BUILDERS_MANIFEST_MATCHOPS_H
