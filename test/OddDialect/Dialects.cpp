// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Defines the test dialects.

#include "Dialects.h"

#include "mlir-builders/detail/Compat.h"

// What mlir-tblgen writes counts on it.
#include <numeric>

using namespace mlir;

#if LLVM_VERSION_MAJOR < 23
using PropertyRef = OpaqueProperties;
#endif
using builders::detail::createWithMLIR;
namespace odd = outer::middle::odd;

static bool isSoup(Type type) { return isa<RankedTensorType>(type); }

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-parameter"
#include "BareOps.dialect-defs.inc"
#include "HintedOps.dialect-defs.inc"
#include "OddOps.dialect-defs.inc"
#include "OddOps.enum-defs.inc"
#define GET_OP_CLASSES
#include "BareOps.op-defs.inc"
#define GET_OP_CLASSES
#include "HintedOps.op-defs.inc"
#define GET_OP_CLASSES
#include "OddOps.op-defs.inc"
#pragma GCC diagnostic pop

void odd::OddDialect::initialize() {
  addOperations<
#define GET_OP_LIST
#include "OddOps.op-defs.inc"
      >();
}

void bare::BareDialect::initialize() {
  addOperations<
#define GET_OP_LIST
#include "BareOps.op-defs.inc"
      >();
}

void hinted::HintedDialect::initialize() {
  addOperations<
#define GET_OP_LIST
#include "HintedOps.op-defs.inc"
      >();
}

LogicalResult odd::InferFromSegmentsOp::inferReturnTypes(
    MLIRContext *, std::optional<Location> loc, ValueRange operands,
    DictionaryAttr attributes, PropertyRef properties, RegionRange regions,
    SmallVectorImpl<Type> &types) {
  Adaptor op(operands, attributes, properties, regions);
  if (op.getChosen().empty())
    return emitOptionalError(loc, "nothing is chosen");
  types.push_back(op.getChosen().front().getType());
  return success();
}

LogicalResult odd::InferFromPropertiesOp::inferReturnTypes(
    MLIRContext *context, std::optional<Location>, ValueRange, DictionaryAttr,
    PropertyRef properties, RegionRange, SmallVectorImpl<Type> &types) {
  const Properties &own = *properties.as<Properties *>();
  types.append(own.count, IntegerType::get(context, own.width.getInt()));
  return success();
}

LogicalResult bare::InferOp::inferReturnTypes(MLIRContext *context,
                                              std::optional<Location>,
                                              ValueRange operands,
                                              DictionaryAttr attributes,
                                              PropertyRef, RegionRange,
                                              SmallVectorImpl<Type> &types) {
  int64_t width = attributes.getAs<IntegerAttr>("width").getInt();
  types.push_back(IntegerType::get(context, operands.size() * width));
  return success();
}

LogicalResult bare::NativeOp::inferReturnTypes(
    MLIRContext *context, std::optional<Location>, ValueRange, DictionaryAttr,
    PropertyRef properties, RegionRange, SmallVectorImpl<Type> &types) {
  const Properties &own = *properties.as<Properties *>();
  types.push_back(IntegerType::get(context, own.count * own.width.getInt()));
  return success();
}

Operation *hinted::HintedDialect::materializeConstant(OpBuilder &builder,
                                                      Attribute value, Type,
                                                      Location loc) {
  return createConstant(builder, loc, value).getDefiningOp();
}

Value hinted::createConstant(OpBuilder &builder, Location loc,
                             Attribute value) {
  auto typed = cast<TypedAttr>(value);
  return createWithMLIR<ConstantOp>(builder, loc, typed.getType(), typed);
}

void hinted::createYield(OpBuilder &builder, Location loc, ValueRange values) {
  createWithMLIR<YieldOp>(builder, loc, values);
}

LogicalResult odd::StewOp::inferReturnTypes(MLIRContext *,
                                            std::optional<Location>, ValueRange,
                                            DictionaryAttr, PropertyRef,
                                            RegionRange regions,
                                            SmallVectorImpl<Type> &types) {
  types.push_back(regions[0]->front().getTerminator()->getOperand(0).getType());
  return success();
}
