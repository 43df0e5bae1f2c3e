// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Collects the forward declarations that a light header can use in place of the
// dialect's headers. A name is only safe to declare if a record says what
// mlir-tblgen generates for it. A name that ODS merely mentions may be an
// alias.

#include "Records/Readers.h"
#include "mlir/TableGen/Operator.h"

using namespace llvm;

namespace mlir::builders::gen {

std::map<std::string, std::string>
readDeclarations(const RecordKeeper &records) {
  std::map<std::string, std::string> all;
  auto add = [&](StringRef scope, StringRef name, StringRef key,
                 StringRef suffix = "") {
    scope = scope.trim().ltrim(':');
    std::string declaration = (key + " " + name + suffix + ";").str();
    if (scope.empty())
      all[name.str()] = declaration;
    else
      all[(scope + "::" + name).str()] =
          ("namespace " + scope + " { " + declaration + " }").str();
  };
  for (const tblgen::AttrOrTypeDef &def : attributesAndTypesOf(records))
    add(def.getDialect().getCppNamespace(), def.getCppClassName(), "class");
  for (StringRef kind : {"AttrInterface", "TypeInterface"})
    for (const Record *def : definitionsOf(records, kind))
      add(textOf(*def, "cppNamespace"), textOf(*def, "cppInterfaceName"),
          "class");
  for (const Record *def : definitionsOf(records, kEnumClass)) {
    EnumInfo info(def);
    std::string underlying = normalized(info.getUnderlyingType());
    add(info.getCppNamespace(), info.getEnumClassName(), "enum class",
        underlying.empty() ? "" : " : " + underlying);
    if (isSet(*def, "genSpecializedAttr"))
      add(info.getCppNamespace(), info.getSpecializedAttrClassName(), "class");
  }
  for (const Record *def : definitionsOf(records, "ForwardDeclaration"))
    all[StringRef(textOf(*def, "cppName")).ltrim(':').str()] =
        textOf(*def, "declaration");
  return all;
}

} // namespace mlir::builders::gen
