// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_LLVM_TD
#define MLIR_BUILDERS_LLVM_TD

include "mlir-builders/Ops/LLVM.td"
include "SwitchHints.td"

def : DialectBuildersByName<"llvm", [
  "mlir-builders/Hints/LLVM.h", "mlir-builders/detail/hints/Switch.h"]>;

def : HintsFor<"llvm.func", [
  BlockArgumentsHint<"body", "mb::hints::llvmParametersOf($function_type)">]>;

foreach op = ["llvm.call", "llvm.invoke"] in
  def : HintsFor<op, [
    ExtraFieldHint<"calleeType", OptionalAttr<TypeAttr>, "",
                   "TypeAttr::get($_old.getCalleeFunctionType())">,
    SymbolAttrHint<"callee", "function_type", "calleeType">,
    DefaultHint<"var_callee_type", "mb::hints::ifVarArg($calleeType)">,
    DefaultHint<"result", "mb::hints::llvmResultOf($calleeType)">]>;

def : HintsFor<"llvm.switch", SwitchCases<"value">.hints>;

def : HintsFor<"llvm.mlir.constant", [
  DefaultHint<"res", "mb::typeOfAttribute($value)">]>;

def : HintsFor<"llvm.extractvalue", [
  DefaultHint<"res", "mb::hints::llvmMemberAt($container.getType(), $position)">]>;

def : HintsFor<"llvm.getelementptr", [
  DefaultHint<"rawConstantIndices", [{
    $_builder.getDenseI32ArrayAttr(
        SmallVector<int32_t>($dynamicIndices.size(), $_op::kDynamicIndex))
  }]>,
  DefaultHint<"res", "mb::hints::llvmAddressFrom($base, $dynamicIndices)">]>;

def : HintsFor<"llvm.comdat", [EntryBlockHint<"body">]>;

// An initializer returns a value, although its op has no result.
def : HintsFor<"llvm.mlir.global", [NoImplicitTerminatorHint]>;
#ifdef MLIR_21_OR_LATER
def : HintsFor<"llvm.mlir.alias", [NoImplicitTerminatorHint]>;
#endif

#endif // MLIR_BUILDERS_LLVM_TD
