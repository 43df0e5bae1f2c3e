// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Gives access to the options of LLVM's TableGen driver, such as -I and -o.
// They are static variables inside LLVM, so they are looked up by name in the
// registry of command-line options.

#ifndef MLIR_BUILDER_GEN_DRIVER_OPTIONS_H
#define MLIR_BUILDER_GEN_DRIVER_OPTIONS_H

#include "llvm/Support/CommandLine.h"

namespace mlir::builders::gen {

template <typename T>
llvm::cl::opt<T> &tableGenOption(llvm::StringRef name) {
  return *static_cast<llvm::cl::opt<T> *>(
      llvm::cl::getRegisteredOptions()[name]);
}

inline llvm::cl::list<std::string> &tableGenList(llvm::StringRef name) {
  return *static_cast<llvm::cl::list<std::string> *>(
      llvm::cl::getRegisteredOptions()[name]);
}

inline std::string inputFile() {
  return *static_cast<llvm::cl::opt<std::string> *>(
      llvm::cl::SubCommand::getTopLevel().PositionalOpts.front());
}

} // namespace mlir::builders::gen

#endif // MLIR_BUILDER_GEN_DRIVER_OPTIONS_H
