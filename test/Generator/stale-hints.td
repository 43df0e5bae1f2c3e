// Shipped hints that don't match their op are skipped with a warning,
// and the caller gives what they would have computed.
// RUN: %generate %s -o %t.h 2> %t.warnings
// RUN: FileCheck %s --check-prefix=WARN --implicit-check-not=warning: < %t.warnings

// A build makes several outputs of one file, so only the header's has the warnings.
// RUN: mlir-builder-gen -gen-manifest -I %S/Inputs %s -o %t.json 2>&1 | count 0
// RUN: %setters < %t.json | FileCheck %s --match-full-lines --implicit-check-not={{.}}

include "Toy.td"

class Old { int newestTestedMLIR = 18; }
class OldHints<string op, list<BuilderHint> hints> : OpHintsByName<op, hints>, Old;

// WARN-DAG: stale-hints.td:[[@LINE+1]]:{{.*}} warning: skipping {{.*}} the op 'toy.gone', which is not defined
def : OldHints<"toy.gone", [RequiredHint<"x">, RequiredHint<"y">]>;

// WARN-DAG: stale-hints.td:[[@LINE+1]]:{{.*}} warning: skipping {{.*}} the op class 'GoneOp', which is not defined
def : OpClassHints<"GoneOp", [RequiredHint<"x">]>, Old;

// WARN-DAG: stale-hints.td:[[@LINE+1]]:{{.*}} warning: skipping {{.*}} the trait 'Gone', which is not defined
def : TraitHintsByName<"toy", "Gone", [RequiredHint<"x">]>, Old;

// WARN-DAG: stale-hints.td:[[@LINE+1]]:{{.*}} warning: skipping {{.*}} no op of 'toy' has the trait
def : TraitHintsByName<"toy", "Commutative", [RequiredHint<"x">]>, Old;

// Another dialect's header speaks of its own.
def : OldHints<"other.gone", [RequiredHint<"x">]>;

// The code reads a field that is gone. A variadic would silently be empty, so
// it is required. The op's other hint stays.
// CHECK: ::toy::A in! outs! size
def A : ToyOp<"a", (ins I32:$in, I32Attr:$size), (outs Variadic<AnyType>:$outs)>;
// WARN-DAG: stale-hints.td:[[@LINE+1]]:{{.*}} warning: skipping DefaultHint<"outs"> on this MLIR: {{.*}}toy.a{{.*}}input
def : OldHints<"toy.a", [DefaultHint<"outs", "$input.getType()">,
                         DefaultHint<"size", "$_builder.getI32IntegerAttr(1)">]>;

// The target was renamed, so each field that it might be is required.
// CHECK: ::toy::B flavour known rest! types!
def B : ToyOp<"b", (ins Variadic<I32>:$rest, OptionalAttr<I32Attr>:$known,
                        DefaultValuedAttr<I32Attr, "1">:$flavour),
              (outs Variadic<AnyType>:$types)>;
// WARN-DAG: warning: skipping DefaultHint<"outs"> {{.*}}toy.b{{.*}} names the field 'outs'
def : OldHints<"toy.b", [DefaultHint<"outs", "$_builder.getIndexType()">,
                         DefaultHint<"known", "$_builder.getI32IntegerAttr(1)">]>;

// ODS now has the attribute that a hint declared, and the setter stays.
// CHECK: ::toy::C label!
def C : ToyOp<"c", (ins StrAttr:$label)>;
// WARN-DAG: warning: skipping UndeclaredAttrHint<"label"> {{.*}} which the op already has
def : OldHints<"toy.c", [UndeclaredAttrHint<"label", StrAttr>]>;

// ODS has taken the name of an extra setter. What read it goes too, and so does
// the other extra setter, which nothing would read. That is one warning.
// CHECK: ::toy::D count outs!
def D : ToyOp<"d", (ins OptionalAttr<I32Attr>:$count), (outs Variadic<AnyType>:$outs)>;
// WARN-DAG: warning: skipping ExtraFieldHint<"count"> (and with it DefaultHint<"outs">, ExtraFieldHint<"element">) on
def : OldHints<"toy.d", [
  ExtraFieldHint<"count", I64Attr>, ExtraFieldHint<"element", TypeAttr>,
  DefaultHint<"outs", "SmallVector<Type>($count.getInt(), $element.getValue())">]>;

// One warning serves all the ops of a class, and an op that suits keeps the hint.
// CHECK: ::toy::E other!
// CHECK: ::toy::F other!
// CHECK: ::toy::G flag items!
class Family<string name, dag inputs> : ToyOp<name, inputs>;
def E : Family<"e", (ins I32:$other)>;
def F : Family<"f", (ins I32:$other)>;
def G : Family<"g", (ins Variadic<I32>:$items, UnitAttr:$flag)>;
// WARN-DAG: warning: skipping RequiredHint<"items"> {{.*}}toy.e{{.*}} (likewise for 1 more)
def : OpClassHints<"Family", [RequiredHint<"items">], [], ["toy.gone"]>, Old;

// The region whose body a hint made was renamed.
// CHECK: ::toy::H combiner!
def H : ToyOp<"h"> { let regions = (region AnyRegion:$combiner); }
// WARN-DAG: warning: skipping BodyHint<"region"> {{.*}}toy.h
def : OldHints<"toy.h", [BodyHint<"region", "fill($_block);">]>;

// A default for a field that only a hint declared can't have moved to another.
// CHECK: ::toy::I count extra! note
def I : ToyOp<"i", (ins OptionalAttr<I32Attr>:$count, OptionalAttr<StrAttr>:$note)>;
// WARN-DAG: warning: skipping DefaultHint<"extra"> {{.*}}toy.i
def : OldHints<"toy.i", [UndeclaredAttrHint<"extra", OptionalAttr<I32Attr>>,
                         DefaultHint<"extra", "$gone">]>;

// A subclass would build another op without its hint, so it has no builder.
// CHECK: ::toy::Sound flag items
// WARN-DAG: warning: skipping the builder of {{.*}}Stale on this MLIR
def : SubclassHintsByName<"Stale", "toy.g", [DefaultHint<"gone", "1">]>, Old;
def : SubclassHintsByName<"Sound", "toy.g", [DefaultHint<"items", "zeros()">]>, Old;
// WARN-DAG: warning: skipping {{.*}} the op 'toy.base', which is not defined
def : SubclassHintsByName<"Orphan", "toy.base", []>, Old;
