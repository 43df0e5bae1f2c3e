// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The C++ and .mlir files that --used-by searches, and the namespaces, classes
// and templates that the project declares itself.

#ifndef MLIR_BUILDERS_UPGRADE_SCANNER_SOURCETREE_H
#define MLIR_BUILDERS_UPGRADE_SCANNER_SOURCETREE_H

#include "Upgrade/Scanner/Templates.h"
#include "Upgrade/Scanner/Tokens.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Error.h"

#include <optional>

namespace mlir::builders::upgrade::scanner {

class SourceTree {
public:
  /// Each path is a file or a folder.
  static llvm::Expected<SourceTree> read(llvm::ArrayRef<std::string> paths);

  /// The files to search. Each is listed once, and generated builders are left
  /// out.
  llvm::ArrayRef<std::string> files() const { return sources; }
  /// Returns the files that an `#include` in `file` may refer to: the path
  /// relative to `file` if it exists, or else the tree's files whose paths end
  /// in `included`.
  std::vector<std::string> findIncluded(llvm::StringRef file,
                                        llvm::StringRef included) const;

  /// These take qualified names.
  bool hasNamespace(llvm::StringRef name) const {
    return namespaces.contains(name);
  }
  bool hasClass(llvm::StringRef name) const { return classes.contains(name); }
  /// Whether the class is an op, an attribute or a type of the tree's own.
  bool hasInDialect(llvm::StringRef name) const {
    return dialectClasses.contains(name);
  }

  /// Whether any file has this word in front of `::`, or opens that namespace.
  bool namesScope(llvm::StringRef word) const {
    return scopeWords.contains(word);
  }
  bool includes(llvm::StringRef header) const {
    return headers.contains(header);
  }

  const Templates &templates() const { return ownTemplates; }

private:
  void addNamespace(llvm::StringRef name);
  void addClass(llvm::StringRef scope, llvm::StringRef name, bool isInDialect);
  void addEnumerators(const Tokens &tokens, size_t keyword,
                      llvm::StringRef scope);
  void addDeclarations(const Tokens &tokens);
  llvm::Error addTableGen(llvm::ArrayRef<std::string> files);

  std::vector<std::string> sources;
  Templates ownTemplates;
  llvm::StringMap<std::vector<std::string>> sourcesByName;
  llvm::StringSet<> namespaces, classes, dialectClasses;
  llvm::StringSet<> scopeWords, headers;
};

/// Whether mlir-builder-gen generated `source`. Such files are skipped, because
/// a checked-in copy of the builders names every op.
bool isGeneratedBuilders(llvm::StringRef source);

/// If the `{` at `brace` opens a namespace, the name that it is written with.
std::optional<llvm::StringRef> namespaceOpenedAt(const Tokens &tokens,
                                                 size_t brace);

} // namespace mlir::builders::upgrade::scanner

#endif // MLIR_BUILDERS_UPGRADE_SCANNER_SOURCETREE_H
