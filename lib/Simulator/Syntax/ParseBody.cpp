// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Parses a function's body into statements. The decoder calls this only for the
// functions that a launched kernel can reach.

#include "Simulator/Syntax/Lexer.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace mlir::builders::simulator {

/// The text from the start of `first` to the end of `last`.
static StringRef joinTokens(StringRef first, StringRef last) {
  return {first.begin(), size_t(last.end() - first.begin())};
}

static Operand parseScalar(Lexer &lexer) {
  Operand operand;
  operand.isNegated = lexer.consume("!");
  if (!operand.isNegated && !lexer.atName()) {
    operand.kind = Operand::Number;
    operand.literal = lexer.takeLiteral();
    return operand;
  }
  operand.name = lexer.takeName();
  if (lexer.atDirective())
    operand.name = joinTokens(operand.name, lexer.take());
  if (lexer.consume("+") || lexer.peek() == "-") {
    operand.literal = lexer.takeLiteral();
    if (operand.literal.kind != Literal::Integer)
      lexer.fail("an offset must be an integer");
  }
  return operand;
}

static Operand parseElements(Lexer &lexer, Operand::Kind kind, StringRef end) {
  Operand operand;
  operand.kind = kind;
  if (lexer.consume(end))
    return operand;
  do
    operand.elements.push_back(parseScalar(lexer));
  while (lexer.consume(","));
  lexer.expect(end);
  return operand;
}

static Operand parseOperand(Lexer &lexer) {
  if (lexer.consume("{"))
    return parseElements(lexer, Operand::Vector, "}");
  if (lexer.consume("("))
    return parseElements(lexer, Operand::List, ")");
  if (lexer.consume("["))
    return parseElements(lexer, Operand::Address, "]");
  Operand first = parseScalar(lexer);
  if (!lexer.consume("|"))
    return first;
  Operand pair;
  pair.kind = Operand::Pair;
  pair.elements = {first, parseScalar(lexer)};
  return pair;
}

static void parseOperands(Lexer &lexer, Statement &statement) {
  if (lexer.consume(";"))
    return;
  do
    statement.operands.push_back(parseOperand(lexer));
  while (lexer.consume(","));
  lexer.expect(";");
}

static void parseLoc(Lexer &lexer, Position &position) {
  unsigned file = lexer.takeCount(), line = lexer.takeCount(),
           column = lexer.takeCount();
  // LLVM gives line 0 to an instruction that it has moved or merged.
  position.isApproximate = line == 0;
  if (line != 0)
    position = {0, file, line, column, false};
  if (!lexer.consume(","))
    return;
  lexer.expect("function_name");
  parseScalar(lexer);
  lexer.expect(",");
  lexer.expect("inlined_at");
  for (int i = 0; i < 3; ++i)
    lexer.takeCount();
}

static void parsePragma(Lexer &lexer, uint32_t &usedBytes) {
  do {
    std::string pragma = lexer.takeString();
    StringRef text = pragma;
    if (text.consume_front("used_bytes_mask") &&
        !to_integer(text.trim(), usedBytes))
      lexer.fail("used_bytes_mask needs a 32-bit integer");
  } while (lexer.consume(","));
  lexer.expect(";");
}

static void parseInstructionOrLabel(Lexer &lexer, Statement &statement) {
  if (lexer.consume("@"))
    statement.guard = parseScalar(lexer);
  if (!lexer.atName())
    return lexer.failExpecting("an instruction");
  statement.mnemonic = statement.name = lexer.take();
  if (!statement.guard && lexer.consume(":")) {
    statement.kind = Statement::Label;
    if (lexer.peek() == ".callprototype")
      return lexer.fail("the simulator does not support indirect calls");
    if (!lexer.consume(".branchtargets"))
      return;
    statement.kind = Statement::BranchTargets;
  }
  while (lexer.atDirective()) {
    statement.modifiers.push_back(lexer.take().drop_front());
    statement.mnemonic = joinTokens(statement.name, statement.modifiers.back());
  }
  parseOperands(lexer, statement);
}

Expected<std::vector<Statement>> parseBody(const Module &module,
                                           const Function &function) {
  Lexer lexer(function.body, function.bodyLine);
  std::vector<Statement> statements;
  Position position;
  uint32_t usedBytes = ~0U;
  size_t depth = 0;
  do {
    if (lexer.consume(".loc")) {
      parseLoc(lexer, position);
      continue;
    }
    if (lexer.consume(".pragma")) {
      parsePragma(lexer, usedBytes);
      continue;
    }
    Statement &statement = statements.emplace_back();
    statement.position = position;
    statement.position.ptxLine = lexer.getLine();
    std::optional<Space> space = parseSpace(lexer.peek().substr(1));
    if (lexer.consume("{")) {
      statement.kind = Statement::OpenScope;
      ++depth;
    } else if (lexer.consume("}")) {
      statement.kind = Statement::CloseScope;
      --depth;
    } else if (lexer.atDirective() && space) {
      lexer.take();
      statement.kind = Statement::Declaration;
      statement.variables = parseDeclaration(lexer, *space);
    } else {
      parseInstructionOrLabel(lexer, statement);
      statement.usedBytes = std::exchange(usedBytes, ~0U);
    }
  } while (depth != 0 && !lexer.atEnd());
  if (depth != 0)
    lexer.failExpecting("'}'");
  if (Error error = lexer.finish(module))
    return error;
  return statements;
}

} // namespace mlir::builders::simulator
