// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The step between translating and printing a `Program`. It removes unused
// variables, decides which constants get a variable and which are written
// inline, and splits long or deeply nested code into several functions, which
// compile much faster.

#include "EmitCode/Program.h"
#include "llvm/ADT/STLExtras.h"

namespace mlir::builders::emit {

/// The limits for one function: its number of statements, where a long
/// statement counts as several, and the nesting depth of its lambdas.
static constexpr size_t kMaxFunctionSize = 200;
static constexpr size_t kMaxFunctionDepth = 8;
static constexpr size_t kOrdinaryStatementLength = 400;

/// A constant gets a variable if its expression is longer than this. The first
/// limit applies if it is used several times, and the second if it is used
/// once.
static constexpr size_t kMaxRepeatedLength = 40;
static constexpr size_t kMaxLengthInPlace = 90;
static constexpr size_t kUsualNameLength = 10;

/// Turns `Value x = ...; return x;` into `return ...;`.
static void returnWithoutVariable(const Program &program, Body &body) {
  if (body.epilogue.empty() || body.statements.empty())
    return;
  const Statement &last = body.statements.back();
  std::string &returned = body.epilogue.front().code;
  if (!last.declares || !last.bodies.empty() ||
      returned != "return " + refer(*last.declares) ||
      program.variables[*last.declares].numUses != 1)
    return;
  returned = "return " + last.code;
  body.statements.pop_back();
}

/// Counts the uses of each variable, and removes dead statements. It goes
/// backwards, so that all uses of a variable are seen before its declaration.
static void countUses(Program &program, Body &body) {
  for (std::vector<Statement> *list :
       {&body.epilogue, &body.statements, &body.prologue}) {
    auto isDead = [&](const Statement &statement) {
      return statement.isPure &&
             !program.variables[*statement.declares].numUses;
    };
    for (Statement &statement : llvm::reverse(*list)) {
      if (isDead(statement))
        continue;
      for (Body &nested : statement.bodies)
        countUses(program, nested);
      scanCode(statement.code,
               [&](VariableId id) { ++program.variables[id].numUses; });
    }
    llvm::erase_if(*list, isDead);
  }
  returnWithoutVariable(program, body);
}

static void chooseConstantsToName(Program &program) {
  std::vector<size_t> lengths;
  for (const Variable &variable : program.variables) {
    size_t length = 0;
    scanCode(
        variable.value,
        [&](VariableId id) {
          bool isNamed = lengths[id] > kMaxLengthInPlace ||
                         program.variables[id].role == Variable::Unique;
          length += isNamed ? kUsualNameLength : lengths[id];
        },
        [&](StringRef text) { length += text.size(); });
    lengths.push_back(length);
  }
  for (size_t id = lengths.size(); id--;) {
    Variable &variable = program.variables[id];
    if (variable.role == Variable::Local || !variable.numUses)
      continue;
    size_t maxLength = variable.numUses == 1 ? kMaxLengthInPlace
                       : variable.role == Variable::TypeConstant
                           ? 0
                           : kMaxRepeatedLength;
    variable.isWrittenInPlace =
        variable.role != Variable::Unique && lengths[id] <= maxLength;
    scanCode(variable.value, [&](VariableId part) {
      program.variables[part].numUses +=
          variable.isWrittenInPlace ? variable.numUses : 1;
    });
  }
}

namespace {
struct Extent {
  size_t size = 0;
  size_t depth = 0;
};
} // namespace

/// Replaces the statements by calls of new functions.
static void moveToFunctions(Program &program, Body &body,
                            ArrayRef<size_t> sizes) {
  std::vector<Statement> calls;
  size_t size = 0;
  bool mayEnd = true;
  for (auto [statement, own] : llvm::zip(body.statements, sizes)) {
    if (calls.empty() || (mayEnd && size + own > kMaxFunctionSize)) {
      VariableId id =
          program.add({Variable::Local,
                       "part" + std::to_string(program.functions.size()), ""});
      program.functions.push_back({id, {}});
      calls.push_back({refer(id) + "()"});
      size = 0;
    }
    size += own;
    mayEnd = !statement.staysWithNext;
    program.functions.back().body.statements.push_back(std::move(statement));
  }
  body.statements = std::move(calls);
}

/// Splits `body` until it is within the limits, and returns its remaining size.
static Extent splitBody(Program &program, Body &body) {
  Extent whole;
  std::vector<size_t> sizes;
  for (Statement &statement : body.statements) {
    size_t size = 1 + statement.code.size() / kOrdinaryStatementLength;
    for (Body &nested : statement.bodies) {
      Extent extent = splitBody(program, nested);
      size += extent.size;
      whole.depth = std::max(whole.depth, extent.depth + 1);
    }
    sizes.push_back(size);
    whole.size += size;
  }
  while (whole.size > kMaxFunctionSize || whole.depth >= kMaxFunctionDepth) {
    moveToFunctions(program, body, sizes);
    whole = {body.statements.size(), 0};
    sizes.assign(whole.size, 1);
  }
  return whole;
}

static void noteUseIn(Variable &variable, size_t function) {
  variable.isShared |= variable.function.value_or(function) != function;
  variable.function = function;
}

static void noteUses(Program &program, const Body &body, size_t function) {
  auto note = [&](VariableId id) {
    noteUseIn(program.variables[id], function);
  };
  for (const Statement &statement : body.all()) {
    if (statement.declares)
      note(*statement.declares);
    scanCode(statement.code, note);
    for (const Body &nested : statement.bodies)
      noteUses(program, nested, function);
  }
}

static bool isNamedConstant(const Variable &variable) {
  return variable.role != Variable::Local && variable.numUses &&
         !variable.isWrittenInPlace;
}

/// Assigns each constant to the function that uses it, or marks it as shared.
/// Returns the statements that initialize the shared ones.
static Body placeConstants(Program &program) {
  for (const Variable &variable : llvm::reverse(program.variables))
    if (variable.function)
      scanCode(variable.value, [&](VariableId part) {
        noteUseIn(program.variables[part], *variable.function);
        program.variables[part].isShared |= variable.isShared;
      });
  // If a function has too many constants, share them too, so that their
  // initialization can be split.
  std::vector<size_t> counts(program.functions.size());
  for (const Variable &variable : program.variables)
    if (isNamedConstant(variable) && !variable.isShared)
      ++counts[*variable.function];
  for (Variable &variable : program.variables)
    if (isNamedConstant(variable))
      variable.isShared |= counts[*variable.function] > kMaxFunctionSize;

  Body shared;
  for (auto [id, variable] : llvm::enumerate(program.variables))
    if (isNamedConstant(variable) && variable.isShared &&
        !variable.value.empty())
      shared.statements.push_back({variable.value, id});
  return shared;
}

void layOut(Program &program, bool maySplit) {
  Body &main = program.functions.front().body;
  countUses(program, main);
  chooseConstantsToName(program);
  if (!maySplit)
    return;
  splitBody(program, main);
  for (auto [index, function] : llvm::enumerate(program.functions))
    noteUses(program, function.body, index);
  Body shared = placeConstants(program);
  splitBody(program, shared);
  main.prologue = std::move(shared.statements);
}

} // namespace mlir::builders::emit
