// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Finds and expands placeholders, such as `$lhs` and `$_builder`, in the C++ of
// a hint. The model records which fields a snippet reads, in order to sort the
// hints, and the emitters replace the placeholders with real code.

#ifndef MLIR_BUILDER_GEN_MODEL_SNIPPET_H
#define MLIR_BUILDER_GEN_MODEL_SNIPPET_H

#include "Model/Model.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"

namespace mlir::builders::gen {

/// Replaces each `$name` in `text` by `replace(name)`, and `$$` by `$`.
std::string
expandPlaceholders(llvm::StringRef text,
                   llvm::function_ref<std::string(llvm::StringRef)> replace);

/// Trims `code`, and appends a line break if it may end in a `//` comment,
/// which would otherwise swallow the text that is emitted after it.
std::string endComment(llvm::StringRef code);

/// Parses the C++ of a hint, and records which fields it reads. `text` may use
/// the op's fields, the placeholders that all hints have, and
/// `localPlaceholders`. Any other placeholder is an error.
llvm::Expected<Snippet>
parseSnippet(const Op &op, llvm::StringRef text,
             llvm::ArrayRef<llvm::StringRef> localPlaceholders = {});

bool usesPlaceholder(const Snippet &snippet, llvm::StringRef name);

/// Returns true if the code reads a region, and so must run after it is filled.
bool namesRegion(const Op &op, const Snippet &snippet);

} // namespace mlir::builders::gen

#endif // MLIR_BUILDER_GEN_MODEL_SNIPPET_H
