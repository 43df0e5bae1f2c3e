// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// mlir-builder-gen is a TableGen tool that generates builders from ODS.
// Records/ reads the .td files into the plain structs of Model/, and Emit/
// prints those. Driver/ has the options, including the backends, which register
// themselves. This file wraps LLVM's TableGen driver in those steps.

#include "llvm/TableGen/Main.h"
#include "Driver/Describe.h"
#include "Driver/Environment.h"
#include "Driver/Nesting.h"
#include "Driver/Options.h"
#include "Driver/Outputs.h"
#include "Records/Compat.h"
#include "Support/VersionOption.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/TableGen/Error.h"

#include <csignal>

using namespace mlir::builders::gen;

static llvm::cl::opt<std::string> describedOp(
    "describe", llvm::cl::value_desc("op"),
    llvm::cl::desc("Print the setters of one op, such as scf.for, and exit"));

static int exitStatusOf(llvm::Error error) {
  if (!error)
    return 0;
  llvm::PrintError(toString(std::move(error)));
  return 1;
}

static bool complainOfNoBackend(llvm::raw_ostream &, BackendRecords &) {
  llvm::PrintError(
      "no action specified; pass one such as -gen-builders, or see -help");
  return true;
}

int main(int argc, char **argv) {
  llvm::InitLLVM init(argc, argv);
#ifdef SIGXFSZ
  // Ignore the signal, so that exceeding the file size limit makes the write
  // fail instead of killing the program.
  std::signal(SIGXFSZ, SIG_IGN);
#endif
  mlir::builders::support::reportVersionAs("mlir-builder-gen");
  llvm::cl::ParseCommandLineOptions(
      argc, argv, "Generates typestate builders from MLIR's ODS\n");
  addDefaultOptions(argv[0]);
  if (describedOp.getNumOccurrences() && inputFile() != "-") {
    llvm::PrintError("-describe reads generated headers, not '" + inputFile() +
                     "'; name the directory of your dialect's header with -I");
    return 1;
  }
  if (describedOp.getNumOccurrences())
    return exitStatusOf(
        describeOp(describedOp, tableGenList("I"), llvm::outs()));
  explainByteOrderMarks();
  if (!checkNesting())
    return 1;
  OutputPaths paths = takeOutputPaths();
  if (int status = llvm::TableGenMain(argv[0], &complainOfNoBackend))
    return status;
  return exitStatusOf(writeOutputs(paths));
}
