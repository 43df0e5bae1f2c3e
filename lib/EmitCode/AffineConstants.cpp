// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The part of `Constants` that spells affine maps and integer sets. It uses the
// overloaded operators of `AffineExpr`, as in `d0 * 2 + s0`, and falls back to
// parsing the text where those would give a different expression.

#include "EmitCode/Constants.h"
#include "mlir/IR/IntegerSet.h"

namespace mlir::builders::emit {

enum Precedence { kSum = 1, kProduct, kCall };

/// C++ compilers handle expressions recursively, so an affine expression with
/// more operations than this is parsed from text instead.
static constexpr unsigned kMaxAffineOperations = 128;

/// Whether the overloaded operators can build `expression`. They simplify their
/// results, so they can't build every expression.
static bool canUseOperators(AffineExpr expression) {
  unsigned count = 0;
  return !expression
              .walk([&](AffineExpr part) {
                auto binary = dyn_cast<AffineBinaryOpExpr>(part);
                if (binary && (++count > kMaxAffineOperations ||
                               part != getAffineBinaryOpExpr(part.getKind(),
                                                             binary.getLHS(),
                                                             binary.getRHS())))
                  return WalkResult::interrupt();
                return WalkResult::advance();
              })
              .wasInterrupted();
}

/// If `sum` can be written as `lhs - x` with a positive factor, returns `x`.
static AffineExpr findSubtrahend(AffineBinaryOpExpr sum) {
  auto product = dyn_cast<AffineBinaryOpExpr>(sum.getRHS());
  auto factor = dyn_cast<AffineConstantExpr>(
      product && product.getKind() == AffineExprKind::Mul ? product.getRHS()
                                                          : sum.getRHS());
  if (!factor || factor.getValue() >= 0 || factor.getValue() == INT64_MIN)
    return {};
  AffineExpr negated = -sum.getRHS();
  return sum.getLHS() - negated == sum && canUseOperators(negated) ? negated
                                                                   : nullptr;
}

std::string Constants::spellAffine(AffineExpr expression, int precedence) {
  if (auto constant = dyn_cast<AffineConstantExpr>(expression))
    return call("b.getAffineConstantExpr",
                {integerLiteral(constant.getValue())});
  auto binary = dyn_cast<AffineBinaryOpExpr>(expression);
  if (!binary)
    return intern(expression.getAsOpaquePointer(), Variable::Unique, {}, [&] {
      auto dim = dyn_cast<AffineDimExpr>(expression);
      std::string position = std::to_string(
          dim ? dim.getPosition()
              : cast<AffineSymbolExpr>(expression).getPosition());
      return spelledAs<AffineExpr>(
          call(dim ? "b.getAffineDimExpr" : "b.getAffineSymbolExpr",
               {position}),
          (dim ? "d" : "s") + position);
    });

  AffineExprKind kind = binary.getKind();
  AffineExpr rhs = binary.getRHS();
  auto spellRight = [&](int least) {
    // Some operators take an unsigned number.
    auto constant = dyn_cast<AffineConstantExpr>(rhs);
    return constant && (constant.getValue() >= 0 || kind == AffineExprKind::Mul)
               ? integerLiteral(constant.getValue())
               : spellAffine(rhs, least);
  };
  if (kind == AffineExprKind::FloorDiv || kind == AffineExprKind::CeilDiv) {
    std::string lhs = spellAffine(binary.getLHS(), kCall);
    return call(
        lhs + (kind == AffineExprKind::FloorDiv ? ".floorDiv" : ".ceilDiv"),
        {spellRight(0)});
  }
  int own = kind == AffineExprKind::Add ? kSum : kProduct;
  std::string code = spellAffine(binary.getLHS(), own);
  if (kind != AffineExprKind::Add) {
    code += kind == AffineExprKind::Mul ? " * " : " % ";
  } else if (AffineExpr subtrahend = findSubtrahend(binary)) {
    code += " - ";
    rhs = subtrahend;
  } else {
    code += " + ";
  }
  code += spellRight(own + 1);
  return own < precedence ? "(" + code + ")" : code;
}

std::string Constants::spell(AffineMap map) {
  return intern(map.getAsOpaquePointer(), Variable::Constant, {}, [&] {
    std::string dims = std::to_string(map.getNumDims());
    if (map == builder.getMultiDimIdentityMap(map.getNumDims()))
      return spelledAs<AffineMap>(call("b.getMultiDimIdentityMap", {dims}),
                                  "identity");
    if (!llvm::all_of(map.getResults(), canUseOperators)) {
      Spelling parsed = spellAsText(Attribute(AffineMapAttr::get(map)));
      Spelling spelling = spelledAs<AffineMap>(
          "cast<AffineMapAttr>(" + parsed.code + ").getValue()", "map");
      spelling.reportedAs = parsed.reportedAs;
      return spelling;
    }
    std::string results = braced(
        map.getResults(), [&](AffineExpr each) { return spellAffine(each); });
    return spelledAs<AffineMap>(
        call("AffineMap::get",
             {dims, std::to_string(map.getNumSymbols()), results, kContext}),
        "map");
  });
}

std::optional<Spelling> Constants::spellSet(IntegerSet set) {
  if (!set.getNumConstraints() ||
      !llvm::all_of(set.getConstraints(), canUseOperators))
    return std::nullopt;
  imports.include("mlir/IR/IntegerSet.h");
  std::string code = call(
      "IntegerSet::get",
      {std::to_string(set.getNumDims()), std::to_string(set.getNumSymbols()),
       braced(set.getConstraints(),
              [&](AffineExpr each) { return spellAffine(each); }),
       "/*eqFlags=*/" + braced(set.getEqFlags(), boolLiteral)});
  return spelledAs<IntegerSetAttr>(call("IntegerSetAttr::get", {code}), "set");
}

} // namespace mlir::builders::emit
