// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Emits the builder of an attribute or a type, with a setter for each
// parameter, and its spec, which passes the parameters to `get`.

#include "Emit/CppText.h"
#include "Emit/Creator.h"
#include "Emit/Parts.h"
#include "Model/Names.h"
#include "Model/Snippet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace mlir::builders::gen {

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
     << ", kFields};\n"
     << definitionFacts(definition)
     << formatv("  static constexpr bool kInfersContext = {0};\n",
                definition.infersContext);
  emitWithParameters(definition, os);
  emitReadOld(definition, os);
  os << "  template <uint64_t Missing, uint64_t Repeated>\n"
     << "  static void check() {\n";
  unsigned bit = 0;
  for (const Parameter &parameter : definition.parameters)
    if (parameter.isRequired())
      emitRequirementChecks(name, bit++, "parameter '" + parameter.name + "'",
                            os);
  os << "  }\n};\n\n";
}

/// `meets` has the parameter's bit if it is required.
static SetterText setterOf(const Definition &definition,
                           const Parameter &parameter, uint64_t meets,
                           bool withProse) {
  std::string doc = parameter.isRequired() ? "Required" : "Optional";
  doc += " parameter. Takes " + parameter.type + ".";
  if (!parameter.isRequired())
    doc += " The default is `" + parameter.defaultValue + "`.";
  if (withProse && !parameter.description.empty())
    doc += "\n\n" + parameter.description;
  std::string type = "typename Spec::" + typeAlias(parameter.name);
  return {parameter.name,
          doc,
          meets,
          {{"const mb::ParameterFor<" + type + "> &value",
            "mb::ParameterField<" + type + ">{" +
                fieldName(definition, parameter) + "}, value"}},
          definition.className + ": '" + parameter.name + "' takes " +
              parameter.type,
          type};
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
  emitBuilderHead(definition.className, "mb::ValueBuilderBase<Spec, Missing>",
                  os);
  size_t numRequired = 0;
  for (const Parameter &parameter : definition.parameters) {
    uint64_t meets = parameter.isRequired() ? uint64_t(1) << numRequired++ : 0;
    emitSetter(setterOf(definition, parameter, meets, withProse), os);
  }
  os << "};\n\n} // namespace " << scope << "\n\n";
  emitEntry(definition, scope,
            "<" + definition.qualifiedClassName() + ", " + edition.str() + ">",
            definition.className, numRequired, os);
}

} // namespace mlir::builders::gen
