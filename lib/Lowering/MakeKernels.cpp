// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Decides which functions become kernels, and takes them to gpu.modules.

#include "InspectKernel.h"
#include "Scalar.h"
#include "Stages.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/GPU/Transforms/Passes.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

namespace mlir::builders::detail {

/// Whether `matches` takes any of the function's ops outside its launches.
static bool hasOpOnHost(func::FuncOp function,
                        function_ref<bool(Operation *)> matches) {
  return llvm::any_of(collect(function), [&](Operation *op) {
    return matches(op) && !op->getParentOfType<gpu::LaunchOp>();
  });
}

/// Whether the function's work is all meant for the device.
static bool isForDevice(func::FuncOp function) {
  return !function.isExternal() && !needsHost(function) &&
         hasOpOnHost(function, [](Operation *op) {
           return isa<linalg::LinalgOp, linalg::SoftmaxOp, scf::ForallOp,
                      scf::ParallelOp, affine::AffineParallelOp>(op) ||
                  llvm::any_of(op->getOperandTypes(),
                               llvm::IsaPred<TensorType>);
         });
}

/// A number is returned as a buffer of one.
static void returnScalarsAsTensors(func::FuncOp function) {
  Operation *terminator = function.front().getTerminator();
  ImplicitLocOpBuilder b(terminator->getLoc(), terminator);
  for (OpOperand &result : terminator->getOpOperands())
    if (Type type = result.get().getType(); type.isIntOrIndexOrFloat())
      result.set(tensor::FromElementsOp::create(
          b, RankedTensorType::get({}, type), result.get()));
  function.setFunctionType(b.getFunctionType(function.getArgumentTypes(),
                                             terminator->getOperandTypes()));
}

/// Inlines what kernels-to-be call, and drops the helpers that were only that.
static LogicalResult inlineHelpers(ModuleOp module) {
  auto isUnused = [&](func::FuncOp function) {
    return SymbolTable::symbolKnownUseEmpty(function, module);
  };
  auto functions = llvm::to_vector(module.getOps<func::FuncOp>());
  auto helpers = llvm::filter_to_vector(functions, [&](func::FuncOp function) {
    return function.isPrivate() && !isUnused(function);
  });
  for (func::FuncOp function : functions) {
    if (isForDevice(function) && failed(inlineCalls(function)))
      return failure();
    for (auto launch : collect<gpu::LaunchOp>(function))
      if (failed(inlineCalls(launch)))
        return failure();
  }
  for (auto *unused = llvm::find_if(helpers, isUnused); unused != helpers.end();
       unused = llvm::find_if(helpers, isUnused)) {
    unused->erase();
    helpers.erase(unused);
  }
  return success();
}

static LogicalResult refuseHostWork(Operation *op) {
  if (isa<memref::AllocOp>(op))
    return op->emitOpError("needs a temporary ")
           << op->getResult(0).getType()
           << ", but those between kernels have a fixed size and plain "
              "elements; use a fixed shape, or pass it as an argument";
  return op->emitOpError(
      "would stay on the host, between the kernels made of this function; "
      "move it to a function that calls this one");
}

LogicalResult makeKernels(Lowering &lowering, const Target &target) {
  ModuleOp module = lowering.getModule();
  if (failed(inlineHelpers(module)))
    return failure();
  DenseSet<Operation *> forDevice;
  for (auto function : module.getOps<func::FuncOp>()) {
    if (!isForDevice(function) || !function.getBody().hasOneBlock())
      continue;
    forDevice.insert(function);
    if (SymbolTable::symbolKnownUseEmpty(function, module))
      returnScalarsAsTensors(function);
  }
  if (failed(bufferize(lowering, ResultBuffers::Appended)))
    return failure();

  for (auto function : llvm::to_vector(module.getOps<func::FuncOp>())) {
    bool makesKernels = forDevice.contains(function) ||
                        hasOpOnHost(function, llvm::IsaPred<linalg::LinalgOp>);
    if (makesKernels && failed(launchOps(lowering, function, target)))
      return failure();
    // A kernel's argument can't be a view with a layout of its own, and the
    // runner can't work out a size, so the kernels do that themselves.
    if (llvm::any_of(function.getOps(),
                     [](Operation &op) {
                       return isa<memref::DimOp>(op) ||
                              (isView(&op) &&
                               isa<MemRefType>(op.getResult(0).getType()) &&
                               !cast<MemRefType>(op.getResult(0).getType())
                                    .getLayout()
                                    .isIdentity());
                     }) &&
        !function.getOps<gpu::LaunchOp>().empty())
      sinkIntoLaunches(function, isRepeatable);
    auto hostWork = llvm::to_vector(llvm::make_pointer_range(
        llvm::make_filter_range(function.getOps(), isHostWork)));
    if (makesKernels && !hostWork.empty()) {
      // What is left for the sake of another op isn't the cause.
      auto *cause = llvm::find_if_not(hostWork, isRepeatable);
      return refuseHostWork(cause == hostWork.end() ? hostWork[0] : *cause);
    }
    if (hostWork.empty() && !function.getOps<gpu::LaunchOp>().empty() &&
        failed(outline(lowering, function, target)))
      return failure();
  }
  return lowering.run(module, createGpuLaunchSinkIndexComputationsPass(),
                      createGpuKernelOutliningPass());
}

} // namespace mlir::builders::detail
