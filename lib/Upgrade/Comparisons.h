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

void compareSetters(const ClassPair &pair, ConstraintComparer &constraints,
                    std::vector<Change> &changes);

/// Defaults, and hints' code.
void compareCode(const ClassPair &pair, std::vector<Change> &changes);

/// Call it after `compareSetters`, whose changes start at `first`: where one of
/// them explains why a call of a generated builder breaks, it gets that call.
void compareSignatures(const ClassPair &pair, std::vector<Change> &changes,
                       size_t first);

/// An op's traits, interfaces, memory effects and number of results.
void compareTraits(const ClassPair &pair, std::vector<Change> &changes);

/// Finds what changed in the op's text form. Call it last: it also marks which
/// of the changes from `first` on concern .mlir files.
void compareIR(const ClassPair &pair, std::vector<Change> &changes,
               size_t first);

void compareCases(const Class &before, const Class &after,
                  std::vector<Change> &changes);

} // namespace mlir::builders::upgrade

#endif // MLIR_BUILDERS_UPGRADE_COMPARISONS_H
