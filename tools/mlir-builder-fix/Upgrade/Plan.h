// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// What is known of an upgrade before any file is read, and the steps that apply
// it to one.

#ifndef MLIR_BUILDER_FIX_UPGRADE_PLAN_H
#define MLIR_BUILDER_FIX_UPGRADE_PLAN_H

#include "Upgrade/Sites.h"

namespace mlir::builder_fix::upgrade {

struct Plan {
  Plan(Manifests oldSide, Manifests newSide);

  const Manifests before;
  const Manifests after;
  const Comparison comparison;
  const ChangeIndex index;
  /// Each name of a member or a case that is renamed for some class.
  llvm::StringSet<> renamedWords;
  /// The headers that are gone, and those to include instead, if any are known.
  llvm::StringMap<Words> goneHeaders;
};

/// The new names of members, cases and classes, and a list of all else.
std::vector<Finding> applyChanges(const Plan &plan, const Sites &sites,
                                  Parsed &parsed);

/// The same for the `#include` lines.
std::vector<Finding> replaceHeaders(const Plan &plan, Parsed &parsed);

llvm::StringMap<Words> findGoneHeaders(const Plan &plan);

} // namespace mlir::builder_fix::upgrade

#endif // MLIR_BUILDER_FIX_UPGRADE_PLAN_H
