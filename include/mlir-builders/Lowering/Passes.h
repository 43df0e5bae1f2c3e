// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Declares the passes that lower a module all the way to PTX, SPIR-V or LLVM
// IR. They are in mlir-builder-opt, and other programs get them by linking
// MLIRBuilders::Lowering.
//
// Each pass runs on a `builtin.module`, and loads the dialects that it needs.
// If `outputDir` is set, the pass writes its output files there, but only after
// the whole lowering has succeeded.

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

/// `--lower-to-ptx`: replaces each `gpu.module` with a `gpu.binary`, and writes
/// that as `<name>.ptx`. A function that contains Linalg ops is first turned
/// into a `gpu.module`.
std::unique_ptr<Pass> createLowerToPTXPass(const LowerToPTXOptions &options);

struct LowerToSPIRVOptions {
  /// The name of a shipped device profile, or the path of a file with one.
  /// Without one, the target is the module's `spirv.target_env`.
  std::string profile;
  std::string outputDir;
};

/// `--lower-to-spirv`: like `--lower-to-ptx`, but targets Vulkan and writes
/// `<name>.spv`. It also accepts `spirv.module`s.
std::unique_ptr<Pass>
createLowerToSPIRVPass(const LowerToSPIRVOptions &options);

struct LowerToLLVMOptions {
  std::string outputDir;
};

/// `--lower-to-llvm`: lowers code for the host to the LLVM dialect, and writes
/// it as `<module's name>.ll`, or `host.ll` if the module has none.
std::unique_ptr<Pass> createLowerToLLVMPass(const LowerToLLVMOptions &options);

/// Registers these three passes and the smaller passes that they consist of,
/// for use in an opt tool.
void registerLoweringPasses();

} // namespace mlir::builders

#endif // MLIR_BUILDERS_LOWERING_PASSES_H
