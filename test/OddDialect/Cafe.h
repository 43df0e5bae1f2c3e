// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Declares the classes of CafeOps.td, less its type.

#ifndef MLIR_BUILDERS_TEST_ODDDIALECT_CAFE_H
#define MLIR_BUILDERS_TEST_ODDDIALECT_CAFE_H

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/OpImplementation.h"

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-parameter"
#include "CafeOps.dialect-decls.inc"
#define GET_ATTRDEF_CLASSES
#include "CafeOps.attrdef-decls.inc"
#define GET_OP_CLASSES
#include "CafeOps.op-decls.inc"
#pragma GCC diagnostic pop

#endif // MLIR_BUILDERS_TEST_ODDDIALECT_CAFE_H
