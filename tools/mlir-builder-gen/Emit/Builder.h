// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The builders that `make` returns, which users see.

#ifndef MLIR_BUILDER_GEN_EMIT_BUILDER_H
#define MLIR_BUILDER_GEN_EMIT_BUILDER_H

#include "Model/Model.h"
#include "llvm/Support/raw_ostream.h"

namespace mlir::builders::gen {

/// `withProse` adds upstream's documentation to it.
void emitBuilder(const Op &op, bool withProse, llvm::raw_ostream &os);

/// The spec, the builder and the entry of an attribute or a type.
void emitDefinition(const Definition &definition, llvm::StringRef edition,
                    bool withProse, llvm::raw_ostream &os);

/// The members that both of its specs have.
std::string definitionFacts(const Definition &definition);

/// The `static_assert`s for a required field. `what` is "operand 'x'" or so.
void emitRequirementChecks(llvm::StringRef subject, llvm::StringRef field,
                           llvm::StringRef what, llvm::raw_ostream &os);

/// The entry that leads from a class to its spec and its builder.
void emitEntry(const BuiltClass &built, llvm::StringRef edition,
               llvm::ArrayRef<std::string> requiredFields,
               llvm::raw_ostream &os);

} // namespace mlir::builders::gen

#endif // MLIR_BUILDER_GEN_EMIT_BUILDER_H
