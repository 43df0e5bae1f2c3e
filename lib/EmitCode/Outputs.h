// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The text of what the passes write. Each emits a diagnostic on failure.

#ifndef MLIR_BUILDERS_LIB_EMITCODE_OUTPUTS_H
#define MLIR_BUILDERS_LIB_EMITCODE_OUTPUTS_H

#include "mlir/IR/BuiltinOps.h"

#include <map>

namespace mlir::builders::emit {

struct SourceOptions {
  StringRef function;
  bool isTest;
  /// As in `%build-cxx`.
  StringRef harness;
};

/// A C++ file that builds `module`. `counts` gets the lines of the report.
FailureOr<std::string> writeSourceFile(ModuleOp module,
                                       const SourceOptions &options,
                                       std::map<std::string, size_t> &counts);

/// JSON with an example for each builder that makes one of the module's ops.
FailureOr<std::string> writeExamples(ModuleOp module);

} // namespace mlir::builders::emit

#endif // MLIR_BUILDERS_LIB_EMITCODE_OUTPUTS_H
