// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Declares the one rewrite that the lowering shares with the CPU reference of
// mlir-builder-check. ExpandDynamicReshapes.cpp explains why it is needed.

#ifndef MLIR_BUILDERS_LIB_LOWERING_LEGALIZE_EXPANDDYNAMICRESHAPES_H
#define MLIR_BUILDERS_LIB_LOWERING_LEGALIZE_EXPANDDYNAMICRESHAPES_H

#include "mlir/IR/Operation.h"

namespace mlir::builders::lowering {

/// Does what `--builders-expand-dynamic-reshapes` does.
void expandDynamicReshapes(Operation *root);

} // namespace mlir::builders::lowering

#endif // MLIR_BUILDERS_LIB_LOWERING_LEGALIZE_EXPANDDYNAMICRESHAPES_H
