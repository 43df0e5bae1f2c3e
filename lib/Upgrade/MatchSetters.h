// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Pairs the setters of a class's old version with those of its new version,
// even if they were renamed. The steps in Comparisons.h and Rearrange.cpp work
// from these pairs.

#ifndef MLIR_BUILDERS_UPGRADE_MATCHSETTERS_H
#define MLIR_BUILDERS_UPGRADE_MATCHSETTERS_H

#include "Upgrade/Classes.h"

namespace mlir::builders::upgrade {

/// Why two setters are considered the same field, strongest reason first.
enum class Evidence {
  /// They have the same name, or one lists the other's as a former name.
  Name,
  /// Their names differ only in case, or they have the same position and so do
  /// all other fields of their kind.
  Place,
  /// They have little more than their type in common.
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

  /// Returns the new name of the setter `oldName`, or `oldName` itself if the
  /// setter has no counterpart.
  std::string newNameOf(llvm::StringRef oldName) const;

  /// Whether both manifests have the keys that release 0.2.0 didn't write.
  bool describesTraits() const {
    return before.dialect->describesTraits && after.dialect->describesTraits;
  }

  const Class &before;
  const Class &after;
  std::vector<SetterPair> setters;
};

/// Whether two setters are for the same kind of field and take the same types,
/// so that a call of one would compile as a call of the other.
bool takeTheSame(const Setter &lhs, const Setter &rhs);

} // namespace mlir::builders::upgrade

#endif // MLIR_BUILDERS_UPGRADE_MATCHSETTERS_H
