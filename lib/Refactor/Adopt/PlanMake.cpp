// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Plans a `make` for one of the overloads that mlir-tblgen generates. Such an
// overload only stores its arguments, so the call is refused if `make` would do
// more than that, such as fill a region or run a hint.

#include "Refactor/Adopt/Arguments.h"
#include "Refactor/Adopt/Steps.h"
#include "clang/AST/ASTContext.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace clang;

namespace mlir::builders::refactor::adopt {

using manifest::Arity, manifest::FieldKind;
using Field = manifest::Setter;

namespace {

constexpr const char *kMisfit =
    "its parameters don't match the op's fields; the builders' header may be "
    "out of date";

enum class Given { No, PerhapsNull, Yes };

/// A parameter and its argument, which is null if the call uses the default.
struct Passed {
  const ParmVarDecl *parameter;
  const Expr *argument;

  bool isNamed(StringRef name) const { return identifierOf(parameter) == name; }
  /// mlir-tblgen names a parameter and a getter after the field's name in ODS.
  bool isNamedAfter(const Field &field) const {
    return "get" + lettersOf(identifierOf(parameter)) ==
           lettersOf(field.getter);
  }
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

/// Matches a generated overload's parameters with the op's fields. It continues
/// after a problem, and reports only the first one.
class MakePlanner {
public:
  MakePlanner(const Site &site, const manifest::Op &op);

  llvm::Expected<Chain> plan();

private:
  void refuse(const Twine &why, const Reason &kind = kMakeDiffers) {
    if (reason)
      return;
    reason = &kind;
    problem = why.str();
  }
  SmallVector<const Field *> fieldsOf(FieldKind kind) const;
  /// Whether `field` is required, or is an alternative to a required field.
  bool isRequired(const Field &field) const {
    return field.isRequired || llvm::any_of(op.setters, [&](const Field &each) {
             return llvm::is_contained(each.alternatives, field.name);
           });
  }
  Given givenFor(StringRef field) const { return given.lookup(field); }
  Link &set(const Field &field, const Passed &passed, Given how);
  void drop(const Passed &passed);

  void bindResults();
  void bindSeparately();
  void bindCollectively();
  void bind(const Field &field, const Passed &passed);
  void bindPlain(const Field &field, const Passed &passed);
  void spread(FieldKind kind, const Passed &passed);

  void checkRegions();
  void checkFields();
  void checkHints();

  const manifest::Op &op;
  /// The op's fields in ODS order, followed by those that hints add.
  SmallVector<const Field *> fields;
  SmallVector<Passed> all;
  ArrayRef<Passed> rest;
  bool hasResultTypes = false;
  llvm::StringMap<Given> given;
  Chain chain;
  const Reason *reason = nullptr;
  std::string problem;
};

} // namespace

MakePlanner::MakePlanner(const Site &site, const manifest::Op &op) : op(op) {
  for (auto [index, parameter] : llvm::enumerate(site.parameters))
    all.push_back({parameter, index < site.arguments.size()
                                  ? site.arguments[index]
                                  : nullptr});
  rest = all;
  for (const Field &field : op.setters)
    if (field.kind != FieldKind::Mixed)
      fields.push_back(&field);
  manifest::Words arguments = op.arguments.value_or(manifest::Words());
  auto rank = [&](const Field *field) {
    bool isArgument = field->kind < FieldKind::Result;
    return std::tuple(
        !field->position, isArgument ? FieldKind::Operand : field->kind,
        isArgument ? llvm::find(arguments, field->name) - arguments.begin()
                   : field->position.value_or(0),
        field);
  };
  llvm::sort(fields,
             [&](auto *lhs, auto *rhs) { return rank(lhs) < rank(rhs); });
}

SmallVector<const Field *> MakePlanner::fieldsOf(FieldKind kind) const {
  return llvm::filter_to_vector(fields, [&](const Field *field) {
    return field->kind == kind && field->position;
  });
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

/// Binds an operand, a result type, a successor or an `Attribute`. `bindPlain`
/// handles attributes that are given as plain C++ values.
void MakePlanner::bind(const Field &field, const Passed &passed) {
  if (!passed.isNothing() && !passed.argument)
    refuse("the default of '" + field.name + "' isn't known");
  else if (!passed.isNothing())
    set(field, passed,
        field.arity == Arity::Optional ? Given::PerhapsNull : Given::Yes)
        .pass =
        meansTheSameToSetter(passed.argument, passed.parameter->getType())
            ? Link::Pass::AsItIs
            : Link::Pass::Converted;
  else if (field.isList() && (!field.workedOut.empty() || isRequired(field) ||
                              field.arity == Arity::VariadicOfVariadic))
    set(field, passed, Given::Yes).text = "{}";
  else if (field.arity == Arity::Single)
    refuse("it passes null for '" + field.name + "', which is required");
  else
    drop(passed);
}

static bool isStored(const Field &field) {
  return field.kind == FieldKind::Attribute ||
         field.kind == FieldKind::Property;
}

/// Returns the plain C++ type that the setter accepts besides the attribute, or
/// an empty string unless there is exactly one such type.
static StringRef plainTypeOf(const Field &field) {
  return field.takes.size() == 2 ? StringRef(field.takes[1]) : "";
}

/// Whether the argument can be passed to the setter without a cast. For
/// example, a parameter truncates a number that doesn't fit, but a setter
/// rejects it.
static bool isTakenAsItIs(const Field &field, const Passed &passed) {
  const ASTContext &context = passed.parameter->getASTContext();
  const Expr *written = asWritten(passed.argument);
  QualType from = written->getType();
  QualType to = passed.parameter->getType().getNonReferenceType();
  if (isBraced(written))
    return plainTypeOf(field).starts_with("list<") &&
           meansTheSameToSetter(written, to);
  if (context.hasSameUnqualifiedType(from, to))
    return true;
  if (!to->isScalarType())
    return !passed.isNothing() && meansTheSameToSetter(written, to);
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
  return context.getIntWidth(from) <= context.getIntWidth(to) &&
         (field.isSignless ||
          from->isSignedIntegerType() == to->isSignedIntegerType());
}

/// Whether the setter converts a plain value to the same attribute as ODS does.
/// A hint may have given the setter another type, with another meaning.
static bool hasPlainTypeOf(const Field &field, const ParmVarDecl &parameter) {
  StringRef type = spelledType(parameter), plain = plainTypeOf(field);
  if (plain.consume_front("list<"))
    return type.ends_with(("ArrayRef<" + plain).str());
  if (plain == "::mlir::Type")
    return isKindOf(classOf(parameter.getType()), "mlir::Type");
  if (plain == "symbol")
    return type.ends_with("StringRef");
  return field.kind == FieldKind::Property || isSameSpelling(type, plain);
}

void MakePlanner::bindPlain(const Field &field, const Passed &passed) {
  const auto *literal = dyn_cast<CXXBoolLiteralExpr>(asWritten(passed.value()));
  bool isFlag = field.takes.front() == "::mlir::UnitAttr";
  if (isFlag && literal && !literal->getValue())
    return drop(passed);
  // MLIR itself fills in the default of a required attribute. An optional one's
  // default is stored by the call, so the chain has to set it too.
  if (!passed.argument && (field.kind == FieldKind::Property ||
                           !isMarkedOptional(*passed.parameter)))
    return;
  if (!hasPlainTypeOf(field, *passed.parameter))
    return refuse("'" + field.name + "' takes another type than its parameter");
  if (field.emptyIsUnset && (!isBraced(passed.value()) || passed.isNothing()))
    return refuse("'" + field.name +
                  "' would be unset by an empty list, which the call stores");
  Link &link = set(field, passed, isFlag ? Given::PerhapsNull : Given::Yes);
  if (!passed.argument)
    link.text = spelledDefault(*passed.parameter).str();
  if (passed.argument ? !isTakenAsItIs(field, passed)
                      : isBraced(passed.value()))
    link.pass = Link::Pass::Converted;
}

/// Distributes the elements of one list among the fields of a kind.
void MakePlanner::spread(FieldKind kind, const Passed &passed) {
  SmallVector<const Field *> fields = fieldsOf(kind);
  if (fields.size() == 1 && fields[0]->isList())
    return bind(*fields[0], passed);
  if (passed.isNothing())
    return drop(passed);
  std::optional<std::vector<const Expr *>> elements =
      elementsOf(passed.argument);
  // If there are only enough elements for the required fields, the optional and
  // variadic ones stay empty.
  SmallVector<const Field *> takers;
  for (const Field *field : fields)
    if (field->arity == Arity::Single ||
        (elements && elements->size() == fields.size() && !field->isList()))
      takers.push_back(field);
  if (elements && elements->size() == takers.size()) {
    for (auto [field, element] : llvm::zip(takers, *elements))
      set(*field, {passed.parameter, element}, Given::Yes).pass =
          Link::Pass::AsElement;
  } else if (!elements && fields.size() == 1 &&
             fields[0]->arity == Arity::Single) {
    set(*fields[0], passed, Given::Yes).pass = Link::Pass::Front;
  } else {
    refuse(Twine("its ") +
               (kind == FieldKind::Result ? "result types" : "operands") +
               " come as one list, which can't be split here",
           kOneList);
  }
}

void MakePlanner::bindResults() {
  if (!rest.empty() && rest[0].isNamed("resultTypes") &&
      rest[0].takes("mlir::TypeRange")) {
    hasResultTypes = true;
    return spread(FieldKind::Result, rest.consume_front());
  }
  // A `Type` parameter may belong to a `TypeAttr` and not to a result.
  auto isForResult = [&](const Passed &passed) {
    return (passed.takes("mlir::Type") || passed.takes("mlir::TypeRange")) &&
           llvm::none_of(op.setters, [&](const Field &field) {
             return isStored(field) && passed.isNamedAfter(field);
           });
  };
  for (const Field *field : fieldsOf(FieldKind::Result)) {
    if (rest.empty() || !isForResult(rest[0]))
      return;
    hasResultTypes = true;
    bind(*field, rest.consume_front());
  }
}

void MakePlanner::bindSeparately() {
  for (const Field &field : llvm::make_pointee_range(fields)) {
    if (!field.position || field.kind == FieldKind::Result ||
        field.kind == FieldKind::Region)
      continue;
    if (rest.empty())
      return refuse(kMisfit);
    const Passed &next = rest.consume_front();
    bool isOperand = field.isList() ? next.takes("mlir::ValueRange") ||
                                          next.takes("llvm::ArrayRef")
                                    : next.takes("mlir::Value");
    bool isSuccessor = next.takes("mlir::BlockRange") ||
                       next.parameter->getType()->isPointerType();
    if (isStored(field)                    ? !next.isNamedAfter(field)
        : field.kind == FieldKind::Operand ? !isOperand
                                           : !isSuccessor)
      return refuse(kMisfit);
    if (!isStored(field) ||
        (field.kind == FieldKind::Attribute && next.takes("mlir::Attribute")))
      bind(field, next);
    else
      bindPlain(field, next);
  }
}

void MakePlanner::bindCollectively() {
  Passed operands = rest.consume_front();
  Passed attributes = rest.consume_front();
  if (attributes.isNamed("properties"))
    return refuse("its attributes come as a 'Properties', which has no setter",
                  kOneList);
  if (!attributes.isNothing() || op.storesOperandSegments)
    return refuse("its attributes come as one list, which can't be split here",
                  kOneList);
  spread(FieldKind::Operand, operands);
  drop(attributes);
}

void MakePlanner::checkRegions() {
  for (const Field *region : fieldsOf(FieldKind::Region)) {
    const auto *count =
        rest.size() == 1 && region->isList()
            ? dyn_cast<IntegerLiteral>(asWritten(rest[0].value()))
            : nullptr;
    if (count && count->getValue() == 0)
      drop(rest.consume_front());
    else if (region->isList() || !region->workedOut.empty() ||
             region->isRequired)
      refuse("it leaves the region '" + region->name +
             "' without a block, but 'make' would add one");
  }
}

void MakePlanner::checkFields() {
  auto isGiven = [&](StringRef name) { return givenFor(name) != Given::No; };
  for (const Field *field : fields)
    if (field->isRequired && !isGiven(field->name) &&
        llvm::none_of(field->alternatives, isGiven))
      refuse("it doesn't give '" + field->name + "', which 'make' requires");
  for (const Field &field : llvm::make_pointee_range(fields)) {
    bool isSure = givenFor(field.name) == Given::Yes;
    bool isResult = field.kind == FieldKind::Result && field.position;
    if (field.refusesNull && !isSure)
      refuse("'" + field.name + "' may be null, which 'make' refuses");
    if (isResult && hasResultTypes && !isSure && !field.workedOut.empty())
      refuse("'make' would infer '" + field.name + "' if it is absent");
    if (isResult && !hasResultTypes && field.workedOut.empty())
      refuse("'make' can't infer '" + field.name + "'");
    if (isResult && !hasResultTypes && hasUsersHint(field))
      refuse("a hint would give '" + field.name +
             "' its type, in place of the op's own inference");
  }
}

void MakePlanner::checkHints() {
  // A hint's code is skipped if it reads an extra field that has no value.
  auto runs = [&](StringRef code) {
    manifest::Words read = manifest::fieldsIn(code);
    return !code.empty() && llvm::none_of(fields, [&](const Field *each) {
      return each->isExtra && each->arity == Arity::Single &&
             each->workedOut.empty() && llvm::is_contained(read, each->name);
    });
  };
  for (const Field &field : llvm::make_pointee_range(fields)) {
    // A result type is inferred only where the call infers it too.
    if (givenFor(field.name) != Given::Yes && field.kind < FieldKind::Result &&
        !field.isExtra && runs(field.workedOut))
      refuse("a hint would give '" + field.name + "' a value if it has none");
    if (givenFor(field.name) != Given::No && runs(field.conversion))
      refuse("a hint would convert '" + field.name + "'");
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
  if (reason)
    return adopt::refuse(*reason, problem);
  return chain;
}

llvm::Expected<Chain> planMake(const Site &site, const manifest::Op &op) {
  return MakePlanner(site, op).plan();
}

} // namespace mlir::builders::refactor::adopt
