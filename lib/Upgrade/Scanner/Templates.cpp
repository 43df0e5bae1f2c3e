// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Reads templates and macros from tokens, and follows their parameters from one
// to the next until they reach one of MLIR's ways to create an op.

#include "Upgrade/Scanner/Templates.h"

#include "Upgrade/Scanner/Arguments.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace mlir::builders::upgrade::scanner {

std::optional<size_t> Template::indexOf(StringRef parameter) const {
  for (auto [index, each] : enumerate(parameters))
    if (each.name == parameter)
      return index;
  return std::nullopt;
}

static Template parseMacro(const Tokens &tokens, size_t keyword) {
  Template macro{tokens.text(keyword + 1).str()};
  macro.isMacro = true;
  for (size_t at : tokens.argumentsOf(keyword + 2))
    macro.parameters.push_back({tokens.text(at).str()});
  macro.begin = macro.end = tokens.partner(keyword + 2) + 1;
  while (macro.end < tokens.size() &&
         tokens[macro.end].logicalLine == tokens[keyword].logicalLine)
    ++macro.end;
  return macro;
}

/// Reads a function template's own parameters, which start at `open`.
static void addFunctionParameters(const Tokens &tokens, size_t open,
                                  Template &function) {
  bool hasPack = false;
  for (size_t at = open + 1; at < tokens.partner(open); ++at) {
    hasPack |= tokens.text(at) == "." && tokens.text(at + 1) == ".";
    if (std::optional<size_t> index = function.indexOf(tokens.text(at)))
      function.parameters[*index].mayBeImplicit = true;
  }
  function.numFixed = tokens.argumentsOf(open).size() - hasPack;
}

std::optional<Template> parseTemplate(const Tokens &tokens, size_t at) {
  if (tokens.text(at) == "define" && tokens.text(at - 1) == "#" &&
      tokens.text(at + 2) == "(")
    return parseMacro(tokens, at);
  if (tokens.text(at) != "template" || tokens.text(at + 1) != "<")
    return std::nullopt;
  Template result;
  for (size_t first : tokens.argumentsOf(at + 1)) {
    bool isPack = tokens.text(first + 1) == ".";
    size_t name = first + (isPack ? 4 : 1);
    result.parameters.push_back(
        {tokens.text(name).str(), isPack, tokens.text(name + 1) == "="});
  }
  result.begin = tokens.partner(at + 1) + 1;
  size_t next = result.begin;
  if (is_contained({"class", "struct", "using"}, tokens.text(next)))
    result.name = lastPart(tokens.text(next + 1)).str();
  for (; next < tokens.size() && !is_contained({"{", ";"}, tokens.text(next));
       ++next) {
    if (result.name.empty() && tokens.text(next) == "(" &&
        tokens.isName(next - 1) && tokens.text(next - 1) != "decltype") {
      // The name in `Class<T>::member` is a token of its own.
      bool isMember = tokens[next - 1].isRooted && tokens.text(next - 2) == ">";
      size_t name = isMember ? tokens.partner(next - 2) - 1 : next - 1;
      result.name = lastPart(tokens.text(name)).str();
      if (!isMember)
        addFunctionParameters(tokens, next, result);
    }
    if (size_t close = tokens.partner(next);
        close > next && close < tokens.size())
      next = close;
  }
  result.end = tokens.text(next) == "{" ? tokens.partner(next) : next;
  return result;
}

/// Notes how many arguments the call whose `(` is at `open` has.
static void addCall(const Tokens &tokens, size_t open, TemplateUse &use) {
  if (tokens.text(open) != "(")
    return;
  size_t last = tokens.partner(open) - 1;
  use.endsInPack = tokens.text(last) == ".";
  if (tokens.text(last) != "__VA_ARGS__")
    use.numCallArguments = tokens.argumentsOf(open).size() - use.endsInPack;
}

std::optional<TemplateUse> parseUse(const Tokens &tokens, size_t at) {
  StringRef bracket = tokens.text(at + 1);
  if (!tokens.isName(at) || (bracket != "<" && bracket != "(") ||
      tokens.partner(at + 1) == tokens.size() ||
      tokens.text(at - 1) == "define")
    return std::nullopt;
  TemplateUse use{lastPart(tokens.text(at)), tokens.argumentsOf(at + 1),
                  /*isLikeMacro=*/bracket == "("};
  if (!use.isLikeMacro)
    addCall(tokens, tokens.partner(at + 1) + 1, use);
  return use;
}

/// Sets the counts of `creation` from a call of one of MLIR's `create` or
/// `build` functions. The first `numLeading` arguments aren't counted, nor is
/// the location that follows them if `takesLocation` is set.
static void countBuilderArguments(const Tokens &tokens, size_t open,
                                  int numLeading, bool takesLocation,
                                  int numFixed, Creation &creation) {
  TemplateUse call;
  addCall(tokens, open, call);
  if (!call.numCallArguments)
    return;
  creation.isRelative = call.endsInPack;
  int count =
      *call.numCallArguments - numLeading - (call.endsInPack ? numFixed : 0);
  creation.counts = {count - takesLocation};
  // An ImplicitLocOpBuilder needs no location.
  std::vector<size_t> starts = tokens.argumentsOf(open);
  if (takesLocation && (size_t(numLeading) >= starts.size() ||
                        !looksLikeLocation(tokens, starts[numLeading])))
    creation.counts.push_back(count);
}

void Templates::addSteps(const Tokens &tokens, const Template &definition) {
  std::vector<Step> &list = steps[definition.name];
  auto stepFor = [&](size_t index) {
    return Step{
        {index, definition.parameters[index].isPack ? SIZE_MAX : index}};
  };
  for (size_t at = definition.begin; at < definition.end; ++at) {
    std::optional<TemplateUse> use = parseUse(tokens, at);
    if (!use)
      continue;
    if (auto index = definition.indexOf(scopeOf(tokens.text(at)));
        index && (use->name == "create" || use->name == "build")) {
      list.push_back(stepFor(*index));
      countBuilderArguments(tokens, at + 1, use->name == "create" ? 1 : 2,
                            use->name == "create", definition.numFixed,
                            list.back().direct);
    }
    bool replaces = use->name == "replaceOpWithNewOp";
    bool isMLIRs = !use->isLikeMacro && (replaces || use->name == "create" ||
                                         use->name == "createOrFold");
    for (auto [place, argument] : enumerate(use->arguments)) {
      std::optional<size_t> index = definition.indexOf(tokens.text(argument));
      // Skip a class template's own name, which appears in each out-of-line
      // definition of a member, as in `Class<T>::member`.
      if (!index || (use->name == definition.name && !use->numCallArguments))
        continue;
      Step step = stepFor(*index);
      if (isMLIRs)
        countBuilderArguments(tokens, tokens.partner(at + 1) + 1, replaces,
                              !replaces, definition.numFixed, step.direct);
      else
        step = {step.direct,        use->name.str(),       place,
                use->isLikeMacro,   use->numCallArguments, use->endsInPack,
                definition.numFixed};
      if (!isMLIRs || place == 0)
        list.push_back(step);
    }
  }
}

void Templates::add(const Tokens &tokens) {
  for (size_t at = 0; at != tokens.size(); ++at) {
    if (std::optional<Template> definition = parseTemplate(tokens, at)) {
      if (definition->isMacro)
        macros.insert(definition->name);
      // Record only definitions. A function that is merely declared would
      // otherwise appear to create nothing.
      if (definition->isMacro || tokens.text(definition->end) == "}" ||
          tokens.text(definition->begin) == "using")
        addSteps(tokens, *definition);
    }
    StringRef name = lastPart(tokens.text(at));
    if (tokens.isName(at) && tokens.text(at - 1) != "define" &&
        (tokens.text(at + 1) == "<" ||
         (tokens.text(at + 1) == "(" && name == name.upper())))
      used.insert(name);
  }
}

/// Whether a function template of LLVM or MLIR that is given an op's class only
/// inspects or holds ops, to judge by its name.
static bool isKnownNotToCreate(StringRef name) {
  static constexpr StringLiteral starts[] = {
      "isa",  "get",    "has",   "add",       "insert",  "mark",
      "set",  "lookup", "m_",    "walk",      "Case",    "forward",
      "move", "nest",   "make_", "to_vector", "populate"};
  static constexpr StringLiteral parts[] = {
      "cast",     "Pattern", "Vector", "Ref",   "Set",   "Or",
      "optional", "Switch",  "Pass",   "Range", "_range"};
  // The scanner deals with this project's own functions and MLIR's `create`s.
  return is_contained({"make", "from", "fromGeneric", "replace", "create",
                       "createOrFold", "replaceOpWithNewOp"},
                      name) ||
         (!name.contains_insensitive("create") &&
          (any_of(starts,
                  [&](StringRef each) { return name.starts_with(each); }) ||
           any_of(parts, [&](StringRef each) { return name.contains(each); })));
}

std::vector<Creation> Templates::creationsOf(StringRef name) const {
  // Overloads share a name, so one that calls another looks recursive. The
  // placeholder ends the recursion, by assuming that the callee may create the
  // op in its first template argument with any builder.
  auto [entry, isNew] = known.try_emplace(name, std::vector{Creation()});
  if (!isNew)
    return entry->second;
  std::vector<Creation> all;
  for (const Step &step : steps.find(name)->second) {
    if (step.callee.empty()) {
      all.push_back(step.direct);
      continue;
    }
    for (Creation inner : findCreations({step.callee,
                                         {},
                                         step.isLikeMacro,
                                         step.numCallArguments,
                                         step.endsInPack})) {
      if (step.indexInCallee < inner.firstIndex ||
          step.indexInCallee > inner.lastIndex)
        continue;
      for (int &count : inner.counts)
        count -= inner.isRelative ? step.numFixed : 0;
      Creation outer{step.direct.firstIndex, step.direct.lastIndex,
                     inner.counts, inner.isRelative};
      if (none_of(all, [&](const Creation &each) {
            return each.firstIndex == outer.firstIndex &&
                   each.counts == outer.counts &&
                   each.isRelative == outer.isRelative;
          }))
        all.push_back(outer);
    }
  }
  return known[name] = all;
}

std::vector<Creation> Templates::findCreations(const TemplateUse &use) const {
  if (use.isLikeMacro != macros.contains(use.name))
    return {};
  if (!steps.count(use.name)) {
    bool hasArguments = use.endsInPack || use.numCallArguments.value_or(0) > 0;
    return hasArguments && !isKnownNotToCreate(use.name)
               ? std::vector{Creation()}
               : std::vector<Creation>();
  }
  std::vector<Creation> creations = creationsOf(use.name);
  for (Creation &creation : creations) {
    if (!creation.isRelative)
      continue;
    for (int &count : creation.counts)
      count += use.numCallArguments.value_or(0);
    if (!use.numCallArguments)
      creation.counts.clear();
    creation.isRelative = use.endsInPack;
  }
  return creations;
}

} // namespace mlir::builders::upgrade::scanner
