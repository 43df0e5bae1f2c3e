// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Hints for the pdl_interp dialect, whose ops mostly need only what ODS says.

#ifndef MLIR_BUILDERS_PDLINTERP_TD
#define MLIR_BUILDERS_PDLINTERP_TD

include "mlir-builders/Ops/PDLInterp.td"
include "SharedHints.td"

def : DialectBuildersByName<"pdl_interp", [
  "mlir-builders/Hints/Common.h"]>;

def : HintsFor<"pdl_interp.func", FunctionArguments>;

// ODS declares the result type as buildable, but its builder call lacks the
// element type.
def : HintsFor<"pdl_interp.create_range", [RequiredHint<"result">]>;

#endif // MLIR_BUILDERS_PDLINTERP_TD
