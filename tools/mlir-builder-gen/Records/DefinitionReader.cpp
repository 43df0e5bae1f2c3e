// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Reads a dialect's attributes and types.
//
// The ops' header may not declare them, and the builders' header must compile
// all the same. So unless a class is known to be declared, nothing that names
// it or its parameters' types is compiled before somebody builds one.

#include "Model/Names.h"
#include "Model/Snippet.h"
#include "Records/Compat.h"
#include "Records/Readers.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Regex.h"
#include "llvm/TableGen/Error.h"

#include <set>

using namespace llvm;

namespace mlir::builders::gen {

static std::string without(const Regex &pattern, std::string text) {
  while (pattern.match(text))
    text = pattern.sub("", text);
  return text;
}

/// ODS spells one type in several ways.
static bool isSameType(const std::string &lhs, const std::string &rhs) {
  static const Regex noise("^const |[A-Za-z0-9_]*::|[ &]");
  return without(noise, lhs) == without(noise, rhs);
}

/// A name without a scope may be one that only the dialect's .cpp declares.
static bool hasOnlyScopedNames(const std::string &code) {
  static const Regex known(
      "\"[^\"]*\"|\\$_(ctxt|builder)|(\\.|->)[A-Za-z0-9_]+|"
      "[A-Za-z0-9_]*(::[A-Za-z0-9_]+)+|true|false|[0-9][A-Za-z0-9]*");
  return none_of(without(known, code),
                 [](char c) { return isAlpha(c) || c == '$'; });
}

/// Empty if the default can't be written in the builders' header.
static std::string codeOfDefault(const Parameter &parameter,
                                 const std::string &storageType,
                                 bool isDeclared) {
  static const Regex literal("^(-?[0-9][0-9A-Za-z.]*|true|false|nullptr|"
                             "(::)?std::nullopt|\\{ *\\}|\"[^\"\\]*\")$");
  static const Regex enumerator("^([A-Za-z0-9_:]+)::([A-Za-z0-9_]+)$");
  const std::string &text = parameter.defaultValue;
  SmallVector<StringRef> parts;
  if (text.empty() || literal.match(text))
    return text;
  if (isSameType(text, storageType + "()") ||
      isSameType(text, parameter.type + "()"))
    return "{}";
  if (enumerator.match(text, &parts) &&
      isSameType(parts[1].str(), parameter.type))
    return (typeAlias(parameter.name) + "::" + parts[2]).str();
  return isDeclared && hasOnlyScopedNames(text) ? toCodecCode(text) : "";
}

/// The hand-written builder that takes just the parameters, if there is one.
static const Overload *findPlainOverload(const Definition &definition) {
  auto found = find_if(definition.overloads, [&](const Overload &overload) {
    return overload.returnType.empty() &&
           std::equal(overload.parameters.begin(), overload.parameters.end(),
                      definition.parameters.begin(),
                      definition.parameters.end(),
                      [](const auto &taken, const Parameter &stored) {
                        return taken.name == stored.name &&
                               isSameType(taken.type, stored.type);
                      });
  });
  return found == definition.overloads.end() ? nullptr : &*found;
}

static void readParameters(const Record &def, Definition &definition) {
  const DagInit *dag = def.getValueAsDag("parameters");
  SmallVector<std::string> storageTypes;
  for (unsigned index = 0; index != dag->getNumArgs(); ++index) {
    Parameter parameter;
    StringRef odsName = dag->getArgNameStr(index);
    parameter.name = setterName(odsName);
    std::string getterType, storageType;
    if (const auto *text = dyn_cast<StringInit>(dag->getArg(index))) {
      parameter.type = text->getValue().trim().str();
    } else if (const auto *init = dyn_cast<DefInit>(dag->getArg(index))) {
      const Record &record = *init->getDef();
      parameter.type = textOf(record, "cppType");
      if (parameter.type.empty())
        parameter.type = textOf(record, "cppClassName");
      parameter.description = textOf(record, "summary");
      parameter.defaultValue = textOf(record, "defaultValue");
      getterType = textOf(record, "cppAccessorType");
      storageType = textOf(record, "cppStorageType");
    }
    if (parameter.type.empty() || !isIdentifier(parameter.name) ||
        is_contained(map_range(definition.parameters,
                               [](const Parameter &each) { return each.name; }),
                     parameter.name))
      PrintFatalError(def.getLoc(),
                      "parameter #" + Twine(index) + " of '" + def.getName() +
                          "' needs a C++ type and a name of its own");
    if (isSet(def, "genAccessors")) {
      parameter.getter = "get" + convertToCamelFromSnakeCase(odsName, true);
      parameter.hasTypeOfGetter =
          getterType.empty() || isSameType(getterType, parameter.type);
    }
    definition.parameters.push_back(std::move(parameter));
    storageTypes.push_back(std::move(storageType));
  }

  bool skipsDefault = isSet(def, "skipDefaultBuilders");
  definition.hasGeneratedBuilder = !skipsDefault;
  const Overload *plain =
      skipsDefault ? findPlainOverload(definition) : nullptr;
  definition.infersContext = plain && plain->infersContext;
  definition.canBeMade = !skipsDefault || plain;
  for (auto [index, parameter] : enumerate(definition.parameters)) {
    if (plain && parameter.defaultValue.empty())
      parameter.defaultValue = plain->parameters[index].defaultValue;
    parameter.defaultCode =
        codeOfDefault(parameter, storageTypes[index], definition.isDeclared);
    definition.canBeMade &= parameter.hasTypeOfGetter || definition.isDeclared;
  }
}

/// Whether mlir-tblgen gives the class a `getChecked`. Its own reader would
/// say, but that refuses records which do no harm here.
static bool hasVerifier(const Record &def) {
  auto isA = [](StringRef className) {
    return [className](const Init *element) {
      const auto *init = dyn_cast<DefInit>(element);
      return init && init->getDef()->isSubClassOf(className);
    };
  };
  return isSet(def, "genVerifyDecl") ||
         (kVerifiesParameters &&
          any_of(def.getValueAsDag("parameters")->getArgs(),
                 isA("Constraint"))) ||
         any_of(*def.getValueAsListInit("traits"), isA("PredTrait"));
}

static std::string qualifiedName(const Record &def) {
  std::string scope = textOf(*def.getValueAsDef("dialect"), "cppNamespace");
  return StringRef(scope + "::" + textOf(def, "cppClassName")).ltrim(':').str();
}

static unsigned fileOf(const Record &def) {
  return SrcMgr.FindBufferContainingLoc(def.getLoc().back());
}

/// The files with attributes or types that the ops' header can't do without.
/// mlir-tblgen declares all of a file's attributes, or all its types, at once.
static std::set<std::pair<unsigned, bool>>
findDeclaredFiles(ArrayRef<const Record *> defs, const Dialect &dialect) {
  StringSet<> used;
  for (const Op &op : dialect.ops)
    for (const Field &field : op.fields)
      if (!field.getter.empty() && !field.isList())
        used.insert(StringRef(field.kind == FieldKind::Attribute
                                  ? field.codec->storage
                                  : field.typeClass)
                        .ltrim(':'));
  std::set<std::pair<unsigned, bool>> files;
  for (const Record *def : defs)
    if (used.contains(qualifiedName(*def)))
      files.insert({fileOf(*def), def->isSubClassOf("TypeDef")});
  return files;
}

std::vector<const Record *> attributesAndTypesOf(const RecordKeeper &records) {
  std::vector<const Record *> defs = definitionsOf(records, "AttrOrTypeDef");
  erase_if(defs, [](const Record *def) {
    return !recordOf(*def, "dialect") ||
           !isIdentifier(textOf(*def, "cppClassName")) ||
           def->getValueAsDag("parameters")->getNumArgs() == 0;
  });
  return defs;
}

std::vector<Definition> readDefinitions(const RecordKeeper &records,
                                        const Dialect &dialect) {
  std::vector<const Record *> defs = attributesAndTypesOf(records);
  erase_if(defs, [&](const Record *def) {
    return dialectNameOf(*def, "dialect") != dialect.name;
  });
  bool areAllDeclared =
      dialect.ops.empty() ||
      any_of(definitionsOf(records, "DeclaredClasses"), [&](const Record *def) {
        return textOf(*def, "dialectName") == dialect.name;
      });
  auto declaredFiles = findDeclaredFiles(defs, dialect);

  std::vector<Definition> definitions;
  StringSet<> seen;
  for (const Record *def : defs) {
    // A record that derives from another may stand for the same class.
    if (!seen.insert(qualifiedName(*def)).second)
      continue;
    Definition &definition = definitions.emplace_back();
    definition.dialect = dialect.name;
    definition.isType = def->isSubClassOf("TypeDef");
    definition.name = textOf(*def, definition.isType ? "typeName" : "attrName");
    definition.className = textOf(*def, "cppClassName");
    definition.cppNamespace =
        readNamespace(textOf(*def->getValueAsDef("dialect"), "cppNamespace"),
                      def->getName(), def->getLoc());
    definition.summary = textOf(*def, "summary");
    definition.hasVerifier = hasVerifier(*def);
    definition.isDeclared =
        areAllDeclared ||
        declaredFiles.count({fileOf(*def), definition.isType});
    definition.overloads = readOverloads(*def);
    readParameters(*def, definition);
  }
  llvm::sort(definitions, [](const Definition &lhs, const Definition &rhs) {
    return lhs.qualifiedClassName() < rhs.qualifiedClassName();
  });
  return definitions;
}

} // namespace mlir::builders::gen
