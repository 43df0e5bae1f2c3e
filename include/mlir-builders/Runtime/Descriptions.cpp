// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Implements `DescribesHint`. Some attributes state a fact about other fields:
// for example, a load's `alignment` describes its address. If the caller of
// `from` changes the address, the old alignment may be wrong. So `from` records
// the contents of the described fields, and the build drops each inherited
// attribute whose fields have changed since.

#include "mlir-builders/Runtime/Draft.h"

namespace mlir::builders::detail {

inline SmallVector<Word, 2> contentsOf(const State &state, unsigned field) {
  if (state.about(field).has(kVariadic) ||
      state.about(field).kind == Kind::Property)
    return SmallVector<Word, 2>(state.list(field));
  return {withoutTags(state.slot(field))};
}

/// Whether a hint's code can read the fields. `fromGeneric` may have been given
/// too few operands, or an attribute of the wrong class.
inline bool isComplete(const State &state) {
  for (unsigned field = 0; field != state.info->firstRegion(); ++field)
    if (holdsMisfit(state, field) ||
        (isMissing(state, field) && !state.about(field).has(kInferred)))
      return false;
  return !hasFailed(state);
}

MLIR_BUILDERS_DETAIL_API void noteDescriptions(Draft &draft) {
  State &state = draft.state;
  for (const Hint &hint : state.info->allHints()) {
    if (!hint.is(Hint::Describes) || !state.has(hint.field) ||
        holdsMisfit(state, hint.field))
      continue;
    HintScope scope(draft, state);
    if (hint.run && isComplete(state))
      hint.run(scope);
    else if (hint.run)
      scope.isUnsafeToDrop = true;
    // A setter overwrites this tag, so a value that the caller sets wins.
    state.slot(hint.field) |= kInherited;
    for (unsigned described : hint.needs)
      extrasOf(state).descriptions.push_back({hint.field, described,
                                              contentsOf(state, described),
                                              scope.isUnsafeToDrop});
  }
}

MLIR_BUILDERS_DETAIL_API void keepDescriptionsOfOperands(State &state) {
  if (state.extras)
    for (Extras::Description &each : state.extras->descriptions)
      if (state.about(each.described).is(Kind::Operand))
        each.contents = contentsOf(state, each.described);
}

MLIR_BUILDERS_DETAIL_API void dropStaleDescriptions(State &state) {
  SmallVector<unsigned> stale;
  for (const Extras::Description &each : state.extras->descriptions) {
    if (!(state.slot(each.attribute) & kInherited) ||
        each.contents == contentsOf(state, each.described))
      continue;
    if (each.isUnsafeToDrop)
      fail(state, each.attribute,
           Twine("describes the old '") + state.about(each.described).name +
               "', and the op would mean something else without it; call its "
               "setter to give it a value or to unset it");
    stale.push_back(each.attribute);
  }
  for (unsigned field : stale) {
    if (state.about(field).kind == Kind::Property)
      unsetList(state, field);
    else
      state.slot(field) = 0;
  }
  for (const Extras::Description &each : state.extras->descriptions)
    state.slot(each.attribute) &= ~Word(kInherited);
}

} // namespace mlir::builders::detail
