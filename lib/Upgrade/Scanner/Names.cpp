// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Implements the name lookup of Names.h. If a name can't be resolved, it is
// matched against the ops of the dialects that the source tree uses.

#include "Upgrade/Scanner/Names.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace mlir::builders::upgrade::scanner {

bool looksLikeOp(StringRef name) {
  name = lastPart(name);
  return name.size() > 2 && isUpper(name.front()) && name.ends_with("Op");
}

World::World(const Manifests &before, const Manifests &after,
             const SourceTree &tree)
    : tree(tree) {
  auto add = [&](const Class &each) {
    classes[each.shortClass()].push_back(&each);
    if (each.kind == Class::Kind::Op && isNamedByTree(each))
      opsNamedByTree.push_back(&each);
    for (StringRef scope = each.cppNamespace(); !scope.empty();
         scope = scopeOf(scope))
      namespaces.try_emplace(scope, nullptr);
    if (each.kind == Class::Kind::Op && !each.cppNamespace().empty())
      namespaces[each.cppNamespace()] = &each;
  };
  for (const Class &each : make_second_range(before.classes))
    add(each);
  for (const Class &each : make_second_range(after.classes)) {
    auto old = before.dialects.find(each.dialect->name);
    bool isLeftOut = old == before.dialects.end()
                         ? !before.accountsFor(each.dialect->name)
                         : !old->second && each.kind != Class::Kind::Op;
    if ((isLeftOut || before.omitsFrom(each.dialect->name)) &&
        !before.find(each.cppClass))
      add(each);
  }
  for (const Manifests *side : {&before, &after}) {
    for (const std::string &name : side->otherClasses) {
      otherClasses.insert(name);
      shortOtherClasses.insert(lastPart(name));
    }
  }
}

const Class *World::findClass(StringRef name) const {
  for (const Class *each : classes.lookup(lastPart(name)))
    if (each->cppClass == name)
      return each;
  return nullptr;
}

bool World::hasClass(StringRef name) const {
  return findClass(name) || tree.hasClass(name) || otherClasses.contains(name);
}

bool World::hasNamespace(StringRef name) const {
  return name == "mlir" || namespaces.contains(name) || tree.hasNamespace(name);
}

bool World::isNamedByTree(const Class &each) const {
  auto isIncluded = [&](StringRef header) { return tree.includes(header); };
  return tree.namesScope(lastPart(each.cppNamespace())) ||
         isIncluded(each.dialect->buildersHeader) ||
         any_of(each.dialect->headers, isIncluded);
}

void Declarations::add(const Declarations &other) {
  aliases.insert(other.aliases.begin(), other.aliases.end());
  directives.insert(other.directives.begin(), other.directives.end());
}

Names::Names(const World &world, Declarations included)
    : world(world), scopes{{"", std::move(included), true}} {
  for (const std::string &alias : make_first_range(exported().aliases))
    aliasNames.insert(lastPart(alias));
}

void Names::enter(std::optional<StringRef> namespaceName) {
  scopes.push_back(
      {qualify(scopes.back().namespaceName, namespaceName.value_or("")),
       {},
       namespaceName && scopes.back().isNamespace});
}

void Names::leave() {
  if (scopes.size() > 1)
    scopes.pop_back();
}

Declarations &Names::current() {
  return (scopes.back().isNamespace ? scopes.front() : scopes.back())
      .declarations;
}

void Names::addAlias(StringRef name, const Token &target) {
  aliasNames.insert(name);
  std::string expanded = expand(target.text, target.isRooted);
  current().aliases[qualify(scopes.back().namespaceName, name)] = expanded;
}

void Names::addDirective(const Token &target) {
  std::string opened = expand(target.text, target.isRooted);
  current().directives.emplace(scopes.back().namespaceName,
                               StringRef(opened).ltrim(':'));
}

void Names::addTemplateParameter(StringRef name) {
  templateParameters.insert(name);
}

static bool isWithin(StringRef inner, StringRef outer) {
  return outer.empty() || (inner.consume_front(outer) &&
                           (inner.empty() || inner.starts_with("::")));
}

/// The qualified names that `name` may be short for, innermost first.
std::vector<std::string> Names::findCandidates(StringRef name) const {
  StringRef here = scopes.back().namespaceName;
  std::vector<std::string> candidates;
  for (StringRef level = here;; level = scopeOf(level)) {
    candidates.push_back(qualify(level, name));
    // As in C++, a using-directive makes names visible in the namespace that
    // encloses both the directive and the namespace that it names.
    for (const Scope &scope : scopes)
      for (const auto &[place, opened] : scope.declarations.directives)
        if (isWithin(here, place) && isWithin(place, level) &&
            isWithin(opened, level))
          candidates.push_back(qualify(opened, name));
    if (level.empty())
      break;
  }
  // Always try `mlir`, because a header that we don't scan often has `using
  // namespace mlir`.
  candidates.push_back(qualify("mlir", name));
  return candidates;
}

/// Returns the fully qualified form of `name`, starting with `::`. If it can't
/// be resolved, returns `name` with only its aliases expanded.
std::string Names::expand(StringRef name, bool isRooted) const {
  size_t numInnerParts = name.count("::");
  std::string inKnownNamespace;
  for (const std::string &full :
       isRooted ? std::vector{name.str()} : findCandidates(name)) {
    // Any part of what is written may be an alias.
    StringRef prefix = full;
    for (size_t parts = 0;; ++parts, prefix = scopeOf(prefix)) {
      for (const Scope &scope : reverse(scopes)) {
        auto alias = scope.declarations.aliases.find(prefix.str());
        if (alias != scope.declarations.aliases.end())
          return alias->second + full.substr(prefix.size());
      }
      if (parts == numInnerParts)
        break;
    }
    // A namespace of the source tree hides MLIR's namespace of that name only
    // in the files that see its declaration. So keep searching until the whole
    // name is found.
    if (world.hasClass(full) || world.hasNamespace(full))
      return "::" + full;
    if (inKnownNamespace.empty() && world.hasNamespace(prefix))
      inKnownNamespace = "::" + full;
  }
  return inKnownNamespace.empty() ? name.str() : inKnownNamespace;
}

bool Names::mayMatter(StringRef name) const {
  StringRef last = lastPart(name);
  return last.contains("Op") || world.classes.count(last) ||
         aliasNames.contains(last) || templateParameters.contains(last);
}

/// Guesses the meaning of a name that lookup didn't find. A header that we
/// don't scan may have a using-directive for any namespace that the source tree
/// uses.
Meaning Names::guess(StringRef name) const {
  Meaning meaning{Meaning::Kind::Known};
  for (const Class *each : world.classes.lookup(lastPart(name)))
    if (each->kind == Class::Kind::Op && world.isNamedByTree(*each) &&
        StringRef(each->cppClass).ends_with(("::" + name).str()))
      meaning.classes.push_back(each);
  if (!meaning.classes.empty())
    return meaning;
  if (!looksLikeOp(name) || world.shortOtherClasses.contains(lastPart(name)))
    return {};
  if (!name.contains("::"))
    return {Meaning::Kind::Unresolved, {}, false, name.str()};
  return {Meaning::Kind::Foreign, {}, false, scopeOf(name).str()};
}

Meaning Names::resolve(StringRef name, bool isRooted) const {
  std::string expanded = expand(name, isRooted);
  StringRef full = expanded;
  if (!full.consume_front("::"))
    return templateParameters.contains(full)
               ? Meaning{Meaning::Kind::TemplateParameter,
                         {},
                         false,
                         full.str()}
               : guess(full);
  if (const Class *found = world.findClass(full))
    return {Meaning::Kind::Known, {found}, /*isCertain=*/true};
  if (world.tree.hasInDialect(full) && lastPart(full).contains("Op"))
    return {Meaning::Kind::Own};
  if (!looksLikeOp(full) || world.otherClasses.contains(full) ||
      world.tree.hasClass(full))
    return {};
  // The namespace belongs to a known dialect, whose manifest would list this op
  // if that version of MLIR had it.
  if (world.namespaces.contains(scopeOf(full)))
    return {Meaning::Kind::Unresolved, {}, false, full.str()};
  return {Meaning::Kind::Foreign, {}, false, scopeOf(full).str()};
}

} // namespace mlir::builders::upgrade::scanner
