// The manifest is a stored format: a change here needs docs/reference/manifests.md to follow.

// RUN: mlir-builder-gen -gen-manifest %s -o %t.json
// RUN: FileCheck %s --input-file=%t.json --match-full-lines --implicit-check-not=PROSE
// RUN: %python -m json.tool %t.json > %t.parsed

include "mlir/IR/EnumAttr.td"
include "mlir-builders/Hints.td"

def Toy : Dialect { let name = "toy"; let cppNamespace = "::toy"; }

def Toy_Mode : I32EnumAttr<"Mode", "PROSE", [I32EnumAttrCase<"slow", 0>, I32EnumAttrCase<"2x", 4>]> {
  let cppNamespace = "::toy";
}
def Toy_Interface : OpInterface<"ToyOp"> { let cppNamespace = "::toy"; }

def Toy_ZeroOp : Op<Toy, "zero">;

def Toy_AllOp : Op<Toy, "all", [AttrSizedOperandSegments, AllTypesMatch<["value", "same"]>]> {
  let summary = "PROSE";
  let description = "PROSE";
  let arguments = (ins Arg<Type<CPred<"true">, "a \"quoted\"\n  \\ type">, "PROSE">:$value,
    Variadic<Index>:$sizes, DenseI64ArrayAttr:$static_sizes,
    DefaultValuedAttr<I32Attr, "1">:$step, UnitAttr:$fast);
  let results = (outs AnyType:$same, AnyType:$hinted);
  let regions = (region SizedRegion<1>:$body);
  let successors = (successor AnySuccessor:$next);
}
def : OpHints<Toy_AllOp, [
  MixedListHint<"mixedSizes", "static_sizes", "sizes">,
  DefaultHint<"hinted", "typeFor($static_sizes)">,
  BlockArgumentsHint<"body", "typesOf($sizes)">,
  FormerNameHint<"value", "source">]>;
def : SubclassHints<"NoughtOp", Toy_ZeroOp, [ExtraFieldHint<"name", OptionalAttr<StrAttr>>]>;

// CHECK: {
// CHECK-NEXT:   "format": "mlir-builders-manifest",
// CHECK-NEXT:   "formatVersion": 1,
// CHECK-NEXT:   "dialect": "toy",
// CHECK-NEXT:   "mlirVersion": [[#]],
// CHECK-NEXT:   "describesTraits": true,
// CHECK-NEXT:   "headers": [
// CHECK-NEXT:   ],
// CHECK-NEXT:   "ops": [
// CHECK-NEXT:     {"name": "toy.all", "class": "::toy::AllOp", "arguments": ["value", "sizes", "staticSizes", "step", "fast", "next"], "traits": ["AttrSizedOperandSegments"], "setters": [
// CHECK-NEXT:       {"name": "body", "kind": "region", "arity": "single", "position": 0, "required": true, "takes": ["region"], "constraint": "region with 1 blocks", "predicate": "{{[0-9a-f]+}}", "blockArguments": "typesOf($sizes)"},
// CHECK-NEXT:       {"name": "fast", "kind": "attribute", "arity": "optional", "position": 2, "required": false, "takes": ["::mlir::UnitAttr", "bool"], "constraint": "unit attribute", "predicate": "{{[0-9a-f]+}}"{{(, "default": "false")?}}, "returns": "bool", "unwraps": true},
// CHECK-NEXT:       {"name": "hinted", "kind": "result", "arity": "single", "position": 1, "required": false, "takes": ["::mlir::Type"], "constraint": "any {{(non-token )?}}type", "predicate": "{{[0-9a-f]+}}", "workedOut": "typeFor($staticSizes)", "returns": "::mlir::Value"},
// CHECK-NEXT:       {"name": "mixedSizes", "kind": "mixed", "arity": "variadic", "required": false, "takes": ["list<::mlir::OpFoldResult>"], "sets": ["staticSizes", "sizes"]},
// CHECK-NEXT:       {"name": "next", "kind": "successor", "arity": "single", "position": 0, "required": true, "takes": ["::mlir::Block *"], "constraint": "any successor"},
// CHECK-NEXT:       {"name": "same", "kind": "result", "arity": "single", "position": 0, "required": false, "takes": ["::mlir::Type"], "constraint": "any {{(non-token )?}}type", "predicate": "{{[0-9a-f]+}}", "workedOut": "type of $value", "returns": "::mlir::Value"},
// CHECK-NEXT:       {"name": "sizes", "kind": "operand", "arity": "variadic", "position": 1, "required": false, "takes": ["::mlir::ValueRange", "::mlir::Value"], "constraint": "variadic of index", "predicate": "{{[0-9a-f]+}}"},
// CHECK-NEXT:       {"name": "staticSizes", "kind": "attribute", "arity": "single", "position": 0, "required": true, "alternatives": ["mixedSizes"], "takes": ["::mlir::DenseI64ArrayAttr", "list<int64_t>"], "constraint": "i64 dense array attribute", "predicate": "{{[0-9a-f]+}}", "returns": "::llvm::ArrayRef<int64_t>", "unwraps": true, "nameInIR": "static_sizes"},
// CHECK-NEXT:       {"name": "step", "kind": "attribute", "arity": "optional", "position": 1, "required": false, "takes": ["::mlir::IntegerAttr", "uint32_t"], "constraint": "32-bit signless integer attribute", "predicate": "{{[0-9a-f]+}}", "default": "1", "returns": "uint32_t", "unwraps": true},
// CHECK-NEXT:       {"name": "value", "kind": "operand", "arity": "single", "position": 0, "required": true, "takes": ["::mlir::Value"], "constraint": "a \"quoted\" \\ type", "predicate": "[[TRUE:[0-9a-f]+]]", "formerNames": ["source"]}
// CHECK-NEXT:     ]},
// CHECK-NEXT:     {"name": "toy.zero", "class": "::toy::ZeroOp", "arguments": [], "setters": []}
// CHECK-NEXT:   ],
// CHECK-NEXT:   "subclasses": [
// CHECK-NEXT:     {"name": "toy.zero", "class": "::toy::NoughtOp", "setters": [
// CHECK-NEXT:       {"name": "name", "kind": "attribute", "arity": "optional", "required": false, "takes": ["::mlir::StringAttr", "::llvm::StringRef"], "constraint": "string attribute"}
// CHECK-NEXT:     ]}
// CHECK-NEXT:   ],
// CHECK-NEXT:   "attributes": [
// CHECK-NEXT:   ],
// CHECK-NEXT:   "types": [
// CHECK-NEXT:   ],
// CHECK-NEXT:   "enums": [
// CHECK-NEXT:     {"class": "::toy::Mode", "cases": {"slow": 0, "_2x": 4}}
// CHECK-NEXT:   ],
// CHECK-NEXT:   "otherClasses": [
// CHECK-NEXT:     "::toy::ToyOp"
// CHECK-NEXT:   ],
// CHECK-NEXT:   "successors": [
// CHECK-NEXT:   ],
// CHECK-NEXT:   "predicates": {
// CHECK-DAG:      "[[TRUE]]": "{{\(?true\)?}}"{{,?}}
// CHECK-DAG:      "{{[0-9a-f]+}}": {"all": [{{.*}}IntegerAttr{{.*}}isSignlessInteger(32){{.*}}]}{{,?}}
// CHECK:        }
// CHECK-NEXT: }
