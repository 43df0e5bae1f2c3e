// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// What is known of an upgrade before any file is read, and the steps that apply
// it to one.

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

/// The edits that give a direct call the arguments `arguments`, in place of its
/// last `count`. None if a macro or a pack hides them.
std::optional<std::vector<Edit>>
rearrangeCall(const clang::CallExpr &call, size_t count,
              llvm::ArrayRef<NewArgument> arguments, Parsed &parsed);

/// Fails unless the MLIR that the unit includes is the one that OLD describes.
llvm::Error checkIsOld(const Plan &plan, Parsed &parsed);

/// Renames ops and attributes in .mlir files, and lists their other uses that a
/// change concerns. It writes nothing until `write` is called.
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
  /// Each place, and what to say about it.
  std::vector<std::pair<std::string, std::string>> warnings;
  size_t numRenamed = 0;
};

/// Whether the overload that `findBuilderCall` found has the signature's
/// parameters, by their names.
bool isExactly(const clang::CallExpr &builderCall, const Signature &signature);

/// The signatures that best fit the overload that `findBuilderCall` found.
std::vector<Calls> matchBuilder(const clang::CallExpr &builderCall,
                                const Class &subject);

} // namespace mlir::builders::refactor::upgrade

#endif // MLIR_BUILDERS_REFACTOR_UPGRADE_STEPS_H
