// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Hints for the core ops of the transform dialect. Each extension has a header of its own.

#ifndef MLIR_BUILDERS_TRANSFORM_CORE_TD
#define MLIR_BUILDERS_TRANSFORM_CORE_TD

include "mlir-builders/Ops/Transform/Core.td"
include "SharedHints.td"

def : DialectBuildersByName<"transform", [
  "mlir-builders/Hints/Common.h"]>;

def : DialectExtensions<"transform", "registerAllExtensions", "mlir/InitAllExtensions.h">;

def : HintsFor<"transform.named_sequence", FunctionArguments>;

#endif // MLIR_BUILDERS_TRANSFORM_CORE_TD
