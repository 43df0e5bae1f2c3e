include "Arith.td"
def : OpHints<Arith_ConstantOp, [
  ConversionHint<"value", "$_builder.getIndexAttr(7)">]>;
