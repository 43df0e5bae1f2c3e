// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Emits what `create` needs: a class's overloads, and a setter for each name.

#include "Emit/CppText.h"
#include "Emit/Creator.h"
#include "Emit/Parts.h"
#include "Model/Names.h"
#include "Model/Snippet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace mlir::builders::gen {

/// {0}: the class. {1}: the same, qualified. The struct derives from the class
/// so that the parameter types and defaults from ODS, which are written for
/// that scope, resolve to the same things.
static constexpr const char *kOverloadsHead =
    R"(template <typename OdsClass, uint64_t OdsEdition>
struct {0}Overloads : {1} {{
  using Class = OdsClass;
)";

/// {0}: the class. {1}: the creator's base.
static constexpr const char *kCreatorHead =
    R"(template <typename Spec, typename Given>
struct [[nodiscard]] {0}Creator : mb::{1}<{0}Creator, Spec, Given> {{
  using Self = {0}Creator;
  using Argument = {0}Argument;
)";

/// {0}: the class, qualified. {1}: the same name in the namespace of its
/// creator. {2}: the edition.
static constexpr const char *kEntry =
    R"(template <> struct mlir::builders::detail::CreatorFor<{0}> {{
  using Spec = {1}Overloads<{0}, {2}>;
  using Start = {1}Creator<Spec, Arguments<>>;
};
)";

namespace {

class CreatorEmitter {
public:
  /// `subject` is what messages call the class.
  CreatorEmitter(const BuiltClass &built, StringRef subject, raw_ostream &os)
      : built(built), arguments(argumentsOf(built.overloads)), subject(subject),
        os(os) {}

  /// `facts` are further members of the spec, and `result` is what an overload
  /// returns unless it says otherwise.
  void emit(StringRef facts, StringRef result, StringRef base,
            StringRef edition);

private:
  std::string enumerator(StringRef name) const {
    return (built.className + "Argument::" + name).str();
  }
  void emitOverload(const Overload &overload, size_t index, StringRef result);
  void emitChecks();
  void emitSetter(const Argument &argument);

  const BuiltClass &built;
  std::vector<Argument> arguments;
  std::string subject;
  raw_ostream &os;
};

} // namespace

void CreatorEmitter::emitOverload(const Overload &overload, size_t index,
                                  StringRef result) {
  os << "  struct Overload" << index << " : mb::Overload<OdsClass, "
     << (overload.returnType.empty() ? result : overload.returnType) << "(";
  interleaveComma(overload.parameters, os,
                  [&](const auto &each) { os << endComment(each.type); });
  os << ")";
  for (const Overload::Parameter &parameter : overload.parameters)
    os << ", " << enumerator(parameter.name);
  os << "> {";

  std::string members;
  if (!overload.deprecation.empty())
    members += "    MLIR_BUILDERS_DETAIL_DEPRECATED(" +
               messageLiteral(overload.deprecation) + ")\n";
  if (overload.infersContext)
    members += "    static constexpr bool kInfersContext = true;\n";
  if (overload.numRequired() != overload.parameters.size())
    members += formatv("    static constexpr unsigned kNumRequired = {0};\n",
                       overload.numRequired());
  for (auto [position, parameter] : enumerate(overload.parameters))
    if (!parameter.defaultValue.empty())
      members +=
          formatv("    MLIR_BUILDERS_DETAIL_DEFAULT({0}, /*{1}=*/{2})\n",
                  position, parameter.name, endComment(parameter.defaultValue));
  os << (members.empty() ? "" : "\n" + members + "  ") << "};\n";
}

/// C++17 wants a literal in a static_assert, so each message is spelt out.
void CreatorEmitter::emitChecks() {
  auto emitCheck = [&](const Twine &question, const Twine &message) {
    os << "    static_assert(!call." << question << ", "
       << messageLiteral((subject + ": " + message).str()) << ");\n";
  };
  os << "  template <typename OdsChoice>\n  static void check() {\n"
     << "    [[maybe_unused]] constexpr OdsChoice call{};\n";
  for (const Argument &argument : arguments) {
    std::string of = "(" + enumerator(argument.name) + ")";
    std::string name = "argument '" + argument.name + "'";
    if (argument.isEverRequired)
      emitCheck("lacks" + of, "missing " + name);
    emitCheck("repeats" + of, name + " is given twice");
    if (argument.types.size() > 1)
      emitCheck("refusesTypeOf" + of,
                name + " has a type that the nearest overload doesn't take");
    if (!argument.clashes.empty())
      emitCheck("clashes" + of, "no overload has '" + argument.name +
                                    "' together with '" +
                                    join(argument.clashes, "', or '") + "'");
  }
  if (built.overloads.size() > 2)
    emitCheck("clashesOnlyAsAWhole()",
              "no overload has all of these arguments together");
  os << "  }\n";
}

void CreatorEmitter::emitSetter(const Argument &argument) {
  std::string doc = "Takes " + join(argument.types, ", or ") + ".";
  std::string type = "typename Spec::" + typeAlias(argument.name);
  emitDocComment(doc, 2, os);
  if (argument.types.size() == 1) {
    os << "  MLIR_BUILDERS_DETAIL_ARGUMENT(" << argument.name << ", " << type
       << ")\n";
    return;
  }
  os << "  MLIR_BUILDERS_DETAIL_ANY_ARGUMENT(" << argument.name << ")\n";
  for (size_t index = 0; index != argument.types.size(); ++index)
    os << "  MLIR_BUILDERS_DETAIL_BRACES(" << argument.name << ", " << index
       << ", " << type << ")\n";
}

void CreatorEmitter::emit(StringRef facts, StringRef result, StringRef base,
                          StringRef edition) {
  std::string scope = generatedNamespace(built);
  os << "\nnamespace " << scope << " {\n\nstruct " << built.className
     << "Argument {\n  enum Name : unsigned {";
  interleaveComma(arguments, os, [&](const auto &each) { os << each.name; });
  os << "};\n};\n\n"
     << formatv(kOverloadsHead, built.className, built.qualifiedClassName())
     << "  static constexpr const char *kName = " << stringLiteral(subject)
     << ";\n"
     << facts;
  SmallVector<std::string> names;
  for (auto [index, overload] : enumerate(built.overloads)) {
    emitOverload(overload, index, result);
    names.push_back("Overload" + utostr(index));
  }
  os << "  using Overloads = mb::Overloads<" << join(names, ", ") << ">;\n";
  for (const Argument &argument : arguments) {
    std::string types = join(map_range(argument.types, endComment), ", ");
    os << "  using " << typeAlias(argument.name) << " = "
       << (argument.types.size() == 1 ? types : "mb::OneOf<" + types + ">")
       << ";\n";
  }
  emitChecks();
  os << "};\n\n";

  emitDocComment("Calls a hand-written builder of `" + subject + "`.", 0, os);
  emitOverloadsComment(built, os);
  os << formatv(kCreatorHead, built.className, base);
  for (const Argument &argument : arguments)
    emitSetter(argument);
  os << "};\n\n} // namespace " << scope << "\n\n"
     << formatv(kEntry, built.qualifiedClassName(),
                "::" + scope + "::" + built.className, edition);
}

void emitCreator(const Op &op, StringRef edition, raw_ostream &os) {
  bool mayWarn = any_of(op.overloads, [](const Overload &each) {
    return !each.deprecation.empty();
  });
  CreatorEmitter(op, op.name, os)
      .emit("", "void", mayWarn ? "WarningCreatorBase" : "OpCreatorBase",
            edition);
}

void emitCreator(const Definition &definition, StringRef edition,
                 raw_ostream &os) {
  CreatorEmitter(definition, definition.className, os)
      .emit(definitionFacts(definition), "OdsClass", "ValueCreatorBase",
            edition);
}

void emitOverloadsComment(const BuiltClass &built, raw_ostream &os) {
  if (built.overloads.empty())
    return;
  os << "///\n/// `builders::create` calls its hand-written builders, which "
        "`make` doesn't run:\n";
  for (const Overload &overload : built.overloads)
    emitDocComment("- `" + overload.describe() + "`", 0, os);
}

} // namespace mlir::builders::gen
