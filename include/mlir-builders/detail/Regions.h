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

  bool isTaken() const { return plan && plan->source.isTaken(); }
  bool isCloned() const { return plan && plan->source.clone; }
};

/// Sets `draft.planned`, and returns how many regions that is.
MLIR_BUILDERS_LAZY unsigned planRegions(Draft &draft) {
  const OpInfo &op = draft.info();
  unsigned first = op.firstResult + op.numResults;
  unsigned end = first;
  while (end != op.numFields && op.fields[end].kind == Kind::Region)
    ++end;
  auto planOf = [&](unsigned field) {
    return fromWord<RegionPlan *>(draft.slot(field) & ~kEntryBlockOnly);
  };
  // Only the last field can be variadic. Its plans are chained from the last.
  unsigned numVariadic = 0;
  if (op.fields[end - 1].has(kVariadic))
    for (RegionPlan *plan = planOf(--end); plan; plan = plan->previous)
      ++numVariadic;
  unsigned numSingle = end - first;
  draft.planned = draft.allocateArray<PlannedRegion>(numSingle + numVariadic);
  for (unsigned i = 0; i != numSingle; ++i)
    new (draft.planned + i) PlannedRegion{first + i, 0, planOf(first + i)};
  RegionPlan *plan = numVariadic ? planOf(end) : nullptr;
  for (unsigned i = numVariadic; i-- != 0; plan = plan->previous)
    new (draft.planned + numSingle + i) PlannedRegion{end, i, plan};
  return numSingle + numVariadic;
}

MLIR_BUILDERS_LAZY void appendTypes(SmallVectorImpl<Type> &out,
                                    const Later<Types, Lazy> &types) {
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

/// Makes the entry block, and has a callback or a hint fill it.
MLIR_BUILDERS_LAZY void fillRegion(Draft &draft, const PlannedRegion &planned,
                                   Region &region) {
  SmallVector<Type> hinted;
  bool isGiven = planned.plan && planned.plan->hasArgumentTypes;
  if (!isGiven && draft.info(planned.field).has(kNeedsArgumentTypes))
    draft.fail(planned.field, "needs its argument types, since the hint that "
                              "gave them doesn't suit this MLIR");
  else if (!isGiven)
    hintedArguments(draft, planned, hinted);
  if (draft.hasFailed())
    return;

  OpBuilder &builder = draft.builder();
  OpBuilder::InsertionGuard guard(builder);
  const SmallVector<Type> &types =
      isGiven ? planned.plan->argumentTypes : hinted;
  auto *locations = draft.allocateArray<Location>(types.size());
  for (size_t i = 0; i != types.size(); ++i)
    new (locations + i) Location(draft.loc());
  Later<Block, Lazy> *block =
      builder.createBlock(&region, {}, TypeRange(types.data(), types.size()),
                          {locations, types.size()});

  const RegionHooks &hooks = *draft.info().regions;
  if (planned.plan)
    planned.plan->run(builder, draft.loc(), block->getArguments());
  else if (hooks.fill && !draft.has(planned.field))
    hooks.fill(draft, planned.field, block);
  if (hooks.finish && !draft.hasFailed())
    hooks.finish(draft, planned.field, region);
}

/// Fills `scratch`, which has as many regions as the draft.
MLIR_BUILDERS_LAZY void makeRegions(Draft &draft, Region *scratch) {
  const RegionHooks &hooks = *draft.info().regions;
  const PlannedRegion *all = draft.planned;
  size_t count = draft.regions.size();
  for (size_t i = 0; i != count && !draft.hasFailed(); ++i) {
    if (all[i].isCloned())
      all[i].plan->source.clone(draft, all[i], scratch[i]);
    else if (draft.has(all[i].field) ? !all[i].isTaken()
                                     : draft.info(all[i].field).has(kWorkedOut))
      fillRegion(draft, all[i], scratch[i]);
  }
  if (draft.hasFailed())
    return;
  for (size_t i = 0; hooks.terminate && i != count; ++i)
    if (!all[i].isCloned() && !scratch[i].empty() &&
        !scratch[i].back().mightHaveTerminator())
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
  unsigned count = planRegions(draft);
  ScratchRegions<Lazy> owner(count);
  Region *scratch = owner.regions;

  auto *contents = draft.allocateArray<Region *>(count);
  for (unsigned i = 0; i != count; ++i) {
    PlannedRegion &planned = draft.planned[i];
    // A body that follows from the other fields is made again, not inherited.
    if (planned.plan && planned.plan->isInherited && hooks.fill &&
        hooks.fill(draft, planned.field, nullptr))
      draft.slot(planned.field) = toWord(planned.plan = nullptr);
    if (planned.isTaken() && planned.plan->wasTaken)
      draft.fail(planned.field, "was taken by an earlier build");
    if (planned.plan && planned.plan->source.commit)
      draft.commitRegions = planned.plan->source.commit;
    // Taken blocks stay where they are until the op is sure to be made.
    contents[i] = planned.isTaken() ? planned.plan->source.region : scratch + i;
  }
  draft.regions = {contents, count};
  makeRegions(draft, scratch);
  Operation *op = draft.hasFailed() ? nullptr : createOp(draft);
  draft.regions = {};

  for (unsigned i = 0; i != count; ++i) {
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

/// Ends `block` with a `Terminator`, if one without operands is valid.
template <typename Terminator>
void addImplicitTerminator(Draft &draft, Block &block) {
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
