// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Reads the `Vocabulary` for --emit-builder-code: the dialect's class, its
// enums, and its attributes and types that have no builder.

#include "Model/Names.h"
#include "Records/Compat.h"
#include "Records/Readers.h"
#include "mlir/TableGen/Dialect.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/TableGen/Error.h"

using namespace llvm;

namespace mlir::builders::gen {

/// Every identifier in the C++ types that the builders take.
static StringSet<> wordsInTypes(const Dialect &dialect) {
  StringSet<> words;
  auto add = [&](StringRef type) {
    SmallVector<StringRef> parts;
    SplitString(type, parts, " :<>,&");
    for (StringRef part : parts)
      words.insert(part);
  };
  for (const Op &op : dialect.ops)
    for (const Field &field : op.fields)
      for (const Codec *codec = field.codec ? &*field.codec : nullptr; codec;
           codec = codec->element.get())
        add(codec->plain);
  for (const Definition &definition : dialect.definitions)
    for (const Parameter &parameter : definition.parameters)
      add(parameter.type);
  return words;
}

/// Reads the enums that the builders may take, with the cases that C++ can
/// name.
static std::vector<Enum> readNameableEnums(const RecordKeeper &records,
                                           const Dialect &dialect,
                                           StringRef ownScope) {
  StringSet<> wanted = wordsInTypes(dialect);
  std::vector<Enum> enums = readEnums(records, [&](StringRef qualified) {
    auto [scope, name] = qualified.rsplit("::");
    return scope == ownScope || wanted.contains(name);
  });
  for (Enum &each : enums)
    erase_if(each.cases, [](const auto &entry) {
      return entry.second < 0 || !isIdentifier(entry.first);
    });
  erase_if(enums, [](const Enum &each) { return each.cases.empty(); });
  return enums;
}

static GettableClass readGettable(const Record &def, StringRef scope) {
  GettableClass read;
  read.cppNamespace = scope.str();
  read.className = textOf(def, "className");
  for (StringRef getter : def.getValueAsListOfStrings("getters"))
    read.getters.push_back(getter.str());
  if (!isIdentifier(read.className) || !all_of(read.getters, isIdentifier))
    PrintFatalError(def.getLoc(),
                    "the class '" + read.className +
                        "' and its getters must be C++ identifiers, with no "
                        "namespace and no parentheses");
  return read;
}

Vocabulary readVocabulary(const RecordKeeper &records, const Dialect &dialect) {
  Vocabulary vocabulary;
  std::string &scope = vocabulary.dialectClass.cppNamespace;
  for (const Record *def : definitionsOf(records, "Dialect")) {
    if (textOf(*def, "name") != dialect.name)
      continue;
    scope = readNamespace(textOf(*def, "cppNamespace"), def->getName(),
                          def->getLoc());
    vocabulary.dialectClass.className = tblgen::Dialect(def).getCppClassName();
  }
  vocabulary.enums = readNameableEnums(records, dialect, scope);

  StringSet<> seen;
  for (const Record *def : definitionsOf(records, "GettableClass"))
    if (textOf(*def, "dialectName") == dialect.name &&
        seen.insert(textOf(*def, "className")).second)
      vocabulary.classes.push_back(readGettable(*def, scope));
  for (const tblgen::AttrOrTypeDef &def :
       attributesAndTypesOf(records, dialect.name)) {
    GettableClass singleton;
    singleton.cppNamespace = scope;
    singleton.className = normalized(def.getCppClassName());
    if (!def.getNumParameters() && def.genStorageClass() &&
        isIdentifier(singleton.className) &&
        seen.insert(singleton.className).second)
      vocabulary.classes.push_back(std::move(singleton));
  }

  for (const Record *def : definitionsOf(records, "DialectExtensions")) {
    if (textOf(*def, "dialectName") != dialect.name)
      continue;
    vocabulary.extensionsHeader = textOf(*def, "header");
    vocabulary.registerExtensions = textOf(*def, "function");
  }
  return vocabulary;
}

} // namespace mlir::builders::gen
