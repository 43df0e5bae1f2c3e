// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Emits each op's `createOp` function, which copies the fields from a builder's
// state and creates the op. TableEmitter.cpp makes it a member of the op's
// tables, and mlir-builders/detail/Engine/Parts.h has an example.

#include "Emit/Parts.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace mlir::builders::gen {

/// The same as `FieldInfo::mustBeSet` in the engine.
static bool mustBeSet(const Field &field) {
  return field.origin != Origin::Extra && !field.isList() &&
         (field.arity == Arity::Single ||
          (field.isRequired && field.refusesNull));
}

/// Returns a C++ condition that is true if any field that `wanted` selects is
/// unset. Returns an empty string if it selects none.
static std::string anyIsUnset(const Op &op,
                              function_ref<bool(const Field &)> wanted) {
  SmallVector<std::string> tests;
  for (auto [index, field] : enumerate(op.fields))
    if (wanted(field))
      tests.push_back("!state.has(" + fieldName(op, index) + ")");
  return join(tests, " || ");
}

/// Emits a call to `Parts::add<noun>` for each field of `kind`. If `sizes` is
/// not empty, it names the property that receives the segment sizes.
static void emitAdditions(const Op &op, FieldKind kind, StringRef noun,
                          StringRef sizes, raw_ostream &os) {
  for (auto [index, field] : enumerate(op.fields)) {
    if (!field.is(kind))
      continue;
    os << "    ";
    if (!sizes.empty())
      os << "properties." << sizes << "[" << op.indexInKind(index) << "] = ";
    os << "parts.add" << (field.arity == Arity::Optional ? "Optional" : "")
       << noun << (field.isList() ? "s(" : "(") << fieldName(op, index)
       << ");\n";
  }
}

static std::string loadsOf(const Op &op) {
  std::string loads;
  for (auto [index, field] : enumerate(op.fields)) {
    bool isProperty = field.kind == FieldKind::Property;
    if (isProperty || (field.is(FieldKind::Attribute) && !field.inDictionary))
      loads += (isProperty ? "    mb::loadProperty(state, "
                           : "    mb::load(state, ") +
               fieldName(op, index) + ", properties." + field.odsName + ");\n";
  }
  return loads;
}

static void emitInference(const Op &op, StringRef properties, raw_ostream &os) {
  for (auto [index, field] : enumerate(op.fields))
    if (field.is(FieldKind::Result) && field.sameTypeAs)
      os << (op.fields[*field.sameTypeAs].kind == FieldKind::Result
                 ? "    parts.defaultToResult("
                 : "    parts.defaultToTypeOfOperand(")
         << fieldName(op, index) << ", " << fieldName(op, *field.sameTypeAs)
         << ");\n";
  std::string isUnset = anyIsUnset(op, [&](const Field &field) {
    return field.is(FieldKind::Result) &&
           (mustBeSet(field) || op.inference != Inference::None);
  });
  if (!isUnset.empty())
    os << "    if ((" << isUnset << ") && !parts.inferResults(" << properties
       << "))\n      return nullptr;\n";
}

void emitCreateOp(const Op &op, raw_ostream &os) {
  auto sizesOf = [&](Segments segments, StringRef member) {
    return segments == Segments::Stored && op.keepsAttributesInProperties
               ? member
               : StringRef();
  };
  StringRef operandSizes = sizesOf(op.operandSegments, "operandSegmentSizes");
  StringRef resultSizes = sizesOf(op.resultSegments, "resultSegmentSizes");
  std::string loads = loadsOf(op);
  bool hasProperties =
      !loads.empty() || !operandSizes.empty() || !resultSizes.empty();
  StringRef properties = hasProperties ? "&properties" : "nullptr";

  os << "  static ::mlir::Operation *createOp(mb::Draft &draft, mb::State "
        "&state, mb::Word *room) {\n";
  std::string isMissing = anyIsUnset(op, [](const Field &field) {
    return mustBeSet(field) && field.kind != FieldKind::Result &&
           field.kind != FieldKind::Region;
  });
  if (!isMissing.empty())
    os << "    if (" << isMissing << ")\n"
       << "      return mb::failAsMissing(state);\n";
  os << "    mb::Parts parts(draft, state, room);\n";
  if (hasProperties)
    os << "    typename Op::Properties properties{};\n";
  emitAdditions(op, FieldKind::Operand, "Operand", operandSizes, os);
  os << loads;
  emitInference(op, properties, os);
  emitAdditions(op, FieldKind::Result, "Result", resultSizes, os);
  emitAdditions(op, FieldKind::Successor, "Successor", "", os);
  os << "    return parts.create(" << properties << ");\n  }\n";
}

} // namespace mlir::builders::gen
