// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Resolves the names that ScanSource.cpp finds in C++ files. It approximates
// C++ name lookup, with namespaces, aliases and using-directives, over the
// classes of the manifests and those that the user's source tree declares.

#ifndef MLIR_BUILDERS_UPGRADE_SCANNER_NAMES_H
#define MLIR_BUILDERS_UPGRADE_SCANNER_NAMES_H

#include "Upgrade/Classes.h"
#include "Upgrade/Scanner/SourceTree.h"
#include "llvm/ADT/SmallVector.h"

namespace mlir::builders::upgrade::scanner {

/// What a name stands for.
struct Meaning {
  enum class Kind {
    /// The name is irrelevant to a report.
    Other,
    /// One of `classes`.
    Known,
    /// An op that the source tree defines, which an upgrade of MLIR doesn't
    /// change.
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

/// The classes and namespaces that are known for the whole source tree, before
/// any single file is scanned.
class World {
public:
  /// Classes come from `before`. `after` only supplies those that the old
  /// manifests don't cover, such as the classes of a dialect that has no old
  /// manifest.
  World(const Manifests &before, const Manifests &after,
        const SourceTree &tree);

  const Class *findClass(llvm::StringRef name) const;
  bool hasClass(llvm::StringRef name) const;
  bool hasNamespace(llvm::StringRef name) const;
  bool isNamedByTree(const Class &each) const;

  const SourceTree &tree;
  /// The known classes, keyed by their unqualified names.
  llvm::StringMap<llvm::SmallVector<const Class *, 1>> classes;
  /// The ops of the dialects that the source tree names or includes. A template
  /// parameter may stand for any of them.
  llvm::SmallVector<const Class *, 1> opsNamedByTree;
  /// Maps each known namespace to one op that is directly in it, or to null if
  /// there is none.
  llvm::StringMap<const Class *> namespaces;
  llvm::StringSet<> otherClasses, shortOtherClasses;
};

/// The aliases and using-directives of a scope. A header passes these on to the
/// files that include it.
struct Declarations {
  /// Maps an alias's qualified name to its target. The target starts with `::`
  /// if it was resolved.
  std::map<std::string, std::string> aliases;
  /// For each `using namespace`, the namespace that contains the directive and
  /// the namespace that it names.
  std::set<std::pair<std::string, std::string>> directives;

  void add(const Declarations &other);
};

/// The names that are in scope at one place in a file.
class Names {
public:
  Names(const World &world, Declarations included);

  /// Call `enter` at each `{`, with the namespace's name if it opens one, and
  /// `leave` at each `}`.
  void enter(std::optional<llvm::StringRef> namespaceName);
  void leave();
  void addAlias(llvm::StringRef name, const Token &target);
  void addDirective(const Token &target);
  /// Registers a parameter of a template or of a macro.
  void addTemplateParameter(llvm::StringRef name);

  /// A quick filter: if this returns false, `resolve` would find nothing that
  /// is relevant to a report.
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
  /// The open scopes, outermost first. The first one holds the declarations of
  /// all namespaces, because a namespace can be reopened after its `}`.
  std::vector<Scope> scopes;
  llvm::StringSet<> templateParameters, aliasNames;
};

/// Whether `name` is spelled like an op class, such as `AddOp`.
bool looksLikeOp(llvm::StringRef name);

} // namespace mlir::builders::upgrade::scanner

#endif // MLIR_BUILDERS_UPGRADE_SCANNER_NAMES_H
