// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Creates the constant ops for operands that were passed as numbers, as in
// `.rhs(0.5)`. The setter only stores the number, because its type may depend
// on an operand that is set later. When the op is built, the operand's
// `NumberRule` gives the type, and the dialect's `materializeConstant` creates
// the op.

#include "mlir-builders/Hints/Numbers.h"
#include "mlir-builders/Runtime/Diagnostics.h"
#include "mlir-builders/Runtime/Draft.h"
#include "mlir/IR/BuiltinDialect.h"
#include "mlir/IR/TypeUtilities.h"

namespace mlir::builders::detail {

MLIR_BUILDERS_DETAIL_API Word numberToWord(State &state, Operand::Kind kind,
                                           uint64_t bits) {
  Builder &builder = *state.builder;
  state.hasNumbers = true;
  if (kind == Operand::Real)
    return toWord(builder.getF64FloatAttr(llvm::bit_cast<double>(bits))) |
           kNumber;
  if (kind == Operand::Bool)
    return toWord(builder.getBoolAttr(bits)) | kNumber;
  Integer integer = kind == Operand::Signed
                        ? Integer(static_cast<int64_t>(bits))
                        : Integer(bits);
  return toWord(integer.asAttribute(state.context())) | kNumber;
}

/// The type of the first `Value` or `Type` that the field was given, or null.
inline Type givenTypeOf(const State &state, unsigned field) {
  for (Word word : elementsOf(state, field)) {
    if (state.about(field).kind == Kind::Result)
      return fromWord<Type>(word);
    if (!(word & kNumber))
      return fromWord<Value>(word).getType();
  }
  return {};
}

inline Type findConstantType(const State &state, const NumberRule &rule) {
  for (unsigned other : rule.sameTypeAs)
    if (Type type = givenTypeOf(state, other))
      return type;
  if (rule.elementOf != FieldInfo::kNoField)
    if (Type whole = givenTypeOf(state, rule.elementOf))
      return getElementTypeOrSelf(whole);
  return rule.makeType ? rule.makeType(*state.builder) : Type();
}

/// Converts `number` to the scalar `type`, or returns null if it doesn't fit. A
/// float may be rounded, but an integer must be represented exactly.
MLIR_BUILDERS_DETAIL_COLD inline Attribute convertNumber(Attribute number,
                                                         Type type) {
  auto floatType = dyn_cast<FloatType>(type);
  if (isa<BoolAttr>(number))
    return type.isSignlessInteger(1) ? number : Attribute();
  if (auto real = dyn_cast<FloatAttr>(number)) {
    std::optional<APFloat> value =
        floatType
            ? hints::fitFloat(real.getValue(), floatType.getFloatSemantics())
            : std::nullopt;
    return value ? FloatAttr::get(type, *value) : Attribute();
  }
  APInt integer = cast<IntegerAttr>(number).getValue();
  bool isUnsigned = cast<IntegerAttr>(number).getType().isUnsignedInteger();
  if (type.isIntOrIndex()) {
    std::optional<APInt> value = hints::fitInteger(integer, isUnsigned, type);
    return value ? IntegerAttr::get(type, *value) : Attribute();
  }
  if (!floatType)
    return {};
  APFloat exact(APFloat::IEEEquad());
  exact.convertFromAPInt(integer, !isUnsigned, APFloat::rmNearestTiesToEven);
  std::optional<APFloat> value =
      hints::fitFloat(exact, floatType.getFloatSemantics());
  if (!value)
    return {};
  APFloat widened = *value;
  bool losesInfo = false;
  widened.convert(APFloat::IEEEquad(), APFloat::rmNearestTiesToEven,
                  &losesInfo);
  return widened == exact ? FloatAttr::get(type, *value) : Attribute();
}

/// Returns the attribute to pass to `materializeConstant`, or null if `number`
/// doesn't fit `type`. For a type that isn't builtin, the attribute is the
/// number itself, as a 64-bit integer, an f64 or a bool.
inline Attribute constantValue(Attribute number, Type type) {
  if (!isa<BuiltinDialect>(type.getDialect()))
    return number;
  if (!isa<VectorType, RankedTensorType>(type))
    return convertNumber(number, type);
  auto shaped = cast<ShapedType>(type);
  Attribute element = convertNumber(number, shaped.getElementType());
  return element && shaped.hasStaticShape()
             ? DenseElementsAttr::get(shaped, element)
             : Attribute();
}

MLIR_BUILDERS_DETAIL_COLD inline bool verifiesQuietly(Operation *op) {
  bool isValid = false;
  divertDiagnostics(
      op->getContext(),
      [&] { isValid = succeeded(op->getName().verifyInvariants(op)); },
      [](Diagnostic &) {});
  return isValid;
}

MLIR_BUILDERS_DETAIL_COLD inline void
failForNumber(State &state, unsigned field, Attribute number,
              const Twine &problem, Type about, const char *advice) {
  std::string text = "was given the number ";
  llvm::raw_string_ostream os(text);
  number.print(os, /*elideType=*/true);
  os << problem;
  if (about)
    os << about << advice;
  fail(state, field, Twine(text));
}

/// Returns null on failure.
inline Value createConstant(Draft &draft, const NumberRule &rule,
                            Attribute number, Type type) {
  State &state = draft.state;
  auto refuse = [&](const Twine &problem, Type about = {},
                    const char *advice = "") {
    failForNumber(state, rule.field, number, problem, about, advice);
    return Value();
  };
  if (!type)
    return refuse(", but its type cannot be inferred from another operand or a "
                  "result type; pass a Value instead");
  Attribute value = constantValue(number, type);
  if (!value)
    return refuse(", which doesn't fit ", type);
  StringRef name =
      rule.dialect ? rule.dialect : draft.name->getDialectNamespace();
  Dialect *dialect = state.context()->getLoadedDialect(name);
  if (!dialect)
    return refuse(", but the '" + name + "' dialect is not loaded");
  Operation *constant = dialect->materializeConstant(
      HintScope(draft, state).inserter(), value, type, state.loc);
  // `materializeConstant` may not check that the attribute is valid for one of
  // the dialect's own types, so verify the constant in that case.
  if (!constant || constant->getResult(0).getType() != type ||
      (!isa<BuiltinDialect>(type.getDialect()) && !verifiesQuietly(constant)))
    return refuse(", but the '" + name + "' dialect cannot materialize it as ",
                  type, "; pass a Value instead");
  return constant->getResult(0);
}

MLIR_BUILDERS_DETAIL_API void createConstants(Draft &draft) {
  State &state = draft.state;
  ArrayRef<NumberRule> rules = state.info->numberRules();
  // Find all types first, so that none is taken from a constant created here.
  SmallVector<Type> types;
  for (const NumberRule &rule : rules)
    types.push_back(llvm::any_of(elementsOf(state, rule.field),
                                 [](Word word) { return word & kNumber; })
                        ? findConstantType(state, rule)
                        : Type());
  for (size_t i = 0; i != rules.size(); ++i)
    for (Word &word : elementsOf(state, rules[i].field))
      if (word & kNumber && !hasFailed(state))
        word = toWord(createConstant(
            draft, rules[i], fromWord<Attribute>(withoutTags(word)), types[i]));
  state.hasNumbers = false;
}

} // namespace mlir::builders::detail
