// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Emits a dialect's reference in Markdown: for each op, a table of its setters
// and a call to start from, and for each attribute and type its parameters.

#include "Emit/Emitters.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace mlir::builders::gen {

static std::string oneLine(StringRef text) {
  std::string clean = json::isUTF8(text) ? text.str() : json::fixUTF8(text);
  std::replace_if(
      clean.begin(), clean.end(), [](unsigned char c) { return c < ' '; }, ' ');
  SmallVector<StringRef> words;
  SplitString(clean, words);
  return join(words, " ");
}

/// Markdown that shows `text` as it is, anywhere but at the start of a line.
static std::string escaped(StringRef text) {
  std::string result;
  for (char c : oneLine(text)) {
    if (StringRef("\\`*_[]<>&|~$#").contains(c))
      result += '\\';
    result += c;
  }
  return result;
}

/// A code span, for a table's cell or a heading.
static std::string code(StringRef text) {
  std::string line = oneLine(text);
  // In a backtick span, a table's cell and a heading would need different
  // escapes for these characters.
  if (line.find_first_of("`|") != std::string::npos)
    return "<code>" + escaped(line) + "</code>";
  return "`" + line + "`";
}

/// The name as code outside namespace mlir would write it.
static std::string withoutRoot(StringRef text) {
  static const Regex root("(^|[ <(,])::");
  std::string result = text.str();
  while (root.match(result))
    result = root.sub("\\1", result);
  return result;
}

static std::string anyOf(ArrayRef<std::string> names) {
  SmallVector<std::string> spans(map_range(names, code));
  return join(spans, " or ");
}

static std::string describeNeed(const Op &op, const Setter &setter) {
  for (const Requirement &requirement : op.requirements) {
    if (setter.dynamicField || requirement.field != setter.field)
      continue;
    if (requirement.setters.size() == 1)
      return "yes";
    return "yes, or " + anyOf(ArrayRef(requirement.setters).drop_front());
  }
  return "no";
}

static std::string describeDefault(const Op &op, const Setter &setter) {
  const Field &field = op.fields[setter.field];
  if (setter.dynamicField || field.isRequired)
    return "";
  if (field.sameTypeAs)
    return "the type of " + code(op.fields[*field.sameTypeAs].name);
  if (field.isWorkedOut && field.kind == FieldKind::Region)
    return field.body ? "filled in" : "an empty block";
  if (field.isWorkedOut)
    return "inferred";
  return field.defaultValue.empty() ? ""
                                    : code(withoutRoot(field.defaultValue));
}

static std::string describeField(const Op &op, const Setter &setter,
                                 bool withProse) {
  const Field &field = op.fields[setter.field];
  std::string text;
  if (setter.dynamicField) {
    text = "both " + code(field.name) + " and " +
           code(op.fields[*setter.dynamicField].name);
  } else {
    text = describe(field.kind).str();
    if (field.origin == Origin::Extra)
      text = "used to infer another field";
    if (!field.constraint.empty())
      text += ": " + escaped(field.constraint);
    if (withProse && !field.description.empty())
      text += " (" + escaped(field.description) + ")";
  }
  if (!setter.formerNames.empty())
    text += "; formerly " + anyOf(setter.formerNames);
  return text;
}

static void emitTable(const Op &op, bool withProse, raw_ostream &os) {
  if (op.setters.empty())
    return;
  os << "| Setter | Required | Takes | Default | Sets |\n"
     << "|---|---|---|---|---|\n";
  for (const Setter &setter : op.setters)
    os << "| " << code(setter.name) << " | " << describeNeed(op, setter)
       << " | " << escaped(withoutRoot(describeParameter(op, setter))) << " | "
       << describeDefault(op, setter) << " | "
       << describeField(op, setter, withProse) << " |\n";
  os << "\n";
}

/// The plainest type that a setter with this codec takes.
static std::string plainType(const Codec &codec) {
  switch (codec.shape) {
  case Codec::Shape::Object:
  case Codec::Shape::ResultType:
    return codec.storage;
  case Codec::Shape::Flag:
    return "bool";
  case Codec::Shape::Value:
  case Codec::Shape::Property:
    return codec.takesSymbol() ? "::llvm::StringRef" : codec.plainForCallers();
  case Codec::Shape::Numbers:
    return "::llvm::ArrayRef<" + codec.plain + ">";
  case Codec::Shape::List:
    return "::llvm::ArrayRef<" + plainType(*codec.element) + ">";
  }
  llvm_unreachable("unknown shape of codec");
}

static std::string argumentType(const Op &op, const Setter &setter) {
  const Field &field = op.fields[setter.field];
  if (setter.dynamicField)
    return "::llvm::ArrayRef<::mlir::OpFoldResult>";
  if (field.codec)
    return oneLine(plainType(*field.codec));
  if (field.arity == Arity::VariadicOfVariadic)
    return "::llvm::ArrayRef<::mlir::ValueRange>";
  if (field.kind == FieldKind::Successor)
    return field.isList() ? "::mlir::BlockRange" : "::mlir::Block *";
  return std::string(field.kind == FieldKind::Operand ? "::mlir::Value"
                                                      : "::mlir::Type") +
         (field.isList() ? "Range" : "");
}

/// Chooses the setters for the sample call: one for each required field, with a
/// mixed list preferred to its two halves. If none of them is an operand, the
/// variadic operands are added.
static SmallVector<const Setter *> startingSetters(const Op &op) {
  SmallVector<const Setter *> chosen;
  uint64_t met = 0;
  auto choose = [&](auto isWanted) {
    for (const Setter &setter : op.setters) {
      if (!(setter.provides & met) && isWanted(setter)) {
        met |= setter.provides;
        chosen.push_back(&setter);
      }
    }
  };
  choose([](const Setter &each) { return each.provides && each.dynamicField; });
  choose([&](const Setter &each) {
    return each.provides && op.fields[each.field].isRequired;
  });
  choose([](const Setter &each) { return each.provides != 0; });
  bool hasOperand = any_of(chosen, [&](const Setter *each) {
    return op.fields[each->field].kind == FieldKind::Operand;
  });
  if (!hasOperand)
    choose([&](const Setter &each) {
      const Field &field = op.fields[each.field];
      return !each.provides && field.is(FieldKind::Operand) && field.isList() &&
             none_of(op.setters, [&](const Setter &mixed) {
               return mixed.dynamicField == each.field;
             });
    });
  llvm::sort(chosen);
  return chosen;
}

/// Whether `type`, which comes from ODS, may be valid only inside the op's
/// namespace.
static bool needsOpNamespace(StringRef type) {
  static const Regex known("::[A-Za-z0-9_:]+|(mlir|llvm|std)::[A-Za-z0-9_:]+|"
                           "u?int[0-9]+_t|unsigned|int|bool|float|double");
  for (StringRef rest = type; !rest.empty();) {
    StringRef word;
    std::tie(word, rest) = getToken(rest, " <>,*&");
    SmallVector<StringRef> match;
    if (!word.empty() && !(known.match(word, &match) && match[0] == word))
      return true;
  }
  return false;
}

static void emitCall(const Op &op, raw_ostream &os) {
  SmallVector<const Setter *> setters = startingSetters(op);
  std::string builder = "builder";
  while (any_of(setters, [&](auto *each) { return each->name == builder; }))
    builder += '_';

  std::string parameters, chain;
  bool isInNamespace = false;
  for (const Setter *setter : setters) {
    chain += "\n      ." + setter->name + "(";
    if (op.fields[setter->field].kind == FieldKind::Region) {
      chain += "[&](mlir::OpBuilder &, mlir::Location, mlir::ValueRange) {})";
      continue;
    }
    chain += setter->name + ")";
    std::string type = argumentType(op, *setter);
    isInNamespace |= needsOpNamespace(type);
    parameters += ",\n    " + withoutRoot(type) +
                  (StringRef(type).ends_with("*") ? "" : " ") + setter->name;
  }

  std::string opClass = withoutRoot(op.qualifiedClassName());
  os << "```cpp\n";
  if (isInNamespace)
    os << "namespace " << withoutRoot(op.cppNamespace) << " {\n"
       << "using namespace ::mlir;\n";
  os << opClass << " build" << op.className << "(\n    mlir::OpBuilder &"
     << builder << ", mlir::Location loc" << parameters << ") {\n"
     << "  return mlir::builders::make<" << opClass << ">(" << builder
     << ", loc)" << chain << "\n      .build();\n}\n";
  os << (isInNamespace ? "}\n" : "") << "```\n";
}

/// Emits a code block whose fence is longer than any run of backticks in it.
static void emitBlock(StringRef language, StringRef text, raw_ostream &os) {
  std::string fence = "```";
  while (text.contains(fence))
    fence += '`';
  os << "\n" << fence << language << "\n" << text.rtrim() << "\n" << fence;
  os << "\n";
}

static void emitExample(const Op &op, const Examples &examples,
                        raw_ostream &os) {
  auto found = examples.find(op.qualifiedClassName());
  if (found == examples.end())
    return;
  os << "\nAn example, and the code that builds it:\n";
  emitBlock("mlir", found->second.ir, os);
  emitBlock("c++", found->second.code, os);
}

static void emitOverloads(const BuiltClass &built, raw_ostream &os) {
  if (built.overloads.empty())
    return;
  os << "\nHand-written builders, which `create` calls and `make` doesn't:\n\n";
  for (const Overload &overload : built.overloads)
    os << "- " << code(withoutRoot(overload.describe()))
       << (overload.deprecation.empty() ? "" : ", deprecated") << "\n";
}

static void emitDefinition(const Definition &definition, bool withProse,
                           raw_ostream &os) {
  os << "\n## " << code(definition.className) << "\n\n"
     << code(withoutRoot(definition.qualifiedClassName()));
  if (withProse && !definition.summary.empty())
    os << ": " << escaped(definition.summary);
  os << "\n";
  if (definition.canBeMade) {
    os << "\n| Setter | Required | Takes | Default |\n|---|---|---|---|\n";
    for (const Parameter &parameter : definition.parameters)
      os << "| " << code(parameter.name) << " | "
         << (parameter.isRequired() ? "yes" : "no") << " | "
         << escaped(withoutRoot(parameter.type)) << " | "
         << (parameter.isRequired() ? ""
                                    : code(withoutRoot(parameter.defaultValue)))
         << " |\n";
  }
  if (definition.canBeCreated())
    emitOverloads(definition, os);
}

void emitDocs(const Dialect &dialect, bool withProse, const Examples &examples,
              raw_ostream &os) {
  os << "# Builders of the " << code(dialect.name) << " dialect\n\n"
     << "Generated by mlir-builder-gen for MLIR " << dialect.mlirVersion
     << ". Each op has a table of its setters, which you may call in any "
        "order, and a call that sets the required ones. For the op's meaning "
        "and the rules of its verifier, see MLIR's own documentation.\n";
  if (!examples.empty())
    os << "\nThe examples assume `using namespace mlir;` and "
          "`using builders::make;`.\n";
  for (const Op &op : dialect.ops) {
    os << "\n## " << code(op.name);
    if (op.isSubclass())
      os << " as " << code(op.className);
    // The class comes first, so that no summary starts a line.
    os << "\n\n" << code(withoutRoot(op.qualifiedClassName()));
    if (withProse && !op.summary.empty())
      os << ": " << escaped(op.summary);
    os << "\n\n";
    emitTable(op, withProse, os);
    emitCall(op, os);
    emitExample(op, examples, os);
    emitOverloads(op, os);
  }
  for (const Definition &definition : dialect.definitions)
    emitDefinition(definition, withProse, os);
}

} // namespace mlir::builders::gen
