// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// `Program` is the intermediate form of the C++ that --emit-builder-code
// writes. Statements are strings, but they refer to variables by number, so
// that later steps can inline, share and name the variables. The translator
// creates a single function, and `layOut` may split it into several.

#ifndef MLIR_BUILDERS_LIB_EMITCODE_PROGRAM_H
#define MLIR_BUILDERS_LIB_EMITCODE_PROGRAM_H

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringRef.h"

#include <deque>
#include <optional>
#include <string>
#include <vector>

namespace mlir::builders::emit {

// A statement's code contains these markers. They can't occur in a string
// literal, because control characters are escaped there.

/// These enclose a `VariableId`.
inline constexpr char kVariableStart = '\1', kVariableEnd = '\2';
/// These allow a line break before a setter of an op, and before a setter of an
/// attribute or a type.
inline constexpr char kBeforeSetter = '\3', kBeforeInnerSetter = '\4';
/// Stands for the statement's next body.
inline constexpr char kBodyGoesHere = '\5';

/// How deeply regions, and attributes or types, may nest. They are translated
/// and printed recursively, on a stack that Passes.cpp sizes for this depth.
inline constexpr unsigned kMaxDepth = 4096;

using VariableId = unsigned;

struct Variable {
  enum Role {
    /// The variable is declared by a statement.
    Local,
    /// Variables of the other roles are declared in a function's outermost
    /// scope. A `TypeConstant` or a `Constant` is written inline instead,
    /// unless it is long or used repeatedly.
    TypeConstant,
    Constant,
    /// Never written inline, so it is evaluated only once.
    Unique,
  };

  Role role;
  std::string wantedName;
  std::string type;
  /// The initializer, unless the role is `Local`. It only refers to earlier
  /// variables.
  std::string value = {};
  bool isAuto = true;
  /// The label under which the pass's report counts the variable, if it is
  /// used.
  std::string reportedAs = {};

  // Layout.cpp fills in the members below.
  size_t numUses = 0;
  bool isWrittenInPlace = false;
  /// The index of the function that uses the variable. If several do,
  /// `isShared` is set, and it becomes a member of the struct that holds them.
  std::optional<size_t> function = std::nullopt;
  bool isShared = false;
};

struct Statement;

struct Body {
  /// When a long body is split, only `statements` move to other functions. The
  /// prologue of a callback takes its block arguments out of `args`, and the
  /// epilogue returns the values to yield.
  std::vector<Statement> prologue;
  std::vector<Statement> statements;
  std::vector<Statement> epilogue;
  /// Whether this is the lambda for a region, rather than a compound statement.
  bool isCallback = true;
  /// The entry block's arguments.
  std::vector<VariableId> arguments;

  auto all() const;
};

struct Statement {
  /// The statement's text, without the declaration and the semicolon.
  std::string code;
  std::optional<VariableId> declares = std::nullopt;
  std::vector<Body> bodies = {};
  /// Whether the statement can be removed if its variable is unused.
  bool isPure = false;
  /// Whether the next statement must be in the same function.
  bool staysWithNext = false;
};

inline auto Body::all() const {
  return llvm::concat<const Statement>(prologue, statements, epilogue);
}

struct Function {
  /// The variable that provides the function's name.
  VariableId id;
  Body body;
};

struct Program {
  VariableId add(Variable variable) {
    variables.push_back(std::move(variable));
    return variables.size() - 1;
  }

  std::deque<Variable> variables;
  /// The first function is the entry point.
  std::deque<Function> functions;
};

inline std::string refer(VariableId id) {
  return kVariableStart + std::to_string(id) + kVariableEnd;
}

/// Calls `onText` and `onVariable` for the parts of `code`, in order.
inline void scanCode(StringRef code, function_ref<void(VariableId)> onVariable,
                     function_ref<void(StringRef)> onText = nullptr) {
  while (!code.empty()) {
    auto [text, rest] = code.split(kVariableStart);
    if (onText)
      onText(text);
    VariableId id = 0;
    if (!rest.consumeInteger(10, id))
      onVariable(id);
    code = rest.substr(1);
  }
}

// Layout.cpp

/// Decides which constants get a variable, and where those are declared. With
/// `maySplit`, a long or deeply nested function is split into several.
void layOut(Program &program, bool maySplit);

} // namespace mlir::builders::emit

#endif // MLIR_BUILDERS_LIB_EMITCODE_PROGRAM_H
