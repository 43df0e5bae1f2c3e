// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The base classes of the lowering's stages, and the utilities that they share.
//
// A stage is a pass on `builtin.module` that Passes.td declares and describes.
// Pipelines.cpp puts the stages in order. Stages communicate only through the
// IR, using the attributes below, so each one can be run on a dump of the stage
// before it.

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
/// On the module: the facts from a device profile that `spirv.target_env`
/// cannot hold.
constexpr StringLiteral deviceMark = "mlir_builders.device";
/// On the module: the contents of the output files, by name. They are held here
/// until the last stage, so that a failed run writes no files.
constexpr StringLiteral filesMark = "mlir_builders.files";
/// On a `gpu.module`: the notes that go into its binary. See Notes.h.
constexpr StringLiteral notesMark = "mlir_builders.notes";
/// On a `func.func`: all of the function's work must run on the device.
constexpr StringLiteral forDeviceMark = "mlir_builders.for_device";
/// On a kernel: the kernel is correct only if its contraction is lowered to
/// matrix ops, because its threads would otherwise all update the same tile.
constexpr StringLiteral matrixKernelMark = "mlir_builders.matrix_kernel";
/// On a kernel: how many of its trailing arguments are temporary buffers.
constexpr StringLiteral temporariesMark = "mlir_builders.temporaries";
/// On a kernel: an error was reported for it, so later stages skip it.
constexpr StringLiteral refusedMark = "mlir_builders.refused";
/// On a cast: the cast converts a launch's operand to the kernel's new argument
/// type. See `updateSignature`.
constexpr StringLiteral launchCastMark = "mlir_builders.launch_cast";
/// On a `memref.alloca`: the constant that it is initialized with.
constexpr StringLiteral contentsMark = "mlir_builders.contents";
/// On a `spirv.Undef`: the op is a placeholder for the length of the kernel
/// argument with this number.
constexpr StringLiteral lengthMark = "mlir_builders.length";
/// On a load between two launches: any later kernel may clone the load.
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
/// Returns the notes of the `gpu.module` `kernels`, or no notes if it is null.
SmallVector<StringRef> getNotes(Operation *kernels);
/// Reports each outermost op under `root` that `isLowered` rejects.
LogicalResult checkLowered(Operation *root, StringRef goal,
                           function_ref<bool(Operation *)> isLowered);
/// Calls `visit` on each `gpu.func` that has no `refusedMark`, and adds that
/// mark if `visit` fails. Fails if any function has the mark afterwards.
LogicalResult forEachKernel(ModuleOp module,
                            function_ref<LogicalResult(gpu::GPUFuncOp)> visit);
/// Updates the kernel's function type and its launches after the types of its
/// block arguments have changed.
void updateSignature(gpu::GPUFuncOp kernel);

/// The base class of the stages. `Generated` is the base class that TableGen
/// generates for the pass.
template <typename Generated>
struct Stage : Generated {
  using Generated::Generated;

  void getDependentDialects(DialectRegistry &registry) const override {
    // A stage chooses its nested passes from the input, and a running pass may
    // not load a dialect, so all dialects are declared here.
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

/// A stage that runs on each `gpu.func`, and continues after a failure so that
/// the errors of all are reported. It is a module pass and not a nested one,
/// because it may also change a kernel's callees and launches.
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
