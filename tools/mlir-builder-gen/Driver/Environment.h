// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// What the generator adds around LLVM's TableGen driver.

#ifndef MLIR_BUILDER_GEN_DRIVER_ENVIRONMENT_H
#define MLIR_BUILDER_GEN_DRIVER_ENVIRONMENT_H

namespace mlir::builder_gen {

/// Adds the default include folders and the macros for MLIR's version. Call it
/// after the command line is parsed, so that the user's folders come first.
void addDefaultOptions(const char *argv0);

/// Returns false, having said why, if an output file is the input file.
bool checkOutputsSpareInput();

/// Makes the lexer's complaint about a byte-order mark name it.
void explainByteOrderMarks();

/// Writes the depfile again, with what Make and Ninja need escaped. Returns
/// false, having said why, if it can't.
bool escapeDepfile();

} // namespace mlir::builder_gen

#endif // MLIR_BUILDER_GEN_DRIVER_ENVIRONMENT_H
