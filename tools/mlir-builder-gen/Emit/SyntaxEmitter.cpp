// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Emits the tables that tell --emit-builder-code how a dialect's builders are
// spelt in C++. mlir-builders/detail/Rebuild/Syntax.h has their types.

#include "Emit/CppText.h"
#include "Emit/Emitters.h"
#include "Emit/Parts.h"
#include "Model/Names.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace mlir::builders::gen {
namespace {

class SyntaxEmitter {
public:
  SyntaxEmitter(const Dialect &dialect, raw_ostream &os)
      : dialect(dialect), own("syntax_" + uniqueName(dialect)), os(os),
        codecs(dialect) {}

  void emit(const Vocabulary &vocabulary, StringRef header);

private:
  /// Opens a namespace that is private to this file, and in which the class's
  /// C++ snippets from ODS compile. Returns its qualified name.
  std::string openScope(const BuiltClass &built);
  void declareClass(const BuiltClass &built);

  std::string nameOf(const Op &op, const Codec &codec) const {
    return editionAlias(dialect) + "::" + codecs.nameOf(op, codec);
  }
  std::string describeCodec(const Op &op, const Field &field);
  std::string describeSetter(const Op &op, const Setter &setter);
  void emitOp(const Op &op);
  void emitReaderHead(const BuiltClass &built, bool derives,
                      ArrayRef<std::string> getters);
  void emitReaderTail(ArrayRef<std::string> arguments);
  void addClassRow(const BuiltClass &built, const Twine &reader);
  void emitDefinition(const Definition &definition);
  void emitGettable(const GettableClass &gettable);
  /// Emits an array and returns its name, or returns "{}" if there are no rows.
  std::string emitTable(StringRef type, StringRef name, StringRef rows);

  const Dialect &dialect;
  std::string own;
  raw_ostream &os;
  std::string opRows, classRows;
  Codecs codecs;
};

} // namespace

std::string SyntaxEmitter::openScope(const BuiltClass &built) {
  std::string scope = generatedNamespace(built);
  os << "namespace " << scope << " {\nusing namespace ::mlir;\n"
     << "namespace mb = ::mlir::builders::detail;\nnamespace " << own << " {\n";
  return "::" + scope + "::" + own;
}

void SyntaxEmitter::declareClass(const BuiltClass &built) {
  StringRef scope = StringRef(built.cppNamespace).ltrim(':');
  if (scope.empty())
    os << "class " << built.className << ";\n";
  else
    os << "namespace " << scope << " { class " << built.className << "; }\n";
}

std::string SyntaxEmitter::emitTable(StringRef type, StringRef name,
                                     StringRef rows) {
  if (rows.empty())
    return "{}";
  os << "static constexpr " << type << " " << name << "[] = {\n"
     << rows << "};\n";
  return name.str();
}

std::string SyntaxEmitter::describeCodec(const Op &op, const Field &field) {
  const Codec *codec = &*field.codec;
  unsigned numArrays = 0;
  for (; codec->element; codec = codec->element.get())
    ++numArrays;
  bool isNumbers = codec->shape == Codec::Shape::Numbers;
  // With an `AlsoTakesHint`, a braced list still selects the field's first
  // codec, but a single value might select another one.
  bool isUnambiguous = field.otherCodecs.empty() || numArrays || isNumbers;
  std::string syntax = "mb::kObjectSyntax<" + codec->storage + ">";
  if (!codec->code.empty() && isUnambiguous)
    syntax = formatv("mb::kCodecSyntax<{0}, {1}, {2}, {3}>", codec->storage,
                     codec->plain, nameOf(op, *codec), isNumbers);
  return formatv(", &{0}, {1}, {2}", syntax, numArrays, field.emptyIsUnset);
}

std::string SyntaxEmitter::describeSetter(const Op &op, const Setter &setter) {
  const Field &field = op.fields[setter.field];
  StringRef form = "Simple";
  std::string rest;
  if (setter.dynamicField)
    form = "Mixed";
  else if (field.groupSizes)
    form = "Groups";
  else if (field.codec && field.codec->shape == Codec::Shape::Flag)
    form = "Flag";
  else if (field.kind == FieldKind::Attribute)
    rest = describeCodec(op, field);
  else if (field.kind == FieldKind::Result && field.codec)
    rest = ", nullptr, 0, false, " + nameOf(op, *field.codec) + "::make<>";
  else if (field.kind == FieldKind::Property)
    rest = formatv(", nullptr, 0, false, nullptr, [](::mlir::Operation *op) {{ "
                   "return mb::toPlain({0}(op).getProperties().{1}()); }",
                   op.qualifiedClassName(), field.getter);
  unsigned second =
      setter.dynamicField.value_or(field.groupSizes.value_or(setter.field));
  return formatv("  {{{0}, mb::SetterSyntax::{1}, {2}, {3}, {4:x}{5}},\n",
                 stringLiteral(setter.name), form, setter.field, second,
                 setter.provides, rest);
}

void SyntaxEmitter::emitOp(const Op &op) {
  std::string setterRows, cacheRows;
  uint64_t required = 0;
  for (const Setter &setter : op.setters) {
    required |= setter.provides;
    // Omit the extra fields that a symbol's setter fills in. Setting such a
    // field takes more code than setting the fields that are inferred from it.
    if (op.fields[setter.field].origin != Origin::Extra ||
        none_of(op.fields, [&](const Field &field) {
          return field.symbolAttrField == setter.field;
        }))
      setterRows += describeSetter(op, setter);
  }
  for (const std::string &cache : op.caches)
    cacheRows += "  " + stringLiteral(cache) + ",\n";

  std::string scope = openScope(op);
  auto emitOwnTable = [&](StringRef type, StringRef noun, StringRef rows) {
    std::string name = emitTable(type, (noun + op.className).str(), rows);
    return rows.empty() ? name : scope + "::" + name;
  };
  std::string setters =
      emitOwnTable("mb::SetterSyntax", "kSetters", setterRows);
  std::string caches = emitOwnTable("const char *", "kCaches", cacheRows);
  os << "}}\n";
  opRows +=
      formatv("  {{&infoOf<BuilderFor<{0}>::Spec>(), {1}, {2:x}, {3}, {4}},\n",
              op.qualifiedClassName(), stringLiteral(op.qualifiedClassName()),
              required, setters, caches);
}

/// Starts a reader, which extracts the parameters of an attribute or a type. It
/// is a template, so that it is only compiled if the dialect's headers define
/// the class and the types of its parameters.
void SyntaxEmitter::emitReaderHead(const BuiltClass &built, bool derives,
                                   ArrayRef<std::string> getters) {
  std::string scope = openScope(built);
  addClassRow(built, scope + "::" + built.className + "Reader");
  os << "template <typename OdsClass>\nstruct " << built.className << "Reader"
     << (derives ? " : " + built.qualifiedClassName() : "") << " {\n"
     << "  static bool odsRead(const void *odsOpaque, [[maybe_unused]] "
        "mb::ClassParts &odsParts) {\n"
     << "    [[maybe_unused]] auto odsOld = ::llvm::cast<OdsClass>("
        "OdsClass::getFromOpaquePointer(odsOpaque));\n    if constexpr (";
  ListSeparator separator(" && ");
  for (const std::string &getter : getters)
    os << separator << "mb::kIsDefined<::std::decay_t<decltype(odsOld."
       << getter << "())>, " << built.className << "Reader>";
  os << ") {\n";
}

void SyntaxEmitter::emitReaderTail(ArrayRef<std::string> arguments) {
  os << "    return OdsClass::get(" << join(arguments, ", ")
     << ") == odsOld;\n    }\n    return false;\n  }\n};\n}}\n";
}

void SyntaxEmitter::addClassRow(const BuiltClass &built, const Twine &reader) {
  classRows +=
      formatv("  describeClass<{0}, {1}>({2}),\n", built.qualifiedClassName(),
              reader.str(), stringLiteral(built.qualifiedClassName()));
}

void SyntaxEmitter::emitDefinition(const Definition &definition) {
  if (!definition.canBeMade ||
      !all_of(definition.parameters,
              [](const Parameter &each) { return each.hasTypeOfGetter; }))
    return;
  // ODS's defaults are written for the scope of the class.
  emitReaderHead(
      definition, definition.isDeclared,
      to_vector(map_range(definition.parameters,
                          [](const Parameter &each) { return each.getter; })));
  os << "    [[maybe_unused]] ::mlir::Builder "
        "odsBuilder(odsOld.getContext());\n"
     << formatv("    odsParts.getTakesContext = {0};\n",
                !definition.infersContext);
  SmallVector<std::string> arguments;
  if (!definition.infersContext)
    arguments.push_back("odsOld.getContext()");
  for (const Parameter &parameter : definition.parameters) {
    std::string type = typeAlias(parameter.name);
    arguments.push_back("odsOld." + parameter.getter + "()");
    os << formatv("    using {0} = ::std::decay_t<decltype({1})>;\n"
                  "    odsParts.arguments.push_back({{{2}, "
                  "mb::toPlain({0}({1}))",
                  type, arguments.back(), stringLiteral(parameter.name));
    if (!parameter.isRequired())
      os << formatv(", mb::toPlain(mb::defaultParameter<{0}>({1}))", type,
                    parameter.defaultCode);
    os << "});\n";
  }
  emitReaderTail(arguments);
}

void SyntaxEmitter::emitGettable(const GettableClass &gettable) {
  declareClass(gettable);
  if (gettable.getters.empty())
    return addClassRow(gettable, "Singleton");
  emitReaderHead(gettable, /*derives=*/false, gettable.getters);
  SmallVector<std::string> arguments;
  for (const std::string &getter : gettable.getters) {
    arguments.push_back("odsOld." + getter + "()");
    if (arguments.size() == 1 && getter == "getContext")
      os << "    odsParts.getTakesContext = true;\n";
    else
      os << "    odsParts.arguments.push_back({nullptr, mb::toPlain("
         << arguments.back() << ")});\n";
  }
  emitReaderTail(arguments);
}

void SyntaxEmitter::emit(const Vocabulary &vocabulary, StringRef header) {
  os << "\n// The tables for --emit-builder-code.\n\n"
     << "#include \"mlir-builders/detail/Rebuild/Syntax.h\"\n\n";
  for (const Op &op : dialect.ops)
    emitOp(op);
  for (const Definition &definition : dialect.definitions)
    emitDefinition(definition);
  for (const GettableClass &gettable : vocabulary.classes)
    emitGettable(gettable);
  declareClass(vocabulary.dialectClass);

  os << "\nnamespace mlir::builders::detail::" << own << " {\n"
     << "template <typename T>\nstruct Singleton : SingletonReader<T> {};\n";
  std::string enumRows;
  for (auto [index, each] : enumerate(vocabulary.enums)) {
    std::string rows;
    for (const auto &[name, value] : each.cases)
      rows += formatv("  {{{0}, {1}},\n", stringLiteral(name), value);
    enumRows += formatv(
        "  {{{0}, {1}, {2}},\n",
        stringLiteral(StringRef(each.qualifiedClassName).ltrim(':')),
        each.isBits, emitTable("EnumCase", "kCases" + utostr(index), rows));
  }
  std::string ops = emitTable("OpSyntax", "kOps", opRows);
  std::string classes = emitTable("ClassSyntax", "kClasses", classRows);
  std::string enums = emitTable("EnumSyntax", "kEnums", enumRows);
  std::string dialectClass = vocabulary.dialectClass.qualifiedClassName();
  os << formatv("static constexpr DialectSyntax kDialect = {{{0}, {1}, {2}, "
                "loaderOf<{3}, Singleton<void>>(), {4}, {5}, {6}",
                stringLiteral(dialect.name), stringLiteral(header),
                stringLiteral(dialectClass), dialectClass, ops, classes, enums);
  if (!vocabulary.registerExtensions.empty())
    os << ", " << stringLiteral(vocabulary.extensionsHeader) << ", "
       << stringLiteral(vocabulary.registerExtensions);
  os << "};\nstatic const SyntaxRegistration kRegistration(kDialect);\n}\n";
}

void emitSyntax(const Dialect &dialect, const Vocabulary &vocabulary,
                StringRef header, raw_ostream &os) {
  SyntaxEmitter(dialect, os).emit(vocabulary, header);
}

} // namespace mlir::builders::gen
