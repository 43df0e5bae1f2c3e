// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The parameter types of the setters for regions, and the plans that they
// leave in a builder for `build` to carry out.

#ifndef MLIR_BUILDERS_DETAIL_REGIONARGUMENTS_H
#define MLIR_BUILDERS_DETAIL_REGIONARGUMENTS_H

#include "mlir-builders/detail/Arguments.h"

#include <memory>

namespace mlir::builders::detail {

/// What `builders::clone` and `builders::take` return.
struct ExistingRegion {
  Region *region;
  bool take;
};

/// How to make one region.
struct RegionPlan : Owned {
  /// Fills the entry block, where the builder's insertion point is.
  virtual void run(OpBuilder &, Location, ValueRange) {}

  /// The plan of the region before this one, in a variadic field.
  RegionPlan *previous = nullptr;
  /// The entry block's arguments, if the user gave them. For a region that
  /// `from` clones, what the hint said of the old op.
  std::optional<SmallVector<Type, 4>> argumentTypes;
  ExistingRegion source = {nullptr, false};
  bool wasTaken = false;
  /// Made by `from`, so it must still suit the other fields.
  bool isInherited = false;
};

template <typename Callback>
struct RegionPlanWith final : RegionPlan {
  explicit RegionPlanWith(Callback callback) : callback(std::move(callback)) {}
  void run(OpBuilder &builder, Location loc, ValueRange arguments) override {
    // An empty std::function stands for no callback.
    if constexpr (std::is_constructible_v<bool, Callback &> &&
                  std::is_default_constructible_v<Callback>)
      if (!static_cast<bool>(callback))
        return;
    callback(builder, loc, arguments);
  }

  Callback callback;
};

/// A callback that fills an entry block.
struct BodyCallback {
  template <typename Fn, If<std::is_invocable_v<std::decay_t<Fn> &, OpBuilder &,
                                                Location, ValueRange>> = 0>
  BodyCallback(Fn &&fn)
      : plan(new RegionPlanWith<std::decay_t<Fn>>(std::forward<Fn>(fn))) {}

  std::unique_ptr<RegionPlan> plan;
};

/// The default argument of a region's setter. `{}` is an empty list of types.
struct EntryBlock {
  explicit EntryBlock() = default;
};

/// Whatever a region's setter accepts alone.
struct Body {
  Body() : Body(TypeRange()) {}
  Body(std::nullopt_t) {}
  Body(EntryBlock) : plan(new RegionPlan) {}
  Body(ExistingRegion source) : plan(new RegionPlan) { plan->source = source; }
  Body(TypeRange types) : Body(Types(types), Body(EntryBlock()).plan) {}
  Body(std::initializer_list<Type> types)
      : Body(Types(types), Body(EntryBlock()).plan) {}
  template <typename T, If<kConverts<T, Types>> = 0>
  Body(const T &types) : Body(Types(types), Body(EntryBlock()).plan) {}
  template <typename Fn,
            If<std::is_invocable_v<std::decay_t<Fn> &, OpBuilder &, Location,
                                   ValueRange>> = 0,
            typename = void>
  Body(Fn &&fn) : plan(BodyCallback(std::forward<Fn>(fn)).plan) {}
  Body(const Types &types, std::unique_ptr<RegionPlan> given)
      : plan(std::move(given)) {
    if (!types.unset())
      plan->argumentTypes.emplace(types.get().begin(), types.get().end());
  }

  std::unique_ptr<RegionPlan> plan;
};

inline void store(Fields fields, unsigned field, Body &&body) {
  if (!body.plan) {
    fields.slot(field) = 0;
    return;
  }
  RegionPlan &plan = fields.own(body.plan.release());
  if (fields.info(field).has(kVariadic))
    plan.previous = fromWord<RegionPlan *>(fields.slot(field));
  fields.slot(field) = toWord(&plan);
}

inline void store(Fields fields, unsigned field, const Types &argumentTypes,
                  BodyCallback &&callback) {
  store(fields, field, Body(argumentTypes, std::move(callback.plan)));
}

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_REGIONARGUMENTS_H
