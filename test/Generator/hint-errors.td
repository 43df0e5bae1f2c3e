// A hint that doesn't suit its op gets an error where the hint is.
// RUN: %refuse --each-case %s | FileCheck %s --implicit-check-not=error:

include "Toy.td"

def A : ToyOp<"a",
    (ins I32:$one, Variadic<I32>:$many, VariadicOfVariadic<I32, "sizes">:$groups,
         DenseI32ArrayAttr:$sizes, I32Attr:$number, DenseI64ArrayAttr:$list,
         FlatSymbolRefAttr:$symbol, Property<"int">:$native),
    (outs AnyType:$out), [AttrSizedOperandSegments]> {
  let regions = (region AnyRegion:$body, VariadicRegion<AnyRegion>:$arms);
}

#ifdef CASE_NO_SUCH_OP
// CHECK: hint-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: Variable not defined: 'B'
def : OpHints<B, []>;
#endif

#ifdef CASE_NO_SUCH_CLASS
// CHECK: hint-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: hints name the op class 'ToyOpp', which is not defined
def : OpClassHints<"ToyOpp", []>;
#endif

#ifdef CASE_NO_OP_CLASS
// CHECK: hint-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: hints name the class 'Attr', from which no op derives
def : OpClassHints<"Attr", []>;
#endif

#ifdef CASE_NO_OP_HAS_THE_TRAIT
// CHECK: hint-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: these hints are unused: no op of 'toy' has the trait
def : TraitHints<Toy_Dialect, Commutative, []>;
#endif

#ifdef CASE_UNSET_TRAIT
// CHECK: hint-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: these hints name no trait
def : TraitHints<Toy_Dialect, ?, []>;
#endif

#ifdef CASE_NO_TARGET
// CHECK: hint-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: these hints don't say which ops they are for
def : BuilderHintSet<[]>;
#endif

#ifdef CASE_NO_KIND
// CHECK: hint-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: unknown kind of hint
def : OpHints<A, [BuilderHint<"one">]>;
#endif

#ifdef CASE_NO_SUCH_FIELD
// CHECK: hint-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: a hint for 'toy.a' names the field 'two', which the op doesn't have; it has one, many, groups, sizes, number, list, symbol, native, out, body, arms
def : OpHints<A, [RequiredHint<"two">]>;
#endif

#ifdef CASE_NO_SUCH_FIELD_BY_CLASS
// CHECK: hint-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: a hint for 'toy.a' names the field 'two'
def : OpClassHints<"ToyOp", [RequiredHint<"two">]>;
#endif

#ifdef CASE_WRONG_KIND
// CHECK: hint-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: a hint for 'toy.a' names the operand 'one', to which this kind of hint doesn't apply
def : OpHints<A, [EntryBlockHint<"one">]>;
#endif

#ifdef CASE_GROUP_SIZES
// CHECK: hint-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: a hint for 'toy.a' names 'sizes', which the builder fills in itself
def : OpHints<A, [RequiredHint<"sizes">]>;
#endif

#ifdef CASE_REQUIRED_VARIADIC_REGION
// CHECK: hint-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: a hint for 'toy.a' requires the variadic region 'arms'
def : OpHints<A, [RequiredHint<"arms">]>;
#endif

#ifdef CASE_NO_CODE
// CHECK: hint-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: a hint for 'toy.a' has no code for 'number'
def : OpHints<A, [DefaultHint<"number", " ">]>;
#endif

#ifdef CASE_UNKNOWN_PLACEHOLDER
// CHECK: hint-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: code for 'toy.a' uses '$two', which is neither a field of the op nor a placeholder
def : OpHints<A, [DefaultHint<"number", "$two">]>;
#endif

#ifdef CASE_PLACEHOLDER_OF_ANOTHER_KIND
// CHECK: hint-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: code for 'toy.a' uses '$_block'
def : OpHints<A, [DefaultHint<"number", "$_block">]>;
#endif

#ifdef CASE_READS_PROPERTY
// CHECK: hint-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: code for 'toy.a' uses '$native', but hints cannot read native properties or variadic regions
def : OpHints<A, [DefaultHint<"number", "$native">]>;
#endif

#ifdef CASE_READS_VARIADIC_REGION
// CHECK: hint-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: code for 'toy.a' uses '$arms', but hints cannot read
def : OpHints<A, [DefaultHint<"number", "$arms">]>;
#endif

#ifdef CASE_INSERTER_IN_BODY
// CHECK: hint-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: a hint for 'toy.a' uses '$_inserter', which is only available in a DefaultHint or a ConversionHint
def : OpHints<A, [BodyHint<"body", "$_inserter;">]>;
#endif

#ifdef CASE_INSERTER_IN_FROM
// CHECK: hint-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: a hint for 'toy.a' uses '$_inserter'
def : OpHints<A, [ExtraFieldHint<"x", I32, "", "$_inserter">]>;
#endif

#ifdef CASE_DEFAULT_GROUPS
// CHECK: hint-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: a hint for 'toy.a' gives a default to a variadic-of-variadic
def : OpHints<A, [DefaultHint<"groups", "x">]>;
#endif

#ifdef CASE_OPERAND_FROM_REGION
// CHECK: hint-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: a hint for 'toy.a' computes the operand 'one' from a region
def : OpHints<A, [DefaultHint<"one", "$body">]>;
#endif

#ifdef CASE_OPERAND_FROM_REGION_INDIRECTLY
// CHECK: hint-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: a hint for 'toy.a' computes the operand 'one' from a region
def : OpHints<A, [DefaultHint<"one", "$out">, DefaultHint<"out", "$body">]>;
#endif

#ifdef CASE_CYCLE
// CHECK: hint-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: the defaults of 'toy.a' depend on each other: 'out' needs 'list' needs 'out'
def : OpHints<A, [DefaultHint<"out", "$list">, DefaultHint<"list", "$out">]>;
#endif

#ifdef CASE_CYCLE_OF_ONE
// CHECK: hint-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: the defaults of 'toy.a' depend on each other: 'out' needs 'out'
def : OpHints<A, [DefaultHint<"out", "$out">]>;
#endif

#ifdef CASE_CONVERTED_RESULT
// CHECK: hint-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: a hint for 'toy.a' names the result type 'out', to which
def : OpHints<A, [ConversionHint<"out", "x">]>;
#endif

#ifdef CASE_PLAIN_WITHOUT_CODE
// CHECK: hint-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: a hint for 'toy.a' needs both a C++ type and code for 'number'
def : OpHints<A, [PlainValueHint<"number", "int", "">]>;
#endif

#ifdef CASE_PLAIN_READS_FIELD
// CHECK: hint-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: a hint for 'toy.a' uses '$one', but only $0, $_builder and $_ctxt are available here
def : OpHints<A, [PlainValueHint<"number", "int", "$one">]>;
#endif

#ifdef CASE_ALSO_TAKES_ON_AN_OPERAND
// CHECK: hint-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: a hint for 'toy.a' names the operand 'one', to which
def : OpHints<A, [AlsoTakesHint<"one", "int", "$0">]>;
#endif

#ifdef CASE_ALSO_TAKES_AFTER_SYMBOL
// CHECK: hint-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: a hint for 'toy.a' gives 'symbol' both a SymbolAttrHint and an AlsoTakesHint
def : OpHints<A, [SymbolAttrHint<"symbol", "a", "number">, AlsoTakesHint<"symbol", "int", "$0">]>;
#endif

#ifdef CASE_ALSO_TAKES_BEFORE_SYMBOL
// CHECK: hint-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: a hint for 'toy.a' gives 'symbol' both a SymbolAttrHint and an AlsoTakesHint
def : OpHints<A, [AlsoTakesHint<"symbol", "int", "$0">, SymbolAttrHint<"symbol", "a", "number">]>;
#endif

#ifdef CASE_EMPTY_UNSETS_REQUIRED
// CHECK: hint-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: a hint for 'toy.a' lets an empty list unset 'list', which is not an optional attribute that takes a list
def : OpHints<A, [EmptyIsUnsetHint<"list">]>;
#endif

#ifdef CASE_MIXED_HALVES
// CHECK: hint-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: a hint for 'toy.a' mixes 'number' and 'many', which must be a DenseI64ArrayAttr and a variadic operand
def : OpHints<A, [MixedListHint<"mixed", "number", "many">]>;
#endif

#ifdef CASE_MIXED_NAME_TAKEN
// CHECK: hint-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: a hint for 'toy.a' adds the setter 'one', but that name is already used for the field 'one'
def : OpHints<A, [MixedListHint<"one", "list", "many">]>;
#endif

#ifdef CASE_MIXED_NAME
// CHECK: hint-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: a hint for 'toy.a' adds the setter 'a b', which is not a valid C++ identifier
def : OpHints<A, [MixedListHint<"a b", "list", "many">]>;
#endif

#ifdef CASE_INTEGER_GROUPS
def Grouped : ToyOp<"grouped", (ins VariadicOfVariadic<I32, "sizes">:$groups,
                                    DenseI32ArrayAttr:$sizes)>;
// CHECK: hint-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: a hint for 'toy.grouped' lets 'groups' take an integer, but it is a variadic-of-variadic
def : OpHints<Grouped, [IntegerOperandHint<"groups", I32>]>;
#endif

#ifdef CASE_INTEGER_TYPE
// CHECK: hint-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: a hint for 'toy.a' gives 'one' a constant whose type is not a buildable integer or index type
def : OpHints<A, [IntegerOperandHint<"one", F32>]>;
#endif

#ifdef CASE_DECLARED_ALREADY
// CHECK: hint-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: a hint for 'toy.a' declares 'number', which the op already has
def : OpHints<A, [UndeclaredAttrHint<"number", I32Attr>]>;
#endif

#ifdef CASE_DECLARED_NAME
// CHECK: hint-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: a hint for 'toy.a' declares 'a.b', which is not a valid C++ identifier
def : OpHints<A, [UndeclaredAttrHint<"a.b", I32Attr>]>;
#endif

#ifdef CASE_DECLARED_NAME_IN_IR
// CHECK: hint-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: a hint for 'toy.a' declares 'x', but gives it no name in the IR
def : OpHints<A, [UndeclaredAttrHint<"x", I32Attr, "">]>;
#endif

#ifdef CASE_DECLARED_DEFAULT
// CHECK: hint-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: MLIR won't apply the default of 'x'; give it in a DefaultHint
def : OpHints<A, [UndeclaredAttrHint<"x", DefaultValuedAttr<I32Attr, "1">>]>;
#endif

#ifdef CASE_DECLARED_UNSET
// CHECK: hint-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: the new field 'x' must be an attribute
def : OpHints<A, [UndeclaredAttrHint<"x", ?>]>;
#endif

#ifdef CASE_EXTRA_REGION
// CHECK: hint-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: the new field 'x' must be an attribute, or a single, optional or variadic operand
def : OpHints<A, [ExtraFieldHint<"x", AnyRegion>]>;
#endif

#ifdef CASE_EXTRA_FOR_NOTHING
// CHECK: hint-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: a hint for 'toy.a' makes 'x' stand for 'out', but nothing computes that field
def : OpHints<A, [ExtraFieldHint<"x", I32Attr, "out">]>;
#endif

#ifdef CASE_NO_SYMBOL
// CHECK: hint-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: a hint for 'toy.a' treats 'list' as a symbol reference, which it isn't
def : OpHints<A, [SymbolAttrHint<"list", "x", "number">]>;
#endif

#ifdef CASE_CACHE_IS_A_FIELD
// CHECK: hint-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: a hint for 'toy.a' marks 'number' as a cache, but only a discardable attribute can be one
def : OpHints<A, [CacheHint<"number">]>;
#endif

#ifdef CASE_FORMER_NAME_OF_NOTHING
// CHECK: hint-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: a hint for 'toy.a' gives a former name to 'two', which is not one of its setters
def : OpHints<A, [FormerNameHint<"two", "old">]>;
#endif

#ifdef CASE_FORMER_NAME_REUSED
// CHECK: hint-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: a hint for 'toy.a' adds the setter 'many', but that name is already used for the field 'many'
def : OpHints<A, [FormerNameHint<"one", "many">]>;
#endif

#ifdef CASE_FILLED_VARIADIC_REGION
// CHECK: hint-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: a hint for 'toy.a' fills the variadic region 'arms'
def : OpHints<A, [BodyHint<"arms", "x;">]>;
#endif

#ifdef CASE_SUBCLASS_NAME
// CHECK: hint-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: the subclass 'toy::B' must be a C++ identifier, with no namespace
def : SubclassHints<"toy::B", A, []>;
#endif

#ifdef CASE_SUBCLASS_IS_AN_OP
// CHECK: hint-errors.td:[[@LINE+1]]:{{[0-9]+}}: error: two ops have the C++ class '::toy::A'
def : SubclassHints<"A", A, []>;
#endif
