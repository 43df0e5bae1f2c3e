// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The checks of a kernel against its target that several stages use. A function
// that finds a fault returns its description, or an empty string if it has
// none.

#ifndef MLIR_BUILDERS_LIB_LOWERING_CHECKS_CHECKS_H
#define MLIR_BUILDERS_LIB_LOWERING_CHECKS_CHECKS_H

#include "Stage.h"

namespace mlir::builders::lowering {

/// Says why the target can't run the op as it is written.
std::string findFault(Operation *op, const Target &target);
/// The part of `findFault` that concerns the `gpu.subgroup_mma` ops.
std::string findMatrixFault(Operation *op, const Target &target);
/// Whether the op loads or stores a matrix at an address that can't be proved
/// to be aligned. `findFault` reports only those that provably aren't.
bool mayBeMisaligned(Operation *op, const Target &target);
/// Says why the target can't run blocks of that size.
std::string findBlockSizeFault(ArrayRef<int32_t> size, bool usesSubgroups,
                               const Target &target);
/// Reports what `findFault` finds in the function's ops.
LogicalResult checkKernel(gpu::GPUFuncOp kernel, const Target &target);
LogicalResult checkWorkgroupBytes(Operation *kernel, int64_t bytes,
                                  const Target &target);

} // namespace mlir::builders::lowering

#endif // MLIR_BUILDERS_LIB_LOWERING_CHECKS_CHECKS_H
