// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Reads attribute and property constraints. For each, it derives a `Codec`: the
// plain C++ type that the setter accepts, such as `int64_t` for an `I64Attr`,
// and the code that converts it. Most come from ODS's `returnType` and
// `constBuilderCall`.

#include "Model/Snippet.h"
#include "Records/Compat.h"
#include "Records/Readers.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace mlir::builders::gen {

std::string toCodecCode(StringRef odsCode) {
  return expandPlaceholders(endComment(odsCode), [](StringRef name) {
    return StringSwitch<std::string>(name)
        .Case("0", "odsValue")
        .Case("_value", "odsValue")
        .Case("_storage", "odsStorage")
        .Case("_builder", "odsBuilder")
        .Case("_ctxt", "odsBuilder.getContext()")
        .Default(("$" + name).str());
  });
}

/// Strips the namespace, which ODS writes inconsistently.
static StringRef unqualified(StringRef type) {
  type.consume_front("::");
  if (!type.consume_front("mlir::"))
    type.consume_front("llvm::");
  return type;
}

static bool isNumber(StringRef type) {
  static const Regex number(
      "^(::)?(std::)?(u?int(8|16|32|64)_t|bool|int|unsigned|float|double)$");
  return number.match(type);
}

/// The attribute inside wrappers such as `OptionalAttr` and `ConfinedAttr`.
static const Record *unwrap(const Record *attribute) {
  const Record *base = recordOf(*attribute, "baseAttr");
  if (!base || attribute->getValue("elementAttr"))
    return attribute;
  // Don't look through a wrapper that has its own `constBuilderCall`.
  std::string make = textOf(*attribute, "constBuilderCall");
  bool makesItsOwn = !make.empty() &&
                     make != textOf(*base, "constBuilderCall") &&
                     !attribute->isSubClassOf("OptionalAttr");
  return makesItsOwn ? attribute : unwrap(base);
}

static Codec withPlain(Codec codec, Codec::Shape shape, StringRef plain,
                       StringRef odsCode) {
  codec.shape = shape;
  codec.plain = plain.str();
  codec.code = toCodecCode(odsCode);
  return codec;
}

/// Handles an elements attribute. ODS only gives its element type inside
/// `constBuilderCall`. That call can't be used as it is, because it assumes
/// that the list has the right length.
static std::optional<Codec> readElements(const Codec &codec, StringRef make) {
  static const Regex tensor(
      "RankedTensorType::get\\(\\{[0-9]*\\}, "
      "(\\$_builder\\.get(IntegerType\\((8|16|32|64)\\)|F(32|64)Type\\(\\)))");
  SmallVector<StringRef> parts;
  if (!tensor.match(make, &parts))
    return std::nullopt;
  std::string plain = !parts[3].empty()  ? ("int" + parts[3] + "_t").str()
                      : parts[4] == "32" ? "float"
                                         : "double";
  return withPlain(
      codec, Codec::Shape::Numbers, plain,
      ("::mlir::builders::detail::denseList(" + parts[1] + ", $0)").str());
}

static std::optional<Codec::Range> readRange(const Record &attribute) {
  const Record *type = recordOf(attribute, "valueType");
  for (auto [typeClass, signedness] :
       {std::pair("I", "Signless"), {"SI", "Signed"}, {"UI", "Unsigned"}})
    if (type && type->isSubClassOf(typeClass))
      return Codec::Range{
          static_cast<unsigned>(type->getValueAsInt("bitwidth")), signedness};
  return std::nullopt;
}

static Codec readCodec(const Record &wrapped) {
  const Record &attribute = *unwrap(&wrapped);
  Codec codec;
  codec.storage = textOf(attribute, "storageType");
  if (codec.storage.empty())
    codec.storage = "::mlir::Attribute";
  codec.needsDialect = recordOf(attribute, "dialect") != nullptr;
  StringRef storage = unqualified(codec.storage);
  std::string make = textOf(attribute, "constBuilderCall");
  std::string returnType = textOf(attribute, "returnType");
  StringRef plain = unqualified(returnType);

  if (storage == "UnitAttr")
    return withPlain(codec, Codec::Shape::Flag, "bool", "");
  if (storage == "ArrayAttr") {
    Codec element;
    element.storage = "::mlir::Attribute";
    if (const Record *elementAttr = recordOf(attribute, "elementAttr"))
      element = readCodec(*elementAttr);
    codec.element = std::make_shared<Codec>(std::move(element));
    return withPlain(codec, Codec::Shape::List, "", "");
  }
  if (storage == "TypeAttr")
    return withPlain(codec, Codec::Shape::Value, "::mlir::Type",
                     "::mlir::TypeAttr::get($0)");
  if (storage == "SymbolRefAttr" || storage == "FlatSymbolRefAttr")
    return withPlain(codec, Codec::Shape::Value,
                     "::mlir::builders::detail::SymbolName",
                     "::mlir::FlatSymbolRefAttr::get($_ctxt, $0.name)");
  if (storage == "DictionaryAttr")
    return withPlain(codec, Codec::Shape::Value,
                     "::llvm::ArrayRef<::mlir::NamedAttribute>",
                     "$_builder.getDictionaryAttr($0)");
  // Replace ODS's `constBuilderCall`, which assumes that the attribute is in
  // the enum's namespace.
  if (attribute.isSubClassOf("EnumAttr") && attribute.isSubClassOf("AttrDef"))
    make = codec.storage + "::get($_ctxt, $0)";
  if (std::optional<Codec> elements = readElements(codec, make))
    return *elements;
  // `APIntAttr` has no `constBuilderCall`, since its type depends on the value.
  if (storage == "IntegerAttr" && make.empty() && plain == "APInt")
    return withPlain(codec, Codec::Shape::Value, "::llvm::APInt",
                     "::mlir::IntegerAttr::get("
                     "$_builder.getIntegerType($0.getBitWidth()), $0)");
  if (storage == "IntegerAttr" && make.empty() && plain == "APSInt")
    return withPlain(codec, Codec::Shape::Value, "::llvm::APSInt",
                     "::mlir::IntegerAttr::get($_ctxt, $0)");
  // Some `constBuilderCall`s ignore their argument, and create the default.
  if (!StringRef(make).contains("$0") || plain.empty() || plain == storage)
    return codec;

  if (storage == "IntegerAttr")
    codec.range = readRange(attribute);
  if (plain == "APInt")
    return withPlain(codec, Codec::Shape::Value, "int64_t", make);
  if (plain == "APFloat")
    return withPlain(codec, Codec::Shape::Value, "double", make);
  if (plain.consume_front("ArrayRef<") && plain.consume_back(">") &&
      isNumber(plain))
    return withPlain(codec, Codec::Shape::Numbers, plain, make);
  return withPlain(codec, Codec::Shape::Value, returnType, make);
}

static bool isEmptyList(StringRef defaultValue) {
  static const Regex empty("^[A-Za-z0-9_:<>, ]*(\\{ *\\}|<.*>\\(\\))$");
  return empty.match(defaultValue);
}

Field readAttributeField(const Record &attribute) {
  Field field;
  field.kind = FieldKind::Attribute;
  field.constraint = textOf(attribute, "summary");
  field.codec = readCodec(attribute);
  field.defaultValue = textOf(attribute, "defaultValue");
  field.getterType = textOf(attribute, "returnType");
  field.hasUnwrappedForm =
      field.getterType != textOf(attribute, "storageType") &&
      !textOf(attribute, "constBuilderCall").empty();
  bool isOptional = attribute.getValueAsBit("isOptional");
  field.isRequired = !isOptional && field.defaultValue.empty();
  field.arity = field.isRequired ? Arity::Single : Arity::Optional;
  field.emptyIsUnset = isOptional && !field.defaultValue.empty() &&
                       isEmptyList(field.defaultValue);
  return field;
}

Field readPropertyField(const Record &property) {
  Field field;
  field.kind = FieldKind::Property;
  field.constraint = textOf(property, "summary");
  Codec codec;
  codec.storage = textOf(property, "storageType");
  field.codec = withPlain(codec, Codec::Shape::Property,
                          textOf(property, "interfaceType"),
                          textOf(property, "assignToStorage"));
  field.getterType = field.codec->plain;
  field.defaultValue = textOf(property, "defaultValue");
  field.isRequired = field.defaultValue.empty();
  field.arity = field.isRequired ? Arity::Single : Arity::Optional;
  return field;
}

} // namespace mlir::builders::gen
