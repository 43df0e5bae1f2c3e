// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// PTX's tokens and literals.

#include "Simulator/Syntax/Lexer.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/bit.h"

using namespace llvm;

namespace mlir::builders::simulator {

static bool isInName(char c) { return isAlnum(c) || c == '_' || c == '$'; }

Lexer::Lexer(StringRef text, unsigned firstLine)
    : rest(text), line(firstLine), tokenLine(firstLine) {
  take();
}

void Lexer::skipBlanks() {
  while (!rest.empty()) {
    size_t length = 1;
    if (rest.starts_with("//")) {
      length = std::min(rest.find('\n'), rest.size());
    } else if (rest.starts_with("/*")) {
      length = rest.find("*/", 2);
      if (length == StringRef::npos) {
        tokenLine = line;
        return fail("this comment is never closed");
      }
      length += 2;
    } else if (!isSpace(rest[0])) {
      return;
    }
    line += rest.take_front(length).count('\n');
    rest = rest.drop_front(length);
  }
}

size_t Lexer::measureToken() {
  char first = rest[0];
  size_t end = 1;
  auto at = [&](size_t index) { return index < rest.size() ? rest[index] : 0; };
  if (first == '"') {
    for (; at(end) != '"'; end += at(end) == '\\' ? 2 : 1)
      if (end >= rest.size() || at(end) == '\n') {
        fail("this string is never closed");
        return 0;
      }
    return end + 1;
  }
  if (isDigit(first)) {
    bool isDecimal = !isAlpha(at(1)) || toLower(at(1)) == 'e';
    auto isExponentSign = [&] {
      return isDecimal && toLower(at(end - 1)) == 'e' &&
             (at(end) == '-' || at(end) == '+');
    };
    while (isAlnum(at(end)) || at(end) == '.' || isExponentSign())
      ++end;
  } else if (isInName(first) || first == '%' || first == '.') {
    while (isInName(at(end)) || (at(end) == ':' && at(end + 1) == ':'))
      end += at(end) == ':' ? 2 : 1;
  }
  return end;
}

StringRef Lexer::take() {
  StringRef taken = token;
  skipBlanks();
  if (!rest.empty())
    tokenLine = line;
  size_t length = rest.empty() ? 0 : measureToken();
  token = rest.take_front(length);
  rest = rest.drop_front(length);
  return taken;
}

bool Lexer::atName() const {
  return !atEnd() && !isDigit(token[0]) &&
         (isInName(token[0]) || token[0] == '%');
}

bool Lexer::consume(StringRef expected) {
  if (token != expected)
    return false;
  take();
  return true;
}

void Lexer::expect(StringRef expected) {
  if (!consume(expected))
    failExpecting("'" + expected + "'");
}

StringRef Lexer::takeName() {
  if (!atName())
    failExpecting("a name");
  return take();
}

Literal Lexer::takeLiteral() {
  bool isNegative = consume("-");
  StringRef text = token;
  Literal literal;
  bool isValid = !text.empty() && isDigit(text[0]);
  if (text.consume_front_insensitive("0f")) {
    literal.kind = Literal::Float32;
    isValid = text.size() == 8 && to_integer(text, literal.bits, 16);
  } else if (text.consume_front_insensitive("0d")) {
    literal.kind = Literal::Float64;
    isValid = text.size() == 16 && to_integer(text, literal.bits, 16);
  } else if (!text.starts_with_insensitive("0x") &&
             text.find_first_of(".eE") != StringRef::npos) {
    double value = 0;
    isValid = isValid && !text.getAsDouble(value);
    literal = {Literal::Float64, bit_cast<uint64_t>(value)};
  } else {
    text.consume_back("U");
    isValid = isValid && to_integer(text, literal.bits);
  }
  if (!isValid)
    failExpecting("a number");
  take();
  if (isNegative && literal.kind == Literal::Integer)
    literal.bits = -literal.bits;
  else if (isNegative)
    literal.bits ^= uint64_t(1) << (literal.kind == Literal::Float32 ? 31 : 63);
  return literal;
}

uint64_t Lexer::takeCount(uint64_t limit) {
  uint64_t count = 0;
  if (!to_integer(token, count) || count > limit) {
    failExpecting("an integer from 0 to " + Twine(limit));
    return 0;
  }
  take();
  return count;
}

std::string Lexer::takeString() {
  if (!token.starts_with("\"")) {
    failExpecting("a string");
    return {};
  }
  std::string result;
  StringRef text = take().drop_front().drop_back();
  while (!text.empty()) {
    unsigned code = 0;
    if (text.consume_front("\\") && text.size() >= 3 &&
        to_integer(text.take_front(3), code, 8)) {
      result += char(code);
      text = text.drop_front(3);
    } else {
      result += text.take_front();
      text = text.substr(1);
    }
  }
  return result;
}

void Lexer::skipBraces() {
  expect("{");
  for (size_t depth = 1; depth != 0; take()) {
    if (atEnd())
      return fail("the PTX is truncated: a '{' is never closed");
    depth += token == "{";
    depth -= token == "}";
  }
}

void Lexer::fail(const Twine &text) {
  if (!error)
    error = {tokenLine, text.str()};
  rest = token = {};
}

void Lexer::failExpecting(const Twine &what) {
  if (atEnd())
    return fail("the PTX is truncated: expected " + what);
  std::string found;
  raw_string_ostream os(found);
  printEscapedString(token.take_front(40), os);
  fail("expected " + what + ", but found '" + found + "'");
}

Error Lexer::finish(const Module &module) const {
  return error ? module.refuse(error->first, error->second) : Error::success();
}

std::optional<uint64_t> Literal::convertTo(Type type) const {
  if (kind == Integer)
    return type.isFloat() ? std::nullopt : std::optional(bits);
  unsigned width = kind == Float32 ? 32 : 64;
  if ((type.kind == Type::Bits || type.kind == Type::Float) &&
      type.bits == width && type.count == 1)
    return bits;
  if (type == types::f32)
    return bit_cast<uint32_t>(float(bit_cast<double>(bits)));
  if (type == types::f64)
    return bit_cast<uint64_t>(double(bit_cast<float>(uint32_t(bits))));
  return std::nullopt;
}

} // namespace mlir::builders::simulator
