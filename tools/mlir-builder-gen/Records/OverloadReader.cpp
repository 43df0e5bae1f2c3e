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

/// MLIR's ODS often gives no name to the callback that fills a region.
static bool isBodyCallback(StringRef type) {
  return type.contains("function_ref<") && type.contains("OpBuilder");
}

Overload readOverload(const tblgen::Builder &builder) {
  constexpr const char *kCallbackName = "bodyBuilder";
  bool isCallbackNameFree =
      none_of(builder.getParameters(), [&](const auto &each) {
        return setterName(each.getName().value_or("")) == kCallbackName;
      });
  Overload overload;
  overload.deprecation = normalized(builder.getDeprecatedMessage());
  for (const tblgen::Builder::Parameter &source : builder.getParameters()) {
    Overload::Parameter parameter;
    parameter.type = normalized(source.getCppType());
    parameter.defaultValue = normalized(source.getDefaultValue());
    parameter.name = setterName(source.getName().value_or(""));
    if (!isIdentifier(parameter.name))
      parameter.name = isBodyCallback(parameter.type) &&
                               std::exchange(isCallbackNameFree, false)
                           ? kCallbackName
                           : "arg" + utostr(overload.parameters.size());
    while (overload.has(parameter.name))
      parameter.name += "_";
    overload.parameters.push_back(std::move(parameter));
  }
  return overload;
}

} // namespace mlir::builders::gen
