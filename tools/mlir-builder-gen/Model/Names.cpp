// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Implements Names.h. Setter names are part of the public API, so a change to
// the rules here breaks users' code.

#include "Model/Names.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace mlir::builders::gen {

/// The members of every builder. Adding a name would rename existing setters.
static constexpr StringLiteral kReservedNames[] = {
    "build",         "tryBuild",        "buildOrFold",      "buildAndReplace",
    "loc",           "discardableAttr", "discardableAttrs", "allOperands",
    "allResultTypes"};

static bool isTaken(StringRef name) {
  return is_contained(kReservedNames, name) || support::isReservedWord(name);
}

std::string setterName(StringRef odsName) {
  // This gives the name of MLIR's getter without its "get".
  std::string name = convertToCamelFromSnakeCase(odsName, true);
  if (!name.empty())
    name.front() = toLower(name.front());
  return isTaken(name) ? name + "_" : name;
}

std::string typeAlias(StringRef name) {
  return "TypeOf" + support::capitalized(name);
}

void nameFields(Op &op) {
  for (Field &field : op.fields)
    field.name = setterName(field.odsName);

  for (Field &field : op.fields) {
    if (!field.odsName.empty())
      continue;
    std::string name = describe(field.kind).split(' ').first.str();
    if (op.count(field.kind) > 1)
      name += utostr(op.indexInKind(&field - op.fields.data()));
    // Avoid a clash with a name that ODS declares.
    while (op.findField(name))
      name += "_";
    field.name = name;
  }
}

} // namespace mlir::builders::gen
