// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Decides whether one of ODS's predicates takes all that another does.

#ifndef MLIR_BUILDERS_MANIFEST_PREDICATES_H
#define MLIR_BUILDERS_MANIFEST_PREDICATES_H

#include "llvm/Support/JSON.h"

#include <optional>

namespace mlir::builder_manifest {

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

} // namespace mlir::builder_manifest

#endif // MLIR_BUILDERS_MANIFEST_PREDICATES_H
