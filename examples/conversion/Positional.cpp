// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The conversion patterns, written with MLIR's positional `Op::create`.
// WithBuilders.cpp has the same patterns, for comparison.

#include "Patterns.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

namespace positional {
using namespace mlir;

/// tanh(x) = 1 - 2 / (exp(2x) + 1)
static LogicalResult expandTanh(math::TanhOp op, PatternRewriter &b) {
  Type type = op.getType();
  if (!type.isFloat())
    return failure();
  Location loc = op.getLoc();
  Value one = arith::ConstantOp::create(b, loc, b.getFloatAttr(type, 1));
  Value two = arith::ConstantOp::create(b, loc, b.getFloatAttr(type, 2));
  Value twice = arith::MulFOp::create(b, loc, op.getOperand(), two);
  Value power = math::ExpOp::create(b, loc, twice);
  Value sum = arith::AddFOp::create(b, loc, power, one);
  Value quotient = arith::DivFOp::create(b, loc, two, sum);
  b.replaceOpWithNewOp<arith::SubFOp>(op, one, quotient);
  return success();
}

static LogicalResult expandAbs(math::AbsIOp op, PatternRewriter &b) {
  Location loc = op.getLoc();
  Value x = op.getOperand();
  Value zero = arith::ConstantOp::create(b, loc, b.getZeroAttr(x.getType()));
  Value isNegative =
      arith::CmpIOp::create(b, loc, arith::CmpIPredicate::slt, x, zero);
  Value negated = arith::SubIOp::create(b, loc, zero, x);
  b.replaceOpWithNewOp<arith::SelectOp>(op, isNegative, negated, x);
  return success();
}

/// x == 0 ? 0 : (x - 1) / y + 1
static LogicalResult expandCeilDiv(arith::CeilDivUIOp op, PatternRewriter &b) {
  Location loc = op.getLoc();
  Value x = op.getLhs();
  Value zero = arith::ConstantOp::create(b, loc, b.getZeroAttr(x.getType()));
  Value one = arith::ConstantOp::create(b, loc, b.getOneAttr(x.getType()));
  Value isZero =
      arith::CmpIOp::create(b, loc, arith::CmpIPredicate::eq, x, zero);
  Value less = arith::SubIOp::create(b, loc, x, one);
  Value quotient = arith::DivUIOp::create(b, loc, less, op.getRhs());
  Value more = arith::AddIOp::create(b, loc, quotient, one);
  b.replaceOpWithNewOp<arith::SelectOp>(op, isZero, zero, more);
  return success();
}

static LogicalResult expandCopy(memref::CopyOp op, PatternRewriter &b) {
  auto type = dyn_cast<MemRefType>(op.getSource().getType());
  if (!type || type.getRank() != 1)
    return failure();
  Location loc = op.getLoc();
  Value zero = arith::ConstantIndexOp::create(b, loc, 0);
  Value one = arith::ConstantIndexOp::create(b, loc, 1);
  Value size = memref::DimOp::create(b, loc, op.getSource(), 0);
  b.replaceOpWithNewOp<scf::ForOp>(
      op, zero, size, one, ValueRange(),
      [&](OpBuilder &b, Location loc, Value i, ValueRange) {
        Value x = memref::LoadOp::create(b, loc, op.getSource(), i);
        memref::StoreOp::create(b, loc, x, op.getTarget(), i);
        scf::YieldOp::create(b, loc);
      });
  return success();
}

static LogicalResult expandMatvec(linalg::MatvecOp op, PatternRewriter &b) {
  if (!op.hasPureBufferSemantics() ||
      !isa<arith::MulFOp>(op.getBlock()->front()))
    return failure();
  Location loc = op.getLoc();
  Value matrix = op.getInputs()[0], vector = op.getInputs()[1],
        out = op.getOutputs()[0];
  Value zero = arith::ConstantIndexOp::create(b, loc, 0);
  Value one = arith::ConstantIndexOp::create(b, loc, 1);
  Value rows = memref::DimOp::create(b, loc, matrix, 0);
  Value columns = memref::DimOp::create(b, loc, matrix, 1);
  b.replaceOpWithNewOp<scf::ForOp>(
      op, zero, rows, one, ValueRange(),
      [&](OpBuilder &b, Location loc, Value i, ValueRange) {
        Value start = memref::LoadOp::create(b, loc, out, i);
        auto sum = scf::ForOp::create(
            b, loc, zero, columns, one, start,
            [&](OpBuilder &b, Location loc, Value j, ValueRange totals) {
              Value x =
                  memref::LoadOp::create(b, loc, matrix, ValueRange{i, j});
              Value y = memref::LoadOp::create(b, loc, vector, j);
              Value total = math::FmaOp::create(b, loc, x, y, totals[0]);
              scf::YieldOp::create(b, loc, total);
            });
        memref::StoreOp::create(b, loc, sum.getResult(0), out, i);
        scf::YieldOp::create(b, loc);
      });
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

  Value empty = tensor::EmptyOp::create(
      b, loc, tensor::getMixedSize(b, loc, input, 0), type);
  auto fill = [&](double number) {
    Value value =
        arith::ConstantOp::create(b, loc, b.getFloatAttr(type, number));
    return linalg::FillOp::create(b, loc, value, empty).getResult(0);
  };
  Value lowest = fill(-INFINITY), zeros = fill(0);
  Value largest = linalg::GenericOp::create(
                      b, loc, lowest.getType(), input, lowest,
                      ArrayRef{all, row}, ArrayRef{parallel, reduction},
                      [](OpBuilder &b, Location loc, ValueRange args) {
                        Value larger =
                            arith::MaxNumFOp::create(b, loc, args[0], args[1]);
                        linalg::YieldOp::create(b, loc, larger);
                      })
                      .getResult(0);
  Value powers = linalg::GenericOp::create(
                     b, loc, out.getType(), ValueRange{input, largest}, out,
                     ArrayRef{all, row, all}, ArrayRef{parallel, parallel},
                     [](OpBuilder &b, Location loc, ValueRange args) {
                       Value shifted =
                           arith::SubFOp::create(b, loc, args[0], args[1]);
                       Value power = math::ExpOp::create(b, loc, shifted);
                       linalg::YieldOp::create(b, loc, power);
                     })
                     .getResult(0);
  Value sums = linalg::GenericOp::create(
                   b, loc, zeros.getType(), powers, zeros, ArrayRef{all, row},
                   ArrayRef{parallel, reduction},
                   [](OpBuilder &b, Location loc, ValueRange args) {
                     Value sum =
                         arith::AddFOp::create(b, loc, args[0], args[1]);
                     linalg::YieldOp::create(b, loc, sum);
                   })
                   .getResult(0);
  b.replaceOpWithNewOp<linalg::GenericOp>(
      op, out.getType(), ValueRange{powers, sums}, out, ArrayRef{all, row, all},
      ArrayRef{parallel, parallel},
      [](OpBuilder &b, Location loc, ValueRange args) {
        Value share = arith::DivFOp::create(b, loc, args[0], args[1]);
        linalg::YieldOp::create(b, loc, share);
      });
  return success();
}

void populatePatterns(RewritePatternSet &patterns) {
  patterns.add(expandTanh).add(expandAbs).add(expandCeilDiv);
  patterns.add(expandCopy).add(expandMatvec).add(expandSoftmax);
}

} // namespace positional
