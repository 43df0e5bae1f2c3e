// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The package's version. The build reads it from here too.

#ifndef MLIR_BUILDERS_VERSION_H
#define MLIR_BUILDERS_VERSION_H

#define MLIR_BUILDERS_VERSION "0.3.0"

#endif // MLIR_BUILDERS_VERSION_H
