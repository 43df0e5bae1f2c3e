// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Finds how a `gpu.func` is launched, and turns it back into the body of a
// `gpu.launch`, which is the form in which the CPU can run it.

#ifndef MLIR_BUILDERS_LIB_CHECK_LAUNCHES_H
#define MLIR_BUILDERS_LIB_CHECK_LAUNCHES_H

#include "Check.h"

#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/IR/BuiltinOps.h"

namespace mlir::builders::check {

/// How a kernel is launched.
struct LaunchPlan {
  /// As "2,1,1". They are empty if nothing says.
  std::string grid, block;
  /// The functions that launch it.
  SmallVector<Operation *> hosts;
};

/// Takes the sizes from the options, the kernel's attributes or its first
/// launch.
FailureOr<LaunchPlan> planLaunch(gpu::GPUFuncOp kernel, const Options &options);

/// Turns "4,2" into {4, 2, 1}.
SmallVector<int32_t> parseSizes(StringRef text);

/// Replaces each `gpu.launch_func` by a `gpu.launch`.
LogicalResult inlineLaunches(ModuleOp module);

/// A module with a `func.func` of the kernel's name, which launches it once.
FailureOr<OwningOpRef<ModuleOp>> wrapKernel(gpu::GPUFuncOp kernel,
                                            const Options &options);

} // namespace mlir::builders::check

#endif // MLIR_BUILDERS_LIB_CHECK_LAUNCHES_H
