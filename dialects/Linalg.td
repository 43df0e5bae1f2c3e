// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_LINALG_TD
#define MLIR_BUILDERS_LINALG_TD

include "mlir/Dialect/Linalg/IR/LinalgOps.td"
include "mlir/Dialect/Linalg/IR/LinalgStructuredOps.td"
#ifdef MLIR_21_OR_LATER
include "mlir/Dialect/Linalg/IR/LinalgRelayoutOps.td"
#endif
include "SharedHints.td"

def : DialectBuilders<Linalg_Dialect, [
  "mlir/Dialect/Linalg/IR/Linalg.h", "mlir-builders/detail/hints/Linalg.h"]>;

class ResultsFollow<string outputs, string results = "result">
    : DefaultHint<results, "mb::hints::tensorTypesOf($" # outputs # ")">;

class ScalarArguments<string regionName, string inputs, string outputs>
    : BlockArgumentsHint<regionName,
        "mb::hints::scalarTypesOf(" # inputs # ", " # outputs # ")">;

// `Op` is the spec's template parameter. With `$_op`, no two of the named ops
// could share a spec.
class NamedBody<string regionName,
                string numOperands = "Op::getNumRegionArgs()">
    : BodyHint<regionName,
        "mb::hints::fillNamedBody(Op::regionBuilder, $_builder, $_loc, " #
        "$_block, " # numOperands # ", $_attrs, $_emitError);">;

class NamedOp<string regionName> {
  list<BuilderHint> hints = [
    RequiredHint<"inputs">, RequiredHint<"outputs">,
    ResultsFollow<"outputs", "result_tensors">,
    ScalarArguments<regionName, "$inputs", "$outputs">,
    NamedBody<regionName>,
  ];
}

def : OpClassHints<"LinalgStructuredBase_Op", [
  CacheHint<"linalg.memoized_indexing_maps">, NoImplicitTerminatorHint]>;

defvar shapedDifferently = [GenericOp, MapOp, ReduceOp, TransposeOp, BroadcastOp];
#ifdef MLIR_21_OR_LATER
def : OpClassHints<"LinalgStructuredBase_Op", NamedOp<"region">.hints,
                   !listconcat(shapedDifferently, [ContractOp])>;
#else
def : OpClassHints<"LinalgStructuredBase_Op", NamedOp<"region">.hints,
                   shapedDifferently>;
#endif

def : OpHints<GenericOp, [
  RequiredHint<"outputs">, RequiredHint<"region">,
  ResultsFollow<"outputs", "result_tensors">,
  ScalarArguments<"region", "$inputs", "$outputs">]>;

#ifdef MLIR_22_OR_LATER
defvar mappedOutput = "$init";
#else
defvar mappedOutput = "{}";
#endif
def : OpHints<MapOp, [
  ResultsFollow<"init">, ScalarArguments<"mapper", "$inputs", mappedOutput>]>;

def : OpHints<ReduceOp, [
  RequiredHint<"inputs">, RequiredHint<"inits">,
  ResultsFollow<"inits">, ScalarArguments<"combiner", "$inputs", "$inits">]>;

foreach op = [TransposeOp, BroadcastOp] in
  def : OpHints<op, [
    ResultsFollow<"init">, ScalarArguments<"region", "$input", "$init">,
    NamedBody<"region", "2">]>;

def : OpHints<Linalg_SoftmaxOp, [ResultsFollow<"output">]>;

foreach op = [Linalg_WinogradFilterTransformOp, Linalg_WinogradInputTransformOp,
              Linalg_WinogradOutputTransformOp] in
  def : OpHints<op, [DefaultHint<"result", "$output.getType()">]>;

// MLIR's builders and its parser spell these maps out, though ODS has a default.
def StandardMaps : DefaultHint<"indexing_maps",
  "$_builder.getAffineMapArrayAttr($_op::getDefaultIndexingMaps($_ctxt))">;

#ifdef MLIR_20_OR_LATER
def : OpHints<MatmulOp, [StandardMaps]>;
#endif

#ifdef MLIR_21_OR_LATER
def : OpHints<BatchMatmulOp, [StandardMaps]>;
def : OpHints<BatchReduceMatmulOp, [StandardMaps]>;
def : OpHints<ContractOp, NamedOp<"combiner">.hints>;

def : OpHints<ElementwiseOp, [
  DefaultHint<"indexing_maps", [{
    $outputs.empty()
        ? ArrayAttr()
        : $_builder.getAffineMapArrayAttr($_op::getDefaultIndexingMaps(
              $inputs.size() + 1,
              mb::hints::rankOf($outputs.front().getType()), $_ctxt))
  }]>,
  NamedBody<"region",
    "mb::hints::numElementwiseOperands<ElementwiseCaseLimits>($kind.getValue())">]>;

def : OpClassHints<"Linalg_RelayoutOp", MixedInnerTiles>;
#endif

#ifdef MLIR_22_OR_LATER
class Transposed<string name, Op op, int numLoops, string maps>
    : SubclassHints<name, op, [DefaultHint<"indexing_maps",
        "mb::hints::projections($_builder, " # numLoops # ", {" # maps # "})">]>;

def : Transposed<"MatmulTransposeAOp", MatmulOp, 3, "{2, 0}, {2, 1}, {0, 1}">;
def : Transposed<"MatmulTransposeBOp", MatmulOp, 3, "{0, 2}, {1, 2}, {0, 1}">;
def : Transposed<"BatchMatmulTransposeAOp", BatchMatmulOp, 4,
                 "{0, 3, 1}, {0, 3, 2}, {0, 1, 2}">;
def : Transposed<"BatchMatmulTransposeBOp", BatchMatmulOp, 4,
                 "{0, 1, 3}, {0, 2, 3}, {0, 1, 2}">;
#endif

#endif // MLIR_BUILDERS_LINALG_TD
