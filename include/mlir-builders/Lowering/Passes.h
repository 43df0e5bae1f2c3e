// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Passes that take a module all the way to PTX, SPIR-V or LLVM IR.
//
// Each runs on a `builtin.module`, and brings the dialects that it needs. With
// an `outputDir` it writes its files there, and only if all went well.

#ifndef MLIR_BUILDERS_LOWERING_PASSES_H
#define MLIR_BUILDERS_LOWERING_PASSES_H

#include "mlir/Pass/Pass.h"

#include <memory>
#include <string>

namespace mlir::builders {

struct LowerToPTXOptions {
  std::string chip = "sm_80";
  std::string outputDir;
};

/// `--lower-to-ptx`: replaces each `gpu.module` by a `gpu.binary`, and writes
/// it as `<name>.ptx`. A function of Linalg ops first becomes a `gpu.module`.
std::unique_ptr<Pass> createLowerToPTXPass(const LowerToPTXOptions &options);

struct LowerToSPIRVOptions {
  /// The name of a shipped device profile, or the path of a file with one.
  /// Without one, the target is the module's `spirv.target_env`.
  std::string profile;
  std::string outputDir;
};

/// `--lower-to-spirv`: the same for Vulkan, writing `<name>.spv`. It takes
/// `spirv.module`s too.
std::unique_ptr<Pass>
createLowerToSPIRVPass(const LowerToSPIRVOptions &options);

struct LowerToLLVMOptions {
  std::string outputDir;
};

/// `--lower-to-llvm`: lowers code for the host to the LLVM dialect, and writes
/// it as `<module's name>.ll`, or `host.ll` if the module has none.
std::unique_ptr<Pass> createLowerToLLVMPass(const LowerToLLVMOptions &options);

/// Registers the three passes, and their stages, for an `mlir-opt`.
void registerLoweringPasses();

} // namespace mlir::builders

#endif // MLIR_BUILDERS_LOWERING_PASSES_H
