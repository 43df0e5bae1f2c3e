// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The steps that compare two versions of one class. Each appends to `changes`.
// Compare.cpp calls them, and none of them calls another.

#ifndef MLIR_BUILDERS_UPGRADE_COMPARISONS_H
#define MLIR_BUILDERS_UPGRADE_COMPARISONS_H

#include "Upgrade/Change.h"
#include "Upgrade/Constraints.h"
#include "Upgrade/MatchSetters.h"

namespace mlir::builders::upgrade {

/// Compares the fields' names, types and order, and whether they are required.
void compareSetters(const ClassPair &pair, ConstraintComparer &constraints,
                    std::vector<Change> &changes);

/// Compares the fields' default values, and the code of their hints.
void compareCode(const ClassPair &pair, std::vector<Change> &changes);

/// Compares the signatures of MLIR's own builders. Call this after
/// `compareSetters`, whose changes start at index `first`. If one of those
/// changes explains why a call of a generated builder breaks, the call is
/// attributed to that change and isn't reported separately.
void compareSignatures(const ClassPair &pair, std::vector<Change> &changes,
                       size_t first);

/// Compares an op's traits, interfaces, memory effects and number of results.
void compareTraits(const ClassPair &pair, std::vector<Change> &changes);

/// Finds what changed in the op's textual form. Call this last, because it also
/// marks which of the changes from index `first` on affect .mlir files.
void compareIR(const ClassPair &pair, std::vector<Change> &changes,
               size_t first);

void compareCases(const Class &before, const Class &after,
                  std::vector<Change> &changes);

} // namespace mlir::builders::upgrade

#endif // MLIR_BUILDERS_UPGRADE_COMPARISONS_H
