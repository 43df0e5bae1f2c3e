// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Plans the launch of a kernel, and undoes kernel outlining.

#include "Launches.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/PatternMatch.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace mlir::builders::check {

/// The inverse of kernel outlining. What the kernel calls is copied out of its
/// `gpu.module`.
static LogicalResult inlineKernel(OpBuilder &b, gpu::GPUFuncOp kernel,
                                  gpu::KernelDim3 grid, gpu::KernelDim3 block,
                                  ValueRange operands) {
  auto launch = gpu::LaunchOp::create(b, kernel.getLoc(), grid.x, grid.y,
                                      grid.z, block.x, block.y, block.z);
  IRMapping values;
  values.map(kernel.getArguments().take_front(operands.size()), operands);
  for (BlockArgument memory : kernel.getArguments().drop_front(operands.size()))
    values.map(
        memory,
        llvm::is_contained(kernel.getPrivateAttributions(), memory)
            ? launch.addPrivateAttribution(memory.getType(), memory.getLoc())
            : launch.addWorkgroupAttribution(memory.getType(),
                                             memory.getLoc()));
  Region &body = launch.getBody();
  kernel.getBody().cloneInto(&body, values);
  Block *first = values.lookup(&kernel.front());
  body.front().getOperations().splice(body.front().end(),
                                      first->getOperations());
  first->erase();
  launch.walk([](gpu::ReturnOp op) {
    IRRewriter(op).replaceOpWithNewOp<gpu::TerminatorOp>(op);
  });

  auto module = launch->getParentOfType<ModuleOp>();
  for (Operation &op : *kernel->getBlock()) {
    auto symbol = dyn_cast<SymbolOpInterface>(op);
    if (!symbol || isa<gpu::GPUFuncOp>(op))
      continue;
    Operation *namesake = module.lookupSymbol(symbol.getName());
    if (!namesake)
      module.push_back(op.clone());
    else if (!OperationEquivalence::isEquivalentTo(
                 &op, namesake, OperationEquivalence::IgnoreLocations))
      return op.emitOpError("has the name of a different op outside its "
                            "gpu.module; rename one of them");
  }
  return success();
}

LogicalResult inlineLaunches(ModuleOp module) {
  SmallVector<gpu::LaunchFuncOp> launches;
  module.walk([&](gpu::LaunchFuncOp launch) { launches.push_back(launch); });
  for (gpu::LaunchFuncOp launch : launches) {
    auto kernel = module.lookupSymbol<gpu::GPUFuncOp>(launch.getKernel());
    if (!kernel || launch.getAsyncToken() || launch.hasClusterSize() ||
        !launch.getGridSizeX().getType().isIndex())
      return launch.emitOpError(
          "can't be checked: the launch must be synchronous, launch a "
          "gpu.func, and have index sizes and no clusters");
    OpBuilder b(launch);
    if (failed(inlineKernel(b, kernel, launch.getGridSizeOperandValues(),
                            launch.getBlockSizeOperandValues(),
                            launch.getKernelOperands())))
      return failure();
    launch.erase();
  }
  return success();
}

SmallVector<int32_t> parseSizes(StringRef text) {
  SmallVector<int32_t> sizes;
  if (!text.empty())
    for (StringRef size : llvm::split(text, ','))
      llvm::to_integer(size, sizes.emplace_back(), 10);
  sizes.resize(3, 1);
  return sizes;
}

static std::string printSizes(gpu::KernelDim3 sizes) {
  auto values = getConstantIntValues(
      getAsOpFoldResult(ValueRange{sizes.x, sizes.y, sizes.z}));
  return values ? llvm::formatv("{0:$[,]}", llvm::iterator_range(*values)).str()
                : "";
}

FailureOr<LaunchPlan> planLaunch(gpu::GPUFuncOp kernel,
                                 const Options &options) {
  LaunchPlan plan{options.grid, options.block, {}};
  for (auto [text, known] :
       {std::pair(&plan.grid, kernel.getKnownGridSize()),
        std::pair(&plan.block, kernel.getKnownBlockSize())})
    if (text->empty() && known)
      *text = llvm::formatv("{0:$[,]}", llvm::iterator_range(*known));
  auto owner = kernel->getParentOfType<gpu::GPUModuleOp>();
  for (auto host : kernel->getParentOfType<ModuleOp>().getOps<func::FuncOp>())
    host.walk([&](gpu::LaunchFuncOp launch) {
      if (launch.getKernelModuleName() != owner.getName() ||
          launch.getKernelName() != kernel.getName())
        return;
      if (plan.hosts.empty() && plan.grid.empty())
        plan.grid = printSizes(launch.getGridSizeOperandValues());
      if (plan.hosts.empty() && plan.block.empty())
        plan.block = printSizes(launch.getBlockSizeOperandValues());
      plan.hosts.push_back(host);
    });
  if (plan.grid.empty() && !plan.hosts.empty())
    return kernel.emitOpError(
        "is launched on a grid that isn't constant; give one with --grid");
  return plan;
}

FailureOr<OwningOpRef<ModuleOp>> wrapKernel(gpu::GPUFuncOp kernel,
                                            const Options &options) {
  FailureOr<LaunchPlan> plan = planLaunch(kernel, options);
  if (failed(plan))
    return failure();
  OwningOpRef<ModuleOp> module = ModuleOp::create(kernel.getLoc());
  auto b = ImplicitLocOpBuilder::atBlockEnd(kernel.getLoc(), module->getBody());
  auto host =
      func::FuncOp::create(b, kernel.getName(), kernel.getFunctionType());
  if (ArrayAttr attributes = kernel.getArgAttrsAttr())
    host.setArgAttrsAttr(attributes);
  b.setInsertionPointToStart(host.addEntryBlock());
  auto makeSizes = [&](StringRef text) {
    auto sizes =
        llvm::map_to_vector(parseSizes(text), [&](int32_t size) -> Value {
          return arith::ConstantIndexOp::create(b, size);
        });
    return gpu::KernelDim3{sizes[0], sizes[1], sizes[2]};
  };
  gpu::KernelDim3 grid = makeSizes(plan->grid), block = makeSizes(plan->block);
  if (failed(inlineKernel(b, kernel, grid, block, host.getArguments())))
    return failure();
  func::ReturnOp::create(b);
  return module;
}

} // namespace mlir::builders::check
