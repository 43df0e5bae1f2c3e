// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What mlir-builder-run's command line asks for: a job, and what to do with its
// arguments afterwards. Buffers.cpp parses the options' values, and Perform.cpp
// carries the request out.

#ifndef MLIR_BUILDERS_LIB_RUN_REQUEST_H
#define MLIR_BUILDERS_LIB_RUN_REQUEST_H

#include "Compare.h"
#include "Job.h"
#include "Status.h"

namespace mlir::builders::run {

struct Expectation {
  unsigned argument = 0;
  Array values;
};

struct Output {
  unsigned argument = 0;
  std::string path;
  /// Set if the output is a .npy file.
  std::optional<ArrayType> type;
};

struct Printout {
  unsigned argument = 0;
  ArrayType type;
};

struct Request {
  enum class Action {
    ListDevices,
    ListProfiles,
    DumpProfile,
    RunSpirv,
    RunPtx
  };
  Action action = Action::ListDevices;
  std::string kernelPath;
  /// Where to write the list of devices as JSON, instead of printing it.
  std::string machinePath;
  /// The profile to print, by name or path, instead of a device's.
  std::string profile;
  Job job;
  std::vector<Expectation> expectations;
  Tolerance tolerance;
  std::vector<Output> outputs;
  std::vector<Printout> printouts;
};

/// Carries out the request, and prints its results and errors.
Status perform(Request &request);

/// Installs handlers that report running out of memory as an ordinary error,
/// with the exit status `Status::Failed`.
void prepareForMemoryLimit();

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

#endif // MLIR_BUILDERS_LIB_RUN_REQUEST_H
