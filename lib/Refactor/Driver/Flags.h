// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Turns a build's compile command, which may be for another compiler, into one
// with which clang can parse the file. `Unit` does this before it runs clang.

#ifndef MLIR_BUILDERS_REFACTOR_DRIVER_FLAGS_H
#define MLIR_BUILDERS_REFACTOR_DRIVER_FLAGS_H

#include "clang/Tooling/CompilationDatabase.h"

namespace mlir::builders::refactor {

bool definesNDEBUG(const clang::tooling::CompileCommand &command);

/// Returns a command that only parses `file`, and that has none of the flags
/// that clang refuses, such as gcc's `-flto=8`.
clang::tooling::CompileCommand
adaptForParsing(clang::tooling::CompileCommand command, llvm::StringRef file);

} // namespace mlir::builders::refactor

#endif // MLIR_BUILDERS_REFACTOR_DRIVER_FLAGS_H
