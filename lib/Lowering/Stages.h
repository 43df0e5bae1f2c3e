// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The stages that the lowering passes are made of.

#ifndef MLIR_BUILDERS_LIB_LOWERING_STAGES_H
#define MLIR_BUILDERS_LIB_LOWERING_STAGES_H

#include "Target.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/Pass/PassManager.h"

namespace mlir {
class SPIRVTypeConverter;
namespace gpu {
class GPUFuncOp;
class GPUModuleOp;
} // namespace gpu
namespace func {
class FuncOp;
} // namespace func
namespace spirv {
class ModuleOp;
} // namespace spirv
namespace vector {
enum class CombiningKind : uint32_t;
} // namespace vector
} // namespace mlir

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

/// On a kernel: how many of its last arguments are temporaries.
constexpr StringLiteral temporariesMark = "mlir_builders.temporaries";
/// On a `memref.alloca`: the constant that it starts as.
constexpr StringLiteral contentsMark = "mlir_builders.contents";
/// On a `spirv.Undef`: the argument whose length it stands for.
constexpr StringLiteral lengthMark = "mlir_builders.length";
/// On a load between kernels: that any later kernel may do it again.
constexpr StringLiteral repeatableMark = "mlir_builders.repeatable";

constexpr StringLiteral otherOpsAdvice =
    "; write it with simpler ops of arith, math, scf, memref, vector or gpu";

constexpr StringLiteral noKernelMessage =
    "there is no kernel here: no gpu.module, gpu.launch or Linalg op. For code "
    "on the host, such as gpu.sddmm, use --lower-to-llvm";

// DecomposeTensorOps.cpp

/// Rewrites the ops that don't bufferize as ones that do.
LogicalResult decomposeTensorOps(func::FuncOp function);

// Bufferize.cpp

enum class ResultBuffers { Returned, Appended };
/// Takes functions from tensors to buffers. Arguments are never written to.
LogicalResult bufferize(Lowering &lowering, ResultBuffers results);
/// A `linalg.copy` can become a kernel, and needs no run-time library.
void expressCopiesInLinalg(Operation *root);

// MakeKernels.cpp

/// Moves all work that is outside kernels into `gpu.module`s.
LogicalResult makeKernels(Lowering &lowering, const Target &target);

// LaunchOps.cpp

/// Whether each kernel that needs the op's results may compute them itself.
bool isRepeatable(Operation *op);
/// Whether the op is or holds one that no kernel can.
bool needsHost(Operation *root);
/// Launches each op at the function's top level that does any work.
LogicalResult launchOps(Lowering &lowering, func::FuncOp function,
                        const Target &target);

// OutlineKernels.cpp

/// Whether the op keeps its function from being a fixed list of launches.
bool isHostWork(Operation &op);
/// Copies into each launch what it uses of the ops that `isRepeatable` takes.
void sinkIntoLaunches(func::FuncOp function,
                      function_ref<bool(Operation *)> isRepeatable);
/// Outlines a fixed list of launches, and writes its `.launch` file.
LogicalResult outline(Lowering &lowering, func::FuncOp function,
                      const Target &target);

// InlineCalls.cpp

/// Turns branches between blocks into `scf` ops, and inlines all calls but
/// recursive and external ones.
LogicalResult inlineCalls(Operation *root);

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

LogicalResult checkWorkgroupBytes(Operation *kernel, int64_t bytes,
                                  const Target &target);

// CheckMatrixOps.cpp

/// As `findFault`, for the MMA ops.
std::string findMatrixFault(Operation *op, const Target &target);

// UseMatrixUnits.cpp

/// Makes accesses through subviews ones into the whole buffer, where it can.
LogicalResult foldSubviews(Operation *function);
/// Rewrites contractions as MMA ops, or says in a remark why not.
LogicalResult useMatrixUnits(gpu::GPUFuncOp kernel, const Target &target);

// PassSizes.cpp

/// Checks the buffer arguments, and adds arguments for their dynamic sizes.
LogicalResult passSizes(gpu::GPUFuncOp kernel, const Target &target);

// Threads.cpp

/// Rewrites each `scf.forall` and `scf.parallel` as the loop of one thread.
LogicalResult distributeParallelLoops(Operation *kernel);

// ScalarizeVectors.cpp

LogicalResult scalarizeVectors(Operation *function);
/// What leaves any value as it is when combined with it.
Value getNeutralElement(ImplicitLocOpBuilder &b, vector::CombiningKind kind,
                        Type type);

// ExpandCollectives.cpp

LogicalResult expandCollectives(gpu::GPUFuncOp kernel, const Target &target);

// PlaceMemory.cpp

/// Moves allocations to the kernel's start, and checks their size.
LogicalResult placeMemory(gpu::GPUFuncOp kernel, const Target &target);
/// The size of a value, or of a memref's contents, on the target.
int64_t countBytes(Type type, const Target &target);

// EmulateTypes.cpp

/// Reports a type that the target neither has nor can emulate.
LogicalResult checkTypes(Operation *function, const Target &target);
/// Leaves missing types only to casts, constants, memory and control flow.
void computeInTargetTypes(Operation *function, const Target &target);
/// Then replaces those by integers that hold their bits.
void keepAsBits(gpu::GPUFuncOp function, const Target &target);
/// The type that values of a scalar type have in memory after that.
Type getStoredType(Type type, const Target &target);
DenseElementsAttr getStoredElements(DenseElementsAttr elements,
                                    const Target &target);

// ExpandArith.cpp and ExpandMath.cpp

/// MLIR folds a cast from `index` and back, even through a type that would cut
/// it short. This puts a `trunci` between.
void guardIndexCasts(Operation *root, unsigned indexWidth);
/// Includes `computeInTargetTypes`. Nothing may be canonicalized after it.
void expandArithmetic(Operation *function, const Target &target);
void expandMathFunctions(Operation *function, const Target &target);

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

// PrepareForPTX.cpp

void prepareForPTX(gpu::GPUFuncOp kernel, const Target &target);

// ResolveChoices.cpp

/// Leaves no memref to a select, an `scf.if` or an `scf.while`.
LogicalResult resolveChoices(gpu::GPUFuncOp kernel);

// FlattenMemory.cpp

/// Makes every access one with a single index into an argument or allocation.
LogicalResult prepareBuffers(gpu::GPUFuncOp kernel, const Target &target);
/// Then gives those the types to match.
LogicalResult flattenBuffers(gpu::GPUFuncOp kernel);

// PrepareForSPIRV.cpp

LogicalResult checkBufferTypes(gpu::GPUFuncOp kernel, const Target &target);
LogicalResult prepareForSPIRV(gpu::GPUFuncOp kernel,
                              const SPIRVTypeConverter &types,
                              const Target &target);

// ConvertToSPIRV.cpp

/// Leaves `scf.while` as the only loop, and `scf.if` as the only branch.
void simplifyControlFlow(Operation *kernel);
/// Puts the module's SPIR-V before it.
FailureOr<spirv::ModuleOp> convertToSPIRV(gpu::GPUModuleOp kernels,
                                          const Target &target);

// MemoryModel.cpp

/// Switches to the model that matrices need, keeping what the module means.
void adoptVulkanMemoryModel(spirv::ModuleOp module);
/// Under the other model, only coherent buffers are ordered by a barrier.
void makeBuffersCoherent(spirv::ModuleOp module);

// ToPTX.cpp, ToSPIRV.cpp and ToLLVM.cpp

LogicalResult lowerToPTX(Lowering &lowering, StringRef chip);
LogicalResult lowerToSPIRV(Lowering &lowering, StringRef profile);
LogicalResult lowerToLLVM(Lowering &lowering);
/// What `lowerToPTX` and `lowerToLLVM` need to reach LLVM IR.
void registerTranslations(DialectRegistry &registry);

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_LIB_LOWERING_STAGES_H
