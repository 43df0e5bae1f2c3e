// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Implements `builders::from`, which reads an existing op into a builder's
// state.
//
// Copying every field would leave stale values: after an operand changes, the
// old result type may be wrong. So `startEditing` runs the hints and the type
// inference on a copy of the state, and tags each field whose value they
// reproduce as `kProvisional`. When the op is built, `finishEditing` unsets the
// fields that still have this tag, so that they are inferred again.

#include "mlir-builders/Runtime/Regions.h"
#include "mlir-builders/Runtime/Segments.h"

namespace mlir::builders::detail {

MLIR_BUILDERS_DETAIL_API DictionaryAttr discardableAttrsOf(const OpInfo &info,
                                                           Operation *op) {
  NamedAttrList discardable;
  for (NamedAttribute attribute : op->getRawDictionaryAttrs())
    if (!isOwnName(info, attribute.getName()))
      discardable.push_back(attribute);
  return discardable.getDictionary(op->getContext());
}

inline ArrayRef<int32_t> storedSizes(Operation *op, bool isStored,
                                     StringRef name) {
  auto sizes = isStored ? op->getAttrOfType<DenseI32ArrayAttr>(name) : nullptr;
  return sizes ? sizes.asArrayRef() : ArrayRef<int32_t>();
}

inline bool readRegions(State &state, Operation *op) {
  EvenSplit split(state, Kind::Region, op->getNumRegions());
  unsigned next = 0;
  for (unsigned field = state.info->firstRegion();
       split.fits && field != state.info->firstSuccessor(); ++field)
    for (size_t left = split.sizeOf(state.about(field)); left; --left)
      addPlan(state, field, ExistingRegion{&op->getRegion(next++)})
          .isInherited = true;
  return split.fits;
}

MLIR_BUILDERS_DETAIL_API void readFields(State &state, Operation *op) {
  const OpInfo &info = *state.info;
  if (!distribute(state, Kind::Operand, ValueRange(op->getOperands()),
                  storedSizes(op, info.flags & kOperandSegments,
                              kOperandSegmentsName)) ||
      !distribute(
          state, Kind::Result, TypeRange(op->getResultTypes()),
          storedSizes(op, info.flags & kResultSegments, kResultSegmentsName)) ||
      !distribute(state, Kind::Successor, BlockRange(op->getSuccessors()),
                  {}) ||
      !readRegions(state, op))
    fail(state, "the op given to from() is invalid: it has the wrong number of "
                "operands, results, regions or successors");

  for (unsigned field = 0; field != state.numFields(); ++field)
    if (state.about(field).is(Kind::Attribute))
      state.slot(field) = toWord(op->getAttr(state.about(field).storedAs));
  for (NamedAttribute attribute : discardableAttrsOf(info, op))
    setDiscardable(state, attribute.getName(), attribute.getValue());
}

/// A scratch copy of a state that was read from an op, on which hints can be
/// run. A hint that fails here is not an error: it just doesn't reproduce the
/// op's value.
struct Trial {
  Trial(const State &original, Operation *op)
      : copy(copyState(&original)), state(stateOf(copy)), draft(state),
        regions(llvm::make_pointer_range(op->getRegions())) {
    draft.name = op->getRegisteredInfo();
    draft.regions = regions;
  }

  Handle copy;
  State &state;
  Draft draft;
  SmallVector<Region *> regions;
};

inline bool holdsTheSame(const State &trial, const State &old, unsigned field) {
  return trial.has(field) && elementsOf(trial, field) == elementsOf(old, field);
}

MLIR_BUILDERS_DETAIL_API SmallVector<unsigned> findInferred(const State &state,
                                                            Operation *op) {
  SmallVector<unsigned> matches;
  if (hasFailed(state))
    return matches;
  const OpInfo &info = *state.info;
  for (const Hint &hint : info.allHints()) {
    // Skip the hints that create ops, since running them would change the IR.
    if (!hint.is(Hint::Default) || hint.is(Hint::Inserts) ||
        findUnmetNeed(state, hint))
      continue;
    Trial trial(state, op);
    unset(trial.state, hint.field);
    HintScope scope(trial.draft, trial.state);
    hint.run(scope);
    if (holdsTheSame(trial.state, state, hint.field))
      matches.push_back(hint.field);
  }

  Trial trial(state, op);
  for (unsigned field = info.firstResult(); field != info.firstRegion();
       ++field)
    unset(trial.state, field);
  if (info.functions.infer && !findUnfinishedRegion(trial.draft))
    inferResults(trial.draft, std::nullopt, op->getOperands(),
                 op->getRawDictionaryAttrs(), op->getPropertiesStorage());
  for (unsigned field = info.firstResult(); field != info.firstRegion();
       ++field) {
    int source = state.about(field).sameTypeAs;
    if (holdsTheSame(trial.state, state, field) ||
        (source != FieldInfo::kNoField &&
         typeOf(state, source) == typeOf(state, field)))
      matches.push_back(field);
  }
  return matches;
}

MLIR_BUILDERS_DETAIL_API void noteHintedArguments(const Draft &old) {
  Handle copy(copyState(&old.state));
  Draft draft(stateOf(copy));
  draft.name = old.name;
  draft.regions = old.regions;
  for (const PlannedRegion &planned : planRegions(old.state))
    appendHintedArguments(draft, planned, planned.plan->argumentTypes);
}

inline void readExtraFields(Draft &draft, Operation *op) {
  HintScope scope(draft, draft.state);
  scope.op = op;
  for (const Hint &hint : draft.state.info->allHints())
    if (hint.is(Hint::ReadOld))
      hint.run(scope);
}

MLIR_BUILDERS_DETAIL_API SmallVector<unsigned>
findUnusualArguments(const State &state, Operation *op) {
  SmallVector<unsigned> fields;
  if (hasFailed(state) || !op->getNumRegions())
    return fields;
  Trial trial(state, op);
  readExtraFields(trial.draft, op);
  for (const PlannedRegion &planned : planRegions(state)) {
    Region &region = *planned.plan->source.region;
    if (region.empty() ||
        !findHint(*state.info, Hint::BlockArguments, planned.field))
      continue;
    SmallVector<Type> hinted;
    appendHintedArguments(trial.draft, planned, hinted);
    if (TypeRange(hinted) != TypeRange(region.getArguments()))
      fields.push_back(planned.field);
  }
  return fields;
}

MLIR_BUILDERS_DETAIL_API bool meetsConstraints(const State &state,
                                               Operation *op) {
  Trial trial(state, op);
  checkConstraints(trial.state, op);
  return !hasFailed(trial.state);
}

MLIR_BUILDERS_DETAIL_API void startEditing(State &state, Operation *op) {
  const OpInfo &info = *state.info;
  readFields(state, op);
  if (info.functions.readOld)
    info.functions.readOld(state, op);
  // Hints and type inference may crash on an op that violates its constraints.
  Draft draft(state);
  if (hasFailed(state))
    return;
  if ((info.numHints || info.functions.infer) && !meetsConstraints(state, op))
    return noteDescriptions(draft);
  readExtraFields(draft, op);
  if (info.numRegions)
    noteHintedArguments(Trial(state, op).draft);

  for (unsigned field : findInferred(state, op))
    state.slot(field) |= kProvisional;
  noteDescriptions(draft);
  for (const Hint &hint : info.allHints()) {
    if (hint.is(Hint::ReadOld) && state.has(hint.field))
      state.slot(hint.field) |= kInherited;
    // Handle variadic operands that have a default. An empty list is unset, so
    // that the default applies again. Operands that the hint would create from
    // the result type are kept for as long as the result's shape stays the
    // same.
    if (!hint.is(Hint::Default) || !state.about(hint.field).has(kVariadic) ||
        state.about(hint.field).kind != Kind::Operand)
      continue;
    if (state.list(hint.field).empty()) {
      unsetList(state, hint.field);
    } else if (hint.is(Hint::Inserts) && op->getNumResults() &&
               llvm::is_contained(hint.needs, info.firstResult())) {
      state.slot(hint.field) |= kInherited;
      extrasOf(state).oldResultType = op->getResult(0).getType();
    }
  }
}

MLIR_BUILDERS_DETAIL_COLD inline void failAsMisfit(State &state,
                                                   unsigned field) {
  std::string given = "the attribute of that name";
  if (state.about(field).kind == Kind::Attribute) {
    given.clear();
    llvm::raw_string_ostream(given) << state.get<Attribute>(field);
  }
  fail(state, field,
       "cannot be initialized from " + given +
           "; call its setter to give it a value");
}

MLIR_BUILDERS_DETAIL_API State *finishEditing(State *state) {
  if (state && state->extras)
    dropStaleDescriptions(*state);
  for (unsigned field = 0; state && field != state->numFields(); ++field) {
    if (state->slot(field) & kProvisional)
      unset(*state, field);
    else if (LLVM_UNLIKELY(holdsMisfit(*state, field)))
      failAsMisfit(*state, field);
  }
  return state;
}

} // namespace mlir::builders::detail
