// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Converts a dialect's model to the structs of lib/Manifest, which writes them
// as JSON for mlir-builder-diff, mlir-builder-fix and -describe. A manifest
// says what each setter takes and does, and nothing about the C++ that
// implements it.

#include "Emit/Emitters.h"
#include "Manifest/Manifest.h"
#include "Model/Snippet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace mlir::builders::gen {

using manifest::Words;

static Words parameterTypes(const Codec &codec) {
  switch (codec.shape) {
  case Codec::Shape::Object:
    return {codec.storage};
  case Codec::Shape::Flag:
  case Codec::Shape::ResultType:
    return {codec.storage, "bool"};
  case Codec::Shape::Value:
    return {codec.storage,
            codec.takesSymbol() ? "symbol" : codec.plainForCallers()};
  case Codec::Shape::Numbers:
    return {codec.storage, "list<" + codec.plain + ">"};
  case Codec::Shape::Property:
    return {codec.plain};
  case Codec::Shape::List:
    break;
  }
  Words types = {codec.storage};
  for (const std::string &element : parameterTypes(*codec.element))
    types.push_back("list<" + element + ">");
  return types;
}

static Words parameterTypes(const Field &field) {
  if (field.codec) {
    Words types = parameterTypes(*field.codec);
    for (const Codec &other : field.otherCodecs)
      types.push_back(other.plainForCallers());
    return types;
  }
  if (field.kind == FieldKind::Region)
    return {"region"};
  if (field.kind == FieldKind::Successor)
    return {field.isList() ? "::mlir::BlockRange" : "::mlir::Block *"};
  if (field.arity == Arity::VariadicOfVariadic)
    return {"list<::mlir::ValueRange>"};
  std::string one =
      field.kind == FieldKind::Operand ? "::mlir::Value" : "::mlir::Type";
  if (field.isList())
    return {one + "Range", one};
  return {one};
}

/// What MLIR's getter returns. All ranges of one kind count as one type.
static std::string getterTypeOf(const Field &field) {
  if (!field.getterType.empty())
    return field.getterType;
  if (field.kind == FieldKind::Region && field.isList())
    return "list<region>";
  bool isValue =
      field.kind == FieldKind::Operand || field.kind == FieldKind::Result;
  if (!isValue || field.arity == Arity::VariadicOfVariadic)
    return parameterTypes(field).front();
  if (field.isList())
    return "::mlir::ValueRange";
  return field.typeClass.empty() || field.typeClass == "::mlir::Type"
             ? "::mlir::Value"
             : "::mlir::TypedValue<" + field.typeClass + ">";
}

/// Returns the snippet's text for the manifest. A hint may refer to a field by
/// its ODS name or by its setter's name, and this always uses the latter.
static std::string codeOf(const Op &op, const Snippet &snippet) {
  return expandPlaceholders(snippet.text, [&](StringRef name) {
    std::optional<unsigned> field = op.findField(name);
    return "$" + (field ? op.fields[*field].name : name.str());
  });
}

static std::string computationOf(const Op &op, unsigned index,
                                 bool isConversion) {
  for (const Computation &computation : op.computations)
    if (computation.field == index && computation.isConversion == isConversion)
      return codeOf(op, computation.value);
  return "";
}

/// How the field is inferred when it is left unset.
static std::string workedOut(const Op &op, unsigned index) {
  const Field &field = op.fields[index];
  if (!field.isWorkedOut)
    return "";
  if (std::string code = computationOf(op, index, false); !code.empty())
    return code;
  if (field.sameTypeAs)
    return "type of $" + op.fields[*field.sameTypeAs].name;
  if (field.kind == FieldKind::Region)
    return field.body ? codeOf(op, field.body) : "empty block";
  return "inference";
}

/// Whether the field has hint code, and none of it comes from a user's hints.
static bool hasShippedCode(const Op &op, unsigned index) {
  const Field &field = op.fields[index];
  SmallVector<const Snippet *> code = {&field.blockArguments, &field.body};
  for (const Computation &computation : op.computations)
    if (computation.field == index)
      code.push_back(&computation.value);
  erase_if(code, [](const Snippet *each) { return !*each; });
  return !code.empty() &&
         all_of(code, [](const Snippet *each) { return each->isShipped; });
}

/// Converts `predicate` to JSON. `around` holds the substitutions that enclose
/// it, outermost first.
static json::Value treeOf(const Predicate &predicate,
                          SmallVector<const Predicate *> around = {}) {
  using Kind = Predicate::Kind;
  auto substituted = [&](std::string code) {
    for (const Predicate *each : reverse(around))
      if (!each->first.empty())
        code = join(to_vector(split(code, each->first)), each->second);
    return json::isUTF8(code) ? code : json::fixUTF8(code);
  };
  if (predicate.kind == Kind::Code)
    return substituted(predicate.first);
  if (predicate.kind == Kind::Substitute)
    around.push_back(&predicate);
  json::Array operands;
  for (const auto &operand : predicate.operands)
    operands.push_back(treeOf(*operand, around));
  if (predicate.kind == Kind::Not)
    return json::Object{{"not", std::move(operands[0])}};
  if (predicate.kind == Kind::Enclose)
    return json::Object{{"before", substituted(predicate.first)},
                        {"inner", std::move(operands[0])},
                        {"after", substituted(predicate.second)}};
  if (operands.size() == 1)
    return std::move(operands[0]);
  return json::Object{
      {predicate.kind == Kind::All ? "all" : "any", std::move(operands)}};
}

static std::vector<manifest::Overload>
describeOverloads(ArrayRef<Overload> overloads) {
  std::vector<manifest::Overload> described;
  for (const Overload &overload : overloads) {
    described.push_back({{}, overload.infersContext, overload.deprecation});
    for (const Overload::Parameter &each : overload.parameters)
      described.back().parameters.push_back(
          {each.name, each.type, each.defaultValue});
  }
  return described;
}

namespace {

struct ManifestBuilder {
  std::string addPredicate(const Predicate &predicate);
  void describeField(const Op &op, unsigned index, manifest::Setter &setter);
  void addOp(const Op &op);
  void addDefinition(const Definition &definition);

  manifest::Manifest result;
  std::map<const Predicate *, std::string> predicateKeys;
};

} // namespace

/// Adds `predicate` to the manifest and returns its key. The key is a hash, so
/// adding a predicate doesn't change the keys of the others.
std::string ManifestBuilder::addPredicate(const Predicate &predicate) {
  std::string &key = predicateKeys[&predicate];
  if (!key.empty())
    return key;
  json::Value tree = treeOf(predicate);
  std::string text = manifest::predicateToJSON(tree);
  key = utohexstr(static_cast<uint32_t>(xxh3_64bits(text)), /*LowerCase=*/true);
  auto &all = result.dialect.predicates;
  while (manifest::predicateToJSON(all.emplace(key, tree).first->second) !=
         text)
    key += '+';
  return key;
}

void ManifestBuilder::describeField(const Op &op, unsigned index,
                                    manifest::Setter &setter) {
  const Field &field = op.fields[index];
  static_assert(int(FieldKind::Successor) ==
                int(manifest::FieldKind::Successor));
  setter.kind = static_cast<manifest::FieldKind>(field.kind);
  setter.arity = static_cast<manifest::Arity>(field.arity);
  if (field.origin == Origin::Ods) {
    setter.position = op.indexInKind(index);
    setter.getter = field.getter;
  }
  for (const Requirement &each : op.requirements) {
    if (each.field != index)
      continue;
    setter.isRequired = true;
    setter.alternatives.assign(each.setters.begin() + 1, each.setters.end());
    llvm::sort(setter.alternatives);
  }
  setter.takes = parameterTypes(field);
  if (field.takesNumbers())
    setter.numbers = field.constant.takes == Numbers::Any ? "any" : "integers";
  // A result without a name can still be read with `getResult`.
  if (!setter.getter.empty() || field.is(FieldKind::Result))
    setter.returns = getterTypeOf(field);
  setter.unwraps = field.origin == Origin::Ods && field.hasUnwrappedForm;
  if (field.origin != Origin::Extra && setter.isAttributeOrProperty())
    setter.nameInIR = field.odsName;
  setter.constraint = field.constraint;
  if (field.predicate)
    setter.predicate = addPredicate(*field.predicate);
  setter.defaultValue = field.defaultValue;
  setter.workedOut = workedOut(op, index);
  setter.conversion = computationOf(op, index, /*isConversion=*/true);
  setter.blockArguments = codeOf(op, field.blockArguments);
  setter.isShipped = hasShippedCode(op, index);
  if (!result.describesHeader)
    return;
  setter.isExtra = field.origin == Origin::Extra;
  setter.refusesNull = field.isRequired && field.refusesNull;
  setter.emptyIsUnset = field.emptyIsUnset;
  if (const std::optional<Codec> &codec = field.codec)
    setter.isSignless = codec->range
                            ? codec->range->signedness == "Signless"
                            : StringRef(codec->code).contains("getIndexAttr");
}

void ManifestBuilder::addOp(const Op &op) {
  manifest::Op &described =
      (op.isSubclass() ? result.subclasses : result.ops).emplace_back();
  described.name = op.name;
  described.cppClass = op.qualifiedClassName();
  if (op.hasGeneratedBuilder) {
    described.arguments.emplace();
    described.infersResults = op.isBuiltWithoutResultTypes;
    for (const Field &field : op.fields) {
      if (field.origin != Origin::Ods || field.kind == FieldKind::Result ||
          (field.kind == FieldKind::Region && !field.isList()))
        continue;
      described.arguments->push_back(field.name);
      described.numDefaulted =
          field.defaultValue.empty() ? 0 : described.numDefaulted + 1;
    }
  }
  described.storesOperandSegments =
      result.describesHeader && op.operandSegments == Segments::Stored;
  described.declaredGetters = op.declaredGetters;
  described.traits = op.traits;
  described.interfaces = op.interfaces;
  described.effects = op.memoryEffects;
  described.syntax = op.assemblyFormat;
  for (const Setter &each : op.setters) {
    manifest::Setter &setter = described.setters.emplace_back();
    setter.name = each.name;
    llvm::sort(setter.formerNames = each.formerNames);
    if (!each.dynamicField) {
      describeField(op, each.field, setter);
      continue;
    }
    setter.kind = manifest::FieldKind::Mixed;
    setter.arity = manifest::Arity::Variadic;
    setter.takes = {"list<::mlir::OpFoldResult>"};
    setter.sets = {op.fields[each.field].name,
                   op.fields[*each.dynamicField].name};
  }
  llvm::sort(described.setters, [](const auto &lhs, const auto &rhs) {
    return lhs.name < rhs.name;
  });
  described.overloads = describeOverloads(op.overloads);
  described.declaredBuilders = describeOverloads(op.declaredBuilders);
}

void ManifestBuilder::addDefinition(const Definition &definition) {
  std::vector<manifest::Parameter> parameters;
  parameters.reserve(definition.parameters.size());
  for (const Parameter &each : definition.parameters)
    parameters.push_back({each.name, each.type, each.defaultValue,
                          each.isRequired(),
                          each.hasTypeOfGetter ? "" : each.getterType});
  (definition.isType ? result.types : result.attributes)
      .push_back({definition.name, definition.qualifiedClassName(),
                  definition.canBeMade, definition.canBeCreated(),
                  definition.hasGeneratedBuilder, parameters,
                  describeOverloads(definition.overloads)});
}

std::string manifestOf(const Dialect &dialect, StringRef buildersHeader,
                       bool describesHeader) {
  ManifestBuilder builder;
  manifest::Manifest &result = builder.result;
  result.mlirVersion = dialect.mlirVersion;
  result.describesHeader = describesHeader;
  result.dialect.name = dialect.name;
  result.dialect.describesTraits = true;
  result.dialect.buildersHeader = buildersHeader;
  for (const std::string &header : dialect.headers)
    if (!StringRef(header).starts_with("mlir-builders/"))
      result.dialect.headers.push_back(header);
  for (const Op &op : dialect.ops)
    builder.addOp(op);
  const Surroundings &around = dialect.surroundings;
  for (const Definition &each :
       concat<const Definition>(dialect.definitions, around.singletons))
    builder.addDefinition(each);
  for (const Enum &each : around.enums)
    result.enums.push_back({each.qualifiedClassName, each.cases});
  result.otherClasses = around.otherClasses;
  for (const Succession &each : around.successions)
    result.successions.push_back(
        {each.removed, each.successor, each.advice, each.isRename});
  return manifest::toJSON(result);
}

} // namespace mlir::builders::gen
