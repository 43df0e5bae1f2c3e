// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Configures LLVM's TableGen driver for the generator's input: the default
// include directories, the macros for MLIR's version, and a clearer error for
// files with a byte order mark.

#ifndef MLIR_BUILDER_GEN_DRIVER_ENVIRONMENT_H
#define MLIR_BUILDER_GEN_DRIVER_ENVIRONMENT_H

namespace mlir::builders::gen {

/// Adds the default include folders and the macros for MLIR's version. Call it
/// after the command line is parsed, so that the user's folders come first.
void addDefaultOptions(const char *argv0);

/// Replaces the lexer's error for a byte order mark with one that names it.
void explainByteOrderMarks();

} // namespace mlir::builders::gen

#endif // MLIR_BUILDER_GEN_DRIVER_ENVIRONMENT_H
