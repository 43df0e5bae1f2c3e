// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Macros that depend on the compiler, and on how the builders are built. The
// engine's .cpp files are included as inline code, unless
// MLIR_BUILDERS_USE_RUNTIME says that the program links them.

#ifndef MLIR_BUILDERS_DETAIL_CONFIG_H
#define MLIR_BUILDERS_DETAIL_CONFIG_H

#include "llvm/Support/Compiler.h"

/// Marks the definition, in Runtime/, of a function that a header declares.
#ifdef MLIR_BUILDERS_USE_RUNTIME
#define MLIR_BUILDERS_DETAIL_API
#else
#define MLIR_BUILDERS_DETAIL_API LLVM_ATTRIBUTE_NOINLINE inline
#endif

/// Marks a function to be compiled for size, because few builds reach it or it
/// spends its time in calls to MLIR.
#if defined(__GNUC__)
#define MLIR_BUILDERS_DETAIL_COLD __attribute__((cold))
#else
#define MLIR_BUILDERS_DETAIL_COLD
#endif

/// These two macros enclose the small functions that make up a chain of
/// setters, and tell clang to inline them and to omit their debug information.
/// Every step of a chain has its own class, so that information would otherwise
/// be most of an object file. After inlining, a step is just a store.
#if defined(__clang__)
#define MLIR_BUILDERS_DETAIL_PRAGMA(...) _Pragma(#__VA_ARGS__)
#define MLIR_BUILDERS_DETAIL_BEGIN_INLINED                                     \
  MLIR_BUILDERS_DETAIL_PRAGMA(clang attribute push(                            \
      __attribute__((nodebug)), apply_to = hasType(functionType)))             \
  MLIR_BUILDERS_DETAIL_PRAGMA(clang attribute push(                            \
      __attribute__((always_inline)), apply_to = function))
#define MLIR_BUILDERS_DETAIL_END_INLINED                                       \
  _Pragma("clang attribute pop") _Pragma("clang attribute pop")
#else
#define MLIR_BUILDERS_DETAIL_BEGIN_INLINED
#define MLIR_BUILDERS_DETAIL_END_INLINED
#endif

#endif // MLIR_BUILDERS_DETAIL_CONFIG_H
