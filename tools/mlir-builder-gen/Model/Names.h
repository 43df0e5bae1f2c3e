// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Derives the names of setters from the names of ODS fields. A setter is named
// like MLIR's getter without the `get`, so `a_transpose` becomes `aTranspose`.

#ifndef MLIR_BUILDER_GEN_MODEL_NAMES_H
#define MLIR_BUILDER_GEN_MODEL_NAMES_H

#include "Model/Model.h"
#include "Support/CppSyntax.h"

namespace mlir::builders::gen {

using support::isIdentifier;
using support::isKeyword;

/// Converts `odsName` to lower camel case, and appends `_` if the result is a
/// keyword or a reserved name.
std::string setterName(llvm::StringRef odsName);

/// Names the fields that ODS declares, the unnamed ones too.
void nameFields(Op &op);

/// What generated code calls the type of the setter `name`: "TypeOfName".
std::string typeAlias(llvm::StringRef name);

} // namespace mlir::builders::gen

#endif // MLIR_BUILDER_GEN_MODEL_NAMES_H
