// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The part of `Translator` that emits the statements for one op. If a `Recipe`
// was found, that is a chain of setters. Otherwise the code fills in an
// `OperationState`.

#include "EmitCode/Translator.h"
#include "mlir-builders/Runtime/Extras.h"

namespace mlir::builders::emit {

std::string Translator::spellElements(const State &state, unsigned field) {
  Kind kind = state.about(field).kind;
  auto spellWord = [&](Word word) {
    return kind == Kind::Operand  ? spell(fromWord<Value>(word))
           : kind == Kind::Result ? constants.spell(fromWord<Type>(word))
                                  : spell(fromWord<Block *>(word));
  };
  ArrayRef<Word> words = elementsOf(state, field);
  bool isAlone = words.size() == 1 && (kind != Kind::Successor ||
                                       !state.about(field).has(kVariadic));
  return isAlone ? spellWord(words.front()) : braced(words, spellWord);
}

std::string Translator::spellArgument(const State &state,
                                      const SetterCall &each) {
  const SetterSyntax &setter = *each.setter;
  auto spellValue = [&](Word word) { return spell(fromWord<Value>(word)); };
  switch (setter.form) {
  case SetterSyntax::Flag:
    return "";
  case SetterSyntax::Mixed: {
    const Word *next = state.list(setter.second).data();
    return braced(cast<DenseI64ArrayAttr>(state.get<Attribute>(setter.field))
                      .asArrayRef(),
                  [&](int64_t constant) {
                    return ShapedType::isDynamic(constant)
                               ? spellValue(*next++)
                               : integerLiteral(constant);
                  });
  }
  case SetterSyntax::Groups: {
    ArrayRef<Word> rest = state.list(setter.field);
    return braced(
        cast<DenseI32ArrayAttr>(state.get<Attribute>(setter.second))
            .asArrayRef(),
        [&](int32_t size) {
          return braced(
              std::exchange(rest, rest.drop_front(size)).take_front(size),
              spellValue);
        });
  }
  case SetterSyntax::Simple:
    break;
  }
  if (setter.codec || setter.readProperty)
    return constants.spell(each.argument.plain);
  if (setter.makeType &&
      setter.makeType(builder) == state.get<Type>(setter.field))
    return "true";
  return spellElements(state, setter.field);
}

void Translator::addRegion(const RegionCall &each, Region &region,
                           Statement &statement) {
  // Ops that the builder creates implicitly also need their dialects loaded.
  auto need = [&](Operation *op) { imports.need(op->getName()); };
  if (each.fill == RegionCall::Unset)
    return region.walk(need);
  bool dropsLastOp = each.fill != RegionCall::Whole;
  if (dropsLastOp)
    region.back().back().walk(need);

  Body body;
  addBlocks(region, dropsLastOp, body, [](BlockArgument argument) {
    return "args[" + std::to_string(argument.getArgNumber()) + "]";
  });
  if (each.fill == RegionCall::ReturningValues) {
    Operation &terminator = region.back().back();
    auto spellYielded = [&](Value value) { return spell(orStandIn(value)); };
    body.epilogue.push_back(
        {"return " +
         (terminator.getNumOperands() == 1
              ? spellYielded(terminator.getOperand(0))
              : "SmallVector<Value>" +
                    braced(terminator.getOperands(), spellYielded))});
    noteCreated(&terminator, "built");
  }
  SmallVector<std::string> arguments;
  if (each.needsArgumentTypes)
    arguments.push_back(constants.spellTypes(region.getArgumentTypes()));
  if (!body.epilogue.empty() ||
      !llvm::all_of(body.statements,
                    [](const Statement &inner) { return inner.isPure; })) {
    arguments.emplace_back(1, kBodyGoesHere);
    statement.bodies.push_back(std::move(body));
  }
  statement.code += kBeforeSetter;
  statement.code += statement.bodies.empty() ? "" : "\n";
  statement.code += call(Twine(".") + each.setter->name, arguments);
}

void Translator::addWithBuilder(Operation *op, const Recipe &recipe,
                                std::vector<Statement> &out) {
  static constexpr size_t kMaxDiscardableSetters = 4;
  const OpSyntax &syntax = *recipe.builder.syntax;
  imports.include(*recipe.builder.header);
  imports.usesMake = true;
  // The builder infers some attributes and types, so the code may not name
  // their dialects.
  const State &fields = stateOf(recipe.fields);
  for (unsigned field = 0; field != fields.numFields(); ++field)
    if (fields.has(field) && fields.about(field).is(Kind::Attribute))
      imports.need(fields.get<Attribute>(field).getDialect());
  for (Type type : op->getResultTypes())
    imports.need(type.getDialect());

  Statement statement{
      ("make<" + shortClassName(syntax.className) + ">(b, loc)").str()};
  auto addCall = [&](const Twine &setter, ArrayRef<std::string> arguments) {
    statement.code += kBeforeSetter;
    statement.code += call(setter, arguments);
  };
  for (const SetterCall &each : recipe.calls)
    addCall(Twine(".") + each.setter->name, spellArgument(fields, each));
  if (recipe.discardable.size() > kMaxDiscardableSetters)
    addCall(".discardableAttrs",
            constants.spellNamed(recipe.discardable.getValue()));
  else
    for (NamedAttribute each : recipe.discardable)
      addCall(".discardableAttr", {stringLiteral(each.getName()),
                                   constants.spell(each.getValue())});
  if (!constants.problem.empty())
    noteProblem(op, constants.problem);
  for (auto [each, region] : llvm::zip(recipe.regions, op->getRegions()))
    addRegion(each, region, statement);
  addCall(statement.bodies.empty() ? ".build" : "\n.build", {});

  const OpInfo &info = *syntax.info;
  bool isValue =
      info.numResults == 1 && info.fields[info.firstResult()].isSingle();
  defineResults(op, std::move(statement), isValue, /*isAuto=*/!isValue, out);
}

void Translator::addGenerically(const Subject &subject,
                                std::vector<Statement> &out) {
  Operation *op = subject.op;
  if (!canBeMadeGenerically(op))
    noteProblem(op, "neither its builder nor an OperationState reproduces it");

  VariableId stateId = addLocal("state", "OperationState", /*isAuto=*/true);
  std::string state = refer(stateId);
  auto add = [&](std::string code) {
    out.push_back({std::move(code),
                   std::nullopt,
                   {},
                   /*isPure=*/false,
                   /*staysWithNext=*/true});
  };
  auto addList = [&](StringRef function, const std::string &list) {
    if (list != "{}")
      add(call(state + function, {list}));
  };
  auto spellAny = [&](auto each) { return spell(each); };
  add(call("OperationState",
           {"loc", stringLiteral(op->getName().getStringRef())}));
  out.back().declares = stateId;
  addList(".addOperands", braced(subject.operands, spellAny));
  if (op->getNumResults() == 1)
    addList(".addTypes", constants.spell(op->getResult(0).getType()));
  else if (op->getNumResults())
    addList(".addTypes",
            "ArrayRef<Type>" + constants.spellTypes(op->getResultTypes()));
  addList(".addAttributes",
          constants.spellNamed(op->getRawDictionaryAttrs().getValue()));
  for (Block *successor : op->getSuccessors())
    addList(".addSuccessors", spell(successor));
  if (Attribute properties = op->getPropertiesAsAttribute())
    add(state + ".propertiesAttr = " + constants.spell(properties));
  if (op->getNumRegions() == 1)
    add(state + ".addRegion()");
  else if (op->getNumRegions())
    add("while (" + state + ".regions.size() != " +
        std::to_string(op->getNumRegions()) + ") " + state + ".addRegion()");
  if (!constants.problem.empty())
    noteProblem(op, constants.problem);

  size_t creation = out.size();
  defineResults(op, {call("b.create", {state})}, /*isValue=*/false,
                /*isAuto=*/false, out);
  std::string made = refer(*out[creation].declares);
  for (auto [index, region] : llvm::enumerate(op->getRegions())) {
    if (region.empty())
      continue;
    Body body;
    body.isCallback = false;
    body.prologue.push_back({"OpBuilder::InsertionGuard guard(b)"});
    VariableId entry = addLocal("entry", "Block *");
    body.statements.push_back(
        {call("b.createBlock",
              {call("&" + made + "->getRegion", {std::to_string(index)})}),
         entry});
    addBlocks(region, /*dropsLastOp=*/false, body, [&](BlockArgument argument) {
      return call(refer(entry) + "->addArgument",
                  {constants.spell(argument.getType()), "loc"});
    });
    out.push_back({std::string(1, kBodyGoesHere)});
    out.back().bodies.push_back(std::move(body));
  }
}

} // namespace mlir::builders::emit
