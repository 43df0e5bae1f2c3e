// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Runs the hints that give fields their defaults or convert them, and defines
// `HintScope`, through which a hint's code reads and sets the fields.

#include "mlir-builders/Runtime/Regions.h"

namespace mlir::builders::detail {

/// After `from`, unsets operands that a hint derives from the result's shape,
/// such as dynamic sizes, if that shape has changed.
MLIR_BUILDERS_DETAIL_COLD inline void dropIfStale(State &state,
                                                  const Hint &hint) {
  state.slot(hint.field) &= ~Word(kInherited);
  auto before = dyn_cast<ShapedType>(state.extras->oldResultType);
  auto now = dyn_cast_if_present<ShapedType>(
      state.get<Type>(state.info->firstResult()));
  if (before && now && before.hasRank() && now.hasRank() &&
      before.getShape() != now.getShape())
    unsetList(state, hint.field);
}

inline bool isDue(State &state, const Hint &hint) {
  if (hint.is(Hint::Conversion))
    return state.has(hint.field);
  if (hint.is(Hint::Agreement))
    return state.has(hint.field) && !(state.slot(hint.field) & kInherited);
  if (hint.is(Hint::Inserts) && state.slot(hint.field) & kInherited &&
      state.about(hint.field).is(Kind::Operand))
    dropIfStale(state, hint);
  return hint.is(Hint::Default) && !state.has(hint.field);
}

MLIR_BUILDERS_DETAIL_API void inferFields(Draft &draft, bool afterRegions) {
  State &state = draft.state;
  HintScope scope(draft, state);
  for (const Hint &hint : state.info->allHints()) {
    if (!hint.is(Hint::Default | Hint::Conversion | Hint::Agreement) ||
        hint.is(Hint::AfterRegions) != afterRegions || !isDue(state, hint) ||
        findUnmetNeed(state, hint))
      continue;
    if (hint.is(Hint::Agreement))
      extrasOf(state).agreements.push_back(&hint);
    else if (checkBeforeUse(draft))
      hint.run(scope);
  }
}

MLIR_BUILDERS_DETAIL_API void inferWithoutInserting(Draft &draft) {
  HintScope scope(draft, draft.state);
  for (const Hint &hint : draft.state.info->allHints())
    if (hint.when == (Hint::Default | Hint::AfterRegions) &&
        !draft.state.has(hint.field) && !findUnmetNeed(draft.state, hint))
      hint.run(scope);
}

MLIR_BUILDERS_DETAIL_API void checkPreconditions(Draft &draft, Operation *op) {
  HintScope scope(draft, draft.state);
  scope.op = op;
  for (const Hint &hint : draft.state.info->allHints())
    if (hint.is(Hint::Precondition))
      hint.run(scope);
}

/// An extra field such as `elementType` serves to infer a result type. If the
/// caller sets both, they must agree.
MLIR_BUILDERS_DETAIL_API void checkAgreements(Draft &draft, Operation *op) {
  State &state = draft.state;
  if (!state.extras)
    return;
  for (const Hint *hint : state.extras->agreements) {
    Word given = state.slot(hint->field);
    HintScope scope(draft, state);
    scope.op = op;
    hint->run(scope);
    if (state.slot(hint->field) != given)
      fail(state, hint->field,
           Twine("disagrees with the result type '") +
               state.about(hint->needs.front()).name + "'");
  }
}

//===----------------------------------------------------------------------===//
// HintScope
//===----------------------------------------------------------------------===//

MLIR_BUILDERS_DETAIL_API Type typeOfAttribute(Attribute attribute) {
  if (auto type = dyn_cast_if_present<TypeAttr>(attribute))
    return type.getValue();
  auto typed = asInterface<TypedAttr>(attribute);
  return typed ? typed.getType() : Type();
}

MLIR_BUILDERS_DETAIL_API InFlightDiagnostic ErrorEmitter::operator()() const {
  fail(state, "a hint failed; see the previous diagnostic");
  return mlir::emitError(state.loc);
}

template <typename T>
SmallVector<T> listAsVector(const State &state, unsigned field) {
  SmallVector<T> elements;
  for (Word word : state.list(field))
    elements.push_back(fromWord<T>(word));
  return elements;
}

MLIR_BUILDERS_DETAIL_API SmallVector<Value>
HintScope::values(unsigned field) const {
  return listAsVector<Value>(state, field);
}

MLIR_BUILDERS_DETAIL_API SmallVector<Type>
HintScope::types(unsigned field) const {
  return listAsVector<Type>(state, field);
}

MLIR_BUILDERS_DETAIL_API SmallVector<Block *>
HintScope::blocks(unsigned field) const {
  return listAsVector<Block *>(state, field);
}

MLIR_BUILDERS_DETAIL_API Region &HintScope::region(unsigned field) const {
  // Only the last region can be variadic, so the others have fixed indices.
  return *draft.regions[field - state.info->firstRegion()];
}

MLIR_BUILDERS_DETAIL_API NamedAttrList HintScope::attributes() const {
  NamedAttrList all = discardableAttrs(state);
  for (unsigned field = 0; field != state.numFields(); ++field)
    if (state.has(field) && state.about(field).is(Kind::Attribute))
      all.append(storedName(draft, field), state.get<Attribute>(field));
  return all;
}

MLIR_BUILDERS_DETAIL_API OpBuilder &HintScope::inserter() const {
  if (!draft.helpers)
    draft.helpers = std::make_unique<HelperOps>(*state.builder);
  return draft.helpers->builder;
}

MLIR_BUILDERS_DETAIL_API Operation *HintScope::parent() const {
  Block *place = state.builder->getInsertionBlock();
  Operation *innermost = nullptr;
  for (Block *each = place; each;) {
    Operation *op = each->getParentOp();
    if (op) {
      innermost = innermost ? innermost : op;
      each = op->getBlock();
      continue;
    }
    // A region that a callback is still filling has no parent op yet. Ops
    // inside it can't reach the surrounding IR, so continue the search from the
    // block in which the region's op will be inserted.
    NewRegions *regions = NewRegions::beingFilled();
    while (regions && !regions->holds(each->getParent()))
      regions = regions->outer;
    if (!regions)
      break;
    innermost = nullptr;
    each = regions->destination.getBlock();
  }
  return innermost;
}

MLIR_BUILDERS_DETAIL_API void HintScope::setValues(unsigned field,
                                                   const Values &values) {
  store(state, field, values.isUnset() ? Values() : values);
}

MLIR_BUILDERS_DETAIL_API void HintScope::setTypes(unsigned field,
                                                  const Types &types) {
  store(state, field, types.isUnset() ? Types() : types);
}

MLIR_BUILDERS_DETAIL_API void HintScope::setBlockArguments(const Types &types) {
  types.appendTo(*blockArguments);
}

/// Whether an op of that name can be created from `count` operands alone.
inline bool canYield(RegisteredOperationName name, size_t count) {
  return name.hasTrait<OpTrait::ZeroRegions>() &&
         name.hasTrait<OpTrait::ZeroSuccessors>() &&
         !name.hasTrait<OpTrait::AttrSizedOperandSegments>() &&
         (count == 0 || !name.hasTrait<OpTrait::ZeroOperands>()) &&
         (count == 1 || !name.hasTrait<OpTrait::OneOperand>());
}

MLIR_BUILDERS_DETAIL_API void
HintScope::yieldWith(std::initializer_list<StringRef> terminators) {
  bool isAnyRegistered = false;
  for (StringRef terminator : terminators) {
    auto name = RegisteredOperationName::lookup(terminator, context());
    isAnyRegistered |= name.has_value();
    if (!name || !canYield(*name, yielded.size()))
      continue;
    OperationState yield(loc(), *name);
    yield.addOperands(yielded);
    builder().create(yield);
    return;
  }
  if (!isAnyRegistered)
    fail(state, "its terminator '" + *terminators.begin() +
                    "' is not a registered op; load that op's dialect, or "
                    "correct the name in the YieldHint");
}

MLIR_BUILDERS_DETAIL_API bool HintScope::yieldsValues(TypeID terminator) const {
  for (unsigned field = state.info->firstResult();
       field != state.info->firstRegion(); ++field)
    if (state.about(field).isSingle() || !elementsOf(state, field).empty())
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

} // namespace mlir::builders::detail
