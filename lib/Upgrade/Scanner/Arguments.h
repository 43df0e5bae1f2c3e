// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Narrows down which of MLIR's positional builders a call resolves to, from the
// number of its arguments and from guesses at their types. The scanner has only
// tokens, so it can't do real overload resolution.

#ifndef MLIR_BUILDERS_UPGRADE_SCANNER_ARGUMENTS_H
#define MLIR_BUILDERS_UPGRADE_SCANNER_ARGUMENTS_H

#include "Upgrade/Change.h"
#include "Upgrade/Scanner/Tokens.h"
#include "llvm/ADT/SmallVector.h"

#include <optional>

namespace mlir::builders::upgrade::scanner {

/// Counts the arguments of the call whose `(` is at `open`, without the first
/// `numSkipped`. The result is empty if the count is unknown, for example
/// because of a pack expansion.
llvm::SmallVector<size_t, 2> countArguments(const Tokens &tokens, size_t open,
                                            size_t numSkipped);

/// Whether the argument that starts at `at` is named like a `Location`.
bool looksLikeLocation(const Tokens &tokens, size_t at);

/// Like `countArguments`, but also leaves out a location that follows the
/// skipped arguments. `needsLocation` says whether the call must pass one,
/// which it needn't with an `ImplicitLocOpBuilder`. If that is unknown, the
/// result may have both counts.
llvm::SmallVector<size_t, 2>
countAfterLocation(const Tokens &tokens, size_t open, size_t numSkipped,
                   std::optional<bool> needsLocation);

/// Drops the builders whose parameters can't take the call's arguments, such as
/// a `Value` for a `Type`. If that would drop all of them, it keeps them all.
/// `typeOf` returns a variable's declared type, or an empty string.
std::vector<Calls>
keepPlausible(std::vector<Calls> builders, const Tokens &tokens, size_t open,
              llvm::function_ref<llvm::StringRef(llvm::StringRef)> typeOf);

} // namespace mlir::builders::upgrade::scanner

#endif // MLIR_BUILDERS_UPGRADE_SCANNER_ARGUMENTS_H
