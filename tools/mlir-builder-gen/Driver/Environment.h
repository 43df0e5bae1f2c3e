// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Sets LLVM's TableGen driver up to read the generator's input.

#ifndef MLIR_BUILDER_GEN_DRIVER_ENVIRONMENT_H
#define MLIR_BUILDER_GEN_DRIVER_ENVIRONMENT_H

namespace mlir::builders::gen {

/// Adds the default include folders and the macros for MLIR's version. Call it
/// after the command line is parsed, so that the user's folders come first.
void addDefaultOptions(const char *argv0);

/// Makes the lexer's complaint about a byte-order mark name it.
void explainByteOrderMarks();

} // namespace mlir::builders::gen

#endif // MLIR_BUILDER_GEN_DRIVER_ENVIRONMENT_H
