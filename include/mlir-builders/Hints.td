// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The TableGen classes for hints. A hint tells mlir-builder-gen something about
// an op that ODS doesn't say, such as how to infer a result type or which block
// arguments a region has. Hints are optional. See docs/reference/hints.md.
//
//   def : OpHints<My_AddOp, [DefaultHint<"result", "$lhs.getType()">]>;
//
// A hint refers to a field by its ODS name or by the name of its setter. Code
// is C++ that is compiled in the op's namespace, and can use these
// placeholders:
//
//   $field       that field: a Value, Type, attribute, Region or Block *, or a
//                vector of them. The code is skipped if a field that it uses is
//                null, unless that field is optional.
//   $_builder    an OpBuilder; $_ctxt, its context; $_loc, the op's location
//   $_op         the op's C++ class
//   $_attrs      a NamedAttrList of all attributes that are set
//   $_inserter   an OpBuilder for ops that must come before this one
//   $_parent     the innermost existing op around the insertion point, or null
//   $_emitError  a callable that fails the build and returns a diagnostic

#ifndef MLIR_BUILDERS_HINTS_TD
#define MLIR_BUILDERS_HINTS_TD

include "mlir/IR/OpBase.td"

//===----------------------------------------------------------------------===//
// Fields
//===----------------------------------------------------------------------===//

class BuilderHint<string fieldName> {
  string target = fieldName;
}

// Makes a field required, although ODS allows it to be omitted or inferred.
class RequiredHint<string fieldName> : BuilderHint<fieldName>;

// Computes an operand, attribute or result type that the caller left unset. The
// code may return null if it can't infer a value. It runs after the defaults of
// the fields that it uses, and after the regions are filled if it uses one.
class DefaultHint<string fieldName, code valueCode> : BuilderHint<fieldName> {
  code value = valueCode;
}

// Replaces an operand or attribute that is set, once the other fields are known.
class ConversionHint<string fieldName, code valueCode>
    : BuilderHint<fieldName> {
  code value = valueCode;
}

// Sets the plain C++ type that an attribute's setter accepts. The code converts
// `$0`, a value of that type, to the attribute. The only other placeholders are
// $_builder and $_ctxt.
class PlainValueHint<string fieldName, string type, code makeCode>
    : BuilderHint<fieldName> {
  string cppType = type;
  code value = makeCode;
}

// Like PlainValueHint, but adds a type to those that the setter accepts. If an
// argument matches several, the last hint wins.
class AlsoTakesHint<string fieldName, string type, code makeCode>
    : BuilderHint<fieldName> {
  string cppType = type;
  code value = makeCode;
}

// A plain empty list leaves this optional attribute unset.
class EmptyIsUnsetHint<string fieldName> : BuilderHint<fieldName>;

// Adds a setter for a list of integers and values, and splits that list into a
// DenseI64ArrayAttr and a variadic operand.
class MixedListHint<string setterName, string staticField, string dynamicField>
    : BuilderHint<staticField> {
  string setter = setterName;
  string dynamic = dynamicField;
}

// Gives the type of the constant for an operand that is passed as an integer,
// if nothing else does, and the dialect that materializes the constant.
class IntegerOperandHint<string fieldName, Type constantType,
                         string dialectName = "arith">
    : BuilderHint<fieldName> {
  Type type = constantType;
  string dialect = dialectName;
}

// An operand that is given as a number gets the element type of another operand
// or of a result.
class ElementOperandHint<string fieldName, string containerField>
    : BuilderHint<fieldName> {
  string container = containerField;
}

// The dialect that materializes the constants for the op's operands, for an op
// whose own dialect has no materializeConstant.
class ConstantDialectHint<string dialectName> : BuilderHint<""> {
  string dialect = dialectName;
}

// Declares that an attribute or a property states a fact about other fields, as
// `alignment` does about an address. An empty list means all operands. If one
// of those fields is changed after `from`, the attribute is dropped, unless the
// caller sets it too. If `unsafeToDropCode` is true for the old op, the build
// fails instead.
class DescribesHint<string fieldName, list<string> describedFields = [],
                    code unsafeToDropCode = ""> : BuilderHint<fieldName> {
  list<string> names = describedFields;
  code value = unsafeToDropCode;
}

// Adds a setter for an attribute that the op has, but ODS doesn't list.
class UndeclaredAttrHint<string name, Attr attribute, string nameInIR = name>
    : BuilderHint<name> {
  Constraint constraint = attribute;
  string storedAs = nameInIR;
}

// Adds a setter for an attribute or operand that is not stored in the op, and
// that other hints read. `standsForField` names a field that they compute from
// it. The caller must then set one of the two, unless `extraConstraint` is
// optional. `from` initializes it with `readOldCode`, where $_old is the old
// op.
class ExtraFieldHint<string name, Constraint extraConstraint,
                     string standsForField = "", code readOldCode = "">
    : BuilderHint<name> {
  Constraint constraint = extraConstraint;
  string standsFor = standsForField;
  code value = readOldCode;
}

// When a symbol reference is given as the op that defines the symbol, copies
// that op's attribute into another field, such as a callee's type.
class SymbolAttrHint<string fieldName, string attributeName, string toField>
    : BuilderHint<fieldName> {
  string value = attributeName;
  string to = toField;
}

// A condition that `tryBuild` checks first, for a verifier that would crash if
// it is false. In `conditionCode`, $_self is the new op.
class PreconditionHint<code conditionCode, string failureMessage>
    : BuilderHint<""> {
  code value = conditionCode;
  string message = failureMessage;
}

// Names a discardable attribute that caches something derived from the op's
// fields. `from` drops it.
class CacheHint<string attributeName> : BuilderHint<attributeName>;

// Renames a field's setter, which frees the usual name for another hint.
class SetterNameHint<string fieldName, string setterName>
    : BuilderHint<fieldName> {
  string setter = setterName;
}

// Keeps a former name of a setter as a deprecated alias.
class FormerNameHint<string setterName, string formerName>
    : BuilderHint<setterName> {
  string setter = formerName;
}

//===----------------------------------------------------------------------===//
// Regions
//===----------------------------------------------------------------------===//

// The types of the entry block's arguments. In a variadic field, $_index says
// which region is meant.
class BlockArgumentsHint<string regionName, code typesCode>
    : BuilderHint<regionName> {
  code value = typesCode;
}

// A region that gets an entry block when it is left unset.
class EntryBlockHint<string regionName> : BuilderHint<regionName>;

// Statements that fill $_block, the entry block of a region that is left unset.
// `from` runs them again instead of cloning the region.
class BodyHint<string regionName, code bodyCode> : BuilderHint<regionName> {
  code value = bodyCode;
}

// Statements that complete $_region after its callback has run.
class FinishRegionHint<string regionName, code finishCode>
    : BuilderHint<regionName> {
  code value = finishCode;
}

// The terminator that yields what the region's callback returns, by its name in
// the IR. Of several, the first that takes that many operands is used.
class YieldHint<string regionName, list<string> terminators>
    : BuilderHint<regionName> {
  list<string> names = terminators;
}

// Never adds the op's implicit terminator without operands. Use it if the
// terminator needs operands even when the op has no results.
def NoImplicitTerminatorHint : BuilderHint<"">;

//===----------------------------------------------------------------------===//
// Where hints apply
//===----------------------------------------------------------------------===//

// A test of what ODS contains, for hints that must serve several commits of
// MLIR. Use it as in `let conditions = [IfOpHas<"gpu.func", "kernel">] in ...`.
class HintCondition<string op, bit wanted> {
  string opName = op;
  bit isWanted = wanted;
  string fieldName = "";
  string constraintName = "";
  string declaredText = "";
}

// Holds if the op is defined, has a field with this ODS name (if one is given),
// and that field's constraint is the TableGen def of this name (if one is given).
class IfOpHas<string op, string name = "", string constraint = "", bit wanted = true>
    : HintCondition<op, wanted> {
  let fieldName = name;
  let constraintName = constraint;
}

class IfOpLacks<string op, string name = "", string constraint = "">
    : IfOpHas<op, name, constraint, false>;

// Holds if the op's extraClassDeclaration contains the text.
class IfOpDeclares<string op, string text, bit wanted = true> : HintCondition<op, wanted> {
  let declaredText = text;
}

class BuilderHintSet<list<BuilderHint> hintList> {
  list<BuilderHint> hints = hintList;
  // The hints are ignored unless all of these hold.
  list<HintCondition> conditions = [];
}

// Hints for one op. They apply after those for its classes and traits, and
// override a hint of the same kind for the same field.
class OpHints<Op hintedOp, list<BuilderHint> hintList>
    : BuilderHintSet<hintList> {
  Op op = hintedOp;
}

// Hints for each op that derives from the named TableGen class.
class OpClassHints<string name, list<BuilderHint> hintList,
                   list<Op> exceptOps = [], list<string> exceptOpNames = []>
    : BuilderHintSet<hintList> {
  string className = name;
  list<Op> except = exceptOps;
  list<string> exceptNames = exceptOpNames;
}

// Hints for each op of a dialect that has the trait or interface.
class TraitHints<Dialect hintedDialect, Trait hintedTrait,
                 list<BuilderHint> hintList, list<Op> exceptOps = []>
    : BuilderHintSet<hintList> {
  Dialect dialect = hintedDialect;
  Trait trait = hintedTrait;
  list<Op> except = exceptOps;
}

// A builder for a hand-written subclass of an op, in the op's namespace. It has
// the op's hints and then these.
class SubclassHints<string name, Op baseOp, list<BuilderHint> hintList>
    : BuilderHintSet<hintList> {
  string className = name;
  Op op = baseOp;
  // The `build` functions that its C++ declares, for the manifest alone.
  list<OpBuilder> builders = [];
}

class DialectHeaders<list<string> headerList> {
  list<string> headers = headerList;
  list<HintCondition> conditions = [];
}

// The headers that a dialect's ops and hints need. In the file given to the
// generator, it also selects the dialect.
class DialectBuilders<Dialect builtDialect, list<string> headerList>
    : DialectHeaders<headerList> {
  Dialect dialect = builtDialect;
}

// States that those headers declare all attributes and types of a dialect.
// Otherwise the generator only assumes this for the .td files from which an op
// uses an attribute or a type.
class DeclaredClasses<string name> {
  string dialectName = name;
}

// Tells a light header how to declare a C++ type that a setter takes and that
// ODS doesn't define, such as a hand-written attribute or an alias.
class ForwardDeclaration<string qualifiedName, code declarationCode> {
  string cppName = qualifiedName;
  code declaration = declarationCode;
}

// Tells --emit-builder-code how to create a hand-written attribute or type in
// the dialect's namespace. Its `get` must take the results of the getters, or
// the context if there are none.
class GettableClass<string dialect, string name, list<string> getterNames = []> {
  string dialectName = dialect;
  string className = name;
  list<string> getters = getterNames;
}

// Names the function that adds the dialect's extensions to a DialectRegistry.
// The output of --emit-builder-code calls it if it needs their ops.
class DialectExtensions<string dialect, string functionName, string headerName> {
  string dialectName = dialect;
  string function = functionName;
  string header = headerName;
}

// Variants of the classes above that take strings instead of records, so that
// they still parse if the record is removed. Ops and dialects have their names
// in the IR, and traits have their names in TableGen.

class OpHintsByName<string name, list<BuilderHint> hintList>
    : BuilderHintSet<hintList> {
  string opName = name;
}

class TraitHintsByName<string hintedDialect, string hintedTrait,
                       list<BuilderHint> hintList> : BuilderHintSet<hintList> {
  string dialectName = hintedDialect;
  string traitName = hintedTrait;
}

class SubclassHintsByName<string name, string baseOp, list<BuilderHint> hintList>
    : BuilderHintSet<hintList> {
  string className = name;
  string opName = baseOp;
  list<OpBuilder> builders = [];
}

class DialectBuildersByName<string name, list<string> headerList>
    : DialectHeaders<headerList> {
  string dialectName = name;
}

//===----------------------------------------------------------------------===//
// For the upgrade report
//===----------------------------------------------------------------------===//

// Names the op that replaces a removed one. Both are names in the IR. The
// upgrade report shows the successor, followed by the advice.
class SuccessorHint<string removedOp, string successorOp, string adviceText = ""> {
  string removed = removedOp;
  string successor = successorOp;
  string advice = adviceText;
}

// A successor that is the same op under a new name, possibly in another
// dialect. `mlir-builder-fix upgrade` rewrites the uses of the old name.
class RenamedOpHint<string formerOp, string currentOp>
    : SuccessorHint<formerOp, currentOp>;

// Declares that a class in the dialect's namespace is hand-written C++. The
// upgrade report then doesn't list it as removed when it leaves ODS, and
// doesn't take its builders from a record that only stands in for it.
class HandWrittenClass<string dialect, string name> {
  string dialectName = dialect;
  string cppClassName = name;
}

#endif // MLIR_BUILDERS_HINTS_TD
