// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Decides which functions become kernels, and inlines what they call. It runs
// before bufferization, and sets `forDeviceMark` on those functions for
// LaunchOps.cpp.

#include "Kernels/HostWork.h"
#include "Legalize/Legalize.h"

namespace mlir::builders::lowering {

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

/// Wraps each scalar result in a 0-D tensor, because a kernel can return values
/// only through buffers.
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

/// Inlines the calls in device functions and launches, and erases the private
/// functions that this leaves unused.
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

#define GEN_PASS_DEF_SELECTDEVICEFUNCTIONS
#include "Passes.h.inc"

struct SelectDeviceFunctions
    : Stage<impl::SelectDeviceFunctionsBase<SelectDeviceFunctions>> {
  LogicalResult runOnModule(ModuleOp module) override {
    for (auto nested : module.getOps<ModuleOp>())
      return nested.emitOpError("is nested, but only the kernels of the "
                                "outermost module are lowered");
    if (failed(inlineHelpers(module)))
      return failure();
    for (auto function : module.getOps<func::FuncOp>()) {
      if (!isForDevice(function) || !function.getBody().hasOneBlock())
        continue;
      function->setAttr(forDeviceMark, UnitAttr::get(&getContext()));
      if (SymbolTable::symbolKnownUseEmpty(function, module))
        returnScalarsAsTensors(function);
    }
    return success();
  }
};

} // namespace mlir::builders::lowering
