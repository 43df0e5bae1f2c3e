// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Brings ops, attributes, types and enums into one form, and works out the
// builders that MLIR generates for them.

#include "Manifest/ReadClasses.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace mlir::builder_manifest {

using Parameter = Signature::Parameter;

static std::string usualGetter(StringRef setter) {
  return "get" + setter.take_front().upper() +
         setter.substr(1).rtrim('_').str();
}

static bool fromJSON(const json::Value &value, Setter &setter,
                     json::Path path) {
  json::ObjectMapper object(value, path);
  if (!object || !object.map("name", setter.name) ||
      !object.map("position", setter.position))
    return false;
  if (setter.position)
    setter.getter = usualGetter(setter.name);
  return object.map("kind", setter.kind) && object.map("arity", setter.arity) &&
         object.map("required", setter.isRequired) &&
         object.mapOptional("alternatives", setter.alternatives) &&
         object.map("takes", setter.takes) &&
         object.mapOptional("constraint", setter.constraint) &&
         object.mapOptional("predicate", setter.predicate) &&
         object.mapOptional("default", setter.defaultValue) &&
         object.mapOptional("workedOut", setter.workedOut) &&
         object.mapOptional("conversion", setter.conversion) &&
         object.mapOptional("blockArguments", setter.blockArguments) &&
         object.mapOptional("shipped", setter.isShipped) &&
         object.mapOptional("getter", setter.getter) &&
         object.mapOptional("sets", setter.sets) &&
         object.mapOptional("formerNames", setter.formerNames);
}

static bool fromJSON(const json::Value &value, Parameter &parameter,
                     json::Path path) {
  json::ObjectMapper object(value, path);
  return object && object.map("name", parameter.name) &&
         object.map("type", parameter.types.emplace_back()) &&
         object.mapOptional("default", parameter.defaultValue);
}

namespace {

struct Overload {
  std::vector<Parameter> parameters;
  bool infersContext = false;
};

bool fromJSON(const json::Value &value, Overload &overload, json::Path path) {
  json::ObjectMapper object(value, path);
  return object && object.map("parameters", overload.parameters) &&
         object.mapOptional("infersContext", overload.infersContext);
}

} // namespace

static bool readName(json::ObjectMapper &object, Class &result) {
  if (!object || !object.map("class", result.cppClass))
    return false;
  StringRef name = StringRef(result.cppClass).ltrim(':');
  result.cppClass = name.str();
  if (result.kind == Class::Kind::Op)
    return object.map("name", result.name);
  name = result.cppClass;
  name.consume_front("mlir::");
  result.name = name.str();
  return true;
}

static bool sortSetters(Class &result, json::Path path) {
  llvm::sort(result.setters, [](const Setter &lhs, const Setter &rhs) {
    return lhs.name < rhs.name;
  });
  for (const Setter &setter : result.setters) {
    if (result.findSetter(setter.name) != &setter) {
      path.report("two setters have one name");
      return false;
    }
  }
  return true;
}

static std::vector<Parameter> resultParameters(const Class &op) {
  std::map<int64_t, Parameter> byPosition;
  for (const Setter &setter : op.setters)
    if (setter.kind == "result" && setter.position && !setter.takes.empty())
      byPosition[*setter.position] = {setter.name, setter.takes, ""};
  auto inOrder = make_second_range(byPosition);
  return {inOrder.begin(), inOrder.end()};
}

static bool addGeneratedBuilders(json::ObjectMapper &object, json::Path path,
                                 Class &op) {
  std::optional<Words> names;
  int64_t numDefaulted = 0;
  bool infersResults = false;
  if (!object.map("arguments", names) ||
      !object.mapOptional("defaulted", numDefaulted) ||
      !object.mapOptional("infersResults", infersResults))
    return false;
  if (!names)
    return true;

  std::vector<Parameter> arguments;
  for (const std::string &name : *names) {
    const Setter *setter = op.findSetter(name);
    if (!setter || setter->takes.empty()) {
      path.field("arguments")
          .report("an argument is no setter that takes anything");
      return false;
    }
    int64_t numLeft = names->size() - arguments.size();
    arguments.push_back({name, setter->takes,
                         numLeft <= numDefaulted ? setter->defaultValue : ""});
  }
  auto add = [&](std::vector<Parameter> parameters) {
    append_range(parameters, arguments);
    op.signatures.push_back({Signature::Kind::Generated, parameters});
  };
  std::vector<Parameter> results = resultParameters(op);
  add(results);
  if (infersResults && !results.empty())
    add({});
  if (results.size() > 1)
    add({{"", {"::mlir::TypeRange"}, ""}});
  op.signatures.push_back(
      {Signature::Kind::Collective,
       {{"resultTypes", {"TypeRange"}, ""},
        {"operands", {"ValueRange"}, ""},
        {"attributes", {"ArrayRef<NamedAttribute>"}, "{}"}}});
  return true;
}

static bool readOp(const json::Value &value, json::Path path, Class &op) {
  json::ObjectMapper object(value, path);
  std::vector<Overload> overloads, declared;
  if (!readName(object, op) || !object.map("setters", op.setters) ||
      !sortSetters(op, path.field("setters")) ||
      !object.mapOptional("overloads", overloads) ||
      !object.mapOptional("declaredGetters", op.declaredGetters) ||
      !object.mapOptional("declaredBuilders", declared))
    return false;
  if (!op.dialect->isDetailed || (op.isSubclass && declared.empty())) {
    op.signatures.push_back({Signature::Kind::Unknown, {}});
    return true;
  }
  for (const Overload &each : overloads)
    op.signatures.push_back({Signature::Kind::HandWritten, each.parameters});
  for (const Overload &each : declared)
    op.signatures.push_back({Signature::Kind::Declared, each.parameters});
  return addGeneratedBuilders(object, path, op);
}

static bool readDefinition(const json::Value &value, json::Path path,
                           Class &definition) {
  json::ObjectMapper object(value, path);
  std::vector<Parameter> parameters;
  std::vector<Overload> overloads;
  bool hasGeneratedGet = false;
  if (!readName(object, definition) || !object.map("parameters", parameters) ||
      !object.mapOptional("overloads", overloads) ||
      !object.mapOptional("generatedGet", hasGeneratedGet))
    return false;
  for (auto [index, parameter] : enumerate(parameters)) {
    Setter &setter = definition.setters.emplace_back();
    setter.name = parameter.name;
    setter.kind = "parameter";
    setter.arity = "single";
    setter.position = index;
    setter.takes = parameter.types;
    setter.getter = usualGetter(setter.name);
    // `get` has no defaults.
    setter.defaultValue = std::exchange(parameter.defaultValue, "");
    setter.isRequired = setter.defaultValue.empty();
  }
  auto add = [&](Signature::Kind kind, Overload overload) {
    if (!overload.infersContext)
      overload.parameters.insert(overload.parameters.begin(),
                                 {"", {"MLIRContext *"}, ""});
    definition.signatures.push_back({kind, std::move(overload.parameters)});
  };
  for (const Overload &overload : overloads)
    add(Signature::Kind::HandWritten, overload);
  if (hasGeneratedGet)
    add(Signature::Kind::Generated, {parameters});
  return sortSetters(definition, path.field("parameters"));
}

static bool readEnum(const json::Value &value, json::Path path, Class &result) {
  json::ObjectMapper object(value, path);
  std::map<std::string, int64_t> cases;
  if (!readName(object, result) || !object.map("cases", cases))
    return false;
  for (const auto &[name, number] : cases) {
    Setter &setter = result.setters.emplace_back();
    setter.name = name;
    setter.kind = "case";
    setter.position = number;
  }
  return true;
}

bool readClasses(const json::Value &manifest, json::Path path,
                 const std::shared_ptr<const Dialect> &dialect,
                 std::vector<Class> &classes) {
  using Reader = bool(const json::Value &, json::Path, Class &);
  auto readList = [&](StringRef key, Class::Kind kind, Reader *read) {
    const json::Array *list = manifest.getAsObject()->getArray(key);
    json::Path listPath = path.field(key);
    if (!list) {
      listPath.report("expected array");
      return false;
    }
    for (auto [index, value] : enumerate(*list)) {
      Class &each = classes.emplace_back();
      each.kind = kind;
      each.dialect = dialect;
      each.isSubclass = key == "subclasses";
      if (!read(value, listPath.index(index), each))
        return false;
    }
    return true;
  };
  return readList("ops", Class::Kind::Op, readOp) &&
         readList("subclasses", Class::Kind::Op, readOp) &&
         (!dialect->isDetailed ||
          (readList("attributes", Class::Kind::Attribute, readDefinition) &&
           readList("types", Class::Kind::Type, readDefinition) &&
           readList("enums", Class::Kind::Enum, readEnum)));
}

} // namespace mlir::builder_manifest
