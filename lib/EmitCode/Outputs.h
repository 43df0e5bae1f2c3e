// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The functions that produce the output of --emit-builder-code and
// --emit-builder-examples, for Passes.cpp to write. Both emit a diagnostic if
// they fail.

#ifndef MLIR_BUILDERS_LIB_EMITCODE_OUTPUTS_H
#define MLIR_BUILDERS_LIB_EMITCODE_OUTPUTS_H

#include "mlir/IR/BuiltinOps.h"

#include <map>

namespace mlir::builders::emit {

struct SourceOptions {
  StringRef function;
  bool isTest;
  /// The suffix of the test's lit substitution, such as "cxx" in `%build-cxx`.
  StringRef harness;
};

/// Returns a C++ file that builds `module`. `counts` receives the statistics
/// for the pass's report.
FailureOr<std::string> writeSourceFile(ModuleOp module,
                                       const SourceOptions &options,
                                       std::map<std::string, size_t> &counts);

/// Returns JSON with an example for each builder that the module's ops use.
FailureOr<std::string> writeExamples(ModuleOp module);

} // namespace mlir::builders::emit

#endif // MLIR_BUILDERS_LIB_EMITCODE_OUTPUTS_H
