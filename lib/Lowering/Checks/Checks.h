// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Declares the checks of a kernel against its target that several stages use. A
// "fault" is the text of an error message. Each `find...Fault` function returns
// one, or an empty string if nothing is wrong.

#ifndef MLIR_BUILDERS_LIB_LOWERING_CHECKS_CHECKS_H
#define MLIR_BUILDERS_LIB_LOWERING_CHECKS_CHECKS_H

#include "Stage.h"

namespace mlir::builders::lowering {

/// Says why the target can't run the op as it is written.
std::string findFault(Operation *op, const Target &target);
/// The part of `findFault` that concerns the `gpu.subgroup_mma` ops.
std::string findMatrixFault(Operation *op, const Target &target);
/// Whether the op loads or stores a matrix at an address that can't be proved
/// to be aligned. In contrast, `findFault` reports only the addresses that are
/// provably misaligned.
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
