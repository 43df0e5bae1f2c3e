// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The base classes of the lowering's stages, and what the stages share.
//
// A stage is a pass on `builtin.module` that Passes.td declares and describes.
// Pipelines.cpp puts the stages in order. They tell each other things only
// through the IR, in the attributes below, so each can be run on a dump of the
// stage before it.

#ifndef MLIR_BUILDERS_LIB_LOWERING_STAGE_H
#define MLIR_BUILDERS_LIB_LOWERING_STAGE_H

#include "Compat.h"
#include "Utils/InspectKernel.h"
#include "Utils/Scalar.h"
#include "Utils/Target.h"

namespace mlir::builders::lowering {

#define GEN_PASS_DECL
#include "Passes.h.inc"

/// On the module: the NVIDIA chip that it is lowered for.
constexpr StringLiteral chipMark = "mlir_builders.chip";
/// On the module: what a device profile says beyond the `spirv.target_env`.
constexpr StringLiteral deviceMark = "mlir_builders.device";
/// On the module: the output files, by name, until nothing can fail any more.
constexpr StringLiteral filesMark = "mlir_builders.files";
/// On a `gpu.module`: the notes that go into its binary. See Notes.h.
constexpr StringLiteral notesMark = "mlir_builders.notes";
/// On a `func.func`: all of its work is to run on the device.
constexpr StringLiteral forDeviceMark = "mlir_builders.for_device";
/// On a kernel: it is right only if its contraction reaches the matrix units,
/// because its threads would otherwise all update the same tile.
constexpr StringLiteral matrixKernelMark = "mlir_builders.matrix_kernel";
/// On a kernel: how many of its last arguments are temporaries.
constexpr StringLiteral temporariesMark = "mlir_builders.temporaries";
/// On a kernel: an error was reported for it, so later stages skip it.
constexpr StringLiteral refusedMark = "mlir_builders.refused";
/// On a cast: it gives a launch's operand the kernel's new argument type.
constexpr StringLiteral launchCastMark = "mlir_builders.launch_cast";
/// On a `memref.alloca`: the constant that it is initialized with.
constexpr StringLiteral contentsMark = "mlir_builders.contents";
/// On a `spirv.Undef`: the argument whose length it stands for.
constexpr StringLiteral lengthMark = "mlir_builders.length";
/// On a load between kernels: any later kernel may repeat it.
constexpr StringLiteral repeatableMark = "mlir_builders.repeatable";
/// On a `spirv.module`: the name of the `gpu.module` that it was made from.
constexpr StringLiteral sourceMark = "mlir_builders.source";

constexpr StringLiteral otherOpsAdvice =
    "; write it with simpler ops of arith, math, scf, memref, vector or gpu";
constexpr StringLiteral noKernelMessage =
    "there is no kernel here: no gpu.module, gpu.launch or Linalg op. For code "
    "on the host, such as gpu.sddmm, use --lower-to-llvm";

/// Registers all of MLIR's dialects, and the translations to LLVM IR.
void registerLoweringDialects(DialectRegistry &registry);
/// MLIR's canonicalizer, without the patterns that are known to miscompile.
std::unique_ptr<Pass> createSafeCanonicalizer();
/// Returns the target that the module's attributes describe.
FailureOr<Target> lookupTarget(ModuleOp module);
/// Adds an output file. Fails, at `loc`, if its name is invalid or taken.
LogicalResult addFile(ModuleOp module, Location loc, StringRef stem,
                      StringRef extension, StringRef contents);
/// Returns the notes of a `gpu.module`, which may be null.
SmallVector<StringRef> getNotes(Operation *kernels);
/// Reports each outermost op under `root` that `isLowered` rejects.
LogicalResult checkLowered(Operation *root, StringRef goal,
                           function_ref<bool(Operation *)> isLowered);
/// Visits each `gpu.func` that isn't refused yet, and marks those that fail.
LogicalResult forEachKernel(ModuleOp module,
                            function_ref<LogicalResult(gpu::GPUFuncOp)> visit);
/// Updates the kernel's type and launches after its arguments changed type.
void updateSignature(gpu::GPUFuncOp kernel);

/// `Generated` is the base class that TableGen generates for the pass.
template <typename Generated>
struct Stage : Generated {
  using Generated::Generated;

  void getDependentDialects(DialectRegistry &registry) const override {
    // Which passes run depends on the input, and none may load a dialect then.
    registerLoweringDialects(registry);
  }
  void runOnOperation() override {
    if (failed(runOnModule(this->getOperation())))
      this->signalPassFailure();
  }
  virtual LogicalResult runOnModule(ModuleOp module) = 0;

  /// Runs passes on the module, or on an isolated op inside it.
  template <typename... Passes>
  LogicalResult runPasses(Operation *op, Passes... passes) {
    OpPassManager pipeline(op->getName());
    (pipeline.addPass(std::move(passes)), ...);
    return this->runPipeline(pipeline, op);
  }
};

/// A stage that needs to know the chip or the device.
template <typename Generated>
struct TargetStage : Stage<Generated> {
  void runOnOperation() override {
    FailureOr<Target> found = lookupTarget(this->getOperation());
    if (failed(found))
      return this->signalPassFailure();
    target = *found;
    Stage<Generated>::runOnOperation();
  }

  Target target;
};

/// A stage that works on each `gpu.func`, and reports the errors of all. It is
/// not nested on them, since it may also change their callees and launches.
template <typename Generated>
struct KernelStage : TargetStage<Generated> {
  LogicalResult runOnModule(ModuleOp module) override {
    return forEachKernel(
        module, [&](gpu::GPUFuncOp kernel) { return runOnKernel(kernel); });
  }
  virtual LogicalResult runOnKernel(gpu::GPUFuncOp kernel) = 0;
};

} // namespace mlir::builders::lowering

#endif // MLIR_BUILDERS_LIB_LOWERING_STAGE_H
