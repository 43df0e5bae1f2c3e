// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The parameter type of the setters for native properties, which are those that
// are not attributes. Values.h explains the scheme. A small, trivially copyable
// value is stored directly in the builder's state, and any other value is
// stored on the heap.

#ifndef MLIR_BUILDERS_DETAIL_ARGUMENTS_PROPERTIES_H
#define MLIR_BUILDERS_DETAIL_ARGUMENTS_PROPERTIES_H

#include "mlir-builders/detail/Arguments/Attributes.h"

#include <cstring>

namespace mlir::builders::detail {

/// Accepts the value of a native property. The generated `Codec::store`
/// converts it to the property's storage type.
template <typename Plain, typename Codec>
struct Property {
  Property() {
    if constexpr (std::is_default_constructible_v<Plain>)
      plain.emplace();
  }
  Property(std::nullopt_t none) {
    if constexpr (kConverts<std::nullopt_t, Plain>)
      plain.emplace(none);
  }
  Property(std::initializer_list<typename BracedElement<Plain>::Type> list)
      : plain(std::in_place, list.begin(), list.end()) {}
  template <typename T, If<kIsPlain<T, Plain>> = 0>
  Property(const T &given)
      : plain(static_cast<Plain>(given)), fit(fitOf<Plain>(given)) {}

  std::optional<Plain> plain;
  Fit fit = Fit::Exact;
};

template <typename Storage>
inline constexpr bool kFitsInWord =
    sizeof(Storage) <= sizeof(Word) && std::is_trivially_copyable_v<Storage>;

/// A property may be stored in a C array, which has no assignment.
template <typename Storage>
void copyProperty(Storage &to, const Storage &from) {
  if constexpr (std::is_array_v<Storage>)
    llvm::copy(from, to);
  else
    to = from;
}

template <typename Storage>
struct OwnedProperty final : Owned {
  Storage value{};
};

template <typename Storage>
void storeProperty(State &state, unsigned field, const Storage &value) {
  if constexpr (kFitsInWord<Storage>) {
    Word bytes = 0;
    std::memcpy(&bytes, &value, sizeof(Storage));
    setBytes(state, field, bytes);
  } else {
    auto *owned = new OwnedProperty<Storage>;
    own(state, field, owned);
    copyProperty(owned->value, value);
    setBytes(state, field, toWord(&owned->value));
  }
}

/// Leaves `value` at its default if the property is unset.
template <typename Storage>
void loadProperty(const State &state, unsigned field, Storage &value) {
  if (!state.has(field))
    return;
  if constexpr (kFitsInWord<Storage>)
    std::memcpy(static_cast<void *>(&value), state.list(field).data(),
                sizeof(Storage));
  else
    copyProperty(value, *fromWord<Storage *>(state.list(field).front()));
}

template <typename Plain, typename Codec>
void store(State &state, unsigned field, const Property<Plain, Codec> &given) {
  if (given.fit != Fit::Exact)
    return fail(state, field,
                given.fit == Fit::None && kIsInteger<Plain> ? kTooWide
                                                            : kOutOfRange);
  if (!given.plain)
    return unsetList(state, field);
  Codec::template store<Plain>(state, field, *given.plain);
}

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_ARGUMENTS_PROPERTIES_H
