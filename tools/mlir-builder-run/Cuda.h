// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Runs PTX through the CUDA driver, which is loaded at run time.

#ifndef MLIR_BUILDER_RUN_CUDA_H
#define MLIR_BUILDER_RUN_CUDA_H

#include "Job.h"

namespace mlir::builders::run {

/// Such as "NVIDIA H100 (sm_90)". Never empty: no device is an error.
llvm::Expected<std::vector<std::string>> listCudaDevices();

/// Runs a job that `preparePtx` has accepted. Names the device on `os`.
llvm::Error runOnCuda(Job &job, llvm::raw_ostream &os);

} // namespace mlir::builders::run

#endif // MLIR_BUILDER_RUN_CUDA_H
