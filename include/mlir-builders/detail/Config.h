// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// How the engine is compiled. Its .cpp files are included as inline code,
// unless MLIR_BUILDERS_USE_RUNTIME says that the program links them.

#ifndef MLIR_BUILDERS_DETAIL_CONFIG_H
#define MLIR_BUILDERS_DETAIL_CONFIG_H

#include "llvm/Support/Compiler.h"

/// Marks the definition, in Runtime/, of a function that a header declares.
#ifdef MLIR_BUILDERS_USE_RUNTIME
#define MLIR_BUILDERS_DETAIL_API
#else
#define MLIR_BUILDERS_DETAIL_API LLVM_ATTRIBUTE_NOINLINE inline
#endif

/// Marks a function that few builds reach, to be compiled for size.
#if defined(__GNUC__)
#define MLIR_BUILDERS_DETAIL_COLD __attribute__((cold))
#else
#define MLIR_BUILDERS_DETAIL_COLD
#endif

#endif // MLIR_BUILDERS_DETAIL_CONFIG_H
