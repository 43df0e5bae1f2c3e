// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Decides which ops can move into kernels, and which the host must run. The
// stages in this folder share these rules, because a function can be outlined
// only if nothing is left in it but a fixed list of launches and their buffers.

#ifndef MLIR_BUILDERS_LIB_LOWERING_KERNELS_HOSTWORK_H
#define MLIR_BUILDERS_LIB_LOWERING_KERNELS_HOSTWORK_H

#include "Stage.h"

namespace mlir::builders::lowering {

/// Whether the op may be cloned into each kernel that uses its results.
bool isRepeatable(Operation *op);
/// Whether the op is or contains one that no kernel can run.
bool needsHost(Operation *root);
/// Whether the op needs code on the host, so that its function is more than a
/// fixed list of launches.
bool isHostWork(Operation &op);
/// Whether `matches` accepts any of the function's ops outside its launches.
bool hasOpOnHost(func::FuncOp function,
                 function_ref<bool(Operation *)> matches);
/// Clones into each launch the ops whose results it uses and that `mayRepeat`
/// accepts. Erases the originals that become unused.
void sinkIntoLaunches(func::FuncOp function,
                      function_ref<bool(Operation *)> mayRepeat);

} // namespace mlir::builders::lowering

#endif // MLIR_BUILDERS_LIB_LOWERING_KERNELS_HOSTWORK_H
