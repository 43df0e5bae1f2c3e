// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_PDLINTERP_TD
#define MLIR_BUILDERS_PDLINTERP_TD

include "mlir-builders/Ops/PDLInterp.td"
include "SharedHints.td"

def : DialectBuildersByName<"pdl_interp", [
  "mlir-builders/Hints/Common.h"]>;

def : HintsFor<"pdl_interp.func", FunctionArguments>;

// ODS calls this range's type buildable, but gives no element type to build it.
def : HintsFor<"pdl_interp.create_range", [RequiredHint<"result">]>;

#endif // MLIR_BUILDERS_PDLINTERP_TD
