// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Ops for every kind of hint. HintedHints.td has the hints.

include "mlir/IR/BuiltinAttributeInterfaces.td"
include "mlir/IR/OpBase.td"
include "mlir/IR/RegionKindInterface.td"

def Hinted_Dialect : Dialect {
  let name = "hinted";
  let cppNamespace = "::hinted";
  let hasConstantMaterializer = 1;
}

class Hinted_Op<string mnemonic, list<Trait> traits = []>
    : Op<Hinted_Dialect, mnemonic, traits>;

def Hinted_ConstantOp
    : Hinted_Op<"constant", [AllTypesMatch<["value", "result"]>]> {
  let arguments = (ins TypedAttrInterface:$value);
  let results = (outs AnyType:$result);
}

def Hinted_ZeroOp : Hinted_Op<"zero", [AllTypesMatch<["value", "result"]>]> {
  let arguments = (ins TypedAttrInterface:$value);
  let results = (outs AnyType:$result);
}

def Hinted_YieldOp : Hinted_Op<"yield", [Terminator]> {
  let arguments = (ins Variadic<AnyType>:$values);
}

def Hinted_PackOp : Hinted_Op<"pack"> {
  let arguments = (ins Variadic<AnyType>:$items, I64Attr:$count, I64Attr:$twice);
  let results = (outs AnyType:$tuple);
}

def Hinted_WindowOp : Hinted_Op<"window"> {
  let arguments = (ins
    Index:$axis, AnyType:$padding, Variadic<Index>:$sizes,
    DenseI64ArrayAttr:$static_sizes);
}

def Hinted_LiteralOp : Hinted_Op<"literal"> {
  let arguments = (ins
    AnyAttr:$value, OptionalAttr<DenseI64ArrayAttr>:$shape, OptionalAttr<APIntAttr>:$bits);
}

def Hinted_NamedOp : Hinted_Op<"named"> {
  let results = (outs AnyType:$result);
}

def Hinted_UseOp : Hinted_Op<"use"> {
  let arguments = (ins FlatSymbolRefAttr:$symbol, OptionalAttr<I32Attr>:$seen);
}

def Hinted_MapOp : Hinted_Op<"map", [
    AllTypesMatch<["input", "result"]>,
    SingleBlockImplicitTerminator<"YieldOp">]> {
  let arguments = (ins AnyType:$input);
  let results = (outs AnyType:$result);
  let regions = (region SizedRegion<1>:$mapper);
}

def Hinted_CasesOp : Hinted_Op<"cases", [NoTerminator]> {
  let arguments = (ins Variadic<AnyType>:$keys);
  let regions = (region SizedRegion<1>:$common, VariadicRegion<AnyRegion>:$arms);
}

def Hinted_MeasureOp
    : Hinted_Op<"measure", [SingleBlockImplicitTerminator<"YieldOp">]> {
  let arguments = (ins I64Attr:$length, I64Attr:$twice);
  let regions = (region SizedRegion<1>:$content);
}

def Hinted_PutOp : Hinted_Op<"put"> {
  let arguments = (ins
    AnyType:$element, AnyType:$container, OptionalAttr<I64Attr>:$alignment, StrAttr:$owner);
}

// Ops that share hints, through their class or their trait.
class Hinted_RankedOp<string mnemonic, list<Trait> traits = []>
    : Hinted_Op<mnemonic, traits> {
  let arguments = (ins OptionalAttr<I32Attr>:$rank);
}
def Hinted_ByClassOp : Hinted_RankedOp<"by_class">;
def Hinted_ByTraitOp : Hinted_RankedOp<"by_trait", [Commutative]>;
def Hinted_ByOpOp : Hinted_RankedOp<"by_op", [Commutative]>;
def Hinted_ExceptedOp : Hinted_RankedOp<"excepted", [Commutative]>;
