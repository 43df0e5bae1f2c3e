// A light header declares a setter's plain type as a ForwardDeclaration says.
// RUN: rm -rf %t && mkdir %t
// RUN: %generate %s -o %t/Toy.h -light-output=%t/LightToy.h
// RUN: FileCheck %s < %t/LightToy.h

include "Toy.td"
include "mlir-builders/Hints.td"

def A : ToyOp<"a", (ins I64Attr:$size)>;

// CHECK: namespace toy { struct Size; }
// CHECK: auto size({{.*}}::toy::Size
def : ForwardDeclaration<"::toy::Size", "namespace toy { struct Size; }">;
def : OpHints<A, [PlainValueHint<"size", "::toy::Size", "$_builder.getI64IntegerAttr($0.bytes)">]>;
