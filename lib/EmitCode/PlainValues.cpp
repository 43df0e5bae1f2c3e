// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Finds a plain C++ value that can be passed in place of an attribute, so that
// the emitted code says `.alignment(16)` instead of creating an `IntegerAttr`.
// It guesses the value from the attribute, and confirms the guess by running
// the setter's own conversion on it.

#include "EmitCode/Constants.h"

#include "mlir/IR/Matchers.h"

namespace mlir::builders::emit {

bool isKnown(const Plain &plain) {
  return plain.kind != Plain::Unknown && std::isfinite(plain.real) &&
         llvm::all_of(plain.elements, isKnown);
}

bool isSame(const Plain &lhs, const Plain &rhs) {
  auto tie = [](const Plain &plain) {
    return std::tie(plain.kind, plain.width, plain.bits, plain.pointer,
                    plain.text);
  };
  return tie(lhs) == tie(rhs) &&
         llvm::bit_cast<uint64_t>(lhs.real) ==
             llvm::bit_cast<uint64_t>(rhs.real) &&
         std::equal(lhs.elements.begin(), lhs.elements.end(),
                    rhs.elements.begin(), rhs.elements.end(), isSame);
}

std::optional<double> asReal(FloatAttr attribute) {
  const APFloat &value = attribute.getValue();
  auto givesIt = [&](double real) {
    std::optional<APFloat> rounded =
        hints::fitFloat(APFloat(real), value.getSemantics());
    return rounded && rounded->bitwiseIsEqual(value);
  };
  double real = attribute.getValueAsDouble();
  if (!std::isfinite(real) || !givesIt(real))
    return std::nullopt;
  // Prefer the exact value if it is short. In an 8-bit float, 450 has fewer
  // significant digits and rounds to 448, but the reader should see 448.
  static constexpr size_t kShortLiteral = 8;
  return realLiteral(real).size() <= kShortLiteral ? real
                                                   : shortenReal(real, givesIt);
}

static Plain guessInteger(IntegerAttr attribute) {
  APInt value = attribute.getValue();
  bool isUnsigned =
      attribute.getType().isUnsignedInteger() || value.getBitWidth() <= 1;
  if (isUnsigned ? value.getActiveBits() > 63 : !value.isSignedIntN(64))
    return {};
  return toPlain(isUnsigned ? static_cast<int64_t>(value.getZExtValue())
                            : value.getSExtValue());
}

Plain numberIn(Operation *op) {
  Attribute value;
  if (op->getNumResults() != 1 || !matchPattern(op, m_Constant(&value)))
    return {};
  if (auto splat = dyn_cast<SplatElementsAttr>(value))
    value = splat.getSplatValue<Attribute>();
  if (auto flag = dyn_cast<BoolAttr>(value))
    return toPlain(flag.getValue());
  if (auto integer = dyn_cast<IntegerAttr>(value))
    return guessInteger(integer);
  auto real = dyn_cast<FloatAttr>(value);
  std::optional<double> number = real ? asReal(real) : std::nullopt;
  return number ? toPlain(*number) : Plain();
}

static Plain guessEnum(Attribute attribute) {
  if (auto integer = dyn_cast<IntegerAttr>(attribute))
    return {Plain::Enum, 0, integer.getValue().getLimitedValue()};
  ClassParts parts;
  const ClassSyntax *syntax =
      Catalog::get().classes.lookup(attribute.getTypeID()).syntax;
  if (syntax && syntax->read(attribute.getAsOpaquePointer(), parts) &&
      parts.arguments.size() == 1 &&
      parts.arguments.front().value.kind == Plain::Enum)
    return parts.arguments.front().value;
  return {};
}

static Plain guessScalar(const CodecSyntax &codec, Attribute attribute) {
  switch (codec.kind) {
  case Plain::Bool:
    if (auto flag = dyn_cast<BoolAttr>(attribute))
      return toPlain(flag.getValue());
    break;
  case Plain::Signed:
  case Plain::Unsigned:
    if (auto integer = dyn_cast<IntegerAttr>(attribute))
      return guessInteger(integer);
    break;
  case Plain::Real:
    if (auto real = dyn_cast<FloatAttr>(attribute))
      return toPlain(asReal(real).value_or(NAN));
    break;
  case Plain::Enum: {
    Plain plain = guessEnum(attribute);
    plain.className = codec.plainName();
    return plain;
  }
  case Plain::String:
    if (auto symbol = dyn_cast<FlatSymbolRefAttr>(attribute))
      return toPlain(symbol.getValue());
    if (auto text = dyn_cast<StringAttr>(attribute))
      return toPlain(text.getValue());
    break;
  case Plain::Map:
    if (auto map = dyn_cast<AffineMapAttr>(attribute))
      return toPlain(map.getValue());
    break;
  case Plain::Type:
    if (auto type = dyn_cast<TypeAttr>(attribute))
      return toPlain(type.getValue());
    break;
  default:
    break;
  }
  return {};
}

/// Returns the elements of an array or dense attribute. Fails for any other
/// attribute, and for a very large dense one.
static std::optional<SmallVector<Attribute>> listedIn(Attribute attribute) {
  static constexpr int64_t kMaxPlainElements = 4096;
  if (auto array = dyn_cast<ArrayAttr>(attribute))
    return llvm::to_vector(array.getValue());
  if (auto flags = dyn_cast<DenseBoolArrayAttr>(attribute))
    return listedIn(
        Builder(attribute.getContext()).getBoolArrayAttr(flags.asArrayRef()));
  auto dense = dyn_cast<DenseElementsAttr>(attribute);
  if (auto array = dyn_cast<DenseArrayAttr>(attribute);
      array && array.getElementType().isIntOrFloat())
    dense = DenseElementsAttr::getFromRawBuffer(
        RankedTensorType::get({array.getSize()}, array.getElementType()),
        array.getRawData());
  if (!dense || dense.getNumElements() > kMaxPlainElements)
    return std::nullopt;
  return llvm::to_vector(dense.getValues<Attribute>());
}

static Plain guessPlain(const CodecSyntax &codec, Attribute attribute) {
  if (!codec.isList)
    return guessScalar(codec, attribute);
  std::optional<SmallVector<Attribute>> elements = listedIn(attribute);
  if (!elements)
    return {};
  Plain list{Plain::List};
  for (Attribute element : *elements)
    list.elements.push_back(guessScalar(codec, element));
  return list;
}

static Argument asObject(Attribute attribute, StringRef className) {
  Plain plain = toPlain(attribute);
  plain.className = className;
  return {plain, attribute};
}

static Argument findArgument(const CodecSyntax &codec, unsigned numArrays,
                             Attribute attribute, bool mayDiffer) {
  if (auto array = dyn_cast<ArrayAttr>(attribute); array && numArrays) {
    Plain list{Plain::List};
    for (Attribute element : array)
      list.elements.push_back(
          findArgument(codec, numArrays - 1, element, false).plain);
    return {list, attribute};
  }
  if (Plain plain = codec.make ? guessPlain(codec, attribute) : Plain();
      isKnown(plain)) {
    Builder builder(attribute.getContext());
    Attribute made = codec.make(builder, plain);
    if (made == attribute || (made && mayDiffer))
      return {plain, made};
  }
  return asObject(attribute, codec.storageName());
}

Argument findArgument(const SetterSyntax &setter, Attribute attribute,
                      bool mayDiffer) {
  Argument argument =
      findArgument(*setter.codec, setter.numArrays, attribute, mayDiffer);
  if (setter.emptyIsUnset && argument.plain.kind == Plain::List &&
      argument.plain.elements.empty())
    return asObject(attribute, setter.numArrays ? llvm::getTypeName<ArrayAttr>()
                                                : setter.codec->storageName());
  return argument;
}

} // namespace mlir::builders::emit
