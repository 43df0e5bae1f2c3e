// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Reads an op from ODS, before any hints apply: its names, fields, segment
// sizes and hand-written builders. Other files in this directory read its
// attributes, result types, constants and traits.

#include "Model/Names.h"
#include "Records/Compat.h"
#include "Records/Readers.h"
#include "mlir/TableGen/Operator.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"
#include "llvm/TableGen/Error.h"

#include <set>

using namespace llvm;

namespace mlir::builders::gen {

std::string builderCallOf(const Record &typeConstraint) {
  const Record *base = typeConstraint.isSubClassOf("Optional")
                           ? recordOf(typeConstraint, "baseType")
                           : nullptr;
  return textOf(base ? *base : typeConstraint, "builderCall");
}

Field readTypedField(const Record &constraint, FieldKind kind) {
  Field field;
  field.kind = kind;
  field.constraint = textOf(constraint, "summary");
  // `cppType` was called `cppClassName` before MLIR 20.
  field.typeClass = textOf(
      constraint, constraint.getValue("cppType") ? "cppType" : "cppClassName");
  if (constraint.isSubClassOf("VariadicOfVariadic"))
    field.arity = Arity::VariadicOfVariadic;
  else if (constraint.isSubClassOf("Variadic"))
    field.arity = Arity::Variadic;
  else if (constraint.isSubClassOf("Optional"))
    field.arity = Arity::Optional;
  field.isRequired = field.arity == Arity::Single;
  return field;
}

static Field readRegionField(const Record &constraint) {
  // Detect SizedRegion and MinSizedRegion by their predicate, which is the only
  // place that has the number of blocks in every version of MLIR.
  static const Regex holdsBlock("hasNItems(OrMore)?\\(\\$_self, [1-9]");
  Field field;
  field.kind = FieldKind::Region;
  field.constraint = textOf(constraint, "summary");
  if (constraint.isSubClassOf("VariadicRegion"))
    field.arity = Arity::Variadic;
  else if (const Record *predicate = recordOf(constraint, "predicate"))
    field.isRequired = holdsBlock.match(textOf(*predicate, "predExpr"));
  return field;
}

static Field readSuccessorField(const Record &constraint) {
  Field field;
  field.kind = FieldKind::Successor;
  field.constraint = textOf(constraint, "summary");
  field.isRequired = !constraint.isSubClassOf("VariadicSuccessor");
  field.arity = field.isRequired ? Arity::Single : Arity::Variadic;
  return field;
}

static Field readArgumentField(const Record &constraint) {
  if (constraint.isSubClassOf("Attr"))
    return readAttributeField(constraint);
  if (constraint.isSubClassOf("Property"))
    return readPropertyField(constraint);
  return readTypedField(constraint, FieldKind::Operand);
}

static Field readResultField(const Record &constraint) {
  return readTypedField(constraint, FieldKind::Result);
}

/// Adds a field for each element of the dag `dagName`. `checkOpRecord` has
/// already verified the classes of those elements.
static void readFields(const tblgen::Operator &source, StringRef dagName,
                       Field (*read)(const Record &), Op &op) {
  const DagInit *dag = source.getDef().getValueAsDag(dagName);
  for (unsigned index = 0; index != dag->getNumArgs(); ++index) {
    const Record *constraint = cast<DefInit>(dag->getArg(index))->getDef();
    std::string description;
    if (constraint->isSubClassOf("OpVariable")) {
      description = textOf(*constraint, "summary");
      constraint = constraint->getValueAsDef("constraint");
    }
    Field field = read(*constraint);
    field.predicate = readPredicate(*constraint);
    field.description = std::move(description);
    field.odsName = dag->getArgNameStr(index).str();
    if (!field.odsName.empty())
      field.getter = source.getGetterName(field.odsName);
    field.inDictionary =
        field.kind == FieldKind::Attribute && !op.keepsAttributesInProperties;
    if (field.codec && !field.inDictionary && isKeyword(field.odsName))
      PrintFatalError(op.loc,
                      "the " + describe(field.kind) + " '" + field.odsName +
                          "' of '" + op.name +
                          "' has the name of a C++ keyword, so it can't be a "
                          "member of the op's properties; rename it");
    op.fields.push_back(std::move(field));
  }
}

static void linkGroupSizes(const tblgen::Operator &source, Op &op) {
  const tblgen::NamedTypeConstraint *next = source.operand_begin();
  for (Field &field : op.fields) {
    if (field.kind != FieldKind::Operand)
      continue;
    const tblgen::TypeConstraint &constraint = next++->constraint;
    if (field.arity != Arity::VariadicOfVariadic)
      continue;
    StringRef name = constraint.getVariadicOfVariadicSegmentSizeAttr();
    field.groupSizes = op.findField(name);
    if (!field.groupSizes ||
        op.fields[*field.groupSizes].kind != FieldKind::Attribute)
      PrintFatalError(op.loc, "'" + op.name + "' has no attribute '" + name +
                                  "' for the groups of '" + field.name + "'");
    Field &sizes = op.fields[*field.groupSizes];
    if (sizes.origin == Origin::GroupSizes ||
        !StringRef(sizes.codec->storage).ends_with("DenseI32ArrayAttr"))
      PrintFatalError(op.loc, "the groups of '" + field.name + "' in '" +
                                  op.name + "' need a DenseI32ArrayAttr of " +
                                  "their own, which '" + name + "' isn't");
    sizes.origin = Origin::GroupSizes;
    sizes.isRequired = false;
  }
}

/// `noun` is "Operand" or "Result", as in the names of MLIR's traits.
static Segments readSegments(const tblgen::Operator &source, const Op &op,
                             StringRef noun, unsigned numVariableLength) {
  std::string stored = ("AttrSized" + noun + "Segments").str();
  std::string same = ("SameVariadic" + noun + "Size").str();
  if (source.getTrait("::mlir::OpTrait::" + stored))
    return Segments::Stored;
  if (numVariableLength < 2)
    return Segments::None;
  if (!source.getTrait("::mlir::OpTrait::" + same))
    PrintFatalError(op.loc, "'" + op.name + "' has several optional or " +
                                "variadic " + noun.lower() + "s, so it needs " +
                                stored + " or " + same);
  return Segments::SameSize;
}

/// Empty components of the namespace are ignored, as in mlir-tblgen.
std::string readNamespace(StringRef text, StringRef owner,
                          ArrayRef<SMLoc> loc) {
  SmallVector<StringRef> parts;
  text.split(parts, "::", /*MaxSplit=*/-1,
             /*KeepEmpty=*/false);
  std::string scope;
  for (StringRef part : parts) {
    if (!isIdentifier(part.trim()))
      PrintFatalError(loc, "'" + owner + "' has the C++ namespace '" + text +
                               "', which is not a valid namespace");
    scope += ("::" + part.trim()).str();
  }
  return scope;
}

/// Finds the getters in `extraClassDeclaration`. After renaming a field, MLIR
/// often keeps its old getter there.
static std::vector<std::string> readDeclaredGetters(const Record &def) {
  static const Regex getter(
      "^[A-Za-z:][^=(]*[ &*](get[A-Z][A-Za-z0-9]*)\\(\\)");
  std::set<std::string> getters;
  std::string code = textOf(def, "extraClassDeclaration");
  SmallVector<StringRef> parts;
  for (StringRef line : split(code, '\n'))
    if (line = line.ltrim(); line.contains("()") &&
                             !line.starts_with("return") &&
                             getter.match(line, &parts))
      getters.insert(parts[1].str());
  return {getters.begin(), getters.end()};
}

Op readOp(const tblgen::Operator &source) {
  const Record &def = source.getDef();
  Op op;
  op.name = source.getOperationName();
  op.loc = source.getLoc();
  op.className = source.getCppClassName().str();
  if (!isIdentifier(op.className))
    PrintFatalError(op.loc, "'" + op.name + "' has the C++ class name '" +
                                op.className +
                                "', which is not a valid identifier");
  op.cppNamespace = readNamespace(source.getCppNamespace(), op.name, op.loc);
  op.summary = textOf(def, "summary");
  op.description = textOf(def, "description");
  const Record &dialect = *def.getValueAsDef("opDialect");
  // An op with a native property stores its attributes as properties too,
  // whatever its dialect says.
  op.keepsAttributesInProperties =
      !source.getProperties().empty() ||
      !dialect.getValue("usePropertiesForAttributes") ||
      dialect.getValueAsBit("usePropertiesForAttributes");

  readFields(source, "arguments", readArgumentField, op);
  readFields(source, "results", readResultField, op);
  readFields(source, "regions", readRegionField, op);
  readFields(source, "successors", readSuccessorField, op);
  nameFields(op);
  linkGroupSizes(source, op);
  op.operandSegments = readSegments(source, op, "Operand",
                                    source.getNumVariableLengthOperands());
  op.resultSegments =
      readSegments(source, op, "Result", source.getNumVariableLengthResults());
  op.addsImplicitTerminator = op.hasImplicitTerminator =
      any_of(source.getTraits(), [](const tblgen::Trait &trait) {
        return StringRef(textOf(trait.getDef(), "trait"))
            .starts_with("SingleBlockImplicitTerminator<");
      });
  for (const tblgen::Builder &builder : source.getBuilders())
    op.overloads.push_back(readOverload(builder));
  op.declaredGetters = readDeclaredGetters(def);
  op.hasGeneratedBuilder = !source.skipDefaultBuilders();
  op.isBuiltWithoutResultTypes =
      source.getTrait("::mlir::InferTypeOpInterface::Trait") ||
      source.getTrait("::mlir::OpTrait::SameOperandsAndResultType") ||
      source.getTrait("::mlir::OpTrait::FirstAttrDerivedResultType");
  op.assemblyFormat = isSet(def, "hasCustomAssemblyFormat")
                          ? "custom"
                          : textOf(def, "assemblyFormat");
  readTraits(source, op);
  readResultTypes(source, op);
  readConstants(source, op);
  return op;
}

} // namespace mlir::builders::gen
