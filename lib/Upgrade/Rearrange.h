// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Finds how to rewrite a positional call of one of MLIR's builders whose
// parameters moved, or which gained optional ones.

#ifndef MLIR_BUILDERS_UPGRADE_REARRANGE_H
#define MLIR_BUILDERS_UPGRADE_REARRANGE_H

#include "Upgrade/Change.h"

namespace mlir::builders::upgrade {

struct NewArgument {
  /// Which of the old arguments it is. None if it is inserted.
  std::optional<size_t> oldIndex;
  /// For an inserted one: its C++, after a comment that names the parameter.
  std::string code = {};
};

/// The arguments that make the same op with one of the builders of `after`.
/// `call` has one number of arguments. Empty unless exactly one builder fits.
std::vector<NewArgument> rearrange(const Class &before, const Class &after,
                                   const Calls &call);

} // namespace mlir::builders::upgrade

#endif // MLIR_BUILDERS_UPGRADE_REARRANGE_H
