// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Gives all programs the same --version output: the version of this project,
// and that of the LLVM that they were built with.

#ifndef MLIR_BUILDERS_LIB_SUPPORT_VERSIONOPTION_H
#define MLIR_BUILDERS_LIB_SUPPORT_VERSIONOPTION_H

#include "mlir-builders/Version.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/raw_ostream.h"

namespace mlir::builders::support {

inline void reportVersionAs(const char *program) {
  llvm::cl::SetVersionPrinter([program](llvm::raw_ostream &os) {
    os << program << " " MLIR_BUILDERS_VERSION "\n"
       << "  built with LLVM version " LLVM_VERSION_STRING "\n";
  });
}

} // namespace mlir::builders::support

#endif // MLIR_BUILDERS_LIB_SUPPORT_VERSIONOPTION_H
