// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Reads one side of an upgrade. It brings ops, attributes, types and enums into
// one form, and derives the signatures of the builders that MLIR generates.

#include "Upgrade/Classes.h"

#include "Upgrade/Tree/MLIRTree.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace mlir::builders::upgrade {

using Parameter = Signature::Parameter;

static void addSignature(Class &owner, Signature::Kind kind,
                         const manifest::Overload &overload) {
  Signature &signature = owner.signatures.emplace_back(Signature{kind, {}});
  if (owner.kind != Class::Kind::Op && !overload.infersContext)
    signature.parameters.push_back({"", {"MLIRContext *"}, ""});
  for (const manifest::Parameter &each : overload.parameters)
    signature.parameters.push_back({each.name, {each.type}, each.defaultValue});
}

static Parameter parameterFor(const Setter &field, bool knowsForms) {
  Parameter parameter{field.name, field.takes, ""};
  if (field.kind != FieldKind::Attribute)
    return parameter;
  // In an older manifest, what our own setter takes is the best guess.
  parameter.unwraps = knowsForms ? field.unwraps : field.takes.size() > 1;
  if (knowsForms)
    parameter.types.resize(1);
  if (field.unwraps)
    parameter.types.insert(parameter.types.begin() + 1, field.returns);
  return parameter;
}

static void addGeneratedBuilders(const manifest::Op &source, Class &op) {
  bool knowsForms = op.dialect->describesTraits;
  auto add = [&](std::vector<Parameter> parameters) {
    int64_t numLeft = source.arguments->size();
    for (const std::string &name : *source.arguments) {
      const Setter &field = *op.findSetter(name);
      parameters.push_back(parameterFor(field, knowsForms));
      if (numLeft-- <= source.numDefaulted)
        parameters.back().defaultValue = field.defaultValue;
    }
    op.signatures.push_back(
        {Signature::Kind::Generated, parameters, knowsForms});
  };
  std::map<int64_t, Parameter> results;
  bool hasList = false;
  for (const Setter &field : op.setters) {
    if (field.kind != FieldKind::Result || !field.position ||
        field.takes.empty())
      continue;
    results[*field.position] = {field.name, field.takes, ""};
    hasList |= field.isList();
  }
  add({make_second_range(results).begin(), make_second_range(results).end()});
  if (source.infersResults && !results.empty())
    add({});
  if (!hasList)
    add({{"", {"::mlir::TypeRange"}, ""}});

  Parameter operands{"operands", {"ValueRange"}, ""};
  Parameter attributes{"attributes", {"ArrayRef<NamedAttribute>"}, "{}"};
  op.signatures.push_back(
      {Signature::Kind::Collective,
       {{"resultTypes", {"TypeRange"}, ""}, operands, attributes}});
  if (source.infersResults)
    op.signatures.push_back(
        {Signature::Kind::Collective, {operands, attributes}});
}

static void fillClass(Class &op, manifest::Op &source) {
  op.name = source.name;
  op.setters = std::move(source.setters);
  op.declaredGetters = source.declaredGetters;
  op.nameInIR = op.isSubclass ? "" : source.name;
  op.traits = source.traits;
  op.interfaces = source.interfaces;
  op.effects = source.effects;
  op.syntax = source.syntax;
  if (!op.dialect->isDetailed ||
      (op.isSubclass && source.declaredBuilders.empty()))
    return op.signatures.push_back({Signature::Kind::Unknown, {}});
  for (const manifest::Overload &each : source.overloads)
    addSignature(op, Signature::Kind::HandWritten, each);
  for (const manifest::Overload &each : source.declaredBuilders)
    addSignature(op, Signature::Kind::Declared, each);
  if (source.arguments)
    addGeneratedBuilders(source, op);
}

static void fillClass(Class &definition, manifest::Definition &source) {
  if (!source.name.empty())
    definition.nameInIR =
        (definition.kind == Class::Kind::Type ? "!" : "#") + source.name;
  for (auto [index, parameter] : enumerate(source.parameters)) {
    Setter &setter = definition.setters.emplace_back();
    setter.name = parameter.name;
    setter.kind = FieldKind::Parameter;
    setter.position = index;
    setter.takes = {parameter.type};
    setter.getter = manifest::usualGetter(setter.name);
    setter.returns =
        parameter.returns.empty() ? parameter.type : parameter.returns;
    // The default applies only to our setter. MLIR's generated `get` has no
    // default arguments.
    setter.defaultValue = std::exchange(parameter.defaultValue, "");
    setter.isRequired = setter.defaultValue.empty();
  }
  llvm::sort(definition.setters, [](const Setter &lhs, const Setter &rhs) {
    return lhs.name < rhs.name;
  });
  for (const manifest::Overload &overload : source.overloads)
    addSignature(definition, Signature::Kind::HandWritten, overload);
  if (source.hasGeneratedGet)
    addSignature(definition, Signature::Kind::Generated, {source.parameters});
}

static void fillClass(Class &result, const manifest::Enum &source) {
  for (const auto &[name, number] : source.cases) {
    Setter &setter = result.setters.emplace_back();
    setter.name = name;
    setter.kind = FieldKind::Case;
    setter.position = number;
  }
}

std::string addManifest(manifest::Manifest added, Manifests &manifests) {
  auto dialect = std::make_shared<const Dialect>(std::move(added.dialect));
  manifests.mlirVersions.insert(added.mlirVersion);
  manifests.dialects.try_emplace(dialect->name, true).first->second &=
      dialect->isDetailed;
  for (StringRef name : added.otherClasses)
    manifests.otherClasses.insert(name.ltrim(':').str());
  for (const Succession &succession : added.successions)
    manifests.successions[succession.removed] = succession;

  std::string repeated;
  auto addAll = [&](auto &sources, Class::Kind kind, bool isSubclass = false) {
    for (auto &source : sources) {
      StringRef name = StringRef(source.cppClass).ltrim(':');
      auto [entry, isNew] = manifests.classes.try_emplace(name.str());
      // Only a repeated op counts as a duplicate. Every manifest of a dialect
      // lists all its attributes, types and enums.
      if (!isNew && kind == Class::Kind::Op && repeated.empty())
        repeated = name;
      if (!isNew)
        continue;
      name.consume_front("mlir::");
      entry->second = {kind, name.str(), entry->first, dialect, isSubclass};
      fillClass(entry->second, source);
      if (manifests.otherClasses.count(entry->first))
        entry->second.signatures = {{Signature::Kind::Unknown, {}}};
    }
  };
  addAll(added.ops, Class::Kind::Op);
  addAll(added.subclasses, Class::Kind::Op, /*isSubclass=*/true);
  addAll(added.attributes, Class::Kind::Attribute);
  addAll(added.types, Class::Kind::Type);
  addAll(added.enums, Class::Kind::Enum);
  return repeated;
}

static Error addManifestFile(StringRef path, Manifests &manifests) {
  Expected<manifest::Manifest> read = manifest::readManifest(path);
  if (!read)
    return read.takeError();
  std::string repeated = addManifest(std::move(*read), manifests);
  if (repeated.empty())
    return Error::success();
  return errorIn(path,
                 "describes " + repeated +
                     " a second time; a folder must contain the manifests "
                     "of one version, each once");
}

static Error addListOfDialects(StringRef folder, Manifests &manifests) {
  SmallString<128> path(folder);
  sys::path::append(path, "dialects.txt");
  if (!sys::fs::exists(path))
    return Error::success();
  Expected<std::string> text = readText(path);
  if (!text)
    return text.takeError();
  SmallVector<StringRef> names;
  SplitString(*text, names);
  if (names.empty())
    return errorIn(path, "is empty; it may have been truncated");
  manifests.dialectsOfMLIR.emplace();
  for (StringRef name : names)
    manifests.dialectsOfMLIR->insert(name.str());
  return Error::success();
}

static Expected<Words> listManifests(StringRef folder) {
  Words paths;
  std::error_code error;
  for (sys::fs::directory_iterator entry(folder, error), end;
       entry != end && !error; entry.increment(error)) {
    StringRef name = sys::path::filename(entry->path());
    if (name.ends_with_insensitive(".json") && !name.starts_with("."))
      paths.push_back(entry->path());
  }
  if (error)
    return errorIn(folder, "cannot be read: " + error.message());
  if (paths.empty())
    return errorIn(folder, "contains no .json manifest, and is not an install "
                           "prefix, a build folder or a checkout of MLIR");
  llvm::sort(paths);
  return paths;
}

Expected<Manifests> readManifests(StringRef path) {
  if (isMLIRTree(path))
    return readMLIRTree(path);
  Words paths = {path.str()};
  Manifests manifests;
  if (sys::fs::is_directory(path)) {
    if (Error error = listManifests(path).moveInto(paths))
      return error;
    if (Error error = addListOfDialects(path, manifests))
      return error;
  }
  for (const std::string &each : paths)
    if (Error error = addManifestFile(each, manifests))
      return error;
  return manifests;
}

} // namespace mlir::builders::upgrade
