// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Emits the functions through which the support headers reach an op's
// properties and its hints' code.

#include "Emit/CppText.h"
#include "Emit/Spec.h"
#include "Model/Snippet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;

namespace mlir::builder_gen {

static constexpr const char *kNoHook = "nullptr";

/// The expression for the value of a field.
static std::string read(const Op &op, unsigned index) {
  const Field &field = op.fields[index];
  if (field.kind == FieldKind::Region)
    return "odsDraft.region(" + utostr(op.indexInKind(index)) + ")";
  std::string type = field.kind == FieldKind::Operand  ? "::mlir::Value"
                     : field.kind == FieldKind::Result ? "::mlir::Type"
                     : field.kind == FieldKind::Successor
                         ? "::mlir::Block *"
                         : field.codec->storage;
  return (field.isList() ? "odsDraft.getAll<" : "odsDraft.get<") + type + ">(" +
         utostr(index) + ")";
}

static std::string expand(const Op &op, const Snippet &snippet) {
  return expandPlaceholders(snippet.text, [&](StringRef name) {
    std::string fixed = StringSwitch<std::string>(name)
                            .Case("_builder", "odsDraft.builder()")
                            .Case("_ctxt", "odsDraft.context()")
                            .Case("_loc", "odsDraft.loc()")
                            .Case("_op", op.qualifiedClassName())
                            .Case("_attrs", "odsDraft.attributes()")
                            .Case("_inserter", "odsDraft.inserter()")
                            .Case("_emitError", "odsDraft.errorEmitter()")
                            .Case("_index", "odsDraft.regionIndex")
                            .Case("_block", "(*odsBlock)")
                            .Case("_region", "odsRegion")
                            .Case("_old", "odsOld")
                            .Default("");
    return fixed.empty() ? read(op, *op.findField(name)) : fixed;
  });
}

/// The fields that the code names and may count on.
static SmallVector<unsigned> neededFields(const Op &op,
                                          const Snippet &snippet) {
  SmallVector<unsigned> needed;
  for (unsigned index : snippet.fields)
    if (op.fields[index].arity == Arity::Single &&
        op.fields[index].kind != FieldKind::Region)
      needed.push_back(index);
  return needed;
}

static std::string guard(const Op &op, const Snippet &snippet) {
  std::string condition;
  for (unsigned index : neededFields(op, snippet))
    condition += " && odsDraft.has(" + utostr(index) + ")";
  return condition;
}

static std::string write(const Op &op, unsigned index, const Snippet &value) {
  const Field &field = op.fields[index];
  bool isOperand = field.kind == FieldKind::Operand;
  StringRef function =
      field.kind == FieldKind::Attribute ? "put<::mlir::Attribute>"
      : field.isList()
          ? (isOperand ? "putAll<mb::Values>" : "putAll<mb::Types>")
          : (isOperand ? "put<::mlir::Value>" : "put<::mlir::Type>");
  return ("odsDraft." + function + "(" + Twine(index) + ", " +
          expand(op, value) + ");\n")
      .str();
}

/// Emits a function if it has anything to do, and returns what to call it by.
static std::string emitFunction(StringRef result, StringRef name,
                                StringRef parameters, StringRef body,
                                raw_ostream &os, StringRef lastLine = "") {
  if (body.empty())
    return kNoHook;
  os << "  static " << result << name << "([[maybe_unused]] mb::Draft &odsDraft"
     << parameters << ") {\n"
     << body << lastLine << "  }\n";
  return name.str();
}

/// Whether the op needs more than `mb::create` does, which is kept short.
static bool isUnusual(const Op &op) {
  return op.operandSegments == Segments::SameSize ||
         op.resultSegments != Segments::None || op.usesDictionary() ||
         op.count(FieldKind::Successor) != 0 || op.count(FieldKind::Result) > 1;
}

static std::string emitCreate(const Op &op, raw_ostream &os) {
  std::string loads;
  for (auto [index, field] : enumerate(op.fields)) {
    std::string arguments = utostr(index) + ", properties." + field.odsName;
    if (field.kind == FieldKind::Property)
      loads += "    mb::loadProperty(odsDraft, " + arguments + ");\n";
    else if (field.is(FieldKind::Attribute) && !field.inDictionary)
      loads += "    odsDraft.load(" + arguments + ");\n";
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
  std::string call = isUnusual(op) ? "    return mb::createInGeneral(odsDraft, "
                                   : "    return mb::create(odsDraft, ";
  std::string body;
  if (!loads.empty() || !segments.empty())
    body = "    typename Op::Properties properties{};\n" + loads + call +
           "&properties" + segments + ");\n";
  else if (isUnusual(op))
    body = call + "nullptr);\n";
  return emitFunction("::mlir::Operation *", "createOp", "", body, os);
}

static std::string computations(const Op &op, bool afterRegions) {
  std::string body;
  for (const Computation &computation : op.computations) {
    if (namesRegion(op, computation.value) != afterRegions)
      continue;
    std::string field = utostr(computation.field);
    std::string condition = computation.isConversion
                                ? "odsDraft.has(" + field + ")"
                                : "odsDraft.wants(" + field + ")";
    // Probing must leave both the fields and the IR alone.
    if (computation.isConversion ||
        usesPlaceholder(computation.value, "_inserter"))
      condition += " && !odsDraft.isProbing()";
    body += "    if (" + condition + guard(op, computation.value) +
            ")\n      " + write(op, computation.field, computation.value);
  }
  return body;
}

static std::string emitWorkOut(const Op &op, raw_ostream &os) {
  std::string constants;
  // These come last, so that a hint's default for the groups wins.
  std::string noGroups;
  for (auto [index, field] : enumerate(op.fields)) {
    if (field.constantType)
      constants += "    if (odsDraft.holdsInteger(" + utostr(index) +
                   "))\n      odsDraft.materialize(" + utostr(index) + ", " +
                   expand(op, field.constantType) + ", " +
                   stringLiteral(field.constantDialect) + ");\n";
    if (field.origin == Origin::GroupSizes)
      noGroups += "    if (!odsDraft.has(" + utostr(index) + "))\n      " +
                  write(op, index, {"$_builder.getDenseI32ArrayAttr({})", {}});
  }
  return emitFunction(
      "void ", "workOut", "",
      constants + computations(op, /*afterRegions=*/false) + noGroups, os);
}

static std::string fillCase(const Op &op, const Snippet &body) {
  std::string text;
  for (unsigned index : neededFields(op, body))
    text += "      if (!odsDraft.canFillWith(" + utostr(index) +
            ", odsBlock))\n        return false;\n";
  return text + "      if (odsBlock) {\n        " + expand(op, body) +
         "\n      }\n      return true;\n";
}

static std::string emitRegionHooks(const Op &op, raw_ostream &os) {
  if (op.count(FieldKind::Region) == 0)
    return kNoHook;
  std::string arguments;
  std::string fill;
  std::string finish;
  for (auto [index, field] : enumerate(op.fields)) {
    std::string test = "    if (odsField == " + utostr(index);
    if (field.blockArguments)
      arguments += test + guard(op, field.blockArguments) +
                   ") {\n      mb::appendTypes(odsTypes, " +
                   expand(op, field.blockArguments) +
                   ");\n      return true;\n    }\n";
    if (field.body)
      fill += test + ") {\n" + fillCase(op, field.body) + "    }\n";
    if (field.finish)
      finish += test + guard(op, field.finish) + ") {\n      " +
                expand(op, field.finish) + "\n    }\n";
  }
  std::string hooks[] = {
      emitFunction("bool ", "blockArguments",
                   ", unsigned odsField, ::llvm::SmallVectorImpl<::mlir::Type> "
                   "&odsTypes",
                   arguments, os, "    return false;\n"),
      emitFunction("bool ", "fill",
                   ", unsigned odsField, ::mlir::Block *odsBlock", fill, os,
                   "    return false;\n"),
      emitFunction("void ", "finish",
                   ", unsigned odsField, [[maybe_unused]] ::mlir::Region "
                   "&odsRegion",
                   finish, os),
      emitFunction("void ", "workOutAfterRegions", "",
                   computations(op, /*afterRegions=*/true), os),
      op.addsImplicitTerminator
          ? "mb::addImplicitTerminator<typename Op::ImplicitTerminatorOpT>"
          : kNoHook};
  os << "  static constexpr mb::RegionHooks kRegions = {\n      "
     << join(ArrayRef(hooks), ", ") << ", mb::assembleWithRegions<>};\n";
  return "&kRegions";
}

static void emitReadOld(const Op &op, raw_ostream &os) {
  std::string body;
  for (auto [index, field] : enumerate(op.fields)) {
    if (field.kind == FieldKind::Property)
      body += "    mb::storeProperty(odsDraft, " + utostr(index) +
              ", odsOld.getProperties()." + field.odsName + ");\n";
    else if (field.readOld)
      body += "    " + write(op, index, field.readOld);
  }
  for (const std::string &cache : op.caches)
    body += "    odsDraft.dropDiscardable(" + stringLiteral(cache) + ");\n";
  // Hints expect the class itself, but naming it keeps a spec from being
  // shared.
  bool hintsReadIt =
      any_of(op.fields, [](const Field &field) { return bool(field.readOld); });
  emitFunction("void ", "readOld",
               ", [[maybe_unused]] " +
                   (hintsReadIt ? op.qualifiedClassName() : "Op") + " odsOld",
               body, os);
}

Hooks emitHooks(const Op &op, raw_ostream &os) {
  emitReadOld(op, os);
  return {emitCreate(op, os), emitWorkOut(op, os), emitRegionHooks(op, os)};
}

} // namespace mlir::builder_gen
