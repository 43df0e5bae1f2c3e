// Ops share a generated class only where all that it says is true of each.
// RUN: %generate %s | FileCheck %s

include "Toy.td"

// The usual name for the shared builder is taken by the next op's.
// CHECK-LABEL: //===--- A ---===//
// CHECK: /// `toy.a`, `toy.b`{{$}}
// CHECK: struct {{.*}} ALikeLikeBuilder
// CHECK: "toy.a: missing required operand 'x'"
def A : ToyOp<"a", (ins I32:$x)> {
  let builders = [OpBuilder<(ins "Value":$x)>];
}

// The comment on its setter has another constraint.
// CHECK-LABEL: //===--- ALike ---===//
// CHECK: struct {{.*}} ALikeBuilder
def ALike : ToyOp<"a_like", (ins F32:$x)>;

// CHECK-LABEL: //===--- B ---===//
// CHECK-NOT: struct {{.*}}Builder
// CHECK: Its setters are in `ALikeLikeBuilder`.
// CHECK: "toy.b: missing required operand 'x'"
def B : ToyOp<"b", (ins I32:$x)> {
  let builders = [OpBuilder<(ins "Value":$x)>];
}

// The warning about a former name says which op it is.
// CHECK-LABEL: //===--- C ---===//
// CHECK: struct {{.*}} CBuilder
// CHECK: "toy.c: 'old' is now 'x'"
// CHECK-LABEL: //===--- D ---===//
// CHECK: struct {{.*}} DBuilder
// CHECK: "toy.d: 'old' is now 'x'"
class Renamed<string name> : ToyOp<name, (ins I32:$x)> {
  let builders = [OpBuilder<(ins "Kind":$kind)>];
}
def C : Renamed<"c">;
def D : Renamed<"d">;
def : OpClassHints<"Renamed", [FormerNameHint<"x", "old">]>;

// Each class may have a `Kind` of its own, while `Value` is always MLIR's.
// CHECK: struct ALikeLikeOverloads {
// CHECK: struct ACreatorSpec : ALikeLikeOverloads
// CHECK: struct BCreatorSpec : ALikeLikeOverloads
// CHECK: struct COverloads : ::toy::C {
// CHECK: struct DOverloads : ::toy::D {
