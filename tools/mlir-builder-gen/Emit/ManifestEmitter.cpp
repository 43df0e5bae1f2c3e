// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Emits a dialect's manifest: JSON with one line for each setter. Its words are
// a stored format (docs/manifests.md), so none is shared with text for people.

#include "Emit/Emitters.h"
#include "Model/Snippet.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

using namespace llvm;

namespace mlir::builder_gen {

/// Rises only when an older reader would misread the file. It skips new keys.
static constexpr unsigned kFormatVersion = 1;

using Words = std::vector<std::string>;

/// A JSON string. A .td's layout and line ends make no difference to it.
static std::string quote(StringRef text) {
  SmallVector<StringRef> words;
  SplitString(text, words);
  std::string line = join(words, " ");
  std::string quoted;
  raw_string_ostream os(quoted);
  os << json::Value(json::isUTF8(line) ? line : json::fixUTF8(line));
  return quoted;
}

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

namespace {

/// The keys of an object that stands on one line. Empty values are left out.
class Line {
public:
  explicit Line(raw_ostream &os) : os(os) {}

  raw_ostream &key(StringRef name) {
    return os << comma << '"' << name << "\": ";
  }
  void text(StringRef name, StringRef value) {
    if (!value.empty())
      key(name) << quote(value);
  }
  void list(StringRef name, const Words &values) {
    if (values.empty())
      return;
    key(name) << '[';
    interleaveComma(map_range(values, quote), os);
    os << ']';
  }

private:
  raw_ostream &os;
  ListSeparator comma;
};

} // namespace

static void emitField(const Op &op, unsigned index, Line &line) {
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
  line.text("default", field.defaultValue);
  line.text("workedOut", workedOut(op, index));
  line.text("conversion", computationOf(op, index, true));
  line.text("blockArguments", codeOf(op, field.blockArguments));
}

static void emitSetter(const Op &op, const Setter &setter, raw_ostream &os) {
  Line line(os << '{');
  line.text("name", setter.name);
  if (setter.dynamicField) {
    line.text("kind", "mixed");
    line.text("arity", wordFor(Arity::Variadic));
    line.key("required") << "false";
    line.list("takes", {"list<::mlir::OpFoldResult>"});
    line.list("sets", {op.fields[setter.field].name,
                       op.fields[*setter.dynamicField].name});
  } else {
    emitField(op, setter.field, line);
  }
  Words formerNames = setter.formerNames;
  llvm::sort(formerNames);
  line.list("formerNames", formerNames);
  os << '}';
}

/// Emits `"key": [`, and each element on a line of its own.
template <typename Range, typename Emit>
static void emitLines(Line &line, StringRef key, const Range &elements,
                      Emit emit) {
  raw_ostream &os = line.key(key) << '[';
  ListSeparator comma(",");
  for (const auto &element : elements)
    emit(element, os << comma << "\n      ");
  os << (elements.empty() ? "]" : "\n    ]");
}

static void emitOverload(const Overload &overload, raw_ostream &os) {
  Line line(os << '{');
  line.key("parameters") << '[';
  interleaveComma(overload.parameters, os, [&](const auto &parameter) {
    Line inner(os << '{');
    inner.text("name", parameter.name);
    inner.text("type", parameter.type);
    inner.text("default", parameter.defaultValue);
    os << '}';
  });
  os << ']';
  line.text("deprecated", overload.deprecation);
  os << '}';
}

static void emitParameter(const Parameter &parameter, raw_ostream &os) {
  Line line(os << '{');
  line.text("name", parameter.name);
  line.text("type", parameter.type);
  line.key("required") << (parameter.isRequired() ? "true" : "false");
  line.text("default", parameter.defaultValue);
  os << '}';
}

static void emitDefinition(const Definition &definition, raw_ostream &os) {
  Line line(os << '{');
  line.text("name", definition.name);
  line.text("class", definition.qualifiedClassName());
  line.key("make") << (definition.canBeMade ? "true" : "false");
  line.key("create") << (definition.canBeCreated() ? "true" : "false");
  emitLines(line, "parameters", definition.parameters, emitParameter);
  if (!definition.overloads.empty())
    emitLines(line, "overloads", definition.overloads, emitOverload);
  os << '}';
}

static void emitOp(const Op &op, raw_ostream &os) {
  Line line(os << '{');
  line.text("name", op.name);
  line.text("class", op.qualifiedClassName());
  SmallVector<const Setter *> setters(make_pointer_range(op.setters));
  llvm::sort(setters, [](const Setter *lhs, const Setter *rhs) {
    return lhs->name < rhs->name;
  });
  emitLines(line, "setters", setters, [&](const Setter *each, raw_ostream &) {
    emitSetter(op, *each, os);
  });
  if (!op.overloads.empty())
    emitLines(line, "overloads", op.overloads, emitOverload);
  os << '}';
}

static void emitOps(const Dialect &dialect, bool subclasses, raw_ostream &os) {
  os << '[';
  ListSeparator comma(",");
  for (const Op &op : dialect.ops)
    if (op.isSubclass() == subclasses)
      emitOp(op, os << comma << "\n    ");
  os << "\n  ]";
}

static void emitDefinitions(const Dialect &dialect, bool types,
                            raw_ostream &os) {
  os << '[';
  ListSeparator comma(",");
  for (const Definition &definition : dialect.definitions)
    if (definition.isType == types)
      emitDefinition(definition, os << comma << "\n    ");
  os << "\n  ]";
}

void emitManifest(const Dialect &dialect, raw_ostream &os) {
  os << "{\n  \"format\": \"mlir-builders-manifest\",\n"
     << "  \"formatVersion\": " << kFormatVersion << ",\n"
     << "  \"dialect\": " << quote(dialect.name) << ",\n"
     << "  \"mlirVersion\": " << dialect.mlirVersion << ",\n";
  emitOps(dialect, /*subclasses=*/false, os << "  \"ops\": ");
  emitOps(dialect, /*subclasses=*/true, os << ",\n  \"subclasses\": ");
  emitDefinitions(dialect, /*types=*/false, os << ",\n  \"attributes\": ");
  emitDefinitions(dialect, /*types=*/true, os << ",\n  \"types\": ");
  os << "\n}\n";
}

} // namespace mlir::builder_gen
