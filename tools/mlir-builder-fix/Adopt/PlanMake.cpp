// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Plans a `make` for one of the overloads that mlir-tblgen makes up. Those only
// store what they are given, so `make` must be left nothing to add: no region
// to fill, and no hint to run.

#include "Adopt/Arguments.h"
#include "Adopt/Chain.h"
#include "Driver/Classes.h"
#include "clang/AST/ASTContext.h"

using namespace clang;

namespace mlir::builder_fix::adopt {
namespace {

constexpr const char *kMisfit =
    "its overload doesn't fit the op's builder, which may be out of date";

enum class Given { No, PerhapsNull, Yes };

/// A parameter, and its argument unless that is the default.
struct Passed {
  const ParmVarDecl *parameter;
  const Expr *argument;

  bool isNamed(StringRef name) const { return identifierOf(parameter) == name; }
  bool takes(StringRef name) const {
    return isKindOf(classOf(parameter->getType()), name);
  }
  const Expr *value() const {
    return argument ? argument : parameter->getDefaultArg();
  }
  bool isNothing() const {
    return isPlaceholder(value(), parameter->getType());
  }
};

/// After a step that fails, the others do no harm.
class MakePlanner {
public:
  MakePlanner(const Site &site, const OpBuilders &op);

  llvm::Expected<Chain> plan();

private:
  void refuse(const Twine &why) {
    if (problem.empty())
      problem = why.str();
  }
  SmallVector<const Field *> fieldsOf(StringRef kind) const;
  bool isRequired(const Field &field) const {
    return llvm::any_of(op.required,
                        [&](StringRef name) { return field.meets(name); });
  }
  Given givenFor(StringRef field) const { return given.lookup(field); }
  Link &set(const Field &field, const Passed &passed, Given how);
  void drop(const Passed &passed);

  void bindResults();
  void bindSeparately();
  void bindCollectively();
  void bind(const Field &field, const Passed &passed);
  void bindPlain(const Field &field, const Passed &passed);
  void spread(StringRef kind, const Passed &passed);

  void checkRegions();
  void checkFields();
  void checkHints();

  const OpBuilders &op;
  SmallVector<Passed> all;
  ArrayRef<Passed> rest;
  bool hasResultTypes = false;
  llvm::StringMap<Given> given;
  Chain chain;
  std::string problem;
};

} // namespace

MakePlanner::MakePlanner(const Site &site, const OpBuilders &op) : op(op) {
  for (auto [index, parameter] : llvm::enumerate(site.parameters))
    all.push_back({parameter, index < site.arguments.size()
                                  ? site.arguments[index]
                                  : nullptr});
  rest = all;
}

SmallVector<const Field *> MakePlanner::fieldsOf(StringRef kind) const {
  SmallVector<const Field *> fields;
  for (const Field &field : op.fields)
    if (field.isOwn(kind))
      fields.push_back(&field);
  return fields;
}

Link &MakePlanner::set(const Field &field, const Passed &passed, Given how) {
  given[field.name] = how;
  return chain.links.emplace_back(
      Link{field.name, passed.argument, passed.parameter});
}

void MakePlanner::drop(const Passed &passed) {
  if (passed.argument)
    chain.links.push_back({"", passed.argument, passed.parameter});
}

/// For anything but a plain value.
void MakePlanner::bind(const Field &field, const Passed &passed) {
  if (!passed.isNothing() && !passed.argument)
    refuse("the default of '" + field.name + "' isn't known");
  else if (!passed.isNothing())
    set(field, passed,
        field.has("kOptional") ? Given::PerhapsNull : Given::Yes);
  else if (field.has("kVariadic") &&
           (field.has("kWorkedOut") || isRequired(field) ||
            field.setter.contains("mb::Groups")))
    set(field, passed, Given::Yes).text = "{}";
  else if (field.isSingle())
    refuse("it passes null for '" + field.name + "', which is required");
  else
    drop(passed);
}

/// A parameter cuts a number down to fit, where a setter refuses it.
static bool isTakenAsItIs(const Field &field, const Passed &passed) {
  const ASTContext &context = passed.parameter->getASTContext();
  const Expr *written = asWritten(passed.argument);
  QualType from = written->getType();
  QualType to = passed.parameter->getType().getNonReferenceType();
  if (isBraced(written))
    return field.setter.contains("mb::AttrOrNumbers<");
  if (context.hasSameUnqualifiedType(from, to))
    return true;
  if (!to->isScalarType())
    return !passed.isNothing() && !isKindOf(classOf(from), "mlir::Attribute");
  auto isNumber = [](QualType type) {
    return type->isBuiltinType() && type->isIntegerType() &&
           !type->isBooleanType();
  };
  if (!isNumber(from) || !isNumber(to))
    return false;
  if (!written->isValueDependent())
    if (auto value = written->getIntegerConstantExpr(context)) {
      llvm::APSInt converted = value->extOrTrunc(context.getIntWidth(to));
      converted.setIsSigned(to->isSignedIntegerType());
      if (llvm::APSInt::isSameValue(*value, converted))
        return true;
    }
  bool isSignless = field.codec.contains("::Signless") ||
                    field.codec.contains("getIndexAttr");
  return context.getIntWidth(from) <= context.getIntWidth(to) &&
         (isSignless ||
          from->isSignedIntegerType() == to->isSignedIntegerType());
}

/// Whether the setter makes of a plain value what ODS does. A hint may have
/// given it another type, and with that another meaning.
static bool hasPlainTypeOf(const Field &field, const ParmVarDecl &parameter) {
  StringRef type = spelledType(parameter);
  if (field.setter.contains("mb::OrAlso<"))
    return false;
  if (field.setter.contains("mb::AttrOrNumbers<"))
    return type.ends_with(("ArrayRef<" + field.plainType() + ">").str());
  if (field.plainType() == "::mlir::Type")
    return isKindOf(classOf(parameter.getType()), "mlir::Type");
  if (field.plainType().ends_with("::SymbolName"))
    return type.ends_with("StringRef");
  return field.setter.contains("mb::Flag") || field.kind == "Property" ||
         isSameSpelling(type, field.plainType());
}

void MakePlanner::bindPlain(const Field &field, const Passed &passed) {
  const auto *literal = dyn_cast<CXXBoolLiteralExpr>(asWritten(passed.value()));
  bool isFlag = field.setter.contains("mb::Flag");
  if (isFlag && literal && !literal->getValue())
    return drop(passed);
  // MLIR fills in the default of an attribute that isn't optional. That of an
  // optional one is in the IR only because the call stores it.
  if (!passed.argument &&
      (field.kind == "Property" || !isMarkedOptional(*passed.parameter)))
    return;
  if (!hasPlainTypeOf(field, *passed.parameter))
    return refuse("'" + field.name + "' takes another type than its parameter");
  if (field.setter.contains("EmptyIsUnset") &&
      (!isBraced(passed.value()) || passed.isNothing()))
    return refuse("'" + field.name +
                  "' would be unset by an empty list, which the call stores");
  Link &link = set(field, passed, isFlag ? Given::PerhapsNull : Given::Yes);
  if (!passed.argument)
    link.text = spelledDefault(*passed.parameter).str();
  if (passed.argument ? !isTakenAsItIs(field, passed)
                      : isBraced(passed.value()))
    link.pass = Link::Pass::Converted;
}

/// Shares one list out among the fields of a kind.
void MakePlanner::spread(StringRef kind, const Passed &passed) {
  SmallVector<const Field *> fields = fieldsOf(kind);
  if (fields.size() == 1 && fields[0]->has("kVariadic"))
    return bind(*fields[0], passed);
  if (passed.isNothing())
    return drop(passed);
  std::optional<std::vector<const Expr *>> elements =
      elementsOf(passed.argument);
  // Elements for just the single fields leave the others empty.
  SmallVector<const Field *> takers;
  for (const Field *field : fields)
    if (field->isSingle() || (elements && elements->size() == fields.size() &&
                              !field->has("kVariadic")))
      takers.push_back(field);
  if (elements && elements->size() == takers.size()) {
    for (auto [field, element] : llvm::zip(takers, *elements))
      set(*field, {passed.parameter, element}, Given::Yes).pass =
          Link::Pass::AsElement;
  } else if (!elements && fields.size() == 1 && fields[0]->isSingle()) {
    set(*fields[0], passed, Given::Yes).pass = Link::Pass::Front;
  } else {
    refuse(Twine("its ") + (kind == "Result" ? "result types" : "operands") +
           " come as one list, which can't be split here");
  }
}

void MakePlanner::bindResults() {
  if (!rest.empty() && rest[0].isNamed("resultTypes") &&
      rest[0].takes("mlir::TypeRange")) {
    hasResultTypes = true;
    return spread("Result", rest.consume_front());
  }
  // An attribute that holds a type has a `Type` parameter too.
  auto isForResult = [&](const Passed &passed) {
    return (passed.takes("mlir::Type") || passed.takes("mlir::TypeRange")) &&
           llvm::none_of(op.fields, [&](const Field &field) {
             return !field.nameInIR.empty() && passed.isNamed(field.nameInIR);
           });
  };
  for (const Field *field : fieldsOf("Result")) {
    if (rest.empty() || !isForResult(rest[0]))
      return;
    hasResultTypes = true;
    bind(*field, rest.consume_front());
  }
}

void MakePlanner::bindSeparately() {
  for (const Field &field : op.fields) {
    // The sizes of groups have neither a setter nor a parameter.
    if (field.setter.empty() || field.has("kExtra") || field.kind == "Result" ||
        field.kind == "Region")
      continue;
    // Only an attribute that a hint declares has no parameter.
    if (rest.empty()) {
      if (!field.has("kInDictionary"))
        refuse(kMisfit);
      continue;
    }
    const Passed &next = rest[0];
    bool isOperand = field.has("kVariadic") ? next.takes("mlir::ValueRange") ||
                                                  next.takes("llvm::ArrayRef")
                                            : next.takes("mlir::Value");
    bool isSuccessor = next.takes("mlir::BlockRange") ||
                       next.parameter->getType()->isPointerType();
    bool isStored = !field.nameInIR.empty() && next.isNamed(field.nameInIR);
    if ((field.kind == "Operand" && isOperand) ||
        (field.kind == "Successor" && isSuccessor) ||
        (field.kind == "Attribute" && isStored &&
         next.takes("mlir::Attribute")))
      bind(field, rest.consume_front());
    else if (isStored)
      bindPlain(field, rest.consume_front());
    else if (!field.has("kInDictionary"))
      refuse(kMisfit);
  }
}

void MakePlanner::bindCollectively() {
  Passed operands = rest.consume_front();
  Passed attributes = rest.consume_front();
  if (attributes.isNamed("properties"))
    return refuse("its attributes come as a 'Properties', which has no setter");
  if (!attributes.isNothing() || op.storesOperandSegments)
    return refuse("its attributes come as one list, which can't be split here");
  spread("Operand", operands);
  drop(attributes);
}

void MakePlanner::checkRegions() {
  for (const Field *region : fieldsOf("Region")) {
    const auto *count =
        rest.size() == 1 && region->has("kVariadic")
            ? dyn_cast<IntegerLiteral>(asWritten(rest[0].value()))
            : nullptr;
    if (count && count->getValue() == 0)
      drop(rest.consume_front());
    else if (region->has("kVariadic") || region->has("kWorkedOut") ||
             !region->has("kMayBeEmpty"))
      refuse("it leaves the region '" + region->name +
             "' without a block, which 'make' can't");
  }
}

void MakePlanner::checkFields() {
  auto isGiven = [&](const Field &field) {
    return givenFor(field.name) != Given::No;
  };
  for (StringRef name : op.required)
    if (llvm::none_of(op.fields, [&](const Field &field) {
          return field.meets(name) && isGiven(field);
        }))
      refuse("it doesn't give '" + name + "', which 'make' requires");
  for (const Field &field : op.fields) {
    bool isSure = givenFor(field.name) == Given::Yes;
    if (field.has("kRequired") && !isSure)
      refuse("'" + field.name + "' may be null, which 'make' refuses");
    if (field.isOwn("Result") && hasResultTypes && !isSure &&
        field.has("kWorkedOut"))
      refuse("'make' would work out '" + field.name + "' if it is absent");
    if (field.isOwn("Result") && !hasResultTypes && !field.has("kWorkedOut"))
      refuse("'make' can't work out '" + field.name + "'");
  }
}

void MakePlanner::checkHints() {
  auto find = [&](StringRef name) {
    return llvm::find_if(op.fields,
                         [&](const Field &each) { return each.name == name; });
  };
  auto staysUnset = [&](StringRef name) {
    return givenFor(name) == Given::No && find(name)->has("kExtra") &&
           !find(name)->has("kWorkedOut");
  };
  for (const Hint &hint : op.hints) {
    if (hint.field.empty() || llvm::any_of(hint.needs, staysUnset))
      continue;
    const Field &field = *find(hint.field);
    if (hint.when.contains("Conversion") && givenFor(field.name) != Given::No)
      refuse("a hint would convert '" + field.name + "'");
    // A result type is worked out only where the call infers it too.
    if (hint.when.contains("Default") && givenFor(field.name) != Given::Yes &&
        field.kind != "Result" && !field.setter.empty() && !field.has("kExtra"))
      refuse("a hint would give '" + field.name + "' a value if it has none");
  }
}

llvm::Expected<Chain> MakePlanner::plan() {
  bindResults();
  if (rest.size() >= 2 && rest[0].isNamed("operands") &&
      (spelledType(*rest[1].parameter).ends_with("NamedAttribute>") ||
       spelledType(*rest[1].parameter).ends_with("Properties &")))
    bindCollectively();
  else
    bindSeparately();
  checkRegions();
  if (!rest.empty())
    refuse(kMisfit);
  checkFields();
  checkHints();
  if (!problem.empty())
    return llvm::createStringError(problem);
  return chain;
}

llvm::Expected<Chain> planMake(const Site &site, const OpBuilders &op) {
  return MakePlanner(site, op).plan();
}

} // namespace mlir::builder_fix::adopt
