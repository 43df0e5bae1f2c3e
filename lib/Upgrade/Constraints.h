// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Decides whether a field's ODS constraint has changed, and whether it now
// accepts more or less. CompareSetters.cpp asks this about each field whose
// type is unchanged. Predicates.cpp implements `relate`.

#ifndef MLIR_BUILDERS_UPGRADE_CONSTRAINTS_H
#define MLIR_BUILDERS_UPGRADE_CONSTRAINTS_H

#include "Upgrade/Change.h"

namespace mlir::builders::upgrade {

/// How a new predicate relates to an old one. `keepsAll` means that the new one
/// accepts everything that the old one did, and `addsNothing` that it accepts
/// nothing else. A flag is true only if that can be proved.
struct PredicateRelation {
  bool keepsAll = false;
  bool addsNothing = false;
  /// The predicates require different classes of type or attribute.
  bool areDisjoint = false;
};

/// Compares two predicates. Returns `std::nullopt` if either is malformed or
/// too large to analyze.
std::optional<PredicateRelation> relate(const llvm::json::Value &before,
                                        const llvm::json::Value &after);

struct ConstraintChange {
  Severity severity;
  /// `message` completes "the constraint of 'field' ", and `gist` completes a
  /// summary such as "12 constraints ".
  Message message;
  Message gist;
};

class ConstraintComparer {
public:
  /// Returns `std::nullopt` if the constraints are the same or differ only in
  /// their wording.
  std::optional<ConstraintChange> compare(const Setter &was,
                                          const Dialect &before,
                                          const Setter &is,
                                          const Dialect &after);

private:
  /// Caches `relate`, because hundreds of fields have the same pair of
  /// predicates.
  std::map<std::pair<const llvm::json::Value *, const llvm::json::Value *>,
           std::optional<PredicateRelation>>
      relations;
};

} // namespace mlir::builders::upgrade

#endif // MLIR_BUILDERS_UPGRADE_CONSTRAINTS_H
