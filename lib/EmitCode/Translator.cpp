// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The part of `Translator` that walks the IR, and tracks the C++ expression for
// each value and block. A value that is used before its definition, as in a
// graph region, gets a placeholder that is replaced later. OpStatements.cpp
// emits the ops themselves.

#include "EmitCode/Translator.h"

#include "mlir-builders/Runtime/Diagnostics.h"

namespace mlir::builders::emit {

Translator::Translator(MLIRContext *context)
    : builder(context), constants(program, imports, context) {
  program.functions.push_back({addLocal("run", ""), {}});
}

LogicalResult Translator::translate(function_ref<void(Body &)> addStatements) {
  // Failed trials of a recipe may emit diagnostics, which are not errors here.
  detail::divertDiagnostics(
      builder.getContext(),
      [&] { addStatements(program.functions.front().body); },
      [](Diagnostic &) {});
  if (faultyOp)
    return emitError(faultyOp->getLoc(), "cannot write the code for '")
           << faultyOp->getName() << "': " << problem;
  return success();
}

void Translator::noteProblem(Operation *op, const Twine &message) {
  if (faultyOp)
    return;
  faultyOp = op;
  problem = message.str();
}

LogicalResult Translator::translateModule(ModuleOp module) {
  return translate([&](Body &body) {
    std::vector<Statement> &out = body.statements;
    if (StringAttr name = module.getSymNameAttr())
      out.push_back({call("module->setSymNameAttr", {constants.spell(name)})});
    if (StringAttr visibility = module.getSymVisibilityAttr())
      out.push_back({call("module->setSymVisibilityAttr",
                          {constants.spell(visibility)})});
    for (NamedAttribute each : module->getRawDictionaryAttrs())
      out.push_back({call(
          "(*module)->setDiscardableAttr",
          {stringLiteral(each.getName()), constants.spell(each.getValue())})});
    if (!constants.problem.empty())
      noteProblem(module, constants.problem);
    addOps(*module.getBody(), out);
  });
}

LogicalResult
Translator::translateAlone(Operation *op, ArrayRef<NamedValue> freeValues,
                           SmallVectorImpl<VariableId> &parameters) {
  for (const auto &[value, name] : freeValues) {
    parameters.push_back(addLocal(name, "Value"));
    values[value] = refer(parameters.back());
  }
  for (Block *block : op->getSuccessors()) {
    if (blocks.contains(block))
      continue;
    parameters.push_back(
        addLocal("bb" + std::to_string(blocks.size() + 1), "Block *"));
    blocks[block] = parameters.back();
  }
  return translate([&](Body &body) { addOp(op, body.statements); });
}

VariableId Translator::addLocal(StringRef name, StringRef type, bool isAuto) {
  return program.add(
      {Variable::Local, toIdentifier(name), type.str(), "", isAuto});
}

Value Translator::orStandIn(Value value) {
  if (values.contains(value))
    return value;
  Value &standIn = standIns[value];
  if (standIn)
    return standIn;
  if (!laterId)
    laterId = program.add({Variable::Unique, "standIns", "Block", "", false});
  standIn = later.addArgument(value.getType(), value.getLoc());
  SmallVector<std::string> wanted;
  if (Operation *definition = value.getDefiningOp())
    wanted = names.ofResults(definition);
  values[standIn] = refer(program.add(
      {Variable::Unique,
       toIdentifier("later_" + (wanted.empty() ? "" : wanted.front())), "Value",
       call(refer(*laterId) + ".addArgument",
            {constants.spell(value.getType()), "loc"}),
       false}));
  return standIn;
}

void Translator::define(Value value, std::string code,
                        std::vector<Statement> &out) {
  if (Value standIn = standIns.lookup(value))
    out.push_back({call(spell(standIn) + ".replaceAllUsesWith", {code})});
  values[value] = std::move(code);
}

void Translator::defineResults(Operation *op, Statement statement, bool isValue,
                               bool isAuto, std::vector<Statement> &out) {
  SmallVector<std::string> wanted = names.ofResults(op);
  bool namesEach = wanted.size() > 1 && wanted.size() == op->getNumResults() &&
                   !llvm::is_contained(wanted, "");
  StringRef name = op->getName().getStringRef();
  name = name.substr(name.rfind('.') + 1);
  if (!namesEach && !wanted.empty() && !wanted.front().empty())
    name = wanted.front();
  std::string identifier = toIdentifier(name);
  VariableId id =
      addLocal(isReservedName(identifier) ? identifier + "Op" : identifier,
               isValue ? "Value" : "Operation *", isAuto);
  statement.declares = id;
  out.push_back(std::move(statement));

  for (OpResult result : op->getResults()) {
    std::string code = refer(id);
    if (!isValue)
      code += call("->getResult", {std::to_string(result.getResultNumber())});
    if (namesEach) {
      VariableId own = addLocal(wanted[result.getResultNumber()], "Value");
      out.push_back({code, own, {}, /*isPure=*/true});
      code = refer(own);
    }
    define(result, code, out);
  }
}

void Translator::noteCreated(Operation *op, StringRef how) {
  imports.need(op->getName());
  ++counts[(how + " " + op->getName().getStringRef()).str()];
}

void Translator::addOp(Operation *op, std::vector<Statement> &out) {
  SmallVector<Value> operands;
  for (Value operand : op->getOperands())
    operands.push_back(orStandIn(operand));
  Subject subject{op, operands, builder};
  std::optional<Recipe> recipe = findRecipe(subject);
  noteCreated(op, recipe ? "built" : "generic");
  if (recipe)
    addWithBuilder(op, *recipe, out);
  else
    addGenerically(subject, out);
  lastBuilder = recipe ? recipe->builder.syntax : nullptr;
  if (!constants.problem.empty())
    noteProblem(op, constants.problem);
}

void Translator::tryNumbers(Operation *first) {
  // If a sequence of constants fails, each of its suffixes is tried too. Limit
  // the length, since that takes quadratic time.
  static constexpr size_t kMaxNumbers = 16;
  Operation *user = *first->user_begin();
  SmallVector<Operation *> run;
  for (Operation *op = first; op != user; op = op->getNextNode()) {
    if (!op || run.size() == kMaxNumbers || !op->hasOneUse() ||
        *op->user_begin() != user || !isKnown(numberIn(op)))
      return;
    run.push_back(op);
  }
  for (Value operand : user->getOperands())
    if (!values.contains(operand) &&
        !llvm::is_contained(run, operand.getDefiningOp()))
      return;
  Subject subject{user, user->getOperands(), builder};
  std::optional<Recipe> recipe =
      run.empty() ? std::nullopt : findRecipe(subject);
  if (!recipe || !givesOp(*recipe, subject, run))
    return;
  for (Operation *op : run) {
    values[op->getResult(0)] = constants.spell(numberIn(op));
    noteCreated(op, "built");
  }
  for (const NumberRule &rule : recipe->builder.syntax->info->numberRules())
    if (Dialect *dialect = user->getContext()->getLoadedDialect(
            rule.dialect ? rule.dialect : ""))
      imports.need(*dialect);
}

void Translator::addOps(llvm::iterator_range<Block::iterator> ops,
                        std::vector<Statement> &out) {
  auto isNumber = [&](Operation &op) {
    return op.getNumResults() == 1 && values.contains(op.getResult(0));
  };
  for (Operation &op : ops) {
    // If `ops` excludes the terminator, the builder creates it, and there is no
    // setter to pass a number to.
    bool isUsedByThem = op.hasOneUse() && (ops.end() == op.getBlock()->end() ||
                                           *op.user_begin() != &*ops.end());
    if (isUsedByThem && !isNumber(op))
      tryNumbers(&op);
    if (!isNumber(op))
      addOp(&op, out);
  }
}

void Translator::addBlocks(Region &region, bool dropsLastOp, Body &body,
                           function_ref<std::string(BlockArgument)> argument) {
  std::vector<Statement> &out = body.statements;
  auto addArgument = [&](BlockArgument each, std::string code, bool isPure,
                         std::vector<Statement> &list) {
    std::string name = names.of(each);
    VariableId id = addLocal(
        name.empty() ? "arg" + std::to_string(each.getArgNumber()) : name,
        "Value");
    list.push_back({std::move(code), id, {}, isPure});
    if (each.getOwner()->isEntryBlock())
      body.arguments.push_back(id);
    define(each, refer(id), out);
  };
  for (BlockArgument each : region.getArguments())
    addArgument(each, argument(each), body.isCallback,
                body.isCallback ? body.prologue : out);

  // Create all blocks first, so that a branch can refer to a later one.
  VariableId regionId = addLocal("region", "Region *");
  out.push_back({"b.getBlock()->getParent()", regionId, {}, /*isPure=*/true});
  for (auto [index, block] : llvm::drop_begin(llvm::enumerate(region))) {
    std::string name = names.of(&block);
    blocks[&block] =
        addLocal(name.empty() ? "bb" + std::to_string(index) : name, "Block *");
    out.push_back({"&" + refer(regionId) + "->emplaceBlock()", blocks[&block]});
    for (BlockArgument each : block.getArguments())
      addArgument(each,
                  call(spell(&block) + "->addArgument",
                       {constants.spell(each.getType()), "loc"}),
                  /*isPure=*/false, out);
  }

  for (Block &block : region) {
    if (!block.isEntryBlock())
      out.push_back({call("b.setInsertionPointToEnd", {spell(&block)})});
    bool isShortened = dropsLastOp && &block == &region.back();
    addOps({block.begin(), std::prev(block.end(), isShortened)}, out);
  }
}

} // namespace mlir::builders::emit
