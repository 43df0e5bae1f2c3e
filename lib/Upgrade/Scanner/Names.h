// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Looks names up much as C++ does, in the manifests and in the source tree.

#ifndef MLIR_BUILDERS_UPGRADE_SCANNER_NAMES_H
#define MLIR_BUILDERS_UPGRADE_SCANNER_NAMES_H

#include "Upgrade/Classes.h"
#include "Upgrade/Scanner/SourceTree.h"
#include "llvm/ADT/SmallVector.h"

namespace mlir::builders::upgrade::scanner {

/// What a name stands for.
struct Meaning {
  enum class Kind {
    /// Nothing that a report is about.
    Other,
    /// One of `classes`.
    Known,
    /// An op that the source tree defines, so an upgrade of MLIR leaves it
    /// alone.
    Own,
    /// An op of a dialect with no manifest, whose namespace is `name`.
    Foreign,
    /// `name` can't be found.
    Unresolved,
    TemplateParameter,
  };

  Kind kind = Kind::Other;
  llvm::SmallVector<const Class *, 1> classes = {};
  /// The source leaves no doubt about which class is meant.
  bool isCertain = false;
  std::string name = {};
};

/// All that is known before any one file is read.
class World {
public:
  /// Of `after`, only the dialects count that `before` has no manifest of.
  World(const Manifests &before, const Manifests &after,
        const SourceTree &tree);

  const Class *findClass(llvm::StringRef name) const;
  bool hasClass(llvm::StringRef name) const;
  bool hasNamespace(llvm::StringRef name) const;
  bool isNamedByTree(const Class &each) const;

  const SourceTree &tree;
  /// By unqualified name.
  llvm::StringMap<llvm::SmallVector<const Class *, 1>> classes;
  /// What a template parameter may stand for.
  llvm::SmallVector<const Class *, 1> opsNamedByTree;
  /// Each with an op that is directly in it, or else null.
  llvm::StringMap<const Class *> namespaces;
  llvm::StringSet<> otherClasses, shortOtherClasses;
};

/// Aliases and `using namespace`, as a header passes them on.
struct Declarations {
  /// By the alias's qualified name. The target starts with `::` if it was
  /// found.
  std::map<std::string, std::string> aliases;
  /// The namespace in which it stands, and the one that it opens.
  std::set<std::pair<std::string, std::string>> directives;

  void add(const Declarations &other);
};

/// The names that are in scope at one place in a file.
class Names {
public:
  Names(const World &world, Declarations included);

  /// For a `{`, which may open a namespace, and for its `}`.
  void enter(std::optional<llvm::StringRef> namespaceName);
  void leave();
  void addAlias(llvm::StringRef name, const Token &target);
  void addDirective(const Token &target);
  /// Or a macro's.
  void addTemplateParameter(llvm::StringRef name);

  /// If not, `resolve` would find nothing that a report is about.
  bool mayMatter(llvm::StringRef name) const;
  Meaning resolve(llvm::StringRef name, bool isRooted) const;
  const Declarations &exported() const { return scopes.front().declarations; }

private:
  struct Scope {
    std::string namespaceName;
    Declarations declarations;
    bool isNamespace;
  };

  Declarations &current();
  std::vector<std::string> findCandidates(llvm::StringRef name) const;
  std::string expand(llvm::StringRef name, bool isRooted) const;
  Meaning guess(llvm::StringRef name) const;

  const World &world;
  /// The first has the declarations of all namespaces, since they reopen.
  std::vector<Scope> scopes;
  llvm::StringSet<> templateParameters, aliasNames;
};

/// Such as `AddOp`.
bool looksLikeOp(llvm::StringRef name);

} // namespace mlir::builders::upgrade::scanner

#endif // MLIR_BUILDERS_UPGRADE_SCANNER_NAMES_H
