// The whole header of a small dialect. After a deliberate change, copy this
// test's %t.h over Inputs/golden.h.txt.
// RUN: %generate %s | sed -E 's/(MLIR|MAJOR !=) [0-9]+/\1 NN/g; s/0x[0-9a-f]+/HASH/; s/v[0-9a-f]{8}/vHASH/g; s/any non-token type/any type/' > %t.h
// RUN: diff -u %S/Inputs/golden.h.txt %t.h

include "Toy.td"
include "mlir/IR/AttrTypeBase.td"

def : DialectBuilders<Toy_Dialect, ["toy/Toy.h"]>;

def Toy_ScaleOp : ToyOp<"scale",
    (ins Arg<AnyType, "what to scale">:$input, Optional<Index>:$limit,
         DefaultValuedAttr<I32Attr, "2">:$factor, UnitAttr:$round_up),
    (outs AnyType:$result), [AllTypesMatch<["input", "result"]>]> {
  let summary = "multiplies by a constant";
  let description = [{
    Scales `input`:

        %1 = toy.scale %0
  }];
}

def Toy_SinOp : ToyOp<"sin", (ins F32:$angle), (outs F32:$result)> {
  let builders = [OpBuilder<(ins "float":$angle, CArg<"bool", "true">:$in_degrees)>];
}

def Toy_BoxType : TypeDef<Toy_Dialect, "Box"> {
  let typeName = "toy.box";
  let parameters = (ins "int":$size, OptionalParameter<"::mlir::Type">:$content);
}

def Toy_RepeatOp : ToyOp<"repeat", (ins Variadic<AnyType>:$inits),
                         (outs Variadic<AnyType>:$results)> {
  let regions = (region SizedRegion<1>:$do);
}

def : OpHints<Toy_RepeatOp, [
  DefaultHint<"results", "TypeRange($inits)">,
  BlockArgumentsHint<"do", "$results">,
  FormerNameHint<"inits", "args">]>;
