// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The parts of detail/Arguments/ that are not templates: checks of numbers, and
// storing lists of operands, mixed lists and the plans for regions.

#include "mlir-builders/Runtime/Extras.h"
#include "mlir-builders/detail/Arguments/Lists.h"
#include "mlir-builders/detail/Arguments/Numbers.h"
#include "mlir-builders/detail/Arguments/Regions.h"

namespace mlir::builders::detail {

MLIR_BUILDERS_DETAIL_API bool isSignless(Attribute made, unsigned width) {
  auto integer = dyn_cast_if_present<IntegerAttr>(made);
  return integer && integer.getType().isSignlessIntOrIndex() &&
         integer.getValue().getBitWidth() == width;
}

MLIR_BUILDERS_DETAIL_API bool overflowed(Attribute made, double given) {
  auto real = dyn_cast_if_present<FloatAttr>(made);
  return real && std::isfinite(given) && !real.getValue().isFinite();
}

MLIR_BUILDERS_DETAIL_API void setList(State &state, unsigned field,
                                      ArrayRef<OneValue> operands) {
  storeEach<OneValue, OneValue>(state, field, operands.data(), operands.size());
}

MLIR_BUILDERS_DETAIL_API void setList(State &state, unsigned field,
                                      ArrayRef<ValueOrInteger> operands) {
  storeEach<ValueOrInteger, ValueOrInteger>(state, field, operands.data(),
                                            operands.size());
}

MLIR_BUILDERS_DETAIL_API void setList(State &state, unsigned field,
                                      ArrayRef<ValueOrNumber> operands) {
  storeEach<ValueOrNumber, ValueOrNumber>(state, field, operands.data(),
                                          operands.size());
}

MLIR_BUILDERS_DETAIL_API void GroupSink::add(const Values &group) {
  size_t before = values.size();
  group.appendTo(values);
  sizes.push_back(static_cast<int32_t>(values.size() - before));
}

MLIR_BUILDERS_DETAIL_API void store(State &state, unsigned field,
                                    unsigned sizesField, const Groups &groups) {
  GroupSink sink;
  groups.feed(sink);
  setList(state, field, ArrayRef<Value>(sink.values));
  state.slot(sizesField) =
      toWord(DenseI32ArrayAttr::get(state.context(), sink.sizes));
}

MLIR_BUILDERS_DETAIL_API int64_t
StaticOrDynamic::constantIn(Attribute attribute) {
  auto integer = dyn_cast_if_present<IntegerAttr>(attribute);
  if (!integer)
    return ShapedType::kDynamic;
  APInt number = integer.getValue();
  // At 64 bits, which includes `index`, the signed and the unsigned
  // interpretation give the same bits.
  if (number.getBitWidth() == 64)
    return static_cast<int64_t>(*number.getRawData());
  if (!integer.getType().isUnsignedInteger())
    return number.trySExtValue().value_or(ShapedType::kDynamic);
  std::optional<uint64_t> bits = number.tryZExtValue();
  return bits ? static_cast<int64_t>(*bits) : ShapedType::kDynamic;
}

MLIR_BUILDERS_DETAIL_API void store(State &state, unsigned staticField,
                                    unsigned dynamicField, const Mixed &mixed) {
  MixedSink sink;
  mixed.feed(sink);
  for (Value value : sink.values)
    if (!value)
      return fail(state, staticField,
                  "has an invalid element; each must be a Value, or an int64_t "
                  "other than ShapedType::kDynamic");
  setList(state, dynamicField, ArrayRef<Value>(sink.values));
  state.slot(staticField) =
      toWord(DenseI64ArrayAttr::get(state.context(), sink.constants));
}

/// What the slot of a region holds once it is set. The region's plans are in
/// `Extras::owned`.
inline constexpr Word kRegionIsSet = Word(1) << kNumTagBits;

MLIR_BUILDERS_DETAIL_API RegionPlan &addPlan(State &state, unsigned field,
                                             const Body &body) {
  RegionPlan *plan =
      body.callback.isSet() ? body.callback.plan() : new RegionPlan;
  if (state.about(field).has(kVariadic) && state.has(field))
    state.extras->owned.push_back({field, plan});
  else
    own(state, field, plan);
  state.slot(field) = kRegionIsSet;
  plan->source = body.source;
  plan->hasArgumentTypes = !body.types.isUnset();
  body.types.appendTo(plan->argumentTypes);
  for (Type type : plan->argumentTypes)
    if (!type)
      fail(state, field, "has a null argument type");
  return *plan;
}

MLIR_BUILDERS_DETAIL_API void store(State &state, unsigned field,
                                    const Types &argumentTypes,
                                    ArrayRef<Location> argumentLocations,
                                    const BodyCallback &callback) {
  addPlan(state, field, Body(argumentTypes, callback))
      .argumentLocations.emplace(argumentLocations);
}

MLIR_BUILDERS_DETAIL_API void addEntryBlock(State &state, unsigned field) {
  if (state.about(field).has(kVariadic)) {
    addPlan(state, field, EntryBlock());
    return;
  }
  if (state.has(field))
    own(state, field, nullptr);
  state.slot(field) = kRegionIsSet;
}

MLIR_BUILDERS_DETAIL_API void unsetRegion(State &state, unsigned field) {
  own(state, field, nullptr);
  state.slot(field) = 0;
}

} // namespace mlir::builders::detail
