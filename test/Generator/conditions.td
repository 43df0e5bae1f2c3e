// Hints with conditions apply only where ODS has what they test for.
// RUN: mlir-builder-gen -gen-manifest -I %S/Inputs %s | %setters \
// RUN:   | FileCheck %s --match-full-lines

// A field that is due only in this version may not have arrived yet. In the next version, and in
// the project's own tests, it must be there.
// RUN: %generate %s -mlir-version=22 -o %t.h 2>&1 | count 0
// RUN: %generate %s -mlir-version=23 -o %t.h 2>&1 | FileCheck %s --check-prefix=LATER
// RUN: %refuse %s -mlir-version=22 -DMLIR_BUILDERS_STRICT_HINTS | FileCheck %s --check-prefix=STRICT
// LATER: warning: skipping RequiredHint<"late">
// STRICT: error: a hint for 'toy.b' names the field 'late'

include "Toy.td"
include "ShippedHints.td"

def A : ToyOp<"a", (ins Arg<I32>:$x)> { let extraClassDeclaration = "int getRank();"; }
def B : ToyOp<"b", (ins DefaultValuedAttr<I32Attr, "1">:$y)>;

class Mark<string name, list<HintCondition> all>
    : OpHints<A, [ExtraFieldHint<name, UnitAttr>]> { let conditions = all; }

// CHECK: ::toy::A declares hasConstraint hasField hasOp lacksField lacksOp x!
def : Mark<"hasOp", [IfOpHas<"toy.b">]>;
def : Mark<"hasField", [IfOpHas<"toy.a", "x">]>;
def : Mark<"hasConstraint", [IfOpHas<"toy.a", "x", "I32">]>;
def : Mark<"lacksOp", [IfOpLacks<"toy.c">]>;
def : Mark<"lacksField", [IfOpLacks<"toy.a", "y">]>;
def : Mark<"declares", [IfOpDeclares<"toy.a", "getRank()">]>;
def : Mark<"otherOp", [IfOpHas<"toy.c">]>;
def : Mark<"otherField", [IfOpHas<"toy.a">, IfOpHas<"toy.a", "y">]>;
def : Mark<"otherConstraint", [IfOpHas<"toy.a", "x", "I64">]>;
def : Mark<"otherText", [IfOpDeclares<"toy.b", "getRank()">]>;

def : HintsSince<22, "toy.b", "late", [RequiredHint<"late">]>;
