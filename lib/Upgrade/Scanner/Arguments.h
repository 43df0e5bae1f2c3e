// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Tells from its arguments which of MLIR's positional builders a call means.

#ifndef MLIR_BUILDERS_UPGRADE_SCANNER_ARGUMENTS_H
#define MLIR_BUILDERS_UPGRADE_SCANNER_ARGUMENTS_H

#include "Upgrade/Change.h"
#include "Upgrade/Scanner/Tokens.h"
#include "llvm/ADT/SmallVector.h"

#include <optional>

namespace mlir::builders::upgrade::scanner {

/// The numbers of arguments that the call whose `(` is at `open` may have after
/// the first `numSkipped`. Empty if a pack hides that.
llvm::SmallVector<size_t, 2> countArguments(const Tokens &tokens, size_t open,
                                            size_t numSkipped);

/// Whether the argument that starts at `at` is named like a `Location`.
bool looksLikeLocation(const Tokens &tokens, size_t at);

/// The same as `countArguments`, less a location that may follow those skipped.
/// `needsLocation` says whether the builder has none of its own, if that is
/// known.
llvm::SmallVector<size_t, 2>
countAfterLocation(const Tokens &tokens, size_t open, size_t numSkipped,
                   std::optional<bool> needsLocation);

/// Leaves out the builders that would get a value for a type, or the like,
/// unless that is all of them. `typeOf` gives a variable's declared type, or
/// nothing.
std::vector<Calls>
keepPlausible(std::vector<Calls> builders, const Tokens &tokens, size_t open,
              llvm::function_ref<llvm::StringRef(llvm::StringRef)> typeOf);

} // namespace mlir::builders::upgrade::scanner

#endif // MLIR_BUILDERS_UPGRADE_SCANNER_ARGUMENTS_H
