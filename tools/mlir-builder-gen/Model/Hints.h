// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Hints as plain data, and how they complete an op's model.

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
  /// As Hints.td calls the kind.
  std::string className;
  llvm::ArrayRef<llvm::SMLoc> loc;
  /// It is skipped with a warning if it doesn't match its op.
  bool mayBeStale = false;
  /// It is one of this project's own.
  bool isShipped = false;
  /// The field that it is about.
  std::string target;
  /// The name of the setter that it adds.
  std::string setter;
  /// A second field, a C++ type or a dialect, as the kind needs.
  std::string argument;
  std::string code;
  /// Several fields or ops, as the kind needs.
  std::vector<std::string> names;
  /// The field that it declares.
  std::optional<Field> newField;
};

/// Why a hint doesn't match an op.
struct HintFault {
  size_t index;
  std::string problem;
};

/// Applies `hints` in order, and then decides the op's setters and what is
/// required. After a fault, the op is of no use.
std::optional<HintFault> applyHints(Op &op, llvm::ArrayRef<Hint> hints);

/// A step of `applyHints`. Defaults must not need each other.
std::optional<HintFault> orderComputations(Op &op, llvm::ArrayRef<Hint> hints);

/// A step of `applyHints`, which decides which operands take numbers.
void assignNumbers(Op &op);

/// The last step of `applyHints`. `op.setters` must list every setter.
void assignRequirements(Op &op);

} // namespace mlir::builders::gen

#endif // MLIR_BUILDER_GEN_MODEL_HINTS_H
