// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Hints for the tosa dialect: default zero points and padding values, the result types of quantized
// ops, and block arguments.

#ifndef MLIR_BUILDERS_TOSA_TD
#define MLIR_BUILDERS_TOSA_TD

include "mlir-builders/Ops/Tosa.td"
include "ShippedHints.td"

// On the way to MLIR 21, zero points became operands and many fields were renamed.
// The helpers need all of that work, of which this field came last.
def IsTosa1 : Since<21, "tosa.variable", "var_shape">;

class HintsForTosa1<string op, list<BuilderHint> hintList> : HintsFor<op, hintList> {
  let conditions = [IsTosa1];
}

let conditions = [IsTosa1] in
def : DialectBuildersByName<"tosa", ["mlir-builders/Hints/Tosa.h"]>;

// The first region yields the condition, even if the op has no result.
def : HintsFor<"tosa.while_loop", [NoImplicitTerminatorHint]>;

class InputsAsArguments<string region>
    : BlockArgumentsHint<region, "mb::hints::typesOf($input_list)">;

def : HintsForTosa1<"tosa.while_loop", [
  InputsAsArguments<"cond_graph">, InputsAsArguments<"body_graph">,
  DefaultHint<"output_list", "mb::hints::typesOf($input_list)">]>;

def : HintsForTosa1<"tosa.cond_if", [
  InputsAsArguments<"then_graph">, InputsAsArguments<"else_graph">,
  DefaultHint<"output_list", "mb::hints::yieldedTypes<YieldOp>($then_graph)">]>;

// Defaults the operand to a constant with the zero point of `type`, which is 0 unless the type is
// quantized.
class ZeroPoint<string operand, code type, code loc = "$_loc">
    : DefaultHint<operand,
        "mb::hints::tosaZeroPoint($_inserter, " # loc # ", " # type # ")">;

class ZeroPointAt<string operand>
    : ZeroPoint<operand # "_zp", "$" # operand # ".getType()",
                "$" # operand # ".getLoc()">;

// As in MLIR's builders, quantized operands widen the elements of `outputType` to 48 bits if
// `isWide`, and to 32 otherwise. A type that is passed to `output` is used unchanged.
class Product<string lhs, string rhs, code isWide> {
  list<BuilderHint> hints = [
    ZeroPointAt<lhs>, ZeroPointAt<rhs>,
    ExtraFieldHint<"outputType", TypeAttr, "output",
                   "TypeAttr::get($_old.getType())">,
    DefaultHint<"output",
      "mb::hints::tosaAccumulated($outputType, $" # lhs # ", " # isWide # ")">,
  ];
}

foreach op = ["tosa.conv2d", "tosa.conv3d", "tosa.depthwise_conv2d",
              "tosa.transpose_conv2d"] in
  def : HintsForTosa1<op, Product<"input", "weight",
    "mb::hints::quantizedBits($input) == 16 && mb::hints::quantizedBits($weight) == 8">.hints>;

defvar MatrixProduct = Product<"a", "b", "mb::hints::quantizedBits($a) == 16">.hints;
def : HintsForTosa1<"tosa.matmul", MatrixProduct>;

defvar PoolingZeroPoints = [
  ZeroPoint<"input_zp", "$input.getType()">, ZeroPoint<"output_zp", "$output">];
def : HintsForTosa1<"tosa.avg_pool2d", PoolingZeroPoints>;

def : HintsForTosa1<"tosa.negate", [
  ZeroPoint<"input1_zp", "$input1.getType()">, ZeroPoint<"output_zp", "$output">]>;

def : HintsForTosa1<"tosa.pad", [
  DefaultHint<"pad_const", "mb::hints::tosaPadValue($_inserter, $_loc, $input1)">]>;

def : HintsForTosa1<"tosa.variable", [
  ExtraFieldHint<"variableType", TypeAttr, "type",
                 "TypeAttr::get(getVariableType($_old))">,
  DefaultHint<"type",
              "TypeAttr::get(getElementTypeOrSelf($variableType.getValue()))">,
  DefaultHint<"var_shape",
              "mb::hints::tosaShapeOf($_builder, $variableType.getValue())">]>;

def : HintsSince<23, "tosa.matmul_t", "", MatrixProduct>;
def : HintsSince<23, "tosa.avg_pool2d_adaptive", "", PoolingZeroPoints>;

def : RenamedOp<"tosa.reduce_prod", "tosa.reduce_product">;
def : Succeeded<"tosa.fully_connected", "tosa.conv2d", "reshape for a 1x1 kernel">;

#endif // MLIR_BUILDERS_TOSA_TD
