// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Finds how to rewrite a positional call of one of MLIR's builders whose
// parameters moved, or which gained optional ones. `mlir-builder-fix upgrade`
// turns the result into edits.

#ifndef MLIR_BUILDERS_UPGRADE_REARRANGE_H
#define MLIR_BUILDERS_UPGRADE_REARRANGE_H

#include "Upgrade/Change.h"

namespace mlir::builders::upgrade {

struct NewArgument {
  /// The index of the old argument to pass here, or `std::nullopt` if the
  /// argument is inserted.
  std::optional<size_t> oldIndex;
  /// The C++ of an inserted argument, starting with a comment that names the
  /// parameter.
  std::string code = {};
};

/// Returns the arguments that create the same op with one of the builders of
/// `after`. `call` must have an exact number of arguments, not a range. The
/// result is empty unless exactly one builder fits.
std::vector<NewArgument> rearrange(const Class &before, const Class &after,
                                   const Calls &call);

} // namespace mlir::builders::upgrade

#endif // MLIR_BUILDERS_UPGRADE_REARRANGE_H
