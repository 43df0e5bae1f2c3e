// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The description of an op that the support headers read: its table of fields,
// its hooks and its compile-time checks.

#ifndef MLIR_BUILDER_GEN_EMIT_SPEC_H
#define MLIR_BUILDER_GEN_EMIT_SPEC_H

#include "Model/Model.h"
#include "llvm/Support/raw_ostream.h"

namespace mlir::builder_gen {

void emitSpec(const Op &op, llvm::raw_ostream &os);

/// The names of the hooks that were emitted, or "nullptr".
struct Hooks {
  std::string withProperties;
  std::string workOut;
  std::string regions;
};

/// Emits the functions that a spec holds, with the hints' code in them.
Hooks emitHooks(const Op &op, llvm::raw_ostream &os);

} // namespace mlir::builder_gen

#endif // MLIR_BUILDER_GEN_EMIT_SPEC_H
