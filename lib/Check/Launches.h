// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Finds how a `gpu.func` is launched, and turns it back into the body of a
// `gpu.launch`, which is the form in which the CPU can run it. Subjects.cpp
// calls these functions when it extracts a subject or a reference.

#ifndef MLIR_BUILDERS_LIB_CHECK_LAUNCHES_H
#define MLIR_BUILDERS_LIB_CHECK_LAUNCHES_H

#include "Check.h"

#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/IR/BuiltinOps.h"

namespace mlir::builders::check {

/// How a kernel is launched.
struct LaunchPlan {
  /// The sizes, written like "2,1,1". Each is empty if it is unknown.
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

/// Returns a module with a `func.func` that has the kernel's name and launches
/// the kernel once.
FailureOr<OwningOpRef<ModuleOp>> wrapKernel(gpu::GPUFuncOp kernel,
                                            const Options &options);

} // namespace mlir::builders::check

#endif // MLIR_BUILDERS_LIB_CHECK_LAUNCHES_H
