// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Emits the codecs, which are the structs that convert a setter's plain C++
// value to an attribute, a property or a result type. The header declares them
// without naming any of the dialect's types, and the source file defines them.

#include "Emit/CppText.h"
#include "Emit/Parts.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace mlir::builders::gen {

const Codec *codecWithCode(const Field &field) {
  if (!field.codec || field.origin == Origin::GroupSizes)
    return nullptr;
  const Codec *codec = &*field.codec;
  while (codec->element)
    codec = codec->element.get();
  return codec->code.empty() ? nullptr : codec;
}

static Codec typeMakerOf(const Field &field) {
  Codec codec;
  codec.shape = Codec::Shape::ResultType;
  codec.code = field.constant.makeType;
  return codec;
}

static std::string keyOf(const Op &op, const Codec &codec, bool isTypeMaker) {
  return formatv("{0}\n{1}\n{2}\n{3}\n{4} {5} {6} {7}{8}", op.cppNamespace,
                 codec.storage, codec.plain, codec.code,
                 static_cast<int>(codec.shape), codec.needsDialect, isTypeMaker,
                 codec.range ? codec.range->signedness : "",
                 codec.range ? codec.range->width : 0);
}

/// The last identifier in `text` that is longer than a name such as `get`.
static StringRef lastWordOf(StringRef text, StringRef ending = "") {
  SmallVector<StringRef> words;
  SplitString(text, words, " \t\n:<>,.()[]{}&*");
  for (StringRef word : reverse(words))
    if (word.size() > 3 && word.ends_with(ending) &&
        all_of(word, [](char c) { return isAlnum(c) || c == '_'; }))
      return word;
  return "Value";
}

static std::string stemOf(const Codec &codec) {
  if (codec.shape == Codec::Shape::ResultType) {
    StringRef type = lastWordOf(codec.code, "Type");
    type.consume_front("get");
    return "Make" + capitalized(type);
  }
  if (codec.range)
    return formatv("To{0}{1}Attr",
                   codec.range->signedness == "Signless"
                       ? "I"
                       : codec.range->signedness.take_front().str() + "I",
                   codec.range->width);
  return "To" + capitalized(lastWordOf(codec.storage));
}

void Codecs::add(const Op &op, const Codec &codec, bool isTypeMaker) {
  std::string key = keyOf(op, codec, isTypeMaker);
  if (entries.count(key))
    return;
  std::string name = stemOf(codec);
  for (unsigned count = 2; !names.insert(name).second; ++count)
    name = stemOf(codec) + "_" + utostr(count);
  entries[key] = {editionScope(op), name, codec, isTypeMaker};
}

Codecs::Codecs(const Dialect &dialect) {
  for (const Op &op : dialect.ops)
    for (const Field &field : op.fields) {
      if (const Codec *codec = codecWithCode(field))
        add(op, *codec, /*isTypeMaker=*/false);
      for (const Codec &other : field.otherCodecs)
        add(op, other, /*isTypeMaker=*/false);
      if (field.takesNumbers() && !field.constant.makeType.empty())
        add(op, typeMakerOf(field), /*isTypeMaker=*/true);
    }
}

const std::string &Codecs::nameOf(const Op &op, const Codec &codec) const {
  return entries.find(keyOf(op, codec, /*isTypeMaker=*/false))->second.name;
}

const std::string &Codecs::nameOfTypeMaker(const Op &op,
                                           const Field &field) const {
  return entries.find(keyOf(op, typeMakerOf(field), /*isTypeMaker=*/true))
      ->second.name;
}

void Codecs::emitEach(raw_ostream &os,
                      function_ref<std::string(const Entry &)> text) const {
  std::map<StringRef, std::string> byScope;
  for (const Entry &entry : make_second_range(entries))
    byScope[entry.scope] += text(entry);
  for (const auto &[scope, body] : byScope)
    if (!body.empty())
      os << "\nnamespace " << scope << " {\n"
         << body << "} // namespace " << scope << "\n";
}

// Each function is a template so that, in header-only use, it is compiled only
// where it is called.

/// {0}: the struct's name. {1}: whether it needs the dialect. {2}: its range.
static constexpr const char *kDeclareAttribute =
    R"(struct {0} : mb::AttrCodec</*NeedsDialect=*/{1}>{2} {{
  template <typename Plain> static ::mlir::Attribute make(::mlir::Builder &, const Plain &);
};
)";
static constexpr const char *kDeclareProperty = R"(struct {0} {{
  template <typename Plain> static void store(mb::State &, unsigned field, const Plain &);
};
)";
static constexpr const char *kDeclareResultType = R"(struct {0} {{
  template <typename = void> static ::mlir::Type make(::mlir::Builder &);
};
)";

void Codecs::emitDeclarations(raw_ostream &os) const {
  emitEach(os, [](const Entry &entry) -> std::string {
    const Codec &codec = entry.codec;
    if (entry.isTypeMaker)
      return "";
    if (codec.shape == Codec::Shape::ResultType)
      return formatv(kDeclareResultType, entry.name);
    if (codec.shape == Codec::Shape::Property)
      return formatv(kDeclareProperty, entry.name);
    std::string range;
    if (codec.range)
      range = formatv(", mb::IntegerRange<{0}, ::mlir::IntegerType::{1}>",
                      codec.range->width, codec.range->signedness);
    return formatv(kDeclareAttribute, entry.name, codec.needsDialect, range);
  });
}

/// {0}: the struct's name. {1}: the code. {2}: the class of the result.
static constexpr const char *kMakeAttribute = R"(template <typename Plain>
::mlir::Attribute {0}::make([[maybe_unused]] ::mlir::Builder &odsBuilder, [[maybe_unused]] const Plain &odsValue) {{
  return {1};
}
)";
static constexpr const char *kStoreProperty = R"(template <typename Plain>
void {0}::store(mb::State &odsState, unsigned odsField, const Plain &odsGiven) {{
  using Storage = {2};
  Storage odsStorage{{};
  Plain odsValue = odsGiven;
  {1};
  mb::storeProperty(odsState, odsField, odsStorage);
}
)";
static constexpr const char *kMakeResultType = R"(template <typename>
::mlir::Type {0}::make([[maybe_unused]] ::mlir::Builder &odsBuilder) {{
  return {1};
}
)";
static constexpr const char *kMakeOperandType = R"(template <typename = void>
::mlir::Type {0}([[maybe_unused]] ::mlir::Builder &odsBuilder) {{
  return {1};
}
)";

void Codecs::emitDefinitions(raw_ostream &os) const {
  emitEach(os, [](const Entry &entry) -> std::string {
    const Codec &codec = entry.codec;
    if (codec.shape == Codec::Shape::Property)
      return formatv(kStoreProperty, entry.name, codec.code, codec.storage);
    return formatv(entry.isTypeMaker                         ? kMakeOperandType
                   : codec.shape == Codec::Shape::ResultType ? kMakeResultType
                                                             : kMakeAttribute,
                   entry.name, codec.code);
  });
}

void Codecs::emitInstantiations(raw_ostream &os) const {
  emitEach(os, [](const Entry &entry) -> std::string {
    const Codec &codec = entry.codec;
    if (entry.isTypeMaker)
      return "";
    if (codec.shape == Codec::Shape::ResultType)
      return "template ::mlir::Type " + entry.name +
             "::make<>(::mlir::Builder &);\n";
    if (codec.shape == Codec::Shape::Property)
      return formatv("template void {0}::store<{1}>(mb::State &, unsigned, {1} "
                     "const &);\n",
                     entry.name, codec.plain);
    return formatv("template ::mlir::Attribute {0}::make<{1}>(::mlir::Builder "
                   "&, {1} const &);\n",
                   entry.name,
                   codec.shape == Codec::Shape::Numbers
                       ? "::llvm::ArrayRef<" + codec.plain + ">"
                       : codec.plain);
  });
}

} // namespace mlir::builders::gen
