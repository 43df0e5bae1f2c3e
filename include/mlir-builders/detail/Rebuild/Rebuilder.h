// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// What the generated part of the rebuild pass rests on.

#ifndef MLIR_BUILDERS_DETAIL_REBUILD_REBUILDER_H
#define MLIR_BUILDERS_DETAIL_REBUILD_REBUILDER_H

#include "mlir-builders/Builders.h"

#include <vector>

namespace mlir::builders::detail {

/// One op that is to be made again.
struct Rebuild {
  /// Whether the field must be passed to its setter.
  bool needs(unsigned field) const {
    return !llvm::is_contained(workedOut, field);
  }

  OpBuilder &builder;
  Operation *op;
  bool isMinimal;
  DictionaryAttr discardableAttrs;
  /// The fields to leave to the builder.
  SmallVector<unsigned> workedOut;
};

struct Rebuilder {
  const OpInfo *info;
  Operation *(*rebuild)(Rebuild &);
};

/// All that are linked in. It changes only during static initialization.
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
