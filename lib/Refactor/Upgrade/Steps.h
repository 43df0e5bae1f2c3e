// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The steps of `mlir-builder-fix upgrade`. A `Plan` holds the differences
// between the old and the new manifests, which the command line calls OLD and
// NEW. Upgrade.cpp computes it once, and applies it to each file with the
// functions declared here.

#ifndef MLIR_BUILDERS_REFACTOR_UPGRADE_STEPS_H
#define MLIR_BUILDERS_REFACTOR_UPGRADE_STEPS_H

#include "Refactor/Upgrade/Sites.h"
#include "Upgrade/Rearrange.h"
#include "Upgrade/Scanner/ScanIR.h"

namespace mlir::builders::refactor::upgrade {

struct Plan {
  Plan(Manifests oldSide, Manifests newSide);

  const Manifests before;
  const Manifests after;
  const Comparison comparison;
  const ChangeIndex index;
  /// The old name of every member or enum case that is renamed in some class.
  llvm::StringSet<> renamedWords;
  /// Maps each removed header to its replacements, if any are known.
  llvm::StringMap<Words> goneHeaders;
};

/// Returns findings that rename members, enum cases and classes, and that
/// rearrange arguments. The other changes become warnings.
std::vector<Finding> applyChanges(const Plan &plan, const Sites &sites,
                                  Parsed &parsed);

/// Returns findings for the `#include` lines that name a removed header.
std::vector<Finding> replaceHeaders(const Plan &plan, Parsed &parsed);

llvm::StringMap<Words> findGoneHeaders(const Plan &plan);

/// Returns the span where a token is spelled, which may be in a macro's
/// definition. Returns `std::nullopt` if that place may not be edited, or if
/// the preprocessor pasted the token together.
std::optional<Span> spellingOf(clang::SourceLocation token, Parsed &parsed);

/// Returns the new name of the site's member or enum case, or an empty string
/// if `change` doesn't rename it.
std::string newWordFor(const Site &site, const Change &change);

/// Returns the edit that replaces `name` with `newWord`. `isAmbiguous` means
/// that the old MLIR has a member called `newWord` too, so a second run could
/// rename it again. The edit then adds a `/*was oldName*/` comment, which
/// `wasRenamed` detects.
Edit renameWord(const Span &name, llvm::StringRef newWord, bool isAmbiguous);
bool wasRenamed(const Span &name);

/// Returns the edit that names `newClass` at the site, qualified much as the
/// old class was. Returns `std::nullopt` if the name can't be edited.
std::optional<Edit> renameClass(const Site &site, const Class &newClass,
                                const Sites &sites, Parsed &parsed);

/// Returns the edits that replace the last `count` arguments of a direct call
/// with `arguments`. Returns `std::nullopt` if a macro or a parameter pack
/// hides the arguments.
std::optional<std::vector<Edit>>
rearrangeCall(const clang::CallExpr &call, size_t count,
              llvm::ArrayRef<NewArgument> arguments, Parsed &parsed);

/// Fails unless the MLIR that the unit includes is the one that OLD describes.
llvm::Error checkIsOld(const Plan &plan, Parsed &parsed);

/// Renames ops and attributes in .mlir files, and warns about the other uses
/// that a change affects. It writes nothing until `write` is called.
class IRUpgrade {
public:
  llvm::Error read(llvm::ArrayRef<std::string> paths, const Plan &plan);
  /// Returns whether every file could be written.
  bool write(bool isDryRun) const;

private:
  struct File {
    std::string path, oldText, newText;
  };
  void upgrade(File &file, const Plan &plan, const scanner::IRScanner &scanner);

  std::vector<File> files;
  /// The position and the message of each warning.
  std::vector<std::pair<std::string, std::string>> warnings;
  size_t numRenamed = 0;
};

/// Whether the overload that `findBuilderCall` found has the same parameter
/// names as `signature`.
bool isExactly(const clang::CallExpr &builderCall, const Signature &signature);

/// The signatures that best fit the overload that `findBuilderCall` found.
std::vector<Calls> matchBuilder(const clang::CallExpr &builderCall,
                                const Class &subject);

} // namespace mlir::builders::refactor::upgrade

#endif // MLIR_BUILDERS_REFACTOR_UPGRADE_STEPS_H
