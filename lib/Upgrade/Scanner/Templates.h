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
    /// True if the parameter has a default or can be deduced from a call's
    /// arguments, so that a use need not spell it out.
    bool mayBeImplicit = false;
  };

  /// The unqualified name. For a member of a class template, this is the name
  /// of the class.
  std::string name;
  std::vector<Parameter> parameters = {};
  bool isMacro = false;
  /// How many of a function's own parameters come before its pack.
  int numFixed = 0;
  /// The range of the definition's tokens that follow the template's or the
  /// macro's parameter list.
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
  /// True if the template forwards a pack. The number of arguments in the call
  /// of the template must then be added to `counts`.
  bool isRelative = false;
};

/// A place that gives a template or a macro its arguments.
struct TemplateUse {
  llvm::StringRef name;
  /// The first token of each template argument.
  std::vector<size_t> arguments;
  /// True if the arguments are in parentheses and not in angle brackets.
  bool isLikeMacro = false;
  /// If the use is a call, its number of arguments, not counting a trailing
  /// pack expansion.
  std::optional<int> numCallArguments = {};
  bool endsInPack = false;
};

/// None unless the name at `at` is followed by `<...>` or, as a macro's may be,
/// by `(...)`.
std::optional<TemplateUse> parseUse(const Tokens &tokens, size_t at);

class Templates {
public:
  void add(const Tokens &tokens);

  /// Returns the ways in which `use` creates ops. The counts are relative only
  /// if `use` itself passes a pack. A function that the tree doesn't define is
  /// assumed to create the op that it is given, unless its name suggests
  /// otherwise.
  std::vector<Creation> findCreations(const TemplateUse &use) const;
  bool defines(llvm::StringRef name) const { return steps.count(name); }
  /// Whether any file gives the template or the macro its arguments.
  bool isUsed(llvm::StringRef name) const { return used.contains(name); }

private:
  /// One place where a template passes one of its parameters to another
  /// template, or to one of MLIR's `create` functions.
  struct Step {
    Creation direct;
    /// Empty if the callee is one of MLIR's `create` functions.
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
