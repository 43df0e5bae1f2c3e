// ODS that mlir-tblgen can't compile, so that test/OddDialect can't hold it, but
// for which there is a sound builder. op-errors.td has the rest.
// RUN: %generate %s > %t.h
// RUN: FileCheck %s < %t.h
// RUN: mlir-builder-gen -gen-manifest -I %S/Inputs %s | %python -c "import json, sys; \
// RUN:   [print(op['name'], *sorted(s['name'] + '!' * s['required'] for s in op['setters'])) \
// RUN:    for op in json.load(sys.stdin)['ops']]" \
// RUN:   | FileCheck %s --check-prefix=SETTERS --match-full-lines

include "Toy.td"

// SETTERS: toy.a class_! coAwait! errno_! loc_! new_! requires_! staticCast!
def A : ToyOp<"a", (ins I32:$new, I32:$Class, I32:$static_cast, I32:$co_await,
                        I32:$requires, I32:$errno, I32:$loc)>;

// SETTERS: toy.b operand! region result! successor!
def B : ToyOp<"b", (ins I32), (outs AnyType)> {
  let regions = (region AnyRegion);
  let successors = (successor AnySuccessor);
}

// A default that nothing can build leaves the attribute optional, as MLIR's
// verifier does.
// SETTERS: toy.c elements
// CHECK: Builds `toy.c`
// CHECK: Takes ::mlir::ElementsAttr. The default is `{}`.
def C : ToyOp<"c", (ins DefaultValuedAttr<ElementsAttr, "{}">:$elements)>;

// CHECK: namespace x::y::builders_detail
def D : ToyOp<"d"> { let cppNamespace = "x::y::"; }

// The same hint may reach an op twice, and the later one counts.
// SETTERS: toy.e extra x
class Extra<Attr attribute> {
  list<BuilderHint> hints = [ExtraFieldHint<"extra", attribute>,
                             FormerNameHint<"x", "old">];
}
class Shared : ToyOp<"e", (ins UnitAttr:$x)>;
def E : Shared;
def : OpClassHints<"Shared", Extra<I32Attr>.hints>;
def : OpHints<E, Extra<OptionalAttr<I32Attr>>.hints>;
