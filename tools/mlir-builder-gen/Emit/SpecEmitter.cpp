// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Emits an op's table of fields and its compile-time checks.

#include "Emit/CppText.h"
#include "Emit/Spec.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MathExtras.h"

using namespace llvm;

namespace mlir::builder_gen {

/// {0}: the op's class. {1}: the mask of required fields. It is a template so
/// that an op that nobody builds costs only its parsing.
static constexpr const char *kSpecHead = R"(template <typename OpT>
struct {0}Spec {{
  using Op = OpT;
  template <mb::Mask Missing, bool Editing>
  using Chain = {0}Builder<{0}Spec, Missing, Editing>;
  static constexpr mb::Mask kRequired = {1:x};
)";

/// Where the results are, or would be: after what ODS calls the arguments.
static size_t firstResult(const Op &op) {
  return count_if(op.fields, [](const Field &field) {
    return (field.origin == Origin::Ods ||
            field.origin == Origin::GroupSizes) &&
           field.kind < FieldKind::Result;
  });
}

static size_t countFields(const Op &op, FieldKind kind) {
  return count_if(op.fields,
                  [&](const Field &field) { return field.is(kind); });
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
  os << "      {" << stringLiteral(field.name)
     << ", mb::Kind::" << enumerator(field.kind) << ", "
     << joinFlags({
            {field.arity == Arity::Optional, "kOptional"},
            {field.isList(), "kVariadic"},
            {field.origin == Origin::Extra, "kExtra"},
            {field.inDictionary, "kInDictionary"},
            {field.isWorkedOut, "kWorkedOut"},
            {field.kind == FieldKind::Region && !field.isRequired,
             "kMayBeEmpty"},
        });
  if (field.sameTypeAs)
    os << ", " << *field.sameTypeAs;
  else if (field.is(FieldKind::Attribute) || field.is(FieldKind::Property))
    os << ", -1, " << stringLiteral(field.odsName);
  os << "},\n";
}

static std::string opFlags(const Op &op) {
  bool operandSegments = op.operandSegments == Segments::Stored;
  bool resultSegments = op.resultSegments == Segments::Stored;
  bool usesDictionary =
      any_of(op.fields,
             [](const Field &field) { return field.inDictionary; }) ||
      (!op.keepsAttributesInProperties && (operandSegments || resultSegments));
  return joinFlags({
      {operandSegments, "kOperandSegments"},
      {resultSegments, "kResultSegments"},
      {op.operandSegments == Segments::SameSize, "kSameOperandSizes"},
      {op.resultSegments == Segments::SameSize, "kSameResultSizes"},
      {usesDictionary, "kUsesDictionary"},
      {countFields(op, FieldKind::Successor) != 0, "kHasSuccessors"},
      {countFields(op, FieldKind::Result) > 1, "kSeveralResultFields"},
  });
}

/// C++17 wants a literal in a static_assert, so each message is spelt out.
static void emitChecks(const Op &op, raw_ostream &os) {
  if (op.requirements.empty())
    return;
  os << "  template <mb::Mask Missing, mb::Mask Repeated>\n"
     << "  static void check() {\n";
  for (auto [bit, requirement] : enumerate(op.requirements)) {
    std::string what = describe(op.fields[requirement.field].kind).str() +
                       " '" + requirement.setters.front() + "'";
    if (requirement.setters.size() > 1)
      what +=
          " (or '" + join(drop_begin(requirement.setters), "', or '") + "')";
    std::string mask = "0x" + utohexstr(uint64_t(1) << bit, true);
    os << "    static_assert(!(Missing & " << mask << "), "
       << stringLiteral(op.name + ": missing required " + what) << ");\n"
       << "    static_assert(!(Repeated & " << mask << "), "
       << stringLiteral(op.name + ": required " + what + " is set twice")
       << ");\n";
  }
  os << "  }\n";
}

void emitSpec(const Op &op, raw_ostream &os) {
  os << formatv(kSpecHead, op.className,
                maskTrailingOnes<uint64_t>(op.requirements.size()));
  if (!op.fields.empty()) {
    os << "  static constexpr mb::FieldInfo kFields[] = {\n";
    for (const Field &field : op.fields)
      emitField(field, os);
    os << "  };\n";
  }
  Hooks hooks = emitHooks(op, os);
  std::string registered =
      op.isSubclass() ? op.cppNamespace + "::" + op.baseClassName : "Op";
  os << "  static constexpr mb::OpInfo kInfo = {\n      "
     << stringLiteral(op.name) << ", ::mlir::TypeID::get<" << registered
     << ">, " << (op.fields.empty() ? "nullptr" : "kFields") << ", "
     << op.fields.size() << ", " << firstResult(op) << ", "
     << countFields(op, FieldKind::Result) << ", " << opFlags(op) << ",\n      "
     << hooks.withProperties << ", " << hooks.workOut << ", "
     << (op.usesTypeInference ? "Op::inferReturnTypes" : "nullptr") << ", "
     << hooks.regions << "};\n";
  emitChecks(op, os);
  os << "};\n\n";
}

} // namespace mlir::builder_gen
