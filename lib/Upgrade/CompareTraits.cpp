// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Compares what two versions of an op are, apart from their fields: the traits,
// interfaces, memory effects and results. Code usually still compiles after
// such a change, so the report is the only warning that users get.

#include "Upgrade/Comparisons.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace mlir::builders::upgrade {
namespace {

class TraitComparison {
public:
  TraitComparison(const ClassPair &classes, std::vector<Change> &changes)
      : classes(classes), before(classes.before), after(classes.after),
        changes(changes) {}

  void compareResults();
  void compareSegments();
  void compareEffects();
  void compareList(Words Class::*list, const std::string &noun);

private:
  Change &report(Severity severity, StringRef kind, Message message,
                 Reach reach) {
    changes.push_back(
        {severity, kind, &before, "", std::move(message), std::move(reach)});
    return changes.back();
  }

  const ClassPair &classes;
  const Class &before;
  const Class &after;
  std::vector<Change> &changes;
};

} // namespace

static constexpr unsigned kEverywhere = Reach::Mentions | Reach::NamesInIR;

static size_t countResults(const Class &op) {
  return count_if(op.setters, [](const Setter &each) {
    return each.kind == FieldKind::Result && each.position;
  });
}

void TraitComparison::compareResults() {
  if (before.findOnlyResult() && !after.findOnlyResult()) {
    report(Severity::Breaking, "results",
           {"no longer has exactly one result, so it has no % and doesn't "
            "convert to a %",
            {"getType", "Value"}},
           {Reach::Mentions});
    return;
  }
  if (countResults(after) <= countResults(before))
    return;
  for (const auto &[was, is, evidence] : classes.setters) {
    if (was || is->kind != FieldKind::Result || !is->position)
      continue;
    // A new optional result doesn't affect the calls and the IR that omit it.
    bool isSingle = is->arity == manifest::Arity::Single;
    report(Severity::Silent, "results",
           {isSingle
                ? "gained the result %; code that creates the op may have "
                  "to use it, and code that replaces the op must provide it"
                : "may now have the result %, which code that replaces "
                  "the op must provide",
            {is->name}},
           {isSingle ? kEverywhere : unsigned{Reach::Matches}});
  }
}

/// Reports an op that now needs segment sizes, or a different number of them. A
/// collective builder takes one flat list and doesn't set the sizes, so its
/// callers have to.
void TraitComparison::compareSegments() {
  for (auto [trait, attribute] :
       {std::pair("AttrSizedOperandSegments", "operandSegmentSizes"),
        std::pair("AttrSizedResultSegments", "resultSegmentSizes")}) {
    if (!is_contained(after.traits, trait))
      continue;
    FieldKind kind = StringRef(attribute).starts_with("operand")
                         ? FieldKind::Operand
                         : FieldKind::Result;
    bool isNew = !is_contained(before.traits, trait);
    auto countFields = [&](const Class &op) {
      return count_if(op.setters, [&](const Setter &each) {
        return each.kind == kind && each.position;
      });
    };
    if (!isNew && countFields(before) == countFields(after))
      continue;
    Reach reach{Reach::GenericIR};
    for (const Signature &signature : before.signatures)
      if (signature.kind == Signature::Kind::Collective)
        reach.positional.push_back({&signature});
    report(Severity::Silent, "segments",
           {isNew ? "now needs %, which the builder that takes all operands as "
                    "one list doesn't set"
                  : "its % has a different length, which matters to callers of "
                    "the builder that takes all operands as one list",
            {attribute}},
           reach);
  }
}

/// Whether canonicalization erases the op when its results are unused.
static bool isErasedIfUnused(const Class &op) {
  return !op.effects.empty() && !is_contained(op.traits, "IsTerminator") &&
         all_of(op.effects, [](StringRef effect) {
           return is_contained({"none", "read", "allocate"}, effect);
         });
}

void TraitComparison::compareEffects() {
  if (before.effects == after.effects)
    return;
  auto describe = [](const Class &op) {
    return op.effects.empty() ? Message("unknown")
                              : Message().addList(op.effects, " and ");
  };
  Message effects("are now ");
  effects.append(describe(after)).add(", not ").append(describe(before));
  // "custom" effects are computed in C++, and may well be the same ones that
  // ODS used to list, so they don't count as a loss.
  bool gains = isErasedIfUnused(after) && !isErasedIfUnused(before);
  bool loses = isErasedIfUnused(before) && !isErasedIfUnused(after) &&
               after.effects != Words{"custom"};
  if (gains)
    effects.add(", so an unused op is erased");
  if (loses)
    effects.add(", so an unused op is no longer erased");
  bool matters = gains || loses;
  report(matters ? Severity::Silent : Severity::Compatible, "effects",
         Message("its memory effects ").append(effects),
         {matters ? kEverywhere : 0})
      .gist = Message("ops' memory effects ").append(effects);
}

/// Whether another step already reports the consequences of this trait or
/// interface, such as changed builders or memory effects.
static bool isReportedOtherwise(StringRef name) {
  return name.starts_with("AttrSized") || name.starts_with("SameVariadic") ||
         name.ends_with("SpeculatableImplTrait") ||
         is_contained({"MemoryEffectOpInterface", "HasRecursiveMemoryEffects",
                       "InferTypeOpAdaptor"},
                      name);
}

/// Whether the trait only adds a check to the verifier.
static bool onlyVerifies(StringRef name) {
  return any_of(ArrayRef<StringRef>({"Same", "HasParent", "HasAncestor",
                                     "OperandsAre", "ResultsAre"}),
                [&](StringRef start) { return name.starts_with(start); });
}

void TraitComparison::compareList(Words Class::*list, const std::string &noun) {
  auto add = [&](Severity severity, const std::string &verb,
                 const std::string &name, Reach reach) {
    Message message(verb + " the " + noun + " %", {name});
    report(severity, "trait", message, std::move(reach)).gist =
        Message("ops ").append(message);
  };
  for (const std::string &name : before.*list) {
    if (is_contained(after.*list, name) || isReportedOtherwise(name))
      continue;
    if (onlyVerifies(name))
      add(Severity::Compatible, "lost", name, {});
    else
      add(Severity::Silent, "lost", name, {Reach::Mentions});
  }
  for (const std::string &name : after.*list) {
    if (is_contained(before.*list, name) || isReportedOtherwise(name))
      continue;
    if (name == "IsTerminator" || name == "IsIsolatedFromAbove")
      add(Severity::Silent, "gained", name, {kEverywhere});
    else if (onlyVerifies(name))
      add(Severity::Stricter, "gained", name,
          withAllBuilders(before, Reach::Omissions));
    else
      add(Severity::Compatible, "gained", name, {});
  }
}

void compareTraits(const ClassPair &pair, std::vector<Change> &changes) {
  if (pair.before.kind != Class::Kind::Op || !pair.describesTraits())
    return;
  TraitComparison comparison(pair, changes);
  comparison.compareResults();
  comparison.compareSegments();
  comparison.compareEffects();
  comparison.compareList(&Class::traits, "trait");
  comparison.compareList(&Class::interfaces, "interface");
}

} // namespace mlir::builders::upgrade
