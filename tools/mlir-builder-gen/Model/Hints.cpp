// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Applies hints to an op's model, and checks that they suit it.

#include "Model/Hints.h"

#include "Model/Names.h"
#include "Model/Snippet.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/TableGen/Error.h"

using namespace llvm;

namespace mlir::builder_gen {
namespace {

class HintApplier {
public:
  HintApplier(Op &op, const Hint &hint) : op(op), hint(hint) {}

  void declareField();
  void apply();
  void addMixedSetter();
  void addFormerName();
  void checkStandsFor();

private:
  [[noreturn]] void fail(const Twine &problem) const {
    PrintFatalError(hint.loc, "a hint for '" + op.name + "' " + problem);
  }
  unsigned find(StringRef name, ArrayRef<FieldKind> kinds = {}) const;
  Field &target(ArrayRef<FieldKind> kinds = {}) const {
    return op.fields[find(hint.target, kinds)];
  }
  Snippet code(ArrayRef<StringRef> localPlaceholders = {}) const;
  /// Code that may not insert ops in front of the op.
  Snippet passiveCode(ArrayRef<StringRef> localPlaceholders) const;
  void checkNewName(StringRef name) const;
  void addComputation(unsigned field, bool isConversion);
  void addCache();
  void require();
  void setSymbolAttr();
  void setPlainValue();
  void setIntegerOperand();
  Field &giveEntryBlock();

  Op &op;
  const Hint &hint;
};

} // namespace

unsigned HintApplier::find(StringRef name, ArrayRef<FieldKind> kinds) const {
  std::optional<unsigned> index = op.findField(name);
  if (!index) {
    auto names =
        map_range(op.fields, [](const Field &field) { return field.name; });
    fail("names the field '" + name + "', which the op doesn't have; it has " +
         (op.fields.empty() ? "none"
                            : join(SmallVector<std::string>(names), ", ")));
  }
  // Groups that are left unset may need a default, but they have no setter.
  if (op.fields[*index].origin == Origin::GroupSizes &&
      hint.kind != Hint::Kind::Default && hint.kind != Hint::Kind::Conversion)
    fail("names '" + name + "', which the builder fills in itself");
  FieldKind kind = op.fields[*index].kind;
  if (!kinds.empty() && !is_contained(kinds, kind))
    fail("names the " + describe(kind) + " '" + name +
         "', to which this kind of hint doesn't apply");
  return *index;
}

Snippet HintApplier::code(ArrayRef<StringRef> localPlaceholders) const {
  Snippet snippet = parseSnippet(op, hint.code, hint.loc, localPlaceholders);
  if (!snippet)
    fail("has no code for '" + hint.target + "'");
  return snippet;
}

Snippet HintApplier::passiveCode(ArrayRef<StringRef> localPlaceholders) const {
  Snippet snippet = code(localPlaceholders);
  if (usesPlaceholder(snippet, "_inserter"))
    fail("uses '$_inserter', which only a field's default may");
  return snippet;
}

void HintApplier::checkNewName(StringRef name) const {
  if (!isIdentifier(name))
    fail("adds the setter '" + name + "', which is no C++ identifier");
  for (const Setter &setter : op.setters)
    if (setter.name == name || is_contained(setter.formerNames, name))
      fail("adds the setter '" + name + "', but that name already means '" +
           op.fields[setter.field].name + "'");
}

void HintApplier::declareField() {
  if (!hint.newField)
    return;
  Field field = *hint.newField;
  field.name = setterName(hint.target);
  if (!isIdentifier(field.name))
    fail("declares '" + hint.target + "', which is no C++ identifier");
  if (field.odsName.empty())
    fail("declares '" + hint.target + "', but gives it no name in the IR");
  // As with other hints, a later one replaces one of its kind.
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
  op.computations.push_back({field, std::move(value), isConversion, hint.loc});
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
    fail("calls '" + hint.target +
         "' a cache, which only a discardable attribute can be");
  if (!is_contained(op.caches, hint.target))
    op.caches.push_back(hint.target);
}

void HintApplier::require() {
  unsigned index = find(hint.target);
  Field &field = op.fields[index];
  if (field.kind == FieldKind::Region && field.isList())
    fail("requires the variadic region '" + field.name +
         "', whose setter must be free to be called many times");
  field.isRequired = true;
  field.isWorkedOut = false;
  field.sameTypeAs.reset();
  field.body = {};
  erase_if(op.computations, [&](const Computation &earlier) {
    return earlier.field == index && !earlier.isConversion;
  });
}

void HintApplier::setSymbolAttr() {
  Field &field = target({FieldKind::Attribute});
  if (!field.codec->takesSymbol())
    fail("treats '" + field.name + "' as a symbol reference, which it isn't");
  field.symbolAttrField = find(hint.argument, {FieldKind::Attribute});
  field.symbolAttrName = hint.code;
}

void HintApplier::setPlainValue() {
  Codec &codec = *target({FieldKind::Attribute}).codec;
  if (hint.argument.empty() || hint.code.empty())
    fail("needs both a C++ type and code for '" + hint.target + "'");
  codec.shape = Codec::Shape::Value;
  codec.plain = hint.argument;
  codec.element.reset();
  // The plain value is no longer an op that defines a symbol.
  target().symbolAttrField.reset();
  codec.code = expandPlaceholders(endComment(hint.code), [&](StringRef name) {
    if (name == "0")
      return "odsValue";
    if (name == "_builder")
      return "odsBuilder";
    if (name != "_ctxt")
      fail("uses '$" + name + "', but has only $0, $_builder and $_ctxt");
    return "odsBuilder.getContext()";
  });
}

void HintApplier::setIntegerOperand() {
  Field &field = target({FieldKind::Operand});
  if (field.arity != Arity::Single)
    fail("lets '" + field.name +
         "' take an integer, but it is optional or variadic");
  if (hint.code.empty())
    fail("gives '" + field.name +
         "' a constant whose type is no buildable integer or index");
  field.constantType = code();
  field.constantDialect = hint.argument;
}

Field &HintApplier::giveEntryBlock() {
  Field &region = target({FieldKind::Region});
  if (region.isList())
    fail("fills the variadic region '" + region.name + "'");
  region.isWorkedOut = true;
  region.isRequired = false;
  return region;
}

void HintApplier::apply() {
  switch (hint.kind) {
  case Hint::Kind::Required:
    require();
    break;
  case Hint::Kind::Default:
    addComputation(find(hint.target, {FieldKind::Operand, FieldKind::Attribute,
                                      FieldKind::Result}),
                   /*isConversion=*/false);
    break;
  case Hint::Kind::Conversion:
    addComputation(
        find(hint.target, {FieldKind::Operand, FieldKind::Attribute}),
        /*isConversion=*/true);
    break;
  case Hint::Kind::PlainValue:
    setPlainValue();
    break;
  case Hint::Kind::IntegerOperand:
    setIntegerOperand();
    break;
  case Hint::Kind::ExtraField:
    target().standsFor = hint.argument.empty()
                             ? std::nullopt
                             : std::optional(find(hint.argument));
    target().readOld = hint.code.empty() ? Snippet() : passiveCode({"_old"});
    break;
  case Hint::Kind::SymbolAttr:
    setSymbolAttr();
    break;
  case Hint::Kind::Cache:
    addCache();
    break;
  case Hint::Kind::BlockArguments:
    target({FieldKind::Region}).blockArguments = passiveCode({"_index"});
    break;
  case Hint::Kind::EntryBlock:
    giveEntryBlock();
    break;
  case Hint::Kind::Body:
    giveEntryBlock().body = passiveCode({"_block"});
    break;
  case Hint::Kind::FinishRegion:
    target({FieldKind::Region}).finish = passiveCode({"_region", "_index"});
    break;
  case Hint::Kind::NoImplicitTerminator:
    op.addsImplicitTerminator = false;
    break;
  case Hint::Kind::UndeclaredAttr:
  case Hint::Kind::MixedList:
  case Hint::Kind::FormerName:
    break;
  }
}

void HintApplier::checkStandsFor() {
  if (hint.kind == Hint::Kind::ExtraField && target().standsFor &&
      !op.fields[*target().standsFor].isWorkedOut)
    fail("has '" + hint.target + "' stand for '" + hint.argument +
         "', but no hint works that out");
}

void HintApplier::addMixedSetter() {
  if (hint.kind != Hint::Kind::MixedList)
    return;
  Setter setter;
  setter.name = setterName(hint.setter);
  setter.field = find(hint.target, {FieldKind::Attribute});
  setter.dynamicField = find(hint.argument, {FieldKind::Operand});
  if (!StringRef(op.fields[setter.field].codec->storage)
           .ends_with("DenseI64ArrayAttr") ||
      op.fields[*setter.dynamicField].arity != Arity::Variadic)
    fail("mixes '" + hint.target + "' and '" + hint.argument +
         "', which must be a DenseI64ArrayAttr and a variadic operand");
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
    fail("gives a former name to '" + hint.target +
         "', which is none of its setters");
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
      PrintFatalError(op.loc, "the field '" + field.odsName + "' of '" +
                                  op.name + "' gives no C++ identifier");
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

void completeOp(Op &op, ArrayRef<Hint> hints) {
  auto forEachHint = [&](void (HintApplier::*step)()) {
    for (const Hint &hint : hints)
      (HintApplier(op, hint).*step)();
  };
  forEachHint(&HintApplier::declareField);
  forEachHint(&HintApplier::apply);
  forEachHint(&HintApplier::checkStandsFor);
  addFieldSetters(op);
  orderComputations(op);
  forEachHint(&HintApplier::addMixedSetter);
  forEachHint(&HintApplier::addFormerName);
  assignRequirements(op);
}

} // namespace mlir::builder_gen
