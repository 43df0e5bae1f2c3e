// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Rewrites a kernel's vector ops as scalar ops on their elements. Vulkan's
// vectors have at most four elements and can't be loaded from a buffer of
// scalars, and PTX has almost no vector operations. This runs after
// UseMatrixUnits.cpp, on the vectors that did not become matrices.
//
// MLIR's patterns are used only for scans and multi-reductions. Its other
// patterns don't lower 1-D transfers, gathers, masks, bitcasts, broadcasts and
// deinterleaves, 0-D interleaves, or contractions of kinds other than `add`.
// They also fuse an outer product's multiplication, which changes its rounding,
// and rebuild a transpose one insertion at a time, which is slow to compile.

#include "Legalize/Legalize.h"
#include "mlir/Dialect/SCF/Transforms/Patterns.h"

#include <cmath>
#include <map>

namespace mlir::builders::lowering {
namespace {

using Position = SmallVector<int64_t>;

SmallVector<Position> getPositions(ArrayRef<int64_t> shape) {
  SmallVector<Position> positions;
  SmallVector<int64_t> strides = computeStrides(shape);
  for (int64_t number : llvm::seq(ShapedType::getNumElements(shape)))
    positions.push_back(delinearize(number, strides));
  return positions;
}

Position project(AffineMap map, const Position &position) {
  return map.getNumResults() == 0 ? Position()
                                  : Position(map.compose(position));
}

ArrayRef<int64_t> getShape(Value value) {
  auto type = dyn_cast<VectorType>(value.getType());
  return type ? type.getShape() : ArrayRef<int64_t>();
}

/// A vector's elements in row-major order. A scalar is a vector of rank 0.
struct Elements {
  ArrayRef<int64_t> shape;
  SmallVector<Value> values;

  Value &operator[](ArrayRef<int64_t> position) {
    int64_t number = 0;
    for (auto [index, extent] : llvm::zip(position, shape))
      number = number * extent + index;
    return values[number];
  }
};

/// Rewrites one op. Each `expand` leaves the elements of its results in
/// `results`.
class Scalarizer {
public:
  /// `outer` is the op itself, or the `vector.mask` around it.
  explicit Scalarizer(Operation *outer) : b(outer->getLoc(), outer) {}

  void rewrite(Operation *outer) {
    Operation *op = outer;
    auto masking = dyn_cast<vector::MaskOp>(outer);
    if (masking) {
      op = masking.getMaskableOp();
      if (!op)
        return replace(outer,
                       masking.getMaskBlock()->getTerminator()->getOperands());
      b.setLoc(op->getLoc());
      setMask(masking.getMask());
    }
    if (!dispatch(op))
      return;
    if (masking && masking.hasPassthru())
      for (auto [result, on, other] : llvm::zip(
               results[0], mask->values, split(masking.getPassthru()).values))
        result = Scalar(b, on).select(result, other);

    SmallVector<Value> replacements;
    for (auto [type, values] : llvm::zip(op->getResultTypes(), results))
      replacements.push_back(
          isa<VectorType>(type)
              ? vector::FromElementsOp::create(b, type, values).getResult()
              : values.front());
    replace(outer, replacements);
  }

private:
  bool dispatch(Operation *op) {
    using namespace vector;
    for (Type type : op->getOperandTypes())
      if (auto memory = dyn_cast<MemRefType>(type))
        if (isa<VectorType>(memory.getElementType()))
          return false;
    return TypeSwitch<Operation *, bool>(op)
        .Case<BitCastOp, BroadcastOp, CompressStoreOp, ConstantMaskOp,
              ContractionOp, CreateMaskOp, DeinterleaveOp, ExpandLoadOp,
              ExtractOp, ExtractStridedSliceOp, FMAOp, GatherOp, InsertOp,
              InsertStridedSliceOp, InterleaveOp, LoadOp, MaskedLoadOp,
              MaskedStoreOp, OuterProductOp, ReductionOp, ScatterOp,
              ShapeCastOp, ShuffleOp, StepOp, StoreOp, ToElementsOp,
              TransferReadOp, TransferWriteOp, TransposeOp, ub::PoisonOp>(
            [&](auto known) {
              expand(known);
              return true;
            })
        .Case([&](arith::ConstantOp constant) {
          auto dense = dyn_cast<DenseElementsAttr>(constant.getValue());
          if (!dense)
            return false;
          results.emplace_back();
          for (Attribute element : dense.getValues<Attribute>())
            results[0].push_back(
                arith::ConstantOp::create(b, cast<TypedAttr>(element)));
          return true;
        })
        .Default([&](Operation *) {
          if (!op->hasTrait<OpTrait::Scalarizable>() &&
              !isa<gpu::ShuffleOp, gpu::RotateOp, gpu::SubgroupReduceOp>(op))
            return false;
          expandElementwise(op);
          return true;
        });
  }

  Elements split(Value value) {
    if (!isa<VectorType>(value.getType()))
      return {{}, {value}};
    if (auto joined = value.getDefiningOp<vector::FromElementsOp>())
      return {getShape(value), joined.getElements()};
    return {getShape(value),
            vector::ToElementsOp::create(b, value).getElements()};
  }

  /// Adds a result with the shape of `model`, calling `element` for each
  /// position.
  void generate(Value model, function_ref<Value(Position)> element) {
    results.push_back(
        llvm::map_to_vector(getPositions(getShape(model)), element));
  }

  Scalar getIndex(OpFoldResult number) { return Scalar::index(b, number); }
  Scalar getIndex(int64_t number) { return Scalar::index(b, number); }
  Scalar getTrue() { return Scalar::constant(b, b.getI1Type(), 1); }
  Value getZero(Value model) {
    return Scalar::constant(b, getElementTypeOrSelf(model), 0);
  }

  void setMask(Value value) {
    if (value)
      mask = split(value);
  }
  Scalar isOn(const Position &position) {
    return mask ? Scalar(b, (*mask)[position]) : getTrue();
  }

  // Elementwise ops

  void expandElementwise(Operation *op) {
    auto operands = llvm::map_to_vector(
        op->getOperands(), [&](Value operand) { return split(operand); });
    results.resize(op->getNumResults());
    for (const Position &at : getPositions(getShape(op->getResult(0)))) {
      Operation *copy = b.clone(*op);
      for (auto [use, elements] : llvm::zip(copy->getOpOperands(), operands))
        use.set(elements[at]);
      for (auto [result, elements] : llvm::zip(copy->getResults(), results)) {
        result.setType(getElementTypeOrSelf(result));
        elements.push_back(result);
      }
    }
  }

  void expand(vector::FMAOp op) {
    Elements x = split(op.getLhs()), y = split(op.getRhs()),
             z = split(op.getAcc());
    generate(op, [&](const Position &at) {
      return builders::make<math::FmaOp>(b).a(x[at]).b(y[at]).c(z[at]).build();
    });
  }

  // Ops that make or move elements

  void expand(ub::PoisonOp op) {
    generate(op, [&](const Position &) { return getZero(op); });
  }

  void expand(vector::StepOp op) {
    generate(op, [&](const Position &at) {
      return Scalar::constant(b, getElementTypeOrSelf(op.getType()), at[0]);
    });
  }

  void expandMask(Value result, ArrayRef<OpFoldResult> bounds) {
    generate(result, [&](Position at) {
      at.resize(bounds.size());
      Scalar inside = getTrue();
      for (auto [index, bound] : llvm::zip(at, bounds))
        inside = inside & (getIndex(index) < getIndex(bound));
      return inside;
    });
  }
  void expand(vector::CreateMaskOp op) {
    expandMask(op, getAsOpFoldResult(op->getOperands()));
  }
  void expand(vector::ConstantMaskOp op) {
    expandMask(op,
               getAsIndexOpFoldResult(b.getContext(), op.getMaskDimSizes()));
  }

  void expand(vector::ToElementsOp op) {
    for (Value element : split(op.getSource()).values)
      results.push_back({element});
  }

  void expand(vector::ShapeCastOp op) {
    results = {split(op.getSource()).values};
  }

  void expand(vector::BroadcastOp op) {
    Elements source = split(op.getSource());
    generate(op, [&](Position at) {
      at.erase(at.begin(), at.end() - source.shape.size());
      for (auto [index, extent] : llvm::zip(at, source.shape))
        index %= extent;
      return source[at];
    });
  }

  void expand(vector::TransposeOp op) {
    Elements source = split(op.getVector());
    Position inverse = invertPermutationVector(op.getPermutation());
    generate(op, [&](const Position &at) {
      return source[applyPermutation(at, inverse)];
    });
  }

  /// `prefix` holds the possibly dynamic indices of an extract or insert. Calls
  /// `visit` for each position in `whole` that they may select, passing that
  /// position, the position within the selected part, and an i1 that is true if
  /// it is selected at run time.
  void visitPart(
      Elements &whole, ArrayRef<OpFoldResult> prefix,
      function_ref<void(const Position &, ArrayRef<int64_t>, Scalar)> visit) {
    for (const Position &at : getPositions(whole.shape)) {
      auto mayMatch = [](auto pair) {
        auto [wanted, index] = pair;
        return getConstantIntValue(wanted).value_or(index) == index;
      };
      if (!llvm::all_of(llvm::zip(prefix, at), mayMatch))
        continue;
      Scalar matches = getTrue();
      for (auto [wanted, index] : llvm::zip(prefix, at))
        matches = matches & (getIndex(wanted) == index);
      visit(at, ArrayRef(at).drop_front(prefix.size()), matches);
    }
  }

  void expand(vector::ExtractOp op) {
    Elements whole = split(op.getSource()), part{getShape(op), {}};
    part.values.assign(ShapedType::getNumElements(part.shape), getZero(op));
    visitPart(whole, op.getMixedPosition(),
              [&](const Position &at, ArrayRef<int64_t> inner, Scalar is) {
                part[inner] = is.select(whole[at], part[inner]);
              });
    results = {part.values};
  }

  void expand(vector::InsertOp op) {
    Elements whole = split(op.getDest()), part = split(op.getValueToStore());
    visitPart(whole, op.getMixedPosition(),
              [&](const Position &at, ArrayRef<int64_t> inner, Scalar is) {
                whole[at] = is.select(part[inner], whole[at]);
              });
    results = {whole.values};
  }

  void expand(vector::ExtractStridedSliceOp op) {
    Elements source = split(op.getSource());
    auto offsets = getI64SubArray(op.getOffsets());
    generate(op, [&](Position at) {
      for (auto [index, offset] : llvm::zip(at, offsets))
        index += offset;
      return source[at];
    });
  }

  void expand(vector::InsertStridedSliceOp op) {
    Elements whole = split(op.getDest()), part = split(op.getValueToStore());
    for (const Position &inner : getPositions(part.shape)) {
      Position at = extractFromIntegerArrayAttr<int64_t>(op.getOffsets());
      for (auto [index, step] :
           llvm::zip(llvm::reverse(at), llvm::reverse(inner)))
        index += step;
      whole[at] = part[inner];
    }
    results = {whole.values};
  }

  void expand(vector::ShuffleOp op) {
    SmallVector<Value> both = split(op.getV1()).values;
    both.append(split(op.getV2()).values);
    int64_t row = ShapedType::getNumElements(getShape(op).drop_front());
    results.emplace_back();
    for (int64_t chosen : op.getMask())
      llvm::append_range(
          results[0],
          ArrayRef(both).slice(std::max<int64_t>(chosen, 0) * row, row));
  }

  void expand(vector::InterleaveOp op) {
    results.emplace_back();
    for (auto [even, odd] :
         llvm::zip(split(op.getLhs()).values, split(op.getRhs()).values))
      results[0].append({even, odd});
  }

  void expand(vector::DeinterleaveOp op) {
    results.resize(2);
    for (auto [number, value] : llvm::enumerate(split(op.getSource()).values))
      results[number % 2].push_back(value);
  }

  /// Regroups the elements' bits in little-endian order, which both targets
  /// use.
  void expand(vector::BitCastOp op) {
    SmallVector<Value> source = split(op.getSource()).values;
    Type element = op.getResultVectorType().getElementType();
    int64_t from = Scalar(b, source[0]).getWidth(),
            to = Scalar(b, getZero(op)).getWidth(), start = 0;
    Type bitsType = element.isIndex() ? element : b.getIntegerType(to);
    generate(op, [&](const Position &) {
      Scalar bits = Scalar::constant(b, bitsType, 0);
      for (int64_t at = start; at < start + to; at += from - at % from) {
        Scalar piece = Scalar(b, source[at / from]).bits() >> at % from;
        bits = bits | piece.resize(bitsType, false) << (at - start);
      }
      start += to;
      return bits.bitcast(element);
    });
  }

  // Reductions

  void accumulate(Value &sum, vector::CombiningKind kind, Value term,
                  const Position &maskPosition) {
    Value next = vector::makeArithReduction(b, b.getLoc(), kind, sum, term);
    sum = isOn(maskPosition).select(next, sum);
  }

  void expand(vector::ReductionOp op) {
    Elements source = split(op.getVector());
    Value sum = op.getAcc() ? op.getAcc() : source.values[0];
    // Without an accumulator, the sum starts at the first element that the mask
    // enables.
    Scalar started = op.getAcc() ? getTrue() : !getTrue();
    if (!op.getAcc() && mask)
      sum = getNeutralElement(b, op.getKind(), op.getType());
    for (const Position &at : getPositions(source.shape)) {
      Value next = vector::makeArithReduction(b, b.getLoc(), op.getKind(), sum,
                                              source[at]);
      sum = isOn(at).select(started.select(next, source[at]), sum);
      started = started | isOn(at);
    }
    results = {{sum}};
  }

  void contractInLoops(vector::ContractionOp op, ArrayRef<Elements> operands,
                       ArrayRef<int64_t> bounds) {
    SmallVector<Value> buffers;
    for (const Elements &operand : operands) {
      buffers.push_back(memref::AllocaOp::create(
          b, MemRefType::get({int64_t(operand.values.size())},
                             operand.values[0].getType())));
      for (auto [number, value] : llvm::enumerate(operand.values))
        buildStore(b, value, buffers.back(), Value(getIndex(int64_t(number))));
    }

    OpBuilder::InsertPoint after = b.saveInsertionPoint();
    SmallVector<Value> point, places, factors;
    for (int64_t bound : bounds) {
      auto loop =
          scf::ForOp::create(b, getIndex(0), getIndex(bound), getIndex(1));
      b.setInsertionPointToStart(loop.getBody());
      point.push_back(loop.getInductionVar());
    }
    for (auto [operand, buffer, map] :
         llvm::zip(operands, buffers, op.getIndexingMapsArray())) {
      Scalar place = getIndex(0);
      for (auto [dim, extent] : llvm::enumerate(operand.shape))
        place = place * extent + point[map.getDimPosition(dim)];
      places.push_back(place);
      factors.push_back(memref::LoadOp::create(b, buffer, places.back()));
    }
    accumulate(factors[2], op.getKind(), Scalar(b, factors[0]) * factors[1],
               {});
    buildStore(b, factors[2], buffers[2], places[2]);

    b.restoreInsertionPoint(after);
    int64_t number = 0;
    generate(op, [&](const Position &) {
      return memref::LoadOp::create(b, buffers[2], Value(getIndex(number++)));
    });
  }

  void expand(vector::ContractionOp op) {
    Type wide = getElementTypeOrSelf(op.getAccType());
    Elements x = split(op.getLhs()), y = split(op.getRhs()),
             sums = split(op.getAcc());
    for (Value &value : llvm::concat<Value>(x.values, y.values)) {
      Scalar narrow(b, value);
      if (!narrow.isFloat() && isa<FloatType>(wide))
        value = narrow.convert<arith::SIToFPOp>(wide);
      else
        value = narrow.isFloat() ? narrow.round(wide)
                                 : narrow.resize(wide, /*isSigned=*/true);
    }
    SmallVector<int64_t> bounds;
    op.getIterationBounds(bounds);
    auto maps = op.getIndexingMapsArray();
    // Use loops for a large contraction, which would take long to compile if it
    // were unrolled.
    constexpr int64_t mostProducts = 256;
    if (!mask && ShapedType::getNumElements(bounds) > mostProducts)
      return contractInLoops(op, {x, y, sums}, bounds);
    for (const Position &at : getPositions(bounds))
      accumulate(sums[project(maps[2], at)], op.getKind(),
                 Scalar(b, x[project(maps[0], at)]) * y[project(maps[1], at)],
                 at);
    results = {sums.values};
  }

  void expand(vector::OuterProductOp op) {
    Elements x = split(op.getLhs()), y = split(op.getRhs()), sums;
    if (op.getAcc())
      sums = split(op.getAcc());
    generate(op, [&](const Position &at) -> Value {
      Value product = Scalar(b, x[at]) * y[ArrayRef(at).drop_front()];
      if (!op.getAcc())
        return product;
      accumulate(sums[at], op.getKind(), product, at);
      return sums[at];
    });
  }

  // Memory

  Value loadIf(Scalar condition, Value memory, ValueRange indices,
               Value otherwise) {
    auto load = [&]() -> Value {
      return memref::LoadOp::create(b, memory, indices);
    };
    return getConstantIntValue(Value(condition)).value_or(0) != 0
               ? load()
               : buildIfElse(condition, load, otherwise);
  }

  void storeIf(Scalar condition, Value value, Value memory,
               ValueRange indices) {
    buildIf(condition, [&] { buildStore(b, value, memory, indices); });
  }

  /// Adds `steps` to the trailing indices of `start`, one step to each.
  template <typename Steps>
  SmallVector<Value> advance(ValueRange start, const Steps &steps) {
    SmallVector<Value> indices = start;
    for (auto [index, step] :
         llvm::zip(llvm::reverse(indices), llvm::reverse(steps)))
      index = Scalar(b, index) + step;
    return indices;
  }
  SmallVector<Value> advanceBy(ValueRange start, Value step) {
    return advance(start,
                   Scalars{Scalar(b, step).resize(b.getIndexType(), true)});
  }

  /// Returns the memref indices of a transfer's element `at`, and an i1 that is
  /// true if the element is in bounds and enabled by the mask.
  template <typename Transfer>
  std::pair<SmallVector<Value>, Scalar> locate(Transfer op,
                                               const Position &at) {
    AffineMap map = op.getPermutationMap();
    // The mask's dimensions are in the order that they have in memory.
    std::map<unsigned, int64_t> steps;
    SmallVector<Value> indices = op.getIndices();
    Scalar inside = getTrue();
    for (auto [dim, result] : llvm::enumerate(map.getResults())) {
      auto source = dyn_cast<AffineDimExpr>(result);
      if (!source)
        continue;
      unsigned along = source.getPosition();
      steps[along] = at[dim];
      Scalar index = Scalar(b, indices[along]) + at[dim];
      indices[along] = index;
      if (!op.isDimInBounds(dim))
        inside = inside & (index >= 0) &
                 (index < b.createOrFold<memref::DimOp>(op.getBase(), along));
    }
    return {indices, inside & isOn(Position(llvm::make_second_range(steps)))};
  }

  void expand(vector::TransferReadOp op) {
    setMask(op.getMask());
    generate(op, [&](const Position &at) {
      auto [indices, wanted] = locate(op, at);
      return loadIf(wanted, op.getBase(), indices, op.getPadding());
    });
  }

  void expand(vector::TransferWriteOp op) {
    setMask(op.getMask());
    Elements source = split(op.getValueToStore());
    for (const Position &at : getPositions(source.shape)) {
      auto [indices, wanted] = locate(op, at);
      storeIf(wanted, source[at], op.getBase(), indices);
    }
  }

  void expand(vector::LoadOp op) {
    generate(op, [&](const Position &at) {
      return memref::LoadOp::create(b, op.getBase(),
                                    advance(op.getIndices(), at));
    });
  }

  void expand(vector::StoreOp op) {
    Elements source = split(op.getValueToStore());
    for (const Position &at : getPositions(source.shape))
      buildStore(b, source[at], op.getBase(), advance(op.getIndices(), at));
  }

  template <typename Op>
  void loadMasked(Op op,
                  function_ref<SmallVector<Value>(const Position &)> address) {
    Elements own = split(op.getMask()), other = split(op.getPassThru());
    generate(op, [&](const Position &at) {
      return loadIf(isOn(at) & own[at], op.getBase(), address(at), other[at]);
    });
  }

  template <typename Op>
  void storeMasked(Op op,
                   function_ref<SmallVector<Value>(const Position &)> address) {
    Elements own = split(op.getMask()), source = split(op.getValueToStore());
    for (const Position &at : getPositions(source.shape))
      storeIf(isOn(at) & own[at], source[at], op.getBase(), address(at));
  }

  /// Returns a function that gives each element's indices, in turn, for an
  /// expanding load or compressing store. Only the elements that the mask
  /// enables take up room in memory.
  template <typename Op>
  auto pack(Op op) {
    return [this, op, on = split(op.getMask()),
            count = getIndex(0)](const Position &at) mutable {
      SmallVector<Value> indices = advanceBy(op.getIndices(), count);
      count = Scalar(b, on[at]).select(count + 1, count);
      return indices;
    };
  }

  void expand(vector::MaskedLoadOp op) {
    loadMasked(op, [&](auto &at) { return advance(op.getIndices(), at); });
  }
  void expand(vector::MaskedStoreOp op) {
    storeMasked(op, [&](auto &at) { return advance(op.getIndices(), at); });
  }
  void expand(vector::ExpandLoadOp op) { loadMasked(op, pack(op)); }
  void expand(vector::CompressStoreOp op) { storeMasked(op, pack(op)); }
  void expand(vector::GatherOp op) {
    Elements steps = split(op.getIndices());
    loadMasked(op,
               [&](auto &at) { return advanceBy(op.getOffsets(), steps[at]); });
  }
  void expand(vector::ScatterOp op) {
    Elements steps = split(op.getIndices());
    storeMasked(
        op, [&](auto &at) { return advanceBy(op.getOffsets(), steps[at]); });
  }

  ImplicitLocOpBuilder b;
  std::optional<Elements> mask;
  SmallVector<SmallVector<Value>> results;
};

} // namespace

Value getNeutralElement(ImplicitLocOpBuilder &b, vector::CombiningKind kind,
                        Type type) {
  using Kind = vector::CombiningKind;
  Scalar zero = Scalar::constant(b, type, 0);
  switch (kind) {
  case Kind::MUL:
    return zero.like(1);
  case Kind::AND:
  case Kind::MINUI:
    return zero.like(-1);
  case Kind::MINSI:
    return zero.like(APInt::getSignedMaxValue(zero.getWidth()));
  case Kind::MAXSI:
    return zero.like(APInt::getSignedMinValue(zero.getWidth()));
  case Kind::MINNUMF:
  case Kind::MAXNUMF:
    return zero.like(NAN);
  case Kind::MINIMUMF:
    return zero.like(INFINITY);
  case Kind::MAXIMUMF:
    return zero.like(-INFINITY);
  default:
    return zero;
  }
}

/// Makes loops and branches carry each element of a vector as a separate value.
static LogicalResult splitCarriedVectors(Operation *function) {
  TypeConverter converter;
  converter.addConversion([](Type type) { return type; });
  converter.addConversion([](VectorType type, SmallVectorImpl<Type> &elements) {
    elements.append(type.getNumElements(), type.getElementType());
    return success();
  });
  converter.addSourceMaterialization([](OpBuilder &b, VectorType type,
                                        ValueRange elements,
                                        Location loc) -> Value {
    return vector::FromElementsOp::create(b, loc, type, elements);
  });
  converter.addTargetMaterialization([](OpBuilder &b, TypeRange,
                                        ValueRange vectors,
                                        Location loc) -> SmallVector<Value> {
    return vector::ToElementsOp::create(b, loc, vectors[0]).getElements();
  });

  ConversionTarget target(*function->getContext());
  target.markUnknownOpDynamicallyLegal([](Operation *) { return true; });
  RewritePatternSet patterns(function->getContext());
  scf::populateSCFStructuralTypeConversionsAndLegality(converter, patterns,
                                                       target);
  ConversionConfig config;
  config.foldingMode = DialectConversionFoldingMode::Never;
  return applyPartialConversion(function, target, std::move(patterns), config);
}

static void applyUpstreamPatterns(gpu::GPUFuncOp kernel) {
  RewritePatternSet patterns(kernel.getContext());
  vector::populateVectorScanLoweringPatterns(patterns);
  populateMultiReductionLowering(patterns);
  (void)applyOpPatternsGreedily(
      llvm::filter_to_vector(
          collect(kernel),
          llvm::IsaPred<vector::ScanOp, vector::MultiDimReductionOp>),
      std::move(patterns),
      GreedyRewriteConfig()
          .setScope(&kernel.getBody())
          .setStrictness(GreedyRewriteStrictness::ExistingAndNewOps));
}

#define GEN_PASS_DEF_SCALARIZEVECTORS
#include "Passes.h.inc"

struct ScalarizeVectors
    : KernelStage<impl::ScalarizeVectorsBase<ScalarizeVectors>> {
  LogicalResult runOnKernel(gpu::GPUFuncOp kernel) override {
    applyUpstreamPatterns(kernel);
    if (failed(splitCarriedVectors(kernel)))
      return failure();
    auto isOuterVectorOp = [](Operation *op) {
      return !isa<vector::MaskOp>(op->getParentOp()) &&
             (llvm::any_of(op->getOperandTypes(), llvm::IsaPred<VectorType>) ||
              llvm::any_of(op->getResultTypes(), llvm::IsaPred<VectorType>));
    };
    for (Operation *op :
         llvm::filter_to_vector(collect(kernel), isOuterVectorOp))
      Scalarizer(op).rewrite(op);
    eraseDeadOps(kernel);
    return success();
  }
};

} // namespace mlir::builders::lowering
