// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Carries out the plans for an op's regions.

#ifndef MLIR_BUILDERS_DETAIL_REGIONS_H
#define MLIR_BUILDERS_DETAIL_REGIONS_H

#include "mlir-builders/detail/Assemble.h"
#include "mlir-builders/detail/RegionArguments.h"

namespace mlir::builders::detail {

/// One region of the op.
struct PlannedRegion {
  unsigned field;
  unsigned indexInField;
  /// Null if the field is unset, or asks for no more than an entry block.
  RegionPlan *plan;

  bool isTaken() const { return plan && plan->source.take; }
  bool isCloned() const { return plan && plan->source.region && !isTaken(); }
};

template <typename Lazy>
SmallVector<Later<PlannedRegion, Lazy>, 2> plannedRegions(Fields fields) {
  SmallVector<Later<PlannedRegion, Lazy>, 2> planned;
  const OpInfo &op = fields.info();
  for (unsigned field = op.firstResult + op.numResults;
       field != op.numFields && op.fields[field].kind == Kind::Region;
       ++field) {
    auto *last = fromWord<RegionPlan *>(fields.slot(field) & ~kEntryBlockOnly);
    if (!op.fields[field].has(kVariadic)) {
      planned.push_back({field, 0, last});
      continue;
    }
    unsigned count = 0;
    for (RegionPlan *plan = last; plan; plan = plan->previous)
      ++count;
    size_t first = planned.size();
    planned.resize(first + count);
    for (RegionPlan *plan = last; plan; plan = plan->previous) {
      --count;
      planned[first + count] = {field, count, plan};
    }
  }
  return planned;
}

MLIR_BUILDERS_LAZY LLVM_ATTRIBUTE_NOINLINE void
appendTypes(SmallVectorImpl<Type> &out, const Later<Types, Lazy> &types) {
  types.appendTo(out);
}

/// Appends the block arguments that a hint gives the region, if one does.
MLIR_BUILDERS_LAZY bool hintedArguments(Draft &draft,
                                        const PlannedRegion &planned,
                                        SmallVectorImpl<Type> &types) {
  draft.regionIndex = planned.indexInField;
  auto hook = draft.info().regions->blockArguments;
  return hook && hook(draft, planned.field, types);
}

MLIR_BUILDERS_LAZY MLIR_BUILDERS_COLD void
cloneRegion(Draft &draft, const PlannedRegion &planned, Region &region) {
  Region &source = *planned.plan->source.region;
  // Hints only know the usual arguments, so the old op's may differ from
  // theirs. They still fit as long as the hint's answer is unchanged.
  SmallVector<Type> wanted;
  if (planned.plan->isInherited && !source.empty() &&
      hintedArguments(draft, planned, wanted) &&
      wanted != planned.plan->argumentTypes &&
      !llvm::equal(wanted, source.getArgumentTypes()))
    return draft.fail(planned.field,
                      "has block arguments that no longer fit the other "
                      "fields, so it cannot be cloned: set it anew");
  // With no listener, since `commitRegions` announces the blocks.
  OpBuilder(draft.context()).cloneRegionBefore(source, region, region.end());
}

/// All at once, since the block's list would be allocated anew as it grows.
MLIR_BUILDERS_LAZY void addArguments(Block &block, ArrayRef<Type> types,
                                     Location loc) {
  if (types.empty())
    return;
  SmallVector<Later<Location, Lazy>> locations;
  for (size_t i = 0; i != types.size(); ++i)
    locations.push_back(loc);
  block.addArguments(types, locations);
}

/// Makes the entry block, and has a callback or a hint fill it.
MLIR_BUILDERS_LAZY void fillRegion(Draft &draft, const PlannedRegion &planned,
                                   Region &region) {
  SmallVector<Type> hinted;
  bool isGiven = planned.plan && planned.plan->hasArgumentTypes;
  if (!isGiven)
    hintedArguments(draft, planned, hinted);
  if (draft.hasFailed())
    return;

  OpBuilder &builder = draft.builder();
  OpBuilder::InsertionGuard guard(builder);
  auto *block = new Block;
  ArrayRef<Type> types = isGiven ? planned.plan->argumentTypes : hinted;
  addArguments(*block, types, draft.loc());
  region.push_back(block);
  builder.setInsertionPointToEnd(block);
  if (OpBuilder::Listener *listener = builder.getListener())
    listener->notifyBlockInserted(block, /*previous=*/nullptr, {});

  const RegionHooks &hooks = *draft.info().regions;
  if (planned.plan)
    planned.plan->run(builder, draft.loc(), block->getArguments());
  else if (hooks.fill && !draft.has(planned.field))
    hooks.fill(draft, planned.field, block);
  if (hooks.finish && !draft.hasFailed())
    hooks.finish(draft, planned.field, region);
}

MLIR_BUILDERS_LAZY bool endsInTerminator(Block &block) {
  return !block.empty() && block.back().mightHaveTrait<OpTrait::IsTerminator>();
}

/// Announces cloned blocks and all that is in them, outermost first.
MLIR_BUILDERS_LAZY MLIR_BUILDERS_COLD void
announceClone(OpBuilder::Listener &listener, Region &region) {
  for (Block &block : region) {
    listener.notifyBlockInserted(&block, /*previous=*/nullptr, {});
    for (Operation &op : block) {
      listener.notifyOperationInserted(&op, /*previous=*/{});
      for (Region &nested : op.getRegions())
        announceClone(listener, nested);
    }
  }
}

/// This follows the op's own announcement, as `inlineRegionBefore` follows
/// `create`: a conversion undoes the two in the opposite order.
MLIR_BUILDERS_LAZY MLIR_BUILDERS_COLD void commitRegions(Draft &draft,
                                                         Operation *op) {
  OpBuilder::Listener *listener = draft.builder().getListener();
  auto all = plannedRegions<Lazy>(draft);
  for (size_t i = 0; i != all.size(); ++i) {
    Region &region = op->getRegion(i);
    if (all[i].isCloned() && listener)
      announceClone(*listener, region);
    if (!all[i].isTaken())
      continue;
    all[i].plan->wasTaken = true;
    Region &source = *all[i].plan->source.region;
    while (!source.empty()) {
      Block *block = &source.front();
      region.getBlocks().splice(region.end(), source.getBlocks(), block);
      if (listener)
        listener->notifyBlockInserted(block, &source, source.begin());
    }
  }
}

/// Fills `scratch`, which has a region for each of `all`.
MLIR_BUILDERS_LAZY void makeRegions(Draft &draft, ArrayRef<PlannedRegion> all,
                                    Region *scratch) {
  const RegionHooks &hooks = *draft.info().regions;
  for (size_t i = 0; i != all.size() && !draft.hasFailed(); ++i) {
    if (all[i].isCloned())
      cloneRegion(draft, all[i], scratch[i]);
    else if (draft.has(all[i].field) ? !all[i].isTaken()
                                     : draft.info(all[i].field).has(kWorkedOut))
      fillRegion(draft, all[i], scratch[i]);
  }
  if (draft.hasFailed())
    return;
  for (size_t i = 0; hooks.terminate && i != all.size(); ++i)
    if (!all[i].isCloned() && !scratch[i].empty() &&
        !endsInTerminator(scratch[i].back()))
      hooks.terminate(draft, scratch[i].back());
  if (hooks.workOut)
    hooks.workOut(draft);
}

/// Regions can't be moved, so no vector holds them. Most ops have just one.
template <typename Lazy>
struct ScratchRegions {
  explicit ScratchRegions(size_t count)
      : regions(count > 1 ? new Later<Region, Lazy>[count] : &only) {}
  ScratchRegions(const ScratchRegions &) = delete;
  ScratchRegions &operator=(const ScratchRegions &) = delete;
  ~ScratchRegions() {
    if (regions != &only)
      delete[] regions;
  }

  Region only;
  Region *regions;
};

MLIR_BUILDERS_LAZY Operation *assembleWithRegions(Draft &draft) {
  // Callbacks shouldn't run for an op that can't be made.
  for (unsigned field = 0, end = draft.size(); field != end; ++field)
    if (isMissing(draft.info(field).flags, draft.slot(field)) &&
        draft.info(field).kind != Kind::Result &&
        !draft.info(field).has(kWorkedOut))
      draft.failAsNull(field);

  const RegionHooks &hooks = *draft.info().regions;
  auto all = plannedRegions<Lazy>(draft);
  ScratchRegions<Lazy> owner(all.size());
  Region *scratch = owner.regions;

  SmallVector<Region *> contents;
  for (PlannedRegion &planned : all) {
    // A body that follows from the other fields is made again, not inherited.
    if (planned.plan && planned.plan->isInherited && hooks.fill &&
        hooks.fill(draft, planned.field, nullptr))
      draft.slot(planned.field) = toWord(planned.plan = nullptr);
    if (planned.isTaken() && planned.plan->wasTaken)
      draft.fail(planned.field, "was taken by an earlier build");
    if (planned.isTaken() || planned.isCloned())
      draft.commitRegions = commitRegions<>;
    // Taken blocks stay where they are until the op is sure to be made.
    contents.push_back(planned.isTaken() ? planned.plan->source.region
                                         : scratch + contents.size());
  }
  draft.regions = contents;
  makeRegions(draft, all, scratch);
  Operation *op = draft.hasFailed() ? nullptr : createOp(draft);
  draft.regions = {};

  for (size_t i = 0; i != all.size(); ++i) {
    if (op)
      op->getRegion(i).getBlocks().splice(op->getRegion(i).end(),
                                          scratch[i].getBlocks());
    else if (draft.abandon)
      draft.abandon(scratch[i]);
  }
  return op;
}

/// Whether anything known so far says that the op has results.
MLIR_BUILDERS_LAZY bool yieldsValues(Draft &draft, TypeID terminator) {
  for (unsigned field = 0; field != draft.size(); ++field)
    if (draft.info(field).is(Kind::Result) &&
        (draft.info(field).isSingle() || !draft.elements(field).empty()))
      return true;
  for (Region *region : draft.regions) {
    if (region->empty() || region->back().empty())
      continue;
    Operation &last = region->back().back();
    if (last.getName().getTypeID() == terminator && last.getNumOperands())
      return true;
  }
  return false;
}

template <typename Op>
using BuildsFromNothing = decltype(Op::build(std::declval<OpBuilder &>(),
                                             std::declval<OperationState &>()));

/// Ends `block` with Op's implicit terminator, if one without operands is
/// valid.
template <typename Op>
void addImplicitTerminator(Draft &draft, Block &block) {
  using Terminator = typename Op::ImplicitTerminatorOpT;
  if (!Terminator::template hasTrait<OpTrait::ZeroOperands>() &&
      (!Terminator::template hasTrait<OpTrait::VariadicOperands>() ||
       yieldsValues(draft, TypeID::get<Terminator>())))
    return;
  OpBuilder &builder = draft.builder();
  OpBuilder::InsertionGuard guard(builder);
  builder.setInsertionPointToEnd(&block);
  OperationState state(draft.loc(), Terminator::getOperationName());
  if constexpr (llvm::is_detected<BuildsFromNothing, Terminator>::value)
    Terminator::build(builder, state);
  builder.create(state);
}

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_REGIONS_H
