// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Selects a dialect, and pairs each of its ops with its hints.

#include "Model/Names.h"
#include "Records/Compat.h"
#include "Records/Readers.h"
#include "mlir/TableGen/Operator.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/TableGen/Error.h"

#include <set>

using namespace llvm;

namespace mlir::builder_gen {

static std::string dialectNameOf(const Record &record, StringRef field) {
  return textOf(*record.getValueAsDef(field), "name");
}

static bool isInMainFile(const Record &record) {
  return any_of(record.getLoc(), [](SMLoc loc) {
    return SrcMgr.FindBufferContainingLoc(loc) == SrcMgr.getMainFileID();
  });
}

static std::string selectDialect(const RecordKeeper &records,
                                 ArrayRef<const Record *> ops,
                                 StringRef requested) {
  std::set<std::string> withOps;
  for (const Record *op : ops)
    withOps.insert(dialectNameOf(*op, "opDialect"));
  std::string file = (Twine("'") + records.getInputFilename() + "'").str();
  if (withOps.empty())
    PrintFatalError(file + " defines no ops");

  std::set<std::string> candidates;
  if (!requested.empty())
    candidates.insert(requested.str());
  for (const Record *record : definitionsOf(records, "DialectBuilders"))
    if (requested.empty() && isInMainFile(*record))
      candidates.insert(dialectNameOf(*record, "dialect"));
  if (candidates.empty())
    candidates = withOps;

  if (candidates.size() > 1)
    PrintFatalError(file + " has ops of several dialects (" +
                    join(candidates, ", ") + "); choose one with -dialect");
  if (!withOps.count(*candidates.begin()))
    PrintFatalError(file + " has no ops of the dialect '" +
                    *candidates.begin() + "'; it has ops of " +
                    join(withOps, ", "));
  return *candidates.begin();
}

static bool hasTrait(const tblgen::Operator &op, const Record &wanted) {
  if (wanted.isSubClassOf("TraitList"))
    return all_of(wanted.getValueAsListOfDefs("traits"),
                  [&](const Record *member) { return hasTrait(op, *member); });
  // DeclareOpInterfaceMethods makes another record for the same interface.
  std::string interface = textOf(wanted, "cppInterfaceName");
  return any_of(op.getTraits(), [&](const tblgen::Trait &trait) {
    const Record &def = trait.getDef();
    return &def == &wanted ||
           (!interface.empty() &&
            textOf(def, "cppInterfaceName") == interface &&
            textOf(def, "cppNamespace") == textOf(wanted, "cppNamespace"));
  });
}

namespace {

/// Every hint in the file, arranged by what it applies to.
class HintIndex {
public:
  explicit HintIndex(const RecordKeeper &records);

  std::vector<Hint> hintsFor(const tblgen::Operator &op);
  ArrayRef<const Record *> subclassesOf(const Record &op) {
    return subclasses[&op];
  }
  /// A hint for a whole group that reaches no op is most likely a mistake.
  void checkAllUsed(StringRef dialect) const;

private:
  struct SharedHints {
    const Record *record;
    std::vector<Hint> hints;
    bool isUsed = false;
  };

  static bool applies(const Record &hintSet, const tblgen::Operator &op);

  std::vector<SharedHints> shared;
  DenseMap<const Record *, std::vector<Hint>> own;
  DenseMap<const Record *, SmallVector<const Record *, 0>> subclasses;
};

} // namespace

static void checkSharedHints(const Record &set) {
  if (set.isSubClassOf("TraitHints")) {
    if (!recordOf(set, "trait"))
      PrintFatalError(set.getLoc(), "these hints name no trait");
    return;
  }
  if (!set.isSubClassOf("OpClassHints"))
    PrintFatalError(set.getLoc(), "these hints don't say which ops they are "
                                  "for; use OpHints or one of its siblings");
  std::string name = textOf(set, "className");
  const Record *opClass = set.getRecords().getClass(name);
  if (!opClass)
    PrintFatalError(set.getLoc(), "hints name the op class '" + name +
                                      "', which is not defined");
  // A class that ops mix in needn't derive from Op itself.
  if (!opClass->isSubClassOf("Op") &&
      none_of(definitionsOf(set.getRecords(), name),
              [](const Record *def) { return def->isSubClassOf("Op"); }))
    PrintFatalError(set.getLoc(), "hints name the class '" + name +
                                      "', from which no op derives");
}

HintIndex::HintIndex(const RecordKeeper &records) {
  for (const Record *set : definitionsOf(records, "BuilderHintSet")) {
    if (set->isSubClassOf("OpHints")) {
      append_range(own[set->getValueAsDef("op")], readHints(*set));
    } else if (set->isSubClassOf("SubclassHints")) {
      subclasses[set->getValueAsDef("op")].push_back(set);
    } else {
      checkSharedHints(*set);
      shared.push_back({set, readHints(*set)});
    }
  }
}

bool HintIndex::applies(const Record &hintSet, const tblgen::Operator &op) {
  const Record &def = op.getDef();
  if (is_contained(hintSet.getValueAsListOfDefs("except"), &def))
    return false;
  if (const Record *trait = recordOf(hintSet, "trait"))
    return dialectNameOf(hintSet, "dialect") == op.getDialectName() &&
           hasTrait(op, *trait);
  return def.isSubClassOf(hintSet.getValueAsString("className"));
}

std::vector<Hint> HintIndex::hintsFor(const tblgen::Operator &op) {
  std::vector<Hint> hints;
  for (SharedHints &set : shared) {
    if (!applies(*set.record, op))
      continue;
    set.isUsed = true;
    append_range(hints, set.hints);
  }
  if (auto found = own.find(&op.getDef()); found != own.end())
    append_range(hints, found->second);
  return hints;
}

void HintIndex::checkAllUsed(StringRef dialect) const {
  for (const SharedHints &set : shared)
    if (!set.isUsed && set.record->isSubClassOf("TraitHints") &&
        dialectNameOf(*set.record, "dialect") == dialect)
      PrintFatalError(set.record->getLoc(),
                      "these hints reach no op: none of '" + dialect +
                          "' has the trait");
}

static Op readSubclass(const tblgen::Operator &source, const Record &subclass,
                       std::vector<Hint> hints) {
  Op op = readOp(source);
  op.baseClassName = std::exchange(op.className, textOf(subclass, "className"));
  op.loc = subclass.getLoc();
  if (!isIdentifier(op.className))
    PrintFatalError(op.loc,
                    "the subclass '" + op.className +
                        "' must be a C++ identifier, with no namespace");
  append_range(hints, readHints(subclass));
  completeOp(op, hints);
  return op;
}

static void checkDistinct(ArrayRef<Op> ops) {
  StringMap<const Op *> names;
  StringMap<const Op *> classes;
  auto add = [](StringMap<const Op *> &seen, const Op &op, StringRef what,
                StringRef key) {
    auto [entry, isNew] = seen.try_emplace(key, &op);
    if (isNew)
      return;
    PrintError(op.loc, "two ops have the " + what + " '" + key + "'");
    PrintFatalNote(entry->second->loc, "the other one is here");
  };
  for (const Op &op : ops) {
    add(classes, op, "C++ class", op.qualifiedClassName());
    if (!op.isSubclass())
      add(names, op, "name", op.name);
  }
}

Dialect readDialect(const RecordKeeper &records, StringRef dialectName) {
  std::vector<const Record *> defs = definitionsOf(records, "Op");
  Dialect dialect;
  dialect.name = selectDialect(records, defs, dialectName);
  dialect.mlirVersion = kMLIRVersion;
  for (const Record *record : definitionsOf(records, "DialectBuilders"))
    if (dialectNameOf(*record, "dialect") == dialect.name)
      for (StringRef header : record->getValueAsListOfStrings("headers"))
        dialect.headers.push_back(header.str());

  HintIndex index(records);
  dialect.ops.reserve(defs.size());
  for (const Record *def : defs) {
    if (dialectNameOf(*def, "opDialect") != dialect.name)
      continue;
    checkOpRecord(*def);
    tblgen::Operator source(*def);
    if (dialect.ops.empty()) {
      std::string className = source.getDialect().getCppClassName();
      StringRef shortName = className;
      shortName.consume_back("Dialect");
      dialect.shortName = shortName.str();
    }
    std::vector<Hint> hints = index.hintsFor(source);
    completeOp(dialect.ops.emplace_back(readOp(source)), hints);
    for (const Record *subclass : index.subclassesOf(*def))
      dialect.ops.push_back(readSubclass(source, *subclass, hints));
  }
  index.checkAllUsed(dialect.name);
  checkDistinct(dialect.ops);
  llvm::sort(dialect.ops, [](const Op &lhs, const Op &rhs) {
    return std::tie(lhs.name, lhs.baseClassName, lhs.className) <
           std::tie(rhs.name, rhs.baseClassName, rhs.className);
  });
  return dialect;
}

} // namespace mlir::builder_gen
