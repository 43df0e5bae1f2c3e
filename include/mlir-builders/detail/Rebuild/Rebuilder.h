// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The interface between --rebuild-with-builders and its generated code. For
// each op, the generator emits a function that passes the fields of an existing
// op to the setters of its builder. These functions register themselves here,
// and the pass in mlir-builders/Rebuild.h calls them.

#ifndef MLIR_BUILDERS_DETAIL_REBUILD_REBUILDER_H
#define MLIR_BUILDERS_DETAIL_REBUILD_REBUILDER_H

#include "mlir-builders/Builders.h"

#include <vector>

namespace mlir::builders::detail {

/// A request to recreate `op` through its builder.
struct Rebuild {
  /// Whether the field must be passed to its setter.
  bool needs(unsigned field) const {
    return !llvm::is_contained(omitted, field);
  }

  OpBuilder &builder;
  Operation *op;
  bool isMinimal;
  DictionaryAttr discardableAttrs;
  /// The fields that are left unset, for the builder to infer.
  SmallVector<unsigned> omitted;
};

struct Rebuilder {
  const OpInfo *info;
  Operation *(*rebuild)(Rebuild &);
};

/// Returns the rebuilders that are linked in. The list only changes during
/// static initialization.
inline std::vector<Rebuilder> &allRebuilders() {
  static std::vector<Rebuilder> all;
  return all;
}

struct RebuilderRegistration {
  RebuilderRegistration(std::initializer_list<Rebuilder> rebuilders) {
    llvm::append_range(allRebuilders(), rebuilders);
  }
};

inline Value frontOrNull(ValueRange values) {
  return values.empty() ? Value() : values.front();
}

inline Type typeOrNull(Value value) { return value ? value.getType() : Type(); }

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_REBUILD_REBUILDER_H
