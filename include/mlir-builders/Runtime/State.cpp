// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Defines the functions of detail/Engine/State.h, which create, copy and change
// a builder's state, and those that record why a build failed. Setters call
// them for anything that is more than one store.

#include "mlir-builders/Runtime/OpNames.h"
#include "mlir-builders/Runtime/Segments.h"
#include "mlir-builders/Runtime/SpareBlocks.h"

namespace mlir::builders::detail {

MLIR_BUILDERS_DETAIL_API State *newState(const OpInfo &info, OpBuilder &builder,
                                         Location loc) {
  auto *state = new (SpareBlocks::take(info)) State(info, builder, loc);
  // Clear a fixed number of slots first, which compiles to inline stores
  // instead of a call. Most ops have no more fields than that.
  constexpr unsigned kFew = 8;
  std::uninitialized_fill_n(state->slots(), kFew, 0);
  if (info.numFields > kFew)
    std::uninitialized_fill_n(state->slots() + kFew, info.numFields - kFew, 0);
  return state;
}

MLIR_BUILDERS_DETAIL_API State *copyState(const State *state) {
  if (!state)
    reportMovedFrom();
  auto *copy = new (SpareBlocks::take(*state->info)) State(*state);
  std::uninitialized_copy_n(state->slots(), state->numFields(), copy->slots());
  if (state->extras)
    copy->extras = new Extras(*state->extras);
  return copy;
}

LLVM_ATTRIBUTE_NOINLINE inline void deleteExtras(Extras *extras) {
  delete extras;
}

MLIR_BUILDERS_DETAIL_API void deleteState(State *state) {
  if (LLVM_UNLIKELY(state->extras))
    deleteExtras(state->extras);
  state->~State();
  SpareBlocks::give(state);
}

MLIR_BUILDERS_DETAIL_API void reportMovedFrom() {
  llvm::report_fatal_error("a builder is used after it was moved from");
}

//===----------------------------------------------------------------------===//
// Errors
//===----------------------------------------------------------------------===//

inline const char *describe(Kind kind) {
  static constexpr const char *names[] = {
      "operand", "attribute", "property", "result type",
      "region",  "successor", "parameter"};
  return names[static_cast<unsigned>(kind)];
}

MLIR_BUILDERS_DETAIL_COLD MLIR_BUILDERS_DETAIL_API void
fail(State &state, const Twine &message) {
  if (!hasFailed(state))
    extrasOf(state).error = message.str();
}

MLIR_BUILDERS_DETAIL_COLD MLIR_BUILDERS_DETAIL_API void
fail(State &state, unsigned field, const Twine &problem) {
  const FieldInfo &about = state.about(field);
  fail(state, Twine(describe(about.kind)) + " '" + about.name + "' " + problem);
}

MLIR_BUILDERS_DETAIL_COLD MLIR_BUILDERS_DETAIL_API void
fail(State &state, unsigned field, const char *problem) {
  fail(state, field, Twine(problem));
}

MLIR_BUILDERS_DETAIL_COLD MLIR_BUILDERS_DETAIL_API void
failAsNull(State &state, unsigned field) {
  fail(state, field,
       state.about(field).has(kInferred) ? "could not be inferred"
                                         : "is required, but is null");
}

MLIR_BUILDERS_DETAIL_COLD MLIR_BUILDERS_DETAIL_API void
failAsOwnName(State &state, StringRef name) {
  fail(state, "'" + name +
                  "' is an inherent attribute of the op, so it can't be set as "
                  "a discardable one");
}

MLIR_BUILDERS_DETAIL_COLD MLIR_BUILDERS_DETAIL_API std::string
describeFailure(const State &state) {
  return (Twine("cannot build ") + state.info->name + ": " +
          state.extras->error)
      .str();
}

MLIR_BUILDERS_DETAIL_API bool checkDialectIsLoaded(State &state) {
  std::optional<RegisteredOperationName> name;
  findOpName(state, name);
  return name.has_value();
}

//===----------------------------------------------------------------------===//
// Lists
//===----------------------------------------------------------------------===//

/// Whether the field is stored in `State::lists`. This includes properties,
/// whose bytes are kept as a list of one word.
inline bool holdsList(const State &state, unsigned field) {
  const FieldInfo &about = state.about(field);
  return about.kind == Kind::Property ||
         (about.has(kVariadic) && about.kind != Kind::Region);
}

/// Removes the field's list and compacts `State::lists`, so that setting a
/// field repeatedly doesn't grow the state.
MLIR_BUILDERS_DETAIL_API void unsetList(State &state, unsigned field) {
  if (!state.has(field))
    return;
  size_t first = state.slot(field) >> kNumTagBits;
  size_t length = state.lists[first - 1] + 1;
  state.slot(field) = 0;
  for (unsigned other = 0; other != state.numFields(); ++other)
    if (holdsList(state, other) && (state.slot(other) >> kNumTagBits) > first)
      state.slot(other) -= length << kNumTagBits;
  Word *start = state.lists.begin() + first - 1;
  state.lists.erase(start, start + length);
}

MLIR_BUILDERS_DETAIL_API Word *allocateList(State &state, unsigned field,
                                            size_t count) {
  if (LLVM_UNLIKELY(state.has(field)))
    unsetList(state, field);
  size_t first = state.lists.size() + 1;
  state.lists.resize_for_overwrite(first + count);
  state.slot(field) = first << kNumTagBits;
  state.lists[first - 1] = count;
  return state.lists.data() + first;
}

template <typename Range>
void copyIntoList(State &state, unsigned field, Range range) {
  Word *out = allocateList(state, field, range.size());
  for (size_t i = 0, size = range.size(); i != size; ++i) {
    out[i] = toWord(range[i]);
    if (LLVM_UNLIKELY(!out[i]))
      return fail(state, field, "has a null element");
  }
}

MLIR_BUILDERS_DETAIL_API void setList(State &state, unsigned field,
                                      ArrayRef<Value> values) {
  copyIntoList(state, field, values);
}

MLIR_BUILDERS_DETAIL_API void setList(State &state, unsigned field,
                                      ArrayRef<Type> types) {
  copyIntoList(state, field, types);
}

MLIR_BUILDERS_DETAIL_API void setList(State &state, unsigned field,
                                      ValueRange values) {
  // Indexing a ValueRange calls into MLIR, so an array is read directly.
  if (auto *array = llvm::dyn_cast_if_present<const Value *>(values.getBase()))
    return setList(state, field, ArrayRef<Value>(array, values.size()));
  copyIntoList(state, field, values);
}

MLIR_BUILDERS_DETAIL_API void setList(State &state, unsigned field,
                                      TypeRange types) {
  copyIntoList(state, field, types);
}

MLIR_BUILDERS_DETAIL_API void setList(State &state, unsigned field,
                                      BlockRange blocks) {
  copyIntoList(state, field, blocks);
}

MLIR_BUILDERS_DETAIL_API void setListOfOne(State &state, unsigned field,
                                           Word element) {
  if (element)
    *allocateList(state, field, 1) = element;
  else if (state.about(field).has(kRequired))
    failAsNull(state, field);
  else
    unsetList(state, field);
}

MLIR_BUILDERS_DETAIL_API void setBytes(State &state, unsigned field,
                                       Word bytes) {
  *allocateList(state, field, 1) = bytes;
}

template <typename Range>
void replaceAllOf(State &state, Kind kind, Range all, const char *setter) {
  SmallVector<int32_t> sizes = segmentSizes(state, kind);
  size_t total = 0;
  for (int32_t size : sizes)
    total += size;
  if (total != all.size())
    return fail(state, Twine(setter) + " was given " + Twine(all.size()) +
                           ", but the op has " + Twine(total));
  distribute(state, kind, all, sizes);
}

MLIR_BUILDERS_DETAIL_API void replaceAll(State &state, ValueRange operands) {
  replaceAllOf(state, Kind::Operand, operands, "allOperands");
  keepDescriptionsOfOperands(state);
}

MLIR_BUILDERS_DETAIL_API void replaceAll(State &state, TypeRange resultTypes) {
  replaceAllOf(state, Kind::Result, resultTypes, "allResultTypes");
}

//===----------------------------------------------------------------------===//
// Regions, large properties and discardable attributes
//===----------------------------------------------------------------------===//

MLIR_BUILDERS_DETAIL_API void own(State &state, unsigned field, Owned *owned) {
  if (state.extras)
    llvm::erase_if(state.extras->owned, [&](const Extras::OwnedByField &entry) {
      return entry.field == field;
    });
  if (owned)
    extrasOf(state).owned.push_back({field, owned});
}

MLIR_BUILDERS_DETAIL_API bool isOwnName(const OpInfo &info, StringRef name) {
  if ((info.flags & kOperandSegments && name == kOperandSegmentsName) ||
      (info.flags & kResultSegments && name == kResultSegmentsName))
    return true;
  for (unsigned field = 0; field != info.numFields; ++field)
    if (info.fields[field].storedAs && name == info.fields[field].storedAs)
      return true;
  return false;
}

MLIR_BUILDERS_DETAIL_API void removeDiscardable(State &state, StringRef name) {
  extrasOf(state).discardable.erase(name);
}

MLIR_BUILDERS_DETAIL_API void setDiscardable(State &state, StringRef name,
                                             Attribute attribute) {
  if (name.empty())
    return fail(state, "a discardable attribute needs a name");
  if (isOwnName(*state.info, name))
    return failAsOwnName(state, name);
  removeDiscardable(state, name);
  if (attribute)
    state.extras->discardable.try_emplace(
        name, StringAttr::get(state.context(), name), attribute);
}

MLIR_BUILDERS_DETAIL_API NamedAttrList discardableAttrs(const State &state) {
  NamedAttrList attributes;
  if (state.extras)
    for (const auto &entry : state.extras->discardable)
      attributes.push_back(entry.second);
  return attributes;
}

} // namespace mlir::builders::detail
