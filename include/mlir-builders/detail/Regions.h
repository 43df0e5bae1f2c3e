// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Carries out the plans for an op's regions.

#ifndef MLIR_BUILDERS_DETAIL_REGIONS_H
#define MLIR_BUILDERS_DETAIL_REGIONS_H

#include "mlir-builders/detail/Assemble.h"
#include "mlir-builders/detail/RegionArguments.h"
#include "mlir/IR/IRMapping.h"

namespace mlir::builders::detail {

/// One region of the op. The plan is null where the field is unset.
struct PlannedRegion {
  unsigned field;
  unsigned indexInField;
  RegionPlan *plan;

  bool isTaken() const { return plan && plan->source.take; }
  bool isCloned() const { return plan && plan->source.region && !isTaken(); }
};

inline SmallVector<PlannedRegion, 2> plannedRegions(Fields fields) {
  SmallVector<PlannedRegion, 2> planned;
  for (unsigned field = 0; field != fields.size(); ++field) {
    if (fields.info(field).kind != Kind::Region)
      continue;
    auto *last = fromWord<RegionPlan *>(fields.slot(field));
    if (!last && !fields.info(field).has(kVariadic))
      planned.push_back({field, 0, nullptr});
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

/// The block arguments that a hint gives the region, if one does.
inline std::optional<SmallVector<Type, 4>>
hintedArguments(Draft &draft, const PlannedRegion &planned) {
  SmallVector<Type, 4> types;
  draft.regionIndex = planned.indexInField;
  auto hook = draft.info().regions->blockArguments;
  if (hook && hook(draft, planned.field, types))
    return types;
  return std::nullopt;
}

inline void cloneRegion(Draft &draft, const PlannedRegion &planned,
                        Region &region) {
  Region &source = *planned.plan->source.region;
  if (planned.plan->isInherited && !source.empty()) {
    // Hints only know the usual arguments, so the old op's may differ from
    // theirs. They still fit as long as the hint's answer is unchanged.
    auto wanted = hintedArguments(draft, planned);
    if (wanted && wanted != planned.plan->argumentTypes &&
        !llvm::equal(*wanted, source.getArgumentTypes()))
      return draft.fail(planned.field,
                        "has block arguments that no longer fit the other "
                        "fields, so it cannot be cloned: set it anew");
  }
  IRMapping mapping;
  source.cloneInto(&region, mapping);
}

/// Makes the entry block, and has a callback or a hint fill it.
inline void fillRegion(Draft &draft, const PlannedRegion &planned,
                       Region &region) {
  std::optional<SmallVector<Type, 4>> types;
  if (planned.plan)
    types = planned.plan->argumentTypes;
  if (!types)
    types = hintedArguments(draft, planned);
  if (draft.hasFailed())
    return;

  OpBuilder &builder = draft.builder();
  OpBuilder::InsertionGuard guard(builder);
  ArrayRef<Type> arguments = types ? *types : ArrayRef<Type>();
  Block *block =
      builder.createBlock(&region, region.end(), arguments,
                          SmallVector<Location>(arguments.size(), draft.loc()));
  const RegionHooks &hooks = *draft.info().regions;
  if (planned.plan)
    planned.plan->run(builder, draft.loc(), block->getArguments());
  else if (hooks.fill)
    hooks.fill(draft, planned.field, block);
  if (hooks.finish && !draft.hasFailed())
    hooks.finish(draft, planned.field, region);
}

inline bool endsInTerminator(Block &block) {
  return !block.empty() && block.back().mightHaveTrait<OpTrait::IsTerminator>();
}

inline Operation *assembleWithRegions(Draft &draft) {
  const RegionHooks &hooks = *draft.info().regions;
  SmallVector<PlannedRegion, 2> all = plannedRegions(draft);
  draft.scratchRegions = std::make_unique<Region[]>(all.size());
  for (size_t i = 0; i != all.size(); ++i) {
    PlannedRegion &planned = all[i];
    // A body that follows from the other fields is made again, not inherited.
    if (planned.plan && planned.plan->isInherited && hooks.fill &&
        hooks.fill(draft, planned.field, nullptr))
      draft.slot(planned.field) = toWord(planned.plan = nullptr);
    if (planned.isTaken() && planned.plan->wasTaken)
      draft.fail(planned.field, "was taken by an earlier build");
    // Taken blocks stay where they are until the op is sure to be made.
    draft.regions.push_back(planned.isTaken() ? planned.plan->source.region
                                              : &draft.scratchRegions[i]);
  }

  for (size_t i = 0; i != all.size() && !draft.hasFailed(); ++i) {
    if (all[i].isCloned())
      cloneRegion(draft, all[i], draft.scratchRegions[i]);
    else if (all[i].plan ? !all[i].isTaken()
                         : draft.info(all[i].field).has(kWorkedOut))
      fillRegion(draft, all[i], draft.scratchRegions[i]);
  }
  if (draft.hasFailed())
    return nullptr;

  for (size_t i = 0; hooks.terminate && i != all.size(); ++i) {
    Region &region = draft.scratchRegions[i];
    if (!all[i].isCloned() && !region.empty() &&
        !endsInTerminator(region.back()))
      hooks.terminate(draft, region.back());
  }
  if (hooks.workOut) {
    hooks.workOut(draft);
    for (unsigned field = 0; field != draft.size(); ++field)
      if (!draft.has(field) && draft.info(field).isSingle() &&
          mayFollowRegions(draft, draft.info(field)))
        draft.fail(field, "is null and could not be worked out");
    if (draft.hasFailed())
      return nullptr;
  }

  Operation *op = createOp(draft);
  for (size_t i = 0; op && i != all.size(); ++i)
    op->getRegion(i).takeBody(draft.scratchRegions[i]);
  return op;
}

/// Announces cloned blocks and all that is in them, outermost first.
inline void announceClone(OpBuilder::Listener &listener, Region &region) {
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
inline void commitRegions(Draft &draft, Operation *op) {
  OpBuilder::Listener *listener = draft.builder().getListener();
  SmallVector<PlannedRegion, 2> all = plannedRegions(draft);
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

/// A template, so that only a file that builds regions compiles all the above.
template <typename = void>
inline constexpr RegionEngine kRegionEngine = {assembleWithRegions,
                                               commitRegions};

/// Whether anything known so far says that the op has results.
inline bool yieldsValues(Draft &draft, TypeID terminator) {
  for (unsigned field = 0; field != draft.size(); ++field)
    if (draft.info(field).is(Kind::Result) &&
        (draft.info(field).isSingle() || !draft.elements(field).empty()))
      return true;
  return llvm::any_of(draft.regions, [&](Region *region) {
    if (region->empty() || region->back().empty())
      return false;
    Operation &last = region->back().back();
    return last.getName().getTypeID() == terminator && last.getNumOperands();
  });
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
