// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The description of an op that the support headers read: its table of fields
// and its hooks.

#ifndef MLIR_BUILDER_GEN_EMIT_SPEC_H
#define MLIR_BUILDER_GEN_EMIT_SPEC_H

#include "Model/Model.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/raw_ostream.h"

namespace mlir::builder_gen {

/// Emits the specs of one namespace, each distinct one once: parsing them is
/// much of what including a header costs.
class SpecEmitter {
public:
  /// Returns the name of the op's spec, which may be an earlier op's.
  llvm::StringRef emit(const Op &op, llvm::raw_ostream &os);

private:
  llvm::StringRef emitFields(const Op &op, llvm::raw_ostream &os);

  /// The names of what has been emitted, by its text.
  llvm::StringMap<std::string> fieldTables;
  llvm::StringMap<std::string> specs;
};

/// The names of the hooks that were emitted, or "nullptr".
struct Hooks {
  std::string create;
  std::string workOut;
  std::string regions;
};

/// Emits the functions that a spec holds, with the hints' code in them.
Hooks emitHooks(const Op &op, llvm::raw_ostream &os);

} // namespace mlir::builder_gen

#endif // MLIR_BUILDER_GEN_EMIT_SPEC_H
