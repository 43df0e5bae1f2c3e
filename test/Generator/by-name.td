// The records that take names do what those that take references do.
// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: %generate %s -o named.h && %generate %s -DREFERENCES -o referred.h
// RUN: diff named.h referred.h && grep -q 'include "Toy.h"' named.h
// RUN: mlir-builder-gen -gen-manifest -I %S/Inputs %s | %setters \
// RUN:   | FileCheck %s --match-full-lines --implicit-check-not={{.}}
// RUN: %refuse --each-case %s | FileCheck %s --check-prefix=ERROR --implicit-check-not=error:

include "Toy.td"

class Family<string name, list<Trait> traits = []>
    : ToyOp<name, (ins Variadic<I32>:$items, OptionalAttr<I32Attr>:$item_count,
                       OptionalAttr<StrAttr>:$label), (outs), traits>;
def A : Family<"a">;
def B : Family<"b", [Commutative]>;

// Only the selected dialect gets builders.
def Other_Dialect : Dialect { let name = "other"; }
def Unselected : Op<Other_Dialect, "a">;

// A field's usual setter name is free once it has another, by which hints know it.
// CHECK: ::toy::A count! itemCount items label
// CHECK: ::toy::B itemCount items! label!
// CHECK: ::toy::Sub count! itemCount items! label
defvar own = [SetterNameHint<"item_count", "count">, RequiredHint<"count">,
              ExtraFieldHint<"itemCount", OptionalAttr<TypeAttr>>];
#ifdef REFERENCES
def : DialectBuilders<Toy_Dialect, ["Toy.h"]>;
def : OpHints<A, own>;
def : OpClassHints<"Family", [RequiredHint<"label">], [A]>;
def : TraitHints<Toy_Dialect, Commutative, [RequiredHint<"items">]>;
def : SubclassHints<"Sub", A, [RequiredHint<"items">]>;
#else
def : DialectBuildersByName<"toy", ["Toy.h"]>;
def : OpHintsByName<"toy.a", own>;
def : OpClassHints<"Family", [RequiredHint<"label">], [], ["toy.a"]>;
def : TraitHintsByName<"toy", "Commutative", [RequiredHint<"items">]>;
def : SubclassHintsByName<"Sub", "toy.a", [RequiredHint<"items">]>;
#endif

#ifdef CASE_NO_SUCH_OP
// ERROR: by-name.td:[[@LINE+1]]:{{.*}} error: hints name the op 'toy.z', which is not defined
def : OpHintsByName<"toy.z", []>;
#endif

#ifdef CASE_NO_SUCH_EXCEPTION
// ERROR: by-name.td:[[@LINE+1]]:{{.*}} error: hints name the op 'toy.z', which is not defined
def : OpClassHints<"Family", [], [], ["toy.z"]>;
#endif

#ifdef CASE_NO_SUCH_TRAIT
// ERROR: by-name.td:[[@LINE+1]]:{{.*}} error: hints name the trait 'Comutative', which is not defined
def : TraitHintsByName<"toy", "Comutative", []>;
#endif

#ifdef CASE_NO_SUCH_DIALECT
// ERROR: by-name.td:[[@LINE+1]]:{{.*}} error: hints name the dialect 'tyo', which is not defined
def : TraitHintsByName<"tyo", "Commutative", []>;
#endif

#ifdef CASE_NO_SUCH_BASE
// ERROR: by-name.td:[[@LINE+1]]:{{.*}} error: hints name the op 'toy.z', which is not defined
def : SubclassHintsByName<"Sub2", "toy.z", []>;
#endif

#ifdef CASE_RENAME_NO_FIELD
// ERROR: by-name.td:[[@LINE+1]]:{{.*}} error: {{.*}} names the field 'gone'
def : OpHints<B, [SetterNameHint<"gone", "other">]>;
#endif

#ifdef CASE_RENAME_TO_ANOTHER_FIELD
// ERROR: by-name.td:[[@LINE+1]]:{{.*}} error: {{.*}} another field has that name
def : OpHints<B, [SetterNameHint<"label", "items">]>;
#endif

#ifdef CASE_RENAME_TO_NO_IDENTIFIER
// ERROR: by-name.td:[[@LINE+1]]:{{.*}} error: {{.*}} which is not a valid C++ identifier
def : OpHints<B, [SetterNameHint<"label", "a b">]>;
#endif
