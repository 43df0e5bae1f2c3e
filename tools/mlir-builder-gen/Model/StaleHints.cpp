// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Skips the shipped hints that don't match an op, together with the hints that
// depend on them. Any field that a skipped hint would have computed becomes
// required, so the builder never silently creates a different op.

#include "Model/StaleHints.h"

#include "Model/Names.h"
#include "Model/Snippet.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/TableGen/Error.h"

using namespace llvm;

namespace mlir::builders::gen {

void SkippedHints::add(ArrayRef<SMLoc> loc, const std::string &hint,
                       const std::string &problem) {
  auto earlier = find_if(entries, [&](const Entry &entry) {
    return entry.loc.data() == loc.data() && entry.hint == hint;
  });
  if (earlier == entries.end())
    entries.push_back({loc, hint, problem});
  else
    ++earlier->numOtherOps;
}

std::vector<Warning> SkippedHints::warnings() const {
  std::vector<Warning> all;
  for (const Entry &entry : entries) {
    std::string text =
        "skipping " + entry.hint + " on this MLIR: " + entry.firstProblem;
    if (entry.numOtherOps)
      text += " (likewise for " + utostr(entry.numOtherOps) + " more)";
    all.push_back({entry.loc, text});
  }
  return all;
}

static std::string nameOf(const Hint &hint) {
  return hint.className + "<\"" + hint.target + "\">";
}

static bool mentions(const Hint &hint, StringRef field) {
  auto isField = [&](StringRef name) {
    return !name.empty() && setterName(name) == setterName(field);
  };
  bool found = isField(hint.target) || isField(hint.argument);
  expandPlaceholders(hint.code, [&](StringRef name) {
    found |= isField(name);
    return "";
  });
  return found;
}

static bool mustGoWith(const Hint &hint, const Hint &stale) {
  // The hint uses a field or a name that the stale hint introduced.
  if ((stale.newField && mentions(hint, stale.target)) ||
      (stale.kind == Hint::Kind::SetterName && mentions(hint, stale.setter)))
    return true;
  // The hint adds a setter whose value only the stale hint reads or converts.
  return (hint.kind == Hint::Kind::ExtraField &&
          mentions(stale, hint.target)) ||
         ((hint.kind == Hint::Kind::PlainValue ||
           hint.kind == Hint::Kind::AlsoTakes) &&
          stale.kind == Hint::Kind::Conversion && hint.target == stale.target);
}

/// Removes the hint at `index` and all hints that depend on it, and returns
/// them.
static std::vector<Hint> extractWithDependents(std::vector<Hint> &hints,
                                               size_t index) {
  std::vector<Hint> stale = {hints[index]};
  hints.erase(hints.begin() + static_cast<ptrdiff_t>(index));
  for (size_t next = 0; next != stale.size(); ++next) {
    std::vector<Hint> kept;
    for (const Hint &hint : hints)
      (hint.mayBeStale && mustGoWith(hint, stale[next]) ? stale : kept)
          .push_back(hint);
    hints = std::move(kept);
  }
  return stale;
}

/// Whether `field` could be the target of `stale` under a new name.
static bool mayBeRenamedTarget(const Field &field, const Hint &stale,
                               ArrayRef<Hint> kept) {
  if (stale.kind != Hint::Kind::Default)
    return stale.kind != Hint::Kind::Required &&
           field.kind == FieldKind::Region;
  bool isValue = field.kind == FieldKind::Operand ||
                 field.kind == FieldKind::Attribute ||
                 field.kind == FieldKind::Result;
  return isValue && field.defaultValue.empty() &&
         none_of(kept,
                 [&](const Hint &hint) { return mentions(hint, field.name); });
}

/// Makes the field that `stale` would have computed required. If the op has no
/// field of that name, this applies to each field that it may have become.
static void requireInstead(Op &op, const Hint &stale,
                           MutableArrayRef<Hint> kept) {
  bool givesArguments = stale.kind == Hint::Kind::BlockArguments;
  if (!givesArguments &&
      !is_contained({Hint::Kind::Default, Hint::Kind::Body,
                     Hint::Kind::EntryBlock, Hint::Kind::Required},
                    stale.kind))
    return;
  for (Hint &hint : reverse(kept)) {
    // A field that a hint declares is only added to the op when the hints are
    // applied again, so mark it in the hint.
    if (hint.newField && setterName(hint.target) == setterName(stale.target)) {
      hint.newField->isRequired = true;
      return;
    }
  }
  std::optional<unsigned> target = op.findField(stale.target);
  for (auto [index, field] : enumerate(op.fields)) {
    if (target ? index != *target : !mayBeRenamedTarget(field, stale, kept))
      continue;
    if (givesArguments)
      field.needsArgumentTypes = field.kind == FieldKind::Region;
    else if (!field.isWorkedOut && field.origin == Origin::Ods &&
             !(field.kind == FieldKind::Region && field.isList()))
      field.isRequired = true;
  }
}

void completeOp(Op &op, std::vector<Hint> &hints, SkippedHints &skipped) {
  bool maySkip =
      any_of(hints, [](const Hint &hint) { return hint.mayBeStale; });
  Op plain = maySkip ? op : Op();
  while (std::optional<HintFault> fault = applyHints(op, hints)) {
    if (!hints[fault->index].mayBeStale)
      PrintFatalError(hints[fault->index].loc, fault->problem);
    std::vector<Hint> stale = extractWithDependents(hints, fault->index);
    std::string names = nameOf(stale.front());
    if (stale.size() > 1)
      names += " (and with it " +
               join(map_range(drop_begin(stale), nameOf), ", ") + ")";
    skipped.add(stale.front().loc, names, fault->problem);
    for (const Hint &hint : stale) {
      // Nothing is required for a field whose declaration is skipped too.
      if (none_of(stale, [&](const Hint &other) {
            return other.newField && other.target == hint.target;
          }))
        requireInstead(plain, hint, hints);
    }
    op = plain;
  }
}

bool completeSubclass(Op &op, ArrayRef<Hint> hints, SkippedHints &skipped) {
  std::optional<HintFault> fault = applyHints(op, hints);
  if (!fault)
    return true;
  const Hint &hint = hints[fault->index];
  if (!hint.mayBeStale)
    PrintFatalError(hint.loc, fault->problem);
  skipped.add(hint.loc, "the builder of " + op.className, fault->problem);
  return false;
}

} // namespace mlir::builders::gen
