// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Finds the templates and macros of a source tree that create an op which is
// one of their parameters, such as
//
//   template <typename Op, typename... Args>
//   Op createAndInfer(OpBuilder &b, Location loc, Args &&...args);
//
// A use of such a template is then treated as a call of the op's builder.

#ifndef MLIR_BUILDERS_UPGRADE_SCANNER_TEMPLATES_H
#define MLIR_BUILDERS_UPGRADE_SCANNER_TEMPLATES_H

#include "Upgrade/Scanner/Tokens.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"

#include <optional>

namespace mlir::builders::upgrade::scanner {

/// The definition of a template, or of a macro with parameters.
struct Template {
  struct Parameter {
    std::string name;
    bool isPack = false;
    /// It has a default, or a call's arguments give it. So a use may not name
    /// it.
    bool mayBeImplicit = false;
  };

  /// Unqualified. For a member of a class template, the class's.
  std::string name;
  std::vector<Parameter> parameters = {};
  bool isMacro = false;
  /// How many of a function's own parameters come before its pack.
  int numFixed = 0;
  /// The tokens after the template's or the macro's parameters.
  size_t begin = 0, end = 0;

  std::optional<size_t> indexOf(llvm::StringRef parameter) const;
};

/// None unless the definition of a template or a macro starts at `at`.
std::optional<Template> parseTemplate(const Tokens &tokens, size_t at);

/// One place where a template creates the op that a parameter names.
struct Creation {
  /// The range of template arguments that may be the op.
  size_t firstIndex = 0, lastIndex = 0;
  /// The numbers of arguments that the op's builder may get. Empty if unknown.
  llvm::SmallVector<int, 2> counts = {};
  /// The template forwards a pack, so add the number of its own call's
  /// arguments.
  bool isRelative = false;
};

/// A place that gives a template or a macro its arguments.
struct TemplateUse {
  llvm::StringRef name;
  /// The first token of each template argument.
  std::vector<size_t> arguments;
  /// They are in parentheses.
  bool isLikeMacro = false;
  /// If it is a call: how many arguments that has, less a pack at the end.
  std::optional<int> numCallArguments = {};
  bool endsInPack = false;
};

/// None unless the name at `at` is followed by `<...>` or, as a macro's may be,
/// by `(...)`.
std::optional<TemplateUse> parseUse(const Tokens &tokens, size_t at);

class Templates {
public:
  void add(const Tokens &tokens);

  /// The ops that a use creates. Counts are relative only if it passes a pack.
  /// A function that the tree doesn't define may create the op that it is
  /// given.
  std::vector<Creation> findCreations(const TemplateUse &use) const;
  bool defines(llvm::StringRef name) const { return steps.count(name); }
  /// Whether any file gives the template or the macro its arguments.
  bool isUsed(llvm::StringRef name) const { return used.contains(name); }

private:
  /// A template passes a parameter to another, or to one of MLIR's `create`s.
  struct Step {
    Creation direct;
    /// Empty for one of MLIR's.
    std::string callee = {};
    size_t indexInCallee = 0;
    bool isLikeMacro = false;
    std::optional<int> numCallArguments = {};
    bool endsInPack = false;
    int numFixed = 0;
  };

  void addSteps(const Tokens &tokens, const Template &definition);
  std::vector<Creation> creationsOf(llvm::StringRef name) const;

  /// Each name that the tree defines has an entry.
  llvm::StringMap<std::vector<Step>> steps;
  llvm::StringSet<> used, macros;
  mutable llvm::StringMap<std::vector<Creation>> known;
};

} // namespace mlir::builders::upgrade::scanner

#endif // MLIR_BUILDERS_UPGRADE_SCANNER_TEMPLATES_H
