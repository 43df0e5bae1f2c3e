// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Emits the code behind `builders::create`, for the full header. A class with
// hand-written builders gets a struct that lists those overloads, a creator
// with a setter for each parameter name, and a spec that holds its compile
// errors. Ops with the same overloads share the first two. The templates that
// this code uses are in mlir-builders/detail/Create/.

#include "Emit/CppText.h"
#include "Emit/Creator.h"
#include "Emit/Parts.h"
#include "Emit/Sharing.h"
#include "Model/Names.h"
#include "Model/Snippet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace mlir::builders::gen {

/// {0}: the stem. {1}: the base clause, if any.
static constexpr const char *kOverloadsHead =
    R"(template <typename OdsClass, uint64_t OdsEdition>
struct {0}Overloads{1} {{
  using Class = OdsClass;
)";

/// {0}: the stem. {1}: the creator's base.
static constexpr const char *kCreatorHead =
    R"(template <typename Spec, typename Given>
struct [[nodiscard]] {0}Creator : mb::{1}<{0}Creator<Spec, Given>, Spec, Given> {{
  using Self = {0}Creator;
  using Argument = {0}Argument;
)";

/// {0}: the class. {1}: the stem. {2}: what messages call the class, quoted.
static constexpr const char *kSpecHead =
    R"(template <typename Class, uint64_t Edition>
struct {0}CreatorSpec : {1}Overloads<Class, Edition> {{
  static constexpr const char *kName = {2};
)";

/// {0}: the class, qualified. {1}: the namespace of its creator. {2}: the
/// class. {3}: the edition. {4}: the stem.
static constexpr const char *kEntry =
    R"(template <> struct mlir::builders::detail::CreatorFor<{0}> {{
  using Spec = ::{1}::{2}CreatorSpec<{0}, {3}>;
  using Start = ::{1}::{4}Creator<Spec, Arguments<>>;
};
)";

namespace {

/// Emits the code that doesn't name the class, and so can be shared.
class CreatorEmitter {
public:
  CreatorEmitter(const BuiltClass &built, StringRef stem, raw_ostream &os)
      : built(built), arguments(argumentsOf(built.overloads)), stem(stem),
        os(os) {}

  /// Emits the struct that lists the overloads. With `inClassScope` it derives
  /// from the class, because ODS's parameter types and defaults may name the
  /// class's members. `facts` is the text of further members, and `result` is
  /// the default return type.
  void emitOverloads(bool inClassScope, StringRef facts, StringRef result);
  void emitCreator(StringRef base);

private:
  std::string enumerator(StringRef name) const {
    return (stem + "Argument::" + name).str();
  }
  void emitOverload(const Overload &overload, size_t index, StringRef result);
  void emitSetter(const Argument &argument);

  const BuiltClass &built;
  std::vector<Argument> arguments;
  StringRef stem;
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

void CreatorEmitter::emitOverloads(bool inClassScope, StringRef facts,
                                   StringRef result) {
  os << "struct " << stem << "Argument {\n  enum Name : unsigned {";
  interleaveComma(arguments, os, [&](const auto &each) { os << each.name; });
  os << "};\n};\n\n"
     << formatv(kOverloadsHead, stem,
                inClassScope ? " : " + built.qualifiedClassName() : "")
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
  os << "};\n\n";
}

void CreatorEmitter::emitCreator(StringRef base) {
  os << "/// Calls a hand-written builder.\n";
  emitOverloadsComment(built, os);
  os << formatv(kCreatorHead, stem, base);
  for (const Argument &argument : arguments)
    emitSetter(argument);
  os << "};\n\n";
}

/// In C++17 the message of a static_assert must be a string literal, so each
/// one is emitted in full.
static void emitChecks(const BuiltClass &built, StringRef subject,
                       raw_ostream &os) {
  auto emitCheck = [&](const Twine &question, const Twine &message) {
    os << "    static_assert(!Call::" << question << ", "
       << messageLiteral((subject + ": " + message).str()) << ");\n";
  };
  os << "  template <typename Call>\n  static void check() {\n";
  std::vector<Argument> arguments = argumentsOf(built.overloads);
  for (auto [index, argument] : enumerate(arguments)) {
    std::string of = "(" + utostr(index) + ")";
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

/// `subject` is what messages call the class.
static void emitSpec(const BuiltClass &built, StringRef subject, StringRef stem,
                     raw_ostream &os) {
  os << formatv(kSpecHead, built.className, stem, stringLiteral(subject));
  emitChecks(built, subject, os);
  os << "};\n";
}

static void emitEntry(const BuiltClass &built, StringRef stem,
                      StringRef edition, raw_ostream &os) {
  os << formatv(kEntry, built.qualifiedClassName(), generatedNamespace(built),
                built.className, edition, stem);
}

/// Whether `code` has a name that could be a member of the op's class.
static bool mayNameMember(StringRef code) {
  SmallVector<StringRef> names;
  SplitString(code, names, " \t\n<>,&*(){}[]-");
  return any_of(names, [](StringRef name) {
    return !name.starts_with("::") && !isAlwaysDeclared(name);
  });
}

static void emitSharedPart(const Op &op, raw_ostream &os) {
  bool mayWarn = false;
  bool inClassScope = false;
  for (const Overload &overload : op.overloads) {
    mayWarn |= !overload.deprecation.empty();
    for (const Overload::Parameter &parameter : overload.parameters)
      inClassScope |=
          mayNameMember(parameter.type + " " + parameter.defaultValue);
  }
  CreatorEmitter emitter(op, kStem, os);
  emitter.emitOverloads(inClassScope, "", "void");
  emitter.emitCreator(mayWarn ? "WarningCreatorBase" : "OpCreatorBase");
}

void emitOpCreators(const Dialect &dialect, StringRef edition,
                    raw_ostream &os) {
  Groups groups(dialect, [](const Op &op) {
    return op.overloads.empty()
               ? std::string()
               : textOf([&](raw_ostream &code) { emitSharedPart(op, code); });
  });
  auto ops = make_filter_range(
      dialect.ops, [](const Op &op) { return !op.overloads.empty(); });
  OpenNamespace scope(os);
  for (const Op &op : ops) {
    const Group &group = groups.of(op);
    scope.startSection(generatedNamespace(op), op);
    if (group.startsWith(op))
      os << group.namedCode();
    emitSpec(op, op.name, group.stem, os);
  }
  scope.close();
  for (const Op &op : ops)
    emitEntry(op, groups.of(op).stem, edition, os);
}

void emitCreator(const Definition &definition, StringRef edition,
                 raw_ostream &os) {
  const std::string &name = definition.className;
  std::string scope = generatedNamespace(definition);
  os << "\nnamespace " << scope << " {\n\n";
  CreatorEmitter emitter(definition, name, os);
  emitter.emitOverloads(/*inClassScope=*/true, definitionFacts(definition),
                        "OdsClass");
  emitter.emitCreator("ValueCreatorBase");
  emitSpec(definition, name, name, os);
  os << "\n} // namespace " << scope << "\n\n";
  emitEntry(definition, name, edition, os);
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
