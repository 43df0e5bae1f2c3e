// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The type converter and cooperative matrix helpers that the stages of the
// SPIR-V pipeline share.

#ifndef MLIR_BUILDERS_LIB_LOWERING_SPIRV_SPIRV_H
#define MLIR_BUILDERS_LIB_LOWERING_SPIRV_SPIRV_H

#include "Stage.h"
#include "mlir/Conversion/GPUToSPIRV/GPUToSPIRV.h"
#include "mlir/Dialect/SPIRV/Transforms/SPIRVConversion.h"

namespace mlir::builders::lowering {

/// Converts types for the device. MLIR's emulation of float types is off,
/// because EmulateTypes.cpp handles the types that the device lacks.
struct DeviceTypeConverter : SPIRVTypeConverter {
  explicit DeviceTypeConverter(const Target &target)
      : SPIRVTypeConverter(target.device, chooseOptions(target)) {
    populateMMAToSPIRVCoopMatrixTypeConversion(*this);
  }
  static SPIRVConversionOptions chooseOptions(const Target &target) {
    SPIRVConversionOptions options;
    options.use64bitIndex = target.indexWidth == 64;
    options.emulateUnsupportedFloatTypes = false;
    return options;
  }
};

using MulAdd = spirv::KHRCooperativeMatrixMulAddOp;
using MulAddFlags = spirv::CooperativeMatrixOperandsKHR;

inline Tile getTile(MulAdd op) {
  auto a = cast<spirv::CooperativeMatrixType>(op.getA().getType());
  auto b = cast<spirv::CooperativeMatrixType>(op.getB().getType());
  auto c = cast<spirv::CooperativeMatrixType>(op.getC().getType());
  return {a.getRows(),        b.getColumns(),     a.getColumns(),
          a.getElementType(), b.getElementType(), c.getElementType()};
}

/// Returns the flags that mark the tile's signed operands. SPIR-V takes
/// signedness only from these flags, and not from the integer types.
inline MulAddFlags getSignFlags(const Tile &tile) {
  MulAddFlags flags = MulAddFlags::None;
  if (tile.a.isSignedInteger())
    flags = flags | MulAddFlags::ASigned;
  if (tile.b.isSignedInteger())
    flags = flags | MulAddFlags::BSigned;
  if (tile.c.isSignedInteger())
    flags = flags | MulAddFlags::CSigned | MulAddFlags::ResultSigned;
  return flags;
}

inline bool usesMatrices(Operation *root) {
  return anyOp(root, [](Operation *op) {
    return llvm::any_of(op->getResultTypes(),
                        llvm::IsaPred<spirv::CooperativeMatrixType>);
  });
}

} // namespace mlir::builders::lowering

#endif // MLIR_BUILDERS_LIB_LOWERING_SPIRV_SPIRV_H
