// ODS from which no builder can be made gets an error at the op.
// RUN: %refuse --each-case %s | FileCheck %s --implicit-check-not=error:

include "Toy.td"

#ifdef CASE_RESULT_NO_CONSTRAINT
// CHECK: op-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: the op 'A' has 'r' among its results, which is not a type constraint
def A : ToyOp<"a", (ins), (outs Toy_Dialect:$r)>;
#endif

#ifdef CASE_RESULT_ATTRIBUTE
// CHECK: op-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: the op 'A' has 'r' among its results, which is not a type constraint
def A : ToyOp<"a", (ins), (outs Res<I32Attr>:$r)>;
#endif

#ifdef CASE_ARGUMENT_NUMBER
// CHECK: op-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: the op 'A' has #1 among its arguments, which is not a type constraint, attribute or property
def A : ToyOp<"a", (ins I32, 3)>;
#endif

#ifdef CASE_ARGUMENT_UNSET
// CHECK: op-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: the op 'A' has 'x' among its arguments, which is not a
def A : ToyOp<"a", (ins Arg<?>:$x)>;
#endif

#ifdef CASE_REGION
// CHECK: op-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: the op 'A' has 'r' among its regions, which is not a region constraint
def A : ToyOp<"a"> { let regions = (region Toy_Dialect:$r); }
#endif

#ifdef CASE_SUCCESSOR
// CHECK: op-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: the op 'A' has 's' among its successors, which is not a successor constraint
def A : ToyOp<"a"> { let successors = (successor I32:$s); }
#endif

#ifdef CASE_VARIADIC_REGION_FIRST
// CHECK: op-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: only the last region can be variadic
def A : ToyOp<"a"> {
  let regions = (region VariadicRegion<AnyRegion>:$many, AnyRegion:$one);
}
#endif

#ifdef CASE_UNNAMED_ATTRIBUTE
// CHECK: op-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: the op 'A' has #0 among its arguments, but an attribute or a property needs a name
def A : ToyOp<"a", (ins I32Attr)>;
#endif

#ifdef CASE_PROPERTY_WITHOUT_TYPE
// CHECK: op-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: the op 'A' has 'p' among its arguments, a property without a storage type
def A : ToyOp<"a", (ins Property<>:$p)>;
#endif

#ifdef CASE_UNSET_TRAIT
// CHECK: op-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: the op 'A' has a trait that is unset
def A : ToyOp<"a", (ins), (outs), [TraitList<[?]>]>;
#endif

#ifdef CASE_UNSET_DERIVED_ATTRIBUTE
// CHECK: op-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: the op 'A' leaves the derived attribute 'd' unset
def A : ToyOp<"a"> { DerivedAttr d = ?; }
#endif

#ifdef CASE_ANONYMOUS
// CHECK: op-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: 'toy.a' has the C++ class name '{{[0-9]+}}', which is not a valid identifier
def : ToyOp<"a">;
#endif

#ifdef CASE_KEYWORD_CLASS
// CHECK: op-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: 'toy.a' has the C++ class name 'new', which is not a valid identifier
def Toy_new : ToyOp<"a">;
#endif

#ifdef CASE_NAMESPACE
// CHECK: op-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: 'toy.a' has the C++ namespace 'a b', which is not a valid namespace
def A : ToyOp<"a"> { let cppNamespace = "a b"; }
#endif

#ifdef CASE_SAME_CLASS
def X_A : ToyOp<"a">;
// CHECK: op-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: two ops have the C++ class '::toy::A'
def Y_A : ToyOp<"b">;
// CHECK: op-errors.td:[[@LINE-3]]:{{[0-9]+}}: note: the other one is here
#endif

#ifdef CASE_SAME_NAME
def A : ToyOp<"a">;
// CHECK: op-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: two ops have the name 'toy.a'
def B : ToyOp<"a">;
#endif

#ifdef CASE_ALIKE_ONCE_CAMEL_CASED
// CHECK: op-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: the fields 'a_b' and 'aB' of 'toy.a' would both have the setter 'aB'; rename one
def A : ToyOp<"a", (ins I32:$a_b, I32Attr:$aB)>;
#endif

#ifdef CASE_ALIKE_ONCE_ESCAPED
// CHECK: op-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: the fields 'build' and 'build_' of 'toy.a' would both have the setter 'build_'
def A : ToyOp<"a", (ins I32:$build, I32:$build_)>;
#endif

#ifdef CASE_KEYWORD_ATTRIBUTE
// CHECK: op-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: the attribute 'class' of 'toy.a' has the name of a C++ keyword
def A : ToyOp<"a", (ins I32Attr:$class)>;
#endif

#ifdef CASE_KEYWORD_PROPERTY
// CHECK: op-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: the property 'wchar_t' of 'toy.a' has the name of a C++ keyword
def A : ToyOp<"a", (ins Property<"int">:$wchar_t)>;
#endif

#ifdef CASE_OPERANDS_WITHOUT_SEGMENTS
// CHECK: op-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: 'toy.a' has several optional or variadic operands, so it needs AttrSizedOperandSegments or SameVariadicOperandSize
def A : ToyOp<"a", (ins Variadic<I32>:$x, Optional<I32>:$y)>;
#endif

#ifdef CASE_RESULTS_WITHOUT_SEGMENTS
// CHECK: op-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: 'toy.a' has several optional or variadic results, so it needs AttrSizedResultSegments or SameVariadicResultSize
def A : ToyOp<"a", (ins), (outs Variadic<I32>:$x, Optional<I32>:$y)>;
#endif

#ifdef CASE_GROUPS_WITHOUT_SIZES
// CHECK: op-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: 'toy.a' has no attribute 'sizes' for the groups of 'x'
def A : ToyOp<"a", (ins VariadicOfVariadic<I32, "sizes">:$x)>;
#endif

#ifdef CASE_GROUPS_WITH_WRONG_SIZES
// CHECK: op-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: the groups of 'x' in 'toy.a' need a DenseI32ArrayAttr of their own, which 'n' isn't
def A : ToyOp<"a", (ins VariadicOfVariadic<I32, "n">:$x, I32Attr:$n)>;
#endif

#ifdef CASE_GROUPS_SHARING_SIZES
// CHECK: op-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: the groups of 'y' in 'toy.a' need a DenseI32ArrayAttr of their own
def A : ToyOp<"a", (ins VariadicOfVariadic<I32, "n">:$x, DenseI32ArrayAttr:$n,
                        VariadicOfVariadic<I32, "n">:$y)>;
#endif

#ifdef CASE_GROUPS_OF_RESULTS
// CHECK: op-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: 'VariadicOfVariadic' results are currently not supported
def A : ToyOp<"a", (ins), (outs VariadicOfVariadic<I32, "n">:$r)>;
#endif

#ifdef CASE_TOO_MANY_REQUIRED
// CHECK: op-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: 'toy.a' has 65 required fields, but a builder supports at most 64
def A : ToyOp<"a", !dag(ins, !listsplat(I32, 64), ?), (outs AnyType)>;
#endif
