// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_TOSA_TD
#define MLIR_BUILDERS_TOSA_TD

include "mlir-builders/Ops/Tosa.td"
include "ShippedHints.td"

#ifdef MLIR_21_OR_LATER
def : DialectBuildersByName<"tosa", ["mlir-builders/Hints/Tosa.h"]>;
#else
def : DialectBuildersByName<"tosa", []>;
#endif

// The first region yields the condition, even if the op has no result.
def : HintsFor<"tosa.while_loop", [NoImplicitTerminatorHint]>;

// Before 21, zero points are attributes, and these fields have other names.
#ifdef MLIR_21_OR_LATER
class InputsAsArguments<string region>
    : BlockArgumentsHint<region, "mb::hints::typesOf($input_list)">;

def : HintsFor<"tosa.while_loop", [
  InputsAsArguments<"cond_graph">, InputsAsArguments<"body_graph">,
  DefaultHint<"output_list", "mb::hints::typesOf($input_list)">]>;

def : HintsFor<"tosa.cond_if", [
  InputsAsArguments<"then_graph">, InputsAsArguments<"else_graph">,
  DefaultHint<"output_list", "mb::hints::yieldedTypes<YieldOp>($then_graph)">]>;

// A constant with the zero point of `type`. It is 0 unless that is quantized.
class ZeroPoint<string operand, code type, code loc = "$_loc">
    : DefaultHint<operand,
        "mb::hints::tosaZeroPoint($_inserter, " # loc # ", " # type # ")">;

class ZeroPointAt<string operand>
    : ZeroPoint<operand # "_zp", "$" # operand # ".getType()",
                "$" # operand # ".getLoc()">;

// MLIR's builders widen the `outputType` of quantized operands, to 48 bits if
// `isWide` and else to 32. `output` is kept as given.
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
  def : HintsFor<op, Product<"input", "weight",
    "mb::hints::quantizedBits($input) == 16 && mb::hints::quantizedBits($weight) == 8">.hints>;

defvar MatrixProduct = Product<"a", "b", "mb::hints::quantizedBits($a) == 16">.hints;
def : HintsFor<"tosa.matmul", MatrixProduct>;

defvar PoolingZeroPoints = [
  ZeroPoint<"input_zp", "$input.getType()">, ZeroPoint<"output_zp", "$output">];
def : HintsFor<"tosa.avg_pool2d", PoolingZeroPoints>;

def : HintsFor<"tosa.negate", [
  ZeroPoint<"input1_zp", "$input1.getType()">, ZeroPoint<"output_zp", "$output">]>;

def : HintsFor<"tosa.pad", [
  DefaultHint<"pad_const", "mb::hints::tosaPadValue($_inserter, $_loc, $input1)">]>;

def : HintsFor<"tosa.variable", [
  ExtraFieldHint<"variableType", TypeAttr, "type",
                 "TypeAttr::get(getVariableType($_old))">,
  DefaultHint<"type",
              "TypeAttr::get(getElementTypeOrSelf($variableType.getValue()))">,
  DefaultHint<"var_shape",
              "mb::hints::tosaShapeOf($_builder, $variableType.getValue())">]>;
#endif

#ifdef MLIR_23_OR_LATER
def : HintsFor<"tosa.matmul_t", MatrixProduct>;
def : HintsFor<"tosa.avg_pool2d_adaptive", PoolingZeroPoints>;
#endif

#ifdef MLIR_21_OR_LATER
def : RenamedOp<"tosa.reduce_prod", "tosa.reduce_product">;
def : Succeeded<"tosa.fully_connected", "tosa.conv2d", "reshape for a 1x1 kernel">;
#endif

#endif // MLIR_BUILDERS_TOSA_TD
