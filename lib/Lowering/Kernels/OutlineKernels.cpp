// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Outlines the launches of a function into a `gpu.module`, if the function is
// only a fixed list of launches. It also produces the `.launch` file that tells
// mlir-builder-run how to launch them. The launches of other functions are left
// to MLIR's outlining pass, which runs later.

#include "Kernels/HostWork.h"
#include "mlir/Dialect/GPU/Utils/GPUUtils.h"
#include "llvm/Support/Program.h"

namespace mlir::builders::lowering {

/// Copies the globals and functions that `user` refers to.
static void copySymbols(Operation *user, ModuleOp from, gpu::GPUModuleOp to) {
  if (auto uses = SymbolTable::getSymbolUses(user))
    for (const SymbolTable::SymbolUse &use : *uses) {
      StringAttr name = use.getSymbolRef().getRootReference();
      if (Operation *symbol = from.lookupSymbol(name);
          symbol && !to.lookupSymbol(name))
        copySymbols(OpBuilder::atBlockBegin(to.getBody()).clone(*symbol), from,
                    to);
    }
}

/// Quotes a name for the `.launch` file, which is split into words as a shell
/// would split it.
static std::string quoteIfNeeded(StringRef name) {
  std::string word;
  llvm::raw_string_ostream os(word);
  llvm::sys::printArg(os, name,
                      /*Quote=*/name.find_first_of("'\t\r\n") != name.npos);
  return word;
}

/// Outlines the function's launches. MLIR's pass orders a kernel's arguments by
/// first use. Here each kernel instead takes the function's arguments and then
/// its temporaries, so that one list of buffers serves all kernels.
static LogicalResult outline(ModuleOp module, func::FuncOp function,
                             const Target &target) {
  sinkIntoLaunches(function, [](Operation *op) {
    return op->hasTrait<OpTrait::ConstantLike>();
  });
  IRRewriter b(function);
  std::string name = function.getName().str(), plan;
  SmallVector<Value> buffers(function.getArguments());
  for (auto op : llvm::to_vector(function.getOps<memref::DeallocOp>()))
    if (op.getMemref().getDefiningOp())
      b.eraseOp(op);
  for (auto op : llvm::to_vector(function.getOps<memref::AllocOp>())) {
    MemRefType type = op.getType();
    plan += llvm::formatv("--scratch={0}\n",
                          std::max<int64_t>(countBytes(type, target), 1));
    b.setInsertionPointToStart(&function.front());
    Value buffer = builders::make<gpu::AllocOp>(b, op.getLoc())
                       .memref(type)
                       .build()
                       .getMemref();
    b.setInsertionPoint(function.front().getTerminator());
    builders::make<gpu::DeallocOp>(b, op.getLoc()).memref(buffer).build();
    b.replaceOp(op, buffer);
    buffers.push_back(buffer);
  }

  std::string moduleName = name + "_kernels";
  if (module.lookupSymbol(moduleName))
    return function.emitOpError("needs the name '")
           << moduleName << "' for its kernels, but that is taken";
  b.setInsertionPoint(function);
  auto kernels = gpu::GPUModuleOp::create(b, function.getLoc(), moduleName);
  module->setAttr(gpu::GPUDialect::getContainerModuleAttrName(),
                  b.getUnitAttr());

  auto launches = llvm::to_vector(function.getOps<gpu::LaunchOp>());
  for (auto [index, launch] : llvm::enumerate(launches)) {
    SmallVector<Value> operands = buffers;
    std::string kernelName = llvm::formatv("{0}_{1}", name, index);
    gpu::GPUFuncOp kernel = outlineKernelFunc(launch, kernelName, operands);
    kernels.getBody()->push_back(kernel);
    copySymbols(kernel, module, kernels);
    kernel->setDiscardableAttr(
        temporariesMark,
        b.getIndexAttr(int64_t(buffers.size() - function.getNumArguments())));
    if (Attribute mark = launch->getDiscardableAttr(matrixKernelMark))
      kernel->setDiscardableAttr(matrixKernelMark, mark);

    gpu::KernelDim3 grid = launch.getGridSizeOperandValues();
    plan += llvm::formatv(
        "--launch={0}:{1},{2},{3}\n", quoteIfNeeded(kernelName),
        *getConstantIntValue(grid.x), *getConstantIntValue(grid.y),
        *getConstantIntValue(grid.z));
    b.setInsertionPoint(launch);
    builders::create<gpu::LaunchFuncOp>(b, launch.getLoc())
        .kernelFunc(kernel)
        .gridSize(grid)
        .blockSize(launch.getBlockSizeOperandValues())
        .dynamicSharedMemorySize(Value())
        .kernelOperands(operands)
        .build();
    b.eraseOp(launch);
  }
  return addFile(module, function.getLoc(), moduleName, "launch", plan);
}

#define GEN_PASS_DEF_OUTLINEKERNELS
#include "Passes.h.inc"

struct OutlineKernels : TargetStage<impl::OutlineKernelsBase<OutlineKernels>> {
  LogicalResult runOnModule(ModuleOp module) override {
    for (auto function : llvm::to_vector(module.getOps<func::FuncOp>())) {
      if (llvm::any_of(function.getOps(), isHostWork) ||
          function.getOps<gpu::LaunchOp>().empty())
        continue;
      if (failed(outline(module, function, target)) ||
          failed(runPasses(function, createCSEPass())))
        return failure();
    }
    return success();
  }
};

} // namespace mlir::builders::lowering
