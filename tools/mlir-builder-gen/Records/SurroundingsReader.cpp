// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Reads the parts of a dialect that have no builder but are recorded in its
// manifest, so that mlir-builder-diff can report changes to them: enums,
// interfaces, attributes and types without parameters, and the successors of
// removed ops.

#include "Model/StaleHints.h"
#include "Records/Compat.h"
#include "Records/Readers.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/TableGen/Error.h"

#include <map>
#include <set>

using namespace llvm;

namespace mlir::builders::gen {

static std::string qualify(StringRef scope, StringRef className) {
  return "::" + StringRef(normalized(scope) + "::" + normalized(className))
                    .ltrim(':')
                    .str();
}

std::vector<Enum> readEnums(const RecordKeeper &records,
                            function_ref<bool(StringRef)> isWanted) {
  std::vector<Enum> enums;
  StringSet<> seen;
  // The .td files may come from another version of MLIR than the generator was
  // built with, so look for the enum class in the records.
  StringRef enumClass =
      records.getClass("EnumInfo") ? "EnumInfo" : "EnumAttrInfo";
  for (const Record *def : definitionsOf(records, enumClass)) {
    std::string name =
        qualify(textOf(*def, "cppNamespace"), textOf(*def, "className"));
    if (!isWanted(name) || !seen.insert(name).second)
      continue;
    Enum &read = enums.emplace_back();
    read.qualifiedClassName = name;
    read.isBits =
        def->isSubClassOf("BitEnumBase") || def->isSubClassOf("BitEnumAttr");
    for (const Record *each : def->getValueAsListOfDefs("enumerants")) {
      std::string symbol = textOf(*each, "symbol");
      if (!symbol.empty() && isDigit(symbol.front()))
        symbol.insert(0, "_");
      read.cases.emplace_back(symbol, each->getValueAsInt("value"));
    }
  }
  return enums;
}

/// Reads the dialect's own enums, and those of others that its ops use.
static std::vector<Enum> readUsedEnums(const RecordKeeper &records,
                                       const Dialect &dialect,
                                       StringRef scope) {
  StringSet<> taken;
  for (const Op &op : dialect.ops)
    for (const Field &field : op.fields)
      for (const Codec *codec = field.codec ? &*field.codec : nullptr; codec;
           codec = codec->element.get())
        taken.insert(StringRef(codec->plain).ltrim(':'));

  std::vector<Enum> enums = readEnums(records, [&](StringRef name) {
    return name.starts_with(scope) || taken.contains(name.ltrim(':'));
  });
  llvm::sort(enums, [](const Enum &lhs, const Enum &rhs) {
    return lhs.qualifiedClassName < rhs.qualifiedClassName;
  });
  return enums;
}

static std::vector<std::string> readOtherClasses(const RecordKeeper &records,
                                                 const Dialect &dialect,
                                                 StringRef scope) {
  std::set<std::string> names;
  for (const Record *def : definitionsOf(records, "OpInterface"))
    if (qualify(textOf(*def, "cppNamespace"), "") == scope)
      names.insert(scope.str() + textOf(*def, "cppInterfaceName"));
  for (const Record *def : definitionsOf(records, "HandWrittenClass"))
    if (textOf(*def, "dialectName") == dialect.name)
      names.insert(scope.str() + textOf(*def, "cppClassName"));
  return {names.begin(), names.end()};
}

static std::vector<Definition> readSingletons(const RecordKeeper &records,
                                              const Dialect &dialect) {
  std::map<std::string, Definition> singletons;
  for (const tblgen::AttrOrTypeDef &def :
       attributesAndTypesOf(records, dialect.name))
    if (!def.getNumParameters())
      singletons.try_emplace(normalized(def.getCppClassName()), readNames(def));
  auto sorted = make_second_range(singletons);
  return {sorted.begin(), sorted.end()};
}

static std::vector<Succession> readSuccessions(const RecordKeeper &records,
                                               const Dialect &dialect,
                                               SkippedHints &skipped) {
  StringSet<> opNames;
  for (const Op &op : dialect.ops)
    opNames.insert(op.name);
  auto isOurs = [&](StringRef op) {
    return op.starts_with(dialect.name + ".");
  };
  std::map<std::string, Succession> successions;
  for (const Record *def : definitionsOf(records, "SuccessorHint")) {
    Succession each{textOf(*def, "removed"), textOf(*def, "successor"),
                    textOf(*def, "advice"), def->isSubClassOf("RenamedOpHint")};
    bool isPremature = isShipped(*def) && opNames.contains(each.removed);
    if (isPremature || (!isOurs(each.removed) && !isOurs(each.successor)))
      continue;
    std::string problem;
    if (each.removed.empty() || each.successor.empty())
      problem = "a successor hint needs the names of two ops";
    else if (opNames.contains(each.removed))
      problem = "a hint names a successor of '" + each.removed +
                "', which is still defined";
    else if (isOurs(each.successor) && !opNames.contains(each.successor))
      problem = "a hint names the successor '" + each.successor +
                "', which is not defined";
    if (problem.empty())
      successions[each.removed] = each;
    else if (mayBeStale(*def))
      skipped.add(def->getLoc(), "this hint", problem);
    else
      PrintFatalError(def->getLoc(), problem);
  }
  auto sorted = make_second_range(successions);
  return {sorted.begin(), sorted.end()};
}

Surroundings readSurroundings(const RecordKeeper &records,
                              const Dialect &dialect, SkippedHints &skipped) {
  std::string scope = "::";
  for (const Record *def : definitionsOf(records, "Dialect"))
    if (textOf(*def, "name") == dialect.name)
      scope = qualify(textOf(*def, "cppNamespace"), "");
  return {readUsedEnums(records, dialect, scope),
          readOtherClasses(records, dialect, scope),
          readSingletons(records, dialect),
          readSuccessions(records, dialect, skipped)};
}

} // namespace mlir::builders::gen
