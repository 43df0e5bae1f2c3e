// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_LLVM_TD
#define MLIR_BUILDERS_LLVM_TD

include "mlir/Dialect/LLVMIR/LLVMOps.td"
include "mlir/Dialect/LLVMIR/LLVMIntrinsicOps.td"
include "SwitchHints.td"

def : DialectBuilders<LLVM_Dialect, [
  "mlir/Dialect/LLVMIR/LLVMDialect.h",
  "mlir-builders/detail/hints/LLVM.h",
  "mlir-builders/detail/hints/Switch.h"]>;

def : OpHints<LLVM_LLVMFuncOp, [
  BlockArgumentsHint<"body", "mb::hints::llvmParametersOf($function_type)">]>;

foreach op = [LLVM_CallOp, LLVM_InvokeOp] in
  def : OpHints<op, [
    ExtraFieldHint<"calleeType", OptionalAttr<TypeAttr>, "",
                   "TypeAttr::get($_old.getCalleeFunctionType())">,
    SymbolAttrHint<"callee", "function_type", "calleeType">,
    DefaultHint<"var_callee_type", "mb::hints::ifVarArg($calleeType)">,
    DefaultHint<"result", "mb::hints::llvmResultOf($calleeType)">]>;

def : OpHints<LLVM_SwitchOp, SwitchCases<"value">.hints>;

def : OpHints<LLVM_ConstantOp, [
  DefaultHint<"res", "mb::typeOfAttribute($value)">]>;

def : OpHints<LLVM_ExtractValueOp, [
  DefaultHint<"res", "mb::hints::llvmMemberAt($container.getType(), $position)">]>;

def : OpHints<LLVM_GEPOp, [
  DefaultHint<"rawConstantIndices", [{
    $_builder.getDenseI32ArrayAttr(
        SmallVector<int32_t>($dynamicIndices.size(), $_op::kDynamicIndex))
  }]>,
  DefaultHint<"res", "mb::hints::llvmAddressFrom($base, $dynamicIndices)">]>;

def : OpHints<LLVM_ComdatOp, [EntryBlockHint<"body">]>;

// An initializer returns a value, although its op has no result.
def : OpHints<LLVM_GlobalOp, [NoImplicitTerminatorHint]>;
#ifdef MLIR_21_OR_LATER
def : OpHints<LLVM_AliasOp, [NoImplicitTerminatorHint]>;
#endif

#endif // MLIR_BUILDERS_LLVM_TD
