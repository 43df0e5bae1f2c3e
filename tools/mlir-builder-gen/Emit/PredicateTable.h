// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The predicates of a manifest, each written once however many fields have it.

#ifndef MLIR_BUILDER_GEN_EMIT_PREDICATETABLE_H
#define MLIR_BUILDER_GEN_EMIT_PREDICATETABLE_H

#include "Model/Predicate.h"
#include "llvm/Support/raw_ostream.h"

#include <map>

namespace mlir::builders::gen {

class PredicateTable {
public:
  /// Returns its key, which is a hash, so that no other entry's key changes.
  std::string add(const Predicate &predicate);
  void emit(llvm::raw_ostream &os) const;

private:
  std::map<const Predicate *, std::string> keys;
  std::map<std::string, std::string> jsonByKey;
};

} // namespace mlir::builders::gen

#endif // MLIR_BUILDER_GEN_EMIT_PREDICATETABLE_H
