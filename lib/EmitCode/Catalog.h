// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// An index of the generated tables that are linked into the program (see
// detail/Rebuild/Syntax.h). The rest of the library uses it to find the builder
// and the header for an op, attribute, type or enum.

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

  /// Maps an op's name to its builder, followed by those of its C++ subclasses.
  llvm::StringMap<SmallVector<InHeader<OpSyntax>, 1>> ops;
  DenseMap<TypeID, InHeader<ClassSyntax>> classes;
  /// Indexed by the qualified C++ name.
  llvm::StringMap<const EnumSyntax *> enums;
  /// Maps a dialect's namespace to its main header.
  llvm::StringMap<const DialectSyntax *> dialects;
};

} // namespace mlir::builders::emit

#endif // MLIR_BUILDERS_LIB_EMITCODE_CATALOG_H
