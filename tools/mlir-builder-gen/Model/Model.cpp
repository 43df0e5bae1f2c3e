// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Lookups in the model, and the descriptions of fields and setters that appear
// in diagnostics, generated comments and the op reference.

#include "Model/Model.h"

#include "Manifest/Manifest.h"
#include "llvm/Support/ErrorHandling.h"

using namespace llvm;

namespace mlir::builders::gen {

unsigned Op::count(FieldKind kind) const {
  return count_if(fields, [&](const Field &field) { return field.is(kind); });
}

bool Op::usesDictionary() const {
  bool storesSegments =
      operandSegments == Segments::Stored || resultSegments == Segments::Stored;
  return (storesSegments && !keepsAttributesInProperties) ||
         any_of(fields, [](const Field &field) { return field.inDictionary; });
}

unsigned Op::indexInKind(unsigned field) const {
  return count_if(ArrayRef(fields).take_front(field), [&](const Field &other) {
    return other.is(fields[field].kind);
  });
}

std::optional<unsigned> Op::findField(StringRef fieldName) const {
  if (fieldName.empty())
    return std::nullopt;
  for (std::string Field::*key : {&Field::odsName, &Field::name})
    for (unsigned index = 0; index != fields.size(); ++index)
      if (fields[index].*key == fieldName)
        return index;
  return std::nullopt;
}

StringRef describe(FieldKind kind) {
  return kind == FieldKind::Result
             ? "result type"
             : manifest::wordFor(static_cast<manifest::FieldKind>(kind));
}

static std::string describePlain(const Codec &codec) {
  switch (codec.shape) {
  case Codec::Shape::Object:
    return codec.storage;
  case Codec::Shape::Flag:
  case Codec::Shape::ResultType:
    return "bool";
  case Codec::Shape::Numbers:
    return "list of " + codec.plain;
  case Codec::Shape::List:
    return "list of " + describePlain(*codec.element);
  case Codec::Shape::Value:
  case Codec::Shape::Property:
    return codec.takesSymbol() ? "symbol name" : codec.plainForCallers();
  }
  llvm_unreachable("unknown shape of codec");
}

static std::string describeAttribute(const Field &field) {
  std::string text = field.codec->storage;
  if (field.codec->shape != Codec::Shape::Object)
    text += " or " + describePlain(*field.codec);
  for (const Codec &other : field.otherCodecs)
    text += " or " + describePlain(other);
  return text;
}

std::string describeParameter(const Op &op, const Setter &setter) {
  if (setter.dynamicField)
    return "list of ::mlir::OpFoldResult, integer or ::mlir::Value";
  const Field &field = op.fields[setter.field];
  switch (field.kind) {
  case FieldKind::Operand:
    if (field.arity == Arity::VariadicOfVariadic)
      return "list of ::mlir::ValueRange";
    if (!field.takesNumbers())
      return field.isList() ? "::mlir::ValueRange" : "::mlir::Value";
    return (field.isList() ? "::mlir::ValueRange, or list of " : "") +
           std::string(field.constant.takes == Numbers::Any
                           ? "::mlir::Value or number"
                           : "::mlir::Value or integer");
  case FieldKind::Attribute:
    return describeAttribute(field);
  case FieldKind::Property:
    return describePlain(*field.codec);
  case FieldKind::Result:
    if (field.codec)
      return "::mlir::Type or bool";
    return field.isList() ? "::mlir::TypeRange" : "::mlir::Type";
  case FieldKind::Region:
    return "callback, argument types, both, clone(region) or take(region)";
  case FieldKind::Successor:
    return field.isList() ? "::mlir::BlockRange" : "::mlir::Block *";
  }
  llvm_unreachable("unknown kind of field");
}

} // namespace mlir::builders::gen
