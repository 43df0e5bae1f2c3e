// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Defines `Handle`, the base class through which a builder owns its `State`.
// Each setter in a chain returns a new builder, so a builder holds only a
// pointer. If it held the state itself, every step would copy it.

#ifndef MLIR_BUILDERS_DETAIL_CHAIN_HANDLE_H
#define MLIR_BUILDERS_DETAIL_CHAIN_HANDLE_H

#include "mlir-builders/detail/Engine/State.h"

namespace mlir::builders::detail {

MLIR_BUILDERS_DETAIL_BEGIN_INLINED

/// Owns a state, or is null after it was moved from. `stateOf` and `release`
/// are free functions because public members would show up among a builder's
/// setters.
class Handle {
public:
  Handle(State *state) : state(state) {}
  Handle(const Handle &other) : state(copyState(other.state)) {}
  Handle(Handle &&other) noexcept : state(other.state) {
    other.state = nullptr;
  }
  Handle &operator=(Handle other) noexcept {
    std::swap(state, other.state);
    return *this;
  }
  ~Handle() {
    if (state)
      deleteState(state);
  }

private:
  friend State &stateOf(const Handle &);
  friend State *release(Handle &);

  State *state;
};

inline State &stateOf(const Handle &handle) {
  if (!handle.state)
    reportMovedFrom();
  return *handle.state;
}

inline State *release(Handle &handle) {
  State *state = handle.state;
  handle.state = nullptr;
  return state;
}

MLIR_BUILDERS_DETAIL_END_INLINED

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_CHAIN_HANDLE_H
