// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Reads the examples for the reference, which --emit-builder-examples wrote.

#ifndef MLIR_BUILDER_GEN_DRIVER_EXAMPLES_H
#define MLIR_BUILDER_GEN_DRIVER_EXAMPLES_H

#include "Emit/Emitters.h"

namespace mlir::builders::gen {

/// Of several for one class, keeps that with the shortest code.
Examples readExamples(llvm::ArrayRef<std::string> paths);

} // namespace mlir::builders::gen

#endif // MLIR_BUILDER_GEN_DRIVER_EXAMPLES_H
