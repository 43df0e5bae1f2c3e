// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_LLVM_TD
#define MLIR_BUILDERS_LLVM_TD

include "mlir-builders/Ops/LLVM.td"
include "SwitchHints.td"

def : DialectBuildersByName<"llvm", [
  "mlir-builders/Hints/LLVM.h", "mlir-builders/Hints/Switch.h"]>;

// The ops' files don't include the one that defines these.
foreach name = ["Label", "Metadata", "Token", "Void"] in
  def : GettableClass<"llvm", "LLVM" # name # "Type">;

def : HintsFor<"llvm.func", [
  BlockArgumentsHint<"body", "mb::hints::llvmParametersOf($function_type)">,
  EmptyIsUnsetHint<"arg_attrs">,
  AlsoTakesHint<"arg_attrs", "::llvm::ArrayRef<::mlir::DictionaryAttr>",
                "mb::hints::argumentAttributes($_builder, $0)">]>;

// To MLIR's builders, an alignment of 0 and an empty scope mean none.
foreach op = ["llvm.alloca", "llvm.atomicrmw", "llvm.cmpxchg", "llvm.load",
              "llvm.mlir.global", "llvm.store"] in
  def : HintsFor<op, [PlainValueHint<"alignment", "uint64_t",
    "$0 ? $_builder.getI64IntegerAttr($0) : nullptr">]>;

foreach op = ["llvm.atomicrmw", "llvm.cmpxchg", "llvm.fence", "llvm.load",
              "llvm.store"] in
  def : HintsFor<op, [PlainValueHint<"syncscope", "::llvm::StringRef",
    "$0.empty() ? nullptr : $_builder.getStringAttr($0)">]>;

def : HintsFor<"llvm.mlir.addressof", [
  ExtraFieldHint<"addrSpace", OptionalAttr<I32Attr>, "",
    "$_builder.getI32IntegerAttr($_old.getType().getAddressSpace())">,
  SymbolAttrHint<"global_name", "addr_space", "addrSpace">,
  DefaultHint<"res", "mb::hints::llvmPointerInto($_ctxt, $addrSpace)">]>;

foreach op = ["llvm.call", "llvm.invoke"] in
  def : HintsFor<op, [
    ExtraFieldHint<"calleeType", OptionalAttr<TypeAttr>, "",
                   "TypeAttr::get($_old.getCalleeFunctionType())">,
    SymbolAttrHint<"callee", "function_type", "calleeType">,
    DefaultHint<"var_callee_type", "mb::hints::ifVarArg($calleeType)">,
    DefaultHint<"result", "mb::hints::llvmResultOf($calleeType)">]>;

def : HintsFor<"llvm.switch",
  !listconcat(SwitchCases<"value">.hints, [EmptyIsUnsetHint<"branch_weights">])>;

def : HintsFor<"llvm.cond_br", [
  AlsoTakesHint<"branch_weights", "std::pair<uint32_t, uint32_t>", [{
    $_builder.getDenseI32ArrayAttr(
        {static_cast<int32_t>($0.first), static_cast<int32_t>($0.second)})
  }]>]>;

#ifdef MLIR_21_OR_LATER
def : HintsFor<"llvm.indirectbr", [
  GroupForEachCase<"successors", "indbr_operand_segments">]>;
#endif

// A number gets the result's type, while an attribute keeps its own.
class UntypedNumber<string type, code attribute>
    : AlsoTakesHint<"value", type, "mb::hints::markUntyped(" # attribute # ")">;

def : HintsFor<"llvm.mlir.constant", [
  UntypedNumber<"mb::hints::Integer", "$0.asAttribute($_ctxt)">,
  UntypedNumber<"bool", "$_builder.getI64IntegerAttr($0)">,
  UntypedNumber<"double", "$_builder.getF64FloatAttr($0)">,
  UntypedNumber<"::llvm::APInt",
    "IntegerAttr::get($_builder.getIntegerType($0.getBitWidth()), $0)">,
  AlsoTakesHint<"value", "::llvm::APFloat", "mb::hints::markUntyped($_builder, $0)">,
  DefaultHint<"res", "mb::typeOfAttribute($value)">,
  ConversionHint<"value", "mb::hints::typeIfUntyped($value, $res, $_emitError)">]>;

def : HintsFor<"llvm.shufflevector", [
  DefaultHint<"res", [{
    isCompatibleVectorType($v1.getType()) && !$mask.empty()
        ? mb::hints::resultFromMLIR<$_op>($v1, $v2, $mask) : Type()
  }]>]>;

def : HintsFor<"llvm.extractvalue", [
  DefaultHint<"res", "mb::hints::llvmMemberAt($container.getType(), $position)">]>;

// A value that selects a struct's member must become a constant index.
def : HintsFor<"llvm.getelementptr", [
  ExtraFieldHint<"staticIndices", OptionalAttr<DenseI64ArrayAttr>, "",
                 "mb::hints::llvmStaticIndicesOf($_old)">,
  MixedListHint<"mixedIndices", "staticIndices", "dynamicIndices">,
  DefaultHint<"rawConstantIndices", [{
    mb::hints::llvmRawIndices($elem_type, $staticIndices, $dynamicIndices, $_emitError)
  }]>,
  ConversionHint<"dynamicIndices", [{
    mb::hints::llvmIndicesLeft($rawConstantIndices, $staticIndices, $dynamicIndices)
  }]>,
  DefaultHint<"res", "mb::hints::llvmAddressFrom($base, $dynamicIndices)">]>;

def : HintsFor<"llvm.comdat", [EntryBlockHint<"body">]>;

// An initializer returns a value, although its op has no result.
def : HintsFor<"llvm.mlir.global", [NoImplicitTerminatorHint]>;
#ifdef MLIR_21_OR_LATER
def : HintsFor<"llvm.mlir.alias", [NoImplicitTerminatorHint]>;
#endif

#ifdef MLIR_20_OR_LATER
def : HintsFor<"llvm.mlir.global", [EmptyIsUnsetHint<"dbg_exprs">]>;

def : HintsFor<"llvm.intr.assume", [
  AlsoTakesHint<"op_bundle_tags", "::llvm::StringRef",
                "$_builder.getStrArrayAttr($0)">]>;
#endif

#ifdef MLIR_22_OR_LATER
// `align` is an attribute of the pointer, which is one of three arguments.
class AlignedPointer<int position> {
  list<BuilderHint> hints = [
    ExtraFieldHint<"align", OptionalAttr<I64Attr>>,
    DefaultHint<"arg_attrs",
      "mb::hints::llvmWithAlign({}, 3, " # position # ", $align)">,
    ConversionHint<"arg_attrs",
      "mb::hints::llvmWithAlign($arg_attrs, 3, " # position # ", $align)">,
  ];
}
def : HintsFor<"llvm.intr.masked.expandload", AlignedPointer<0>.hints>;
def : HintsFor<"llvm.intr.masked.compressstore", AlignedPointer<1>.hints>;
#endif

#endif // MLIR_BUILDERS_LLVM_TD
