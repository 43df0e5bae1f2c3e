// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The entry point of Records/. It selects the dialect to generate, reads each
// of its ops, applies their hints, and then calls the other readers to complete
// the `Dialect`.

#include "Model/Names.h"
#include "Records/Compat.h"
#include "Records/HintIndex.h"
#include "mlir/TableGen/Operator.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/TableGen/Error.h"

#include <set>

using namespace llvm;

namespace mlir::builders::gen {

std::string dialectNameOf(const Record &record, StringRef field) {
  if (!record.getValue(field))
    return textOf(record, "dialectName");
  return textOf(*record.getValueAsDef(field), "name");
}

static bool isInMainFile(const Record &record) {
  return any_of(record.getLoc(), [](SMLoc loc) {
    return SrcMgr.FindBufferContainingLoc(loc) == SrcMgr.getMainFileID();
  });
}

/// Whether the main file has a record that selects the dialect of `def`.
static bool isSelected(const RecordKeeper &records, const Record &def) {
  return any_of(
      definitionsOf(records, "DialectHeaders"), [&](const Record *each) {
        return isInMainFile(*each) &&
               dialectNameOf(*each, "dialect") == dialectNameOf(def, "dialect");
      });
}

static std::string selectDialect(const RecordKeeper &records,
                                 ArrayRef<const Record *> ops,
                                 StringRef requested) {
  std::set<std::string> withOps;
  for (const Record *op : ops)
    withOps.insert(dialectNameOf(*op, "opDialect"));
  // A file of attributes and types alone gets a header too.
  if (withOps.empty())
    for (const tblgen::AttrOrTypeDef &def : attributesAndTypesOf(records))
      if (getsBuilder(def) &&
          (!requested.empty() || isInMainFile(*def.getDef()) ||
           isSelected(records, *def.getDef())))
        withOps.insert(normalized(def.getDialect().getName()));
  std::string file = (Twine("'") + records.getInputFilename() + "'").str();
  if (withOps.empty())
    PrintFatalError(file + " defines no ops");

  std::set<std::string> candidates;
  if (!requested.empty())
    candidates.insert(requested.str());
  for (const Record *record : definitionsOf(records, "DialectHeaders"))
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

static Op readSubclass(const tblgen::Operator &source, const Record &subclass) {
  Op op = readOp(source);
  op.baseClassName = std::exchange(op.className, textOf(subclass, "className"));
  op.loc = subclass.getLoc();
  op.overloads.clear();
  op.hasGeneratedBuilder = false;
  if (subclass.getValue("builders") && !subclass.isValueUnset("builders")) {
    checkBuilders(subclass);
    for (const Record *builder : subclass.getValueAsListOfDefs("builders"))
      op.declaredBuilders.push_back(readOverload({builder, op.loc}));
  }
  if (!isIdentifier(op.className))
    PrintFatalError(op.loc,
                    "the subclass '" + op.className +
                        "' must be a C++ identifier, with no namespace");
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
  dialect.mlirVersion = mlirVersion;
  Conditions conditions(records);
  for (const Record *record : definitionsOf(records, "DialectHeaders"))
    if (dialectNameOf(*record, "dialect") == dialect.name &&
        conditions.holdFor(*record))
      for (StringRef header : record->getValueAsListOfStrings("headers"))
        dialect.headers.push_back(header.str());

  SkippedHints skipped;
  HintIndex index(records, dialect.name, conditions, skipped);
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
    size_t numHints = hints.size();
    Op &op = dialect.ops.emplace_back(readOp(source));
    completeOp(op, hints, skipped);
    op.bypassesBuilders = source.skipDefaultBuilders() && hints.empty() &&
                          !index.hasOwnHints(op.name);
    for (const Record *set : index.subclassesOf(source.getOperationName())) {
      Op subclass = readSubclass(source, *set);
      std::vector<Hint> all = hints;
      append_range(all, readHints(*set));
      if (hints.size() != numHints)
        skipped.add(subclass.loc, "the builder of " + subclass.className,
                    "a hint for its op is skipped");
      else if (completeSubclass(subclass, all, skipped))
        dialect.ops.push_back(std::move(subclass));
    }
  }
  index.checkAllUsed();
  dialect.surroundings = readSurroundings(records, dialect, skipped);
  dialect.warnings = skipped.warnings();
  checkDistinct(dialect.ops);
  llvm::sort(dialect.ops, [](const Op &lhs, const Op &rhs) {
    return std::tie(lhs.name, lhs.baseClassName, lhs.className) <
           std::tie(rhs.name, rhs.baseClassName, rhs.className);
  });
  dialect.definitions = readDefinitions(records, dialect);
  for (const Definition &definition : dialect.definitions)
    if (count_if(definition.parameters, std::mem_fn(&Parameter::isRequired)) >
        kMaxRequiredFields)
      PrintFatalError("'" + definition.className + "' has more than " +
                      Twine(kMaxRequiredFields) + " required parameters");
  dialect.declarations = readDeclarations(records);
  // Add an empty entry for each op's class, since the light header always
  // declares those.
  for (const Op &op : dialect.ops)
    dialect.declarations[StringRef(op.qualifiedClassName()).ltrim(':').str()];
  return dialect;
}

} // namespace mlir::builders::gen
