// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Spells the parameter type of each setter. A light header includes none of the
// dialect's headers, so it has to declare the attributes and enums that these
// types name. For a name that it can't declare, the type is left to the full
// header.

#include "Emit/CppText.h"
#include "Emit/Parts.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace mlir::builders::gen {

bool isAlwaysDeclared(StringRef name) {
  static const Regex known(
      "^(const|void|bool|char|short|int|long|signed|unsigned|float|double|"
      "true|false|nullptr|[0-9]+|"
      "(std::)?(u?int(8|16|32|64)_t|size_t)|"
      "std::(array|nullopt|optional|pair|string|tuple|vector)|"
      "(llvm::|mlir::)?(APFloat|APInt|APSInt|ArrayRef|SmallVector|StringRef|"
      "function_ref)|"
      "(mlir::)?(Block|Location|OpBuilder|OpFoldResult|TypeRange|Value|"
      "ValueRange)|"
      "(mlir::)?(AffineExpr|AffineMap|Attribute|NamedAttribute|Type|"
      "(AffineMap|Array|Bool|Dense(Bool|I8|I16|I32|I64|F32|F64)Array|"
      "Dense(Int|FP)?Elements|Dictionary|Elements|FlatSymbolRef|Float|Integer|"
      "IntegerSet|Location|String|SymbolRef|Type|Typed|Unit)Attr)|"
      "(mb|mlir::builders::detail)::(OpOf|SymbolName|hints::Integer)|"
      "mlir::builders::hints::Integer)$");
  return known.match(name.ltrim(':'));
}

/// Returns false if a name in `type` can't be declared.
bool ParameterTypes::declareAllIn(const Op &op, StringRef type) {
  SmallVector<StringRef> names;
  SplitString(type, names, " \t\n<>,&*()[]");
  for (StringRef name : names) {
    // Look the name up as C++ would, from the op's namespace outwards.
    StringRef scope = name.starts_with("::") ? "" : StringRef(op.cppNamespace);
    auto find = [&](StringRef in) {
      return dialect.declarations.find(
          StringRef((in + "::" + name.ltrim(':')).str()).ltrim(':').str());
    };
    while (!scope.empty() && find(scope) == dialect.declarations.end())
      scope = scope.take_front(scope.rfind("::"));
    bool isOwn = !scope.empty() && scope != "::mlir";
    if (!isOwn && isAlwaysDeclared(name))
      continue;
    if (find(scope) == dialect.declarations.end())
      return false;
    if (!find(scope)->second.empty())
      declarations.insert(find(scope)->second);
  }
  return true;
}

std::string ParameterTypes::ofCodec(const Op &op, const Codec &codec,
                                    bool emptyIsUnset) const {
  StringRef listEnd = emptyIsUnset ? ", /*EmptyIsUnset=*/true>" : ">";
  auto name = [&] { return codecs.nameOf(op, codec); };
  switch (codec.shape) {
  case Codec::Shape::Object:
    return "mb::AttrObject<" + codec.storage + ">";
  case Codec::Shape::Flag:
    return "mb::Flag";
  case Codec::Shape::Value:
    return formatv("mb::AttrOrValue<{0}, {1}, {2}>", codec.storage, codec.plain,
                   name());
  case Codec::Shape::Numbers:
    return formatv("mb::AttrOrNumbers<{0}, {1}, {2}{3}", codec.storage,
                   codec.plain, name(), listEnd);
  case Codec::Shape::List:
    return formatv("mb::AttrOrList<{0}{1}", ofCodec(op, *codec.element, false),
                   listEnd);
  case Codec::Shape::Property:
    return formatv("mb::Property<{0}, {1}>", codec.plain, name());
  case Codec::Shape::ResultType:
    return "mb::TypeOrFlag<" + name() + ">";
  }
  llvm_unreachable("unknown shape of codec");
}

static std::string ofOperandOrResult(const Field &field) {
  static constexpr StringLiteral one[] = {"mb::OneValue", "mb::ValueOrInteger",
                                          "mb::ValueOrNumber"};
  static constexpr StringLiteral many[] = {"mb::Values", "mb::ValuesOrIntegers",
                                           "mb::ValuesOrNumbers"};
  bool isResult = field.kind == FieldKind::Result;
  auto numbers = static_cast<size_t>(field.constant.takes);
  if (field.isList())
    return isResult ? "mb::Types" : many[numbers].str();
  std::string type = isResult ? "::mlir::Type" : one[numbers].str();
  return field.isRequired ? type : "mb::Maybe<" + type + ">";
}

std::string ParameterTypes::of(const Op &op, const Setter &setter) {
  const Field &field = op.fields[setter.field];
  if (setter.dynamicField)
    return "mb::Mixed";
  if (field.groupSizes)
    return "mb::Groups";
  if (field.kind == FieldKind::Region)
    return "mb::Body";
  if (field.kind == FieldKind::Successor)
    return field.isList() ? "::mlir::BlockRange" : "mb::Successor";
  if (!field.codec)
    return ofOperandOrResult(field);

  std::string type = ofCodec(op, *field.codec, field.emptyIsUnset);
  std::string named;
  for (const Codec *codec = &*field.codec; codec; codec = codec->element.get())
    named += " " + codec->plain + " " +
             (codec->shape == Codec::Shape::Property ? "" : codec->storage);
  for (const Codec &other : field.otherCodecs) {
    type = formatv("mb::OrAlso<{0}, {1}, {2}>", type, other.plain,
                   codecs.nameOf(op, other))
               .str();
    named += " " + other.plain;
  }
  if (!isLight || declareAllIn(op, named))
    return type;

  std::string tag = op.className + capitalized(setter.name) + "Parameter";
  std::string scope = editionScope(op);
  declarations.insert(formatv("namespace {0} {{ struct {1}; }", scope, tag));
  deferredTypes += formatv(
      "\nnamespace {0} {{\nstruct {1} {{ using Type = {2}; };\n}\n"
      "template <> struct mlir::builders::detail::InFullHeader<::{0}::{1}> : "
      "::{0}::{1}::Type {{\n  using Base = ::{0}::{1}::Type;\n"
      "  using Base::Base;\n};\n",
      scope, tag, type);
  return "mb::InFullHeader<" + tag + ">";
}

void ParameterTypes::emitForwardDeclarations(raw_ostream &os) const {
  os << "\n";
  for (const std::string &declaration : declarations)
    os << declaration << "\n";
  std::map<StringRef, std::string> classes;
  for (const Op &op : dialect.ops)
    classes[StringRef(op.cppNamespace).ltrim(':')] +=
        "class " + op.className + ";\n";
  for (const auto &[scope, text] : classes) {
    if (scope.empty())
      os << text;
    else
      os << "namespace " << scope << " {\n"
         << text << "} // namespace " << scope << "\n";
  }
}

void ParameterTypes::emitDeferredTypes(raw_ostream &os) const {
  os << deferredTypes;
}

} // namespace mlir::builders::gen
