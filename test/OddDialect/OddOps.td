// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Ops of every awkward shape that mlir-tblgen can compile. They have no hints.

include "mlir/IR/BuiltinAttributeInterfaces.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"
include "mlir/IR/RegionKindInterface.td"
include "mlir/Interfaces/InferTypeOpInterface.td"

def Odd_Dialect : Dialect {
  let name = "odd";
  let cppNamespace = "::outer::middle::odd";
}

class Odd_Op<string mnemonic, list<Trait> traits = []>
    : Op<Odd_Dialect, mnemonic, traits>;

// Holds whatever a test builds.
def Odd_ScopeOp : Odd_Op<"scope", [IsolatedFromAbove, NoTerminator]> {
  let regions = (region AnyRegion:$content);
}

// Its constraint calls a function that only Dialects.cpp declares.
def Odd_LadleOp : Odd_Op<"ladle", [TypesMatchWith<"", "soup", "spoonful",
    "::llvm::cast<::mlir::ShapedType>($_self).getElementType()">]> {
  let arguments = (ins Type<CPred<"::isSoup($_self)">, "a soup">:$soup);
  let results = (outs AnyType:$spoonful);
}

// Its inference reads the region's terminator unchecked.
def Odd_StewOp : Odd_Op<"stew", [DeclareOpInterfaceMethods<InferTypeOpInterface>]> {
  let results = (outs AnyType:$dish);
  let regions = (region SizedRegion<1>:$recipe);
}

// mlir-tblgen's inference reads the wrong operands of these two.
def Odd_ElementOp : Odd_Op<"element", [TypesMatchWith<"", "whole", "part",
    "::llvm::cast<::mlir::ShapedType>($_self).getElementType()">]> {
  let arguments = (ins Variadic<AnyType>:$before, AnyShaped:$whole);
  let results = (outs AnyType:$part);
}
def Odd_TupleOp : Odd_Op<"tuple", [TypesMatchWith<"", "parts", "whole",
    "::mlir::TupleType::get($_ctxt, ::mlir::TypeRange($_self))">]> {
  let arguments = (ins Variadic<AnyType>:$parts);
  let results = (outs AnyType:$whole);
}

def Odd_NumbersOp : Odd_Op<"numbers"> {
  let arguments = (ins
    OptionalAttr<SI8Attr>:$sig, OptionalAttr<UI8Attr>:$uns,
    OptionalAttr<I8Attr>:$any, OptionalAttr<SI64Attr>:$wide,
    OptionalAttr<TypedSignlessIntegerAttrBase<I<4>, "uint8_t", "i4">>:$nibble,
    OptionalAttr<TypedArrayAttrBase<SI8Attr, "si8s">>:$sigs,
    OptionalAttr<F32Attr>:$real, OptionalAttr<DenseF32ArrayAttr>:$reals);
}

def Odd_StopOp : Odd_Op<"stop", [Terminator]>;

//===----------------------------------------------------------------------===//
// Operands and results
//===----------------------------------------------------------------------===//

def Odd_InterleavedOp : Odd_Op<"interleaved", [AttrSizedOperandSegments]> {
  let arguments = (ins
    Optional<AnyType>:$before, Variadic<AnyType>:$first,
    Optional<AnyType>:$between, AnyType:$single, Variadic<AnyType>:$second,
    Optional<AnyType>:$after);
}

def Odd_SameSizeOp
    : Odd_Op<"same_size", [SameVariadicOperandSize, SameVariadicResultSize]> {
  let arguments = (ins
    Variadic<AnyType>:$left, AnyType:$middle, Variadic<AnyType>:$right);
  let results = (outs Variadic<AnyType>:$low, Variadic<AnyType>:$high);
}

def Odd_GroupsOp : Odd_Op<"groups", [AttrSizedOperandSegments]> {
  let arguments = (ins
    Optional<AnyType>:$lead, VariadicOfVariadic<AnyType, "sizes">:$groups,
    DenseI32ArrayAttr:$sizes);
}

def Odd_ResultSegmentsOp
    : Odd_Op<"result_segments", [AttrSizedResultSegments]> {
  let results = (outs
    Variadic<AnyType>:$head, I1:$flag, Optional<Index>:$count,
    Variadic<AnyType>:$tail);
}

def Odd_UnnamedOp : Odd_Op<"unnamed", [NoTerminator]> {
  let arguments = (ins AnyType, Variadic<AnyType>);
  let results = (outs AnyType, AnyType:$result0);
  let regions = (region AnyRegion);
}

def Odd_NothingOp : Odd_Op<"nothing">;

// As many required fields as a builder can check.
def Odd_WidestOp : Odd_Op<"widest"> {
  let arguments = !dag(ins, !listsplat(AnyType, 64),
                       !foreach(i, !range(64), "v" # i));
}

// More fields than a builder's usual block has room for.
def Odd_CrowdedOp : Odd_Op<"crowded"> {
  let arguments = !con(!dag(ins, !listsplat(UnitAttr, 100),
                            !foreach(i, !range(100), "flag" # i)),
                       (ins Variadic<AnyType>:$rest));
}

//===----------------------------------------------------------------------===//
// Result types
//===----------------------------------------------------------------------===//

class Inferring<string mnemonic, list<Trait> traits = []>
    : Odd_Op<mnemonic,
             traits # [DeclareOpInterfaceMethods<InferTypeOpInterface>]>;

// Its result has the type of the first of `chosen`.
def Odd_InferFromSegmentsOp
    : Inferring<"infer_from_segments", [AttrSizedOperandSegments]> {
  let arguments = (ins Variadic<AnyType>:$skipped, Variadic<AnyType>:$chosen);
  let results = (outs AnyType:$result);
}

// It has `count` integer results of `width` bits.
def Odd_InferFromPropertiesOp : Inferring<"infer_from_properties"> {
  let arguments = (ins
#ifdef MLIR_20_OR_LATER
    I64Prop:$count,
#else
    IntProperty<"int64_t">:$count,
#endif
    DefaultValuedAttr<I32Attr, "8">:$width);
  let results = (outs Variadic<AnyType>:$integers);
}

def Odd_FollowsOp : Odd_Op<"follows", [AllTypesMatch<["last", "result"]>]> {
  let arguments = (ins Variadic<AnyType>:$leading, AnyType:$last);
  let results = (outs AnyType:$result);
}

def Odd_TransformsOp : Odd_Op<"transforms", [
    TypesMatchWith<"is a tuple of the input", "input", "tuple",
                   "::mlir::TupleType::get($_ctxt, $_self)">,
    AllTypesMatch<["tuple", "again"]>, AllTypesMatch<["seed", "seeded"]>]> {
  let arguments = (ins TypedAttrInterface:$seed, AnyType:$input);
  let results = (outs AnyType:$again, AnyType:$tuple, AnyType:$seeded);
}

// MLIR infers nothing for an op that has an optional result.
def Odd_MaybeTokenOp
    : Odd_Op<"maybe_token", [AllTypesMatch<["input", "output"]>]> {
  let arguments = (ins AnyType:$input);
  let results = (outs AnyType:$output, Optional<Index>:$token);
}

//===----------------------------------------------------------------------===//
// Attributes and properties
//===----------------------------------------------------------------------===//

def Odd_Shade : I32EnumAttr<"Shade", "a shade", [
    I32EnumAttrCase<"Light", 0>, I32EnumAttrCase<"Dark", 1>]> {
  let cppNamespace = "::outer::middle::odd";
}

def Odd_AttributesOp : Odd_Op<"attributes"> {
  let arguments = (ins
    OptionalAttr<Odd_Shade>:$shade,
    OptionalAttr<SI8Attr>:$tiny,
    OptionalAttr<I32Attr>:$signless,
    OptionalAttr<UI64Attr>:$huge,
    OptionalAttr<F32Attr>:$real,
    ConfinedAttr<OptionalAttr<IndexAttr>, [IntNonNegative]>:$confined,
    OptionalAttr<DenseBoolArrayAttr>:$bits,
    OptionalAttr<I32ElementsAttr>:$elements,
    OptionalAttr<IndexListArrayAttr>:$nested,
    OptionalAttr<StrArrayAttr>:$texts,
    OptionalAttr<FlatSymbolRefArrayAttr>:$symbols,
    OptionalAttr<AnyAttrOf<[I32Attr, StrAttr]>>:$either);
  DerivedAttr derived = DerivedAttr<"int", "return 1;",
                                    "$_builder.getI32IntegerAttr($_self)">;
}

// No value makes one. mlir-tblgen can't compile a default that has no call at
// all, so this has a call that makes only the default.
def Odd_OpaqueAttr : Attr<CPred<"true">> {
  let storageType = "::mlir::Attribute";
  let returnType = "bool";
  let convertFromStorage = "static_cast<bool>($_self)";
  let constBuilderCall = "$_builder.getUnitAttr()";
}

def Odd_DefaultsOp : Odd_Op<"defaults"> {
  let arguments = (ins
    DefaultValuedAttr<I32Attr, "7">:$stored,
    DefaultValuedOptionalAttr<I32Attr, "9">:$implied,
    DefaultValuedStrAttr<StrAttr, "*/">:$text,
    DefaultValuedOptionalAttr<DenseI64ArrayAttr, "{}">:$list,
    DefaultValuedAttr<Odd_OpaqueAttr, "{}">:$opaque);
}

// A property that is kept in a C array, as MLIR 19's ArrayProperty is.
class CArray<int size> : Property<"int64_t[" # size # "]"> {
  let interfaceType = "::llvm::ArrayRef<int64_t>";
  let assignToStorage = "::llvm::copy($_value, $_storage)";
#ifdef MLIR_20_OR_LATER
  let convertToAttribute =
      "return ::mlir::DenseI64ArrayAttr::get($_ctxt, $_storage);";
#endif
  let hashProperty = "::llvm::hash_value(::llvm::ArrayRef($_storage))";
  let writeToMlirBytecode = "(void)$_storage";
  let readFromMlirBytecode = "(void)$_storage;";
}

def Odd_ArraysOp : Odd_Op<"arrays"> {
  let arguments = (ins CArray<1>:$fits_in_word, CArray<3>:$larger);
}

#ifdef MLIR_20_OR_LATER
def Odd_PropertiesOp : Odd_Op<"properties"> {
  let arguments = (ins
    I32Prop:$small,
    StringProp:$text,
    IntArrayProp<I64Prop>:$numbers,
    DefaultValuedProp<ArrayProp<StringProp>, "{}", "{}">:$words,
    OptionalProp<I64Prop>:$maybe,
    OptionalProp<StringProp>:$maybe_text,
    UnitProp:$unit,
    DefaultValuedProp<I64Prop, "5">:$five,
    DefaultValuedProp<BoolProp, "true">:$yes);
}
#endif

//===----------------------------------------------------------------------===//
// Regions and successors
//===----------------------------------------------------------------------===//

def Odd_KeywordsOp
    : Odd_Op<"keywords", [SingleBlockImplicitTerminator<"StopOp">]> {
  let regions = (region
    SizedRegion<1>:$if, AnyRegion:$else, VariadicRegion<AnyRegion>:$case);
}

def Odd_JumpOp : Odd_Op<"jump", [Terminator]> {
  let successors = (successor
    AnySuccessor:$fallback, VariadicSuccessor<AnySuccessor>:$targets);
}

//===----------------------------------------------------------------------===//
// Names and prose
//===----------------------------------------------------------------------===//

// MLIR's own builders don't compile with these names.
class Awkward<string mnemonic> : Odd_Op<mnemonic> {
  let skipDefaultBuilders = 1;
  let builders = [OpBuilder<(ins), [{ (void)0; }]>];
}

def Odd_ReservedOp : Awkward<"reserved"> {
  let arguments = (ins
    AnyType:$build, AnyType:$try_build, AnyType:$all_operands,
    OptionalAttr<I32Attr>:$build_or_fold, UnitAttr:$buildAndReplace,
    UnitAttr:$discardable_attr, UnitAttr:$all_result_types);
}

// Named as the op, and as what the builders and the rebuild pass call their
// own members, template parameters, locals and namespaces.
def Odd_ClashOp : Awkward<"clash"> {
  let arguments = (ins
    AnyType:$clash, AnyType:$ClashOp, AnyType:$Spec, AnyType:$Missing,
    AnyType:$Editing, AnyType:$Next, AnyType:$value, AnyType:$copy,
    AnyType:$store, AnyType:$words, AnyType:$complete, AnyType:$mb,
    AnyType:$std, AnyType:$rebuild, UnitAttr:$ods_draft, UnitAttr:$check,
    UnitAttr:$k_info, UnitAttr:$fields, UnitAttr:$op);
}

// These have no fields, since mlir-tblgen 19 puts their checks out of reach.
def Odd_ElsewhereOp : Odd_Op<"elsewhere"> {
  let cppNamespace = "::outer::elsewhere";
}

def Odd_GlobalOp : Odd_Op<"global"> {
  let cppNamespace = "";
}

def Odd_ThreeDOp : Odd_Op<"3d.point"> {
  let summary = "ends a comment */ and \"quotes\" in größe ✓";
  let description = [{
    */ #error "this is text" /* R"( ??/ {0} $0 日本語
    #include <nothing>
  }];
  let arguments = (ins Arg<AnyType, "*/ \"é\"">:$x_3d, UnitAttr:$is_2D);
}
