// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Finds the kernels of a SPIR-V binary, and what each must be given.

#ifndef MLIR_BUILDER_RUN_SPIRVKERNELS_H
#define MLIR_BUILDER_RUN_SPIRVKERNELS_H

#include "Job.h"

namespace mlir::builders::run {

bool hasSpirvMagic(llvm::StringRef code);

struct SpirvModule {
  std::vector<uint32_t> words;
  bool usesCooperativeMatrices = false;
};

/// Reads `job.code`, checks each launch against its kernel, and fills in the
/// names and block sizes that the launches left out.
llvm::Expected<SpirvModule> prepareSpirv(Job &job);

} // namespace mlir::builders::run

#endif // MLIR_BUILDER_RUN_SPIRVKERNELS_H
