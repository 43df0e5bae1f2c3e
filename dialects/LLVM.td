// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Hints for the llvm dialect: the conveniences of MLIR's hand-written builders, such as inferred
// result types and plain numbers for constants, and the attributes that `from` drops when an
// operand changes.

#ifndef MLIR_BUILDERS_LLVM_TD
#define MLIR_BUILDERS_LLVM_TD

include "mlir-builders/Ops/LLVM.td"
include "SharedHints.td"
include "SwitchHints.td"

def : DialectBuildersByName<"llvm", [
  "mlir-builders/Hints/LLVM.h", "mlir-builders/Hints/Switch.h"]>;

// The ops' .td files don't include the file that defines these types.
foreach name = ["Label", "Metadata", "Token", "Void"] in
  def : GettableClass<"llvm", "LLVM" # name # "Type">;

def : ForwardDeclaration<"::mlir::LLVM::Linkage", [{
namespace mlir::LLVM {
namespace linkage { enum class Linkage : uint64_t; }
using linkage::Linkage;
}
}]>;

def : HintsFor<"llvm.func", [
  BlockArgumentsHint<"body", "mb::hints::llvmParametersOf($function_type)">,
  YieldHint<"body", ["llvm.return"]>,
  EmptyIsUnsetHint<"arg_attrs">,
  AlsoTakesHint<"arg_attrs", "::llvm::ArrayRef<::mlir::DictionaryAttr>",
                "mb::hints::argumentAttributes($_builder, $0)">]>;

// As in MLIR's builders, an alignment of 0 or an empty scope leaves the attribute unset.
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
  DescribesHint<"addrSpace", ["global_name"]>,
  DefaultHint<"res",
    "mb::hints::llvmAddressOf($global_name, $addrSpace, $_parent, $_emitError)">]>;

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

def : HintsSince<21, "llvm.indirectbr", "", [
  GroupForEachCase<"successors", "indbr_operand_segments">]>;

// A number gets the result's type, while an attribute keeps its own.
class UntypedNumber<string type, code attribute>
    : AlsoTakesHint<"value", type, "mb::hints::markUntyped(" # attribute # ")">;

def : HintsFor<"llvm.mlir.constant", [
  UntypedNumber<"mb::hints::Integer", "$0.asAttribute($_ctxt)">,
  UntypedNumber<"bool", "$_builder.getI64IntegerAttr($0)">,
  UntypedNumber<"double", "$_builder.getF64FloatAttr($0)">,
  AlsoTakesHint<"value", "::llvm::APInt", "mb::hints::markUntyped($_builder, $0)">,
  UntypedNumber<"::llvm::APSInt", "IntegerAttr::get($_ctxt, $0)">,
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
def : HintsSince<21, "llvm.mlir.alias", "", [NoImplicitTerminatorHint]>;

def : HintsSince<20, "llvm.mlir.global", "dbg_exprs", [EmptyIsUnsetHint<"dbg_exprs">]>;

def : HintsSince<20, "llvm.intr.assume", "op_bundle_tags", [
  AlsoTakesHint<"op_bundle_tags", "::llvm::StringRef",
                "$_builder.getStrArrayAttr($0)">]>;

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
def : HintsSince<22, "llvm.intr.masked.expandload", "arg_attrs", AlignedPointer<0>.hints>;
def : HintsSince<22, "llvm.intr.masked.compressstore", "arg_attrs", AlignedPointer<1>.hints>;

def : HintsFor<"llvm.alloca", [IntegerOperandHint<"arraySize", I64, "llvm">]>;
foreach op = ["llvm.extractelement", "llvm.insertelement"] in
  def : HintsFor<op, [IntegerOperandHint<"position", I64, "llvm">]>;

//===----------------------------------------------------------------------===//
// Attributes that `from` must not carry over to other operands
//===----------------------------------------------------------------------===//

class AliasAnalysis<list<string> address> {
  list<BuilderHint> hints = !foreach(
    name, ["access_groups", "alias_scopes", "noalias_scopes", "tbaa"],
    DescribesHint<name, address>);
}

// An atomic access is invalid without an alignment.
class AlignmentOfAccess<string type> : DescribesHint<"alignment", ["addr"],
  "($ordering && $ordering.getValue() != AtomicOrdering::not_atomic) || "
  "mb::hints::llvmIsUnderaligned($alignment, " # type # ")">;

def : HintsFor<"llvm.load", AliasAnalysis<["addr"]>.hints # [
  AlignmentOfAccess<"$res">, DescribesHint<"invariant">]>;
def : HintsFor<"llvm.store", AliasAnalysis<["addr"]>.hints # [
  AlignmentOfAccess<"$value.getType()">]>;
foreach op = ["llvm.atomicrmw", "llvm.cmpxchg"] in
  def : HintsFor<op, AliasAnalysis<["ptr"]>.hints # [
    DescribesHint<"alignment", ["ptr"],
                  "mb::hints::llvmIsUnderaligned($alignment, $val.getType())">]>;
foreach op = ["call", "intr.memcpy", "intr.memcpy.inline", "intr.memmove", "intr.memset"] in
  def : HintsFor<"llvm." # op, AliasAnalysis<[]>.hints>;

// These alignments can't be dropped, so the caller must set them again.
foreach op = ["gather", "scatter"] in
  def : HintsFor<"llvm.intr.masked." # op, [DescribesHint<"alignment", ["ptrs"], "true">]>;
foreach op = ["load", "store"] in
  def : HintsFor<"llvm.intr.masked." # op, [DescribesHint<"alignment", ["data"], "true">]>;

def : HintsSince<20, "llvm.intr.memset.inline", "", AliasAnalysis<[]>.hints>;
foreach op = ["llvm.load", "llvm.store"] in
  def : DescribesSince<20, op, "invariantGroup", ["addr"]>;
// In MLIR 19 these flags have no default, so they can't be dropped.
let conditions = [Since<20, "llvm.trunc", "overflowFlags">] in {
  foreach op = ["llvm.add", "llvm.mul", "llvm.shl", "llvm.sub"] in
    def : HintsFor<op, [DescribesHint<"overflowFlags">]>;
  def : HintsFor<"llvm.trunc", [DescribesHint<"overflowFlags", ["arg", "res"]>]>;
}
foreach op = ["llvm.ashr", "llvm.lshr", "llvm.sdiv", "llvm.udiv"] in
  def : DescribesSince<20, op, "isExact">;
foreach op = ["llvm.uitofp", "llvm.zext"] in
  def : DescribesSince<20, op, "nonNeg">;
def : DescribesSince<20, "llvm.or", "isDisjoint">;
foreach name = ["memory_effects", "no_unwind", "will_return"] in
  def : DescribesSince<20, "llvm.call", name, ["callee"]>;

defvar gepAddress = ["base", "dynamicIndices", "staticIndices", "rawConstantIndices",
                     "elem_type"];
def : DescribesSince<21, "llvm.getelementptr", "noWrapFlags", gepAddress>;
def : HintsIf<"llvm.getelementptr", "inbounds", [DescribesHint<"inbounds", gepAddress>]>;
foreach op = ["llvm.inttoptr", "llvm.load"] in
  def : DescribesSince<21, op, "dereferenceable">;
foreach op = ["llvm.call", "llvm.invoke"] in
  def : HintsSince<21, op, "arg_attrs",
    CallAttributes<["callee", "callee_operands"], ["callee", "result"]>.hints>;
def : HintsSince<21, "llvm.call_intrinsic", "arg_attrs",
  CallAttributes<["intrin", "args"], ["intrin", "results"]>.hints>;

foreach op = ["masked.compressstore", "masked.expandload", "memcpy", "memcpy.inline",
              "memmove", "memset", "memset.inline"] in
  def : HintsSince<22, "llvm.intr." # op, "arg_attrs", CallAttributes<[], []>.hints>;

#endif // MLIR_BUILDERS_LLVM_TD
