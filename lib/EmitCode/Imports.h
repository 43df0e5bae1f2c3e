// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// `Imports` collects the headers that the emitted code must include and the
// dialects that it must load. The translator adds to it as it spells each op,
// type and attribute.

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
  /// Records that the code names a class from `header`.
  void include(const DialectSyntax &header);
  /// Records a dialect that must be loaded, although the code doesn't name it.
  void need(Dialect &dialect) { needed.insert(dialect.getNamespace()); }
  void need(OperationName name);

  /// Returns the statements that load everything into a variable named
  /// `context`. This may add to `headers`.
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
