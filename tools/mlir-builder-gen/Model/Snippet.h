// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The placeholders in hints' C++.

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

/// `code`, with a line break after it if it may end in a `//` comment, which
/// would swallow what the emitters put next.
std::string endComment(llvm::StringRef code);

/// Finds the fields that `text` names. Besides the placeholders that all code
/// has, it may use `localPlaceholders`. Any other is an error.
llvm::Expected<Snippet>
parseSnippet(const Op &op, llvm::StringRef text,
             llvm::ArrayRef<llvm::StringRef> localPlaceholders = {});

bool usesPlaceholder(const Snippet &snippet, llvm::StringRef name);

/// Whether the code must wait until the op's regions are made.
bool namesRegion(const Op &op, const Snippet &snippet);

} // namespace mlir::builders::gen

#endif // MLIR_BUILDER_GEN_MODEL_SNIPPET_H
