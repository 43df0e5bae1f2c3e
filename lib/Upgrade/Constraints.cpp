// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Judges a change to a constraint from its predicate and its summary. MLIR
// often rewrites either of them without changing what it means. So the
// predicates decide if they can be proved equivalent or the new one stricter.
// Otherwise a change is reported only if the summary has changed too.

#include "Upgrade/Constraints.h"

#include "Support/Diff.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace mlir::builders::upgrade {

namespace {

/// The distinct runs of words that appear in only one of two summaries,
/// ignoring case.
struct WordEdits {
  Words gained, lost;
  /// True if an alternative ("or ...") was removed, or some words were replaced
  /// by others.
  bool dropsAChoice = false;
};

} // namespace

static void addRun(SmallVectorImpl<StringRef> &run, Words &runs) {
  if (std::string text = join(run, " ");
      !text.empty() && !is_contained(runs, text))
    runs.push_back(text);
  run.clear();
}

static WordEdits findWordEdits(StringRef before, StringRef after) {
  SmallVector<StringRef> olds, news, lost, gained;
  SplitString(before, olds, " ,");
  SplitString(after, news, " ,");
  std::vector<support::DiffItem> items =
      support::diff(olds, news, /*ignoresCase=*/true);
  items.push_back({' ', ""});
  WordEdits edits;
  for (auto [mark, word] : items) {
    if (mark != ' ') {
      (mark == '-' ? lost : gained).push_back(word);
      continue;
    }
    edits.dropsAChoice |=
        is_contained(lost, "or") || (!lost.empty() && !gained.empty());
    addRun(lost, edits.lost);
    addRun(gained, edits.gained);
  }
  if (after == "any type" || after == "any attribute")
    edits.dropsAChoice = false;
  return edits;
}

static std::optional<Severity>
judge(const std::optional<PredicateRelation> &relation, const WordEdits &edits,
      bool isOfInterface) {
  bool isReworded = !edits.gained.empty() || !edits.lost.empty();
  if (relation && relation->addsNothing)
    return Severity::Stricter;
  if (!isReworded)
    return std::nullopt;
  if (!edits.dropsAChoice || (relation && relation->keepsAll))
    return Severity::Compatible;
  return !relation || !relation->areDisjoint || isOfInterface
             ? Severity::Stricter
             : Severity::Silent;
}

std::optional<ConstraintChange>
ConstraintComparer::compare(const Setter &was, const Dialect &before,
                            const Setter &is, const Dialect &after) {
  auto predicateOf = [](const Setter &setter, const Dialect &dialect) {
    auto found = dialect.predicates.find(setter.predicate);
    return found == dialect.predicates.end() ? nullptr : &found->second;
  };
  const json::Value *from = predicateOf(was, before),
                    *to = predicateOf(is, after);
  auto [relation, isNew] = relations.try_emplace({from, to});
  if (isNew && from && to)
    relation->second =
        *from == *to ? PredicateRelation{true, true} : relate(*from, *to);
  if (relation->second
          ? relation->second->keepsAll && relation->second->addsNothing
          : was.constraint == is.constraint)
    return std::nullopt;
  WordEdits edits = findWordEdits(was.constraint, is.constraint);
  // ODS summarizes an interface constraint as "... instance". Any class may
  // implement an interface, so such a constraint is never treated as disjoint
  // from another.
  bool isOfInterface = StringRef(was.constraint).contains(" instance") ||
                       StringRef(is.constraint).contains(" instance");
  std::optional<Severity> severity =
      judge(relation->second, edits, isOfInterface);
  if (!severity)
    return std::nullopt;
  if (edits.gained.empty() && edits.lost.empty())
    return ConstraintChange{
        *severity,
        {"accepts less, although its description is still %", {is.constraint}},
        {"accept less, although their descriptions are unchanged"}};
  Message gist;
  ListSeparator comma;
  for (const std::string &words : edits.lost)
    gist.add(comma).add("lost %", {words});
  for (const std::string &words : edits.gained)
    gist.add(comma).add("gained %", {words});
  return ConstraintChange{
      *severity, {"is now %, not %", {is.constraint, was.constraint}}, gist};
}

} // namespace mlir::builders::upgrade
