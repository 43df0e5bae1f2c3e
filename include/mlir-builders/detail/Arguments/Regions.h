// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The parameter types of region setters. Values.h explains the scheme. A setter
// doesn't create any IR. It stores a `RegionPlan` in the builder, and
// Runtime/Regions.cpp carries that out when the op is built.

#ifndef MLIR_BUILDERS_DETAIL_ARGUMENTS_REGIONS_H
#define MLIR_BUILDERS_DETAIL_ARGUMENTS_REGIONS_H

#include "mlir-builders/detail/Arguments/Callbacks.h"

namespace mlir::builders::detail {

/// What `builders::clone` and `builders::take` return.
struct ExistingRegion {
  Region *region = nullptr;
  bool isTaken = false;
};

class NewRegions;
struct PlannedRegion;

/// Runs the region's callback, and yields what it returns.
void fillByCallback(NewRegions &regions, const PlannedRegion &planned,
                    HintScope &scope);

/// Describes how to populate one region: with a callback, or by cloning or
/// moving the blocks of `source`.
struct RegionPlan : Owned {
  /// Runs the callback. The builder's insertion point is in the entry block.
  virtual void run(OpBuilder &, Location, ValueRange, CallbackResult &) {}

  /// The types of the entry block's arguments, if the caller gave them. For a
  /// region that `from` clones, these are instead the types that the hint gave
  /// for the old op. Comparing them with the hint's new answer shows whether
  /// the clone still matches the other fields.
  SmallVector<Type> argumentTypes;
  bool hasArgumentTypes = false;
  /// The locations of the entry block's arguments, if the caller gave them.
  std::optional<SmallVector<Location, 0>> argumentLocations;
  CallbackForm form = {CallbackForm::Nothing, 0, CallbackForm::Ignored};
  /// Points to `fillByCallback` if there is a callback. Calling through a
  /// pointer keeps that code out of programs that use no callbacks.
  decltype(fillByCallback) *fill = nullptr;
  /// Whether the callback has captures, through which it could use a rewriter.
  bool hasCaptures = false;
  bool wasTaken = false;
  /// Whether the region comes from the old op in `from` or `fromGeneric`. Its
  /// block arguments must then still match the other fields.
  bool isInherited = false;
  ExistingRegion source;
};

template <typename Callback>
struct RegionPlanWith final : RegionPlan {
  explicit RegionPlanWith(Callback callback) : callback(std::move(callback)) {
    hasCaptures = std::is_class_v<Callback> && !std::is_empty_v<Callback>;
    form = kFormOf<Callback>;
    fill = fillByCallback;
  }
  void run(OpBuilder &builder, Location loc, ValueRange arguments,
           CallbackResult &result) override {
    // An empty std::function is treated as no callback.
    if constexpr (std::is_constructible_v<bool, Callback &> &&
                  std::is_default_constructible_v<Callback>)
      if (!static_cast<bool>(callback))
        return;
    if constexpr (std::is_void_v<ResultOfCallback<Callback>>)
      runCallback(callback, builder, loc, arguments);
    else
      result.read(runCallback(callback, builder, loc, arguments));
  }

  Callback callback;
};

MLIR_BUILDERS_DETAIL_BEGIN_INLINED

/// The default argument of a region's setter, which asks for just an entry
/// block. The constructor is explicit so that `{}` means an empty list of
/// types.
struct EntryBlock {
  explicit EntryBlock() = default;
};

/// Refers to a callback that fills an entry block. `plan()` copies or moves the
/// callback to the heap.
class BodyCallback {
public:
  BodyCallback(EntryBlock) {}
  template <typename Fn,
            If<kIsCallback<Fn> &&
               !std::is_function_v<std::remove_reference_t<Fn>>> = 0>
  BodyCallback(Fn &&fn)
      : object(static_cast<const void *>(std::addressof(fn))),
        makePlan([](const BodyCallback &self) {
          auto *given = static_cast<std::remove_reference_t<Fn> *>(
              const_cast<void *>(self.object));
          return planWith<std::decay_t<Fn>>(std::forward<Fn>(*given));
        }) {}
  template <typename Fn, If<std::is_function_v<Fn> && kIsCallback<Fn>> = 0>
  BodyCallback(Fn &fn)
      : function(reinterpret_cast<void (*)()>(&fn)),
        makePlan([](const BodyCallback &self) {
          return planWith<Fn *>(reinterpret_cast<Fn *>(self.function));
        }) {}

  RegionPlan *plan() const { return makePlan(*this); }
  bool isSet() const { return makePlan; }

private:
  friend struct Body;
  BodyCallback() = default;

  template <typename Callback, typename Fn>
  static RegionPlan *planWith(Fn &&fn) {
    return new RegionPlanWith<Callback>(std::forward<Fn>(fn));
  }

  const void *object = nullptr;
  void (*function)() = nullptr;
  RegionPlan *(*makePlan)(const BodyCallback &) = nullptr;
};

/// The parameter type of the region setter that takes a single argument.
struct Body {
  Body() : types() {}
  Body(std::nullopt_t) : isUnset(true) {}
  Body(EntryBlock) {}
  Body(ExistingRegion source) : source(source) {}
  Body(TypeRange types) : types(types) {}
  Body(std::initializer_list<Type> types) : types(types) {}
  template <typename T, If<kConverts<T, Types>> = 0>
  Body(const T &types) : types(types) {}
  template <typename Fn, If<kIsCallback<Fn>> = 0, typename = void>
  Body(Fn &&fn) : callback(std::forward<Fn>(fn)) {}
  Body(Types types, BodyCallback callback) : types(types), callback(callback) {}

  Types types = std::nullopt;
  BodyCallback callback;
  ExistingRegion source;
  bool isUnset = false;
};

/// Appends a region to a variadic field, or replaces the plan of any other.
RegionPlan &addPlan(State &state, unsigned field, const Body &body);
/// Like `addPlan`, for a region that only gets an empty entry block.
void addEntryBlock(State &state, unsigned field);
void unsetRegion(State &state, unsigned field);

inline void store(State &state, unsigned field, const Body &body) {
  if (body.isUnset)
    unsetRegion(state, field);
  else if (body.callback.isSet() || body.source.region || !body.types.isUnset())
    addPlan(state, field, body);
  else
    addEntryBlock(state, field);
}

inline void store(State &state, unsigned field, const Types &argumentTypes,
                  const BodyCallback &callback) {
  addPlan(state, field, Body(argumentTypes, callback));
}

void store(State &state, unsigned field, const Types &argumentTypes,
           ArrayRef<Location> argumentLocations, const BodyCallback &callback);

MLIR_BUILDERS_DETAIL_END_INLINED

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_ARGUMENTS_REGIONS_H
