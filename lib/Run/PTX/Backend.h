// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The runner's PTX back end. Perform.cpp calls `preparePtx`, and then runs the
// job on a GPU or on the simulator. The CUDA driver is loaded only when it is
// needed.

#ifndef MLIR_BUILDERS_LIB_RUN_PTX_BACKEND_H
#define MLIR_BUILDERS_LIB_RUN_PTX_BACKEND_H

#include "Run/Job.h"
#include "Run/Machine.h"
#include "Run/Status.h"

namespace mlir::builders::run {

/// Reads `job.code`, checks each launch against its kernel, and fills in the
/// names and block sizes that the launches left out. The driver checks none of
/// this: it reads as many arguments as the kernel declares.
llvm::Error preparePtx(Job &job);

/// Lists the CUDA devices, with names such as "NVIDIA H100 (sm_90)".
Devices findCudaDevices();

/// Runs a job that `preparePtx` has accepted. Names the device on `os`.
llvm::Error runOnCuda(Job &job, llvm::raw_ostream &os);

/// Like `runOnCuda`, but uses the simulator. What the kernels print goes to
/// `os` too. Errors are printed rather than returned, because they have
/// locations.
Status runOnSimulator(Job &job, llvm::StringRef path, llvm::raw_ostream &os);

} // namespace mlir::builders::run

#endif // MLIR_BUILDERS_LIB_RUN_PTX_BACKEND_H
