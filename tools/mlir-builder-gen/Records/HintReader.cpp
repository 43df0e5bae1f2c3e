// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Converts the hint records of Hints.td into `Hint` structs. Model/Hints.cpp
// later checks them against an op and applies them.

#include "Records/Compat.h"
#include "Records/Readers.h"
#include "llvm/TableGen/Error.h"

using namespace llvm;

namespace mlir::builders::gen {
namespace {

struct HintClass {
  StringLiteral name;
  Hint::Kind kind;
  /// The record field that becomes `Hint::argument`.
  StringLiteral argument = "";
};

} // namespace

static constexpr HintClass kHintClasses[] = {
    {"RequiredHint", Hint::Kind::Required},
    {"DefaultHint", Hint::Kind::Default},
    {"ConversionHint", Hint::Kind::Conversion},
    {"PlainValueHint", Hint::Kind::PlainValue, "cppType"},
    {"AlsoTakesHint", Hint::Kind::AlsoTakes, "cppType"},
    {"EmptyIsUnsetHint", Hint::Kind::EmptyIsUnset},
    {"MixedListHint", Hint::Kind::MixedList, "dynamic"},
    {"IntegerOperandHint", Hint::Kind::IntegerOperand, "dialect"},
    {"ElementOperandHint", Hint::Kind::ElementOperand, "container"},
    {"ConstantDialectHint", Hint::Kind::ConstantDialect, "dialect"},
    {"DescribesHint", Hint::Kind::Describes},
    {"UndeclaredAttrHint", Hint::Kind::UndeclaredAttr, "storedAs"},
    {"SymbolAttrHint", Hint::Kind::SymbolAttr, "to"},
    {"ExtraFieldHint", Hint::Kind::ExtraField, "standsFor"},
    {"PreconditionHint", Hint::Kind::Precondition, "message"},
    {"CacheHint", Hint::Kind::Cache},
    {"SetterNameHint", Hint::Kind::SetterName},
    {"FormerNameHint", Hint::Kind::FormerName},
    {"BlockArgumentsHint", Hint::Kind::BlockArguments},
    {"EntryBlockHint", Hint::Kind::EntryBlock},
    {"BodyHint", Hint::Kind::Body},
    {"FinishRegionHint", Hint::Kind::FinishRegion},
    {"YieldHint", Hint::Kind::Yield},
    {"NoImplicitTerminatorHint", Hint::Kind::NoImplicitTerminator},
};

static Field readNewField(const Record *constraint, const Hint &hint) {
  Field field;
  if (constraint && constraint->isSubClassOf("Attr"))
    field = readAttributeField(*constraint);
  else if (constraint && constraint->isSubClassOf("TypeConstraint") &&
           !constraint->isSubClassOf("VariadicOfVariadic"))
    field = readTypedField(*constraint, FieldKind::Operand);
  else
    PrintFatalError(hint.loc, "the new field '" + hint.target +
                                  "' must be an attribute, or a single, "
                                  "optional or variadic operand");
  if (!field.defaultValue.empty() && field.codec->shape != Codec::Shape::Flag)
    PrintFatalError(hint.loc, "MLIR won't apply the default of '" +
                                  hint.target + "'; give it in a DefaultHint");
  bool isExtra = hint.kind == Hint::Kind::ExtraField;
  field.odsName = isExtra ? hint.target : hint.argument;
  field.origin = isExtra ? Origin::Extra : Origin::Undeclared;
  field.inDictionary = !isExtra;
  return field;
}

static bool isIntegerOrIndex(const Record &type) {
  return type.getName() == "Index" || type.isSubClassOf("I") ||
         type.isSubClassOf("SI") || type.isSubClassOf("UI");
}

static Hint readHint(const Record &record, ArrayRef<SMLoc> loc) {
  const auto *hintClass = find_if(kHintClasses, [&](const HintClass &known) {
    return record.isSubClassOf(known.name) || record.getName() == known.name;
  });
  if (hintClass == std::end(kHintClasses))
    PrintFatalError(
        loc,
        "unknown kind of hint; derive it from one of the classes in Hints.td");

  Hint hint;
  hint.kind = hintClass->kind;
  hint.className = hintClass->name;
  hint.loc = loc;
  hint.target = textOf(record, "target");
  hint.setter = textOf(record, "setter");
  hint.argument = textOf(record, hintClass->argument);
  hint.code = textOf(record, "value");
  if (const Record *type = recordOf(record, "type"))
    hint.code =
        isIntegerOrIndex(*type) ? toCodecCode(builderCallOf(*type)) : "";
  if (record.getValue("names"))
    for (StringRef name : record.getValueAsListOfStrings("names"))
      hint.names.push_back(name.str());
  if (record.getValue("constraint"))
    hint.newField = readNewField(recordOf(record, "constraint"), hint);
  return hint;
}

bool isShipped(const Record &hintSet) {
  return hintSet.getValue("newestTestedMLIR");
}

bool mayBeStale(const Record &hintSet) {
  return isShipped(hintSet) &&
         (!isSet(hintSet, "isStrict") ||
          hintSet.getValueAsInt("newestTestedMLIR") < mlirVersion);
}

std::vector<Hint> readHints(const Record &hintSet) {
  std::vector<Hint> hints;
  // TableGen merges equal anonymous records, so a hint's own location may be
  // that of another use. Use the location of the set instead.
  for (const Record *record : hintSet.getValueAsListOfDefs("hints")) {
    hints.push_back(readHint(*record, hintSet.getLoc()));
    hints.back().mayBeStale = mayBeStale(hintSet);
    hints.back().isShipped = isShipped(hintSet);
  }
  return hints;
}

} // namespace mlir::builders::gen
