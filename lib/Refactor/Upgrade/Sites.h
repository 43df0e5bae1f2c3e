// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Finds where a unit uses the ops, attributes, types and enums that the old
// manifests describe. Each use is a `Site`. Apply.cpp then looks up the changes
// that affect each site.

#ifndef MLIR_BUILDERS_REFACTOR_UPGRADE_SITES_H
#define MLIR_BUILDERS_REFACTOR_UPGRADE_SITES_H

#include "Refactor/Driver/Unit.h"
#include "Upgrade/Sighting.h"
#include "clang/AST/DeclCXX.h"
#include "clang/AST/Expr.h"
#include "llvm/ADT/StringSet.h"

namespace mlir::builders::refactor::upgrade {

using namespace builders::upgrade;

/// One use of a class. Code in a template has a site for each instantiation.
struct Site {
  Sighting sighting;
  /// Where the class, member or enum case is named. `word` is the name's text.
  clang::SourceLocation name;
  std::string word = {};
  /// The qualifier before a class's name, such as `arith::`.
  clang::NestedNameSpecifierLoc qualifier = {};
  /// Whether the name comes from a using-declaration, which is a separate site.
  bool isThroughUsing = false;
  /// The call, if the site is a positional call of a builder.
  const clang::CallExpr *call = nullptr;
  /// Whether the arguments may be rearranged. That requires that the call names
  /// the class, that it passes its arguments straight to the builder, and that
  /// the builder exactly matches the one in the manifest.
  bool isDirect = false;
};

struct Sites {
  std::vector<Site> known;
  /// The names of all members that are used in a template instantiation or a
  /// macro, where several uses share one piece of source text.
  std::vector<std::pair<clang::SourceLocation, llvm::StringRef>> shared;
  /// The names of the members of types that depend on a template parameter.
  std::vector<std::pair<clang::SourceLocation, llvm::StringRef>> dependent;
  /// The uses of MLIR's own ops that no manifest describes.
  std::vector<std::pair<clang::SourceLocation, std::string>> unknownOps;
  /// The qualified names of the namespaces that the user's code opens.
  llvm::StringSet<> namespaces;
};

Sites findSites(Parsed &parsed, const Manifests &before);

} // namespace mlir::builders::refactor::upgrade

#endif // MLIR_BUILDERS_REFACTOR_UPGRADE_SITES_H
