// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Hints for the smt dialect: bit-vector constants, result types and block arguments.

#ifndef MLIR_BUILDERS_SMT_TD
#define MLIR_BUILDERS_SMT_TD

include "mlir-builders/Ops/SMT.td"
include "ShippedHints.td"

def : DialectBuildersByName<"smt", ["mlir-builders/Hints/SMT.h"]>;

def : HintsFor<"smt.bv.constant", [
  AlsoTakesHint<"value", "::llvm::APInt",
                "$0.getBitWidth() ? BitVectorAttr::get($_ctxt, $0) : nullptr">]>;

def : HintsFor<"smt.bv.repeat", [
  ExtraFieldHint<"count", I32Attr, "result",
                 "$_builder.getI32IntegerAttr($_old.getCount())">,
  DefaultHint<"result", "mb::hints::smtRepeated($input.getType(), $count)">]>;

foreach op = ["smt.exists", "smt.forall"] in
  def : HintsFor<op, [
    BlockArgumentsHint<"patterns", "mb::hints::typesOf($body.getArguments())">]>;

def : HintsFor<"smt.solver", [
  BlockArgumentsHint<"bodyRegion", "mb::hints::typesOf($inputs)">,
  DefaultHint<"results", "mb::hints::yieldedTypes<YieldOp>($bodyRegion)">]>;

def : HintsFor<"smt.check", [
  DefaultHint<"results", "mb::hints::yieldedTypes<YieldOp>($satRegion)">]>;

#endif // MLIR_BUILDERS_SMT_TD
