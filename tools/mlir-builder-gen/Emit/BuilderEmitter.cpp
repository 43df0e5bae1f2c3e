// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Emits an op's builder: a class template of setters.

#include "Emit/Builder.h"

#include "Emit/CppText.h"
#include "Emit/Creator.h"
#include "Emit/Spec.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace mlir::builders::gen {

/// {0}: the op's class.
static constexpr const char *kClassHead =
    R"(template <typename Spec, typename Status>
struct [[nodiscard]] {0}Builder : mb::OpBuilderBase<{0}Builder, Spec, Status> {{
  using Self = {0}Builder;
  using Field = {0}Field;
)";

/// {0}: the class, qualified. {1}: the same name in the namespace of its
/// builder. {2}: the edition. {3}: the required fields.
static constexpr const char *kEntry =
    R"(template <> struct mlir::builders::detail::BuilderFor<{0}> {{
  using Field = {1}Field;
  using Spec = {1}Spec<{0}, {2}>;
  using Start = {1}Builder<Spec, Missing<{3}>>;
};
)";

static std::string parameterType(const Field &field) {
  if (field.codec)
    return codecParameterType(field);
  if (field.kind == FieldKind::Successor)
    return field.isList() ? "::mlir::BlockRange" : "::mlir::Block *";
  if (field.constantType)
    return "mb::ValueOrInteger";
  std::string element = field.kind == FieldKind::Operand ? "Value" : "Type";
  if (field.isList())
    return "mb::" + element + "s";
  if (field.isRequired)
    return "::mlir::" + element;
  return "mb::Maybe" + element;
}

static std::string documentation(const Op &op, const Setter &setter,
                                 bool withProse) {
  const Field &field = op.fields[setter.field];
  std::string text;
  if (setter.dynamicField) {
    text = "Sets both `" + field.name + "` and `" +
           op.fields[*setter.dynamicField].name + "`.";
  } else {
    text = (setter.provides ? "Required " : "Optional ") +
           describe(field.kind).str();
    text += field.constraint.empty() ? "." : ": " + field.constraint + ".";
  }
  text += "\nTakes " + describeParameter(op, setter) + ".";
  if (field.isWorkedOut && !setter.provides)
    text += " Worked out if left unset.";
  else if (!field.defaultValue.empty())
    text += " The default is `" + field.defaultValue + "`.";
  if (withProse && !field.description.empty())
    text += "\n\n" + field.description;
  if (withProse && !op.summary.empty())
    text += "\n\n`" + op.name + "`: " + op.summary;
  return text;
}

namespace {

/// One function of a setter, and the arguments with which it calls `store`.
struct Signature {
  std::string parameters;
  std::string arguments;
};

} // namespace

static std::string enumeratorOf(const Op &op, unsigned field) {
  return "Field::" + op.fields[field].name;
}

static Signature plainSignature(const Op &op, unsigned field) {
  return {parameterType(op.fields[field]) + " const &value",
          enumeratorOf(op, field) + ", value"};
}

/// Empty if the setter only sets its field from one parameter.
static SmallVector<Signature> specialSignatures(const Op &op,
                                                const Setter &setter) {
  const Field &field = op.fields[setter.field];
  std::string own = enumeratorOf(op, setter.field) + ", ";
  if (setter.dynamicField)
    return {{"const mb::Mixed &list",
             own + enumeratorOf(op, *setter.dynamicField) + ", list"}};
  if (field.groupSizes)
    return {{"const mb::Groups &groups",
             own + enumeratorOf(op, *field.groupSizes) + ", groups"}};
  if (field.symbolAttrField)
    return {{"const " + parameterType(field) + " &symbol",
             own + enumeratorOf(op, *field.symbolAttrField) + ", " +
                 stringLiteral(field.symbolAttrName) + ", symbol"}};
  if (field.kind == FieldKind::Region)
    return {{"const mb::Body &body = mb::EntryBlock()", own + "body"},
            {"const mb::Types &argumentTypes, const mb::BodyCallback &body",
             own + "argumentTypes, body"},
            {"const mb::Types &argumentTypes, "
             "::llvm::ArrayRef<::mlir::Location> argumentLocations, "
             "const mb::BodyCallback &body = mb::EntryBlock()",
             own + "argumentTypes, argumentLocations, body"}};
  // A bool property that is off by default is what ODS calls a unit one.
  if (field.codec &&
      (field.codec->shape == Codec::Shape::Flag ||
       (field.kind == FieldKind::Property && field.codec->plain == "bool" &&
        field.defaultValue == "false")))
    return {
        {"const " + parameterType(field) + " &value = true", own + "value"}};
  return {};
}

/// Declares the setter under `name`, which is its own or a former one.
static void emitSetter(const Op &op, const Setter &setter, StringRef name,
                       StringRef doc, raw_ostream &os) {
  SmallVector<std::string> meets;
  for (auto [bit, requirement] : enumerate(op.requirements))
    if (setter.provides >> bit & 1)
      meets.push_back(enumeratorOf(op, requirement.field));
  StringRef macro = meets.empty() ? "  MLIR_BUILDERS_DETAIL_OPTIONAL"
                                  : "  MLIR_BUILDERS_DETAIL_REQUIRED";

  SmallVector<Signature> signatures = specialSignatures(op, setter);
  bool meetsOnlyItsOwn = meets.empty() || (meets.size() == 1 &&
                                           op.fields[setter.field].isRequired);
  if (signatures.empty() && name == setter.name && meetsOnlyItsOwn) {
    emitDocComment(doc, 2, os);
    os << macro << "(" << name << ", " << parameterType(op.fields[setter.field])
       << ")\n";
    return;
  }
  if (signatures.empty())
    signatures.push_back(plainSignature(op, setter.field));
  for (const Signature &signature : signatures) {
    emitDocComment(doc, 2, os);
    os << macro << "_SETTER(" << name;
    if (name != setter.name)
      os << " [[deprecated("
         << messageLiteral(op.name + ": '" + name.str() + "' is now '" +
                           setter.name + "'")
         << ")]]";
    os << ", (" << signature.parameters << "), ";
    if (!meets.empty())
      os << "/*meets=*/(" << join(meets, ", ") << "), ";
    os << signature.arguments << ")\n";
  }
}

void emitBuilder(const Op &op, bool withProse, raw_ostream &os) {
  emitDocComment("Builds `" + op.name + "`.", 0, os);
  for (const std::string *prose : {&op.summary, &op.description}) {
    if (withProse && !prose->empty()) {
      os << "///\n";
      emitDocComment(*prose, 0, os);
    }
  }
  emitOverloadsComment(op, os);
  os << formatv(kClassHead, op.className);
  for (const Setter &setter : op.setters) {
    emitSetter(op, setter, setter.name, documentation(op, setter, withProse),
               os);
    for (const std::string &formerName : setter.formerNames)
      emitSetter(op, setter, formerName,
                 "A former name of `" + setter.name + "`.", os);
  }
  os << "};\n\n";
}

/// C++17 wants a literal in a static_assert, so each message is spelt out.
void emitRequirementChecks(StringRef subject, StringRef field, StringRef what,
                           raw_ostream &os) {
  os << "    static_assert(!Missing::has(" << field << "), "
     << messageLiteral((subject + ": missing required " + what).str()) << ");\n"
     << "    static_assert(!Repeated::has(" << field << "), "
     << messageLiteral((subject + ": required " + what + " is set twice").str())
     << ");\n";
}

void emitEntry(const BuiltClass &built, StringRef edition,
               ArrayRef<std::string> requiredFields, raw_ostream &os) {
  std::string required = join(requiredFields, ", Field::");
  os << formatv(kEntry, built.qualifiedClassName(),
                "::" + generatedNamespace(built) + "::" + built.className,
                edition, required.empty() ? "" : "Field::" + required);
}

} // namespace mlir::builders::gen
