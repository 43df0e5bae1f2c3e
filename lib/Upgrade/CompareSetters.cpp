// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Compares the fields of two versions of a class: their names, types and order,
// and whether they are required. Each change is judged by what it does to
// existing calls.

#include "Upgrade/Comparisons.h"
#include "Upgrade/Spelling.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace mlir::builders::upgrade {
namespace {

class SetterComparison {
public:
  SetterComparison(const ClassPair &classes, ConstraintComparer &constraints,
                   std::vector<Change> &changes)
      : classes(classes), before(classes.before), after(classes.after),
        pairs(classes.setters), constraints(constraints), changes(changes) {}

  void run();

private:
  Change &report(Severity severity, StringRef kind, StringRef setter,
                 Reach reach, Message message) {
    changes.push_back({severity, kind, &before, setter.str(),
                       std::move(message), std::move(reach)});
    return changes.back();
  }
  Reach withBuildersTaking(StringRef setter, unsigned flags) const;
  bool oldCallsMeet(const Setter &required) const;
  bool isStillReadBy(const Setter &is, StringRef getter) const;

  void reportRemoval(StringRef name, const Setter &was);
  void compareName(StringRef oldName, const SetterPair &pair);
  void compareGetter(const SetterPair &pair, Change &change) const;
  void reportLostGetter(const Setter &was, const Setter &is);
  void compareRequirement(const SetterPair &pair);
  void compareType(const Setter &was, const Setter &is);
  void compareGetterType(const Setter &was, const Setter &is, size_t first);
  void compareNumbers(const Setter &was, const Setter &is);
  void compareConstraint(const Setter &was, const Setter &is);
  void compareOrder(const Setter &was, const Setter &is);

  const ClassPair &classes;
  const Class &before;
  const Class &after;
  ArrayRef<SetterPair> pairs;
  ConstraintComparer &constraints;
  std::vector<Change> &changes;
};

} // namespace

static constexpr unsigned kCalls =
    Reach::Setters | Reach::Getters | Reach::Accessors;

static Message &addAnyOf(Message &message, const Words &code) {
  return message.addList(to_vector(map_range(code, withoutRoots)), " or ");
}

static std::string nounOf(const Setter &setter) {
  if (setter.kind == FieldKind::Mixed)
    return "mixed list";
  return setter.kind == FieldKind::Result ? "result type"
                                          : wordFor(setter.kind).str();
}

/// Returns a `Reach` with `flags` and the positional calls that pass the field
/// `setter`. Hand-written builders are left out, because their callers pass the
/// builder's own parameters and not the fields.
Reach SetterComparison::withBuildersTaking(StringRef setter,
                                           unsigned flags) const {
  Reach reach{flags};
  // A collective builder gets an attribute only through its last parameter.
  const Setter *field = before.findSetter(setter);
  bool isInLast =
      field && field->isAttributeOrProperty() && !(flags & Reach::Omissions);
  for (const Signature &signature : before.signatures) {
    std::optional<size_t> index = signature.indexOf(setter);
    if (signature.kind == Signature::Kind::Generated && index)
      reach.positional.push_back({&signature, *index + 1});
    else if (signature.kind == Signature::Kind::Collective ||
             signature.kind == Signature::Kind::Unknown)
      reach.positional.push_back(
          {&signature, isInLast ? signature.parameters.size() : 0});
  }
  return reach;
}

/// Whether the old `getter` still reads the field `is`. An op may declare an
/// old getter by hand, and it has general getters such as `getResult` whatever
/// ODS calls the field.
bool SetterComparison::isStillReadBy(const Setter &is, StringRef getter) const {
  bool isAlone = count_if(after.setters, [&](const Setter &each) {
                   return each.kind == is.kind && each.position;
                 }) == 1;
  std::string general = "get" + wordFor(is.kind).str() +
                        (is.arity == manifest::Arity::Variadic ? "s" : "");
  return is_contained(after.declaredGetters, getter) ||
         (isAlone && is.kind != FieldKind::Attribute &&
          getter.equals_insensitive(general));
}

void SetterComparison::compareGetter(const SetterPair &pair,
                                     Change &change) const {
  const Setter &was = *pair.before, &is = *pair.after;
  if (change.setter != was.name || was.getter.empty() || is.getter.empty() ||
      was.getter == is.getter)
    return;
  change.newGetter = is.getter;
  // Calls on an adaptor break even if the op keeps the old getter, because an
  // adaptor has only the generated getters.
  change.reach.flags |= isStillReadBy(is, was.getter)
                            ? Reach::Accessors
                            : Reach::Getters | Reach::Accessors;
  change.forGetters.add("; for MLIR's %, write %", {was.getter, is.getter});
}

void SetterComparison::reportRemoval(StringRef name, const Setter &was) {
  bool isFormerName = name != was.name;
  Change &change = report(Severity::Breaking, "removed", name,
                          isFormerName ? Reach{Reach::Setters}
                                       : withBuildersTaking(name, kCalls),
                          {"the " + nounOf(was) + " % is gone", {name.str()}});
  unsigned nearest = UINT_MAX;
  for (const SetterPair &other : pairs) {
    if (other.before || !other.after->isRequired || !was.isRequired)
      continue;
    if (unsigned distance = name.edit_distance(other.after->name);
        distance < nearest) {
      nearest = distance;
      change.replacement = other.after->name;
    }
  }
  if (!change.replacement.empty())
    change.message.add("; look at %", {change.replacement});
}

void SetterComparison::compareName(StringRef oldName, const SetterPair &pair) {
  const Setter *is = pair.after;
  if (is && is->name == oldName)
    return;
  bool wasFormerName = oldName != pair.before->name;
  bool forwards = is && is_contained(is->formerNames, oldName);
  if (wasFormerName && forwards)
    return;
  std::string name = oldName.str(), replacement = is ? is->name : "";
  std::string now =
      pair.evidence == Evidence::Name ? "is now %" : "is probably now %";

  auto heir = find_if(after.setters, [&](const Setter &each) {
    return each.name == oldName || is_contained(each.formerNames, oldName);
  });
  if (heir != after.setters.end() && !forwards) {
    Message message("% now means another field", {name});
    for (const SetterPair &other : pairs)
      if (other.after == &*heir && other.before)
        message.add(", the former %", {other.before->name});
    if (is)
      message.add("; what it meant " + now, {replacement});
    else
      message.add("; what it meant is gone");
    report(Severity::Silent, "reused", name,
           {is ? unsigned{Reach::Setters} : kCalls}, message);
  } else if (!is) {
    return reportRemoval(oldName, *pair.before);
  } else if (wasFormerName) {
    report(Severity::Breaking, "removed", name, {Reach::Setters},
           {"the former name % is gone; use %", {name, replacement}});
  } else {
    report(Severity::Breaking, "renamed", name, {Reach::Setters},
           {"% " + now, {name, replacement}});
  }
  if (!is)
    return;
  Change &change = changes.back();
  change.replacement = replacement;
  change.isMechanical = pair.evidence != Evidence::Type;
  if (forwards)
    change.forSetters.add(
        " (the setter's old name still compiles, with a warning)");
  compareGetter(pair, change);
}

/// Reports a getter that is gone although the setter remains. That happens if a
/// hint keeps a setter whose field MLIR has dropped or renamed.
void SetterComparison::reportLostGetter(const Setter &was, const Setter &is) {
  if (!before.dialect->isDetailed || !after.dialect->isDetailed ||
      was.getter.empty() || was.getter == is.getter ||
      (was.name != is.name && !is.getter.empty()) ||
      isStillReadBy(is, was.getter))
    return;
  Message message("MLIR's % is gone", {was.getter});
  if (!is.getter.empty())
    message.add("; look at %", {is.getter});
  report(Severity::Breaking, "getter", was.name,
         {Reach::Getters | Reach::Accessors}, message);
}

static Words settersThatMeet(const Setter &required) {
  Words names = {required.name};
  append_range(names, required.alternatives);
  return names;
}

/// Whether every `make` that compiled before already provides the field
/// `required`. That is so if all the setters that could satisfy some old
/// requirement also satisfy this one.
bool SetterComparison::oldCallsMeet(const Setter &required) const {
  Words accepted = settersThatMeet(required);
  return any_of(before.setters, [&](const Setter &was) {
    return was.isRequired &&
           all_of(settersThatMeet(was), [&](const std::string &name) {
             return is_contained(accepted, classes.newNameOf(name));
           });
  });
}

void SetterComparison::compareRequirement(const SetterPair &pair) {
  const Setter &is = *pair.after;
  std::string name = (pair.before ? *pair.before : is).name;
  if (is.isRequired && !oldCallsMeet(is)) {
    Message message(pair.before ? "" : "the new " + nounOf(is) + " ");
    addAnyOf(message, settersThatMeet(is));
    message.add(pair.before ? " is now required" : " is required");
    // Positional calls are unaffected here: only our builders infer such a
    // result type, or have a field that a hint adds.
    Reach reach = is.kind == FieldKind::Result || !is.position
                      ? Reach{Reach::Omissions}
                      : withBuildersTaking(name, Reach::Omissions);
    report(Severity::Breaking, "required", name, reach, message).replacement =
        is.name;
  } else if (!pair.before) {
    report(Severity::Compatible, "added", name, {},
           {"new optional " + nounOf(is) + " %", {name}});
  } else if (pair.before->isRequired && !is.isRequired) {
    report(Severity::Compatible, "optional", name, {kCalls},
           {"% is no longer required", {is.name}});
  }
}

void SetterComparison::compareType(const Setter &was, const Setter &is) {
  if (was.kind == is.kind && was.takes == is.takes)
    return compareConstraint(was, is);
  auto accepts = [](const Words &takes, StringRef given) {
    return any_of(takes,
                  [&](StringRef type) { return convertsTo(given, type); });
  };
  Words lost, kept, gained;
  for (const std::string &type : was.takes)
    (accepts(is.takes, type) ? kept : lost).push_back(type);
  copy_if(is.takes, std::back_inserter(gained),
          [&](const std::string &type) { return !accepts(was.takes, type); });

  Message message("% ", {is.name});
  if (was.kind != is.kind)
    message.add("changed from " + nounOf(was) + " to " + nounOf(is) + " and ");
  addAnyOf(message.add("now takes "), is.takes);
  Reach reach = withBuildersTaking(was.name, kCalls);
  if (!lost.empty()) {
    addAnyOf(message.add(", not "), lost);
    Change &change =
        report(Severity::Breaking, "retyped", was.name, reach, message);
    if (!kept.empty())
      addAnyOf(change.forSetters.add("; a call of the setter with "), kept)
          .add(" still compiles");
  } else if (was.kind != is.kind || (gained.empty() && !takeTheSame(was, is))) {
    addAnyOf(message.add(", in place of "), was.takes);
    report(Severity::Silent, "retyped", was.name, reach, message);
  } else if (!gained.empty()) {
    report(Severity::Compatible, "widened", was.name, {kCalls}, message);
  } else {
    compareConstraint(was, is);
  }
}

/// Reports a change in the type that the field's getter returns, unless
/// `compareType` has already reported the field as retyped. The changes that it
/// found start at index `first`.
void SetterComparison::compareGetterType(const Setter &was, const Setter &is,
                                         size_t first) {
  bool isOnlyResult = &was == before.findOnlyResult() && after.findOnlyResult();
  if (!classes.describesTraits() || was.returns.empty() || is.returns.empty() ||
      (was.getter.empty() && !isOnlyResult) ||
      areSameType(was.returns, is.returns) ||
      any_of(drop_begin(changes, first),
             [](const Change &change) { return change.kind == "retyped"; }))
    return;
  // Even a narrower type breaks `auto x = op.getX(); x = other;`.
  Reach reach{Reach::Getters | Reach::Accessors};
  if (isOnlyResult)
    reach.flags |= Reach::OnlyResult;
  if (was.unwraps && is.unwraps)
    reach = withBuildersTaking(was.name, reach.flags);
  Change &change =
      report(Severity::Breaking, "getter", was.name, reach,
             {"MLIR's % now returns %, not %",
              {is.getter.empty() ? "getResult" : is.getter,
               withoutRoots(is.returns), withoutRoots(was.returns)}});
  change.gist = {"getters now return %, not %",
                 {withoutRoots(is.returns), withoutRoots(was.returns)}};
}

void SetterComparison::compareNumbers(const Setter &was, const Setter &is) {
  if (!classes.describesTraits() || is.kind != FieldKind::Operand ||
      was.numbers.empty() || is.numbers == was.numbers || is.numbers == "any")
    return;
  report(Severity::Breaking, "numbers", was.name, {Reach::Setters},
         {is.numbers.empty()
              ? "the setter % no longer takes a plain number"
              : "the setter % no longer takes a floating-point number",
          {is.name}});
}

void SetterComparison::compareConstraint(const Setter &was, const Setter &is) {
  std::optional<ConstraintChange> found =
      constraints.compare(was, *before.dialect, is, *after.dialect);
  if (!found)
    return;
  Message message("the constraint of % ", {is.name});
  message.append(found->message);
  Change &change = report(found->severity, "constraint", was.name,
                          found->severity == Severity::Compatible
                              ? Reach()
                              : withAllBuilders(before, Reach::Setters),
                          message);
  change.gist.add("constraints ").append(found->gist);
}

/// Reports a field that now comes before another field that it used to follow.
/// Either the two swapped names, or code that accesses them by index must be
/// updated.
void SetterComparison::compareOrder(const Setter &was, const Setter &is) {
  if (was.kind != is.kind || was.kind == FieldKind::Attribute ||
      was.kind == FieldKind::Property)
    return;
  for (const auto &[otherWas, otherIs, evidence] : pairs) {
    if (!otherWas || !otherIs || otherWas->kind != was.kind ||
        otherIs->kind != is.kind || !otherWas->position || !is.position ||
        !was.position || !otherIs->position)
      continue;
    if (otherWas->position < was.position && otherIs->position > is.position) {
      report(Severity::Silent, "reordered", was.name,
             withBuildersTaking(otherWas->name, Reach::Matches),
             {"the " + nounOf(is) + " % now comes before %",
              {is.name, otherIs->name}});
      return;
    }
  }
}

void SetterComparison::run() {
  for (const SetterPair &pair : pairs) {
    if (pair.before) {
      compareName(pair.before->name, pair);
      for (const std::string &formerName : pair.before->formerNames)
        compareName(formerName, pair);
    }
    if (pair.after)
      compareRequirement(pair);
    if (pair.before && pair.after) {
      reportLostGetter(*pair.before, *pair.after);
      size_t first = changes.size();
      compareType(*pair.before, *pair.after);
      compareGetterType(*pair.before, *pair.after, first);
      compareNumbers(*pair.before, *pair.after);
      compareOrder(*pair.before, *pair.after);
    }
  }
}

void compareSetters(const ClassPair &pair, ConstraintComparer &constraints,
                    std::vector<Change> &changes) {
  SetterComparison(pair, constraints, changes).run();
}

} // namespace mlir::builders::upgrade
