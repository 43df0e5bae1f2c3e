// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// mlir-builder-gen: a TableGen tool whose backends register themselves.

#include "llvm/TableGen/Main.h"
#include "Driver/Environment.h"
#include "Driver/Nesting.h"
#include "Driver/Outputs.h"
#include "Records/Compat.h"
#include "Support/VersionOption.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/TableGen/Error.h"

#include <csignal>

using namespace mlir::builders::gen;

static bool complainOfNoBackend(llvm::raw_ostream &, BackendRecords &) {
  llvm::PrintError("say what to generate, such as -gen-builders; see -help");
  return true;
}

int main(int argc, char **argv) {
  llvm::InitLLVM init(argc, argv);
#ifdef SIGXFSZ
  // A limit on file size then fails the write, instead of crashing the program.
  std::signal(SIGXFSZ, SIG_IGN);
#endif
  mlir::builders::support::reportVersionAs("mlir-builder-gen");
  llvm::cl::ParseCommandLineOptions(
      argc, argv, "Generates typestate builders from MLIR's ODS\n");
  addDefaultOptions(argv[0]);
  explainByteOrderMarks();
  if (!checkNesting())
    return 1;
  OutputPaths paths = takeOutputPaths();
  if (int status = llvm::TableGenMain(argv[0], &complainOfNoBackend))
    return status;
  if (llvm::Error error = writeOutputs(paths)) {
    llvm::PrintError(toString(std::move(error)));
    return 1;
  }
  return 0;
}
