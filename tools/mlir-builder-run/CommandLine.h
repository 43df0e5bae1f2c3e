// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Turns the command line, and the files that it names, into a request.

#ifndef MLIR_BUILDER_RUN_COMMANDLINE_H
#define MLIR_BUILDER_RUN_COMMANDLINE_H

#include "Buffers.h"
#include "Run/Compare.h"

namespace mlir::builders::run {

struct Request {
  enum class Action { ListDevices, DumpProfile, RunSpirv, RunPtx };
  Action action = Action::ListDevices;
  std::string kernelPath;
  Job job;
  std::vector<Expectation> expectations;
  Tolerance tolerance;
  std::vector<Output> outputs;
  std::vector<Printout> printouts;
  bool validate = true;
};

/// Everything that can be checked without the kernel or a device is.
llvm::Expected<Request> parseCommandLine(int argc, char **argv);

} // namespace mlir::builders::run

#endif // MLIR_BUILDER_RUN_COMMANDLINE_H
