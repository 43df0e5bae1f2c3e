// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Emits the spec and the builder of an attribute or a type.

#include "Emit/Builder.h"
#include "Emit/CppText.h"
#include "Emit/Creator.h"
#include "Model/Names.h"
#include "Model/Snippet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace mlir::builders::gen {

/// {0}: the class.
static constexpr const char *kClassHead =
    R"(template <typename Spec, typename Status>
struct [[nodiscard]] {0}Builder : mb::ValueBuilderBase<Spec, Status> {{
  using Self = {0}Builder;
  using Field = {0}Field;
)";

/// {0}: the class, qualified.
static constexpr const char *kRefusal =
    R"(
template <> struct mlir::builders::detail::BuilderFor<{0}> {{
  using Spec = NoPlainGet<{0}>;
  using Start = NoPlainGet<{0}>;
};
)";

static std::string fieldName(const Definition &definition,
                             const Parameter &parameter) {
  return definition.className + "Field::" + parameter.name;
}

std::string definitionFacts(const Definition &definition) {
  return formatv("  static constexpr const char *kDialect = {0};\n"
                 "  static constexpr bool kHasVerifier = {1};\n",
                 stringLiteral(definition.dialect), definition.hasVerifier);
}

static void emitWithParameters(const Definition &definition, raw_ostream &os) {
  os << "  template <typename OdsGet>\n"
     << "  static OdsClass withParameters(const mb::State &odsState, OdsGet "
        "odsGet) {\n"
     << "    [[maybe_unused]] ::mlir::Builder odsBuilder(odsState.context());\n"
     << "    return odsGet(";
  ListSeparator comma(",");
  for (const Parameter &parameter : definition.parameters) {
    std::string type = typeAlias(parameter.name);
    std::string field = fieldName(definition, parameter);
    os << comma << "\n        ";
    if (!parameter.isRequired())
      os << "!odsState.has(" << field << ") ? mb::defaultParameter<" << type
         << ">(" << parameter.defaultCode << ") : ";
    os << "mb::parameter<" << type << ">(odsState, " << field << ")";
  }
  os << ");\n  }\n";
}

static void emitReadOld(const Definition &definition, raw_ostream &os) {
  bool hasGetters = !definition.parameters.front().getter.empty();
  os << formatv("  static constexpr bool kHasGetters = {0};\n", hasGetters);
  if (!hasGetters)
    return;
  os << "  static void readOld(mb::State &state, OdsClass old) {\n";
  for (const Parameter &parameter : definition.parameters)
    os << "    mb::inheritParameter<" << typeAlias(parameter.name)
       << ">(state, " << fieldName(definition, parameter) << ", old."
       << parameter.getter << "());\n";
  os << "  }\n";
}

static void emitSpec(const Definition &definition, raw_ostream &os) {
  const std::string &name = definition.className;
  os << "struct " << name << "Field {\n  enum Name : unsigned {";
  interleaveComma(definition.parameters, os,
                  [&](const Parameter &each) { os << each.name; });
  os << "};\n};\n\ntemplate <typename OdsClass, uint64_t OdsEdition>\nstruct "
     << name << "Spec";
  // ODS's types and defaults are written for the scope of the class.
  if (definition.isDeclared)
    os << " : " << definition.qualifiedClassName();
  os << " {\n  using Class = OdsClass;\n";
  for (const Parameter &parameter : definition.parameters)
    os << "  using " << typeAlias(parameter.name) << " = ::std::decay_t<"
       << (parameter.hasTypeOfGetter ? "decltype(::std::declval<OdsClass>()." +
                                           parameter.getter + "())"
                                     : endComment(parameter.type))
       << ">;\n";
  os << "  static constexpr mb::FieldInfo kFields[] = {\n";
  for (const Parameter &parameter : definition.parameters)
    os << "    {" << stringLiteral(parameter.name) << ", mb::Kind::Parameter, "
       << (parameter.isRequired() ? "mb::kSingle" : "mb::kOptional") << "},\n";
  os << "  };\n  static constexpr mb::OpInfo kInfo = {" << stringLiteral(name)
     << ", kFields, mb::kNoFlags, /*create=*/nullptr, /*infer=*/nullptr};\n"
     << definitionFacts(definition)
     << formatv("  static constexpr bool kInfersContext = {0};\n",
                definition.infersContext);
  emitWithParameters(definition, os);
  emitReadOld(definition, os);
  os << "  template <typename Missing, typename Repeated>\n"
     << "  static void check() {\n";
  for (const Parameter &parameter : definition.parameters)
    if (parameter.isRequired())
      emitRequirementChecks(name, fieldName(definition, parameter),
                            "parameter '" + parameter.name + "'", os);
  os << "  }\n};\n\n";
}

static void emitSetter(const Parameter &parameter, bool withProse,
                       raw_ostream &os) {
  std::string doc = parameter.isRequired() ? "Required" : "Optional";
  doc += " parameter. Takes " + parameter.type + ".";
  if (!parameter.isRequired())
    doc += " The default is `" + parameter.defaultValue + "`.";
  if (withProse && !parameter.description.empty())
    doc += "\n\n" + parameter.description;
  emitDocComment(doc, 2, os);
  os << "  MLIR_BUILDERS_DETAIL_"
     << (parameter.isRequired() ? "REQUIRED" : "OPTIONAL") << "_PARAMETER("
     << parameter.name << ", typename Spec::" << typeAlias(parameter.name)
     << ")\n";
}

void emitDefinition(const Definition &definition, StringRef edition,
                    bool withProse, raw_ostream &os) {
  StringRef own = StringRef(definition.cppNamespace).ltrim(':');
  if (own.empty())
    os << "class " << definition.className << ";\n";
  else
    os << "namespace " << own << " { class " << definition.className << "; }\n";
  if (!definition.canBeMade) {
    os << formatv(kRefusal, definition.qualifiedClassName());
    return;
  }

  std::string scope = generatedNamespace(definition);
  os << "\nnamespace " << scope << " {\n\n";
  emitSpec(definition, os);
  emitDocComment("Builds a `" + definition.className + "`.", 0, os);
  if (withProse && !definition.summary.empty())
    emitDocComment(definition.summary, 0, os << "///\n");
  emitOverloadsComment(definition, os);
  os << formatv(kClassHead, definition.className);
  SmallVector<std::string> required;
  for (const Parameter &parameter : definition.parameters) {
    emitSetter(parameter, withProse, os);
    if (parameter.isRequired())
      required.push_back(parameter.name);
  }
  os << "};\n\n} // namespace " << scope << "\n\n";
  emitEntry(definition, edition, required, os);
}

} // namespace mlir::builders::gen
