// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Reads one of the hand-written `builders` of an op, an attribute or a type,
// and gives each parameter a unique setter name for `builders::create`.

#include "Model/Names.h"
#include "Records/Compat.h"
#include "Records/Readers.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace mlir::builders::gen {

Overload readOverload(const tblgen::Builder &builder) {
  Overload overload;
  overload.deprecation = normalized(builder.getDeprecatedMessage());
  for (const tblgen::Builder::Parameter &source : builder.getParameters()) {
    Overload::Parameter parameter;
    parameter.type = normalized(source.getCppType());
    parameter.defaultValue = normalized(source.getDefaultValue());
    parameter.name = setterName(source.getName().value_or(""));
    if (!isIdentifier(parameter.name))
      parameter.name = "arg" + utostr(overload.parameters.size());
    while (overload.has(parameter.name))
      parameter.name += "_";
    overload.parameters.push_back(std::move(parameter));
  }
  return overload;
}

} // namespace mlir::builders::gen
