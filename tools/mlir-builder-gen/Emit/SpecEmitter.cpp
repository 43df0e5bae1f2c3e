// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Emits an op's table of fields, and the spec that ties it to the hooks.

#include "Emit/CppText.h"
#include "Emit/Spec.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Twine.h"

using namespace llvm;

namespace mlir::builder_gen {

/// Where the results are, or would be: after what ODS calls the arguments.
static size_t firstResult(const Op &op) {
  return count_if(op.fields, [](const Field &field) {
    return (field.origin == Origin::Ods ||
            field.origin == Origin::GroupSizes) &&
           field.kind < FieldKind::Result;
  });
}

static std::string joinFlags(ArrayRef<std::pair<bool, StringRef>> flags) {
  std::string joined;
  for (auto [isSet, name] : flags)
    if (isSet)
      joined += ((joined.empty() ? "mb::" : " | mb::") + name).str();
  return joined.empty() ? "0" : joined;
}

static StringRef enumerator(FieldKind kind) {
  static constexpr StringLiteral names[] = {
      "Operand", "Attribute", "Property", "Result", "Region", "Successor"};
  return names[static_cast<unsigned>(kind)];
}

static void emitField(const Field &field, raw_ostream &os) {
  os << "    {" << stringLiteral(field.name)
     << ", mb::Kind::" << enumerator(field.kind) << ", "
     << joinFlags({
            {field.arity == Arity::Optional, "kOptional"},
            {field.isList(), "kVariadic"},
            {field.origin == Origin::Extra, "kExtra"},
            {field.inDictionary, "kInDictionary"},
            {field.isWorkedOut, "kWorkedOut"},
            {field.kind == FieldKind::Region && !field.isRequired,
             "kMayBeEmpty"},
            {field.needsArgumentTypes, "kNeedsArgumentTypes"},
        });
  if (field.sameTypeAs)
    os << ", " << *field.sameTypeAs;
  else if (field.is(FieldKind::Attribute) || field.is(FieldKind::Property))
    os << ", -1, " << stringLiteral(field.odsName);
  os << "},\n";
}

static std::string opFlags(const Op &op) {
  return joinFlags({
      {op.operandSegments == Segments::Stored, "kOperandSegments"},
      {op.resultSegments == Segments::Stored, "kResultSegments"},
      {op.operandSegments == Segments::SameSize, "kSameOperandSizes"},
      {op.resultSegments == Segments::SameSize, "kSameResultSizes"},
      {op.usesDictionary(), "kUsesDictionary"},
  });
}

static void emitInfo(const Op &op, StringRef fields, const Hooks &hooks,
                     raw_ostream &os) {
  os << "  static constexpr mb::OpInfo kInfo = {\n      "
     << "mb::BuilderFor<Op>::kName, " << fields << ", " << op.fields.size()
     << ", " << firstResult(op) << ", " << op.count(FieldKind::Result) << ", "
     << opFlags(op) << ",\n      " << hooks.create << ", " << hooks.workOut
     << ", " << (op.usesTypeInference ? "Op::inferReturnTypes" : "nullptr")
     << ", " << hooks.regions << "};\n";
}

StringRef SpecEmitter::emitFields(const Op &op, raw_ostream &os) {
  if (op.fields.empty())
    return "nullptr";
  std::string rows;
  raw_string_ostream rowStream(rows);
  for (const Field &field : op.fields)
    emitField(field, rowStream);
  auto [table, isNew] =
      fieldTables.try_emplace(rows, "k" + op.className + "Fields");
  if (isNew)
    os << "inline constexpr mb::FieldInfo " << table->second << "[] = {\n"
       << rows << "};\n\n";
  return table->second;
}

StringRef SpecEmitter::emit(const Op &op, raw_ostream &os) {
  StringRef fields = emitFields(op, os);
  std::string members;
  raw_string_ostream memberStream(members);
  emitInfo(op, fields, emitHooks(op, memberStream), memberStream);
  auto [spec, isNew] = specs.try_emplace(members, "SpecLike" + op.className);
  if (isNew)
    os << "template <typename Op>\nstruct " << spec->second << " {\n"
       << members << "};\n\n";
  return spec->second;
}

} // namespace mlir::builder_gen
