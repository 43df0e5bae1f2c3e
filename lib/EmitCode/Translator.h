// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// `Translator` turns IR into a `Program` that builds it. It finds a `Recipe`
// for each op, and uses `Constants` for types and attributes. The statements
// assume an `OpBuilder b` and a `Location loc` in scope.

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

  /// Emits code that fills `module`, assuming that `b` inserts into its body.
  LogicalResult translateModule(ModuleOp module);
  /// Emits code that builds only `op`. `parameters` receives a variable for
  /// each of `freeValues` and for each successor.
  LogicalResult translateAlone(Operation *op, ArrayRef<NamedValue> freeValues,
                               SmallVectorImpl<VariableId> &parameters);

  Program program;
  Imports imports;
  /// The statistics for the pass's report.
  std::map<std::string, size_t> counts;
  /// The builder of the most recently translated op, or null if it has none.
  const OpSyntax *lastBuilder = nullptr;

private:
  LogicalResult translate(function_ref<void(Body &)> addStatements);
  void noteProblem(Operation *op, const Twine &message);

  VariableId addLocal(StringRef name, StringRef type, bool isAuto = false);
  std::string spell(Value value) { return values.lookup(value); }
  std::string spell(Block *block) { return refer(blocks.lookup(block)); }
  /// Returns `value`, or a placeholder if the code hasn't defined it yet.
  Value orStandIn(Value value);
  void define(Value value, std::string code, std::vector<Statement> &out);
  void defineResults(Operation *op, Statement statement, bool isValue,
                     bool isAuto, std::vector<Statement> &out);

  /// Records that the code creates `op`, even if it doesn't name it. `how` is
  /// the word for the report: "built" or "generic".
  void noteCreated(Operation *op, StringRef how);
  void addOp(Operation *op, std::vector<Statement> &out);
  /// If `first` starts a sequence of constants that the following op can take
  /// as numbers, spells each of their values as that number.
  void tryNumbers(Operation *first);
  void addOps(llvm::iterator_range<Block::iterator> ops,
              std::vector<Statement> &out);
  /// Emits the contents of `region`, assuming that `b` inserts into its entry
  /// block. `argument` returns the expression for an entry block argument.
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

  /// The placeholders are arguments of this block. The emitted code declares an
  /// equivalent block.
  Block later;
  std::optional<VariableId> laterId;
  DenseMap<Value, Value> standIns;

  Operation *faultyOp = nullptr;
  std::string problem;
};

} // namespace mlir::builders::emit

#endif // MLIR_BUILDERS_LIB_EMITCODE_TRANSLATOR_H
