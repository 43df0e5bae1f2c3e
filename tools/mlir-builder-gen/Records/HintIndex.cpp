// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Implements `HintIndex`, and checks that the ops, classes and traits that
// hints refer to exist.

#include "Records/HintIndex.h"

#include "Records/Compat.h"
#include "mlir/TableGen/Operator.h"
#include "llvm/TableGen/Error.h"

using namespace llvm;

namespace mlir::builders::gen {

static std::string opNameOf(const Record &set) {
  return set.getValue("op") ? nameInIR(*set.getValueAsDef("op"))
                            : textOf(set, "opName");
}

static bool isForTrait(const Record &set) {
  return set.isSubClassOf("TraitHints") || set.isSubClassOf("TraitHintsByName");
}

static const Record *traitOf(const Record &set) {
  if (set.getValue("trait"))
    return recordOf(set, "trait");
  return set.getRecords().getDef(textOf(set, "traitName"));
}

static std::vector<StringRef> exceptedNames(const Record &set) {
  return set.getValue("exceptNames")
             ? set.getValueAsListOfStrings("exceptNames")
             : std::vector<StringRef>();
}

static bool hasTrait(const tblgen::Operator &op, const Record &wanted) {
  if (wanted.isSubClassOf("TraitList"))
    return all_of(wanted.getValueAsListOfDefs("traits"),
                  [&](const Record *member) { return hasTrait(op, *member); });
  // Compare interfaces by name, since DeclareOpInterfaceMethods creates a new
  // record for the same interface.
  std::string interface = textOf(wanted, "cppInterfaceName");
  return any_of(op.getTraits(), [&](const tblgen::Trait &trait) {
    const Record &def = trait.getDef();
    return &def == &wanted ||
           (!interface.empty() &&
            textOf(def, "cppInterfaceName") == interface &&
            textOf(def, "cppNamespace") == textOf(wanted, "cppNamespace"));
  });
}

static bool applies(const Record &set, const tblgen::Operator &op) {
  const Record &def = op.getDef();
  if ((set.getValue("except") &&
       is_contained(set.getValueAsListOfDefs("except"), &def)) ||
      is_contained(exceptedNames(set), op.getOperationName()))
    return false;
  if (isForTrait(set))
    return dialectNameOf(set, "dialect") == op.getDialectName() &&
           hasTrait(op, *traitOf(set));
  return def.isSubClassOf(set.getValueAsString("className"));
}

void HintIndex::reportStale(const Record &set, const Twine &problem) const {
  if (!mayBeStale(set))
    PrintFatalError(set.getLoc(), problem);
  skipped.add(set.getLoc(), "these hints", problem.str());
}

bool HintIndex::checkOpExists(const Record &set, StringRef opName) const {
  if (conditions.hasOp(opName))
    return true;
  // The warning for another dialect's op comes with that dialect's header.
  if (!mayBeStale(set) || opName.split('.').first == dialect)
    reportStale(set,
                "hints name the op '" + opName + "', which is not defined");
  return false;
}

bool HintIndex::checkShared(const Record &set) const {
  for (StringRef name : exceptedNames(set))
    if (!isShipped(set))
      checkOpExists(set, name);
  if (isForTrait(set)) {
    std::string hinted = dialectNameOf(set, "dialect");
    if (none_of(definitionsOf(set.getRecords(), "Dialect"),
                [&](const Record *def) {
                  return textOf(*def, "name") == hinted;
                })) {
      reportStale(set, "hints name the dialect '" + hinted +
                           "', which is not defined");
      return false;
    }
    std::string name = textOf(set, "traitName");
    if (!traitOf(set))
      reportStale(set, name.empty() ? "these hints name no trait"
                                    : "hints name the trait '" + name +
                                          "', which is not defined");
    return traitOf(set);
  }
  if (!set.isSubClassOf("OpClassHints"))
    PrintFatalError(set.getLoc(),
                    "these hints don't say which ops they are "
                    "for; use OpHints, OpClassHints or TraitHints");
  std::string name = textOf(set, "className");
  const Record *opClass = set.getRecords().getClass(name);
  if (!opClass) {
    reportStale(set,
                "hints name the op class '" + name + "', which is not defined");
    return false;
  }
  // A mixin class need not derive from `Op` itself, as long as some op derives
  // from it.
  if (opClass->isSubClassOf("Op") ||
      any_of(definitionsOf(set.getRecords(), name),
             [](const Record *def) { return def->isSubClassOf("Op"); }))
    return true;
  reportStale(set,
              "hints name the class '" + name + "', from which no op derives");
  return false;
}

HintIndex::HintIndex(const RecordKeeper &records, StringRef dialect,
                     const Conditions &conditions, SkippedHints &skipped)
    : dialect(dialect), conditions(conditions), skipped(skipped) {
  for (const Record *set : definitionsOf(records, "BuilderHintSet")) {
    if (!conditions.holdFor(*set))
      continue;
    if (!set->getValue("op") && !set->getValue("opName")) {
      if (checkShared(*set))
        shared.push_back({set, readHints(*set)});
      continue;
    }
    std::string opName = opNameOf(*set);
    if (!checkOpExists(*set, opName))
      continue;
    if (set->getValue("className"))
      subclasses[opName].push_back(set);
    else
      append_range(own[opName], readHints(*set));
  }
}

std::vector<Hint> HintIndex::hintsFor(const tblgen::Operator &op) {
  std::vector<Hint> hints;
  for (SharedHints &set : shared) {
    if (!applies(*set.record, op))
      continue;
    set.isUsed = true;
    append_range(hints, set.hints);
  }
  if (auto found = own.find(op.getOperationName()); found != own.end())
    append_range(hints, found->second);
  return hints;
}

void HintIndex::checkAllUsed() const {
  for (const SharedHints &set : shared)
    if (!set.isUsed && isForTrait(*set.record) &&
        dialectNameOf(*set.record, "dialect") == dialect)
      reportStale(*set.record, "these hints are unused: no op of '" + dialect +
                                   "' has the trait");
}

} // namespace mlir::builders::gen
