// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Hints say what ODS doesn't, so that a builder makes a valid op and is
// convenient. docs/reference/hints.md is the manual.
//
// A field is named by its ODS name or by its setter's. Code is C++, compiled in
// the op's namespace, in which these stand for:
//
//   $field       that field: a Value, Type, attribute, Region or Block *, or a
//                vector of them. Code doesn't run while a field that it names
//                is null, unless that field is optional.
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

// A variadic, an optional field or a region that must in fact be set.
class RequiredHint<string fieldName> : BuilderHint<fieldName>;

// The value of an operand, attribute or result type that is left unset. It may
// be null where it can't be worked out. A default is computed after those that
// it names, and after the regions are made if it names one.
class DefaultHint<string fieldName, code valueCode> : BuilderHint<fieldName> {
  code value = valueCode;
}

// Replaces an operand or attribute that is set, once the other fields are known.
class ConversionHint<string fieldName, code valueCode>
    : BuilderHint<fieldName> {
  code value = valueCode;
}

// The plain C++ type that an attribute's setter takes, and how `$0`, a value
// of it, becomes the attribute. The code may use $_builder and $_ctxt only.
class PlainValueHint<string fieldName, string type, code makeCode>
    : BuilderHint<fieldName> {
  string cppType = type;
  code value = makeCode;
}

// One more plain type for an attribute's setter, besides those that it takes.
// Where several would do, the last hint's is used.
class AlsoTakesHint<string fieldName, string type, code makeCode>
    : BuilderHint<fieldName> {
  string cppType = type;
  code value = makeCode;
}

// A plain empty list leaves this optional attribute unset.
class EmptyIsUnsetHint<string fieldName> : BuilderHint<fieldName>;

// A setter for a list that the op splits into a DenseI64ArrayAttr and operands.
class MixedListHint<string setterName, string staticField, string dynamicField>
    : BuilderHint<staticField> {
  string setter = setterName;
  string dynamic = dynamicField;
}

// The type of the constant for an operand that is given as an integer, where
// ODS doesn't give one, and the dialect that materializes it.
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

// An attribute or a property that states a fact about other fields, or about all
// operands if none is named. After `from` it is dropped if one of those changes,
// unless the caller sets it. Where `unsafeToDropCode` is true of the old fields,
// the build fails instead.
class DescribesHint<string fieldName, list<string> describedFields = [],
                    code unsafeToDropCode = ""> : BuilderHint<fieldName> {
  list<string> names = describedFields;
  code value = unsafeToDropCode;
}

// An attribute that the op has, but that ODS doesn't list.
class UndeclaredAttrHint<string name, Attr attribute, string nameInIR = name>
    : BuilderHint<name> {
  Constraint constraint = attribute;
  string storedAs = nameInIR;
}

// A setter for an attribute or operand that is no part of the op, for other
// hints to read. If it stands for a field, then it is required unless that
// field is set or `extraConstraint` is optional. `from` gives it the value of
// `readOldCode`, in which $_old is the old op.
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

// What `tryBuild` makes sure of before it calls a verifier that would crash
// without it. In `conditionCode`, $_self is the new op.
class PreconditionHint<code conditionCode, string failureMessage>
    : BuilderHint<""> {
  code value = conditionCode;
  string message = failureMessage;
}

// A discardable attribute that caches what follows from the op's fields.
class CacheHint<string attributeName> : BuilderHint<attributeName>;

// Another name for a field's setter, which frees the usual one.
class SetterNameHint<string fieldName, string setterName>
    : BuilderHint<fieldName> {
  string setter = setterName;
}

// A name that the setter once had, kept as a deprecated forwarder.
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

// The op's implicit terminator needs operands even when the op has no results.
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

// Hints for one op. They come after those for its classes and traits, and
// replace one of the same kind for the same field.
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

// Says that those headers declare all of a dialect's attributes and types. The
// generator otherwise counts only on those in a .td that an op uses one from.
class DeclaredClasses<string name> {
  string dialectName = name;
}

// How a light header declares a C++ type that a setter takes and that no record
// of ODS defines, such as a hand-written attribute or an alias.
class ForwardDeclaration<string qualifiedName, code declarationCode> {
  string cppName = qualifiedName;
  code declaration = declarationCode;
}

// An attribute or a type in the dialect's namespace that ODS doesn't define, for
// --emit-builder-code. Its `get` takes what the getters return, or else the
// context.
class GettableClass<string dialect, string name, list<string> getterNames = []> {
  string dialectName = dialect;
  string className = name;
  list<string> getters = getterNames;
}

// The function of a DialectRegistry that adds the ops which loading the dialect
// doesn't, for the output of --emit-builder-code to call.
class DialectExtensions<string dialect, string functionName, string headerName> {
  string dialectName = dialect;
  string function = functionName;
  string header = headerName;
}

// The same records with names in place of references: an op's or a dialect's
// name in the IR, and a trait's in TableGen.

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

// The op that does the job of a removed one, both by their names in the IR. The
// upgrade report names it, followed by the advice.
class SuccessorHint<string removedOp, string successorOp, string adviceText = ""> {
  string removed = removedOp;
  string successor = successorOp;
  string advice = adviceText;
}

// A successor that is the same op under another name, maybe in another dialect.
// `mlir-builder-fix upgrade` puts it in the other's place.
class RenamedOpHint<string formerOp, string currentOp>
    : SuccessorHint<formerOp, currentOp>;

// A class in a dialect's namespace that is written in C++ alone. So it isn't gone
// if ODS lacks it, and a record that stands in for it doesn't give its builders.
class HandWrittenClass<string dialect, string name> {
  string dialectName = dialect;
  string cppClassName = name;
}

#endif // MLIR_BUILDERS_HINTS_TD
