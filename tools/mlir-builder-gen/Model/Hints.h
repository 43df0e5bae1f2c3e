// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Hints as plain data, and how they complete an op's model.

#ifndef MLIR_BUILDER_GEN_MODEL_HINTS_H
#define MLIR_BUILDER_GEN_MODEL_HINTS_H

#include "Model/Model.h"

namespace mlir::builder_gen {

/// One record of include/mlir-builders/Hints.td.
struct Hint {
  enum class Kind {
    Required,
    Default,
    Conversion,
    PlainValue,
    MixedList,
    IntegerOperand,
    UndeclaredAttr,
    ExtraField,
    SymbolAttr,
    Cache,
    FormerName,
    BlockArguments,
    EntryBlock,
    Body,
    FinishRegion,
    NoImplicitTerminator,
  };

  Kind kind = Kind::Required;
  llvm::ArrayRef<llvm::SMLoc> loc;
  /// The field that it is about.
  std::string target;
  /// The name of the setter that it adds.
  std::string setter;
  /// A second field, a C++ type or a dialect, as the kind needs.
  std::string argument;
  std::string code;
  /// The field that it declares.
  std::optional<Field> newField;
};

/// Applies `hints` in order, and then decides the op's setters and what is
/// required. A hint that doesn't suit the op is a fatal error.
void completeOp(Op &op, llvm::ArrayRef<Hint> hints);

/// A step of `completeOp`. Defaults that need each other are a fatal error.
void orderComputations(Op &op);

/// The last step of `completeOp`. `op.setters` must list every setter.
void assignRequirements(Op &op);

} // namespace mlir::builder_gen

#endif // MLIR_BUILDER_GEN_MODEL_HINTS_H
