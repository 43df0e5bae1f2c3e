// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Emits the two things that the light header has for each op: the builder,
// which is a class template with the setters, and the spec, which is a struct
// with the op's compile errors. HeaderEmitter.cpp calls this, and
// mlir-builders/detail/Chain/Typestate.h shows how the two work together.

#include "Emit/CppText.h"
#include "Emit/Creator.h"
#include "Emit/Parts.h"
#include "Emit/Sharing.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace mlir::builders::gen {

static std::string binaryLiteral(uint64_t bits) {
  return "0b" + toString(APInt(64, bits), 2, /*Signed=*/false);
}

void emitBuilderHead(StringRef stem, StringRef base, raw_ostream &os) {
  os << formatv("template <typename Spec, uint64_t Missing>\n"
                "struct [[nodiscard]] {0}Builder : {1} {{\n"
                "  using Self = {0}Builder;\n"
                "  using Recovery = {0}Builder<mb::Editing<Spec>, 0>;\n",
                stem, base);
}

/// {0}: attributes. {1}: the name and the parameters. {2}: the arguments for
/// `store`. {3}: the required fields that it sets.
static constexpr const char *kOptionalSetter =
    R"(  {0}Self {1} && {{ return {{{{mb::setAndMove(*this, {2})}}; }
  {0}Self {1} const & {{ return mb::setInCopy<0>(*this, {2}); }
  {0}Self &{1} & {{ return mb::setInPlace(*this, {2}); }
)";
static constexpr const char *kRequiredSetter =
    R"(  {0}auto {1} && {{ return mb::Next<Self, {3}>{{{{mb::setAndMove(*this, {2})}}; }
  {0}auto {1} const & {{ return mb::setInCopy<{3}>(*this, {2}); }
  {0}decltype(auto) {1} & {{ return mb::setInVariable<{3}>(*this, {2}); }
)";

static void emitOtherwise(const SetterText &setter, raw_ostream &os) {
  os << "MLIR_BUILDERS_DETAIL_OTHERWISE(" << setter.name << ", "
     << messageLiteral(setter.usage) << ", " << setter.parameterType << ")\n";
}

void emitSetter(const SetterText &setter, raw_ostream &os) {
  // Parentheses keep a platform's function-like macro from expanding.
  bool mayBeMacro =
      is_contained({"major", "makedev", "max", "min", "minor"}, setter.name);
  std::string name = mayBeMacro ? "(" + setter.name + ")" : setter.name;
  std::string attributes;
  if (!setter.deprecation.empty())
    attributes = "[[deprecated(" + messageLiteral(setter.deprecation) + ")]] ";
  os << "\n";
  for (const Signature &signature : setter.signatures) {
    emitDocComment(setter.documentation, 2, os);
    std::string head = name + "(" + signature.parameters + ")";
    if (setter.meets)
      os << formatv(kRequiredSetter, attributes, head, signature.arguments,
                    binaryLiteral(setter.meets));
    else
      os << formatv(kOptionalSetter, attributes, head, signature.arguments);
  }
  if (!setter.usage.empty())
    emitOtherwise(setter, os << "  ");
  else if (!setter.parameterType.empty())
    os << "  MLIR_BUILDERS_DETAIL_SHARED_OTHERWISE(" << setter.name << ", "
       << setter.parameterType << ")\n";
}

static std::string documentation(const Op &op, const Setter &setter) {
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
    text += " Inferred if left unset.";
  else if (!field.defaultValue.empty())
    text += " The default is `" + field.defaultValue + "`.";
  return text;
}

static std::string usageOf(const Op &op, const Setter &setter) {
  std::string text = op.name + ": '" + setter.name + "' takes ";
  if (op.fields[setter.field].kind != FieldKind::Region)
    return text + describeParameter(op, setter);
  return text +
         "a callback such as (OpBuilder &, Location, Value, ValueRange) that "
         "returns nothing, the values to yield, LogicalResult or FailureOr; or "
         "argument types, both, clone(region) or take(region)";
}

static SmallVector<Signature, 1>
signaturesOf(const Op &op, const Setter &setter, const std::string &type) {
  const Field &field = op.fields[setter.field];
  std::string own = utostr(setter.field) + ", ";
  std::string parameter = "const " + type + " &value";
  if (auto second =
          setter.dynamicField ? setter.dynamicField : field.groupSizes)
    return {{parameter, own + utostr(*second) + ", value"}};
  if (field.symbolAttrField)
    return {{parameter, own + utostr(*field.symbolAttrField) + ", " +
                            stringLiteral(field.symbolAttrName) + ", value"}};
  if (field.kind == FieldKind::Region)
    return {{"const mb::Body &body = mb::EntryBlock()", own + "body"},
            {"const mb::Types &argumentTypes, const mb::BodyCallback &body",
             own + "argumentTypes, body"},
            {"const mb::Types &argumentTypes, "
             "::llvm::ArrayRef<::mlir::Location> argumentLocations, "
             "const mb::BodyCallback &body = mb::EntryBlock()",
             own + "argumentTypes, argumentLocations, body"}};
  // ODS's unit property is a bool that defaults to false. Like a unit
  // attribute, it can be set by calling its setter without an argument.
  if (field.codec &&
      (field.codec->shape == Codec::Shape::Flag ||
       (field.kind == FieldKind::Property && field.codec->plain == "bool" &&
        field.defaultValue == "false")))
    parameter += " = true";
  return {{parameter, own + "value"}};
}

/// In C++17 the message of a static_assert must be a string literal, so each
/// one is emitted in full.
void emitRequirementChecks(StringRef subject, unsigned bit, StringRef what,
                           raw_ostream &os) {
  std::string mask = binaryLiteral(uint64_t(1) << bit);
  os << "    static_assert(!(Missing & " << mask << "), "
     << messageLiteral((subject + ": missing required " + what).str()) << ");\n"
     << "    static_assert(!(Repeated & " << mask << "), "
     << messageLiteral((subject + ": required " + what + " is set twice").str())
     << ");\n";
}

void emitEntry(const BuiltClass &built, StringRef scope,
               StringRef specArguments, StringRef stem, size_t numRequired,
               raw_ostream &os) {
  os << formatv(
      "template <> struct mlir::builders::detail::BuilderFor<{0}> {{\n"
      "  using Spec = ::{1}::{2}Spec{3};\n"
      "  using Start = ::{1}::{4}Builder<Spec, {5}>;\n};\n",
      built.qualifiedClassName(), scope, built.className, specArguments, stem,
      binaryLiteral(maskTrailingOnes<uint64_t>(numRequired)));
}

/// The enumerator of `detail::Results` for the op.
static StringRef resultsOf(const Op &op) {
  unsigned numResults = op.count(FieldKind::Result);
  size_t numSingles = count_if(op.fields, [](const Field &field) {
    return field.kind == FieldKind::Result && field.arity == Arity::Single;
  });
  if (numResults == 0 || numSingles > 1)
    return "NeverOne";
  return numResults == numSingles ? "One" : "MaybeOne";
}

/// {0}: the op's class. {1}: the same, qualified.
static constexpr const char *kSpecHead = R"(struct {0}Spec {{
  using Class = {1};
  template <typename Op> static const mb::OpInfo kInfo;
  template <uint64_t Missing, uint64_t Repeated, bool LacksValue = false>
  static void check() {{
)";

/// {0}: the op's class. {1}: what the name of its builder starts with.
static constexpr const char *kMisusesHead = R"(#if defined(__clang__)
  struct Misuses {{
    using Recovery = {1}Builder<mb::Editing<{0}Spec>, 0>;
)";

static void emitSpec(const Op &op, const Group &group,
                     ArrayRef<SetterText> setters, raw_ostream &os) {
  os << formatv(kSpecHead, op.className, op.qualifiedClassName());
  for (auto [bit, requirement] : enumerate(op.requirements)) {
    std::string what = describe(op.fields[requirement.field].kind).str() +
                       " '" + requirement.setters.front() + "'";
    if (requirement.setters.size() > 1)
      what +=
          " (or '" + join(drop_begin(requirement.setters), "', or '") + "')";
    emitRequirementChecks(op.name, bit, what, os);
  }
  if (resultsOf(op) == "NeverOne")
    os << "    static_assert(!LacksValue, "
       << messageLiteral(
              op.name + ": a Value was asked for, but the op has " +
              (op.count(FieldKind::Result) ? "several results" : "no result") +
              "; use build<Operation *>()")
       << ");\n";
  os << "  }\n";
  if (group.isShared()) {
    os << formatv(kMisusesHead, op.className, group.stem);
    for (const SetterText &setter : setters)
      emitOtherwise(setter, os << "    ");
    os << "  };\n#endif\n";
  }
  os << "};\n";
}

/// The op's own setters, in the order of `op.setters` and without prose.
static std::vector<SetterText> settersOf(const Op &op, ParameterTypes &types) {
  std::vector<SetterText> setters;
  for (const Setter &setter : op.setters) {
    std::string type = types.of(op, setter);
    setters.push_back({setter.name, documentation(op, setter), setter.provides,
                       signaturesOf(op, setter, type), usageOf(op, setter),
                       type});
  }
  return setters;
}

/// Returns a key that is equal for ops that can share a builder. It includes
/// the setters' doc comments, since those must be true of every such op.
static std::string identityOf(const Op &op, ArrayRef<SetterText> setters) {
  std::string text = resultsOf(op).str();
  for (auto [setter, emitted] : zip_equal(op.setters, setters)) {
    const Signature &signature = emitted.signatures.front();
    text +=
        join_items('\0', "", emitted.name, utostr(emitted.meets),
                   signature.parameters, signature.arguments,
                   emitted.documentation, op.fields[setter.field].description,
                   // The warning about a former name names the op.
                   setter.formerNames.empty() ? "" : op.className);
  }
  return text;
}

static void emitOpComment(const Op &op, bool withProse, raw_ostream &os) {
  emitDocComment("Builds `" + op.name + "`.", 0, os);
  for (const std::string *prose : {&op.summary, &op.description}) {
    if (withProse && !prose->empty()) {
      os << "///\n";
      emitDocComment(*prose, 0, os);
    }
  }
  emitOverloadsComment(op, os);
}

static void emitBuilder(const Group &group, ArrayRef<SetterText> setters,
                        bool withProse, raw_ostream &os) {
  const Op &op = *group.ops.front();
  if (group.isShared())
    emitDocComment("The builder of these ops, which have the same setters:\n" +
                       group.listNames(),
                   0, os);
  else
    emitOpComment(op, withProse, os);
  emitBuilderHead(
      group.stem,
      formatv("mb::OpBuilderBase<{0}Builder<Spec, Missing>, Spec, Missing, "
              "mb::Results::{1}>{2}",
              group.stem, resultsOf(op),
              group.isShared() ? " MLIR_BUILDERS_DETAIL_AND_MISUSES" : "")
          .str(),
      os);
  for (auto [setter, plain] : zip_equal(op.setters, setters)) {
    SetterText text = plain;
    if (group.isShared())
      text.usage.clear();
    const std::string &description = op.fields[setter.field].description;
    if (withProse && !description.empty())
      text.documentation += "\n\n" + description;
    if (withProse && !group.isShared() && !op.summary.empty())
      text.documentation += "\n\n`" + op.name + "`: " + op.summary;
    emitSetter(text, os);
    for (const std::string &formerName : setter.formerNames)
      emitSetter(
          {formerName, "A former name of `" + setter.name + "`.", text.meets,
           text.signatures, "", "",
           op.name + ": '" + formerName + "' is now '" + setter.name + "'"},
          os);
  }
  os << "};\n\n";
}

void emitOpBuilders(const Dialect &dialect, ParameterTypes &types,
                    bool withProse, raw_ostream &os) {
  DenseMap<const Op *, std::vector<SetterText>> setters;
  for (const Op &op : dialect.ops)
    setters[&op] = settersOf(op, types);
  Groups groups(dialect,
                [&](const Op &op) { return identityOf(op, setters[&op]); });
  OpenNamespace scope(os);
  for (const Op &op : dialect.ops) {
    const Group &group = groups.of(op);
    scope.startSection(editionScope(op), op);
    if (group.startsWith(op))
      emitBuilder(group, setters[&op], withProse, os);
    if (group.isShared()) {
      emitOpComment(op, withProse, os);
      os << "///\n/// Its setters are in `" << group.stem << "Builder`.\n";
    }
    emitSpec(op, group, setters[&op], os);
  }
  scope.close();
  for (const Op &op : dialect.ops)
    emitEntry(op, editionScope(op), "", groups.of(op).stem,
              op.requirements.size(), os);
}

} // namespace mlir::builders::gen
