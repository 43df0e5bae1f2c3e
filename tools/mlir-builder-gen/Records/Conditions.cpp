// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Implements Conditions.h, by evaluating the `HintCondition` records of
// Hints.td against the ops that were read.

#include "Records/Conditions.h"

#include "Records/Readers.h"

using namespace llvm;

namespace mlir::builders::gen {

std::string nameInIR(const Record &op) {
  std::string dialect = dialectNameOf(op, "opDialect");
  return (dialect.empty() ? "" : dialect + ".") + textOf(op, "opName");
}

Conditions::Conditions(const RecordKeeper &records) {
  for (const Record *op : definitionsOf(records, "Op"))
    ops[nameInIR(*op)] = op;
}

/// Null if the op has no such field.
static const Record *findConstraint(const Record &op, StringRef field) {
  for (StringRef dagName : {"arguments", "results", "regions", "successors"}) {
    const DagInit *dag = op.getValueAsDag(dagName);
    for (unsigned index = 0; index != dag->getNumArgs(); ++index) {
      const auto *def = dyn_cast<DefInit>(dag->getArg(index));
      if (def && dag->getArgNameStr(index) == field)
        return def->getDef()->isSubClassOf("OpVariable")
                   ? recordOf(*def->getDef(), "constraint")
                   : def->getDef();
    }
  }
  return nullptr;
}

bool Conditions::matches(const Record &condition) const {
  const Record *op = ops.lookup(textOf(condition, "opName"));
  if (!op || !StringRef(textOf(*op, "extraClassDeclaration"))
                  .contains(textOf(condition, "declaredText")))
    return false;
  std::string field = textOf(condition, "fieldName");
  if (field.empty())
    return true;
  const Record *constraint = findConstraint(*op, field);
  std::string wanted = textOf(condition, "constraintName");
  return constraint && (wanted.empty() || constraint->getName() == wanted);
}

/// Whether a `Since` condition from ShippedHints.td holds because of the MLIR
/// version alone, without testing for the feature. A commit on MLIR's main
/// branch may lack features of the release whose number it has, so normally the
/// version must be later than `firstRelease`. With `isStrict`, as in the
/// project's own tests, which run on actual releases, an equal version counts
/// too.
static bool isDue(const Record &condition, bool isStrict) {
  return condition.getValue("firstRelease") &&
         condition.getValueAsInt("firstRelease") < mlirVersion + isStrict;
}

bool Conditions::holdFor(const Record &record) const {
  bool isStrict = isShipped(record) && !mayBeStale(record);
  return all_of(record.getValueAsListOfDefs("conditions"),
                [&](const Record *condition) {
                  return isDue(*condition, isStrict) ||
                         matches(*condition) == isSet(*condition, "isWanted");
                });
}

} // namespace mlir::builders::gen
