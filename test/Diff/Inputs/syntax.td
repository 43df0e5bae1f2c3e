// Two releases of a dialect whose text form changes: the later one with -DNEW.

include "mlir/IR/AttrTypeBase.td"
include "mlir-builders/Hints.td"

def Toy : Dialect { let name = "toy"; let cppNamespace = "::toy"; }
class ToyOp<string mnemonic, dag fields, string format = "attr-dict"> : Op<Toy, mnemonic> {
  let arguments = fields;
  let assemblyFormat = format;
}

def Toy_OtherOp : ToyOp<"other", (ins OptionalAttr<I32Attr>:$tile_size)>;

#ifndef NEW
def Toy_LoopOp : ToyOp<"loop", (ins OptionalAttr<I32Attr>:$tile_size, UnitAttr:$fast)>;
def Toy_ToMemOp : ToyOp<"to_mem", (ins)>;
def Toy_SplatOp : ToyOp<"splat", (ins)>;
def Toy_CastOp : ToyOp<"cast", (ins I32:$x), "$x attr-dict">;
def Toy_ReadOp : ToyOp<"read", (ins I32:$source, UnitAttr:$a), "$source oilist(`a` $a) attr-dict">;
def Toy_Token : TypeDef<Toy, "Token"> { let mnemonic = "token"; }
#else
def Toy_LoopOp : ToyOp<"loop", (ins OptionalAttr<I32Attr>:$step_size)>;
def : OpHints<Toy_LoopOp, [FormerNameHint<"stepSize", "tileSize">]>;
def Toy_ToBufferOp : ToyOp<"to_buffer", (ins)>;
def : RenamedOpHint<"toy.to_mem", "toy.to_buffer">;
def Toy_CastOp : ToyOp<"cast", (ins I32:$x), "$x attr-dict `:` type($x)">;
def Toy_ReadOp : ToyOp<"read", (ins I32:$base, UnitAttr:$a, UnitAttr:$b, UnitAttr:$c),
                       "$base ` ` oilist(`a` $a | `b` $b) (`c` $c^)? attr-dict">;
def Toy_Token : TypeDef<Toy, "Token"> { let mnemonic = "handle"; }
#endif
