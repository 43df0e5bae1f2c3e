// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Emits the code behind `builders::create`, which calls a class's hand-written
// builders with named arguments. CreatorEmitter.cpp defines these functions.

#ifndef MLIR_BUILDER_GEN_EMIT_CREATOR_H
#define MLIR_BUILDER_GEN_EMIT_CREATOR_H

#include "Model/Model.h"
#include "llvm/Support/raw_ostream.h"

namespace mlir::builders::gen {

/// `edition` is a C++ expression for the hash of the header, which keeps the
/// symbols of two different headers for one dialect apart.
void emitOpCreators(const Dialect &dialect, llvm::StringRef edition,
                    llvm::raw_ostream &os);
void emitCreator(const Definition &definition, llvm::StringRef edition,
                 llvm::raw_ostream &os);

/// The doc comment's lines that list the overloads, if there are any.
void emitOverloadsComment(const BuiltClass &built, llvm::raw_ostream &os);

} // namespace mlir::builders::gen

#endif // MLIR_BUILDER_GEN_EMIT_CREATOR_H
