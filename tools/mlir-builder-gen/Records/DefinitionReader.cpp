// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Reads a dialect's `AttrDef`s and `TypeDef`s.
//
// The ops' header may not declare these classes, and the generated header must
// compile regardless. So unless a class is known to be declared, the generated
// code only names it, and its parameters' types, inside templates that are
// instantiated when a user builds one.

#include "Model/Names.h"
#include "Model/Snippet.h"
#include "Records/Compat.h"
#include "Records/Readers.h"
#include "mlir/TableGen/Dialect.h"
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

/// Compares C++ types, ignoring namespaces, `const` and references, which ODS
/// writes inconsistently.
static bool isSameType(const std::string &lhs, const std::string &rhs) {
  static const Regex noise("^const |[A-Za-z0-9_]*::|[ &]");
  return without(noise, lhs) == without(noise, rhs);
}

/// Returns false if `code` has an unqualified name, which may be declared only
/// in the dialect's .cpp file.
static bool hasOnlyScopedNames(const std::string &code) {
  static const Regex known(
      "\"[^\"]*\"|\\$_(ctxt|builder)|(\\.|->)[A-Za-z0-9_]+|"
      "[A-Za-z0-9_]*(::[A-Za-z0-9_]+)+|true|false|[0-9][A-Za-z0-9]*");
  return none_of(without(known, code),
                 [](char c) { return isAlpha(c) || c == '$'; });
}

/// Returns the code for a default value, or an empty string if it may not
/// compile in the generated header.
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

static void readParameters(const tblgen::AttrOrTypeDef &def,
                           Definition &definition) {
  StringSet<> names;
  for (auto [index, source] : enumerate(def.getParameters())) {
    Parameter &parameter = definition.parameters.emplace_back();
    parameter.name = setterName(source.getName());
    if (!isIdentifier(parameter.name) || !names.insert(parameter.name).second)
      PrintFatalError(def.getLoc(), "parameter #" + Twine(index) + " of '" +
                                        def.getName() +
                                        "' needs a C++ type and a unique name");
    parameter.type = normalized(source.getCppType());
    parameter.description = normalized(source.getSummary());
    parameter.defaultValue = normalized(source.getDefaultValue());
    if (def.genAccessors()) {
      parameter.getter = source.getAccessorName();
      parameter.getterType = normalized(source.getCppAccessorType());
      parameter.hasTypeOfGetter =
          isSameType(parameter.getterType, parameter.type);
    }
  }

  bool skipsDefault = def.skipDefaultBuilders();
  definition.hasGeneratedBuilder = !skipsDefault;
  const Overload *plain =
      skipsDefault ? findPlainOverload(definition) : nullptr;
  definition.infersContext = plain && plain->infersContext;
  definition.canBeMade = !skipsDefault || plain;
  for (auto [index, parameter] : enumerate(definition.parameters)) {
    if (plain && parameter.defaultValue.empty())
      parameter.defaultValue = plain->parameters[index].defaultValue;
    parameter.defaultCode = codeOfDefault(
        parameter, normalized(def.getParameters()[index].getCppStorageType()),
        definition.isDeclared);
    definition.canBeMade &= parameter.hasTypeOfGetter || definition.isDeclared;
  }
}

static std::string qualifiedName(const tblgen::AttrOrTypeDef &def) {
  return StringRef(normalized(def.getDialect().getCppNamespace()) +
                   "::" + normalized(def.getCppClassName()))
      .ltrim(':')
      .str();
}

/// The file that `def` is in, and whether it is a type.
static std::pair<unsigned, bool> groupOf(const tblgen::AttrOrTypeDef &def) {
  return {SrcMgr.FindBufferContainingLoc(def.getLoc().back()),
          isa<tblgen::TypeDef>(def)};
}

/// Finds the groups of attributes or types that the ops' header must declare,
/// because an op's getter returns one of them. mlir-tblgen declares all
/// attributes of a file together, and likewise all its types.
static std::set<std::pair<unsigned, bool>>
findDeclaredFiles(ArrayRef<tblgen::AttrOrTypeDef> defs,
                  const Dialect &dialect) {
  StringSet<> used;
  for (const Op &op : dialect.ops)
    for (const Field &field : op.fields)
      if (!field.getter.empty() && !field.isList())
        used.insert(StringRef(field.kind == FieldKind::Attribute
                                  ? field.codec->storage
                                  : field.typeClass)
                        .ltrim(':'));
  std::set<std::pair<unsigned, bool>> files;
  for (const tblgen::AttrOrTypeDef &def : defs)
    if (used.contains(qualifiedName(def)))
      files.insert(groupOf(def));
  return files;
}

std::vector<tblgen::AttrOrTypeDef>
attributesAndTypesOf(const RecordKeeper &records, StringRef dialectName) {
  std::vector<tblgen::AttrOrTypeDef> defs;
  for (const Record *def : definitionsOf(records, "AttrOrTypeDef")) {
    if (!recordOf(*def, "dialect") ||
        (!dialectName.empty() && dialectNameOf(*def, "dialect") != dialectName))
      continue;
    checkAttrOrTypeRecord(*def);
    defs.emplace_back(def);
  }
  return defs;
}

bool getsBuilder(const tblgen::AttrOrTypeDef &def) {
  return def.getNumParameters() &&
         isIdentifier(normalized(def.getCppClassName()));
}

Definition readNames(const tblgen::AttrOrTypeDef &def) {
  Definition definition;
  definition.isType = isa<tblgen::TypeDef>(def);
  // MLIR's getters for these abort when a class without a mnemonic leaves them
  // unset.
  definition.name =
      textOf(*def.getDef(), definition.isType ? "typeName" : "attrName");
  definition.className = normalized(def.getCppClassName());
  definition.cppNamespace = readNamespace(def.getDialect().getCppNamespace(),
                                          def.getName(), def.getLoc());
  return definition;
}

std::vector<Definition> readDefinitions(const RecordKeeper &records,
                                        const Dialect &dialect) {
  std::vector<tblgen::AttrOrTypeDef> defs =
      attributesAndTypesOf(records, dialect.name);
  erase_if(defs, std::not_fn(getsBuilder));
  bool areAllDeclared =
      dialect.ops.empty() ||
      any_of(definitionsOf(records, "DeclaredClasses"), [&](const Record *def) {
        return textOf(*def, "dialectName") == dialect.name;
      });
  auto declaredFiles = findDeclaredFiles(defs, dialect);

  std::vector<Definition> definitions;
  StringSet<> seen;
  for (const tblgen::AttrOrTypeDef &def : defs) {
    // A record that derives from another may stand for the same class.
    if (!seen.insert(qualifiedName(def)).second)
      continue;
    Definition &definition = definitions.emplace_back(readNames(def));
    definition.dialect = dialect.name;
    definition.summary = def.hasSummary() ? normalized(def.getSummary()) : "";
    definition.hasVerifier = hasVerifier(def);
    definition.isDeclared = areAllDeclared || declaredFiles.count(groupOf(def));
    for (const tblgen::AttrOrTypeBuilder &builder : def.getBuilders()) {
      Overload &overload =
          definition.overloads.emplace_back(readOverload(builder));
      overload.returnType = normalized(builder.getReturnType());
      overload.infersContext = builder.hasInferredContextParameter();
    }
    readParameters(def, definition);
  }
  llvm::sort(definitions, [](const Definition &lhs, const Definition &rhs) {
    return lhs.qualifiedClassName() < rhs.qualifiedClassName();
  });
  return definitions;
}

} // namespace mlir::builders::gen
