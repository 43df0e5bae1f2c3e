// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Puts text from a .td into C++ such that it stays text.

#ifndef MLIR_BUILDER_GEN_EMIT_CPPTEXT_H
#define MLIR_BUILDER_GEN_EMIT_CPPTEXT_H

#include "Model/Model.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/raw_ostream.h"

namespace mlir::builder_gen {

/// A string literal that holds `text`.
std::string stringLiteral(llvm::StringRef text);

/// `///` lines that hold `text`, less its common indentation.
void emitDocComment(llvm::StringRef text, unsigned indent,
                    llvm::raw_ostream &os);

/// A name that no other header of this or any dialect has.
std::string uniqueName(const Dialect &dialect);

/// The namespace of the generated code for `op`, without a leading `::`. It is
/// inside the op's own, since ODS's C++ is written to be compiled there.
std::string generatedNamespace(const Dialect &dialect, const Op &op);

/// Calls `emit` for each group of ops that share a namespace, inside it.
void forEachNamespace(
    const Dialect &dialect, llvm::raw_ostream &os,
    llvm::function_ref<void(llvm::ArrayRef<const Op *>)> emit);

} // namespace mlir::builder_gen

#endif // MLIR_BUILDER_GEN_EMIT_CPPTEXT_H
