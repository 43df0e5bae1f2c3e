// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// An op's builder, which users see.

#ifndef MLIR_BUILDER_GEN_EMIT_BUILDER_H
#define MLIR_BUILDER_GEN_EMIT_BUILDER_H

#include "Model/Model.h"
#include "llvm/Support/raw_ostream.h"

namespace mlir::builder_gen {

/// `withProse` adds upstream's documentation to it.
void emitBuilder(const Op &op, bool withProse, llvm::raw_ostream &os);

} // namespace mlir::builder_gen

#endif // MLIR_BUILDER_GEN_EMIT_BUILDER_H
