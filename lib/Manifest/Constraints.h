// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Says whether a field's constraint has changed, and in which direction.

#ifndef MLIR_BUILDERS_MANIFEST_CONSTRAINTS_H
#define MLIR_BUILDERS_MANIFEST_CONSTRAINTS_H

#include "Manifest/Change.h"
#include "Manifest/Predicates.h"

namespace mlir::builder_manifest {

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

} // namespace mlir::builder_manifest

#endif // MLIR_BUILDERS_MANIFEST_CONSTRAINTS_H
