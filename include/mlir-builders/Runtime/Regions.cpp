// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Fills the regions of an op that is being built: creates entry blocks, runs
// the callbacks and the hints for regions, adds terminators, and clones or
// takes existing regions. Regions.h explains where the blocks are in the
// meantime.

#include "mlir-builders/Runtime/Regions.h"
#include "llvm/Support/SaveAndRestore.h"

namespace mlir::builders::detail {

MLIR_BUILDERS_DETAIL_API SmallVector<PlannedRegion, 2>
planRegions(const State &state) {
  SmallVector<PlannedRegion, 2> planned;
  for (unsigned field = state.info->firstRegion();
       field != state.info->firstSuccessor(); ++field) {
    unsigned count = 0;
    if (state.extras)
      for (const Extras::OwnedByField &entry : state.extras->owned)
        if (entry.field == field)
          planned.push_back(
              {field, count++, static_cast<RegionPlan *>(entry.owned.get())});
    if (count == 0 && !state.about(field).has(kVariadic))
      planned.push_back({field, 0, nullptr});
  }
  return planned;
}

/// The hint of that kind for the region, if there is one that can run.
inline const Hint *findReadyHint(const State &state, Hint::When kind,
                                 unsigned field) {
  const Hint *hint = findHint(*state.info, kind, field);
  return hint && !findUnmetNeed(state, *hint) ? hint : nullptr;
}

MLIR_BUILDERS_DETAIL_API bool
appendHintedArguments(Draft &draft, const PlannedRegion &planned,
                      SmallVectorImpl<Type> &types) {
  const Hint *hint =
      findReadyHint(draft.state, Hint::BlockArguments, planned.field);
  if (!hint || !checkBeforeUse(draft))
    return false;
  HintScope scope(draft, draft.state);
  scope.regionIndex = planned.indexInField;
  scope.blockArguments = &types;
  hint->run(scope);
  return true;
}

inline void moveBlocks(Region &from, Region &to) {
  to.getBlocks().splice(to.end(), from.getBlocks());
}

MLIR_BUILDERS_DETAIL_API NewRegions::NewRegions(Draft &draft)
    : draft(draft), planned(planRegions(draft.state)),
      destination(draft.state.builder->saveInsertionPoint()) {
  if (planned.size() > 1) {
    several = std::make_unique<Region[]>(planned.size());
    scratch = several.get();
  }
  // Blocks from `take()` stay in their source region until the build is certain
  // to succeed.
  for (size_t i = 0; i != planned.size(); ++i)
    contents.push_back(planned[i].isTaken() ? planned[i].plan->source.region
                                            : scratch + i);
  draft.regions = contents;
}

MLIR_BUILDERS_DETAIL_API SmallVector<Region *, 2> NewRegions::filled() {
  SmallVector<Region *, 2> regions;
  for (size_t i = 0; i != planned.size(); ++i)
    if (!planned[i].isCloned())
      regions.push_back(scratch + i);
  return regions;
}

/// Adds the terminator for the values that a callback returned.
inline void NewRegions::yield(const PlannedRegion &planned, HintScope &scope,
                              CallbackResult &result) {
  State &state = draft.state;
  auto refuse = [&](const Twine &problem) {
    fail(state, planned.field, "has a callback that " + problem);
  };
  if (result.kind == CallbackResult::Op && !result.op)
    return refuse("returned a null op");
  if (result.op && result.op->hasTrait<OpTrait::IsTerminator>())
    return;
  if (result.op)
    for (Value value : result.op->getResults())
      result.values.push_back(value);
  for (Value value : result.values)
    if (!value)
      return refuse("returned a null Value");

  // If the callback created more blocks, the terminator goes into the one in
  // which it left the insertion point.
  Region &region = *scope.filledRegion;
  Block *block = state.builder->getInsertionBlock();
  if (!block || block->getParent() != &region)
    block = region.hasOneBlock() ? &region.front() : nullptr;
  if (!block)
    return refuse("left the insertion point outside the region's blocks, so "
                  "there is no place for the terminator");
  auto hasTerminator = [&] {
    return !block->empty() && block->back().hasTrait<OpTrait::IsTerminator>();
  };
  if (hasTerminator()) {
    if (!result.values.empty())
      refuse("returned values, but also created a terminator");
    return;
  }
  state.builder->setInsertionPointToEnd(block);
  scope.yielded = result.values;
  if (const Hint *hint = findHint(*state.info, Hint::Yield, planned.field))
    hint->run(scope);
  if (!hasTerminator() && !result.values.empty())
    refuse("returned " + Twine(result.values.size()) +
           " value(s), but no terminator is known that takes them as its only "
           "operands; create the terminator in the callback");
}

inline void NewRegions::runCallback(const PlannedRegion &planned,
                                    HintScope &scope) {
  State &state = draft.state;
  RegionPlan &plan = *planned.plan;
  ValueRange arguments = scope.block->getArguments();
  bool isExact = plan.form.rest == CallbackForm::Refused;
  if (isExact ? arguments.size() != plan.form.numValues
              : arguments.size() < plan.form.numValues)
    return fail(state, planned.field,
                "has " + Twine(arguments.size()) +
                    " block arguments, but its callback takes " +
                    (isExact ? "" : "at least ") +
                    Twine(unsigned(plan.form.numValues)));
  CallbackResult result;
  if (plan.form.leading == CallbackForm::ImplicitLoc) {
    ImplicitLocOpBuilder copy(state.loc, *state.builder);
    llvm::SaveAndRestore<const OpBuilder *> known(builderCopy, &copy);
    plan.run(copy, state.loc, arguments, result);
    // A terminator must go where the callback left its own builder.
    state.builder->restoreInsertionPoint(copy.saveInsertionPoint());
  } else {
    plan.run(*state.builder, state.loc, arguments, result);
  }
  if (result.kind == CallbackResult::Failure)
    fail(state, planned.field, "has a callback that failed");
  else if (result.kind != CallbackResult::Nothing)
    yield(planned, scope, result);
}

MLIR_BUILDERS_DETAIL_API void fillByCallback(NewRegions &regions,
                                             const PlannedRegion &planned,
                                             HintScope &scope) {
  regions.runCallback(planned, scope);
}

inline void NewRegions::fillEntryBlock(const PlannedRegion &plan,
                                       Region &region) {
  State &state = draft.state;
  SmallVector<Type> hinted;
  bool isGiven = plan.plan && plan.plan->hasArgumentTypes;
  if (!isGiven && state.about(plan.field).has(kNeedsArgumentTypes))
    fail(
        state, plan.field,
        "needs its argument types, since the hint that gave them doesn't apply "
        "to this MLIR");
  else if (!isGiven)
    appendHintedArguments(draft, plan, hinted);
  const Hint *body = state.has(plan.field)
                         ? nullptr
                         : findHint(*state.info, Hint::Body, plan.field);
  if (body && checkBeforeUse(draft))
    if (const unsigned *field = findUnmetNeed(state, *body))
      fail(state, *field, "is required, but is null");
  ArrayRef<Type> types = isGiven ? plan.plan->argumentTypes : hinted;
  SmallVector<Location, 18> opLocations(types.size(), state.loc);
  ArrayRef<Location> locations = opLocations;
  if (plan.plan && plan.plan->argumentLocations)
    locations = *plan.plan->argumentLocations;
  if (locations.size() != types.size())
    fail(state, plan.field, "needs one location for each block argument");
  if (hasFailed(state))
    return;

  OpBuilder &builder = *state.builder;
  OpBuilder::InsertionGuard guard(builder);
  HintScope scope(draft, state);
  scope.regionIndex = plan.indexInField;
  scope.filledRegion = &region;
  scope.block = builder.createBlock(&region, {}, types, locations);
  if (plan.plan && plan.plan->fill)
    plan.plan->fill(*this, plan, scope);
  else if (body && !plan.plan)
    body->run(scope);
  const Hint *finish = findReadyHint(state, Hint::Finish, plan.field);
  if (finish && checkBeforeUse(draft))
    finish->run(scope);
}

MLIR_BUILDERS_DETAIL_COLD inline void
NewRegions::clone(const PlannedRegion &plan, Region &region) {
  Region &source = *plan.plan->source.region;
  // The old op may have other block arguments than its hint gives. They remain
  // valid as long as the hint gives the same types for the new fields as it did
  // for the old ones.
  SmallVector<Type> wanted;
  if (plan.plan->isInherited && !source.empty() &&
      appendHintedArguments(draft, plan, wanted) &&
      wanted != plan.plan->argumentTypes &&
      TypeRange(wanted) != TypeRange(source.getArguments()))
    return fail(draft.state, plan.field,
                "has block arguments that no longer fit the other fields, so "
                "it cannot be cloned; call its setter to fill it again");
  // Clone without a listener. `commit` sends the notifications later.
  OpBuilder(draft.state.context())
      .cloneRegionBefore(source, region, region.end());
}

inline void NewRegions::addTerminators() {
  const OpInfo &info = *draft.state.info;
  const Hint *hint = findHint(info, Hint::Terminator, info.firstRegion());
  for (size_t i = 0; hint && i != planned.size(); ++i) {
    if (planned[i].isCloned() || scratch[i].empty())
      continue;
    Block &last = scratch[i].back();
    if (last.mightHaveTerminator())
      continue;
    HintScope scope(draft, draft.state);
    scope.block = &last;
    hint->run(scope);
  }
}

MLIR_BUILDERS_DETAIL_API void NewRegions::fill() {
  State &state = draft.state;
  // Callbacks shouldn't run for an op that can't be made.
  for (unsigned field = 0, end = state.numFields(); field != end; ++field)
    if (LLVM_UNLIKELY(isMissing(state, field)) &&
        state.about(field).kind != Kind::Result &&
        !state.about(field).has(kInferred))
      failAsNull(state, field);

  for (PlannedRegion &plan : planned) {
    // After `from`, a body that a hint generates is generated again.
    if (plan.plan && plan.plan->isInherited &&
        findReadyHint(state, Hint::Body, plan.field)) {
      plan.plan = nullptr;
      state.slot(plan.field) = 0;
    }
    if (plan.isTaken() && plan.plan->wasTaken)
      fail(state, plan.field, "was taken by an earlier build");
  }

  llvm::SaveAndRestore<NewRegions *> current(beingFilled(), this);
  for (size_t i = 0; i != planned.size() && !hasFailed(state); ++i) {
    const PlannedRegion &plan = planned[i];
    if (plan.isCloned())
      clone(plan, scratch[i]);
    else if (state.has(plan.field) ? !plan.isTaken()
                                   : state.about(plan.field).has(kInferred))
      fillEntryBlock(plan, scratch[i]);
  }
  if (!hasFailed(state))
    addTerminators();
}

MLIR_BUILDERS_DETAIL_API void NewRegions::moveInto(Operation *op) {
  Region *from = scratch;
  for (Region &region : op->getRegions())
    moveBlocks(*from++, region);
}

MLIR_BUILDERS_DETAIL_API void NewRegions::moveBackFrom(Operation *op) {
  for (unsigned i = 0; i != planned.size(); ++i)
    moveBlocks(op->getRegion(i), scratch[i]);
}

MLIR_BUILDERS_DETAIL_API void NewRegions::lendTakenTo(Operation *op) {
  for (unsigned i = 0; i != planned.size(); ++i)
    if (planned[i].isTaken())
      moveBlocks(*contents[i], op->getRegion(i));
}

MLIR_BUILDERS_DETAIL_API void NewRegions::returnTakenFrom(Operation *op) {
  for (unsigned i = 0; i != planned.size(); ++i)
    if (planned[i].isTaken())
      moveBlocks(op->getRegion(i), *contents[i]);
}

/// Announces cloned blocks and all that is in them, outermost first.
MLIR_BUILDERS_DETAIL_COLD inline void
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

/// The listener must already have been notified of the op itself, as when
/// `inlineRegionBefore` follows `create`, because a dialect conversion rolls
/// the two back in reverse order.
MLIR_BUILDERS_DETAIL_API void NewRegions::commit(Operation *op) {
  OpBuilder::Listener *listener = draft.state.builder->getListener();
  for (unsigned i = 0; i != planned.size(); ++i) {
    if (!planned[i].plan)
      continue;
    Region &region = op->getRegion(i);
    if (planned[i].isCloned() && listener)
      announceClone(*listener, region);
    if (!planned[i].isTaken())
      continue;
    planned[i].plan->wasTaken = true;
    Region &source = *contents[i];
    while (!source.empty()) {
      Block *block = &source.front();
      region.getBlocks().splice(region.end(), source.getBlocks(), block);
      if (listener)
        listener->notifyBlockInserted(block, &source, source.begin());
    }
  }
}

} // namespace mlir::builders::detail
