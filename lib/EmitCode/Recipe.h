// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// A `Recipe` lists the setter calls that build an op, with their arguments. A
// call is only omitted after a trial: the builders' engine creates an op from
// the remaining calls, and that op must equal the original.

#ifndef MLIR_BUILDERS_LIB_EMITCODE_RECIPE_H
#define MLIR_BUILDERS_LIB_EMITCODE_RECIPE_H

#include "EmitCode/Constants.h"

namespace mlir::builders::emit {

struct SetterCall {
  const SetterSyntax *setter;
  /// The argument for an attribute or a property. Other setters take their
  /// arguments from `Recipe::fields`.
  Argument argument = {};
};

struct RegionCall {
  /// How much of the region the code spells out, from the least to the most.
  enum Fill {
    Unset,
    /// The builder adds the terminator.
    LessTerminator,
    /// The callback returns the terminator's operands.
    ReturningValues,
    Whole
  };

  const SetterSyntax *setter;
  Fill fill;
  bool needsArgumentTypes = false;
};

struct Recipe {
  InHeader<OpSyntax> builder;
  /// A builder state with all fields of the op, including the omitted ones.
  Handle fields;
  DictionaryAttr discardable;
  SmallVector<SetterCall, 0> calls = {};
  /// One for each of the op's regions.
  SmallVector<RegionCall, 0> regions = {};
};

/// The op to find a recipe for.
struct Subject {
  Operation *op;
  /// The op's operands, with a placeholder for each value that is defined
  /// later.
  ValueRange operands;
  /// A builder without an insertion point.
  OpBuilder &builder;
};

/// Returns `std::nullopt` if no builder can reproduce the op.
std::optional<Recipe> findRecipe(const Subject &subject);

// Trial.cpp

/// Returns a state that has only the fields that the recipe's calls set.
Handle followCalls(const Recipe &recipe);
/// Returns true if the recipe reproduces the op, apart from its regions.
/// `constants` are ops that directly precede it. They are passed as numbers,
/// and must be reproduced too.
bool givesOp(const Recipe &recipe, const Subject &subject,
             ArrayRef<Operation *> constants = {});
/// Decides how much of each region the code must spell out. Returns false if a
/// region can't be reproduced at all.
bool completeRegions(Recipe &recipe, const Subject &subject);
/// Returns true if an `OperationState` can reproduce the op, which requires its
/// properties to round-trip through an attribute.
bool canBeMadeGenerically(Operation *op);

} // namespace mlir::builders::emit

#endif // MLIR_BUILDERS_LIB_EMITCODE_RECIPE_H
