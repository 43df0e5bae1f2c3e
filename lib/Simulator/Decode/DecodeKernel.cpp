// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Decodes a kernel and each function that it can reach, by handing every
// instruction to the function that is registered for its opcode. `runLaunch`
// calls this to get the Program that it executes.

#include "Simulator/Instructions/Opcodes.h"

using namespace llvm;

namespace mlir::builders::simulator {

static void decodeInstruction(Symbols &symbols, const Statement &statement) {
  static const Opcodes opcodes = [] {
    Opcodes all;
    for (auto add : {addAtomicOpcodes, addBitOpcodes, addControlOpcodes,
                     addIntegerOpcodes, addMatrixOpcodes, addMemoryOpcodes,
                     addMoveOpcodes, addStackOpcodes, addWarpOpcodes})
      add(all);
    return all;
  }();
  static const Opcodes floatOpcodes = getFloatOpcodes();

  Decoder decoder(symbols, statement);
  DecodeFn decode = opcodes.lookup(statement.name);
  if (!decode || decoder.hasFloatType())
    if (DecodeFn decodeFloat = floatOpcodes.lookup(statement.name))
      decode = decodeFloat;
  if (!decode)
    return decoder.fail("the simulator does not know this instruction");
  decode(decoder);
  decoder.finish();
}

static void decodeStatement(Symbols &symbols, const Statement &statement) {
  symbols.ptxLine = statement.position.ptxLine;
  switch (statement.kind) {
  case Statement::Instruction:
    return decodeInstruction(symbols, statement);
  case Statement::Declaration:
    for (const Variable &variable : statement.variables)
      symbols.declare(variable);
    return;
  case Statement::Label:
    return symbols.defineLabel(statement.name);
  case Statement::BranchTargets:
    return symbols.defineBranchTable(statement.name, statement.operands);
  case Statement::OpenScope:
    return symbols.openScope();
  case Statement::CloseScope:
    return symbols.closeScope();
  }
}

static std::vector<Register> declareParameters(Symbols &symbols,
                                               ArrayRef<Variable> parameters,
                                               bool isReadOnly) {
  std::vector<Register> registers;
  for (const Variable &parameter : parameters) {
    if (parameter.space != Space::Param)
      symbols.fail("the simulator does not support .reg parameters");
    Symbol symbol = symbols.declare(parameter, isReadOnly);
    if (symbols.hasFailed())
      break;
    for (unsigned i = 0; i < symbol.getNumParameterRegisters(); ++i)
      registers.push_back(symbol.reg + i);
  }
  return registers;
}

static Error decodeRoutine(Symbols &symbols, Routine &routine) {
  const Function &function = *routine.function;
  Expected<std::vector<Statement>> body = parseBody(symbols.module, function);
  if (!body)
    return body.takeError();
  // Append a `ret`, because a function returns at its closing brace.
  Statement &last = body->emplace_back(Statement(body->back()));
  last.kind = Statement::Instruction;
  last.mnemonic = last.name = "ret";

  Program &program = symbols.program;
  routine.start = program.code.size();
  routine.firstRegister = program.numRegisters;
  symbols.ptxLine = function.ptxLine;
  symbols.startRoutine(routine);
  routine.parameters = declareParameters(symbols, function.parameters, true);
  routine.results = declareParameters(symbols, function.results, false);
  for (const Statement &statement : *body) {
    decodeStatement(symbols, statement);
    if (symbols.hasFailed())
      return symbols.finish();
  }
  symbols.closeScope();
  routine.endRegister = program.numRegisters;
  return symbols.finish();
}

Error decodeKernel(const Module &module, const Function &kernel,
                   Program &program) {
  Symbols symbols(module, program);
  symbols.getRoutine(kernel);
  // NOLINTNEXTLINE(modernize-loop-convert): calls add routines.
  for (size_t i = 0; i < program.routines.size(); ++i)
    if (Error error = decodeRoutine(symbols, program.routines[i]))
      return error;
  analyzeDataFlow(program);
  findUnsetRegisters(program);
  return Error::success();
}

} // namespace mlir::builders::simulator
