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

static std::vector<NamedEnum> readEnums(const RecordKeeper &records,
                                        const Dialect &dialect,
                                        StringRef ownScope) {
  StringSet<> wanted = wordsInTypes(dialect), seen;
  std::vector<NamedEnum> enums;
  for (const Record *def : definitionsOf(records, kEnumClass)) {
    EnumInfo info(def);
    std::string name = normalized(info.getEnumClassName());
    std::string scope = normalized(info.getCppNamespace());
    NamedEnum read;
    read.className =
        StringRef((Twine(scope) + "::" + name).str()).ltrim(':').str();
    bool isOwn = StringRef(scope).ltrim(':') == ownScope.ltrim(':');
    if (!(isOwn || wanted.contains(name)) ||
        !seen.insert(read.className).second)
      continue;
    read.isBits = info.isBitEnum();
    for (const auto &[symbol, value] : readCases(*def))
      if (value >= 0 && isIdentifier(symbol))
        read.cases.emplace_back(symbol, value);
    if (!read.cases.empty())
      enums.push_back(std::move(read));
  }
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
  vocabulary.enums = readEnums(records, dialect, scope);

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
