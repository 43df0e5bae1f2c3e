// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Reads the `builders` of an op, an attribute or a type.

#include "Model/Names.h"
#include "Records/Compat.h"
#include "Records/Readers.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/TableGen/Error.h"

using namespace llvm;

namespace mlir::builders::gen {

static Overload readOverload(const Record &builder) {
  Overload overload;
  overload.deprecation = textOf(builder, "odsCppDeprecated");
  overload.returnType = textOf(builder, "returnType");
  overload.infersContext = isSet(builder, "hasInferredContextParam");
  const DagInit *dag = builder.getValueAsDag("dagParams");
  for (unsigned index = 0; index != dag->getNumArgs(); ++index) {
    Overload::Parameter parameter;
    if (const auto *def = dyn_cast<DefInit>(dag->getArg(index))) {
      parameter.type = textOf(*def->getDef(), "type");
      parameter.defaultValue = textOf(*def->getDef(), "defaultValue");
    } else if (const auto *text = dyn_cast<StringInit>(dag->getArg(index))) {
      parameter.type = text->getValue().trim().str();
    }
    if (parameter.type.empty())
      PrintFatalError(builder.getLoc(), "parameter #" + Twine(index) +
                                            " of this builder has no C++ type");
    parameter.name = setterName(dag->getArgNameStr(index));
    if (!isIdentifier(parameter.name))
      parameter.name = "arg" + utostr(index);
    while (overload.has(parameter.name))
      parameter.name += "_";
    overload.parameters.push_back(std::move(parameter));
  }
  return overload;
}

std::vector<Overload> readOverloads(const Record &def) {
  std::vector<Overload> overloads;
  if (!def.isValueUnset("builders"))
    for (const Record *builder : def.getValueAsListOfDefs("builders"))
      overloads.push_back(readOverload(*builder));
  return overloads;
}

} // namespace mlir::builders::gen
