// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The headers that the code must include, and the dialects that it must load.

#ifndef MLIR_BUILDERS_LIB_EMITCODE_IMPORTS_H
#define MLIR_BUILDERS_LIB_EMITCODE_IMPORTS_H

#include "EmitCode/Catalog.h"
#include "llvm/ADT/SetVector.h"

#include <map>
#include <set>

namespace mlir::builders::emit {

class Imports {
public:
  void include(StringRef header) { headers.insert(header.str()); }
  /// The code names a class of that header.
  void include(const DialectSyntax &header);
  /// What the code makes needs this, but the code doesn't name it.
  void need(Dialect &dialect) { needed.insert(dialect.getNamespace()); }
  void need(OperationName name);

  /// The statements that make a new `context` ready. They may need headers.
  llvm::Expected<std::vector<std::string>> prepareContext();

  std::set<std::string> headers;
  bool usesMake = false;
  bool allowsUnregistered = false;

private:
  void addExtensions(MLIRContext &fresh, std::vector<std::string> &statements);

  std::map<StringRef, const DialectSyntax *> named;
  std::set<StringRef> needed;
  llvm::SetVector<OperationName> ops;
};

} // namespace mlir::builders::emit

#endif // MLIR_BUILDERS_LIB_EMITCODE_IMPORTS_H
