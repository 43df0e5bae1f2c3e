// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The conversion patterns, written with builders. Positional.cpp has the same
// patterns, for comparison.

#include "Patterns.h"
#include "mlir-builders/Arith.h"
#include "mlir-builders/Linalg.h"
#include "mlir-builders/Math.h"
#include "mlir-builders/MemRef.h"
#include "mlir-builders/SCF.h"
#include "mlir-builders/Tensor.h"

namespace with_builders {
using namespace mlir;
using namespace builders;

/// tanh(x) = 1 - 2 / (exp(2x) + 1)
static LogicalResult expandTanh(math::TanhOp op, PatternRewriter &b) {
  Location loc = op.getLoc();
  Value twice = make<arith::MulFOp>(b, loc).lhs(op.getOperand()).rhs(2).build();
  Value power = make<math::ExpOp>(b, loc).operand(twice).build();
  Value sum = make<arith::AddFOp>(b, loc).lhs(power).rhs(1).build();
  Value quotient = make<arith::DivFOp>(b, loc).lhs(2).rhs(sum).build();
  replace<arith::SubFOp>(b, op).lhs(1).rhs(quotient).build();
  return success();
}

static LogicalResult expandAbs(math::AbsIOp op, PatternRewriter &b) {
  Location loc = op.getLoc();
  Value x = op.getOperand();
  Value isNegative = make<arith::CmpIOp>(b, loc)
                         .predicate(arith::CmpIPredicate::slt)
                         .lhs(x)
                         .rhs(0)
                         .build();
  Value negated = make<arith::SubIOp>(b, loc).lhs(0).rhs(x).build();
  replace<arith::SelectOp>(b, op)
      .condition(isNegative)
      .trueValue(negated)
      .falseValue(x)
      .build();
  return success();
}

/// x == 0 ? 0 : (x - 1) / y + 1
static LogicalResult expandCeilDiv(arith::CeilDivUIOp op, PatternRewriter &b) {
  Location loc = op.getLoc();
  Value x = op.getLhs();
  Value isZero = make<arith::CmpIOp>(b, loc)
                     .predicate(arith::CmpIPredicate::eq)
                     .lhs(x)
                     .rhs(0)
                     .build();
  Value less = make<arith::SubIOp>(b, loc).lhs(x).rhs(1).build();
  Value quotient =
      make<arith::DivUIOp>(b, loc).lhs(less).rhs(op.getRhs()).build();
  Value more = make<arith::AddIOp>(b, loc).lhs(quotient).rhs(1).build();
  replace<arith::SelectOp>(b, op)
      .condition(isZero)
      .trueValue(0)
      .falseValue(more)
      .build();
  return success();
}

static LogicalResult expandCopy(memref::CopyOp op, PatternRewriter &b) {
  auto type = dyn_cast<MemRefType>(op.getSource().getType());
  if (!type || type.getRank() != 1)
    return failure();
  Location loc = op.getLoc();
  Value size =
      make<memref::DimOp>(b, loc).source(op.getSource()).index(0).build();
  replace<scf::ForOp>(b, op)
      .lowerBound(0)
      .upperBound(size)
      .step(1)
      .region([&](Value i) {
        Value x = make<memref::LoadOp>(b, loc)
                      .memref(op.getSource())
                      .indices(i)
                      .build();
        make<memref::StoreOp>(b, loc)
            .value(x)
            .memref(op.getTarget())
            .indices(i)
            .build();
      })
      .build();
  return success();
}

static LogicalResult expandMatvec(linalg::MatvecOp op, PatternRewriter &b) {
  if (!op.hasPureBufferSemantics() ||
      !isa<arith::MulFOp>(op.getBlock()->front()))
    return failure();
  Location loc = op.getLoc();
  Value matrix = op.getInputs()[0], vector = op.getInputs()[1],
        out = op.getOutputs()[0];
  Value rows = make<memref::DimOp>(b, loc).source(matrix).index(0).build();
  Value columns = make<memref::DimOp>(b, loc).source(matrix).index(1).build();
  replace<scf::ForOp>(b, op)
      .lowerBound(0)
      .upperBound(rows)
      .step(1)
      .region([&](Value i) {
        Value start =
            make<memref::LoadOp>(b, loc).memref(out).indices(i).build();
        Value sum =
            make<scf::ForOp>(b, loc)
                .lowerBound(0)
                .upperBound(columns)
                .step(1)
                .initArgs(start)
                .region([&](Value j, Value total) {
                  Value x = make<memref::LoadOp>(b, loc)
                                .memref(matrix)
                                .indices({i, j})
                                .build();
                  Value y = make<memref::LoadOp>(b, loc)
                                .memref(vector)
                                .indices(j)
                                .build();
                  return make<math::FmaOp>(b, loc).a(x).b(y).c(total).build();
                })
                .build<Value>();
        make<memref::StoreOp>(b, loc).value(sum).memref(out).indices(i).build();
      })
      .build();
  return success();
}

/// Along the rows of a matrix: exp(x - max(x)) / sum(exp(x - max(x)))
static LogicalResult expandSoftmax(linalg::SoftmaxOp op, PatternRewriter &b) {
  if (!op.hasPureTensorSemantics() || op.getInputOperandRank() != 2 ||
      op.getDimension() != 1)
    return failure();
  Location loc = op.getLoc();
  Value input = op.getInput(), out = op.getOutput();
  Type type = op.getInputOperandType().getElementType();
  AffineMap all = b.getMultiDimIdentityMap(2), row = all.dropResult(1);
  auto parallel = utils::IteratorType::parallel,
       reduction = utils::IteratorType::reduction;

  Value empty = make<tensor::EmptyOp>(b, loc)
                    .mixedSizes({tensor::getMixedSize(b, loc, input, 0)})
                    .elementType(type)
                    .build();
  auto fill = [&](double number) {
    return make<linalg::FillOp>(b, loc)
        .inputs(number)
        .outputs(empty)
        .build<Value>();
  };
  Value lowest = fill(-INFINITY), zeros = fill(0);
  Value largest =
      make<linalg::GenericOp>(b, loc)
          .inputs(input)
          .outputs(lowest)
          .indexingMaps({all, row})
          .iteratorTypes({parallel, reduction})
          .region([&](Value x, Value y) {
            return make<arith::MaxNumFOp>(b, loc).lhs(x).rhs(y).build();
          })
          .build<Value>();
  Value powers =
      make<linalg::GenericOp>(b, loc)
          .inputs({input, largest})
          .outputs(out)
          .indexingMaps({all, row, all})
          .iteratorTypes({parallel, parallel})
          .region([&](Value x, Value y, Value) {
            Value shifted = make<arith::SubFOp>(b, loc).lhs(x).rhs(y).build();
            return make<math::ExpOp>(b, loc).operand(shifted).build();
          })
          .build<Value>();
  Value sums = make<linalg::GenericOp>(b, loc)
                   .inputs(powers)
                   .outputs(zeros)
                   .indexingMaps({all, row})
                   .iteratorTypes({parallel, reduction})
                   .region([&](Value x, Value y) {
                     return make<arith::AddFOp>(b, loc).lhs(x).rhs(y).build();
                   })
                   .build<Value>();
  replace<linalg::GenericOp>(b, op)
      .inputs({powers, sums})
      .outputs(out)
      .indexingMaps({all, row, all})
      .iteratorTypes({parallel, parallel})
      .region([&](Value x, Value y, Value) {
        return make<arith::DivFOp>(b, loc).lhs(x).rhs(y).build();
      })
      .build();
  return success();
}

void populatePatterns(RewritePatternSet &patterns) {
  patterns.add(expandTanh).add(expandAbs).add(expandCeilDiv);
  patterns.add(expandCopy).add(expandMatvec).add(expandSoftmax);
}

} // namespace with_builders
