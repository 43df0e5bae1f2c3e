// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Implements `Printer`. It replaces the markers of Program.h with variable
// names and lambdas, and wraps long lines between setters or arguments.

#include "EmitCode/Printer.h"

#include "EmitCode/Text.h"
#include "mlir-builders/detail/Arguments/Callbacks.h"

namespace mlir::builders::emit {

void NameScope::set(StringRef name, unsigned number) {
  unsigned &slot = numbers[name];
  changes.emplace_back(&slot, std::exchange(slot, number));
}

std::string NameScope::claim(StringRef wanted) {
  if (isReservedName(wanted) && !numbers.lookup(wanted))
    set(wanted, 1);
  std::string name = wanted.str();
  unsigned number = numbers.lookup(wanted);
  while (numbers.lookup(name))
    name =
        (wanted + (llvm::isDigit(wanted.back()) ? "_" : "") + Twine(++number))
            .str();
  set(wanted, number);
  set(name, 1);
  return name;
}

void NameScope::leave(size_t entered) {
  for (; changes.size() != entered; changes.pop_back())
    *changes.back().first = changes.back().second;
}

Printer::Printer(const Program &program, raw_ostream &os)
    : program(program), os(os), names(program.variables.size()) {
  for (StringRef word : {"args", "b", "cast", "context", "guard", "loc", "make",
                         "module", "parseAttribute", "parseType", "registry"})
    reserve(word);
}

const std::string &Printer::declare(VariableId id) {
  return names[id] = scope.claim(program.variables[id].wantedName);
}

std::string Printer::declaration(VariableId id) {
  const std::string &type = program.variables[id].type;
  return type + (type.back() == '*' ? "" : " ") + declare(id);
}

void Printer::expand(StringRef code, std::string &out) const {
  scanCode(
      code,
      [&](VariableId id) {
        if (program.variables[id].isWrittenInPlace)
          expand(program.variables[id].value, out);
        else
          out += names[id];
      },
      [&](StringRef text) { out += text; });
}

namespace {
/// A piece of code before which a line break is allowed. If the break replaces
/// a space, the piece starts with that space.
struct Piece {
  StringRef text;
  int depth;
  /// The distance to the next piece that is nested no deeper than this one.
  size_t reach = 0;
};
} // namespace

static SmallVector<Piece> splitAtBreaks(StringRef code) {
  SmallVector<Piece> pieces = {{code, 0}};
  SmallVector<size_t> open;
  auto offsetOf = [&](const Piece &piece) -> size_t {
    return piece.text.data() - code.data();
  };
  auto closeDeeper = [&](int depth, size_t end) {
    for (; !open.empty() && pieces[open.back()].depth >= depth; open.pop_back())
      pieces[open.back()].reach = end - offsetOf(pieces[open.back()]);
  };
  bool isInLiteral = false;
  int depth = 0;
  for (size_t at = 0; at < code.size(); ++at) {
    char c = code[at];
    isInLiteral ^= c == '"';
    if (isInLiteral) {
      at += c == '\\';
      continue;
    }
    depth += StringRef("({").contains(c) - StringRef(")}").contains(c);
    if (c != kBeforeInnerSetter &&
        !(c == ' ' && at && StringRef(",\"|").contains(code[at - 1])))
      continue;
    // Prefer breaking after a comma to breaking inside an argument.
    int level = 2 * depth + (c != ' ' || code[at - 1] != ',');
    closeDeeper(level, at);
    pieces.back().text = code.slice(offsetOf(pieces.back()), at);
    open.push_back(pieces.size());
    pieces.push_back({code.substr(at + (c == kBeforeInnerSetter)), level});
  }
  closeDeeper(INT_MIN, code.size());
  return pieces;
}

void Printer::printLines(StringRef code, size_t indent, size_t nextIndent) {
  // Leave at least 70 columns for deeply indented code.
  size_t limit = std::max<size_t>(100, indent + 70);
  size_t column = indent;
  auto startLine = [&](size_t at) {
    (os << '\n').indent(at);
    column = at;
  };
  os.indent(indent);
  bool isFirst = true;
  for (StringRef setter : llvm::split(code, kBeforeSetter)) {
    bool startsLine = setter.consume_front("\n");
    if (!isFirst && (startsLine || column + setter.size() > limit))
      startLine(nextIndent);
    size_t hanging = isFirst ? nextIndent : nextIndent + 4;
    for (auto [text, depth, reach] : splitAtBreaks(setter)) {
      if (reach && column + reach > limit && column > hanging + 8) {
        startLine(hanging);
        text.consume_front(" ");
      }
      os << text;
      column += text.size();
    }
    isFirst = false;
  }
  os << '\n';
}

/// Returns true if the callback can take each block argument as a parameter. It
/// can't if another function uses an argument, because that argument is then a
/// member of the struct.
static bool takesSeparateArguments(const Program &program, const Body &body) {
  return body.isCallback &&
         body.arguments.size() <= detail::kMaxSeparateValues &&
         llvm::none_of(body.arguments, [&](VariableId id) {
           return program.variables[id].isShared;
         });
}

std::string Printer::openBody(const Body &body) {
  if (!body.isCallback)
    return "{";
  if (body.prologue.empty())
    return "[&] {";
  if (!takesSeparateArguments(program, body))
    return "[&](ValueRange args) {";
  auto isUsed = [&](VariableId id) { return program.variables[id].numUses; };
  ArrayRef<VariableId> rest = body.arguments;
  SmallVector<std::string> parameters;
  for (; rest.size() == 1 || llvm::any_of(rest, isUsed);
       rest = rest.drop_front())
    parameters.push_back(isUsed(rest.front()) ? declaration(rest.front())
                                              : "Value");
  if (!rest.empty())
    parameters.emplace_back("ValueRange");
  return call("[&]", parameters) + " {";
}

void Printer::printStatement(const Statement &statement, size_t indent) {
  std::string text;
  if (statement.declares && program.variables[*statement.declares].numUses) {
    VariableId id = *statement.declares;
    const Variable &variable = program.variables[id];
    text = variable.isShared ? names[id]
           : variable.isAuto ? "auto " + declare(id)
                             : declaration(id);
    text += statement.code.empty() ? "" : " = ";
  }
  StringRef rest = statement.code;
  size_t lineIndent = indent;
  for (const Body &body : statement.bodies) {
    auto [before, after] = rest.split(kBodyGoesHere);
    expand(before, text);
    size_t entered = scope.enter();
    printLines(text + openBody(body), lineIndent, indent + 4);
    lineIndent = body.isCallback ? indent + 4 : indent;
    for (const auto *list : {&body.prologue, &body.statements, &body.epilogue})
      if (list != &body.prologue || !takesSeparateArguments(program, body))
        for (const Statement &nested : *list)
          printStatement(nested, lineIndent + 2);
    scope.leave(entered);
    text = "}";
    rest = after;
  }
  expand(rest, text);
  printLines(text == "}" ? text : text + ";", lineIndent, indent + 4);
}

void Printer::findNewConstants(StringRef code, std::set<VariableId> &found) {
  scanCode(code, [&](VariableId id) {
    const Variable &variable = program.variables[id];
    if (variable.role != Variable::Local && names[id].empty() &&
        (variable.isWrittenInPlace || found.insert(id).second))
      findNewConstants(variable.value, found);
  });
}

void Printer::findNewConstants(const Statement &statement,
                               std::set<VariableId> &found) {
  findNewConstants(statement.code, found);
  for (const Body &body : statement.bodies)
    for (const Statement &nested : body.all())
      findNewConstants(nested, found);
}

void Printer::printFunction(const Function &function) {
  size_t entered = scope.enter();
  bool isFirst = true, followsBody = false;
  for (const Statement &statement : function.body.all()) {
    if (!isFirst && (followsBody || !statement.bodies.empty()))
      os << '\n';
    isFirst = false;
    followsBody = !statement.bodies.empty();
    std::set<VariableId> constants;
    findNewConstants(statement, constants);
    for (VariableId id : constants)
      printStatement({program.variables[id].value, id}, 2);
    printStatement(statement, 2);
  }
  scope.leave(entered);
}

} // namespace mlir::builders::emit
