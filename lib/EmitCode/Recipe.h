// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Which setters to call for an op, and with what. Nothing is left out on trust:
// the builder's engine makes the op from the rest, and the two are compared.

#ifndef MLIR_BUILDERS_LIB_EMITCODE_RECIPE_H
#define MLIR_BUILDERS_LIB_EMITCODE_RECIPE_H

#include "EmitCode/Constants.h"

namespace mlir::builders::emit {

struct SetterCall {
  const SetterSyntax *setter;
  /// For an attribute or a property. The other arguments are in the state.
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
  /// Has every field of the op, whether it is passed on or not.
  Handle fields;
  DictionaryAttr discardable;
  SmallVector<SetterCall, 0> calls = {};
  /// One for each of the op's regions.
  SmallVector<RegionCall, 0> regions = {};
};

/// An op, as the code will see it.
struct Subject {
  Operation *op;
  /// Its own, with a stand-in for each that is defined later.
  ValueRange operands;
  /// It has no insertion point.
  OpBuilder &builder;
};

/// Nothing if no builder can make the op.
std::optional<Recipe> findRecipe(const Subject &subject);

// Trial.cpp

/// A state with just the fields that the recipe's calls set.
Handle followCalls(const Recipe &recipe);
/// Whether those calls give the op, if its regions are right. The `constants`
/// directly precede the op. They are passed as numbers, and must come out too.
bool givesOp(const Recipe &recipe, const Subject &subject,
             ArrayRef<Operation *> constants = {});
/// Adds to `recipe.regions` what they need to give the op's. Returns false if
/// nothing is enough.
bool completeRegions(Recipe &recipe, const Subject &subject);
/// Whether an `OperationState` with all that the op shows gives it.
bool canBeMadeGenerically(Operation *op);

} // namespace mlir::builders::emit

#endif // MLIR_BUILDERS_LIB_EMITCODE_RECIPE_H
