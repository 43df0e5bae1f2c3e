// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Declares the test dialects, and what their hints call.

#ifndef MLIR_BUILDERS_TEST_ODDDIALECT_DIALECTS_H
#define MLIR_BUILDERS_TEST_ODDDIALECT_DIALECTS_H

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/Dialect.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/IR/RegionKindInterface.h"
#include "mlir/Interfaces/DerivedAttributeOpInterface.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"

// What mlir-tblgen writes has warnings, which must not hide the builders' own.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-parameter"
#pragma GCC diagnostic ignored "-Warray-compare"
#include "BareOps.dialect-decls.inc"
#include "HintedOps.dialect-decls.inc"
#include "OddOps.dialect-decls.inc"
#include "OddOps.enum-decls.inc"
#define GET_OP_CLASSES
#include "BareOps.op-decls.inc"
#define GET_OP_CLASSES
#include "HintedOps.op-decls.inc"
#define GET_OP_CLASSES
#include "OddOps.op-decls.inc"
#pragma GCC diagnostic pop

namespace hinted {

/// A hand-written subclass of an op.
class TypedConstantOp : public ConstantOp {
public:
  using ConstantOp::ConstantOp;
};

mlir::Value createConstant(mlir::OpBuilder &builder, mlir::Location loc,
                           mlir::Attribute value);
void createYield(mlir::OpBuilder &builder, mlir::Location loc,
                 mlir::ValueRange values);

} // namespace hinted

#endif // MLIR_BUILDERS_TEST_ODDDIALECT_DIALECTS_H
