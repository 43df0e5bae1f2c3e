// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Judges each change to an op's setters by what it does to existing calls.

#include "Manifest/Change.h"
#include "Manifest/MatchSetters.h"
#include "Manifest/WordEdits.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace mlir::builder_manifest {
namespace {

class SetterComparison {
public:
  SetterComparison(const Op &before, const Op &after,
                   std::vector<Change> &changes)
      : before(before), after(after), pairs(matchSetters(before, after)),
        changes(changes) {}

  void run();

private:
  void report(Severity severity, StringRef kind, StringRef setter, Reach reach,
              Message message, StringRef replacement = "") {
    changes.push_back({severity, kind, &before, setter.str(), replacement.str(),
                       std::move(message), reach});
  }
  std::string newNameOf(StringRef oldName) const;
  bool meansTheSame(StringRef oldCode, StringRef newCode) const;
  bool oldCallsMeet(const Setter &required) const;

  void compareName(StringRef oldName, const SetterPair &pair);
  void compareRequirement(const SetterPair &pair);
  void compareType(const Setter &was, const Setter &is);
  void compareConstraint(const Setter &was, const Setter &is);
  void compareDefault(const Setter &was, const Setter &is);
  void compareMeaning(const Setter &was, const Setter &is);
  void compareOrder(const Setter &was, const Setter &is);

  const Op &before;
  const Op &after;
  std::vector<SetterPair> pairs;
  std::vector<Change> &changes;
};

} // namespace

static Message &addAnyOf(Message &message, const Words &code) {
  ListSeparator separator(" or ");
  static const Regex root("(^|<)::");
  for (const std::string &each : code)
    message.add(separator).add("%", {root.sub("\\1", each)});
  return message;
}

static std::string nounOf(const Setter &setter) {
  if (setter.kind == "mixed")
    return "mixed list";
  return setter.kind == "result" ? "result type" : setter.kind;
}

std::string SetterComparison::newNameOf(StringRef oldName) const {
  for (const SetterPair &pair : pairs)
    if (pair.before && pair.after && pair.before->name == oldName)
      return pair.after->name;
  return oldName.str();
}

/// Whether two pieces of code differ only in spelling and renamed `$fields`.
bool SetterComparison::meansTheSame(StringRef oldCode,
                                    StringRef newCode) const {
  std::string renamed;
  while (oldCode.contains('$')) {
    auto [text, rest] = oldCode.split('$');
    StringRef name =
        rest.take_while([](char c) { return isAlnum(c) || c == '_'; });
    renamed += (text + "$" + newNameOf(name)).str();
    oldCode = rest.drop_front(name.size());
  }
  return canonicalCode(renamed + oldCode.str()) == canonicalCode(newCode);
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
  std::string now = pair.isGuess ? "is probably now %" : "is now %";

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
    report(Severity::Silent, "reused", name, Reach::Calls, message,
           replacement);
  } else if (!is) {
    Message message("the " + nounOf(*pair.before) + " % is gone", {name});
    for (const SetterPair &other : pairs)
      if (!other.before && other.after->isRequired && replacement.empty())
        message.add("; look at %", {replacement = other.after->name});
    report(Severity::Breaking, "removed", name, Reach::Arguments, message,
           replacement);
  } else if (wasFormerName) {
    report(Severity::Breaking, "removed", name, Reach::Calls,
           {"the former name % is gone; use %", {name, replacement}},
           replacement);
  } else {
    Message message("% " + now, {name, replacement});
    if (forwards)
      message.add(" (the old name still compiles, with a warning)");
    report(Severity::Breaking, "renamed", name, Reach::Calls, message,
           replacement);
  }
}

static Words settersThatMeet(const Setter &required) {
  Words names = {required.name};
  append_range(names, required.alternatives);
  return names;
}

/// Whether each way of meeting one of the old requirements meets this one.
bool SetterComparison::oldCallsMeet(const Setter &required) const {
  Words accepted = settersThatMeet(required);
  return any_of(before.setters, [&](const Setter &was) {
    return was.isRequired &&
           all_of(settersThatMeet(was), [&](const std::string &name) {
             return is_contained(accepted, newNameOf(name));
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
    report(Severity::Breaking, "required", name, Reach::Omissions, message,
           is.name);
  } else if (!pair.before) {
    report(Severity::Compatible, "added", name, Reach::Nothing,
           {"new optional " + nounOf(is) + " %", {name}});
  } else if (pair.before->isRequired && !is.isRequired) {
    report(Severity::Compatible, "optional", name, Reach::Calls,
           {"% is no longer required", {is.name}});
  }
}

/// Whether an argument of the type `given` compiles for a setter that `takes`.
static bool accepts(const Words &takes, StringRef given) {
  // A setter takes an integer of any width, or a float of any.
  static const Regex integer("u?int[0-9]+_t|^(int|unsigned)$|<(int|unsigned)>");
  static const Regex real("float|double");
  static const Regex attribute("[A-Za-z0-9_:]+Attr(Interface)?(>*)$");
  auto canonical = [](StringRef type) {
    return real.sub("real", integer.sub("integer", canonicalCode(type)));
  };
  std::string exact = canonical(given);
  std::string general = attribute.sub("Attribute\\2", exact);
  return any_of(takes, [&](const std::string &type) {
    return canonical(type) == exact || canonical(type) == general;
  });
}

void SetterComparison::compareType(const Setter &was, const Setter &is) {
  Words lost, kept, gained;
  for (const std::string &type : was.takes)
    (accepts(is.takes, type) ? kept : lost).push_back(type);
  copy_if(is.takes, std::back_inserter(gained),
          [&](const std::string &type) { return !accepts(was.takes, type); });

  Message message("% ", {is.name});
  if (was.kind != is.kind)
    message.add("changed from " + nounOf(was) + " to " + nounOf(is) + " and ");
  addAnyOf(message.add("now takes "), is.takes);
  if (!lost.empty()) {
    addAnyOf(message.add(", not "), lost);
    if (!kept.empty())
      addAnyOf(message.add("; a call with "), kept).add(" still compiles");
    report(Severity::Breaking, "retyped", was.name, Reach::Arguments, message);
  } else if (was.kind != is.kind ||
             (gained.empty() && !equal(map_range(was.takes, canonicalCode),
                                       map_range(is.takes, canonicalCode)))) {
    addAnyOf(message.add(", in place of "), was.takes);
    report(Severity::Silent, "retyped", was.name, Reach::Arguments, message);
  } else if (!gained.empty()) {
    report(Severity::Compatible, "widened", was.name, Reach::Calls, message);
  } else {
    compareConstraint(was, is);
  }
}

/// Only words can be compared. Most that change are a rewording or a further
/// alternative, and what they do rule out, the verifier reports.
void SetterComparison::compareConstraint(const Setter &was, const Setter &is) {
  WordEdits edits = findWordEdits(was.constraint, is.constraint);
  if (edits.gained.empty() && edits.lost.empty())
    return;
  report(edits.dropsAChoice ? Severity::Silent : Severity::Compatible,
         "constraint", was.name, Reach::Arguments,
         {"the constraint of % is now %, not %",
          {is.name, is.constraint, was.constraint}});
  Message &gist = changes.back().gist;
  ListSeparator comma;
  gist.add("constraints ");
  for (const std::string &words : edits.lost)
    gist.add(comma).add("lost %", {words});
  for (const std::string &words : edits.gained)
    gist.add(comma).add("gained %", {words});
}

void SetterComparison::compareDefault(const Setter &was, const Setter &is) {
  if (was.isRequired || is.isRequired)
    return;
  // What a hint works out comes before what ODS gives.
  auto defaultOf = [](const Setter &setter) {
    return setter.workedOut.empty() ? setter.defaultValue : setter.workedOut;
  };
  std::string from = defaultOf(was), to = defaultOf(is);
  if (meansTheSame(from, to))
    return;
  Message message("the default of % is now ", {is.name});
  message.add(to.empty() ? "none" : "%", {to});
  message.add(from.empty() ? "; it had none" : ", not %", {from});
  // An op's inference has to agree with its verifier, as the old way had to.
  bool isSameType = (from == "inference" && !to.empty()) ||
                    (to == "inference" && !from.empty());
  report(isSameType ? Severity::Compatible : Severity::Silent, "default",
         was.name, Reach::Omissions, message);
}

void SetterComparison::compareMeaning(const Setter &was, const Setter &is) {
  auto check = [&](StringRef what, const std::string &from,
                   const std::string &to) {
    if (meansTheSame(from, to))
      return;
    Message message(("the " + what + " of % changed from ").str(), {is.name});
    message.add(from.empty() ? "none" : "%", {from});
    message.add(to.empty() ? " to none" : " to %", {to});
    report(Severity::Silent, "meaning", was.name, Reach::Calls, message);
  };
  auto halves = [](const Setter &setter) {
    return setter.sets.empty() ? "" : "$" + join(setter.sets, ", $");
  };
  check("conversion", was.conversion, is.conversion);
  check("block arguments", was.blockArguments, is.blockArguments);
  if (was.kind == is.kind)
    check("halves", halves(was), halves(is));
}

/// Either the two traded names, or code that goes by index must follow.
void SetterComparison::compareOrder(const Setter &was, const Setter &is) {
  if (was.kind != is.kind || was.kind == "attribute" || was.kind == "property")
    return;
  for (const auto &[otherWas, otherIs, isGuess] : pairs) {
    if (!otherWas || !otherIs || otherWas->kind != was.kind ||
        otherIs->kind != is.kind || !otherWas->position || !is.position ||
        !was.position || !otherIs->position)
      continue;
    if (otherWas->position < was.position && otherIs->position > is.position)
      return report(Severity::Silent, "reordered", was.name, Reach::Mentions,
                    {"the " + nounOf(is) + " % now comes before %",
                     {is.name, otherIs->name}});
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
      compareType(*pair.before, *pair.after);
      compareDefault(*pair.before, *pair.after);
      compareMeaning(*pair.before, *pair.after);
      compareOrder(*pair.before, *pair.after);
    }
  }
}

void compareSetters(const Op &before, const Op &after,
                    std::vector<Change> &changes) {
  SetterComparison(before, after, changes).run();
}

} // namespace mlir::builder_manifest
