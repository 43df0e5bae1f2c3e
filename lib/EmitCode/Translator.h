// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Turns ops into the statements that build them, with `b` and `loc` at hand.

#ifndef MLIR_BUILDERS_LIB_EMITCODE_TRANSLATOR_H
#define MLIR_BUILDERS_LIB_EMITCODE_TRANSLATOR_H

#include "EmitCode/Recipe.h"
#include "EmitCode/SourceNames.h"
#include "mlir/IR/BuiltinOps.h"

namespace mlir::builders::emit {

using NamedValue = std::pair<Value, std::string>;

class Translator {
public:
  explicit Translator(MLIRContext *context);

  /// The program fills `module`, in whose body `b` inserts.
  LogicalResult translateModule(ModuleOp module);
  /// The program builds one op. Its `parameters` are what that op refers to.
  LogicalResult translateAlone(Operation *op, ArrayRef<NamedValue> freeValues,
                               SmallVectorImpl<VariableId> &parameters);

  Program program;
  Imports imports;
  /// How often each line of the report applies.
  std::map<std::string, size_t> counts;
  /// The builder of the op that was finished last, if it has one.
  const OpSyntax *lastBuilder = nullptr;

private:
  LogicalResult translate(function_ref<void(Body &)> addStatements);
  void noteProblem(Operation *op, const Twine &message);

  VariableId addLocal(StringRef name, StringRef type, bool isAuto = false);
  std::string spell(Value value) { return values.lookup(value); }
  std::string spell(Block *block) { return refer(blocks.lookup(block)); }
  /// A stand-in, if the code has yet to define the value.
  Value orStandIn(Value value);
  void define(Value value, std::string code, std::vector<Statement> &out);
  void defineResults(Operation *op, Statement statement, bool isValue,
                     bool isAuto, std::vector<Statement> &out);

  /// Records that a builder makes `op`, even if the code doesn't name it.
  void noteBuilt(Operation *op);
  void addOp(Operation *op, std::vector<Statement> &out);
  /// If `first` starts a run of constants that the op after them can take as
  /// numbers, makes each number the spelling of its value.
  void tryNumbers(Operation *first);
  void addOps(llvm::iterator_range<Block::iterator> ops,
              std::vector<Statement> &out);
  /// The builder is in the entry block, and `argument` gives its arguments.
  void addBlocks(Region &region, bool dropsLastOp, Body &body,
                 function_ref<std::string(BlockArgument)> argument);

  std::string spellArgument(const State &state, const SetterCall &each);
  std::string spellElements(const State &state, unsigned field);
  void addRegion(const RegionCall &each, Region &region, Statement &statement);
  void addWithBuilder(Operation *op, const Recipe &recipe,
                      std::vector<Statement> &out);
  void addGenerically(const Subject &subject, std::vector<Statement> &out);

  OpBuilder builder;
  Constants constants;
  SourceNames names;
  DenseMap<Value, std::string> values;
  DenseMap<Block *, VariableId> blocks;

  /// Its arguments are the stand-ins, here as in the code.
  Block later;
  std::optional<VariableId> laterId;
  DenseMap<Value, Value> standIns;

  Operation *faultyOp = nullptr;
  std::string problem;
};

} // namespace mlir::builders::emit

#endif // MLIR_BUILDERS_LIB_EMITCODE_TRANSLATOR_H
