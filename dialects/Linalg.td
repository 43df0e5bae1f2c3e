// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Hints for the linalg dialect: the results and block arguments of structured ops, and the bodies
// and default indexing maps of named ops.

#ifndef MLIR_BUILDERS_LINALG_TD
#define MLIR_BUILDERS_LINALG_TD

include "mlir-builders/Ops/Linalg.td"
include "SharedHints.td"

def : DialectBuildersByName<"linalg", ["mlir-builders/Hints/Linalg.h"]>;

class ResultsFollow<string outputs, string results = "result">
    : DefaultHint<results, "mb::hints::tensorTypesOf($" # outputs # ")">;

class ScalarArguments<string regionName, string inputs, string outputs>
    : BlockArgumentsHint<regionName,
        "mb::hints::scalarTypesOf(" # inputs # ", " # outputs # ")">;

// Fills the body with the op's region builder. `Op` is the op's class as a template parameter.
// Unlike with `$_op`, its members are only looked up when the hint is instantiated, so a new op
// without a region builder doesn't break code that never builds it.
class NamedBody<string regionName, string condition = "",
                string numOperands = "Op::getNumRegionArgs()">
    : BodyHint<regionName,
        !if(!empty(condition), "", "if (" # condition # ") ") #
        "mb::hints::fillNamedBody(Op::regionBuilder, $_builder, $_loc, " #
        "$_block, " # numOperands # ", $_attrs, $_emitError);">;

class CanApply<string function> {
  string condition = "mb::hints::canApply(" # function # ", $_block, $_emitError)";
}

class NamedOp<string regionName> {
  list<BuilderHint> hints = [
    RequiredHint<"inputs">, RequiredHint<"outputs">,
    ResultsFollow<"outputs", "result_tensors">,
    ScalarArguments<regionName, "$inputs", "$outputs">,
    NamedBody<regionName,
      "mb::hints::canCastToOutput(Op::getOperationName(), $_block, $_emitError)">,
  ];
}

def : HintsForClass<"LinalgStructuredBase_Op", [
  CacheHint<"linalg.memoized_indexing_maps">, NoImplicitTerminatorHint, OnlyRankedTypes]>;

defvar shapedDifferently = ["linalg.generic", "linalg.map", "linalg.reduce",
                            "linalg.transpose", "linalg.broadcast"];
defvar withCombiner = ["linalg.contract", "linalg.scaled_contract"];
def : HintsForClass<"LinalgStructuredBase_Op", NamedOp<"region">.hints,
                    !listconcat(shapedDifferently, withCombiner)>;
foreach op = withCombiner in
  def : HintsIf<op, "", NamedOp<"combiner">.hints>;

// These ops only move elements, so their bodies accept any type.
foreach op = ["linalg.copy", "linalg.fill"] in
  def : HintsFor<op, [NamedBody<"region">]>;

def : HintsFor<"linalg.fill", [ElementOperandHint<"inputs", "outputs">]>;

foreach function = ["abs", "add", "ceil", "div", "div_unsigned", "erf", "exp",
                    "floor", "log", "max", "min", "mul", "negf", "powf",
                    "reciprocal", "round", "rsqrt", "select", "sqrt", "square",
                    "sub", "tanh"] in
  def : HintsIf<"linalg." # function, "", [
    NamedBody<"region", CanApply<"\"" # function # "\"">.condition>]>;

// These cast their inputs to the output type, and then apply `fun` or its default.
foreach op = [["linalg.elemwise_unary", "exp"], ["linalg.elemwise_binary", "add"]] in
  def : HintsIf<op[0], "", [
    NamedBody<"region", "mb::hints::canCastAndApply($fun ? stringifyEnum($fun.getValue()) : \"" #
                        op[1] # "\", $_block, $_emitError)">]>;

def : HintsFor<"linalg.generic", [
  RequiredHint<"outputs">, RequiredHint<"region">,
  ResultsFollow<"outputs", "result_tensors">,
  ScalarArguments<"region", "$inputs", "$outputs">]>;

// In the versions of MLIR where linalg.map overrides this method, `init` has no block argument.
foreach onlyInputs = [false, true] in
  let conditions = [IfOpDeclares<"linalg.map", "getOpOperandsMatchingBBargs()", onlyInputs>] in
  def : HintsFor<"linalg.map", [
    ResultsFollow<"init">, ScalarArguments<"mapper", "$inputs", !if(onlyInputs, "{}", "$init")>]>;

def : HintsFor<"linalg.reduce", [
  RequiredHint<"inputs">, RequiredHint<"inits">,
  ResultsFollow<"inits">, ScalarArguments<"combiner", "$inputs", "$inits">]>;

foreach op = ["linalg.transpose", "linalg.broadcast"] in
  def : HintsFor<op, [
    ResultsFollow<"init">, ScalarArguments<"region", "$input", "$init">,
    NamedBody<"region", "", "2">]>;

def : HintsFor<"linalg.transpose", [
  PreconditionHint<"mb::hints::isInPermutationRange($permutation)",
                   "its permutation has an index that is out of range">]>;

// The verifier divides by `m` as an int.
def : HintsIf<"linalg.winograd_input_transform", "m", [
  PreconditionHint<"$m.getValue().isStrictlyPositive() && $m.getValue().isIntN(31)",
                   "its 'm' must be a positive 32-bit integer">]>;

def : HintsFor<"linalg.softmax", [ResultsFollow<"output">]>;

foreach op = ["linalg.winograd_filter_transform", "linalg.winograd_input_transform",
              "linalg.winograd_output_transform"] in
  def : HintsFor<op, [DefaultHint<"result", "$output.getType()">]>;

// MLIR's builders and parser store these maps explicitly, although ODS has a default.
def StandardMaps : DefaultHint<"indexing_maps",
  "$_builder.getAffineMapArrayAttr($_op::getDefaultIndexingMaps($_ctxt))">;

def ThreeMaps : PreconditionHint<"!$indexing_maps || $indexing_maps.size() == 3",
                                 "it needs three indexing maps">;

def : HintsSince<20, "linalg.matmul", "indexing_maps", [StandardMaps, ThreeMaps]>;

def : HintsSince<21, "linalg.batch_matmul", "indexing_maps", [StandardMaps, ThreeMaps]>;
def : HintsSince<21, "linalg.batch_reduce_matmul", "indexing_maps", [StandardMaps, ThreeMaps]>;

def : HintsSince<21, "linalg.elementwise", "", [
  DefaultHint<"indexing_maps", [{
    $outputs.empty()
        ? ArrayAttr()
        : $_builder.getAffineMapArrayAttr($_op::getDefaultIndexingMaps(
              $inputs.size() + 1,
              mb::hints::rankOf($outputs.front().getType()), $_ctxt))
  }]>,
  NamedBody<"region", CanApply<"stringifyEnum($kind.getValue())">.condition,
    "mb::hints::numElementwiseOperands<ElementwiseCaseLimits>($kind.getValue())">]>;

let conditions = [Since<21, "linalg.pack">] in
def : HintsForClass<"Linalg_RelayoutOp", MixedInnerTiles>;
def : HintsSince<21, "linalg.pack", "", [ElementOperandHint<"padding_value", "source">]>;

class Transposed<string name, string op, int numLoops, string maps>
    : HintsForSubclass<name, op, [DefaultHint<"indexing_maps",
        "mb::hints::projections($_builder, " # numLoops # ", {" # maps # "})">]> {
  // These subclasses replaced ops that LLVM's build generated. A checkout lacks all generated ops,
  // so test for linalg.fill to tell that case from a version in which the old ops are gone.
  let conditions = [IfOpHas<"linalg.fill">, IfOpLacks<"linalg.matmul_transpose_a">];
  defvar attributes = CArg<"ArrayRef<NamedAttribute>", "{}">;
  let builders = [
    OpBuilder<(ins "ValueRange":$inputs, "ValueRange":$outputs, attributes:$attributes)>,
    OpBuilder<(ins "TypeRange":$resultTensorTypes, "ValueRange":$inputs, "ValueRange":$outputs,
                   attributes:$attributes)>,
    OpBuilder<(ins "TypeRange":$resultTensorTypes, "ValueRange":$inputs, "ValueRange":$outputs,
                   "Attribute":$cast, attributes:$attributes)>];
}

def : Transposed<"MatmulTransposeAOp", "linalg.matmul", 3, "{2, 0}, {2, 1}, {0, 1}">;
def : Transposed<"MatmulTransposeBOp", "linalg.matmul", 3, "{0, 2}, {1, 2}, {0, 1}">;
def : Transposed<"BatchMatmulTransposeAOp", "linalg.batch_matmul", 4,
                 "{0, 3, 1}, {0, 3, 2}, {0, 1, 2}">;
def : Transposed<"BatchMatmulTransposeBOp", "linalg.batch_matmul", 4,
                 "{0, 1, 3}, {0, 2, 3}, {0, 1, 2}">;

// In newer versions, pack and unpack also take memrefs, and then have no result.
let conditions = [IfOpHas<"linalg.pack">, IfOpLacks<"linalg.pack", "result", "AnyRankedTensor">] in
def : HintsForClass<"Linalg_RelayoutOp", [
  DefaultHint<"result", "dyn_cast<RankedTensorType>($dest.getType())">]>;

foreach op = ["linalg.elemwise_unary", "linalg.elemwise_binary"] in
  def : Succeeded<op, "linalg.elementwise", "its kind names the function">;

#endif // MLIR_BUILDERS_LINALG_TD
