// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Carries Vulkan's cooperative-matrix rows and device profiles into MLIR.
// Each function loads the dialects that its result needs; a pass must list
// them among its dependent dialects.

#ifndef MLIR_BUILDERS_VULKAN_BRIDGE_H
#define MLIR_BUILDERS_VULKAN_BRIDGE_H

#include "mlir-builders/Vulkan/DeviceProfile.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/SPIRV/IR/SPIRVAttributes.h"
#include "mlir/Dialect/SPIRV/IR/SPIRVTypes.h"

namespace mlir::builders::vulkan {

/// Integers keep their sign: VK_COMPONENT_TYPE_SINT8_KHR is `si8`.
llvm::Expected<Type> toElementType(MLIRContext *context,
                                   VkComponentTypeKHR type);

/// The inverse. A signless integer is an error, as Vulkan has none.
llvm::Expected<VkComponentTypeKHR> toComponentType(Type type);

llvm::Expected<spirv::CooperativeMatrixPropertiesKHRAttr>
toAttr(MLIRContext *context, const VkCooperativeMatrixPropertiesKHR &row);

llvm::Expected<VkCooperativeMatrixPropertiesKHR>
fromAttr(spirv::CooperativeMatrixPropertiesKHRAttr attr);

/// The SPIR-V version, capabilities, extensions, limits and rows of a device.
/// A row that MLIR can't express is an error; given `onSkippedRow`, the row is
/// left out instead and the callback is told why.
llvm::Expected<spirv::TargetEnvAttr>
toTargetEnv(MLIRContext *context, const DeviceProfile &profile,
            llvm::function_ref<void(llvm::StringRef)> onSkippedRow = nullptr);

/// The types in `result = a * b + c`: MxK, KxN, MxN and MxN.
template <typename MatrixType>
struct MatrixTypes {
  MatrixType a, b, c, result;
};

/// The GPU dialect keeps signs on A and B alone, so a 32-bit integer
/// accumulator is `i32`. The row's scope must be the subgroup.
llvm::Expected<MatrixTypes<gpu::MMAMatrixType>>
toMMATypes(MLIRContext *context, const VkCooperativeMatrixPropertiesKHR &row);

llvm::Expected<MatrixTypes<spirv::CooperativeMatrixType>>
toCooperativeMatrixTypes(MLIRContext *context,
                         const VkCooperativeMatrixPropertiesKHR &row);

/// The `matrix_operands` of a spirv.KHR.CooperativeMatrixMulAdd that uses this
/// row: a flag for each signed type, and one if the row saturates. Returns null
/// if the row needs no flags, since the op then must not have the attribute.
spirv::CooperativeMatrixOperandsKHRAttr
toMatrixOperands(MLIRContext *context,
                 const VkCooperativeMatrixPropertiesKHR &row);

/// A matrix multiplication to find a row for.
struct Matmul {
  /// A dynamic size fits every tile.
  int64_t m = ShapedType::kDynamic;
  int64_t n = ShapedType::kDynamic;
  int64_t k = ShapedType::kDynamic;
  /// Integer A and B need a sign. A signless accumulator is signed if either
  /// of them is. If no such row fits, the other sign is tried, provided that
  /// it gives the same bits: not with saturation, or if C and the result differ
  /// in width. A null `resultType` means `cType`.
  Type aType = {}, bType = {}, cType = {}, resultType = {};
  bool saturatingAccumulation = false;
  VkScopeKHR scope = VK_SCOPE_SUBGROUP_KHR;
};

/// Of the rows with the right types whose tile divides the problem, the one
/// with the largest M*N*K; among equals, the first that the device lists. If
/// none fits, the error lists the device's rows.
llvm::Expected<VkCooperativeMatrixPropertiesKHR>
chooseRow(const DeviceProfile &profile, const Matmul &matmul);

} // namespace mlir::builders::vulkan

#endif // MLIR_BUILDERS_VULKAN_BRIDGE_H
