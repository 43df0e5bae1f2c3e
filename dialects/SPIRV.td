// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Hints for the spirv dialect: its hand-written types, default control flags, merge blocks, and the
// result types of memory and composite ops.

#ifndef MLIR_BUILDERS_SPIRV_TD
#define MLIR_BUILDERS_SPIRV_TD

include "mlir-builders/Ops/SPIRV.td"
include "SharedHints.td"
include "SwitchHints.td"

def : DialectBuildersByName<"spirv", [
  "mlir-builders/Hints/SPIRV.h", "mlir-builders/Hints/Switch.h"]>;

def : GettableClass<"spirv", "ArrayType",
  ["getElementType", "getNumElements", "getArrayStride"]>;
def : GettableClass<"spirv", "CooperativeMatrixType",
  ["getElementType", "getRows", "getColumns", "getScope", "getUse"]>;
def : GettableClass<"spirv", "ImageType",
  ["getElementType", "getDim", "getDepthInfo", "getArrayedInfo", "getSamplingInfo",
   "getSamplerUseInfo", "getImageFormat"]>;
def : GettableClass<"spirv", "MatrixType", ["getColumnType", "getNumColumns"]>;
def : GettableClass<"spirv", "PointerType", ["getPointeeType", "getStorageClass"]>;
def : GettableClass<"spirv", "RuntimeArrayType", ["getElementType", "getArrayStride"]>;
def : GettableClass<"spirv", "SampledImageType", ["getImageType"]>;
def : GettableClass<"spirv", "TensorArmType", ["getShape", "getElementType"]>;

def : ForwardDeclaration<"::mlir::spirv::VerCapExtAttr",
  "namespace mlir::spirv { class VerCapExtAttr; }">;

class NoControl<string fieldName, string enum> : DefaultHint<fieldName,
  enum # "Attr::get($_ctxt, " # enum # "::None)">;

class EmptyByDefault<string fieldName>
    : DefaultHint<fieldName, "$_builder.getArrayAttr({})">;

def : HintsFor<"spirv.module", [EntryBlockHint<"region">]>;

def : HintsFor<"spirv.func",
  FunctionArguments # [NoControl<"function_control", "FunctionControl">,
                       YieldHint<"body", ["spirv.Return", "spirv.ReturnValue"]>]>;

def : HintsFor<"spirv.FunctionCall", CalleeType # [
  DefaultHint<"return_value", [{
    mb::hints::onlyType(mb::hints::resultsOf(mb::hints::valueOf($calleeType)))
  }]>]>;

def : HintsFor<"spirv.EntryPoint", [EmptyByDefault<"interface">]>;
def : HintsFor<"spirv.ExecutionMode", [EmptyByDefault<"values">]>;

def MergeBlock : FinishRegionHint<"body",
  "mb::hints::addMergeBlock($_builder, $_loc, $_region);">;

def YieldToMerge : YieldHint<"body", ["spirv.mlir.merge"]>;

def : HintsFor<"spirv.mlir.loop", [
  NoControl<"loop_control", "LoopControl">, MergeBlock, YieldToMerge]>;
def : HintsFor<"spirv.mlir.selection", [
  NoControl<"selection_control", "SelectionControl">, MergeBlock, YieldToMerge]>;

def : HintsFor<"spirv.SpecConstantOperation", [
  DefaultHint<"result",
    "mb::hints::onlyType(mb::hints::yieldedTypes<YieldOp>($body))">]>;

def : HintsFor<"spirv.Constant", [
  DefaultHint<"constant", "mb::typeOfAttribute($value)">]>;

def : HintsFor<"spirv.mlir.addressof", [
  ExtraFieldHint<"variableType", OptionalAttr<TypeAttr>, "",
                 "TypeAttr::get($_old.getType())">,
  SymbolAttrHint<"variable", "type", "variableType">,
  DefaultHint<"pointer", "mb::hints::valueOf($variableType)">]>;

// The `Aligned` bit of the memory access needs the attribute, so neither can
// just be dropped.
foreach op = ["spirv.Load", "spirv.Store"] in
  def : HintsFor<op, [DescribesHint<"alignment", ["ptr"], "true">]>;
def : HintsFor<"spirv.CopyMemory", [
  DescribesHint<"alignment", ["target", "source"], "true">,
  DescribesHint<"source_alignment", ["source"], "true">]>;

def : HintsFor<"spirv.SpecConstantComposite", [
  PreconditionHint<"mb::hints::namesSpecConstants($_self, $constituents)",
                   "each constituent must name a spirv.SpecConstant">]>;

def : HintsFor<"spirv.CompositeConstruct", [
  PreconditionHint<"isa<CompositeType>($result)",
                   "its result must be one of SPIR-V's composite types">]>;

foreach op = ["FConvert", "SConvert", "UConvert", "INTEL.ConvertBF16ToF", "INTEL.ConvertFToBF16"] in
  def : HintsFor<"spirv." # op, [
    PreconditionHint<"$operand.getType().isIntOrFloat() == $result.isIntOrFloat()",
                     "its operand and its result must both be scalars, or neither">]>;

def : HintsFor<"spirv.Load", [DefaultHint<"value", "mb::hints::pointeeOf($ptr)">]>;

class AccessedPointer<string result>
    : DefaultHint<result, "mb::hints::accessedThrough($base_ptr, $indices)">;

def : HintsFor<"spirv.AccessChain", [
  RequiredHint<"indices">, IntegerOperandHint<"indices", I32, "spirv">,
  AccessedPointer<"component_ptr">]>;
def : HintsFor<"spirv.PtrAccessChain", [AccessedPointer<"result">]>;
def : HintsFor<"spirv.InBoundsPtrAccessChain", [AccessedPointer<"result">]>;

def : HintsFor<"spirv.CompositeExtract", [
  DefaultHint<"component", "mb::hints::extractedFrom($composite, $indices)">]>;
def : HintsFor<"spirv.CompositeInsert", [
  DefaultHint<"result", "$composite.getType()">]>;

// SPIR-V ignores the signedness of a matrix's element type: without these flags, it multiplies
// signed integers as unsigned ones. `inferSignedness(false)` builds the op without flags, which is
// also how `from` keeps such an op as it is.
def : HintsFor<"spirv.KHR.CooperativeMatrixMulAdd", [
  ExtraFieldHint<"inferSignedness", OptionalAttr<BoolAttr>, "", [{
    !$_old.getMatrixOperandsAttr() &&
            mb::hints::signednessFlags($_old.getA(), $_old.getB(), $_old.getC())
        ? $_builder.getBoolAttr(false)
        : BoolAttr()
  }]>,
  DefaultHint<"matrix_operands", [{
    $inferSignedness && !$inferSignedness.getValue()
        ? CooperativeMatrixOperandsKHRAttr()
        : mb::hints::signednessFlags($a, $b, $c)
  }]>]>;

def : HintsForClass<"SPIRV_ArithmeticExtendedBinaryOp", [
  DefaultHint<"result",
    "StructType::get({$operand1.getType(), $operand1.getType()})">]>;

foreach op = ["spirv.mlir.loop", "spirv.mlir.selection"] in
  def : HintsSince<21, op, "results", [
    DefaultHint<"results", "mb::hints::yieldedTypes<MergeOp>($body)">]>;

def : HintsSince<21, "spirv.FunctionCall", "arg_attrs",
  CallAttributes<["callee", "arguments"], ["callee", "return_value"]>.hints>;
foreach op = ["Load", "Store"] in
  def : HintsSince<21, "spirv.KHR.CooperativeMatrix" # op, "alignment", [
    DescribesHint<"alignment", ["pointer", "stride"], "true">]>;
def : HintsSince<21, "spirv.EXT.ConstantCompositeReplicate", "", [
  PreconditionHint<"mb::hints::hasTypedElements($value)",
                   "its value must be an attribute with a type, or an array of them">]>;

def : RenamedIn<"spirv.ImageDrefGather", "sampledimage", "sampled_image">;
def : RenamedIn<"spirv.ImageDrefGather", "imageoperands", "image_operands">;
def : RenamedIn<"spirv.Image", "sampledimage", "sampled_image">;

def : HintsSince<22, "spirv.ARM.Graph", "", [
  BlockArgumentsHint<"body", [{
    isa<GraphType>($function_type.getValue())
        ? cast<GraphType>($function_type.getValue()).getInputs()
        : ArrayRef<Type>()
  }]>,
  YieldHint<"body", ["spirv.ARM.GraphOutputs"]>]>;
def : HintsSince<22, "spirv.Switch", "", [
  GroupForEachCase<"targets">,
  PreconditionHint<"$literals || $targets.empty()", "its targets need 'literals'">,
  PlainValueHint<"literals", "::llvm::ArrayRef<int64_t>",
                 "mb::hints::caseVector($_builder, $0)">,
  ConversionHint<"literals",
    "mb::hints::retypeCases($literals, $selector.getType(), $_emitError)">]>;

def : HintsSince<22, "spirv.ARM.GraphEntryPoint", "", [EmptyByDefault<"interface">]>;

def : RenamedIn<"spirv.GlobalVariable", "builtin", "built_in">;

foreach op = [["Load", "Load"], ["Store", "Store"], ["Mad", "MulAdd"],
              ["WorkItemLength", "Length"]] in
  def : Succeeded<"spirv.INTEL.JointMatrix" # op[0], "spirv.KHR.CooperativeMatrix" # op[1]>;

let conditions = [Since<23, "spirv.Tosa.ArgMax">] in
def : HintsForClass<"SPIRV_TosaOp", [
  PreconditionHint<"::llvm::all_of($_self->getOperandTypes(), ::llvm::IsaPred<TensorArmType>)",
                   "each operand must be a !spirv.arm.tensor">]>;

#endif // MLIR_BUILDERS_SPIRV_TD
