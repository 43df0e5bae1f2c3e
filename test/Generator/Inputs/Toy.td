// A dialect to which each test adds its own ops.

#ifndef TOY_TD
#define TOY_TD

include "mlir/IR/OpBase.td"
include "mlir-builders/Hints.td"

def Toy_Dialect : Dialect {
  let name = "toy";
  let cppNamespace = "::toy";
}

class ToyOp<string mnemonic, dag inputs = (ins), dag outputs = (outs),
            list<Trait> traits = []> : Op<Toy_Dialect, mnemonic, traits> {
  let arguments = inputs;
  let results = outputs;
}

#endif // TOY_TD
