// Two releases of the dialects toy and box: the later one with -DNEW.

include "mlir-builders/Hints.td"

def Toy : Dialect { let name = "toy"; let cppNamespace = "::acme::toy"; }
def Box : Dialect { let name = "box"; let cppNamespace = "::acme::box"; }

class ToyOp<string mnemonic, dag fields> : Op<Toy, mnemonic> { let arguments = fields; }
class BoxOp<string mnemonic, dag fields> : Op<Box, mnemonic> { let arguments = fields; }

def Toy_KeptOp : ToyOp<"kept", (ins I32:$x)>;
def Box_KeptOp : BoxOp<"kept", (ins I32:$x)>;

#ifndef NEW

def Toy_DefaultOp : ToyOp<"default", (ins DefaultValuedAttr<I32Attr, "1">:$step,
    DefaultValuedAttr<I64Attr, "::std::max(1, 2)">:$respelled,
    DefaultValuedStrAttr<StrAttr, "a b">:$text, OptionalAttr<I32Attr>:$limit)>;
def Toy_FormerOp : ToyOp<"former", (ins I32:$x, F32:$y, I1:$z)>;
def : OpHints<Toy_FormerOp, [FormerNameHint<"x", "dropped">, FormerNameHint<"y", "stays">,
                             FormerNameHint<"z", "taken">]>;
def Toy_GuessOp : ToyOp<"guess", (ins I32:$lhs, I32:$rhs, UnitAttr:$fast)>;
def Toy_HintedOp : ToyOp<"hinted", (ins I32:$source, I32Attr:$same, I32Attr:$other)>;
def : OpHints<Toy_HintedOp, [DefaultHint<"same", "widthOf($source)">,
                             DefaultHint<"other", "widthOf($source)">]>;
def Toy_KeptFastOp : ToyOp<"kept_fast", (ins)>;
def Toy_MoveOp : ToyOp<"move", (ins I32:$x, I32:$y)>;
def Toy_NeedOp : ToyOp<"need", (ins OptionalAttr<I32Attr>:$now, I32Attr:$once)>;
def Toy_NormaliseOp : ToyOp<"normalise", (ins F32:$x)>;
def Toy_OldClassOp : ToyOp<"class", (ins)>;
def Toy_RetypeOp : ToyOp<"retype", (ins I32Attr:$text, I64Attr:$narrow, I32:$constant,
    I32:$real, I32:$either, I32:$many, TypeAttr:$anything)>;
def Toy_ReuseOp : ToyOp<"reuse", (ins I32:$base, Index:$indices, F32:$index_vec)>;
def Toy_SpelledOp : ToyOp<"old_spelling", (ins)>;
def Toy_SwapOp : ToyOp<"swap", (ins I32:$a, I32:$b)>;
def Toy_YieldOp : ToyOp<"yield", (ins I32:$a, I32:$b)>;

#else

def Toy_DefaultOp : ToyOp<"default", (ins DefaultValuedAttr<I32Attr, "2">:$step,
    DefaultValuedAttr<I64Attr, "std::max(1,2)">:$respelled,
    DefaultValuedStrAttr<StrAttr, "ab">:$text, DefaultValuedAttr<I32Attr, "8">:$limit)>;
def Toy_FormerOp : ToyOp<"former", (ins I32:$x, F32:$y, I1:$z, UnitAttr:$taken)>;
def : OpHints<Toy_FormerOp, [FormerNameHint<"y", "stays">]>;
def Toy_FreshOp : ToyOp<"fresh", (ins)>;
def Toy_GuessOp : ToyOp<"guess", (ins I32:$left, I32:$right)>;
def Toy_HintedOp : ToyOp<"hinted", (ins I32:$base, I32Attr:$same, I32Attr:$other)>;
def : OpHints<Toy_HintedOp, [DefaultHint<"same", "widthOf($base)">,
                             DefaultHint<"other", "heightOf($base)">,
                             FormerNameHint<"base", "source">]>;
def Box_MoveOp : BoxOp<"move", (ins I32:$x, I32:$z)>;
def Toy_NeedOp : ToyOp<"need", (ins I32Attr:$now, OptionalAttr<I32Attr>:$once, I32:$extra)>;
def Toy_NormalizeOp : ToyOp<"normalize", (ins F32:$x)>;
def Toy_NewClassOp : ToyOp<"class", (ins)>;
def Toy_RetypeOp : ToyOp<"retype", (ins StrAttr:$text, I32Attr:$narrow, F32:$real,
    AnyTypeOf<[I32, F32]>:$either, Variadic<I32>:$many, I32Attr:$constant, TypeAttr:$anything)>;
def Toy_ReuseOp : ToyOp<"reuse", (ins I32:$base, Index:$offsets, F32:$indices)>;
def Toy_SpelledOp : ToyOp<"new_spelling", (ins)>;
def Toy_SwapOp : ToyOp<"swap", (ins I32:$b, I32:$a)>;
def Box_YieldOp : BoxOp<"yield", (ins Variadic<F32>:$values)>;

#endif
