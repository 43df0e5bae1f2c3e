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

MLIR_BUILDERS_DETAIL_API void noteDescriptions(Draft &draft) {
  State &state = draft.state;
  for (const Hint &hint : state.info->allHints()) {
    if (!hint.is(Hint::Describes) || !state.has(hint.field) ||
        holdsMisfit(state, hint.field))
      continue;
    HintScope scope(draft, state);
    if (hint.run)
      hint.run(scope);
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
