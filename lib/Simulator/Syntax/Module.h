// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The syntax tree of a PTX file. The parser gives no meaning to instructions
// and resolves no names: Decode/ does both. All strings point into the text.

#ifndef MLIR_BUILDERS_SIMULATOR_SYNTAX_MODULE_H
#define MLIR_BUILDERS_SIMULATOR_SYNTAX_MODULE_H

#include "Simulator/Simulator.h"
#include "Simulator/Syntax/Types.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SmallVector.h"

#include <map>

namespace mlir::builders::simulator {

/// Where a statement is in the PTX, and what the last `.loc` before it says.
struct Position {
  unsigned ptxLine = 0;
  unsigned file = 0, line = 0, column = 0;
  /// The last `.loc` had line 0, so this is the line of an earlier one.
  bool isApproximate = false;
};

struct Literal {
  enum Kind { Integer, Float32, Float64 } kind = Integer;
  uint64_t bits = 0;

  /// Its bits as a value of `type`, unless PTX forbids that use.
  std::optional<uint64_t> convertTo(Type type) const;
};

struct Operand {
  enum Kind {
    Name,    // %r1, !%p1, %tid.x, table+4
    Number,  // -1, 0f3F800000
    Address, // [%rd1+8]
    Vector,  // {%r1, %r2}
    List,    // (param0, param1)
    Pair     // %r1|%p1
  } kind = Name;
  llvm::StringRef name;
  bool isNegated = false;
  /// A number, or the offset from a name.
  Literal literal;
  std::vector<Operand> elements;
};

/// Anything declared in a state space, including registers and parameters.
struct Variable {
  llvm::StringRef name, typeName;
  unsigned ptxLine = 0;
  Space space = Space::Reg;
  /// Empty for a type that the simulator lacks, such as b128.
  std::optional<Type> type;
  uint64_t numBytes = 0, alignment = 1;
  /// N in `%r<N>`.
  std::optional<uint64_t> rangeSize;
  bool isExtern = false, isPointer = false;
  /// The initializer may be shorter than the variable; the rest is zero.
  std::string initialBytes;
  /// The initializer has more than numbers, such as another variable's address.
  bool hasSymbolicInitializer = false;
};

struct Statement {
  enum Kind {
    Instruction,
    Declaration,
    Label,
    BranchTargets,
    OpenScope,
    CloseScope
  } kind = Instruction;
  Position position;
  /// An instruction's opcode, or a label's name.
  llvm::StringRef name;
  /// The opcode with its modifiers, as it is written.
  llvm::StringRef mnemonic;
  llvm::SmallVector<llvm::StringRef, 4> modifiers;
  std::optional<Operand> guard;
  std::vector<Operand> operands;
  std::vector<Variable> variables;
  /// For a load that LLVM widened, the bytes that the program uses.
  uint32_t usedBytes = ~0U;
};

struct Function {
  llvm::StringRef name;
  unsigned ptxLine = 0;
  bool isKernel = false;
  std::vector<Variable> results, parameters;
  std::optional<Dim3> requiredBlock, maxBlock, cluster;
  /// The text from its opening brace on, and that brace's line. It is empty for
  /// a declaration, and is parsed only if the function is needed.
  llvm::StringRef body;
  unsigned bodyLine = 0;
};

struct Module {
  /// What messages call the PTX text.
  std::string name;
  std::map<unsigned, std::string> files;
  llvm::MapVector<llvm::StringRef, Variable> variables;
  llvm::MapVector<llvm::StringRef, Function> functions;

  /// An error at a line of the PTX, or at none if `ptxLine` is 0.
  llvm::Error refuse(unsigned ptxLine, const llvm::Twine &text) const;
};

llvm::Expected<Module> parseModule(llvm::StringRef ptx, llvm::StringRef name);
llvm::Expected<std::vector<Statement>> parseBody(const Module &module,
                                                 const Function &function);

} // namespace mlir::builders::simulator

#endif // MLIR_BUILDERS_SIMULATOR_SYNTAX_MODULE_H
