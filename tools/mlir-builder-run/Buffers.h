// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Reads the values of the options that give an argument, or that say what to do
// with one after the run.

#ifndef MLIR_BUILDER_RUN_BUFFERS_H
#define MLIR_BUILDER_RUN_BUFFERS_H

#include "Job.h"

namespace mlir::builders::run {

struct Expectation {
  unsigned argument = 0;
  Array values;
};

struct Output {
  unsigned argument = 0;
  std::string path;
  /// Given for a .npy file.
  std::optional<ArrayType> type;
};

struct Printout {
  unsigned argument = 0;
  ArrayType type;
};

/// An empty file is an error.
llvm::Expected<std::string> readFile(llvm::StringRef path);

llvm::Expected<Argument> parseBuffer(llvm::StringRef path);
llvm::Expected<Argument> parseZeros(llvm::StringRef text);
llvm::Expected<Argument> parseScalar(llvm::StringRef text);

/// An argument that has no type yet takes that of its expected values.
llvm::Expected<Expectation> parseExpectation(llvm::StringRef text, Job &job);
llvm::Expected<Output> parseOutput(llvm::StringRef text, Job &job);
llvm::Expected<Printout> parsePrintout(llvm::StringRef text, Job &job);

} // namespace mlir::builders::run

#endif // MLIR_BUILDER_RUN_BUFFERS_H
