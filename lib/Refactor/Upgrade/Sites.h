// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Finds where a unit uses the classes that manifests describe.

#ifndef MLIR_BUILDERS_REFACTOR_UPGRADE_SITES_H
#define MLIR_BUILDERS_REFACTOR_UPGRADE_SITES_H

#include "Refactor/Driver/Unit.h"
#include "Upgrade/Sighting.h"
#include "clang/AST/DeclCXX.h"
#include "clang/AST/Expr.h"
#include "llvm/ADT/StringSet.h"

namespace mlir::builders::refactor::upgrade {

using namespace builders::upgrade;

/// A template has one for each of its instances.
struct Site {
  Sighting sighting;
  /// The name of the class, the member or the case, as `word` spells it.
  clang::SourceLocation name;
  std::string word = {};
  /// What is written in front of a class's name.
  clang::NestedNameSpecifierLoc qualifier = {};
  /// A using-declaration brings the class in, and is a site of its own.
  bool isThroughUsing = false;
  /// For a positional call.
  const clang::CallExpr *call = nullptr;
  /// The call names the class and passes its arguments to the builder itself,
  /// and the builder is exactly the manifest's. So the arguments may be
  /// rearranged.
  bool isDirect = false;
};

struct Sites {
  std::vector<Site> known;
  /// The names of all members that are used in a template's instance or a
  /// macro.
  std::vector<std::pair<clang::SourceLocation, llvm::StringRef>> shared;
  /// The same for members of a type that depends on a template parameter.
  std::vector<std::pair<clang::SourceLocation, llvm::StringRef>> dependent;
  /// MLIR's own ops that no manifest has.
  std::vector<std::pair<clang::SourceLocation, std::string>> unknownOps;
  /// The qualified names of the namespaces that the user's code opens.
  llvm::StringSet<> namespaces;
};

Sites findSites(Parsed &parsed, const Manifests &before);

} // namespace mlir::builders::refactor::upgrade

#endif // MLIR_BUILDERS_REFACTOR_UPGRADE_SITES_H
