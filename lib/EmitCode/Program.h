// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// C++ whose variables have no names yet, and whose statements are not yet
// shared out among functions.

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

// Code has these marks in it. No literal does, since it escapes them.

/// Around the index of a variable.
inline constexpr char kVariableStart = '\1', kVariableEnd = '\2';
/// In front of a setter of an op, and of one of an attribute or a type.
inline constexpr char kBeforeSetter = '\3', kBeforeInnerSetter = '\4';
/// Stands for the statement's next body.
inline constexpr char kBodyGoesHere = '\5';

/// How deeply regions, and attributes or types, may nest. They are translated
/// and printed recursively, on a stack that Passes.cpp sizes for this depth.
inline constexpr unsigned kMaxDepth = 4096;

using VariableId = unsigned;

struct Variable {
  enum Role {
    /// A statement declares it.
    Local,
    /// These three are declared in a function's outermost scope. The first two
    /// are written out in place, unless they are long or repeat.
    TypeConstant,
    Constant,
    /// It must be made just once.
    Unique,
  };

  Role role;
  std::string wantedName;
  std::string type;
  /// Unless it is local. It refers to earlier variables only.
  std::string value = {};
  bool isAuto = true;
  /// What --emit-builder-code's report counts it as, if it is used.
  std::string reportedAs = {};

  // Layout.cpp decides the rest.
  size_t numUses = 0;
  bool isWrittenInPlace = false;
  /// The one function that has it, unless it is shared.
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
  /// Otherwise it is a compound statement.
  bool isCallback = true;
  /// The entry block's arguments.
  std::vector<VariableId> arguments;

  auto all() const;
};

struct Statement {
  /// Without the declaration and the semicolon.
  std::string code;
  std::optional<VariableId> declares = std::nullopt;
  std::vector<Body> bodies = {};
  /// It is of use only for its variable.
  bool isPure = false;
  bool staysWithNext = false;
};

inline auto Body::all() const {
  return llvm::concat<const Statement>(prologue, statements, epilogue);
}

struct Function {
  /// It stands for the name.
  VariableId id;
  Body body;
};

struct Program {
  VariableId add(Variable variable) {
    variables.push_back(std::move(variable));
    return variables.size() - 1;
  }

  std::deque<Variable> variables;
  /// The first is the one to call.
  std::deque<Function> functions;
};

inline std::string refer(VariableId id) {
  return kVariableStart + std::to_string(id) + kVariableEnd;
}

/// Passes the parts of `code` on, in order.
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

/// Decides which variables there are, and where. With `maySplit`, a long or
/// deep function becomes several.
void layOut(Program &program, bool maySplit);

} // namespace mlir::builders::emit

#endif // MLIR_BUILDERS_LIB_EMITCODE_PROGRAM_H
