// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Decides which ops can move into kernels, and which the host must run.

#ifndef MLIR_BUILDERS_LIB_LOWERING_KERNELS_HOSTWORK_H
#define MLIR_BUILDERS_LIB_LOWERING_KERNELS_HOSTWORK_H

#include "Stage.h"

namespace mlir::builders::lowering {

/// Whether each kernel that needs the op's results may compute them itself.
bool isRepeatable(Operation *op);
/// Whether the op is or contains one that no kernel can run.
bool needsHost(Operation *root);
/// Whether the op keeps its function from being a fixed list of launches.
bool isHostWork(Operation &op);
/// Whether `matches` accepts any of the function's ops outside its launches.
bool hasOpOnHost(func::FuncOp function,
                 function_ref<bool(Operation *)> matches);
/// Copies into each launch the ops that it uses and `mayRepeat` accepts.
void sinkIntoLaunches(func::FuncOp function,
                      function_ref<bool(Operation *)> mayRepeat);

} // namespace mlir::builders::lowering

#endif // MLIR_BUILDERS_LIB_LOWERING_KERNELS_HOSTWORK_H
