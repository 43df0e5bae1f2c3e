// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// mlir-builder-gen: a TableGen tool whose backends register themselves.

#include "llvm/TableGen/Main.h"
#include "Driver/Environment.h"
#include "Records/Compat.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/TableGen/Error.h"

using namespace mlir::builder_gen;

static bool complainOfNoBackend(llvm::raw_ostream &, BackendRecords &) {
  llvm::PrintError("say what to generate, such as -gen-builders; see -help");
  return true;
}

int main(int argc, char **argv) {
  llvm::InitLLVM init(argc, argv);
  llvm::cl::ParseCommandLineOptions(
      argc, argv, "Generates typestate builders from MLIR's ODS\n");
  if (!checkOutputsSpareInput())
    return 1;
  addDefaultOptions(argv[0]);
  explainByteOrderMarks();
  if (int status = llvm::TableGenMain(argv[0], &complainOfNoBackend))
    return status;
  return escapeDepfile() ? 0 : 1;
}
