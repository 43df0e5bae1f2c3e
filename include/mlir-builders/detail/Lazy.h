// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Including a header must cost next to nothing, and using one little. These
// keep the compiler from working on what a file doesn't use.

#ifndef MLIR_BUILDERS_DETAIL_LAZY_H
#define MLIR_BUILDERS_DETAIL_LAZY_H

#include "llvm/Support/Compiler.h"

/// Marks a function that needs no template, but is one so that it is compiled
/// only in the files that use it.
#define MLIR_BUILDERS_LAZY template <typename Lazy = void>

/// Marks a function that few builds reach, to be compiled for size.
#if defined(__GNUC__)
#define MLIR_BUILDERS_COLD __attribute__((cold, noinline))
#else
#define MLIR_BUILDERS_COLD LLVM_ATTRIBUTE_NOINLINE
#endif

namespace mlir::builders::detail {

template <bool>
struct Delay {
  template <typename T>
  using Type = T;
};

/// `T`, but neither it nor an expression that uses it is instantiated before
/// the template that has `Lazy` is.
template <typename T, typename Lazy>
using Later = typename Delay<sizeof(Lazy *) != 0>::template Type<T>;

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_LAZY_H
