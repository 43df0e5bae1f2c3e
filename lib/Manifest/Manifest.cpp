// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Converts manifests to and from JSON. Each struct has one `mapKeys`, which
// both `Writer` and `Reader` run, so the two directions can't disagree.

#include "Manifest/Manifest.h"

#include "llvm/ADT/StringExtras.h"

#include <set>

using namespace llvm;

namespace mlir::builders::manifest {

static ArrayRef<StringLiteral> wordsFor(FieldKind) {
  static constexpr StringLiteral words[] = {"operand", "attribute", "property",
                                            "result",  "region",    "successor",
                                            "mixed",   "parameter", "case"};
  return words;
}

static ArrayRef<StringLiteral> wordsFor(Arity) {
  static constexpr StringLiteral words[] = {"single", "optional", "variadic",
                                            "variadic-of-variadic"};
  return words;
}

StringRef wordFor(FieldKind kind) { return wordsFor(kind)[size_t(kind)]; }

std::string usualGetter(StringRef setter) {
  return "get" + setter.take_front().upper() +
         setter.substr(1).rtrim('_').str();
}

Words fieldsIn(StringRef code) {
  std::set<std::string> fields;
  for (StringRef rest : drop_begin(split(code, '$')))
    if (StringRef name =
            rest.take_while([](char c) { return isAlnum(c) || c == '_'; });
        !name.empty() && name[0] != '_')
      fields.insert(name.str());
  return {fields.begin(), fields.end()};
}

// There are four kinds of key. A `required` key is always written, and reading
// fails without it. An `optional` key is omitted if its value is empty, zero or
// false, and a `defaulted` key if it has the given usual value. An
// `alwaysWritten` key may be missing when read, because the manifests of the
// first release lack it.

template <typename IO>
static void mapKeys(IO &io, Setter &setter) {
  io.required("name", setter.name);
  io.required("kind", setter.kind);
  io.required("arity", setter.arity);
  io.optional("position", setter.position);
  io.required("required", setter.isRequired);
  io.optional("alternatives", setter.alternatives);
  io.required("takes", setter.takes);
  io.optional("sets", setter.sets);
  io.optional("constraint", setter.constraint);
  io.optional("predicate", setter.predicate);
  io.optional("default", setter.defaultValue);
  io.optional("workedOut", setter.workedOut);
  io.optional("conversion", setter.conversion);
  io.optional("blockArguments", setter.blockArguments);
  io.optional("shipped", setter.isShipped);
  io.defaulted("getter", setter.getter,
               setter.position ? usualGetter(setter.name) : "");
  io.defaulted("returns", setter.returns,
               setter.getter.empty() || setter.takes.empty()
                   ? ""
                   : setter.takes.front());
  io.optional("unwraps", setter.unwraps);
  io.optional("numbers", setter.numbers);
  io.defaulted("nameInIR", setter.nameInIR,
               setter.position && setter.isAttributeOrProperty() ? setter.name
                                                                 : "");
  io.optional("formerNames", setter.formerNames);
  io.optional("extra", setter.isExtra);
  io.optional("refusesNull", setter.refusesNull);
  io.optional("emptyIsUnset", setter.emptyIsUnset);
  io.optional("signless", setter.isSignless);
}

template <typename IO>
static void mapKeys(IO &io, Parameter &parameter) {
  io.required("name", parameter.name);
  io.required("type", parameter.type);
  io.optional("required", parameter.isRequired);
  io.optional("default", parameter.defaultValue);
  io.optional("returns", parameter.returns);
}

template <typename IO>
static void mapKeys(IO &io, Overload &overload) {
  io.required("parameters", overload.parameters);
  io.optional("infersContext", overload.infersContext);
  io.optional("deprecated", overload.deprecation);
}

template <typename IO>
static void mapKeys(IO &io, Op &op) {
  io.required("name", op.name);
  io.required("class", op.cppClass);
  io.optional("arguments", op.arguments);
  io.optional("defaulted", op.numDefaulted);
  io.optional("infersResults", op.infersResults);
  io.optional("operandSegments", op.storesOperandSegments);
  io.optional("declaredGetters", op.declaredGetters);
  io.optional("traits", op.traits);
  io.optional("interfaces", op.interfaces);
  io.optional("effects", op.effects);
  io.optional("syntax", op.syntax);
  io.required("setters", op.setters);
  io.optional("overloads", op.overloads);
  io.optional("declaredBuilders", op.declaredBuilders);
}

template <typename IO>
static void mapKeys(IO &io, Definition &definition) {
  io.optional("name", definition.name);
  io.required("class", definition.cppClass);
  io.alwaysWritten("make", definition.hasMake);
  io.alwaysWritten("create", definition.hasCreate);
  io.optional("generatedGet", definition.hasGeneratedGet);
  io.required("parameters", definition.parameters);
  io.optional("overloads", definition.overloads);
}

template <typename IO>
static void mapKeys(IO &io, Enum &each) {
  io.required("class", each.cppClass);
  io.required("cases", each.cases);
}

template <typename IO>
static void mapKeys(IO &io, Succession &succession) {
  io.required("removed", succession.removed);
  io.required("successor", succession.successor);
  io.optional("renamed", succession.isRename);
  io.optional("advice", succession.advice);
}

template <typename IO>
static void mapKeys(IO &io, Manifest &manifest) {
  std::string format = kFormat.str();
  int64_t formatVersion = kFormatVersion;
  io.required("format", format);
  io.required("formatVersion", formatVersion);
  io.required("dialect", manifest.dialect.name);
  io.required("mlirVersion", manifest.mlirVersion);
  io.optional("describesHeader", manifest.describesHeader);
  io.optional("describesTraits", manifest.dialect.describesTraits);
  io.optional("buildersHeader", manifest.dialect.buildersHeader);
  io.alwaysWritten("headers", manifest.dialect.headers);
  io.required("ops", manifest.ops);
  io.required("subclasses", manifest.subclasses);
  if (manifest.dialect.isDetailed) {
    io.required("attributes", manifest.attributes);
    io.required("types", manifest.types);
    io.required("enums", manifest.enums);
  }
  io.alwaysWritten("otherClasses", manifest.otherClasses);
  io.alwaysWritten("successors", manifest.successions);
  io.alwaysWritten("predicates", manifest.dialect.predicates);
}

namespace {

/// Writes JSON with one line for each class, setter and overload, so that one
/// change is one line of a diff. `json::OStream` can't do that: it breaks lines
/// either everywhere or nowhere.
class Writer {
public:
  template <typename T>
  void required(StringRef key, const T &value) {
    startElement();
    write(key.str());
    text += ": ";
    write(value);
  }
  template <typename T>
  void alwaysWritten(StringRef key, const T &value) {
    required(key, value);
  }
  template <typename T>
  void defaulted(StringRef key, const T &value, const T &usual) {
    if (value != usual)
      required(key, value);
  }
  template <typename T>
  void optional(StringRef key, const T &value) {
    defaulted(key, value, T());
  }
  template <typename T>
  void optional(StringRef key, const std::optional<T> &value) {
    if (value)
      required(key, *value);
  }
  template <typename T>
  void optional(StringRef key, const std::vector<T> &values) {
    if (!values.empty())
      required(key, values);
  }

  template <typename T>
  void write(const T &value) {
    if constexpr (std::is_enum_v<T>)
      write(wordsFor(value)[size_t(value)].str());
    else if constexpr (std::is_integral_v<T>)
      raw_string_ostream(text) << json::Value(value);
    else
      nest("{}", levels.empty(),
           [&] { mapKeys(*this, const_cast<T &>(value)); });
  }
  /// Collapses each run of whitespace to one space, so that the layout and line
  /// endings of a .td file don't affect the manifest.
  void write(const std::string &value) {
    SmallVector<StringRef> words;
    SplitString(value, words);
    std::string line = join(words, " ");
    raw_string_ostream(text)
        << json::Value(json::isUTF8(line) ? line : json::fixUTF8(line));
  }
  template <typename T>
  void write(const std::vector<T> &values) {
    bool isOfClass = levels.size() == 3 && !values.empty() &&
                     !std::is_same_v<T, std::string>;
    nest("[]", levels.size() == 1 || isOfClass, [&] { writeAll(values); });
  }
  void write(const Enum::Cases &cases) { writeObject(cases, false); }
  void write(const std::map<std::string, json::Value> &predicates) {
    writeObject(predicates, true);
  }
  /// Writes a predicate, with its keys in a fixed order.
  void write(const json::Value &value) {
    if (const json::Array *operands = value.getAsArray())
      return nest("[]", false, [&] { writeAll(*operands); });
    if (!value.getAsObject())
      return write(value.getAsString().value_or("").str());
    nest("{}", false, [&] {
      for (StringRef key : {"all", "any", "not", "before", "inner", "after"})
        if (const json::Value *member = value.getAsObject()->get(key))
          required(key, *member);
    });
  }

  std::string text;

private:
  void nest(StringRef brackets, bool hasLines, function_ref<void()> fill) {
    text += brackets.front();
    levels.push_back({hasLines, /*isEmpty=*/true});
    indent += hasLines ? "  " : "";
    fill();
    levels.pop_back();
    if (hasLines)
      text += "\n" + indent.erase(0, 2);
    text += brackets.back();
  }
  void startElement() {
    auto &[hasLines, isEmpty] = levels.back();
    if (!std::exchange(isEmpty, false))
      text += hasLines ? "," : ", ";
    if (hasLines)
      text += "\n" + indent;
  }
  template <typename Range>
  void writeAll(const Range &values) {
    for (const auto &value : values) {
      startElement();
      write(value);
    }
  }
  template <typename Range>
  void writeObject(const Range &members, bool hasLines) {
    nest("{}", hasLines, [&] {
      for (const auto &member : members)
        required(member.first, member.second);
    });
  }

  /// Two flags for each open bracket: whether each element goes on its own
  /// line, and whether no element has been written yet.
  std::vector<std::pair<bool, bool>> levels;
  std::string indent;
};

/// Reads a struct from a JSON object. It stops at the first error, which it
/// reports through `path`.
struct Reader {
  template <typename T>
  void required(StringRef key, T &value) {
    if (isValid && !object.get(key)) {
      path.field(key).report("missing value");
      isValid = false;
    }
    optional(key, value);
  }
  template <typename T>
  void optional(StringRef key, T &value) {
    if (const json::Value *found = object.get(key); found && isValid)
      isValid = read(*found, value, path.field(key));
  }
  template <typename T>
  void alwaysWritten(StringRef key, T &value) {
    optional(key, value);
  }
  template <typename T>
  void defaulted(StringRef key, T &value, const T &usual) {
    optional(key, value = usual);
  }

  template <typename T>
  static bool read(const json::Value &value, T &result, json::Path path) {
    return fromJSON(value, result, path);
  }
  static bool read(const json::Value &value, Enum::Cases &cases,
                   json::Path path) {
    std::map<std::string, int64_t> byName;
    bool isValid = fromJSON(value, byName, path);
    cases.assign(byName.begin(), byName.end());
    return isValid;
  }
  static bool read(const json::Value &value,
                   std::map<std::string, json::Value> &predicates,
                   json::Path path) {
    if (!json::ObjectMapper(value, path))
      return false;
    for (const auto &[key, predicate] : *value.getAsObject())
      predicates.emplace(key.str(), predicate);
    return true;
  }

  const json::Object &object;
  json::Path path;
  bool isValid = true;
};

} // namespace

/// Reads any struct that has a `mapKeys`. LLVM's `fromJSON` overloads for lists
/// find this function by argument-dependent lookup.
template <typename T>
static auto fromJSON(const json::Value &value, T &result, json::Path path)
    -> decltype(mapKeys(std::declval<Reader &>(), result), true) {
  if (!json::ObjectMapper(value, path))
    return false;
  Reader reader{*value.getAsObject(), path};
  mapKeys(reader, result);
  return reader.isValid;
}

template <typename T>
static auto fromJSON(const json::Value &value, T &result, json::Path path)
    -> decltype(wordsFor(result), true) {
  ArrayRef<StringLiteral> words = wordsFor(result);
  const auto *word = find(words, value.getAsString().value_or(""));
  if (word == words.end())
    path.report("unknown word");
  else
    result = T(word - words.begin());
  return word != words.end();
}

std::string toJSON(const Manifest &manifest) {
  Writer writer;
  writer.write(manifest);
  return writer.text + "\n";
}

bool fromJSON(const json::Value &value, Manifest &manifest, json::Path path) {
  const json::Object *root = value.getAsObject();
  manifest.dialect.isDetailed = root && root->get("predicates");
  return fromJSON<Manifest>(value, manifest, path);
}

std::string predicateToJSON(const json::Value &predicate) {
  Writer writer;
  writer.write(predicate);
  return writer.text;
}

} // namespace mlir::builders::manifest
