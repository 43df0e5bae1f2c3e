// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Parses declarations of variables, registers and parameters, which have the
// same form in a module, in a function's header and in its body.

#include "Simulator/Syntax/Lexer.h"

#include "llvm/Support/MathExtras.h"

using namespace llvm;

namespace mlir::builders::simulator {

constexpr uint64_t maxVariableBytes = uint64_t(1) << 38;
constexpr uint64_t maxAlignment = 1 << 16;

/// Parses what the names of one declaration share, such as ".align 4 .b8".
static Variable parseAttributes(Lexer &lexer, Space space) {
  Variable variable;
  variable.space = space;
  variable.ptxLine = lexer.getLine();
  uint64_t alignment = 0, length = 1;
  while (lexer.atDirective()) {
    StringRef word = lexer.take().drop_front();
    if (word == "align") {
      uint64_t value = lexer.takeCount(maxAlignment);
      if (!isPowerOf2_64(value))
        lexer.fail("an alignment must be a power of two");
      // After .ptr, the alignment is that of the pointee, not of the parameter.
      if (!variable.isPointer)
        alignment = value;
    } else if (word == "ptr") {
      variable.isPointer = true;
    } else if ((word == "v2" || word == "v4") && space != Space::Reg) {
      length = word[1] - '0';
    } else if (word == "attribute") {
      lexer.expect("(");
      lexer.expect(".managed");
      lexer.expect(")");
    } else if (variable.isPointer && parseSpace(word)) {
      continue;
    } else if (variable.typeName.empty() &&
               (Type::parse(word) || word == "b128" || word.ends_with("ref"))) {
      variable.typeName = word;
      variable.type = Type::parse(word);
    } else {
      lexer.fail("unexpected '." + word + "' in a declaration");
    }
  }
  if (variable.typeName.empty())
    lexer.failExpecting("a type");
  unsigned otherBytes = variable.typeName == "b128" ? 16 : 8;
  variable.numBytes =
      length * (variable.type ? variable.type->getNumBytes() : otherBytes);
  variable.alignment =
      alignment ? alignment : std::max<uint64_t>(variable.numBytes, 1);
  return variable;
}

static void parseInitializer(Lexer &lexer, Variable &variable) {
  bool isList = lexer.consume("{");
  do {
    std::string number = lexer.peek().str();
    std::optional<Literal> literal;
    if (!lexer.atName() && lexer.peek() != "{")
      literal = lexer.takeLiteral();
    // 0xFF(table) is one byte of an address.
    if (!literal || lexer.peek() == "(" || !variable.type) {
      variable.hasSymbolicInitializer = true;
      while (!lexer.atEnd() && lexer.peek() != ";")
        lexer.take();
      return;
    }
    std::optional<uint64_t> bits = literal->convertTo(*variable.type);
    if (!bits)
      return lexer.fail("'" + number + "' is not a value of type ." +
                        variable.typeName);
    for (unsigned i = 0; i < variable.type->getNumBytes(); ++i)
      variable.initialBytes += char(*bits >> (8 * i));
  } while (isList && lexer.consume(","));
  if (isList)
    lexer.expect("}");
}

static Variable parseDeclarator(Lexer &lexer, Variable variable) {
  variable.name = lexer.takeName();
  if (variable.space == Space::Reg) {
    if (lexer.consume("<")) {
      variable.rangeSize = lexer.takeCount();
      lexer.expect(">");
    }
    return variable;
  }
  bool isUnsized = false;
  while (lexer.consume("[")) {
    if (lexer.peek() == "]")
      isUnsized = true;
    else
      variable.numBytes = SaturatingMultiply(variable.numBytes,
                                             lexer.takeCount(maxVariableBytes));
    lexer.expect("]");
  }
  if (variable.numBytes > maxVariableBytes)
    lexer.fail("'" + variable.name + "' is too large");
  if ((variable.space == Space::Global || variable.space == Space::Const) &&
      lexer.consume("="))
    parseInitializer(lexer, variable);
  if (isUnsized)
    variable.numBytes = variable.initialBytes.size();
  if (variable.initialBytes.size() > variable.numBytes)
    lexer.fail("'" + variable.name + "' has more initializers than elements");
  return variable;
}

Variable parseParameter(Lexer &lexer, Space space) {
  return parseDeclarator(lexer, parseAttributes(lexer, space));
}

std::vector<Variable> parseDeclaration(Lexer &lexer, Space space) {
  Variable common = parseAttributes(lexer, space);
  std::vector<Variable> variables;
  do
    variables.push_back(parseDeclarator(lexer, common));
  while (lexer.consume(","));
  lexer.expect(";");
  return variables;
}

} // namespace mlir::builders::simulator
