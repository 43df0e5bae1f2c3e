// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Hints as plain data, and the steps that apply them to the model of an op.
// Records/ first reads an op from ODS alone. `applyHints` then adds what the
// hints say, and decides on the op's setters and required fields.

#ifndef MLIR_BUILDER_GEN_MODEL_HINTS_H
#define MLIR_BUILDER_GEN_MODEL_HINTS_H

#include "Model/Model.h"

namespace mlir::builders::gen {

/// One record of include/mlir-builders/Hints.td.
struct Hint {
  enum class Kind {
    Required,
    Default,
    Conversion,
    PlainValue,
    AlsoTakes,
    EmptyIsUnset,
    MixedList,
    IntegerOperand,
    ElementOperand,
    ConstantDialect,
    Describes,
    UndeclaredAttr,
    ExtraField,
    SymbolAttr,
    Precondition,
    Cache,
    SetterName,
    FormerName,
    BlockArguments,
    EntryBlock,
    Body,
    FinishRegion,
    Yield,
    NoImplicitTerminator,
  };

  Kind kind = Kind::Required;
  /// The name of the hint's class in Hints.td.
  std::string className;
  llvm::ArrayRef<llvm::SMLoc> loc;
  /// Whether a mismatch with the op is a warning rather than an error.
  bool mayBeStale = false;
  /// Whether the hint comes from dialects/ rather than from a user.
  bool isShipped = false;
  /// The field that it is about.
  std::string target;
  /// The name of the setter that it adds.
  std::string setter;
  /// Depending on the kind: a second field, a C++ type, a dialect or a message.
  std::string argument;
  std::string code;
  /// Depending on the kind: a list of fields, or of ops.
  std::vector<std::string> names;
  /// The field that it declares.
  std::optional<Field> newField;
};

/// The index of a hint that doesn't apply to its op, and the reason.
struct HintFault {
  size_t index;
  std::string problem;
};

/// Applies `hints` in order, and then decides on the op's setters and required
/// fields. After an error, `op` is partly modified and must be discarded.
std::optional<HintFault> applyHints(Op &op, llvm::ArrayRef<Hint> hints);

/// A step of `applyHints`, which sorts the defaults by their dependencies. A
/// cycle is an error.
std::optional<HintFault> orderComputations(Op &op, llvm::ArrayRef<Hint> hints);

/// A step of `applyHints`, which decides which operands take numbers.
void assignNumbers(Op &op);

/// The last step of `applyHints`. `op.setters` must list every setter.
void assignRequirements(Op &op);

} // namespace mlir::builders::gen

#endif // MLIR_BUILDER_GEN_MODEL_HINTS_H
