// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Applies hints to the model of an op, and reports each hint that doesn't match
// it. `applyHints` at the end of the file gives the order of the steps.

#include "Model/Hints.h"

#include "Model/Names.h"
#include "Model/Snippet.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/TableGen/Error.h"

using namespace llvm;

namespace mlir::builders::gen {
namespace {

/// Applies one hint to an op, in several steps. A step that fails sets
/// `problem`, and may leave the op partly modified.
class HintApplier {
public:
  HintApplier(Op &op, const Hint &hint) : op(op), hint(hint) {}

  void renameSetter();
  void declareField();
  void apply();
  void addMixedSetter();
  void addFormerName();
  void checkStandsFor();

  /// The first error, or empty.
  std::string problem;

private:
  void fail(const Twine &text) {
    if (problem.empty())
      problem = ("a hint for '" + op.name + "' " + text).str();
  }
  std::optional<unsigned> find(StringRef name, ArrayRef<FieldKind> kinds = {});
  Snippet code(ArrayRef<StringRef> localPlaceholders = {});
  /// Like `code`, for the kinds of hint that may not use `$_inserter`.
  Snippet passiveCode(ArrayRef<StringRef> localPlaceholders);
  void checkNewName(StringRef name);
  void applyTo(unsigned index);
  void addComputation(unsigned field, bool isConversion);
  void addCache();
  void require(unsigned index);
  void setSymbolAttr(Field &field);
  Codec plainCodec(const Field &field);
  void setPlainValue(Field &field);
  void addPlainValue(Field &field);
  void setEmptyIsUnset(Field &field);
  void setIntegerOperand(Field &field);
  void setDescribed(Field &field);
  void giveEntryBlock(Field &region);

  Op &op;
  const Hint &hint;
};

} // namespace

/// The kinds of field that a kind of hint applies to. Empty for all.
static SmallVector<FieldKind> targetKinds(Hint::Kind kind) {
  switch (kind) {
  case Hint::Kind::Default:
    return {FieldKind::Operand, FieldKind::Attribute, FieldKind::Result};
  case Hint::Kind::Conversion:
    return {FieldKind::Operand, FieldKind::Attribute};
  case Hint::Kind::PlainValue:
  case Hint::Kind::AlsoTakes:
  case Hint::Kind::EmptyIsUnset:
  case Hint::Kind::SymbolAttr:
    return {FieldKind::Attribute};
  case Hint::Kind::IntegerOperand:
  case Hint::Kind::ElementOperand:
    return {FieldKind::Operand};
  case Hint::Kind::Describes:
    return {FieldKind::Attribute, FieldKind::Property};
  case Hint::Kind::BlockArguments:
  case Hint::Kind::EntryBlock:
  case Hint::Kind::Body:
  case Hint::Kind::FinishRegion:
  case Hint::Kind::Yield:
    return {FieldKind::Region};
  default:
    return {};
  }
}

std::optional<unsigned> HintApplier::find(StringRef name,
                                          ArrayRef<FieldKind> kinds) {
  std::optional<unsigned> index = op.findField(name);
  if (!index) {
    auto names =
        map_range(op.fields, [](const Field &field) { return field.name; });
    fail("names the field '" + name + "', which the op doesn't have; it has " +
         (op.fields.empty() ? "none"
                            : join(SmallVector<std::string>(names), ", ")));
    return std::nullopt;
  }
  // The group sizes have no setter, but a hint may still compute them.
  if (op.fields[*index].origin == Origin::GroupSizes &&
      hint.kind != Hint::Kind::Default && hint.kind != Hint::Kind::Conversion)
    fail("names '" + name + "', which the builder fills in itself");
  FieldKind kind = op.fields[*index].kind;
  if (!kinds.empty() && !is_contained(kinds, kind))
    fail("names the " + describe(kind) + " '" + name +
         "', to which this kind of hint doesn't apply");
  return problem.empty() ? index : std::nullopt;
}

Snippet HintApplier::code(ArrayRef<StringRef> localPlaceholders) {
  Expected<Snippet> snippet = parseSnippet(op, hint.code, localPlaceholders);
  if (!snippet) {
    problem = toString(snippet.takeError());
    return {};
  }
  if (!*snippet)
    fail("has no code for '" + hint.target + "'");
  snippet->isShipped = hint.isShipped;
  return *snippet;
}

Snippet HintApplier::passiveCode(ArrayRef<StringRef> localPlaceholders) {
  Snippet snippet = code(localPlaceholders);
  if (usesPlaceholder(snippet, "_inserter"))
    fail("uses '$_inserter', which is only available in a DefaultHint or a "
         "ConversionHint");
  return snippet;
}

void HintApplier::checkNewName(StringRef name) {
  if (!isIdentifier(name))
    fail("adds the setter '" + name + "', which is not a valid C++ identifier");
  for (const Setter &setter : op.setters)
    if (setter.name == name || is_contained(setter.formerNames, name))
      fail("adds the setter '" + name +
           "', but that name is already used for the field '" +
           op.fields[setter.field].name + "'");
}

void HintApplier::renameSetter() {
  if (hint.kind != Hint::Kind::SetterName)
    return;
  std::optional<unsigned> index = find(hint.target);
  std::string name = setterName(hint.setter);
  checkNewName(name);
  if (op.findField(name).value_or(index.value_or(0)) != index)
    fail("adds the setter '" + name + "', but another field has that name");
  if (!problem.empty())
    return;
  // The code that infers result types from ODS may use the old name.
  for (Computation &computation : op.computations)
    computation.value.text =
        expandPlaceholders(computation.value.text, [&](StringRef used) {
          return "$" + (used == op.fields[*index].name ? name : used.str());
        });
  op.fields[*index].name = name;
}

void HintApplier::declareField() {
  if (!hint.newField)
    return;
  Field field = *hint.newField;
  field.name = setterName(hint.target);
  if (!isIdentifier(field.name))
    fail("declares '" + hint.target + "', which is not a valid C++ identifier");
  if (field.odsName.empty())
    fail("declares '" + hint.target + "', but gives it no name in the IR");
  // As for other kinds of hint, a later declaration replaces an earlier one.
  erase_if(op.fields, [&](const Field &earlier) {
    return earlier.origin == field.origin && earlier.name == field.name;
  });
  for (StringRef name : {StringRef(field.odsName), StringRef(field.name)})
    if (op.findField(name))
      fail("declares '" + name + "', which the op already has");
  op.fields.push_back(std::move(field));
}

void HintApplier::addComputation(unsigned field, bool isConversion) {
  Snippet value = code();
  if (op.fields[field].arity == Arity::VariadicOfVariadic)
    fail("gives a default to a variadic-of-variadic, which can't have one");
  erase_if(op.computations, [&](const Computation &earlier) {
    return earlier.field == field && earlier.isConversion == isConversion;
  });
  op.computations.push_back({field, std::move(value), isConversion});
  if (isConversion)
    return;
  op.fields[field].isWorkedOut = true;
  op.fields[field].isRequired = false;
  op.fields[field].sameTypeAs.reset();
}

void HintApplier::addCache() {
  if (hint.target.empty() || any_of(op.fields, [&](const Field &field) {
        return field.is(FieldKind::Attribute) && field.odsName == hint.target;
      }))
    fail("marks '" + hint.target +
         "' as a cache, but only a discardable attribute can be one");
  if (!is_contained(op.caches, hint.target))
    op.caches.push_back(hint.target);
}

void HintApplier::require(unsigned index) {
  Field &field = op.fields[index];
  if (field.kind == FieldKind::Region && field.isList())
    fail("requires the variadic region '" + field.name +
         "', but variadic regions cannot be required");
  field.isRequired = true;
  field.refusesNull = field.arity != Arity::Single;
  field.isWorkedOut = false;
  field.sameTypeAs.reset();
  field.body = {};
  erase_if(op.computations, [&](const Computation &earlier) {
    return earlier.field == index && !earlier.isConversion;
  });
}

void HintApplier::setSymbolAttr(Field &field) {
  if (!field.codec->takesSymbol())
    fail("treats '" + field.name + "' as a symbol reference, which it isn't");
  if (!field.otherCodecs.empty())
    fail("gives '" + field.name +
         "' both a SymbolAttrHint and an AlsoTakesHint, which cannot be "
         "combined");
  field.symbolAttrField = find(hint.argument, {FieldKind::Attribute});
  field.symbolAttrName = hint.code;
}

Codec HintApplier::plainCodec(const Field &field) {
  Codec codec = *field.codec;
  if (hint.argument.empty() || hint.code.empty())
    fail("needs both a C++ type and code for '" + hint.target + "'");
  codec.shape = Codec::Shape::Value;
  codec.plain = hint.argument;
  codec.element.reset();
  codec.range.reset();
  codec.code = expandPlaceholders(endComment(hint.code), [&](StringRef name) {
    if (name == "0")
      return "odsValue";
    if (name == "_builder")
      return "odsBuilder";
    if (name != "_ctxt")
      fail("uses '$" + name +
           "', but only $0, $_builder and $_ctxt are available here");
    return "odsBuilder.getContext()";
  });
  return codec;
}

void HintApplier::setPlainValue(Field &field) {
  field.codec = plainCodec(field);
  // The plain value is no longer an op that defines a symbol.
  field.symbolAttrField.reset();
}

void HintApplier::addPlainValue(Field &field) {
  if (field.symbolAttrField)
    fail("gives '" + field.name +
         "' both a SymbolAttrHint and an AlsoTakesHint, which cannot be "
         "combined");
  erase_if(field.otherCodecs, [&](const Codec &earlier) {
    return earlier.plain == hint.argument;
  });
  field.otherCodecs.push_back(plainCodec(field));
}

void HintApplier::setEmptyIsUnset(Field &field) {
  if (field.arity != Arity::Optional ||
      !is_contained({Codec::Shape::Numbers, Codec::Shape::List},
                    field.codec->shape))
    fail("lets an empty list unset '" + field.name +
         "', which is not an optional attribute that takes a list");
  field.emptyIsUnset = true;
}

void HintApplier::setIntegerOperand(Field &field) {
  if (field.arity == Arity::VariadicOfVariadic)
    return fail("lets '" + field.name +
                "' take an integer, but it is a variadic-of-variadic");
  if (hint.code.empty())
    return fail(
        "gives '" + field.name +
        "' a constant whose type is not a buildable integer or index type");
  field.constant.makeType = hint.code;
  field.constant.dialect = hint.argument;
}

void HintApplier::setDescribed(Field &field) {
  field.describes.clear();
  for (StringRef name : hint.names)
    if (auto described = find(name, {FieldKind::Operand, FieldKind::Attribute,
                                     FieldKind::Property, FieldKind::Result}))
      field.describes.push_back(*described);
  for (auto [index, other] : enumerate(op.fields))
    if (hint.names.empty() && other.is(FieldKind::Operand))
      field.describes.push_back(index);
  field.unsafeToDrop = hint.code.empty() ? Snippet() : passiveCode({});
}

void HintApplier::giveEntryBlock(Field &region) {
  if (region.isList())
    fail("fills the variadic region '" + region.name +
         "', but variadic regions cannot have a default");
  region.isWorkedOut = true;
  region.isRequired = false;
}

void HintApplier::applyTo(unsigned index) {
  Field &field = op.fields[index];
  switch (hint.kind) {
  case Hint::Kind::Required:
    return require(index);
  case Hint::Kind::Default:
  case Hint::Kind::Conversion:
    return addComputation(index, hint.kind == Hint::Kind::Conversion);
  case Hint::Kind::PlainValue:
    return setPlainValue(field);
  case Hint::Kind::AlsoTakes:
    return addPlainValue(field);
  case Hint::Kind::EmptyIsUnset:
    return setEmptyIsUnset(field);
  case Hint::Kind::IntegerOperand:
    return setIntegerOperand(field);
  case Hint::Kind::ElementOperand:
    field.constant.elementOf =
        find(hint.argument, {FieldKind::Operand, FieldKind::Result});
    return;
  case Hint::Kind::Describes:
    return setDescribed(field);
  case Hint::Kind::Yield:
    if (hint.names.empty())
      fail("names no terminator for '" + field.name + "'");
    field.terminators = hint.names;
    return;
  case Hint::Kind::ExtraField:
    field.readOld = hint.code.empty() ? Snippet() : passiveCode({"_old"});
    field.standsFor =
        hint.argument.empty() ? std::nullopt : find(hint.argument);
    return;
  case Hint::Kind::SymbolAttr:
    return setSymbolAttr(field);
  case Hint::Kind::BlockArguments:
    field.blockArguments = passiveCode({"_index"});
    field.needsArgumentTypes = false;
    return;
  case Hint::Kind::EntryBlock:
    return giveEntryBlock(field);
  case Hint::Kind::Body:
    field.body = passiveCode({"_block"});
    return giveEntryBlock(field);
  case Hint::Kind::FinishRegion:
    field.finish = passiveCode({"_region", "_index"});
    return;
  default:
    return;
  }
}

void HintApplier::apply() {
  if (hint.kind == Hint::Kind::Cache)
    addCache();
  else if (hint.kind == Hint::Kind::Precondition)
    op.preconditions.push_back({passiveCode({"_self"}), hint.argument});
  else if (hint.kind == Hint::Kind::NoImplicitTerminator)
    op.addsImplicitTerminator = false;
  else if (hint.kind == Hint::Kind::ConstantDialect)
    op.constantDialect = hint.argument;
  else if (hint.kind == Hint::Kind::MixedList ||
           hint.kind == Hint::Kind::FormerName ||
           hint.kind == Hint::Kind::SetterName)
    return;
  else if (auto index = find(hint.target, targetKinds(hint.kind)))
    applyTo(*index);
}

void HintApplier::checkStandsFor() {
  if (hint.kind != Hint::Kind::ExtraField)
    return;
  auto standsFor = op.fields[*op.findField(hint.target)].standsFor;
  if (standsFor && !op.fields[*standsFor].isWorkedOut)
    fail("makes '" + hint.target + "' stand for '" + hint.argument +
         "', but nothing computes that field; add a DefaultHint for it");
}

void HintApplier::addMixedSetter() {
  if (hint.kind != Hint::Kind::MixedList)
    return;
  std::optional<unsigned> constants = find(hint.target, {FieldKind::Attribute});
  std::optional<unsigned> values = find(hint.argument, {FieldKind::Operand});
  if (!constants || !values)
    return;
  if (!StringRef(op.fields[*constants].codec->storage)
           .ends_with("DenseI64ArrayAttr") ||
      op.fields[*values].arity != Arity::Variadic)
    fail("mixes '" + hint.target + "' and '" + hint.argument +
         "', which must be a DenseI64ArrayAttr and a variadic operand");
  Setter setter;
  setter.name = setterName(hint.setter);
  setter.field = *constants;
  setter.dynamicField = values;
  // The same hint may reach an op through a class and through a trait.
  erase_if(op.setters, [&](const Setter &earlier) {
    return earlier.dynamicField && earlier.name == setter.name;
  });
  checkNewName(setter.name);
  op.setters.push_back(std::move(setter));
}

void HintApplier::addFormerName() {
  if (hint.kind != Hint::Kind::FormerName)
    return;
  auto setter = find_if(op.setters, [&](const Setter &candidate) {
    return candidate.name == setterName(hint.target) ||
           candidate.name == hint.target;
  });
  if (setter == op.setters.end())
    return fail("gives a former name to '" + hint.target +
                "', which is not one of its setters");
  std::string formerName = setterName(hint.setter);
  if (is_contained(setter->formerNames, formerName))
    return;
  checkNewName(formerName);
  setter->formerNames.push_back(formerName);
}

static void addFieldSetters(Op &op) {
  for (auto [index, field] : enumerate(op.fields)) {
    if (field.origin == Origin::GroupSizes)
      continue;
    if (!isIdentifier(field.name))
      PrintFatalError(
          op.loc, "the field '" + field.odsName + "' of '" + op.name +
                      "' cannot be turned into a valid setter name; rename it");
    for (const Setter &earlier : op.setters)
      if (earlier.name == field.name)
        PrintFatalError(op.loc, "the fields '" +
                                    op.fields[earlier.field].odsName +
                                    "' and '" + field.odsName + "' of '" +
                                    op.name + "' would both have the setter '" +
                                    field.name + "'; rename one");
    Setter &setter = op.setters.emplace_back();
    setter.name = field.name;
    setter.field = index;
  }
}

using Step = void (HintApplier::*)();

/// Runs each of `steps` on all hints before moving on to the next step.
static std::optional<HintFault> takeSteps(Op &op, ArrayRef<Hint> hints,
                                          ArrayRef<Step> steps) {
  for (Step step : steps) {
    for (auto [index, hint] : enumerate(hints)) {
      HintApplier applier(op, hint);
      (applier.*step)();
      if (!applier.problem.empty())
        return HintFault{index, applier.problem};
    }
  }
  return std::nullopt;
}

std::optional<HintFault> applyHints(Op &op, ArrayRef<Hint> hints) {
  if (auto fault =
          takeSteps(op, hints,
                    {&HintApplier::renameSetter, &HintApplier::declareField,
                     &HintApplier::apply, &HintApplier::checkStandsFor}))
    return fault;
  addFieldSetters(op);
  if (auto fault = orderComputations(op, hints))
    return fault;
  if (auto fault = takeSteps(
          op, hints,
          {&HintApplier::addMixedSetter, &HintApplier::addFormerName}))
    return fault;
  assignNumbers(op);
  assignRequirements(op);
  return std::nullopt;
}

} // namespace mlir::builders::gen
