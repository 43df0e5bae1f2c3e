// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Guesses which new class continues one that is gone.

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
  /// It has kept its name in the IR, or has moved with all of its dialect.
  bool isSure;
};

/// Takes the classes that continue one another out of both lists, surest first.
std::vector<Match> takeSuccessors(Classes &removed, Classes &added,
                                  const Manifests &before,
                                  const Manifests &after);

/// Finds the op of the same dialect that a removed one may have been merged
/// into: the one with the longest name that starts its own, or a new one that
/// starts alike.
class MergeTargets {
public:
  MergeTargets(const Manifests &after, const Classes &added);

  /// Null if there is none.
  const Class *find(const Class &removed) const;

private:
  /// By dialect and the start of a mnemonic.
  llvm::DenseMap<std::pair<llvm::StringRef, llvm::StringRef>, const Class *>
      ops;
};

} // namespace mlir::builders::upgrade

#endif // MLIR_BUILDERS_UPGRADE_MATCHCLASSES_H
