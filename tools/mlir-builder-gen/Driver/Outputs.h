// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Writes -o and -d in place of LLVM's TableGen driver, which deletes the old
// output when a write fails, and doesn't escape the depfile's paths.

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

/// Takes -o and -d away from the driver. Call it before that runs.
OutputPaths takeOutputPaths();

/// Where a backend writes, instead of the stream that the driver gives it.
llvm::raw_ostream &generatedText();

/// Records a file that a backend reads by itself, for the depfile to list and
/// the outputs to spare.
void addInput(llvm::StringRef path);

/// The path given with -o, which is "-" for stdout.
const std::string &outputPath();

/// Has another file written with the output.
void addOutput(std::string path, std::string contents);

/// Writes nothing if an output would overwrite an input or the other output.
llvm::Error writeOutputs(const OutputPaths &paths);

} // namespace mlir::builders::gen

#endif // MLIR_BUILDER_GEN_DRIVER_OUTPUTS_H
