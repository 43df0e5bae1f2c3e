// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Reads the output of --emit-builder-examples, which -gen-builder-docs puts
// into the op reference.

#ifndef MLIR_BUILDER_GEN_DRIVER_EXAMPLES_H
#define MLIR_BUILDER_GEN_DRIVER_EXAMPLES_H

#include "Emit/Emitters.h"

namespace mlir::builders::gen {

/// If there are several examples for a class, keeps the one with the shortest
/// code.
Examples readExamples(llvm::ArrayRef<std::string> paths);

} // namespace mlir::builders::gen

#endif // MLIR_BUILDER_GEN_DRIVER_EXAMPLES_H
