// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Removes the memrefs that are chosen at run time by a select, a branch or a
// loop, because SPIR-V must know statically which buffer each access is to.
// Such a memref, called a choice here, becomes an index into the list of
// possible buffers. Each op that uses it becomes a chain of `scf.if`s, with a
// copy of the op for each buffer. FlattenMemory.cpp runs next.

#include "Stage.h"

namespace mlir::builders::lowering {

/// Returns the operands that a select, a branch or a loop may forward to
/// `memory`.
static SmallVector<OpOperand *> findOptions(Value memory) {
  if (auto select = memory.getDefiningOp<arith::SelectOp>())
    return {&select.getTrueValueMutable(), &select.getFalseValueMutable()};
  Operation *owner = isa<OpResult>(memory)
                         ? memory.getDefiningOp()
                         : memory.getParentBlock()->getParentOp();
  if (!isa<scf::IfOp, scf::WhileOp>(owner))
    return {};
  RegionBranchInverseSuccessorMapping operands;
  cast<RegionBranchOpInterface>(owner).getSuccessorInputOperandMapping(
      operands);
  return SmallVector<OpOperand *>(operands[memory]);
}

/// Hoists the ops that compute `value` to the start of the kernel. Returns
/// false if that could change the value.
static bool hoistView(Value value, gpu::GPUFuncOp kernel) {
  Operation *op = value.getDefiningOp();
  if (!op)
    return value.getParentBlock() == &kernel.front();
  if (isa<memref::AllocOp, memref::AllocaOp>(op)) {
    // An allocation in a loop gives a different buffer in each iteration.
    if (op->getNumOperands() != 0 || op->getParentOfType<scf::WhileOp>())
      return false;
  } else if (!isPure(op) || op->getNumRegions() != 0) {
    return false;
  }
  Operation *last = nullptr;
  for (Value operand : op->getOperands())
    if (!hoistView(operand, kernel))
      return false;
  for (Value operand : op->getOperands())
    if (Operation *source = operand.getDefiningOp();
        source && (!last || last->isBeforeInBlock(source)))
      last = source;
  if (last)
    op->moveAfter(last);
  else if (op != &kernel.front().front())
    op->moveBefore(&kernel.front().front());
  return true;
}

/// Clones the chain of views from `root` to `view`, starting from `buffer`.
static Value rebase(OpBuilder &b, Value view, Value root, Value buffer) {
  if (view == root)
    return buffer;
  Operation *op = view.getDefiningOp();
  Value source = rebase(b, op->getOperand(0), root, buffer);
  Operation *copy = b.clone(*op);
  copy->setOperand(0, source);
  return copy->getResult(0);
}

/// Replaces the op with a chain of `scf.if`s on `root`, which is now an index
/// into `buffers`. Each branch has a copy of the op for one buffer.
static void repeatForEach(OpOperand &use, Value root, ArrayRef<Value> buffers) {
  Operation *op = use.getOwner();
  ImplicitLocOpBuilder b(op->getLoc(), op);
  auto repeat = [&](Value buffer) -> ValueRange {
    Value view = rebase(b, use.get(), root, buffer);
    Operation *copy = b.clone(*op);
    copy->setOperand(use.getOperandNumber(), view);
    return copy->getResults();
  };
  std::function<ValueRange(size_t)> from = [&](size_t first) -> ValueRange {
    if (first + 1 == buffers.size())
      return repeat(buffers[first]);
    return builders::make<scf::IfOp>(b)
        .condition(Scalar(b, root) == first)
        .thenRegion([&] { return repeat(buffers[first]); })
        .elseRegion([&] { return from(first + 1); })
        .build()
        .getResults();
  };
  replace(op, from(0));
}

#define GEN_PASS_DEF_RESOLVECHOICES
#include "Passes.h.inc"

struct ResolveChoices : KernelStage<impl::ResolveChoicesBase<ResolveChoices>> {
  LogicalResult runOnKernel(gpu::GPUFuncOp kernel) override {
    SetVector<Value> choices;
    SetVector<OpOperand *> options;
    auto consider = [&](Value value) {
      if (!isa<MemRefType>(value.getType()))
        return;
      for (OpOperand *option : findOptions(value)) {
        choices.insert(value);
        options.insert(option);
      }
    };
    kernel.walk([&](Block *block) {
      llvm::for_each(block->getArguments(), consider);
      for (Operation &op : *block)
        llvm::for_each(op.getResults(), consider);
    });

    // All choices of the same type share one numbering of buffers, so that one
    // choice can be forwarded to another.
    DenseMap<Type, SetVector<Value>> buffers;
    for (OpOperand *option : options) {
      Value buffer = option->get();
      if (choices.contains(buffer))
        continue;
      if (!hoistView(buffer, kernel))
        return option->getOwner()->emitOpError(
            "forwards a memref that is created at run time, but SPIR-V must "
            "know each buffer; create it outside the branch or loop, or "
            "forward an index into one buffer");
      buffers[buffer.getType()].insert(buffer);
    }

    for (Operation *op : collect(kernel))
      if (isa<memref::DeallocOp>(op) &&
          choices.contains(findRootBuffer(op->getOperand(0))))
        op->erase();
    SmallVector<OpOperand *> uses;
    for (Operation *op : collect(kernel))
      if (!isView(op))
        for (OpOperand &use : op->getOpOperands())
          if (!options.contains(&use) &&
              choices.contains(findRootBuffer(use.get())))
            uses.push_back(&use);
    DenseMap<Value, Type> types;
    for (OpOperand *option : options) {
      ImplicitLocOpBuilder b(option->getOwner()->getLoc(), option->getOwner());
      ArrayRef<Value> all = buffers[option->get().getType()].getArrayRef();
      if (!choices.contains(option->get()))
        option->set(
            Scalar::index(b, llvm::find(all, option->get()) - all.begin()));
    }
    for (Value choice : choices) {
      types[choice] = choice.getType();
      choice.setType(IndexType::get(kernel.getContext()));
    }
    // Replacing an op can't invalidate another entry of `uses`, because no
    // remaining user has two memref operands, or memrefs in its regions.
    for (OpOperand *use : uses) {
      Value root = findRootBuffer(use->get());
      repeatForEach(*use, root, buffers[types[root]].getArrayRef());
    }
    eraseDeadOps(kernel);
    return success();
  }
};

} // namespace mlir::builders::lowering
