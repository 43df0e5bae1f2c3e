// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Emits a dialect's manifest: JSON with one line for each setter. Its words are
// a stored format (docs/manifests.md), so none is shared with text for people.

#include "Emit/Emitters.h"
#include "Emit/JSONLine.h"
#include "Emit/PredicateTable.h"
#include "Model/Snippet.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace mlir::builders::gen {

/// Rises only when an older reader would misread the file. It skips new keys.
static constexpr unsigned kFormatVersion = 1;

using Words = std::vector<std::string>;

static StringRef wordFor(FieldKind kind) {
  switch (kind) {
  case FieldKind::Operand:
    return "operand";
  case FieldKind::Attribute:
    return "attribute";
  case FieldKind::Property:
    return "property";
  case FieldKind::Result:
    return "result";
  case FieldKind::Region:
    return "region";
  case FieldKind::Successor:
    return "successor";
  }
  llvm_unreachable("unknown kind of field");
}

static StringRef wordFor(Arity arity) {
  switch (arity) {
  case Arity::Single:
    return "single";
  case Arity::Optional:
    return "optional";
  case Arity::Variadic:
    return "variadic";
  case Arity::VariadicOfVariadic:
    return "variadic-of-variadic";
  }
  llvm_unreachable("unknown arity");
}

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
  if (field.constantType)
    return {one, "int64_t"};
  return {one};
}

/// Hints may name a field in two ways; the manifest always uses its setter.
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

/// How the field is worked out when it is left unset.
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

/// Whether the field has code, and all of that is this project's own.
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

/// Says so if MLIR's getter isn't what the setter's name suggests.
static void emitGetter(const Field &field, JSONLine &line) {
  StringRef name = StringRef(field.name).rtrim('_');
  if (field.origin == Origin::Ods &&
      field.getter != "get" + name.take_front().upper() + name.substr(1).str())
    line.key("getter") << jsonString(field.getter);
}

/// The operands and attributes as MLIR's generated builder takes them.
static void emitArguments(const Op &op, JSONLine &line) {
  Words names;
  size_t numDefaulted = 0;
  for (const Field &field : op.fields) {
    if (field.origin != Origin::Ods || field.kind == FieldKind::Result ||
        (field.kind == FieldKind::Region && !field.isList()))
      continue;
    names.push_back(field.name);
    numDefaulted = field.defaultValue.empty() ? 0 : numDefaulted + 1;
  }
  line.listEvenIfEmpty("arguments", names);
  if (numDefaulted)
    line.key("defaulted") << numDefaulted;
  line.flag("infersResults", op.isBuiltWithoutResultTypes);
}

static void emitField(const Op &op, unsigned index, PredicateTable &predicates,
                      JSONLine &line) {
  const Field &field = op.fields[index];
  line.text("kind", wordFor(field.kind));
  line.text("arity", wordFor(field.arity));
  if (field.origin == Origin::Ods)
    line.key("position") << count_if(
        ArrayRef<Field>(op.fields).take_front(index),
        [&](const Field &earlier) { return earlier.kind == field.kind; });

  auto requirement = find_if(op.requirements, [&](const Requirement &each) {
    return each.field == index;
  });
  bool isRequired = requirement != op.requirements.end();
  line.key("required") << (isRequired ? "true" : "false");
  if (isRequired) {
    Words others(requirement->setters.begin() + 1, requirement->setters.end());
    llvm::sort(others);
    line.list("alternatives", others);
  }
  line.list("takes", parameterTypes(field));
  line.text("constraint", field.constraint);
  if (field.predicate)
    line.text("predicate", predicates.add(*field.predicate));
  line.text("default", field.defaultValue);
  line.text("workedOut", workedOut(op, index));
  line.text("conversion", computationOf(op, index, true));
  line.text("blockArguments", codeOf(op, field.blockArguments));
  line.flag("shipped", hasShippedCode(op, index));
  emitGetter(field, line);
}

static void emitSetter(const Op &op, const Setter &setter,
                       PredicateTable &predicates, raw_ostream &os) {
  JSONLine line(os << '{');
  line.text("name", setter.name);
  if (setter.dynamicField) {
    line.text("kind", "mixed");
    line.text("arity", wordFor(Arity::Variadic));
    line.key("required") << "false";
    line.list("takes", {"list<::mlir::OpFoldResult>"});
    line.list("sets", {op.fields[setter.field].name,
                       op.fields[*setter.dynamicField].name});
  } else {
    emitField(op, setter.field, predicates, line);
  }
  Words formerNames = setter.formerNames;
  llvm::sort(formerNames);
  line.list("formerNames", formerNames);
  os << '}';
}

/// Emits `"key": [`, and each element on a line of its own.
template <typename Range, typename Emit>
static void emitLines(JSONLine &line, StringRef key, const Range &elements,
                      Emit emit) {
  raw_ostream &os = line.key(key) << '[';
  ListSeparator comma(",");
  for (const auto &element : elements)
    emit(element, os << comma << "\n      ");
  os << (elements.empty() ? "]" : "\n    ]");
}

static void emitOverload(const Overload &overload, raw_ostream &os) {
  JSONLine line(os << '{');
  line.key("parameters") << '[';
  interleaveComma(overload.parameters, os, [&](const auto &parameter) {
    JSONLine inner(os << '{');
    inner.text("name", parameter.name);
    inner.text("type", parameter.type);
    inner.text("default", parameter.defaultValue);
    os << '}';
  });
  os << ']';
  line.flag("infersContext", overload.infersContext);
  line.text("deprecated", overload.deprecation);
  os << '}';
}

static void emitParameter(const Parameter &parameter, raw_ostream &os) {
  JSONLine line(os << '{');
  line.text("name", parameter.name);
  line.text("type", parameter.type);
  line.key("required") << (parameter.isRequired() ? "true" : "false");
  line.text("default", parameter.defaultValue);
  os << '}';
}

static void emitDefinition(const Definition &definition, raw_ostream &os) {
  JSONLine line(os << '{');
  line.text("name", definition.name);
  line.text("class", definition.qualifiedClassName());
  line.key("make") << (definition.canBeMade ? "true" : "false");
  line.key("create") << (definition.canBeCreated() ? "true" : "false");
  line.flag("generatedGet", definition.hasGeneratedBuilder);
  emitLines(line, "parameters", definition.parameters, emitParameter);
  if (!definition.overloads.empty())
    emitLines(line, "overloads", definition.overloads, emitOverload);
  os << '}';
}

static void emitOp(const Op &op, PredicateTable &predicates, raw_ostream &os) {
  JSONLine line(os << '{');
  line.text("name", op.name);
  line.text("class", op.qualifiedClassName());
  if (op.hasGeneratedBuilder)
    emitArguments(op, line);
  line.list("declaredGetters", op.declaredGetters);
  SmallVector<const Setter *> setters(make_pointer_range(op.setters));
  llvm::sort(setters, [](const Setter *lhs, const Setter *rhs) {
    return lhs->name < rhs->name;
  });
  emitLines(line, "setters", setters, [&](const Setter *each, raw_ostream &) {
    emitSetter(op, *each, predicates, os);
  });
  if (!op.overloads.empty())
    emitLines(line, "overloads", op.overloads, emitOverload);
  if (!op.declaredBuilders.empty())
    emitLines(line, "declaredBuilders", op.declaredBuilders, emitOverload);
  os << '}';
}

static void emitEnum(const Enum &each, raw_ostream &os) {
  JSONLine line(os << '{');
  line.text("class", each.qualifiedClassName);
  JSONLine cases(line.key("cases") << '{');
  for (const auto &[name, value] : each.cases)
    cases.key(name) << value;
  os << "}}";
}

static void emitSuccession(const Succession &succession, raw_ostream &os) {
  JSONLine line(os << '{');
  line.text("removed", succession.removed);
  line.text("successor", succession.successor);
  line.flag("renamed", succession.isRename);
  line.text("advice", succession.advice);
  os << '}';
}

/// Emits one of the manifest's own lists.
template <typename Range, typename Emit>
static void emitSection(StringRef key, const Range &elements, Emit emit,
                        raw_ostream &os) {
  os << "  " << jsonString(key) << ": [";
  ListSeparator comma(",");
  for (const auto &element : elements)
    emit(element, os << comma << "\n    ");
  os << "\n  ],\n";
}

void emitManifest(const Dialect &dialect, StringRef buildersHeader,
                  raw_ostream &os) {
  os << "{\n  \"format\": \"mlir-builders-manifest\",\n"
     << "  \"formatVersion\": " << kFormatVersion << ",\n"
     << "  \"dialect\": " << jsonString(dialect.name) << ",\n"
     << "  \"mlirVersion\": " << dialect.mlirVersion << ",\n";
  if (!buildersHeader.empty())
    os << "  \"buildersHeader\": " << jsonString(buildersHeader) << ",\n";
  auto emitString = [](StringRef text, raw_ostream &os) {
    os << jsonString(text);
  };
  auto isOfOps = [](StringRef header) {
    return !header.starts_with("mlir-builders/");
  };
  emitSection("headers", make_filter_range(dialect.headers, isOfOps),
              emitString, os);

  PredicateTable predicates;
  for (bool subclasses : {false, true})
    emitSection(
        subclasses ? "subclasses" : "ops",
        make_filter_range(
            dialect.ops,
            [&](const Op &op) { return op.isSubclass() == subclasses; }),
        [&](const Op &op, raw_ostream &) { emitOp(op, predicates, os); }, os);

  const Surroundings &surroundings = dialect.surroundings;
  std::vector<Definition> definitions = dialect.definitions;
  append_range(definitions, surroundings.singletons);
  for (bool types : {false, true})
    emitSection(types ? "types" : "attributes",
                make_filter_range(definitions,
                                  [&](const Definition &definition) {
                                    return definition.isType == types;
                                  }),
                emitDefinition, os);
  emitSection("enums", surroundings.enums, emitEnum, os);
  emitSection("otherClasses", surroundings.otherClasses, emitString, os);
  emitSection("successors", surroundings.successions, emitSuccession, os);
  predicates.emit(os << "  \"predicates\": ");
  os << "\n}\n";
}

} // namespace mlir::builders::gen
