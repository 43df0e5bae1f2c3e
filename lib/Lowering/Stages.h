// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The stages that the lowering passes are made of.

#ifndef MLIR_BUILDERS_LIB_LOWERING_STAGES_H
#define MLIR_BUILDERS_LIB_LOWERING_STAGES_H

#include "Target.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/Pass/PassManager.h"

namespace mlir::gpu {
class GPUFuncOp;
} // namespace mlir::gpu

namespace mlir::builders::detail {

/// One run of a lowering pass. Files are held back until nothing can fail.
class Lowering {
public:
  using PipelineRunner =
      function_ref<LogicalResult(OpPassManager &, Operation *)>;

  Lowering(ModuleOp module, PipelineRunner runPipeline)
      : module(module), runPipeline(runPipeline) {}

  ModuleOp getModule() const { return module; }

  /// Runs passes on the module, or on an isolated op inside it.
  template <typename... Passes>
  LogicalResult run(Operation *op, Passes... passes) const {
    OpPassManager pipeline(op->getName());
    (pipeline.addPass(std::move(passes)), ...);
    return runPipeline(pipeline, op);
  }
  LogicalResult run(Operation *op, OpPassManager &pipeline) const {
    return runPipeline(pipeline, op);
  }

  /// Fails, at `loc`, if `stem` can't be a file's name or is taken.
  LogicalResult addFile(Location loc, StringRef stem, StringRef extension,
                        StringRef contents);
  LogicalResult writeFiles(StringRef folder) const;

private:
  ModuleOp module;
  PipelineRunner runPipeline;
  SmallVector<std::pair<std::string, std::string>> files;
};

/// Reports each outermost op under `root` that `isLowered` refuses.
LogicalResult checkLowered(Operation *root, StringRef goal,
                           function_ref<bool(Operation *)> isLowered);

/// Marks a kernel that is right only if its contraction reaches the matrix
/// units: its threads would otherwise all update the same tile.
constexpr StringLiteral matrixKernelMark = "mlir_builders.matrix_kernel";

constexpr StringLiteral noKernelMessage =
    "there is no kernel here: no gpu.module, gpu.launch or Linalg op. For code "
    "on the host, such as gpu.sddmm, use --lower-to-llvm";

// Bufferize.cpp

enum class ResultBuffers { Returned, Appended };
/// Takes functions from tensors to buffers. Arguments are never written to.
LogicalResult bufferize(Lowering &lowering, ResultBuffers results);

// MakeKernels.cpp

/// Moves all work that is outside kernels into `gpu.module`s.
LogicalResult makeKernels(Lowering &lowering, const Target &target);

// CheckKernel.cpp

/// Says why the target can't run blocks of that size. Empty if it can.
std::string findBlockSizeFault(ArrayRef<int32_t> size, bool usesSubgroups,
                               const Target &target);
/// Says why the target can't run the op as written. Empty if it can.
std::string findFault(Operation *op, const Target &target);
/// Reports the faults of the function's ops.
LogicalResult checkKernel(gpu::GPUFuncOp kernel, const Target &target);
/// Reports a block size that the target can't run, or that the kernel and its
/// launches disagree on. Without `size`, each launch may have its own.
LogicalResult checkBlockSize(gpu::GPUFuncOp kernel,
                             const std::optional<SmallVector<int32_t>> &size,
                             const Target &target);

// CompleteKernel.cpp

/// Settles how many threads a block of the kernel has, in `known_block_size`.
LogicalResult settleBlockSize(gpu::GPUFuncOp kernel, const Target &target);
/// Sets the flags of each `gpu.subgroup_mma_compute` to agree with its loads.
void inferTransposeFlags(gpu::GPUFuncOp kernel);

// DistributeWarps.cpp

LogicalResult distributeWarps(gpu::GPUFuncOp kernel, const Target &target);

// PrepareKernels.cpp

/// What both GPU targets start with: makes the kernels, checks them, and
/// leaves in them only ops that MLIR's conversions take.
LogicalResult prepareKernels(Lowering &lowering, const Target &target);
/// Lowers Linalg, Affine and n-D vector ops to loops and 1-D vectors.
LogicalResult lowerToLoops(Lowering &lowering, Operation *function);

// PrepareForSPIRV.cpp

/// Rewrites what the conversion to SPIR-V refuses, or gets wrong for Vulkan.
LogicalResult prepareForSPIRV(Lowering &lowering, gpu::GPUFuncOp kernel);

// ToPTX.cpp, ToSPIRV.cpp and ToLLVM.cpp

LogicalResult lowerToPTX(Lowering &lowering, StringRef chip);
LogicalResult lowerToSPIRV(Lowering &lowering, StringRef profile);
LogicalResult lowerToLLVM(Lowering &lowering);
/// What `lowerToPTX` and `lowerToLLVM` need to reach LLVM IR.
void registerTranslations(DialectRegistry &registry);

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_LIB_LOWERING_STAGES_H
