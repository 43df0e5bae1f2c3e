// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// A dialect that keeps attributes out of properties, where MLIR allows that.

include "mlir/IR/OpBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"

def Bare_Dialect : Dialect {
  let name = "bare";
  let cppNamespace = "bare";
#ifndef MLIR_23_OR_LATER
  let usePropertiesForAttributes = 0;
#endif
}

def Bare_GroupsOp : Op<Bare_Dialect, "groups"> {
  let arguments = (ins
    VariadicOfVariadic<AnyType, "sizes">:$groups, DenseI32ArrayAttr:$sizes,
    StrAttr:$label, UnitAttr:$flag, DefaultValuedAttr<I32Attr, "7">:$stored);
}

// Its result is an integer of `width` bits for each of `counted`.
def Bare_InferOp : Op<Bare_Dialect, "infer",
                      [DeclareOpInterfaceMethods<InferTypeOpInterface>]> {
  let arguments = (ins
    Variadic<AnyType>:$counted, DefaultValuedAttr<I32Attr, "8">:$width);
  let results = (outs AnyType:$result);
}

// A native property takes the attributes along, where inference looks for them.
def Bare_NativeOp : Op<Bare_Dialect, "native",
                       [DeclareOpInterfaceMethods<InferTypeOpInterface>]> {
  let arguments = (ins
#ifdef MLIR_20_OR_LATER
    I64Prop:$count,
#else
    IntProperty<"int64_t">:$count,
#endif
    I32Attr:$width);
  let results = (outs AnyType:$result);
}

// What mlir-tblgen 22 writes for segments out of properties doesn't compile.
#ifndef MLIR_22_OR_LATER
def Bare_SegmentsOp : Op<Bare_Dialect, "segments",
                         [AttrSizedOperandSegments, AttrSizedResultSegments]> {
  let arguments = (ins Optional<AnyType>:$lead, Variadic<AnyType>:$rest);
  let results = (outs Variadic<AnyType>:$head, Variadic<AnyType>:$tail);
}
#endif
