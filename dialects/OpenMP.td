// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Hints for the omp dialect: mainly the former names of renamed fields.

#ifndef MLIR_BUILDERS_OPENMP_TD
#define MLIR_BUILDERS_OPENMP_TD

include "mlir-builders/Ops/OpenMP.td"
include "ShippedHints.td"

def : DialectBuildersByName<"omp", []>;

// The region yields the new value, although the op has no result.
def : HintsFor<"omp.atomic.update", [NoImplicitTerminatorHint]>;

def : RenamedIn<"omp.map.info", "var_type", "var_ptr_type">;
def : RenamedIn<"omp.parallel", "num_threads", "num_threads_vars">;
def : RenamedIn<"omp.teams", "num_teams_upper", "num_teams_upper_vars">;
foreach op = ["omp.target", "omp.teams"] in
  def : RenamedIn<op, "thread_limit", "thread_limit_vars">;

#endif // MLIR_BUILDERS_OPENMP_TD
