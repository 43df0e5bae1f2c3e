// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Hints for the scf dialect: the result types, block arguments and terminators of loops and
// conditionals, and bounds given as numbers.

#ifndef MLIR_BUILDERS_SCF_TD
#define MLIR_BUILDERS_SCF_TD

include "mlir-builders/Ops/SCF.td"
include "ShippedHints.td"

def : DialectBuildersByName<"scf", ["mlir-builders/Hints/Common.h"]>;

class ResultsLike<string operands>
    : DefaultHint<"results", "mb::hints::typesOf($" # operands # ")">;

class ResultsYieldedBy<string regionName, string results = "results">
    : DefaultHint<results,
                  "mb::hints::yieldedTypes<YieldOp>($" # regionName # ")">;

def : HintsForClass<"SCF_Op", [ConstantDialectHint<"arith">]>;

def : HintsFor<"scf.for", [
  IntegerOperandHint<"lowerBound", Index>, IntegerOperandHint<"upperBound", Index>,
  IntegerOperandHint<"step", Index>,
  ResultsLike<"initArgs">,
  BlockArgumentsHint<"region", [{
    mb::hints::concat<Type>({$lowerBound.getType(), mb::hints::typesOf($initArgs)})
  }]>]>;

def : HintsFor<"scf.forall", [
  MixedListHint<"mixedLowerBound", "staticLowerBound", "dynamicLowerBound">,
  MixedListHint<"mixedUpperBound", "staticUpperBound", "dynamicUpperBound">,
  MixedListHint<"mixedStep", "staticStep", "dynamicStep">,
  DefaultHint<"staticLowerBound", "mb::hints::filledLike($staticUpperBound, 0)">,
  DefaultHint<"staticStep", "mb::hints::filledLike($staticUpperBound, 1)">,
  ResultsLike<"outputs">,
  BlockArgumentsHint<"region", [{
    mb::hints::concat<Type>({mb::hints::indexTypes($_ctxt, $staticUpperBound.size()),
                             mb::hints::typesOf($outputs)})
  }]>]>;

def : HintsFor<"scf.forall.in_parallel", [EntryBlockHint<"region">]>;

def : HintsFor<"scf.parallel", [
  RequiredHint<"lowerBound">, RequiredHint<"upperBound">, RequiredHint<"step">,
  ResultsLike<"initVals">,
  BlockArgumentsHint<"region", "mb::hints::indexTypes($_ctxt, $step.size())">]>;

def : HintsFor<"scf.reduce", [
  BlockArgumentsHint<"reductions", [{
    $_index < $operands.size()
        ? SmallVector<Type>(2, $operands[$_index].getType())
        : SmallVector<Type>()
  }]>,
  YieldHint<"reductions", ["scf.reduce.return"]>]>;

// The first operand of scf.condition is the condition.
defvar forwardedTypes = "mb::hints::yieldedTypes<ConditionOp>($before, 1)";
def : HintsFor<"scf.while", [
  BlockArgumentsHint<"before", "mb::hints::typesOf($inits)">,
  BlockArgumentsHint<"after",
                     !strconcat("$results.empty() ? ", forwardedTypes, " : $results")>,
  DefaultHint<"results", forwardedTypes>,
  YieldHint<"before", ["scf.condition"]>, YieldHint<"after", ["scf.yield"]>]>;

// The op's own inference reads its regions, so the builder would refuse to run it while the else
// region is unfinished.
def : HintsFor<"scf.if", [ResultsYieldedBy<"thenRegion">]>;

def : HintsFor<"scf.execute_region", [
  RequiredHint<"region">, ResultsYieldedBy<"region", "result">,
  YieldHint<"region", ["scf.yield"]>]>;

def : HintsFor<"scf.index_switch", [ResultsYieldedBy<"defaultRegion">]>;

#endif // MLIR_BUILDERS_SCF_TD
