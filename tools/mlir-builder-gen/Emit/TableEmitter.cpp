// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Emits the tables that describe an op to the engine, and the functions that
// need its C++ class. mlir-builders/detail/Engine/OpInfo.h has their types.

#include "Emit/CppText.h"
#include "Emit/Parts.h"
#include "Emit/Sharing.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace mlir::builders::gen {

std::string fieldName(const Op &op, unsigned field) {
  return kStem.str() + "Field::" + op.fields[field].name;
}

std::string fieldList(const Op &op, ArrayRef<unsigned> fields) {
  auto names =
      map_range(fields, [&](unsigned field) { return fieldName(op, field); });
  return "mb::kFieldList<" + join(names, ", ") + ">";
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
                {field.isWorkedOut, "kInferred"},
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
  bool hasSegments = op.operandSegments == Segments::Stored ||
                     op.resultSegments == Segments::Stored;
  return joinFlags(
      {
          {op.operandSegments == Segments::Stored, "kOperandSegments"},
          {op.resultSegments == Segments::Stored, "kResultSegments"},
          {op.operandSegments == Segments::SameSize, "kSameOperandSizes"},
          {op.resultSegments == Segments::SameSize, "kSameResultSizes"},
          {op.usesDictionary(), "kUsesDictionary"},
          {op.inference == Inference::ByPosition, "kInfersByPosition"},
          {op.inference == Inference::ByHand, "kInfersByHand"},
          {hasSegments && !op.keepsAttributesInProperties,
           "kSegmentsInDictionary"},
      },
      "kNoFlags");
}

/// Emits `readOld`, with which `from` reads native properties and drops cached
/// attributes. Returns false if the op needs no such function.
static bool emitReadOld(const Op &op, raw_ostream &os) {
  std::string body;
  for (auto [index, field] : enumerate(op.fields))
    if (field.kind == FieldKind::Property)
      body += "    mb::storeProperty(state, " + fieldName(op, index) +
              ", Op(old).getProperties()." + field.odsName + ");\n";
  for (const std::string &cache : op.caches)
    body += "    mb::removeDiscardable(state, " + stringLiteral(cache) + ");\n";
  if (!body.empty())
    os << "  static void readOld(mb::State &state, [[maybe_unused]] "
          "::mlir::Operation *old) {\n"
       << body << "  }\n";
  return !body.empty();
}

/// Emits `hasClassOf`, with which `fromGeneric` checks the attributes that are
/// stored in the op's dictionary. Returns false if there are none.
static bool emitClassCheck(const Op &op, raw_ostream &os) {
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
  return !checks.empty();
}

/// Emits a `NumberRule` for each operand that accepts numbers. Returns false if
/// there are none.
static bool emitNumberRules(const Op &op, const Codecs &codecs,
                            raw_ostream &os) {
  std::string rows;
  for (auto [index, field] : enumerate(op.fields)) {
    if (!field.takesNumbers())
      continue;
    const Constant &constant = field.constant;
    SmallVector<std::string> cells = {
        fieldName(op, index),
        constant.dialect.empty() ? "nullptr" : stringLiteral(constant.dialect),
        constant.makeType.empty() ? "nullptr"
                                  : codecs.nameOfTypeMaker(op, field) + "<>"};
    if (!constant.sameTypeAs.empty() || constant.elementOf)
      cells.push_back(constant.sameTypeAs.empty()
                          ? "{}"
                          : fieldList(op, constant.sameTypeAs));
    if (constant.elementOf)
      cells.push_back("/*elementOf=*/" + fieldName(op, *constant.elementOf));
    rows += "    {" + join(cells, ", ") + "},\n";
  }
  if (!rows.empty())
    os << "  static constexpr mb::NumberRule kNumbers[] = {\n"
       << rows << "  };\n";
  return !rows.empty();
}

/// Joins `members` into an argument list. An absent member is written as
/// `none`, or is left out if it is at the end.
static std::string joinPresent(ArrayRef<std::pair<bool, StringRef>> members,
                               StringRef none) {
  while (!members.empty() && !members.back().first)
    members = members.drop_back();
  return join(
      map_range(members,
                [&](auto each) { return each.first ? each.second : none; }),
      ", ");
}

// The tables are a template so that, in header-only use, an op that nobody
// builds costs only its parsing.
static void emitTablesOf(const Op &op, const Codecs &codecs, raw_ostream &os) {
  os << "struct " << kStem << "Field {\n  enum Name : unsigned {";
  interleaveComma(op.fields, os, [&](const Field &field) { os << field.name; });
  os << "};\n};\ntemplate <typename Op>\nstruct " << kStem << "Tables {\n";
  if (!op.fields.empty()) {
    os << "  static constexpr mb::FieldInfo kFields[] = {\n";
    for (const Field &field : op.fields)
      emitField(op, field, os);
    os << "  };\n";
  }
  emitCreateOp(op, os);
  std::string functions =
      joinPresent({{true, "createOp"},
                   {op.inference != Inference::None, "Op::inferReturnTypes"},
                   {emitReadOld(op, os), "readOld"},
                   {emitClassCheck(op, os), "hasClassOf"}},
                  "nullptr");
  std::string rest =
      joinPresent({{!op.fields.empty(), "kFields"},
                   {true, opFlags(op)},
                   {true, "mb::functionsOf<Op>(" + functions + ")"},
                   {emitHints(op, os), "kHints"},
                   {emitNumberRules(op, codecs, os), "kNumbers"}},
                  "{}");
  os << "  static constexpr mb::OpInfo describe(const char *name) {\n"
     << "    return {name, " << rest << "};\n  }\n};\n";
}

void emitTables(const Dialect &dialect, const Codecs &codecs, raw_ostream &os) {
  Groups groups(dialect, [&](const Op &op) {
    return textOf([&](raw_ostream &code) { emitTablesOf(op, codecs, code); });
  });
  OpenNamespace scope(os);
  for (const Op &op : dialect.ops) {
    const Group &group = groups.of(op);
    scope.startSection(editionScope(op), op);
    if (group.startsWith(op))
      os << group.namedCode();
    os << "template <typename Op> const mb::OpInfo " << op.className
       << "Spec::kInfo = " << group.stem << "Tables<Op>::describe("
       << stringLiteral(op.name) << ");\n";
  }
}

} // namespace mlir::builders::gen
