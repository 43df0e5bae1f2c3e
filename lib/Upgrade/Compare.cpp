// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Implements `compare`. It finds whether each class was kept, moved, renamed,
// removed or added, and runs the steps of Comparisons.h on each class that
// exists in both versions. It also lists the dialects that it couldn't compare.

#include "Upgrade/Comparisons.h"
#include "Upgrade/MatchClasses.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringMap.h"

using namespace llvm;

namespace mlir::builders::upgrade {
namespace {

class Comparer {
public:
  Comparer(const Manifests &before, const Manifests &after);
  std::vector<Change> run();

private:
  Change &report(Severity severity, StringRef kind, const Class &subject,
                 Message message, unsigned reach = Reach::Mentions) {
    changes.push_back(
        {severity, kind, &subject, "", std::move(message), {reach}});
    return changes.back();
  }
  bool isCompared(const Class &subject) const;
  Classes onlyIn(const Manifests &these, const Manifests &others) const;
  const Succession *findSuccession(const Class &removed) const;

  void compareMembers(const Class &was, const Class &is);
  void noteNewNameInIR(Change &change, const Class &is, bool isSure) const;
  void compareKept(const Class &was, const Class &is);
  void reportMove(const Class &was, const Class &is, bool isSure);
  void reportRemoval(const Class &was, const MergeTargets &mergeTargets);
  void reportAbsorptions();

  const Manifests &before;
  const Manifests &after;
  StringMap<const Class *> newOpsByName;
  /// Maps an op's name to the names of the ops that it replaced.
  std::map<std::string, Words> absorbed;
  ConstraintComparer constraints;
  std::vector<Change> changes;
};

} // namespace

Comparer::Comparer(const Manifests &before, const Manifests &after)
    : before(before), after(after) {
  for (const Class &each : make_second_range(after.classes))
    if (each.kind == Class::Kind::Op && !each.isSubclass)
      newOpsByName[each.name] = &each;
}

/// Whether the manifests of both sides cover `subject`, so that its absence
/// from one side means that this version of MLIR lacks it.
bool Comparer::isCompared(const Class &subject) const {
  const std::string &dialect = subject.dialect->name;
  return all_of(ArrayRef({&before, &after}), [&](const Manifests *side) {
    auto found = side->dialects.find(dialect);
    return found == side->dialects.end()
               ? side->accountsFor(dialect)
               : found->second || subject.kind == Class::Kind::Op;
  });
}

/// Whether a class of `dialect` may be missing from `others` only because part
/// of the dialect couldn't be read there. An omission that both sides share
/// doesn't count: two checkouts lack the same generated ops, so they can still
/// be compared.
static bool mayBeOmitted(const std::string &dialect, const Manifests &these,
                         const Manifests &others) {
  return any_of(others.omissions, [&](const Omission &omission) {
    return omission.dialect == dialect &&
           none_of(these.omissions, [&](const Omission &each) {
             return each.dialect == dialect && each.reason == omission.reason;
           });
  });
}

Classes Comparer::onlyIn(const Manifests &these,
                         const Manifests &others) const {
  Classes classes;
  for (const auto &[cppClass, each] : these.classes)
    if (!others.classes.count(cppClass) &&
        !others.otherClasses.count(cppClass) && isCompared(each) &&
        !mayBeOmitted(each.dialect->name, these, others))
      classes.push_back(&each);
  return classes;
}

const Succession *Comparer::findSuccession(const Class &removed) const {
  auto found = after.successions.find(removed.name);
  return found == after.successions.end() || removed.isSubclass
             ? nullptr
             : &found->second;
}

void Comparer::compareMembers(const Class &was, const Class &is) {
  if (was.kind == Class::Kind::Enum || is.kind == Class::Kind::Enum)
    return compareCases(was, is, changes);
  ClassPair pair(was, is);
  size_t first = changes.size();
  compareSetters(pair, constraints, changes);
  compareSignatures(pair, changes, first);
  compareCode(pair, changes);
  compareTraits(pair, changes);
  compareIR(pair, changes, first);
}

/// If the class's name in the IR has changed, marks `change` as affecting .mlir
/// files, and records the new name if it is safe to rewrite to it.
void Comparer::noteNewNameInIR(Change &change, const Class &is,
                               bool isSure) const {
  const Class &was = *change.subject;
  if (was.nameInIR == is.nameInIR)
    return;
  change.reach.flags |= Reach::NamesInIR;
  // If an op still has the old name, a second run of the rewrite would rename
  // the wrong op.
  if (isSure && !newOpsByName.count(was.nameInIR))
    change.newNameInIR = is.nameInIR;
}

void Comparer::compareKept(const Class &was, const Class &is) {
  if (was.name != is.name) {
    Change &change = report(Severity::Silent, "renamed", was,
                            {"% now builds %", {was.cppClass, is.name}});
    change.replacement = is.name;
    // A subclass builds a special case of a more general op, so replacing the
    // name alone doesn't give equivalent IR.
    noteNewNameInIR(change, is, /*isSure=*/!is.isSubclass);
    absorbed[is.name].push_back(was.name);
  } else if (!was.nameInIR.empty() && !is.nameInIR.empty() &&
             was.nameInIR != is.nameInIR) {
    noteNewNameInIR(
        report(Severity::Breaking, "syntax", was,
               {"in the IR, % is now %", {was.nameInIR, is.nameInIR}},
               /*reach=*/0),
        is, /*isSure=*/true);
  }
  compareMembers(was, is);
}

void Comparer::reportMove(const Class &was, const Class &is, bool isSure) {
  bool hasMoved = was.dialect->name != is.dialect->name;
  Message message;
  if (was.kind != Class::Kind::Op)
    message = {isSure ? "is now %" : "is probably now %", {is.cppClass}};
  else if (hasMoved)
    message = {isSure ? "moved to %; use %" : "probably moved to %; use %",
               {is.name, is.cppClass}};
  else if (was.name == is.name)
    message = {"its class % is now %", {was.cppClass, is.cppClass}};
  else
    message = {isSure ? "is now %; use %" : "is probably now %; use %",
               {is.name, is.cppClass}};
  Change &change =
      report(Severity::Breaking, hasMoved ? "moved" : "renamed", was, message);
  change.replacement = is.name;
  change.newClass = &is;
  change.isMechanical = isSure;
  noteNewNameInIR(change, is, isSure);
  compareMembers(was, is);
}

void Comparer::reportRemoval(const Class &was,
                             const MergeTargets &mergeTargets) {
  bool isOp = was.kind == Class::Kind::Op;
  Change &change =
      report(Severity::Breaking, "removed", was,
             isOp ? Message("removed, with its class %", {was.cppClass})
                  : Message("the " + was.noun().str() + " is gone"),
             Reach::Mentions | Reach::NamesInIR);
  if (const Succession *succession = findSuccession(was)) {
    change.replacement = succession->successor;
    change.message.add("; use %", {change.replacement});
    if (!succession->advice.empty())
      change.message.add(" (" + succession->advice + ")");
    absorbed[change.replacement].push_back(was.name);
  } else if (!after.dialects.count(was.dialect->name)) {
    change.gist = {"classes went with the dialect %", {was.dialect->name}};
    change.message.add(", as is all of the dialect %", {was.dialect->name});
  } else if (const Class *nearest = isOp ? mergeTargets.find(was) : nullptr) {
    change.message.add("; look at %", {change.replacement = nearest->name});
  }
}

/// Reports each op that replaced another op and gained an optional field.
/// Existing patterns for that op now also match IR that they weren't written
/// for.
void Comparer::reportAbsorptions() {
  for (const auto &[name, gone] : absorbed) {
    const Class *is = newOpsByName.lookup(name);
    const Class *was = is ? before.find(is->cppClass) : nullptr;
    if (!was)
      continue;
    Words gained;
    for (const SetterPair &pair : matchSetters(*was, *is))
      if (!pair.before && !pair.after->isRequired && pair.after->position)
        gained.push_back(pair.after->name);
    if (!gained.empty())
      report(Severity::Silent, "absorbed", *was,
             Message("now also does the job of ")
                 .addList(gone, " and ")
                 .add("; code that matches it must check the new ")
                 .addList(gained, " and "),
             Reach::Matches);
  }
}

std::vector<Change> Comparer::run() {
  for (const auto &[cppClass, was] : before.classes)
    if (const Class *is = after.find(cppClass))
      compareKept(was, *is);

  // A successor is guessed only where no hint names one.
  Classes removed, succeeded, added = onlyIn(after, before);
  for (const Class *was : onlyIn(before, after)) {
    const Succession *hint = findSuccession(*was);
    const Class *is = hint ? newOpsByName.lookup(hint->successor) : nullptr;
    if (is && hint->isRename) {
      reportMove(*was, *is, /*isSure=*/true);
      erase(added, is);
    } else {
      (hint ? succeeded : removed).push_back(was);
    }
  }
  for (const Match &match : takeSuccessors(removed, added, before, after))
    reportMove(*match.before, *match.after, match.isSure);
  MergeTargets mergeTargets(after, added);
  for (const Class *was : concat<const Class *>(removed, succeeded))
    reportRemoval(*was, mergeTargets);
  reportAbsorptions();
  for (const Class *is : added) {
    Change &change = report(Severity::Compatible, "added", *is,
                            {"new " + is->noun().str()}, /*reach=*/0);
    if (!before.dialects.count(is->dialect->name))
      change.gist = {"classes came with the dialect %", {is->dialect->name}};
  }
  return std::move(changes);
}

static std::vector<Change> sorted(ArrayRef<Change> changes) {
  SmallVector<const Change *> order(make_pointer_range(changes));
  auto key = [](const Change *change) {
    const Class &subject = *change->subject;
    return std::make_tuple(change->severity, StringRef(subject.name),
                           subject.isSubclass, StringRef(subject.cppClass),
                           StringRef(change->setter), change);
  };
  llvm::sort(order, [&](auto *lhs, auto *rhs) { return key(lhs) < key(rhs); });
  auto inOrder = make_pointee_range(order);
  return {inOrder.begin(), inOrder.end()};
}

static std::vector<Gap> findGaps(const Manifests &before,
                                 const Manifests &after) {
  std::map<std::string, bool> areDetailed = before.dialects;
  for (const auto &[dialect, isDetailed] : after.dialects)
    areDetailed.try_emplace(dialect, true).first->second &= isDetailed;
  std::set<std::string> withoutTraits;
  std::vector<Gap> gaps;
  for (const Manifests *side : {&before, &after}) {
    for (const Class &each : make_second_range(side->classes))
      if (!each.dialect->describesTraits)
        withoutTraits.insert(each.dialect->name);
    for (const auto &[dialect, reason] : side->omissions)
      if (none_of(gaps, [&, &name = dialect](const Gap &gap) {
            return gap.name == name;
          }))
        gaps.push_back({"unread", dialect, {reason}});
  }
  for (const auto &[dialect, isDetailed] : areDetailed) {
    auto addTooOld = [&, &name = dialect](const std::string &what) {
      gaps.push_back({"details",
                      name,
                      {"a manifest is too old to hold " + what},
                      before.mlirVersions == after.mlirVersions});
    };
    auto lacks = [&name = dialect](const Manifests &side) {
      return !side.accountsFor(name) && !side.omitsFrom(name);
    };
    if (lacks(before))
      gaps.push_back({"dialect", dialect, {"no manifest in OLD"}});
    else if (lacks(after))
      gaps.push_back({"dialect", dialect, {"no manifest in NEW"}});
    else if (!isDetailed)
      addTooOld("MLIR's builders, enums, attributes and types");
    else if (withoutTraits.count(dialect))
      addTooOld("traits, getters' types and assembly formats");
  }
  return gaps;
}

Comparison compare(const Manifests &before, const Manifests &after) {
  return {sorted(Comparer(before, after).run()), findGaps(before, after)};
}

} // namespace mlir::builders::upgrade
