// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Writes a new name in the place of an old one.

#ifndef MLIR_BUILDER_FIX_UPGRADE_NAMES_H
#define MLIR_BUILDER_FIX_UPGRADE_NAMES_H

#include "Upgrade/Sites.h"

namespace mlir::builder_fix::upgrade {

/// The text of a token where it is spelt, which may be in a macro's definition.
/// None if that may not be edited, or if the preprocessor pasted it together.
std::optional<Span> spellingOf(clang::SourceLocation token, Parsed &parsed);

/// What the change calls the site's member or case now. Empty if it is no
/// rename.
std::string newWordFor(const Site &site, const Change &change);

/// Where the old MLIR knows the new name too, a second run would take it for an
/// old one. So it gets a comment, which `wasRenamed` sees.
Edit renameWord(const Span &name, llvm::StringRef newWord, bool isAmbiguous);
bool wasRenamed(const Span &name);

/// Qualifies the new class much as the old one was. None if it can't be edited.
std::optional<Edit> renameClass(const Site &site, const Class &newClass,
                                const Sites &sites, Parsed &parsed);

} // namespace mlir::builder_fix::upgrade

#endif // MLIR_BUILDER_FIX_UPGRADE_NAMES_H
