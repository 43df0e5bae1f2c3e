// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The parameter types of the setters for regions, and the plans that they
// leave in a builder for `build` to carry out.

#ifndef MLIR_BUILDERS_DETAIL_ARGUMENTS_REGIONS_H
#define MLIR_BUILDERS_DETAIL_ARGUMENTS_REGIONS_H

#include "mlir-builders/detail/Arguments/Callbacks.h"

namespace mlir::builders::detail {

/// What `builders::clone` and `builders::take` return.
struct ExistingRegion {
  Region *region = nullptr;
  bool isTaken = false;
};

/// How to make one region.
struct RegionPlan : Owned {
  /// Fills the entry block, where the builder's insertion point is.
  virtual void run(OpBuilder &, Location, ValueRange, CallbackResult &) {}

  /// The entry block's arguments, if the user gave them. For a region that
  /// `from` clones, what the hint said of the old op.
  SmallVector<Type> argumentTypes;
  bool hasArgumentTypes = false;
  /// Their locations, if the user gave them.
  std::optional<SmallVector<Location, 0>> argumentLocations;
  CallbackForm form = {CallbackForm::Nothing, 0, CallbackForm::Ignored};
  /// Its callback has captures, among which a rewriter may be.
  bool hasCaptures = false;
  bool wasTaken = false;
  /// Made by `from`, so it must still match the other fields.
  bool isInherited = false;
  ExistingRegion source;
};

template <typename Callback>
struct RegionPlanWith final : RegionPlan {
  explicit RegionPlanWith(Callback callback) : callback(std::move(callback)) {
    hasCaptures = std::is_class_v<Callback> && !std::is_empty_v<Callback>;
    form = kFormOf<Callback>;
  }
  void run(OpBuilder &builder, Location loc, ValueRange arguments,
           CallbackResult &result) override {
    // An empty std::function stands for no callback.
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

/// The default argument of a region's setter. `{}` is an empty list of types.
struct EntryBlock {
  explicit EntryBlock() = default;
};

/// A callback that fills an entry block. It is copied or moved by `store`.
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

/// Whatever a region's setter accepts alone.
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

/// A variadic field gains a region, and any other has its plan replaced.
RegionPlan &addPlan(State &state, unsigned field, const Body &body);
/// The same for a region that is to get an entry block and no more.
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
