// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Finds what became of each setter of an op.

#ifndef MLIR_BUILDERS_UPGRADE_MATCHSETTERS_H
#define MLIR_BUILDERS_UPGRADE_MATCHSETTERS_H

#include "Upgrade/Classes.h"

namespace mlir::builders::upgrade {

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

/// A class in two versions.
struct ClassPair {
  ClassPair(const Class &before, const Class &after)
      : before(before), after(after), setters(matchSetters(before, after)) {}

  /// The name itself if no setter continues it.
  std::string newNameOf(llvm::StringRef oldName) const;

  /// Whether both manifests have the keys that release 0.2.0 didn't write.
  bool describesTraits() const {
    return before.dialect->describesTraits && after.dialect->describesTraits;
  }

  const Class &before;
  const Class &after;
  std::vector<SetterPair> setters;
};

/// Whether a call of the one would compile as a call of the other.
bool takeTheSame(const Setter &lhs, const Setter &rhs);

} // namespace mlir::builders::upgrade

#endif // MLIR_BUILDERS_UPGRADE_MATCHSETTERS_H
