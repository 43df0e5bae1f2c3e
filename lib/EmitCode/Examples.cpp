// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Implements --emit-builder-examples. It translates each small op of the module
// on its own, and keeps the shortest example for each builder, as both IR and
// C++. The generator puts these into the op reference.

#include "EmitCode/Compat.h"
#include "EmitCode/Outputs.h"
#include "EmitCode/Printer.h"
#include "EmitCode/Translator.h"
#include "mlir/IR/AsmState.h"
#include "llvm/Support/JSON.h"

namespace mlir::builders::emit {

/// Returns the values that are used in `op` but defined outside it.
static SmallVector<Value> findFreeValues(Operation *op) {
  llvm::SetVector<Value> free;
  op->walk<WalkOrder::PreOrder>([&](Operation *user) {
    for (Value operand : user->getOperands())
      if (!op->isAncestor(operand.getParentRegion()->getParentOp()) &&
          operand.getDefiningOp() != op)
        free.insert(operand);
  });
  return {free.begin(), free.end()};
}

/// Gives each value the name that it had in the text, for the printer to use.
static void keepNamesInLocations(ModuleOp module) {
  SourceNames names;
  auto named = [&](StringRef name) -> Location {
    if (name.empty())
      return UnknownLoc::get(module.getContext());
    return NameLoc::get(StringAttr::get(module.getContext(), name));
  };
  module.walk([&](Block *block) {
    for (BlockArgument argument : block->getArguments())
      argument.setLoc(named(names.of(argument)));
    for (Operation &op : *block) {
      SmallVector<std::string> all = names.ofResults(&op);
      op.setLoc(named(all.size() == 1 ? all.front() : ""));
    }
  });
}

static std::string printCode(Translator &translator, StringRef function,
                             ArrayRef<VariableId> parameters) {
  std::string text;
  llvm::raw_string_ostream os(text);
  Printer printer(translator.program, os);
  std::string head = ("void " + function + "(OpBuilder &b, Location loc").str();
  for (VariableId id : parameters)
    head += ", " + printer.declaration(id);
  printer.printLines(head + ") {", 0, 4);
  printer.printFunction(translator.program.functions.front());
  return text + "}\n";
}

static std::string printedName(Value value, AsmState &state) {
  std::string name;
  llvm::raw_string_ostream os(name);
  value.printAsOperand(os, state);
  return name;
}

FailureOr<std::string> writeExamples(ModuleOp original) {
  // An example should fit on a screen.
  static constexpr size_t kMaxOpsInExample = 40;
  OwningOpRef<ModuleOp> module = original.clone();
  keepNamesInLocations(*module);
  OpPrintingFlags flags;
  flags.useLocalScope().assumeVerified();
  nameValuesAfterLocations(flags);
  AsmState state(*module, flags);

  llvm::json::Object examples;
  WalkResult result = module->getBody()->walk([&](Operation *op) {
    size_t size = 0;
    auto count = [&](Operation *) {
      return ++size > kMaxOpsInExample ? WalkResult::interrupt()
                                       : WalkResult::advance();
    };
    if (op->walk<WalkOrder::PreOrder>(count).wasInterrupted())
      return WalkResult::advance();

    Translator translator(op->getContext());
    SmallVector<NamedValue> free;
    for (Value value : findFreeValues(op))
      free.emplace_back(value, printedName(value, state));
    SmallVector<VariableId> parameters;
    if (failed(translator.translateAlone(op, free, parameters)))
      return WalkResult::interrupt();
    if (!translator.lastBuilder)
      return WalkResult::advance();
    layOut(translator.program, /*maySplit=*/false);

    StringRef className = translator.lastBuilder->className;
    std::string code = printCode(
        translator, ("build" + className.rsplit(':').second).str(), parameters);
    std::string ir;
    llvm::raw_string_ostream os(ir);
    op->print(os, state);
    llvm::json::Object *known = examples.getObject(className);
    if (llvm::json::isUTF8(ir) &&
        (!known || code.size() < known->getString("code")->size()))
      examples[className] = llvm::json::Object{{"ir", ir}, {"code", code}};
    return WalkResult::advance();
  });
  if (result.wasInterrupted())
    return failure();
  return llvm::formatv("{0:1}\n", llvm::json::Value(std::move(examples))).str();
}

} // namespace mlir::builders::emit
