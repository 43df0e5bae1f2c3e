// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Compares two versions of an enum, and reports the cases that were removed,
// renamed, renumbered or added. Compare.cpp calls this.

#include "Upgrade/Comparisons.h"
#include "Upgrade/Spelling.h"

using namespace llvm;

namespace mlir::builders::upgrade {

/// Returns the added case whose name differs from that of `was` only in case
/// and underscores, or else one with the same value. Returns null if there is
/// neither.
static const Setter *findHeir(const Setter &was, const Class &before,
                              const Class &after) {
  const Setter *heir = nullptr;
  for (const Setter &is : after.setters) {
    if (before.findSetter(is.name))
      continue;
    if (lettersOf(is.name) == lettersOf(was.name))
      return &is;
    if (is.position == was.position)
      heir = &is;
  }
  return heir;
}

void compareCases(const Class &before, const Class &after,
                  std::vector<Change> &changes) {
  std::set<const Setter *> heirs;
  Words renumbered;
  for (const Setter &was : before.setters) {
    if (const Setter *is = after.findSetter(was.name)) {
      if (is->position != was.position)
        renumbered.push_back(was.name);
      continue;
    }
    Change change{Severity::Breaking,
                  "removed",
                  &before,
                  was.name,
                  {"the case % is gone", {was.name}},
                  {Reach::Setters}};
    if (const Setter *heir = findHeir(was, before, after)) {
      heirs.insert(heir);
      change.kind = "renamed";
      change.replacement = heir->name;
      change.isMechanical = lettersOf(heir->name) == lettersOf(was.name);
      change.message = {change.isMechanical ? "the case % is now %"
                                            : "the case % is probably now %",
                        {was.name, heir->name}};
    }
    changes.push_back(change);
  }
  if (!renumbered.empty())
    changes.push_back(
        {Severity::Silent,
         "renumbered",
         &before,
         "",
         Message("other numbers now stand for ").addList(renumbered, ", "),
         {Reach::Casts}});
  Words added;
  for (const Setter &is : after.setters)
    if (!before.findSetter(is.name) && !heirs.count(&is))
      added.push_back(is.name);
  if (!added.empty())
    changes.push_back({Severity::Compatible,
                       "widened",
                       &before,
                       "",
                       Message("new cases: ").addList(added, ", "),
                       {}});
}

} // namespace mlir::builders::upgrade
