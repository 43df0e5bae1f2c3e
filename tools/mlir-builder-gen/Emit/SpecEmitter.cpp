// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Emits an op's spec.

#include "Emit/Builder.h"
#include "Emit/CppText.h"
#include "Emit/Spec.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace mlir::builders::gen {

std::string fieldName(const Op &op, unsigned field) {
  return op.className + "Field::" + op.fields[field].name;
}

static std::string joinFlags(ArrayRef<std::pair<bool, StringRef>> flags,
                             StringRef none) {
  std::string joined;
  for (auto [isSet, name] : flags)
    if (isSet)
      joined += ((joined.empty() ? "mb::" : " | mb::") + name).str();
  return joined.empty() ? ("mb::" + none).str() : joined;
}

static StringRef enumerator(FieldKind kind) {
  static constexpr StringLiteral names[] = {
      "Operand", "Attribute", "Property", "Result", "Region", "Successor"};
  return names[static_cast<unsigned>(kind)];
}

static void emitField(const Op &op, const Field &field, raw_ostream &os) {
  os << "    {" << stringLiteral(field.name)
     << ", mb::Kind::" << enumerator(field.kind) << ", "
     << joinFlags(
            {
                {field.arity == Arity::Optional, "kOptional"},
                {field.isList(), "kVariadic"},
                {field.isRequired && field.refusesNull, "kRequired"},
                {field.origin == Origin::Extra, "kExtra"},
                {field.inDictionary, "kInDictionary"},
                {field.isWorkedOut, "kWorkedOut"},
                {field.kind == FieldKind::Region && !field.isRequired,
                 "kMayBeEmpty"},
                {field.needsArgumentTypes, "kNeedsArgumentTypes"},
                {field.isInferredAsSingle, "kInferredAsSingle"},
            },
            "kSingle");
  if (field.is(FieldKind::Attribute) || field.is(FieldKind::Property))
    os << ", " << stringLiteral(field.odsName);
  else if (field.sameTypeAs)
    os << ", nullptr, /*sameTypeAs=*/" << fieldName(op, *field.sameTypeAs);
  os << "},\n";
}

static std::string opFlags(const Op &op) {
  return joinFlags(
      {
          {op.operandSegments == Segments::Stored, "kOperandSegments"},
          {op.resultSegments == Segments::Stored, "kResultSegments"},
          {op.operandSegments == Segments::SameSize, "kSameOperandSizes"},
          {op.resultSegments == Segments::SameSize, "kSameResultSizes"},
          {op.usesDictionary(), "kUsesDictionary"},
          {op.inference == Inference::ByPosition, "kInfersByPosition"},
          {op.inference == Inference::ByHand, "kInfersByHand"},
      },
      "kNoFlags");
}

/// Emits the function that fills the op's properties, if it has any.
static bool emitCreate(const Op &op, raw_ostream &os) {
  std::string loads;
  for (auto [index, field] : enumerate(op.fields)) {
    bool isProperty = field.kind == FieldKind::Property;
    if (isProperty || (field.is(FieldKind::Attribute) && !field.inDictionary))
      loads += (isProperty ? "    mb::loadProperty(state, "
                           : "    mb::load(state, ") +
               fieldName(op, index) + ", properties." + field.odsName + ");\n";
  }
  auto isInProperties = [&](Segments segments) {
    return segments == Segments::Stored && op.keepsAttributesInProperties;
  };
  std::string segments;
  if (isInProperties(op.operandSegments))
    segments = ", properties.operandSegmentSizes.data()";
  if (isInProperties(op.resultSegments))
    segments += std::string(segments.empty() ? ", nullptr" : "") +
                ", properties.resultSegmentSizes.data()";
  if (loads.empty() && segments.empty())
    return false;
  os << "  static ::mlir::Operation *createOp(mb::Draft &draft, "
        "[[maybe_unused]] const mb::State &state) {\n"
     << "    typename Op::Properties properties{};\n"
     << loads << "    return mb::create(draft, &properties" << segments
     << ");\n  }\n";
  return true;
}

/// Emits what `from` needs beyond the tables.
static void emitReadOld(const Op &op, raw_ostream &os) {
  std::string body;
  for (auto [index, field] : enumerate(op.fields))
    if (field.kind == FieldKind::Property)
      body += "    mb::storeProperty(state, " + fieldName(op, index) +
              ", old.getProperties()." + field.odsName + ");\n";
  for (const std::string &cache : op.caches)
    body += "    mb::setDiscardable(state, " + stringLiteral(cache) +
            ", nullptr);\n";
  if (!body.empty())
    os << "  static void readOld(mb::State &state, [[maybe_unused]] Op old) {\n"
       << body << "  }\n";
}

/// Emits what `fromGeneric` needs for the attributes that no property checks.
static void emitClassCheck(const Op &op, raw_ostream &os) {
  SmallVector<std::string> checks;
  for (auto [index, field] : enumerate(op.fields))
    if (field.inDictionary)
      checks.push_back("(field == " + fieldName(op, index) +
                       " && ::llvm::isa<" + field.codec->storage +
                       ">(attribute))");
  if (!checks.empty())
    os << "  static bool hasClassOf(unsigned field, ::mlir::Attribute "
          "attribute) {\n    return "
       << join(checks, " ||\n           ") << ";\n  }\n";
}

static void emitChecks(const Op &op, raw_ostream &os) {
  if (op.requirements.empty())
    return;
  os << "  template <typename Missing, typename Repeated>\n"
     << "  static void check() {\n";
  for (const Requirement &requirement : op.requirements) {
    std::string what = describe(op.fields[requirement.field].kind).str() +
                       " '" + requirement.setters.front() + "'";
    if (requirement.setters.size() > 1)
      what +=
          " (or '" + join(drop_begin(requirement.setters), "', or '") + "')";
    emitRequirementChecks(op.name, fieldName(op, requirement.field), what, os);
  }
  os << "  }\n";
}

void emitSpec(const Op &op, raw_ostream &os) {
  os << "struct " << op.className << "Field {\n  enum Name : unsigned {";
  interleaveComma(op.fields, os, [&](const Field &field) { os << field.name; });
  os << "};\n};\n\n"
     << "template <typename Op, uint64_t Edition>\nstruct " << op.className
     << "Spec {\n  using OpClass = Op;\n";
  if (!op.fields.empty()) {
    os << "  static constexpr mb::FieldInfo kFields[] = {\n";
    for (const Field &field : op.fields)
      emitField(op, field, os);
    os << "  };\n";
  }
  emitCodecs(op, os);
  bool hasHints = emitHints(op, os);
  bool hasCreate = emitCreate(op, os);
  os << "  static constexpr mb::OpInfo kInfo = {" << stringLiteral(op.name)
     << ", " << (op.fields.empty() ? "{}" : "kFields") << ", " << opFlags(op)
     << ", " << (hasCreate ? "createOp" : "/*create=*/nullptr") << ", "
     << (op.inference != Inference::None ? "Op::inferReturnTypes"
                                         : "/*infer=*/nullptr")
     << (hasHints ? ", kHints" : "") << "};\n";
  emitReadOld(op, os);
  emitClassCheck(op, os);
  emitChecks(op, os);
  os << "};\n\n";
}

} // namespace mlir::builders::gen
