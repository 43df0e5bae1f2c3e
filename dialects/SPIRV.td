// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_SPIRV_TD
#define MLIR_BUILDERS_SPIRV_TD

include "mlir/Dialect/SPIRV/IR/SPIRVOps.td"
include "SharedHints.td"
include "SwitchHints.td"

def : DialectBuilders<SPIRV_Dialect, [
  "mlir/Dialect/SPIRV/IR/SPIRVDialect.h", "mlir/Dialect/SPIRV/IR/SPIRVOps.h",
  "mlir-builders/detail/hints/SPIRV.h", "mlir-builders/detail/hints/Switch.h"]>;

class NoControl<string fieldName, string enum> : DefaultHint<fieldName,
  enum # "Attr::get($_ctxt, " # enum # "::None)">;

class EmptyByDefault<string fieldName>
    : DefaultHint<fieldName, "$_builder.getArrayAttr({})">;

def : OpHints<SPIRV_ModuleOp, [EntryBlockHint<"region">]>;

def : OpHints<SPIRV_FuncOp,
  FunctionArguments # [NoControl<"function_control", "FunctionControl">]>;

def : OpHints<SPIRV_FunctionCallOp, CalleeType # [
  DefaultHint<"return_value", [{
    mb::hints::onlyType(mb::hints::resultsOf(mb::hints::valueOf($calleeType)))
  }]>]>;

def : OpHints<SPIRV_EntryPointOp, [EmptyByDefault<"interface">]>;
def : OpHints<SPIRV_ExecutionModeOp, [EmptyByDefault<"values">]>;

def MergeBlock : FinishRegionHint<"body",
  "mb::hints::addMergeBlock($_builder, $_loc, $_region);">;

def : OpHints<SPIRV_LoopOp, [NoControl<"loop_control", "LoopControl">, MergeBlock]>;
def : OpHints<SPIRV_SelectionOp, [
  NoControl<"selection_control", "SelectionControl">, MergeBlock]>;

def : OpHints<SPIRV_SpecConstantOperationOp, [
  DefaultHint<"result",
    "mb::hints::onlyType(mb::hints::yieldedTypes<YieldOp>($body))">]>;

def : OpHints<SPIRV_ConstantOp, [
  DefaultHint<"constant", "mb::typeOfAttribute($value)">]>;

def : OpHints<SPIRV_AddressOfOp, [
  ExtraFieldHint<"variableType", OptionalAttr<TypeAttr>, "",
                 "TypeAttr::get($_old.getType())">,
  SymbolAttrHint<"variable", "type", "variableType">,
  DefaultHint<"pointer", "mb::hints::valueOf($variableType)">]>;

def : OpHints<SPIRV_LoadOp, [DefaultHint<"value", "mb::hints::pointeeOf($ptr)">]>;

class AccessedPointer<string result>
    : DefaultHint<result, "mb::hints::accessedThrough($base_ptr, $indices)">;

def : OpHints<SPIRV_AccessChainOp, [
  RequiredHint<"indices">, AccessedPointer<"component_ptr">]>;
def : OpHints<SPIRV_PtrAccessChainOp, [AccessedPointer<"result">]>;
def : OpHints<SPIRV_InBoundsPtrAccessChainOp, [AccessedPointer<"result">]>;

def : OpHints<SPIRV_CompositeExtractOp, [
  DefaultHint<"component", "mb::hints::extractedFrom($composite, $indices)">]>;
def : OpHints<SPIRV_CompositeInsertOp, [
  DefaultHint<"result", "$composite.getType()">]>;

def : OpClassHints<"SPIRV_ArithmeticExtendedBinaryOp", [
  DefaultHint<"result",
    "StructType::get({$operand1.getType(), $operand1.getType()})">]>;

#ifdef MLIR_21_OR_LATER
foreach op = [SPIRV_LoopOp, SPIRV_SelectionOp] in
  def : OpHints<op, [
    DefaultHint<"results", "mb::hints::yieldedTypes<MergeOp>($body)">]>;

def : Renamed<SPIRV_ImageDrefGatherOp, "sampledimage", "sampled_image">;
def : Renamed<SPIRV_ImageDrefGatherOp, "imageoperands", "image_operands">;
def : Renamed<SPIRV_ImageOp, "sampledimage", "sampled_image">;
#endif

#ifdef MLIR_22_OR_LATER
def : OpHints<SPIRV_GraphARMOp, [
  BlockArgumentsHint<"body", [{
    isa<GraphType>($function_type.getValue())
        ? cast<GraphType>($function_type.getValue()).getInputs()
        : ArrayRef<Type>()
  }]>]>;
def : OpHints<SPIRV_SwitchOp, [
  GroupForEachCase<"targets">,
  PlainValueHint<"literals", "::llvm::ArrayRef<int64_t>",
                 "mb::hints::caseVector($_builder, $0)">,
  ConversionHint<"literals",
    "mb::hints::retypeCases($literals, $selector.getType(), $_emitError)">]>;

def : OpHints<SPIRV_GraphEntryPointARMOp, [EmptyByDefault<"interface">]>;

def : Renamed<SPIRV_GlobalVariableOp, "builtin", "built_in">;
#endif

#endif // MLIR_BUILDERS_SPIRV_TD
