// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Guesses which added class is the renamed or moved version of a removed one.
// Compare.cpp uses this for the removed classes whose successor no hint names.

#ifndef MLIR_BUILDERS_UPGRADE_MATCHCLASSES_H
#define MLIR_BUILDERS_UPGRADE_MATCHCLASSES_H

#include "Upgrade/Classes.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseMap.h"

namespace mlir::builders::upgrade {

using Classes = std::vector<const Class *>;

struct Match {
  const Class *before;
  const Class *after;
  /// True if the op has kept its name in the IR, or the class has moved
  /// together with its whole dialect.
  bool isSure;
};

/// Pairs removed classes with their likely successors, best match first, and
/// erases the paired classes from `removed` and `added`.
std::vector<Match> takeSuccessors(Classes &removed, Classes &added,
                                  const Manifests &before,
                                  const Manifests &after);

/// Finds the op of the same dialect that a removed op may have been merged
/// into. That is an op whose mnemonic is a prefix of the removed op's, or a new
/// op that shares a prefix with it. The longest prefix wins.
class MergeTargets {
public:
  MergeTargets(const Manifests &after, const Classes &added);

  /// Null if there is none.
  const Class *find(const Class &removed) const;

private:
  /// Keyed by a dialect's name and a prefix of a mnemonic.
  llvm::DenseMap<std::pair<llvm::StringRef, llvm::StringRef>, const Class *>
      ops;
};

} // namespace mlir::builders::upgrade

#endif // MLIR_BUILDERS_UPGRADE_MATCHCLASSES_H
