// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Says whether a field's constraint has changed, and in which direction.

#ifndef MLIR_BUILDERS_UPGRADE_CONSTRAINTS_H
#define MLIR_BUILDERS_UPGRADE_CONSTRAINTS_H

#include "Upgrade/Change.h"

namespace mlir::builders::upgrade {

/// Each is true only where it can be shown.
struct PredicateRelation {
  bool keepsAll = false;
  bool addsNothing = false;
  /// They ask for different classes of type or attribute.
  bool areDisjoint = false;
};

/// Nothing if a predicate is damaged, or has too many alternatives.
std::optional<PredicateRelation> relate(const llvm::json::Value &before,
                                        const llvm::json::Value &after);

struct ConstraintChange {
  Severity severity;
  /// These follow "the constraint of 'field' " and "12 constraints ".
  Message message;
  Message gist;
};

class ConstraintComparer {
public:
  /// Nothing if the two differ only in their wording.
  std::optional<ConstraintChange> compare(const Setter &was,
                                          const Dialect &before,
                                          const Setter &is,
                                          const Dialect &after);

private:
  /// Hundreds of fields have the same pair.
  std::map<std::pair<const llvm::json::Value *, const llvm::json::Value *>,
           std::optional<PredicateRelation>>
      relations;
};

} // namespace mlir::builders::upgrade

#endif // MLIR_BUILDERS_UPGRADE_CONSTRAINTS_H
