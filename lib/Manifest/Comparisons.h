// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The steps that compare two versions of one class. Each appends to `changes`.

#ifndef MLIR_BUILDERS_MANIFEST_COMPARISONS_H
#define MLIR_BUILDERS_MANIFEST_COMPARISONS_H

#include "Manifest/Change.h"
#include "Manifest/Constraints.h"
#include "Manifest/MatchSetters.h"

namespace mlir::builder_manifest {

/// A class in two versions.
struct ClassPair {
  ClassPair(const Class &before, const Class &after)
      : before(before), after(after), setters(matchSetters(before, after)) {}

  /// The name itself if no setter continues it.
  std::string newNameOf(llvm::StringRef oldName) const;

  const Class &before;
  const Class &after;
  std::vector<SetterPair> setters;
};

void compareSetters(const ClassPair &pair, ConstraintComparer &constraints,
                    std::vector<Change> &changes);

/// Defaults, and hints' code.
void compareCode(const ClassPair &pair, std::vector<Change> &changes);

/// Call it after `compareSetters`, whose changes start at `first`: where one of
/// them explains why a call of a generated builder breaks, it gets that call.
void compareSignatures(const ClassPair &pair, std::vector<Change> &changes,
                       size_t first);

void compareCases(const Class &before, const Class &after,
                  std::vector<Change> &changes);

/// `flags`, and every call of one of MLIR's builders or of `create`.
Reach withAllBuilders(const Class &subject, unsigned flags);

} // namespace mlir::builder_manifest

#endif // MLIR_BUILDERS_MANIFEST_COMPARISONS_H
