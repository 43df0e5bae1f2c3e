// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// An index of the tables that are linked in.

#ifndef MLIR_BUILDERS_LIB_EMITCODE_CATALOG_H
#define MLIR_BUILDERS_LIB_EMITCODE_CATALOG_H

#include "mlir-builders/detail/Rebuild/Syntax.h"
#include "llvm/ADT/StringMap.h"

namespace mlir::builders::emit {

// The emitter reads the generated tables and drives the engine directly.
using namespace detail;

template <typename Syntax>
struct InHeader {
  const Syntax *syntax = nullptr;
  const DialectSyntax *header = nullptr;
};

struct Catalog {
  static const Catalog &get();

  /// By name in the IR: the op's builder, and then those of its subclasses.
  llvm::StringMap<SmallVector<InHeader<OpSyntax>, 1>> ops;
  DenseMap<TypeID, InHeader<ClassSyntax>> classes;
  /// By qualified name.
  llvm::StringMap<const EnumSyntax *> enums;
  /// The main header of each.
  llvm::StringMap<const DialectSyntax *> dialects;
};

} // namespace mlir::builders::emit

#endif // MLIR_BUILDERS_LIB_EMITCODE_CATALOG_H
