// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Writes the generator's output files and its depfile. This replaces the -o and
// -d handling of LLVM's TableGen driver, which deletes the old output if a
// write fails, and doesn't escape the paths in the depfile.

#ifndef MLIR_BUILDER_GEN_DRIVER_OUTPUTS_H
#define MLIR_BUILDER_GEN_DRIVER_OUTPUTS_H

#include "llvm/Support/Error.h"
#include "llvm/Support/raw_ostream.h"

#include <string>

namespace mlir::builders::gen {

struct OutputPaths {
  std::string output;
  /// Empty if none is wanted.
  std::string depfile;
};

/// Returns -o and -d, and resets them so that the driver writes no files. Call
/// this before `TableGenMain`.
OutputPaths takeOutputPaths();

/// Where a backend writes, instead of the stream that the driver gives it.
llvm::raw_ostream &generatedText();

/// Records an input that a backend reads without TableGen. The depfile lists
/// it, and no output may overwrite it.
void addInput(llvm::StringRef path);

/// The path given with -o, which is "-" for stdout.
const std::string &outputPath();

/// Adds a file to be written together with the main output.
void addOutput(std::string path, std::string contents);

/// Writes all outputs and the depfile. Writes nothing if one of them would
/// overwrite an input or another output.
llvm::Error writeOutputs(const OutputPaths &paths);

} // namespace mlir::builders::gen

#endif // MLIR_BUILDER_GEN_DRIVER_OUTPUTS_H
