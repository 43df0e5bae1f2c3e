// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The classes of all ops of the core dialects, and their builders.

#ifndef MLIR_BUILDERS_TEST_SWEEP_INPUTS_COREOPS_H
#define MLIR_BUILDERS_TEST_SWEEP_INPUTS_COREOPS_H

#include "mlir-builders/Arith.h"
#include "mlir-builders/Builtin.h"
#include "mlir-builders/Func.h"
#include "mlir-builders/GPU.h"
#include "mlir-builders/Linalg.h"
#include "mlir-builders/MemRef.h"
#include "mlir-builders/SCF.h"
#include "mlir-builders/SPIRV.h"
#include "mlir-builders/Tensor.h"
#include "mlir-builders/Vector.h"

// Header-only, a light header may come only after its full one.
#include "OpLists.h"

#endif // MLIR_BUILDERS_TEST_SWEEP_INPUTS_COREOPS_H
