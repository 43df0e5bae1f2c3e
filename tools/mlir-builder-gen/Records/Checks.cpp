// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Validates records before MLIR's wrapper classes, such as `tblgen::Operator`,
// see them. The wrappers assume well-formed records, and would crash on or
// misread others. For that reason this file accesses record fields directly.

#include "Records/Compat.h"
#include "Records/Readers.h"
#include "llvm/TableGen/Error.h"

using namespace llvm;

namespace mlir::builders::gen {

[[noreturn]] static void refuse(const Record &def, const Twine &problem) {
  PrintFatalError(def.getLoc(), (def.isSubClassOf("Op") ? "the op '" : "'") +
                                    def.getName() + "' " + problem);
}

/// MLIR 19's properties lack some fields that later versions' wrappers read.
/// This lets mlir-builder-diff read such files with a newer generator.
static void addFieldsOfLaterVersions(const Record &property) {
  auto &record = const_cast<Record &>(property);
  RecordKeeper &records = record.getRecords();
  for (StringRef name :
       {"parser", "optionalParser", "printer", "storageTypeValueOverride"}) {
    if (record.getValue(name))
      continue;
    RecordVal value(StringInit::get(records, name), StringRecTy::get(records),
                    RecordVal::FK_Normal);
    value.setValue(StringInit::get(records, ""));
    record.addValue(value);
  }
}

/// Each element of the dag `dagName` must be of one of `classes`.
static void checkFields(const Record &op, StringRef dagName,
                        ArrayRef<StringRef> classes, StringRef wanted) {
  const DagInit *dag = op.getValueAsDag(dagName);
  for (unsigned index = 0; index != dag->getNumArgs(); ++index) {
    const auto *def = dyn_cast<DefInit>(dag->getArg(index));
    const Record *constraint = def ? def->getDef() : nullptr;
    // Only arguments and results may be wrapped in Arg and Res.
    if (constraint && constraint->isSubClassOf("OpVariable") &&
        is_contained(classes, "TypeConstraint"))
      constraint = recordOf(*constraint, "constraint");

    StringRef name = dag->getArgNameStr(index);
    std::string field =
        name.empty() ? ("#" + Twine(index)).str() : ("'" + name + "'").str();
    field += (" among its " + dagName).str();
    if (!constraint || none_of(classes, [&](StringRef className) {
          return constraint->isSubClassOf(className);
        }))
      refuse(op, "has " + field + ", which is not a " + wanted);
    if (name.empty() && (constraint->isSubClassOf("Attr") ||
                         constraint->isSubClassOf("Property")))
      refuse(op,
             "has " + field + ", but an attribute or a property needs a name");
    if (constraint->isSubClassOf("Property") &&
        textOf(*constraint, "storageType").empty())
      refuse(op, "has " + field + ", a property without a storage type");
    if (constraint->isSubClassOf("Property"))
      addFieldsOfLaterVersions(*constraint);
  }
}

static void checkTraits(const Record &op, const Record &holder,
                        StringRef listName) {
  if (!holder.getValue(listName))
    return;
  for (const Init *element : *holder.getValueAsListInit(listName)) {
    const auto *def = dyn_cast<DefInit>(element);
    if (!def)
      refuse(op, "has a trait that is unset");
    const Record &trait = *def->getDef();
    if (trait.isSubClassOf("TraitList"))
      checkTraits(op, trait, "traits");
    checkTraits(op, trait, "dependentTraits");
    checkTraits(op, trait, "baseInterfaces");
  }
}

/// The C++ type of a parameter, which is a string or a record with the field
/// `field`.
static std::string typeOf(const Init *parameter, StringRef field) {
  if (const auto *def = dyn_cast<DefInit>(parameter))
    return textOf(*def->getDef(), field);
  const auto *text = dyn_cast<StringInit>(parameter);
  return text ? normalized(text->getValue()) : "";
}

void checkBuilders(const Record &def) {
  if (def.isValueUnset("builders"))
    return;
  for (const Record *builder : def.getValueAsListOfDefs("builders"))
    for (auto [index, parameter] :
         enumerate(builder->getValueAsDag("dagParams")->getArgs()))
      if (typeOf(parameter, "type").empty())
        PrintFatalError(builder->getLoc(),
                        "parameter #" + Twine(index) +
                            " of this builder has no C++ type");
}

void checkAttrOrTypeRecord(const Record &def) {
  const DagInit *dag = def.getValueAsDag("parameters");
  for (auto [index, parameter] : enumerate(dag->getArgs()))
    if (typeOf(parameter, "cppType").empty() || !dag->getArgName(index))
      PrintFatalError(def.getLoc(), "parameter #" + Twine(index) + " of '" +
                                        def.getName() +
                                        "' needs a C++ type and a unique name");
  checkTraits(def, def, "traits");
  checkBuilders(def);
}

void checkOpRecord(const Record &op) {
  checkFields(op, "arguments", {"TypeConstraint", "Attr", "Property"},
              "type constraint, attribute or property");
  checkFields(op, "results", {"TypeConstraint"}, "type constraint");
  checkFields(op, "regions", {"Region"}, "region constraint");
  checkFields(op, "successors", {"Successor"}, "successor constraint");
  checkTraits(op, op, "traits");
  checkBuilders(op);

  const Record *attribute = op.getRecords().getClass("Attr");
  for (const RecordVal &value : op.getValues()) {
    const auto *type = dyn_cast<RecordRecTy>(value.getType());
    // LLVM 19's `isSubClassOf` takes a non-const pointer.
    if (type && type->isSubClassOf(const_cast<Record *>(attribute)) &&
        !isa<DefInit>(value.getValue()))
      refuse(op,
             "leaves the derived attribute '" + value.getName() + "' unset");
  }
}

} // namespace mlir::builders::gen
