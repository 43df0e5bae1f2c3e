// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Finds what became of each setter of an op.

#ifndef MLIR_BUILDERS_MANIFEST_MATCHSETTERS_H
#define MLIR_BUILDERS_MANIFEST_MATCHSETTERS_H

#include "Manifest/Manifest.h"

namespace mlir::builder_manifest {

/// Why two setters are taken for one field, from the best reason on.
enum class Evidence {
  /// The name, or a former name.
  Name,
  /// Its name but for the case, or its place among fields that all kept theirs.
  Place,
  /// Little more than its type.
  Type,
};

/// One field in two versions. `before` is null if it was added, and `after` if
/// it was removed.
struct SetterPair {
  const Setter *before;
  const Setter *after;
  Evidence evidence;
};

/// Each setter of either op is in exactly one pair.
std::vector<SetterPair> matchSetters(const Class &before, const Class &after);

/// Whether a call of the one would compile as a call of the other.
bool takeTheSame(const Setter &lhs, const Setter &rhs);

} // namespace mlir::builder_manifest

#endif // MLIR_BUILDERS_MANIFEST_MATCHSETTERS_H
