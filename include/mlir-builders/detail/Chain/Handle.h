// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Who owns a builder's state. Each setter of a chain returns a new builder, so
// a builder is only a pointer: a state inside it would be copied at each step.

#ifndef MLIR_BUILDERS_DETAIL_CHAIN_HANDLE_H
#define MLIR_BUILDERS_DETAIL_CHAIN_HANDLE_H

#include "mlir-builders/detail/Engine/State.h"

namespace mlir::builders::detail {

MLIR_BUILDERS_DETAIL_BEGIN_INLINED

/// Owns a state, unless it was moved from. It has no public named members,
/// which would show among a builder's setters.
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
